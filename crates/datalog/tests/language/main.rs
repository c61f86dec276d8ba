//! The rule language, from text to answers or to diagnostics.

mod includes;
mod limits;
mod meaning;
mod messages;
mod properties;
mod questions;

use std::path::Path;

use framelog_datalog::engine::{Database, Settings, Supply, SupplyError};
use framelog_datalog::program::{Program, RelationId};
use framelog_datalog::table::Table;
use framelog_datalog::text::{Quoting, Speller};
use framelog_datalog::values::Values;
use framelog_datalog::{Diagnostics, Entry, Loaded, load};

fn entry(text: &str) -> Entry<'_> {
    Entry::Text {
        name: "test.dl",
        text,
    }
}

fn loaded(text: &str) -> Loaded {
    load(entry(text), &[]).unwrap_or_else(|errors| panic!("{errors}"))
}

fn refused(text: &str) -> Diagnostics {
    load(entry(text), &[]).expect_err("the program should be refused")
}

fn messages(diagnostics: &Diagnostics) -> Vec<&str> {
    diagnostics
        .items
        .iter()
        .map(|item| item.message.as_str())
        .collect()
}

struct NoInput;

impl Supply for NoInput {
    fn input(&self, _: RelationId, _: &Values) -> Result<Table, SupplyError> {
        Err("these programs state their facts".into())
    }
}

/// The sorted rows, each as `(1, "a")`, with spaces between them.
fn rows(program: &Program, relation: RelationId) -> String {
    let values = Values::default();
    let table = Database::new(program, &values, &NoInput, Settings::default())
        .table(relation)
        .unwrap();
    let speller = Speller {
        program,
        values: &values,
        quoting: Quoting::Quoted,
    };
    let name = program.relations[relation].name.len();
    let mut rows: Vec<_> = table
        .rows()
        .map(|row| speller.fact(relation, row).split_off(name))
        .collect();
    rows.sort();
    rows.join(" ")
}

/// The rows of the relation `out`.
fn out(text: &str) -> String {
    let program = loaded(text).program;
    rows(&program, program.relation_named("out").unwrap())
}

fn snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => Path::new(env!("CARGO_MANIFEST_DIR")).join("../../snapshots"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text);
    });
}
