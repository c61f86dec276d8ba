//! `show`: a frame, an element, a lexical unit or a sentence.

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::run_options::{RunOptions, load_rules};
use crate::augment::Augmentation;
use crate::browse::{Browser, Subject};
use crate::cache::Cache;
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};

#[derive(Args)]
#[command(
    after_help = "With --rules or --from, or a transfer's ID, the page has the transfers too."
)]
pub struct Arguments {
    /// Frame, Frame.Element, unit.v, Frame.unit.v, an annotation's ID or a sentence's number
    #[arg(required_unless_present = "text")]
    name: Option<String>,
    /// Show the sentences that have these words
    #[arg(long, value_name = "WORDS", conflicts_with = "name")]
    text: Option<String>,
    /// How many sentences or valence patterns to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    limit: usize,
    #[command(flatten)]
    run: RunOptions,
}

pub fn run(
    Arguments {
        name,
        text,
        limit,
        run,
    }: Arguments,
) -> Result<()> {
    let options = run.options()?;
    let is_transfer = name.as_ref().is_some_and(|name| name.contains(':'));
    let wants_transfers = is_transfer || run.rules.is_some() || run.facts.from.is_some();
    let rules = (wants_transfers.then(|| load_rules(&options.rules))).transpose()?;
    let facts = Facts::load(&options, &Cache::for_user()?)?;
    let subject = match name {
        Some(name) => Subject::named(&name, facts.release())?,
        None => Subject::containing(&text.unwrap_or_default(), facts.release())?,
    };
    let augment = |rules| {
        Augmentation::new(&Fixpoint::new(
            &facts,
            rules,
            run.engine.evaluation(),
            Reuse::Cached,
        )?)
    };
    let augmentation = rules.as_ref().map(augment).transpose()?;
    let browser = Browser {
        corpus: &facts.corpus,
        augmentation: augmentation.as_ref(),
        limit,
    };
    Ok(anstream::stdout().write_all(browser.page(&subject).as_bytes())?)
}
