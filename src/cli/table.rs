//! `table`: each notion of equivalence with each set of relations.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::run_options::{EngineOptions, FactOptions, load_rules};
use crate::augment::{Agreement, Augmentation, Contract, Summary};
use crate::cache::Cache;
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};
use crate::options::Options;
use crate::progress;
use crate::style::Columns;

/// Those of table 4.2 in Carvalho's thesis.
const RELATION_SETS: [&str; 9] = [
    "all",
    "strong",
    "inheritance",
    "subframe",
    "weak",
    "precedes",
    "causative_of",
    "using",
    "perspective_on",
];

const COLUMNS: [&str; 10] = [
    "rules",
    "relations",
    "transfers",
    "frames",
    "coverage",
    "pairs",
    "agree",
    "renamed",
    "renamed_agree",
    "renamed_contradict",
];

#[derive(Args)]
#[command(mut_arg("relations", |relations| relations.help(
    "The relation sets to compare, a row for each [default: the thesis's nine]"
)))]
pub struct Arguments {
    /// The rule sets to compare
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        default_value = "lexical,syntactic,semantic",
        help_heading = "Rules"
    )]
    rules: Vec<String>,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    facts: FactOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Aligned columns
    Text,
    /// Separated by tabs, with a header
    Tsv,
}

type Row = [String; COLUMNS.len()];

pub fn run(arguments: Arguments) -> Result<()> {
    let mut rule_sets = Vec::new();
    for name in &arguments.rules {
        let rules = load_rules(name)?;
        Contract::of(&rules)?;
        rule_sets.push(rules);
    }
    let options = arguments.facts.options()?;
    let mut facts = Facts::load(&options, &Cache::for_user()?)?;
    let mut sets = (arguments.facts.relations).unwrap_or(RELATION_SETS.map(String::from).into());
    // A small release lacks some of the nine. Loading has already refused a set that was asked for.
    sets.retain(|set| {
        let chosen = facts.choose(std::slice::from_ref(set));
        (chosen.inspect_err(|_| progress::note(format_args!("The release has no {set} relation."))))
            .is_ok()
    });
    let bar = progress::bar("Augmenting", (rule_sets.len() * sets.len()) as u64);
    let mut rows = vec![COLUMNS.map(String::from)];
    for rules in &rule_sets {
        for set in &sets {
            facts.choose(std::slice::from_ref(set))?;
            let fixpoint =
                Fixpoint::new(&facts, rules, arguments.engine.evaluation(), Reuse::Cached)?;
            let augmentation = Augmentation::new(&fixpoint)?;
            rows.push(row([&rules.name, set], &options, &facts, &augmentation));
            bar.inc(1);
        }
    }
    drop(bar);
    Ok(write(&mut io::stdout().lock(), &rows, arguments.format)?)
}

fn row(
    [rules, set]: [&str; 2],
    options: &Options,
    facts: &Facts,
    augmentation: &Augmentation,
) -> Row {
    let (summary, release) = (Summary::new(options, facts, augmentation), facts.release());
    // Every notion maps equal names, so only the other pairs tell the notions apart.
    let renamed = (augmentation.equivalences.unordered().into_iter())
        .filter(|&(left, right)| release[left].name != release[right].name);
    let (all, renamed) = (summary.equivalences, Agreement::of(renamed, release));
    let frames = summary.coverage.after.frames_with_an_annotation;
    [
        rules.to_owned(),
        set.to_owned(),
        summary.lines.transfers.to_string(),
        frames.to_string(),
        percent(frames, release.frames.len()),
        all.total().to_string(),
        percent(all.agree, all.total()),
        renamed.total().to_string(),
        percent(renamed.agree, renamed.total()),
        percent(renamed.contradict, renamed.total()),
    ]
}

fn percent(part: usize, whole: usize) -> String {
    match whole {
        0 => "-".to_owned(),
        _ => format!("{:.1}%", 100.0 * part as f64 / whole as f64),
    }
}

fn write(output: &mut impl Write, rows: &[Row], format: Format) -> io::Result<()> {
    let mut table = Columns::new(0, &[2, 3, 4, 5, 6, 7, 8, 9]);
    for row in rows {
        match format {
            Format::Text => table.row(row),
            Format::Tsv => writeln!(output, "{}", row.join("\t"))?,
        }
    }
    write!(output, "{table}")
}
