//! Large files of `--annotations` are read once.

use super::*;

/// Enough bytes to be cached, in few lines, since a field that we do not know is skipped.
fn large(last_frame: &str) -> Vec<Value> {
    let frames = ["Colonization"; 9].into_iter().chain([last_frame]);
    let lines = frames.enumerate().map(|(number, frame)| {
        let text = format!("Ants colonized cupboard {number}");
        let more = json!({"id": format!("ants-{number}"), "padding": "x".repeat(1 << 19)});
        with(line(&text, frame, "colonized", &[]), more)
    });
    lines.collect()
}

/// Whether the file was read, and all that was written.
fn convert(sandbox: &Sandbox, options: &str) -> (bool, Vec<Value>, Value) {
    let command = format!("convert --framenet demo --annotations mine.jsonl -o out {options}");
    let outcome = run(sandbox, &command);
    let was_read = outcome.stderr.contains("Reading your annotations");
    outcome.success();
    (was_read, all_lines(sandbox, "out"), summary(sandbox, "out"))
}

#[test]
fn a_large_file_is_read_again_only_when_it_or_its_entry_changes() {
    let sandbox = Sandbox::new();
    write_lines(&sandbox, "mine.jsonl", &large("Colonization"));
    let (was_read, lines, summary) = convert(&sandbox, "");
    assert!(was_read);
    assert_eq!(summary["own_annotations"], json!({"train": 10}));
    assert!(convert(&sandbox, "") == (false, lines.clone(), summary.clone()));

    let entries = || std::fs::read_dir(sandbox.cache().join("annotations")).unwrap();
    let entry = entries().next().unwrap().unwrap().path();
    let bytes = std::fs::read(&entry).unwrap();
    std::fs::write(&entry, &bytes[..bytes.len() / 2]).unwrap();
    assert!(convert(&sandbox, "") == (true, lines, summary));

    write_lines(&sandbox, "mine.jsonl", &large("Residence"));
    let (was_read, lines, _) = convert(&sandbox, "");
    let last = lines.iter().find(|line| line["id"] == "ants-9").unwrap();
    assert!(was_read && last["frame"] == "Residence");
    assert_eq!(entries().count(), 1);
    assert_eq!(convert(&sandbox, "--annotations-only").1.len(), 10);
}

#[test]
fn a_mistake_in_a_late_block_has_its_own_line() {
    let sandbox = Sandbox::new();
    write_lines(&sandbox, "mine.jsonl", &large("Colonisation"));
    let error = run(&sandbox, "stats --framenet demo --annotations mine.jsonl").failure();
    assert!(
        error.contains("mine.jsonl:10: there is no frame"),
        "{error}"
    );
}
