//! What the commands print, on the demo.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{Outcome, Sandbox, snapshot};

/// Tops frames up to four annotations, by FrameNet's links alone.
const QUOTA: &str = r#".include "lib/vocabulary.dl"

@[says = "{frame} has {total} annotations"]
.decl size(frame: Frame, total: number)
size(Frame, Total) :- frame(Frame), Total = count : { annotation(_, _, Frame) }.

@[says = "{frame} has room"]
.decl thin(frame: Frame)
@[name = "fewer_than_four"]
thin(Frame) :- size(Frame, Total), Total < 4.

.decl sparse(frame: Frame)
@[name = "few_units", fails = "{Frame} already has {Units} lexical units"]
sparse(Frame) :- frame(Frame), Units = count : { unit(Frame, _, _) }, Units < 2.

@[says = "{annotation} may go to {frame}", denies = "{annotation} may not go to {frame}"]
.decl offered(annotation: Annotation, frame: Frame)
@[name = "offer_to_thin_parent"]
offered(Annotation, Parent) :-
    annotation(Annotation, _, Child), frame_relation(_, Parent, Child), thin(Parent).
"#;

fn run(sandbox: &Sandbox, line: &str) -> Outcome {
    let words = shlex::split(line).unwrap();
    Outcome::of(sandbox.command().args(words).args(["--framenet", "demo"]))
}

/// Each command and all that it prints. The library's line numbers move with every edit.
fn transcript(sandbox: &Sandbox, lines: &[&str]) -> String {
    let shown = lines.iter().map(|line| {
        let Outcome {
            status,
            stdout,
            stderr,
        } = run(sandbox, line);
        let status = if status == Some(0) {
            String::new()
        } else {
            format!("[status {}]\n", status.unwrap())
        };
        format!("$ framelog {line}\n{stdout}{stderr}{status}")
    });
    let text = shown.collect::<Vec<_>>().join("\n");
    let mut pieces = text.split("rules/");
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |text, piece| match piece.split_once(".dl:") {
        Some((file, rest)) => format!(
            "{text}rules/{file}.dl:N{}",
            rest.trim_start_matches(char::is_numeric)
        ),
        None => format!("{text}rules/{piece}"),
    })
}

#[test]
fn why_explains_transfers_originals_and_facts() {
    let lines = [
        "why ft1:Residence --rules syntactic",
        "why 1 --rules syntactic",
        "why --text 'HUMANS colonized' --frame Residence --rules syntactic --depth 1",
        r#"why 'label_head(_, ft3, "Colonists", _)' --rules syntactic --depth all"#,
        r#"why 'neighbours("Colonization", "Residence")' --rules lexical --format dot"#,
    ];
    snapshot("why", &transcript(&Sandbox::new(), &lines));
}

#[test]
fn why_not_finds_each_kind_of_cause() {
    let lines = [
        "why-not ft2 --frame Death --rules lexical",
        "why-not ft2 --frame Residence --rules lexical --relations strong",
        "why-not ft2:Residence --rules lexical",
        "why-not --text 'to grow barley' --frame Residence --rules syntactic",
        r#"why-not 'equivalent("Colonization", "Homeland", "Residence", "Location")' --rules syntactic"#,
        "why-not --text 'Shepherds settled' --frame Residence --rules syntactic",
        r#"why-not 'element("Residence", "Homeland")' --rules lexical"#,
    ];
    snapshot("why_not", &transcript(&Sandbox::new(), &lines));
}

#[test]
fn a_users_own_rules_are_explained_alike() {
    let sandbox = Sandbox::new();
    sandbox.write("quota.dl", QUOTA);
    sandbox.write(
        "merge.dl",
        r#".include "lib/transfer.dl"
equivalent("Colonization", "Colonists", "Residence", "Resident").
equivalent("Colonization", "New_area", "Residence", "Resident").
"#,
    );
    let lines = [
        r#"why 'thin("Renting")' --rules quota.dl"#,
        r#"why-not 'offered(ft1, "Residence")' --rules quota.dl"#,
        r#"why-not 'sparse("Residence")' --rules quota.dl"#,
        r#"why-not 'size("Renting", 7)' --rules quota.dl"#,
        "why-not ft1:Residence --rules merge.dl",
    ];
    snapshot("why_own_rules", &transcript(&sandbox, &lines));
}

#[test]
fn the_default_rules_name_their_causes() {
    let sandbox = Sandbox::new();
    sandbox.write("small.dl", ".include \"default.dl\"\nquota(3).\n");
    for (question, cause) in [
        (
            "ft1:Residence --rules small.dl",
            "Residence is already full, as it has 6 annotations and the quota is 3",
        ),
        (
            "ft1:Death",
            "FrameNet has no relation between Colonization and Death",
        ),
        (
            "ft4:Residence",
            "Colonization.Purpose has no counterpart in Residence",
        ),
    ] {
        let answer = run(&sandbox, &format!("why-not {question}")).success();
        assert!(answer.contains(cause), "{answer}");
    }
}

#[test]
fn bad_questions_and_templates_get_help() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "typos.dl",
        r#".include "lib/vocabulary.dl"
