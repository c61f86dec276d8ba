//! Input that needs no model: what is empty, refused or skipped.

use crate::common::snapshot;
use crate::fixture::{SALE, json_lines, run, tree, with_lexicons};

#[test]
fn empty_input_gives_empty_output_and_fetches_nothing() {
    let sandbox = crate::common::Sandbox::new();
    sandbox.write("in", "\u{feff} \r\n\n");
    for input in ["text", "lines", "conllu", "jsonl"] {
        let out = run(
            &sandbox,
            &["label", "in", "--input", input, "--format", "jsonl"],
        );
        assert_eq!(out.success(), "");
    }
    let dot = run(&sandbox, &["label", "in", "--format", "dot"]).success();
    assert!(dot.starts_with("digraph") && dot.ends_with("}\n"), "{dot}");
}

#[test]
fn errors_say_where() {
    let sandbox = with_lexicons();
    let line = br#"{"doc": 1, "sent": 1, "tokens": ["a"]}"#;
    let long = "a".repeat(30_000);
    let cases: [(&str, &str, &[u8]); 7] = [
        ("text", "latin.txt", b"Fine.\n\nA caf\xE9 opened."),
        ("lines", "long.txt", long.as_bytes()),
        ("jsonl", "latin.jsonl", b"\n{\"doc\": \"\xE9\"}"),
        ("jsonl", "short.jsonl", br#"{"doc": 1, "sent": 1}"#),
        ("jsonl", "cut.jsonl", &line[..20]),
        (
            "jsonl",
            "verb.jsonl",
            br#"{"doc": 1, "sent": 1, "tokens": ["a"], "verb": 1}"#,
        ),
        (
            "jsonl",
            "twice.jsonl",
            &[
                line,
                &b"\n"[..],
                br#"{"doc": 1, "sent": 1, "tokens": ["b"]}"#,
            ]
            .concat(),
        ),
    ];
    let errors = cases.map(|(input, name, bytes)| {
        sandbox.write(name, bytes);
        run(&sandbox, &["label", name, "--input", input]).failure()
    });
    snapshot("label_input_errors", &errors.concat());
}

#[test]
fn an_endless_sentence_is_skipped_with_a_warning_and_files_follow_each_other() {
    let sandbox = with_lexicons();
    let endless = format!("ran/run/VBD/ROOT/0 {}", "ran/run/VBD/conj/1 ".repeat(600));
    sandbox.write("a.conllu", tree(&endless) + &tree(SALE));
    sandbox.write("b.conllu", tree(SALE));
    let out = run(
        &sandbox,
        &["label", "a.conllu", "b.conllu", "--format", "jsonl"],
    );
    assert!(
        out.stderr
            .contains("sentence 0 of \"a.conllu\" is not labelled"),
        "{out:?}"
    );
    let places = json_lines(&out.success()).into_iter();
    let places = places.map(|line| format!("{} {}", line["doc"], line["sent"]));
    assert_eq!(Vec::from_iter(places), ["\"a.conllu\" 1", "\"b.conllu\" 0"]);
}
