//! The review list, and the report that saves one.

#[path = "../common/mod.rs"]
mod common;
mod list;

use std::collections::{BTreeMap, BTreeSet};

use common::{Outcome, Sandbox};
use serde_json::Value;

fn demo(sandbox: &Sandbox, command: &str) -> Outcome {
    sandbox.run(command.split_whitespace().chain(["--framenet", "demo"]))
}

/// The training set, by ID.
fn lines(sandbox: &Sandbox, options: &str) -> BTreeMap<String, Value> {
    demo(sandbox, &format!("augment -o out {options}")).success();
    let line = |text| {
        let line: Value = serde_json::from_str(text).unwrap();
        (line["id"].as_str().unwrap().to_owned(), line)
    };
    sandbox.read("out/train.jsonl").lines().map(line).collect()
}

fn ids(sandbox: &Sandbox, options: &str) -> BTreeSet<String> {
    lines(sandbox, options).into_keys().collect()
}
