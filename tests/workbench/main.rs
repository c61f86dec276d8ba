//! The commands with which a user works on rules, on the demo release.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod diff;
mod own_tests;
mod query;
mod rules;
mod show;
mod slips;

use common::{Outcome, Sandbox};

/// Runs a command line on the demo.
fn on_demo(sandbox: &Sandbox, line: &str) -> Outcome {
    run(sandbox, &format!("{line} --framenet demo"))
}

fn run(sandbox: &Sandbox, line: &str) -> Outcome {
    sandbox.run(shlex::split(line).expect("the quotes are closed"))
}

/// A rule file that adds one pair to `lexical`.
fn settling(element: &str, other: &str) -> String {
    format!(
        ".include \"lexical.dl\"\n@[name = \"by_decree\"]\nsettled(\"Colonization\", \"{element}\", \"Residence\", \"{other}\").\n"
    )
}
