//! The review list, and the report that saves one.

#[path = "../common/mod.rs"]
mod common;

mod browser;
mod list;
mod report;

use std::collections::{BTreeMap, BTreeSet};

use common::{Outcome, Sandbox};
use serde_json::{Value, json};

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

fn page(sandbox: &Sandbox, options: &str) -> String {
    demo(sandbox, &format!("report -o report.html {options}")).success();
    sandbox.read("report.html")
}

const AWKWARD: [&str; 3] = [
    "=HYPERLINK(\"x\");\t'🚀', walked home",
    "</script><script>throw 1</script><!-- {{data}} &amp; <img src=x> <b> walked home",
    "@Zoë\nwalked home",
];

/// The sentences as annotations `=a`, `b` and `c`, which transfer to Motion under these options.
fn with_awkward_sentences() -> (Sandbox, &'static str) {
    let sandbox = Sandbox::new();
    let lines = AWKWARD.iter().zip(["=a", "b", "c"]).map(|(text, id)| {
        let end = text.chars().count();
        let line = json!({
            "id": id, "text": text, "frame": "Self_motion", "lu": "walk.v",
            "target": [[end - 11, end - 5]],
            "elements": [{"name": "Goal", "start": end - 4, "end": end}],
        });
        format!("{line}\n")
    });
    sandbox.write("own.jsonl", String::from_iter(lines));
    (
        sandbox,
        "--rules lexical --annotations own.jsonl --annotations-only",
    )
}
