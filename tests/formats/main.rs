//! The formats that we write, and the user's own data.

#[path = "../common/mod.rs"]
mod common;

mod nltk;
mod own_annotations;
mod own_cache;
mod real_releases;
mod round_trips;
mod tables;
mod writers;

use common::{Outcome, Sandbox};
use serde_json::{Value, json};

const PARTS: [&str; 3] = ["train", "dev", "test"];

/// Runs a command whose arguments hold no spaces. `augment` takes `links.dl` unless it names rules.
fn run(sandbox: &Sandbox, command: &str) -> Outcome {
    let mut arguments = Vec::from_iter(command.split_whitespace());
    if arguments[0] == "augment" && !command.contains("--rules") && !command.contains("--from") {
        arguments.extend([
            "--rules",
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/links.dl"),
        ]);
    }
    sandbox.run(arguments)
}

fn json_lines(sandbox: &Sandbox, name: &str) -> Vec<Value> {
    let text = sandbox.read(name);
    let lines = text.lines().map(|line| serde_json::from_str(line).unwrap());
    lines.collect()
}

/// The lines of all three parts of a JSONL folder.
fn all_lines(sandbox: &Sandbox, folder: &str) -> Vec<Value> {
    let parts = PARTS.map(|part| json_lines(sandbox, &format!("{folder}/{part}.jsonl")));
    parts.concat()
}

fn by_id(mut lines: Vec<Value>) -> Vec<Value> {
    lines.sort_by_cached_key(|line| line["id"].to_string());
    lines
}

fn summary(sandbox: &Sandbox, folder: &str) -> Value {
    serde_json::from_str(&sandbox.read(&format!("{folder}/summary.json"))).unwrap()
}

fn write_lines(sandbox: &Sandbox, name: &str, lines: &[Value]) {
    sandbox.write(
        name,
        String::from_iter(lines.iter().map(|line| format!("{line}\n"))),
    );
}

/// The span of the first `words` in `text`.
fn span(text: &str, words: &str) -> [usize; 2] {
    let start = text[..text.find(words).unwrap()].chars().count();
    [start, start + words.chars().count()]
}

/// A line as short as a user may write it, with spans given by their words.
fn line(text: &str, frame: &str, target: &str, elements: &[(&str, &str)]) -> Value {
    let elements = elements.iter().map(|(name, words)| {
        let [start, end] = span(text, words);
        json!({"name": name, "start": start, "end": end})
    });
    json!({"text": text, "frame": frame, "target": [span(text, target)], "elements": Vec::from_iter(elements)})
}

/// `base` with the fields of `more`.
fn with(mut base: Value, more: Value) -> Value {
    (base.as_object_mut().unwrap()).extend(more.as_object().unwrap().clone());
    base
}

/// Lines in the demo's frames with everything that a format may trip over.
fn awkward_lines() -> Vec<Value> {
    let hostile = "=SUM(A1) Zoë\tcolonized <script>alert(\"x\")</script> & 'Mars'\u{2028}\r\nthen ";
    let gapped = " Ångström took the 🌙 base over , slowly";
    let unspaced = "人類は月を植民地化した";
    let [start, end] = span(gapped, "base");
    vec![
        with(
            line(
                hostile,
                "Colonization",
                "colonized",
                &[
                    ("Colonists", "Zoë"),
                    ("New_area", "<script>alert(\"x\")</script> & 'Mars'"),
                ],
            ),
            json!({"id": "hostile", "lu": "colonize.v", "document": "../a/b: \"c\""}),
        ),
        with(
            line(
                gapped,
                "Colonization",
                "took",
                &[
                    ("Colonists", "Ångström"),
                    ("New_area", "the 🌙 base"),
                    ("Colonists", "slowly"),
                ],
            ),
            json!({
                "id": "gapped", "lu": "take over.v", "source": "exemplars",
                "target": [span(gapped, "took"), span(gapped, "over")],
                "other_ranks": [{"name": "Purpose", "start": start, "end": end, "rank": 3}],
                "null_instantiations": [{"name": "Time", "type": "INI", "rank": 2}],
            }),
        ),
        with(
            line(
                unspaced,
                "Colonization",
                "植民地化した",
                &[("Colonists", "人類"), ("New_area", "月")],
            ),
            json!({"id": "unspaced"}),
        ),
    ]
}

/// What every format keeps: the frame, and the text, target and elements without their whitespace.
fn gist(record: &framelog::formats::Record) -> (String, String, String, Vec<(String, String)>) {
    let visible = |text: &str| text.replace(|c: char| c.is_whitespace() || c.is_control(), "");
    let words = |span: framelog::framenet::Span| visible(span.of(&record.text));
    let elements = (record.elements.iter()).map(|label| (label.name.clone(), words(label.span())));
    (
        visible(&record.text),
        record.frame.clone(),
        record.target.iter().copied().map(words).collect(),
        elements.collect(),
    )
}
