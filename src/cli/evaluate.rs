//! `evaluate`: what a rule set is worth to a learner.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::run_options::{EngineOptions, FactOptions, load_rules};
use super::streams::TextOrJson;
use crate::augment::Contract;
use crate::cache::Cache;
use crate::evaluate::{Contender, Curve, Experiment, Part, Protocol, Training};
use crate::output::{FileKind, OutputFile};
use crate::progress;

const CURVE: FileKind = FileKind {
    noun: "a curve",
    example: "curve.svg",
    opening: Curve::MARK,
    is_unchanged: |_| true,
};

#[derive(Args)]
pub struct Arguments {
    /// Score on the test documents, not on dev. Choose your rules on dev first
    #[arg(long)]
    test: bool,
    /// How many runs to average, from --seed upwards. Each draws its own --train-share
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    /// Train as a parser that cannot use `mapped`: an unlabelled element counts as absent
    #[arg(long)]
    ignore_mapped: bool,
    /// Also train on 5, 10, 25 and 50% of the data, and plot the learning curve
    #[arg(long, value_name = "FILE.svg")]
    curve: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    /// The rule sets to compare with no transfer, shipped or your own; repeat it, or use commas
    /// [default: default]
    #[arg(long, value_name = "NAME|FILE.dl", num_args = 1.., value_delimiter = ',', help_heading = "Rules")]
    rules: Vec<String>,
    /// Try each word of --relations alone, with each rule set
    #[arg(long, help_heading = "Rules")]
    each_relation: bool,
    #[command(flatten)]
    facts: FactOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let options = arguments.facts.options()?;
    let names = match arguments.rules.is_empty() {
        true => std::slice::from_ref(&options.rules),
        false => &arguments.rules,
    };
    // The baseline is always there.
    let names = names.iter().filter(|name| *name != "none");
    let rule_sets: Vec<_> = names.map(|name| load_rules(name)).collect::<Result<_>>()?;
    let mut contenders = Vec::new();
    for rules in &rule_sets {
        Contract::of(rules)?;
        match arguments.each_relation {
            true => contenders.extend(Contender::by_relation(rules, &options.relations)),
            false => contenders.push(Contender::new(rules, &options.relations)),
        }
    }
    let plot = (arguments.curve.as_deref())
        .map(|path| OutputFile::begin(path, &CURVE))
        .transpose()?;
    let protocol = Protocol {
        part: if arguments.test {
            Part::Test
        } else {
            Part::Dev
        },
        seeds: arguments.seeds,
        ignore_mapped: arguments.ignore_mapped,
        evaluation: arguments.engine.evaluation(),
        training: Training::default(),
    };
    let mut experiment = Experiment::new(&options, protocol, &Cache::for_user()?)?;
    let shares = if plot.is_some() {
        &Curve::SHARES[..]
    } else {
        &[1.0]
    };
    let comparisons = (shares.iter())
        .map(|share| experiment.compare(&contenders, share * options.corpus.train_share))
        .collect::<Result<Vec<_>>>()?;
    if let Some(plot) = plot {
        let done = format!("Wrote {}", plot.path().display());
        plot.write(&Curve(&comparisons).to_string())?;
        progress::note(done);
    }
    let mut out = anstream::stdout().lock();
    for (index, comparison) in comparisons.iter().enumerate() {
        match arguments.format {
            TextOrJson::Text => write!(out, "{}{comparison}", if index > 0 { "\n" } else { "" })?,
            TextOrJson::Json => writeln!(out, "{}", serde_json::to_string(comparison)?)?,
        }
    }
    Ok(())
}
