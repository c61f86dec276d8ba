use std::fs::File;
use std::path::Path;

use crate::common::{Outcome, Sandbox, snapshot};
use crate::{run, settling};

const TESTS: &str = r#"options --framenet demo  // Small enough to read.
holds equivalent("Residence", Element, "Colonization", "Colonists"),
      Element != "Time"
never equivalent("Colonization", "Homeland", _, _)
query equivalent("Colonization", "Colonists", _, Other)
why   equivalent("Colonization", "Colonists", "Residence", _)
"#;

fn accepted() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("work/mine.dl", settling("Colonists", "Resident"));
    sandbox.write("work/mine.test", TESTS);
    assert!(
        run(&sandbox, "test work/mine.dl")
            .failure()
            .contains("2 snapshots not accepted")
    );
    assert!(!sandbox.path("work/mine.snapshots").exists());
    run(&sandbox, "test work/mine.dl --accept").success();
    sandbox
}

#[test]
fn snapshots_survive_another_folder_more_lines_and_windows() {
    let sandbox = accepted();
    sandbox.write(
        "work/mine.dl",
        format!("\n\n{}", settling("Colonists", "Resident")),
    );
    for file in ["work/mine.test", "work/mine.snapshots"] {
        sandbox.write(
            file,
            format!("\u{feff}{}", sandbox.read(file).replace('\n', "\r\n")),
        );
    }
    let mut command = sandbox.command();
    command.current_dir(sandbox.path("work"));
    let report = Outcome::of(command.args(["test", "mine.dl", "--threads", "3"])).success();
    assert!(report.ends_with("4 passed, 0 failed\n"), "{report}");
}

#[test]
fn a_review_accepts_only_what_is_agreed() {
    let sandbox = accepted();
    sandbox.write("work/mine.dl", settling("Colonists", "Co_resident"));
    let replies = File::open(sandbox.write("replies", "y\nn\n")).unwrap();
    let mut command = sandbox.command();
    let review = Outcome::of(
        command
            .args(["test", "work/mine.dl", "--ask"])
            .stdin(replies),
    );
    assert!(
        review
            .stdout
            .contains("        - Resident\n        + Co_resident\n")
    );
    review.failure();
    let again = run(&sandbox, "test work/mine.dl").stdout;
    assert!(
        again.contains("ok      query") && again.contains("CHANGED why"),
        "{again}"
    );
}

#[test]
fn accepting_mends_no_broken_claim() {
    let sandbox = accepted();
    sandbox.write("work/mine.dl", settling("Homeland", "Location"));
    let claims = "never frame(\"Residance\")\nwhy-not frame(\"Death\")\n";
    sandbox.write("work/mine.test", format!("{TESTS}{claims}"));
    let outcome = run(&sandbox, "test work/mine.dl --accept");
    let verdicts = outcome
        .stdout
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    snapshot(
        "workbench_test_verdicts",
        &verdicts.collect::<Vec<_>>().join("\n"),
    );
    assert!(
        outcome.stdout.contains("Homeland is equivalent to")
            && outcome.stdout.contains("`Residence`?")
    );
    assert!(outcome.failure().contains("5 tests failed"));
}

#[test]
fn mistakes_in_the_test_file_have_their_places() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.dl", settling("Colonists", "Resident"));
    let mut messages = run(&sandbox, "test mine.dl").failure();
    for tests in [
        "hold frame(F)\nwhy\nframe(F)\n",
        "options --framnet demo\nholds true\n",
    ] {
        sandbox.write("mine.test", tests);
        messages += &run(&sandbox, "test mine.dl").failure();
    }
    snapshot("workbench_test_mistakes", &messages);
}

#[test]
fn a_file_of_the_users_is_not_replaced() {
    let sandbox = accepted();
    sandbox.write("work/mine.snapshots", "my holiday\n");
    assert!(
        run(&sandbox, "test work/mine.dl --accept")
            .failure()
            .contains("did not write it")
    );
    assert_eq!(sandbox.read("work/mine.snapshots"), "my holiday\n");
}

/// After a change of wording, `framelog test rules/examples/NAME.dl --ask` brings them up to date.
#[test]
fn the_examples_pass_their_tests() {
    let examples = framelog::rule_set::shipped_names().filter(|name| name.starts_with("examples/"));
    assert!(examples.clone().count() >= 3);
    for name in examples {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("rules/{name}.dl"));
        let outcome = Sandbox::new().run([Path::new("test"), &file]);
        assert_eq!(
            outcome.status,
            Some(0),
            "{}{}",
            outcome.stdout,
            outcome.stderr
        );
    }
}

/// The demo is too small for some notions, and tidier than the real labels.
#[test]
#[ignore = "needs the real release"]
fn each_example_finds_links_that_framenet_declares() {
    for name in framelog::rule_set::shipped_names().filter(|name| name.starts_with("examples/")) {
        let base = if name.ends_with("ancestors") {
            "syntactic"
        } else {
            "lexical"
        };
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_framelog"));
        command.args([
            "diff",
            base,
            name,
            "--sources",
            "fulltext",
            "--format",
            "json",
        ]);
        let diff: serde_json::Value =
            serde_json::from_str(&Outcome::of(&mut command).success()).unwrap();
        let agreeing = |side: &str| diff[side]["equivalences"]["agree"].as_u64().unwrap();
        assert!(agreeing("after") > agreeing("before"), "{name}");
    }
}
