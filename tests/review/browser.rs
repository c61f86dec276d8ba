//! The page in headless Chromium, worked by the scenarios of `scenarios.js`.

use std::process::Command;

use serde_json::{Value, json};

use crate::common::{Outcome, Sandbox};
use crate::{AWKWARD, demo, lines, page, with_awkward_sentences};

/// What the scenario returns. It fails if any script throws.
fn play(sandbox: &Sandbox, options: &str, scenario: &str) -> Value {
    let driver = format!(
        "<script>{}play({scenario});</script>",
        include_str!("scenarios.js")
    );
    let file = sandbox.write("driven.html", page(sandbox, options) + &driver);
    let is_root = Outcome::of(Command::new("id").arg("-u")).success() == "0\n";
    let browser = Outcome::of(
        Command::new("chromium")
            // Chromium refuses to start its sandbox as root.
            .args(is_root.then_some("--no-sandbox"))
            .args(["--headless", "--disable-gpu", "--dump-dom"])
            .args(["--no-first-run", "--disable-component-update"])
            .args(["--disable-sync", "--disable-quic"])
            .args([
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
            ])
            .arg("--virtual-time-budget=60000")
            .arg(format!(
                "--user-data-dir={}",
                sandbox.path("profile").display()
            ))
            .arg(file),
    );
    let dom = browser.success();
    let (_, result) = dom.rsplit_once("<body>").expect("the page has a body");
    let result: Value = serde_json::from_str(result.split_once("</body>").unwrap().0).unwrap();
    assert_eq!(result["errors"], json!([]));
    result["value"].clone()
}

#[test]
#[ignore = "needs chromium"]
fn every_view_draws() {
    let options = "--rules syntactic --against default --valence --sample 40";
    let seen = play(&Sandbox::new(), options, "visitEverything");
    let tabs = [
        "Overview",
        "Frames",
        "Mappings",
        "Transfers",
        "Changes",
        "Valence",
        "Review",
    ];
    assert_eq!(seen["tabs"], json!(tabs));
    assert_eq!(seen["plots"], 2);
    assert_eq!(
        seen["neighbours"],
        json!(["Colonization", "Residence", "Temporary_stay"])
    );
    assert_eq!(seen["transfers"], 40);
    assert!(
        seen["notice"]
            .as_str()
            .unwrap()
            .starts_with("This is a sample: 40 of")
    );
    assert!(seen["arcsOverTheirWords"].as_u64() > Some(20), "{seen}");
    assert_eq!(seen["arcsElsewhere"], 0);
}

#[test]
#[ignore = "needs chromium"]
fn awkward_text_stays_text_and_the_saved_list_is_obeyed() {
    let (sandbox, options) = with_awkward_sentences();
    let earlier = "verdict,id,note\nreject,c:Motion,\"=1+1, \"\"they\"\" said\"\n";
    sandbox.write("earlier.csv", earlier);
    let seen = play(
        &sandbox,
        &format!("{options} --review earlier.csv"),
        "reviewAndSave",
    );
    assert_eq!(seen["sentences"], json!(AWKWARD[..2]));
    assert_eq!(seen["targets"], json!(["walked", "walked"]));
    assert_eq!(seen["injected"], 0);

    let saved = seen["saved"].as_str().unwrap();
    let records = csv::Reader::from_reader(saved.as_bytes()).into_records();
    let rows: Vec<_> = records.map(Result::unwrap).collect();
    assert!(
        rows.iter()
            .flatten()
            .all(|cell| !cell.starts_with(['=', '+', '-', '@']))
    );
    assert_eq!(rows.len(), 4, "{saved}");
    assert_eq!(&rows[0][8], "'=1+1, \"they\" said");
    assert_eq!(&rows[1][7], format!("'{}", AWKWARD[0]));

    sandbox.write("review.csv", saved);
    let options = format!("{options} --review review.csv");
    let written = lines(&sandbox, &options);
    assert!(written.keys().eq(["=a", "=a:Motion", "b", "c"]));
    // The pair behind this label is rejected, so only the saved mapping can give it.
    assert_eq!(written["=a:Motion"]["elements"][0]["name"], "Goal");
    let pairs = demo(
        &sandbox,
        &format!("query equivalent(A,B,C,D) --format tsv {options}"),
    );
    assert!(!pairs.success().contains("Motion\tGoal\tSelf_motion\tGoal"));
}
