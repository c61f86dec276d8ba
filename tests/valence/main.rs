//! Valence patterns, their sharing, and new sentences.

#[path = "../common/mod.rs"]
mod common;
mod inflection;
mod patterns;
mod rewriting;
mod sentences;

use common::{Outcome, Sandbox};
use serde_json::Value;

fn on_demo(sandbox: &Sandbox, arguments: &[&str]) -> Outcome {
    sandbox.run(arguments.iter().chain(&["--framenet", "demo"]))
}

fn objects(jsonl: &str) -> Vec<Value> {
    let lines = jsonl.lines();
    lines.map(|it| serde_json::from_str(it).unwrap()).collect()
}
