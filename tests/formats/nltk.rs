//! NLTK reads our XML. These need a `python` with NLTK on the path.

use std::process::Command;

use super::*;

/// NLTK must find in the XML what `augment` writes as JSONL.
fn assert_nltk_agrees(sandbox: &Sandbox, options: &str) {
    run(sandbox, &format!("augment {options} -o lines")).success();
    run(
        sandbox,
        &format!("augment {options} --format framenet -o xml"),
    )
    .success();
    let script = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/formats/read_with_nltk.py"
    );
    let printed =
        Outcome::of(Command::new("python").arg(script).arg(sandbox.path("xml"))).success();
    let mut found: Vec<Value> = printed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();

    let lines = all_lines(sandbox, "lines");
    assert!(lines.iter().any(|line| line["origin"].is_object()));
    let as_nltk_has_it = |line: &Value| {
        let nulls = line["null_instantiations"].as_array().unwrap().iter();
        let nulls = nulls.filter(|null| null["rank"] == 1);
        let mut nulls = Vec::from_iter(nulls.map(|it| json!([it["name"], it["type"]])));
        nulls.sort_by_key(Value::to_string);
        json!({
            // NLTK makes a line feed a space, which moves no offset.
            "text": line["text"].as_str().unwrap().replace('\n', " "),
            "frame": line["frame"], "lu": line["lu"], "target": line["target"],
            "elements": line["elements"], "nulls": nulls,
        })
    };
    let mut expected = Vec::from_iter(lines.iter().map(as_nltk_has_it));
    expected.sort_by_cached_key(Value::to_string);
    found.sort_by_cached_key(Value::to_string);
    assert_eq!(found, expected);
}

#[test]
#[ignore = "needs Python with NLTK"]
fn nltk_reads_the_augmented_demo_and_awkward_lines() {
    let sandbox = Sandbox::new();
    write_lines(&sandbox, "mine.jsonl", &awkward_lines());
    assert_nltk_agrees(&sandbox, "--framenet demo --annotations mine.jsonl");
}

#[test]
#[ignore = "needs Python with NLTK"]
fn nltk_reads_a_release_made_from_tables() {
    assert_nltk_agrees(
        &tables::japanese(),
        "--framenet lexicon --annotations mine.jsonl",
    );
}
