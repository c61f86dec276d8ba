//! `diff`: what a change of rules adds and removes.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::Args;

use super::run_options::{EngineOptions, FactOptions, load_rules};
use super::streams::TextOrJson;
use crate::augment::Contract;
use crate::cache::Cache;
use crate::diff::Diff;
use crate::facts::Facts;
use crate::progress;
use crate::rule_set::RuleSet;
use crate::valence::{self, Dictionary, ValenceDiff};
use crate::watch::Watcher;

#[derive(Args)]
pub struct Arguments {
    /// The rules before: a shipped rule set or a file. Given alone, they are compared with default
    #[arg(value_name = "RULES_A")]
    before: String,
    /// The rules after
    #[arg(value_name = "RULES_B")]
    after: Option<String>,
    /// Run again whenever a rule file, or a file that it reads, is saved
    #[arg(short, long)]
    watch: bool,
    /// How many frames and equivalences to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    limit: usize,
    /// How many sentences to show for each kind of change
    #[arg(long, value_name = "N", default_value_t = 3)]
    examples: usize,
    /// `json` lists every changed frame and equivalence
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    facts: FactOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

pub fn run(arguments: Arguments) -> Result<()> {
    let names = match &arguments.after {
        Some(after) => [arguments.before.as_str(), after],
        None => ["default", &arguments.before],
    };
    if !arguments.watch {
        return compare(&arguments, [load_rules(names[0])?, load_rules(names[1])?]);
    }
    // No edit of a rule could mend these.
    Facts::load(&arguments.facts.options()?, &Cache::for_user()?)?;
    let mut watcher = Watcher::default();
    loop {
        if io::stdout().is_terminal() {
            write!(io::stdout(), "{CLEAR_SCREEN}")?;
            io::stdout().flush()?;
        }
        let [before, after] = names.map(|name| {
            let rules = load_rules(name);
            watcher.follow(name, &rules);
            rules
        });
        match before.and_then(|before| compare(&arguments, [before, after?])) {
            Err(error) if super::is_broken_pipe(&error) => return Err(error),
            Err(error) => super::report(&error),
            Ok(()) => {}
        }
        progress::note("\nWatching for a save. Ctrl-C stops.");
        watcher.wait();
    }
}

fn compare(arguments: &Arguments, rules: [RuleSet; 2]) -> Result<()> {
    // A rule set that only shares patterns has no transfers to compare.
    if (rules.iter()).any(|it| valence::defines_patterns(it) && Contract::of(it).is_err()) {
        return compare_patterns(arguments, rules);
    }
    (rules.iter()).try_for_each(|rules| Contract::of(rules).map(drop))?;
    let facts = Facts::load(&arguments.facts.options()?, &Cache::for_user()?)?;
    let evaluation = arguments.engine.evaluation();
    let diff = Diff::new(&facts, rules.each_ref(), evaluation, arguments.examples)?;
    arguments.format.print(diff.text(arguments.limit), &diff)
}

fn compare_patterns(arguments: &Arguments, rules: [RuleSet; 2]) -> Result<()> {
    let [before, after] = rules.map(|rules| match valence::rule_set_name(&rules.name) {
        name if name == rules.name => Dictionary::check(&rules).map(|()| rules),
        name => load_rules(name),
    });
    let (before, after) = (before?, after?);
    let options = arguments.facts.over(valence::default_options())?;
    let facts = Facts::load(&options, &Cache::for_user()?)?;
    let diff = ValenceDiff::of_patterns(&facts, [&before, &after], arguments.engine.evaluation())?;
    arguments.format.print(diff.text(arguments.limit), &diff)
}
