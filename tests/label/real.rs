//! With the real parser, VerbNet, WordNet and FrameNet.

use std::process::Command;

use crate::common::{Outcome, Sandbox};
use crate::fixture::{json_lines, summaries};

/// With the user's own cache, so that nothing is fetched twice.
fn framelog(sandbox: &Sandbox, arguments: &[&str]) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_framelog"));
    Outcome::of(command.current_dir(sandbox.path("")).args(arguments))
}

fn label(text: &str, options: &[&str]) -> Outcome {
    let sandbox = Sandbox::new();
    sandbox.write("in", text);
    framelog(
        &sandbox,
        &[&["label", "in", "--format", "jsonl"], options].concat(),
    )
}

#[test]
#[ignore = "needs the model, VerbNet, WordNet and FrameNet 1.7"]
fn both_rule_sets_give_the_papers_example() {
    const EXAMPLE: &str = "The Spaniards conquered the Incas.";
    for rules in ["takefive", "default"] {
        let out = label(EXAMPLE, &["--rules", rules]).success();
        assert_eq!(
            summaries(&out),
            ["subjugate-42.3: Agent=The Spaniards, Patient=the Incas"]
        );
        assert_eq!(json_lines(&out)[0]["elements"][0]["name"], "Conqueror");
    }
    let why = framelog(&Sandbox::new(), &["why", "--label", EXAMPLE, "Patient"]).success();
    assert!(
        why.contains("\"Incas\" is the Patient of \"conquered\""),
        "{why}"
    );
}

#[test]
#[ignore = "needs the model, VerbNet, WordNet and FrameNet 1.7"]
fn wrapped_text_keeps_its_offsets() {
    let text = "Zoë smiled.\r\n\r\n  The farmer sold\r\nthe horse to\r\na priest. He left.\r\n";
    let out = label(text, &[]).success();
    assert!(
        summaries(&out)[1].ends_with("Agent=The farmer, Theme=the horse, Recipient=to a priest")
    );
    let verbs = json_lines(&out).into_iter().map(|line| {
        let at = |end: usize| {
            line["offset"].as_u64().unwrap() + line["target"][0][end].as_u64().unwrap()
        };
        String::from_iter(text.chars().take(at(1) as usize).skip(at(0) as usize))
    });
    assert_eq!(Vec::from_iter(verbs), ["smiled", "sold", "left"]);
}

#[test]
#[ignore = "needs the model, VerbNet, WordNet and FrameNet 1.7"]
fn given_tokens_are_kept_and_a_repeated_sentence_is_labelled_once() {
    let line = r#"{"doc": "d", "sent": 3, "tokens": ["The", "well-known", "", "New York", "firm", "bought", "it", "."]}"#;
    let out = label(&format!("{line}\n{line}\n"), &["--input", "jsonl"]).success();
    let bought = json_lines(&out)
        .into_iter()
        .filter(|line| line["verb"] == 5);
    let heads = bought.map(|line| [0, 1].map(|it| line["args"][it]["head"].clone()));
    assert_eq!(Vec::from_iter(heads), [[4, 6]]);
}

#[test]
#[ignore = "needs the model, VerbNet, WordNet and FrameNet 1.7"]
fn endless_text_and_endless_words_give_a_result() {
    let word = "a".repeat(20_000);
    let endless = "they buy and sell and ".repeat(5_000);
    let out = label(&format!("{word}\n\n{endless}\n\nAnn sold it."), &[]).success();
    assert!(
        summaries(&out)
            .last()
            .unwrap()
            .ends_with("Agent=Ann, Theme=it")
    );
}
