use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::{Sandbox, snapshot};
use crate::{objects, on_demo};

fn words(line: &Value, start: &Value, end: &Value) -> String {
    let [start, end] = [start, end].map(|it| it.as_u64().unwrap() as usize);
    let letters = line["text"].as_str().unwrap().chars();
    letters.take(end).skip(start).collect()
}

fn fillers(line: &Value) -> Vec<String> {
    let elements = line["elements"].as_array().unwrap().iter();
    elements
        .map(|it| words(line, &it["start"], &it["end"]))
        .collect()
}

fn is_new(line: &&Value) -> bool {
    line["id"].as_str().unwrap().ends_with(".v")
}

#[test]
fn new_sentences_keep_their_fillers_and_have_real_targets() {
    let sandbox = Sandbox::new();
    on_demo(&sandbox, &["augment", "--rules", "sentences", "-o", "out"]).success();
    let lines = objects(&sandbox.read("out/train.jsonl"));
    let mut shown = String::new();
    for line in lines.iter().filter(is_new) {
        let original = lines
            .iter()
            .find(|it| it["id"] == line["origin"]["id"])
            .unwrap();
        assert_eq!(fillers(line), fillers(original));
        assert_eq!(line["origin"]["real_target"], true);
        let pieces = line["target"].as_array().unwrap().iter();
        let target = Vec::from_iter(pieces.map(|it| words(line, &it[0], &it[1])));
        shown += &format!("{} {target:?} {}\n", line["id"], line["text"]);
    }
    let distinct = |key: fn(&Value) -> Value| {
        BTreeSet::from_iter(lines.iter().map(|it| key(it).to_string())).len()
    };
    assert_eq!(distinct(|it| it["id"].clone()), lines.len());
    assert_eq!(
        distinct(|it| json!([it["text"], it["frame"], it["target"], it["elements"]])),
        lines.len()
    );
    let summary: Value = serde_json::from_str(&sandbox.read("out/summary.json")).unwrap();
    assert_eq!(summary["lines"]["train"], lines.len());
    assert_eq!(summary["new_sentences"]["lines"], shown.lines().count());
    snapshot("valence_sentences", &shown);
}

/// Each of the user's sentences would become one that must not be written.
#[test]
fn a_new_sentence_neither_leaks_nor_repeats() {
    let sandbox = Sandbox::new();
    let line = |subject: &str, verb: &str, unit: &str, object: &str| {
        let (start, end) = (subject.len() + 1, subject.len() + 1 + verb.len());
        let elements = json!([
            {"name": "Resident", "start": 0, "end": subject.len()},
            {"name": "Location", "start": end + 1, "end": end + 1 + object.len()},
        ]);
        let text = format!("{subject} {verb} {object} .");
        json!({"text": text, "frame": "Residence", "lu": unit, "target": [[start, end]], "elements": elements}).to_string() + "\n"
    };
    let own = [
        line("Seals", "occupy", "occupy.v", "the bay"),
        line("Engineers", "occupy", "occupy.v", "the dome"),
        line("Moles", "occupying", "live.v", "the lawn"),
        line("Bees", "occupied", "occupy.v", "the roof"),
    ];
    sandbox.write("own.jsonl", own.concat());
    sandbox.write("trees.conllu", "");
    sandbox.write(
        "mine.dl",
        r#".include "lib/rewriting.dl"
           rewritten(A, "Residence", "inhabit.v") :-
               annotation(A, S, "Residence"), sentence(S, Text), match("(Seals|Engineers|Moles|Bees) occup.*", Text)."#,
    );
    let options = [
        "--rules",
        "mine.dl",
        "--annotations",
        "own.jsonl",
        "--trees",
        "trees.conllu",
    ];
    on_demo(
        &sandbox,
        &[&["augment", "-o", "out"], &options[..]].concat(),
    )
    .success();
    let summary: Value = serde_json::from_str(&sandbox.read("out/summary.json")).unwrap();
    assert_eq!(
        summary["new_sentences"]["dropped"],
        json!({"held_out_text": 1, "repeat": 1, "unknown_form": 1})
    );
    let lines = objects(&sandbox.read("out/train.jsonl"));
    let texts = Vec::from_iter(lines.iter().filter(is_new).map(|it| &it["text"]));
    assert_eq!(texts, ["Bees inhabited the roof ."]);
}

#[test]
fn new_sentences_are_explained_and_compared() {
    let sandbox = Sandbox::new();
    let commands: [&[&str]; 4] = [
        &[
            "why",
            "lu50:Getting:obtain.v",
            "--rules",
            "bauer-rambow",
            "--depth",
            "1",
        ],
        &[
            "why-not",
            "lu49:Getting:obtain.v",
            "--rules",
            "bauer-rambow",
            "--depth",
            "1",
        ],
        &["diff", "none", "bauer-rambow", "--limit", "2"],
        &[
            "query",
            r#"rewritten(Annotation, "Getting", Unit)"#,
            "--rules",
            "bauer-rambow",
        ],
    ];
    let shown =
        commands.map(|it| format!("$ {}\n{}", it.join(" "), on_demo(&sandbox, it).success()));
    let refused = ["lu50:Getting:obtain.v", "lu50:Getting:obtan.v"]
        .map(|id| on_demo(&sandbox, &["why", id]).failure());
    snapshot(
        "valence_why",
        &(shown.join("\n") + "\n" + &refused.concat()),
    );
}

#[test]
fn every_format_takes_new_sentences() {
    let sandbox = Sandbox::new();
    for (format, file) in [
        ("conll09", "train.conll"),
        ("semeval", "train.xml"),
        ("framenet", "lu/lu7499.xml"),
    ] {
        on_demo(
            &sandbox,
            &[
                "augment",
                "--rules",
                "bauer-rambow",
                "--format",
                format,
                "-o",
                format,
            ],
        )
        .success();
        let written = sandbox.read(&format!("{format}/{file}"));
        assert!(
            written.contains("The museum obtained") || written.contains("museum\t_\tmuseum"),
            "{format}"
        );
    }
}
