//! `valence`: the patterns that the verbs of a frame share.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::run_options::{RunOptions, load_rules};
use crate::cache::Cache;
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};
use crate::valence::{self, Dictionary, Report, text};

#[derive(Args)]
#[command(
    mut_arg("rules", |it| it.help("default, bauer-rambow, none, or your own file [default: default]")),
    mut_arg("sources", |it| it.help("What to learn patterns from: exemplars, fulltext or both [default: exemplars]")),
    after_help = "Examples:
  framelog valence                       the coverage table
  framelog valence copy.v                the patterns of one unit
  framelog valence --format jsonl        the whole dictionary
  framelog valence --rules bauer-rambow  the poster's method"
)]
pub struct Arguments {
    /// Show the patterns of this verb, such as copy.v, or of all the verbs of this frame
    #[arg(value_name = "UNIT|FRAME")]
    unit: Option<String>,
    /// Show only the verbs of this frame
    #[arg(long, value_name = "F")]
    frame: Option<String>,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A table for each chosen unit, or else the coverage table
    Text,
    /// The dictionary: an object for each unit and pattern
    Jsonl,
    /// The dictionary: frame, unit, pattern, number of own examples, and an example's ID
    Tsv,
    /// The figures of the coverage table, for all units
    Json,
}

pub fn run(
    Arguments {
        unit,
        frame,
        format,
        run,
    }: Arguments,
) -> Result<()> {
    let options = run.over(valence::default_options())?;
    let rules = load_rules(valence::rule_set_name(&options.rules))?;
    Dictionary::check(&rules)?;
    let (facts, evaluation) = (
        Facts::load(&options, &Cache::for_user()?)?,
        run.engine.evaluation(),
    );
    let fixpoint = Fixpoint::new(&facts, &rules, evaluation, Reuse::Cached)?;
    let dictionary = Dictionary::new(&fixpoint)?;
    let units = dictionary.select(facts.release(), unit.as_deref(), frame.as_deref())?;
    let entries = units.values().copied().flatten();
    let report = || Report::new(&dictionary, &facts, &options, &rules, evaluation);

    let mut out = BufWriter::new(io::stdout().lock());
    match format {
        Format::Text if unit.is_none() && frame.is_none() => {
            anstream::stdout().write_all(text::report(&report()?).as_bytes())?;
        }
        Format::Text => {
            let tables = (units.iter()).map(|(&unit, it)| text::unit(unit, it, facts.release()));
            anstream::stdout().write_all(tables.collect::<Vec<_>>().join("\n").as_bytes())?;
        }
        Format::Json => writeln!(out, "{}", serde_json::to_string_pretty(&report()?)?)?,
        Format::Jsonl => {
            for entry in entries {
                writeln!(out, "{}", serde_json::to_string(entry)?)?;
            }
        }
        Format::Tsv => {
            for it in entries {
                let id = it.example.as_ref().map_or("", |example| &example.id);
                writeln!(
                    out,
                    "{}\t{}\t{}\t{}\t{id}",
                    it.frame, it.lu, it.name, it.attested
                )?;
            }
        }
    }
    Ok(out.flush()?)
}
