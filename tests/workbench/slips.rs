//! What a newcomer types, and what comes of it.

use crate::common::Sandbox;
use crate::{on_demo, run, settling};

#[test]
fn short_forms_mean_the_long_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.dl", settling("Colonists", "Resident"));
    assert_eq!(
        run(&sandbox, "rules").success(),
        run(&sandbox, "rules list").success()
    );
    for [short, long] in [
        ["diff mine.dl", "diff default mine.dl"],
        ["stats --format JSON", "stats --format json"],
        [
            "convert --format conll -o out",
            "convert --format conll09 -o out",
        ],
        [
            "why-not ft1 --frame 'self motion'",
            "why-not ft1 --frame Self_motion",
        ],
        [
            "show --text 'HUMANS, colonized'",
            "show --text 'Humans colonized'",
        ],
    ] {
        let [short, long] = [short, long].map(|line| on_demo(&sandbox, line).success());
        assert_eq!(short, long);
    }
}

#[test]
fn a_slip_is_answered_with_what_was_meant() {
    let sandbox = Sandbox::new();
    for (line, help) in [
        ("why-not ft1 --frame colon", "did you mean `Colonization`?"),
        ("valence Residance", "did you mean `Residence`?"),
        ("label 'He ate the cake.'", "goes to standard input"),
        ("why 'element(Residence, _)'", "| element(Residence, _)\n"),
    ] {
        let error = on_demo(&sandbox, line).failure();
        assert!(error.contains(help), "{error}");
    }
    for (line, help) in [
        (
            "query 'element(Residence, E)'",
            "needs quotes: `\"Residence\"`",
        ),
        ("why-not ft1", "add --frame"),
    ] {
        let notes = on_demo(&sandbox, line).stderr;
        assert!(notes.contains(help), "{notes}");
    }
    assert_eq!(on_demo(&sandbox, "query 'element(F, E)'").stderr, "");
}

#[test]
fn a_test_files_annotations_lie_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.write("study/mine.dl", ".include \"none.dl\"");
    sandbox.write(
        "study/ants.jsonl",
        r#"{"text": "Ants live here", "frame": "Residence", "target": [[5, 9]], "elements": []}"#,
    );
    sandbox.write(
        "study/mine.test",
        "options --annotations ants.jsonl\nholds sentence(_, \"Ants live here\")",
    );
    let report = on_demo(&sandbox, "test study/mine.dl").success();
    assert!(report.ends_with("1 passed, 0 failed\n"), "{report}");
}
