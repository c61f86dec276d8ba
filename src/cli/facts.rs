//! `facts`: the fact base as files, for Soufflé or for `run`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use framelog_datalog::files::{self, Layout};
use framelog_datalog::values::Values;
use rayon::prelude::*;

use super::run_options::{RunOptions, load_rules};
use crate::cache::Cache;
use crate::facts::{self, Facts};
use crate::output::OutputFolder;
use crate::progress;
use crate::rule_set::RuleSet;
use crate::style::grouped;

#[derive(Args)]
pub struct Arguments {
    /// The folder for the .facts files
    #[arg(
        short = 'D',
        short_alias = 'o',
        long = "output-dir",
        alias = "output",
        value_name = "DIR"
    )]
    output: PathBuf,
    #[command(flatten)]
    run: RunOptions,
}

pub fn run(Arguments { output, run }: Arguments) -> Result<()> {
    let options = run.options()?;
    let rules = load_rules(&options.rules)?;
    let supplied = RuleSet::library_file(facts::SUPPLIED);
    let program = supplied.program();
    // VerbNet and WordNet may need a download, so only rules that declare them get them.
    let is_wanted = |name: &str| {
        facts::lexicon_of(name).is_none() || rules.program().relation_named(name).is_some()
    };
    let relations: Vec<_> = (program.relations.iter())
        .filter(|relation| relation.is_input() && is_wanted(&relation.name))
        .collect();
    let file_name = |name: &str| format!("{name}.facts");
    let folder = OutputFolder::begin(&output)?;
    folder.expect(relations.iter().map(|relation| file_name(&relation.name)))?;
    let (facts, values) = (
        Facts::load(&options, &Cache::for_user()?)?,
        Values::default(),
    );
    (relations.iter()).try_for_each(|relation| facts.prepare(&relation.name))?;
    let bar = progress::bar("Writing", relations.len() as u64);
    let written = relations.par_iter().with_max_len(1).map(|relation| {
        let table = (facts.table(&relation.name, &values)?).expect("the vocabulary is supplied");
        let name = file_name(&relation.name);
        let layout = Layout::new(relation, &relation.directives[0])?;
        let mut file = folder.create(&name)?;
        let rows = files::write(&mut file, &table, &layout, program, relation, &values);
        bar.inc(1);
        rows.with_context(|| format!("cannot write {}", output.join(&name).display()))
    });
    let rows: usize = written.sum::<Result<_>>()?;
    drop(bar);
    folder.commit()?;
    progress::note(format_args!(
        "Wrote {} facts of {} relations in {}",
        grouped(rows),
        relations.len(),
        output.display()
    ));
    Ok(())
}
