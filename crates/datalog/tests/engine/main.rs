//! The engine against independent references, its guards, and its files.

mod files;
mod guards;
mod naive;
mod random;
mod references;

use framelog_datalog::engine::{Database, Error, Settings};
use framelog_datalog::files::FactFolder;
use framelog_datalog::program::Program;
use framelog_datalog::text::{Quoting, Speller};
use framelog_datalog::values::Values;
use framelog_datalog::{Entry, load};

fn program(text: &str) -> Program {
    let loaded = load(
        Entry::Text {
            name: "test.dl",
            text,
        },
        &[],
    );
    loaded
        .unwrap_or_else(|errors| panic!("{errors}\n{text}"))
        .program
}

/// The sorted facts of the relations with these names, in a program with no inputs.
fn facts(program: &Program, names: &[&str], settings: Settings) -> Result<Vec<String>, Error> {
    let (values, supply) = (Values::default(), no_inputs(program));
    let speller = Speller {
        program,
        values: &values,
        quoting: Quoting::Quoted,
    };
    let mut database = Database::new(program, &values, &supply, settings);
    let wanted: Vec<_> = names
        .iter()
        .map(|name| program.relation_named(name).unwrap())
        .collect();
    database.derive(&wanted)?;
    let mut facts = Vec::new();
    for relation in wanted {
        facts.extend(
            database
                .table(relation)?
                .rows()
                .map(|row| speller.fact(relation, row)),
        );
    }
    facts.sort();
    Ok(facts)
}

fn no_inputs(program: &Program) -> FactFolder<'_> {
    FactFolder {
        program,
        folder: "none".into(),
    }
}

/// Cuts even the smallest table into batches.
fn tiny_batches() -> Settings {
    Settings {
        batch_threshold: 1,
        batch_rows: 1,
        ..Settings::default()
    }
}