@[says = "{fram} is big", brief = "yes"]
.decl big(frame: Frame)
@[because = "{Frame:Frame}"]
big(Frame) :- frame(Frame).
@[denies = "{frame is not small"]
.decl small(frame: Frame)
"#,
    );
    let lines = [
        "why ft1:Residence --rules lexical",
        "why ft99999",
        "why ft1:Residense",
        "why colonized",
        "why --text 'no such words'",
        "why --text 'Humans colonized' --frame Death",
        r#"why 'neighbours("Colonization", "Death")' --rules lexical"#,
        r#"why-not 'neighbours("Colonisation", "Residence")'"#,
        r#"why 'neighbors("Colonization", _)'"#,
        r#"why 'big("Residence")' --rules typos.dl"#,
    ];
    snapshot("why_errors", &transcript(&sandbox, &lines));
    assert_eq!(run(&sandbox, "why").status, Some(2));
}

#[test]
fn from_takes_the_options_of_the_run() {
    let sandbox = Sandbox::new();
    run(&sandbox, "augment -o out --rules syntactic").success();
    assert!(
        run(&sandbox, "why ft1:Residence --rules lexical")
            .failure()
            .contains("--from")
    );
    let recalled = sandbox
        .run(["why", "ft1:Residence", "--from", "out"])
        .success();
    let fresh = run(
        &Sandbox::new(),
        "why ft1:Residence --rules syntactic --engine ascent --threads 1",
    );
    assert_eq!(recalled, fresh.success());
}

#[test]
fn a_transfer_that_repeats_an_original_names_it() {
    let twin = r#"<annotationSet ID="900" status="MANUAL" frameName="Residence" luName="colonize.v">
      <layer rank="1" name="Target"><label name="Target" start="7" end="15" /></layer>
      <layer rank="1" name="FE">
        <label name="Resident" start="0" end="5" /><label name="Location" start="17" end="24" />
      </layer></annotationSet>"#;
    let sandbox = Sandbox::new();
    let demo = Path::new(env!("CARGO_MANIFEST_DIR")).join("demo/release");
    for folder in ["", "frame", "fulltext", "lu"] {
        let files = fs::read_dir(demo.join(folder)).unwrap().flatten();
        for file in files.filter(|file| file.path().is_file()) {
            let first = r#"<annotationSet ID="1" "#;
            let text = fs::read_to_string(file.path()).unwrap();
            let name = format!("twice/{folder}/{}", file.file_name().display());
            sandbox.write(&name, text.replace(first, &format!("{twin}{first}")));
        }
    }
    sandbox.write(
        "pairs.dl",
        r#".include "lexical.dl"
settled("Colonization", "Colonists", "Residence", "Resident").
settled("Colonization", "New_area", "Residence", "Location")."#,
    );
    let options = [
        "--framenet",
        "twice",
        "--rules",
        "pairs.dl",
        "--split",
        "none",
    ];
    let ask = |command| sandbox.run([command, "ft1:Residence"].into_iter().chain(options));
    assert!(ask("why-not").success().contains("it repeats ft900,"));
    assert!(ask("why").failure().contains("it repeats ft900,"));
}

#[test]
fn json_is_the_complete_proof() {
    let text = run(
        &Sandbox::new(),
        "why ft1:Residence --rules syntactic --format json",
    )
    .success();
    let answer: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(answer["proof"]["conclusions"].as_array().unwrap().len(), 3);
    let steps = answer["proof"]["steps"].as_array().unwrap();
    for step in steps {
        assert_ne!(
            step["source"].is_string(),
            step["rule"]["place"].is_string(),
            "{step}"
        );
        let premises = step["premises"].as_array().unwrap();
        assert!(
            premises
                .iter()
                .all(|premise| premise.as_u64().unwrap() < steps.len() as u64)
        );
    }
    let arc = steps
        .iter()
        .find(|step| step["says"] == r#""Humans" is nsubj of "colonized""#)
        .unwrap();
    assert_eq!(arc["source"], "tree");
    assert_eq!(
        [&arc["quotes"][1]["start"], &arc["quotes"][1]["end"]],
        [7, 16]
    );
    let witness = steps
        .iter()
        .find(|step| step["witnesses"][0]["id"] == "ft5")
        .unwrap();
    assert_eq!(
        witness["witnesses"][0]["text"],
        "Engineers inhabit the dome ."
    );
}

#[test]
fn colour_is_only_for_terminals() {
    let sandbox = Sandbox::new();
    let with = |variables: &[&str]| {
        let mut command = sandbox.command();
        command.args([
            "why",
            "ft1:Residence",
            "--framenet",
            "demo",
            "--rules",
            "syntactic",
        ]);
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        Outcome::of(command.envs(variables.iter().map(|name| (name, "1")))).success()
    };
    assert!(with(&["CLICOLOR_FORCE"]).contains('\u{1b}'));
    assert!(!with(&[]).contains('\u{1b}'));
    assert_eq!(with(&["CLICOLOR_FORCE", "NO_COLOR"]), with(&[]));
}
