//! `query`: the bindings of a question's variables.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::run_options::RunOptions;
use crate::cache::Cache;
use crate::facts::Facts;
use crate::query::Query;

#[derive(Args)]
#[command(
    after_help = "Example:\n  framelog query 'equivalent(\"Colonization\", Element, \"Residence\", Other)'"
)]
pub struct Arguments {
    /// The body of a rule. Without it, a prompt opens
    #[arg(value_name = "ATOM, ...")]
    query: Option<String>,
    /// `tsv` has no header
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    /// Show only the first answers [default: all, and 40 at a terminal's prompt]
    #[arg(long, value_name = "N")]
    pub(super) limit: Option<usize>,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Tsv,
    Jsonl,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let options = arguments.run.question_options()?;
    let load = || Facts::load(&options, &Cache::for_user()?);
    match &arguments.query {
        Some(text) => {
            let query = Query::new(&options.rules, text)?;
            answer(&query, &load()?, &arguments)
        }
        None => super::prompt::run(arguments, &options.rules, load),
    }
}

pub(super) fn answer(query: &Query, facts: &Facts, arguments: &Arguments) -> Result<()> {
    let answers = query.answer(facts, arguments.run.engine.evaluation(), arguments.limit)?;
    for warnings in [&query.rules.loaded.warnings, &answers.warnings] {
        if !warnings.is_empty() {
            anstream::eprintln!("{}", warnings.render(true));
        }
    }
    let mut out = BufWriter::new(io::stdout().lock());
    match arguments.format {
        Format::Text => anstream::stdout().write_all(answers.table(facts.release()).as_bytes())?,
        Format::Tsv => answers.write_tsv(&mut out)?,
        Format::Jsonl => answers.write_jsonl(&mut out)?,
    }
    Ok(out.flush()?)
}
