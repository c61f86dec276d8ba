//! `why`: the derivation of an annotation or a fact.

use std::io::Write;

use anyhow::Result;
use clap::{ArgGroup, Args, ValueEnum};

use super::run_options::{RunOptions, load_rules};
use crate::cache::Cache;
use crate::explain::{Answer, Explainer, View};
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};

#[derive(Args)]
#[command(group(ArgGroup::new("asked").required(true).args(["question", "text"])))]
pub struct Arguments {
    /// An ID, such as ft1:Residence, or a fact, such as 'equivalent("Colonization", "Colonists",
    /// "Residence", _)'
    #[arg(value_name = "ID|FACT")]
    pub(super) question: Option<String>,
    /// Ask about the sentences that have these words
    #[arg(long, value_name = "WORDS")]
    pub(super) text: Option<String>,
    /// The frame that the annotation is transferred to
    #[arg(long, value_name = "FRAME")]
    pub(super) frame: Option<String>,
    /// Show every step, to so many rules deep [default: any depth, without bookkeeping]
    #[arg(long, value_name = "N|all", value_parser = depth)]
    depth: Option<View>,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    /// One line for each answer, with every step
    Json,
    /// For Graphviz
    Dot,
}

fn depth(text: &str) -> Result<View, &'static str> {
    match text {
        "all" => Ok(View::ALL),
        _ => (text.parse().map(View::Depth)).map_err(|_| "give a number, or `all`"),
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let frame = arguments.frame.as_deref();
    arguments.answer(|explainer| match (&arguments.question, &arguments.text) {
        (Some(question), _) => Ok(vec![explainer.why(question, frame)?]),
        (None, words) => explainer.why_words(words.as_deref().unwrap_or_default(), frame),
    })
}

impl Arguments {
    /// Prints what `ask` finds.
    pub(super) fn answer(
        &self,
        ask: impl FnOnce(&mut Explainer) -> Result<Vec<Answer>>,
    ) -> Result<()> {
        let options = self.run.question_options()?;
        let rules = load_rules(&options.rules)?;
        let facts = Facts::load(&options, &Cache::for_user()?)?;
        let fixpoint = Fixpoint::new(&facts, &rules, self.run.engine.evaluation(), Reuse::Cached)?;
        let mut explainer = Explainer::new(&fixpoint);
        let view = self.depth.unwrap_or(match self.format {
            Format::Json => View::ALL,
            Format::Text | Format::Dot => View::Short,
        });
        explainer.view = view;
        explainer.oracle.proves_lemmas = view != View::Short;
        let answers = ask(&mut explainer)?;
        let mut out = anstream::stdout().lock();
        for (place, answer) in answers.iter().enumerate() {
            match self.format {
                Format::Text if place > 0 => write!(out, "\n\n{}", answer.coloured(view))?,
                Format::Text => write!(out, "{}", answer.coloured(view))?,
                Format::Json => writeln!(out, "{}", serde_json::to_string(answer)?)?,
                Format::Dot => write!(out, "{}", answer.dot(view))?,
            }
        }
        Ok(())
    }
}
