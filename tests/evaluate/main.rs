//! `score`, `evaluate`, and what the default rules select.

#[path = "../common/mod.rs"]
mod common;
mod default_rules;
mod experiments;
mod scoring;

use common::{Outcome, Sandbox};
use serde_json::Value;

fn on_demo(sandbox: &Sandbox, line: &str) -> Outcome {
    let words = shlex::split(line).expect("the quotes pair up");
    sandbox.run(
        words
            .iter()
            .map(String::as_str)
            .chain(["--framenet", "demo"]),
    )
}

/// In the cache that the tests were started with, which keeps the downloads and the trees.
fn on_real_release(sandbox: &Sandbox, line: &str) -> String {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_framelog"));
    Outcome::of(command.current_dir(sandbox.path("")).args(line.split(' '))).success()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).expect("it is JSON")
}
