//! `run`: any program, on fact files.

use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use framelog_datalog::engine::{Database, Settings};
use framelog_datalog::files::{self, FactFolder, Layout, Place};
use framelog_datalog::program::{DirectiveKind, Program, RelationId};
use framelog_datalog::values::Values;
use rayon::prelude::*;

use super::run_options::{EngineOptions, load_rules};
use crate::output::OutputFolder;

#[derive(Args)]
pub struct Arguments {
    /// The program, or the name of a shipped rule set
    #[arg(value_name = "FILE.dl")]
    program: String,
    /// The folder of its .input files
    #[arg(
        short = 'F',
        long = "fact-dir",
        value_name = "DIR",
        default_value = "."
    )]
    facts: PathBuf,
    /// The folder for its .output files, or - for standard output
    #[arg(
        short = 'D',
        short_alias = 'o',
        long = "output-dir",
        alias = "output",
        value_name = "DIR",
        default_value = "."
    )]
    output: PathBuf,
    #[command(flatten)]
    engine: EngineOptions,
}

enum Destination {
    File(PathBuf, Layout),
    Terminal(Layout),
    Size,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let rules = load_rules(&arguments.program)?;
    let (program, values) = (rules.program(), Values::default());
    let outputs = outputs(program, arguments.output == Path::new("-"))?;
    let names = outputs.iter().filter_map(|output| match &output.1 {
        Destination::File(name, _) => Some(name),
        _ => None,
    });
    for name in names.clone() {
        let path = arguments.output.join(name);
        let is_same = |source: &PathBuf| {
            source
                .canonicalize()
                .is_ok_and(|source| path.canonicalize().is_ok_and(|path| path == source))
        };
        let sources = rules
            .input_files(&arguments.facts)
            .chain(rules.loaded.files.iter().cloned());
        ensure!(
            !sources.into_iter().any(|source| is_same(&source)),
            "the output {} would replace a file that the program reads",
            path.display()
        );
    }
    let folder = names
        .clone()
        .next()
        .map(|_| OutputFolder::begin_shared(&arguments.output))
        .transpose()?;
    folder
        .iter()
        .try_for_each(|folder| folder.expect(names.clone()))?;

    let supply = FactFolder {
        program,
        folder: arguments.facts,
    };
    let settings = Settings {
        keep_all: false,
        ..arguments.engine.evaluation().settings()
    };
    let mut database = Database::new(program, &values, &supply, settings);
    database.derive(&outputs.iter().map(|output| output.0).collect::<Vec<_>>())?;

    let tables = outputs.iter().map(|output| database.table(output.0));
    let tables: Vec<_> = tables.collect::<Result<_, _>>()?;
    let written = outputs
        .par_iter()
        .zip(tables)
        .map(|((id, destination), table)| {
            let (relation, mut printed) = (&program.relations[*id], Vec::new());
            match destination {
                Destination::File(name, layout) => {
                    let mut file = folder.as_ref().expect("a file has a folder").create(name)?;
                    files::write(&mut file, &table, layout, program, relation, &values)
                        .with_context(|| {
                            format!("cannot write {}", arguments.output.join(name).display())
                        })?;
                }
                Destination::Terminal(layout) => {
                    let (header, layout) = (
                        layout.header(relation),
                        Layout {
                            has_header: false,
                            ..layout.clone()
                        },
                    );
                    write!(
                        printed,
                        "---------------\n{}\n{header}===============\n",
                        relation.name
                    )?;
                    files::write(&mut printed, &table, &layout, program, relation, &values)?;
                    writeln!(printed, "===============")?;
                }
                Destination::Size => writeln!(printed, "{}\t{}", relation.name, table.len())?,
            }
            Ok(printed)
        });
    let printed = written.collect::<Result<Vec<_>>>()?.concat();
    folder.map(OutputFolder::commit).transpose()?;
    Ok(io::stdout().write_all(&printed)?)
}

/// In the order of evaluation, as Soufflé prints them.
fn outputs(program: &Program, all_to_terminal: bool) -> Result<Vec<(RelationId, Destination)>> {
    let mut outputs = Vec::new();
    for &id in program.strata.iter().flatten() {
        let relation = &program.relations[id];
        for directive in &relation.directives {
            let place = || program.sources.place(directive.span);
            let layout = Layout::new(relation, directive).with_context(place)?;
            let destination = match (directive.kind, layout.place.clone()) {
                (DirectiveKind::Input, _) => continue,
                (DirectiveKind::PrintSize, _) => Destination::Size,
                (DirectiveKind::Output, Place::File(name)) if !all_to_terminal => {
                    let name: PathBuf = name
                        .components()
                        .filter(|part| *part != Component::CurDir)
                        .collect();
                    let writes_it = |other: &&(_, Destination)| matches!(&other.1, Destination::File(file, _) if *file == name);
                    match outputs.iter().find(writes_it) {
                        Some((other, _)) if *other == id => continue,
                        Some(_) => bail!(
                            "{}: two relations would be written to {}",
                            place(),
                            name.display()
                        ),
                        None => Destination::File(name, layout),
                    }
                }
                (DirectiveKind::Output, _) => Destination::Terminal(Layout {
                    has_header: layout.has_header || all_to_terminal,
                    ..layout
                }),
            };
            outputs.push((id, destination));
        }
    }
    Ok(outputs)
}
