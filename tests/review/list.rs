//! What the rules make of a review list.

use std::collections::BTreeSet;

use framelog::rule_set::shipped_names;
use serde_json::Value;

use crate::common::{Sandbox, snapshot};
use crate::{demo, ids, lines};

const HEADER: &str = "verdict,frame,element,other_frame,other_element,id,mapping\n";
const LIST: &str = "reject,Residence,Time,Colonization,Time,,
accept,Death,Explanation,Killing,Killer,,
reject,,,,,ft9:Killing,
accept,,,,,ft1:Motion,\"Colonists=Theme, New_area=Goal\"
";

fn with_list(rows: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("review.csv", format!("{HEADER}{rows}"));
    sandbox
}

fn equivalences(sandbox: &Sandbox, options: &str) -> BTreeSet<String> {
    let rows = demo(
        sandbox,
        &format!("query equivalent(A,B,C,D) --format tsv {options}"),
    );
    rows.success()
        .lines()
        .map(|row| row.replace('\t', ","))
        .collect()
}

#[test]
fn every_shipped_rule_set_obeys_it() {
    let sandbox = with_list(LIST);
    let augments = |name: &&str| !name.contains('/') || *name == "examples/ancestors";
    let names: Vec<_> = shipped_names().filter(augments).collect();
    assert!(names.len() >= 7, "{names:?}");
    for rules in names {
        let options = format!("--rules {rules} --review review.csv");
        let written = lines(&sandbox, &options);
        assert!(!written.contains_key("ft9:Killing"), "{rules}");
        assert!(!written.contains_key("ft2:Residence"), "{rules}");
        assert_eq!(
            written["ft1:Motion"]["elements"][1]["name"], "Goal",
            "{rules}"
        );
        let pairs = equivalences(&sandbox, &options);
        assert!(
            pairs.contains("Killing,Killer,Death,Explanation"),
            "{rules}"
        );
        assert!(
            !pairs.contains("Killing,Cause,Death,Explanation"),
            "{rules}"
        );
        assert!(
            !pairs.contains("Colonization,Time,Residence,Time"),
            "{rules}"
        );
    }
    let unreviewed = ids(&sandbox, "--rules syntactic");
    assert!(unreviewed.contains("ft9:Killing") && unreviewed.contains("ft2:Residence"));
}

#[test]
fn explanations_cite_its_lines() {
    let sandbox = with_list(LIST);
    demo(
        &sandbox,
        "augment --rules syntactic --review review.csv -o out",
    )
    .success();
    let summary: Value = serde_json::from_str(&sandbox.read("out/summary.json")).unwrap();
    assert!(
        summary["options"]["review"]
            .as_str()
            .unwrap()
            .ends_with("/review.csv")
    );
    for (command, question, cited) in [
        ("why", "ft1:Motion", "review.csv:5 makes New_area"),
        (
            "why",
            r#"equivalent("Killing", "Killer", "Death", _)"#,
            "review.csv:3 accepts",
        ),
        ("why-not", "ft9:Killing", "Killing: review.csv:4 rejects"),
        ("why-not", "ft2:Residence", "since review.csv:2 rules out"),
    ] {
        let answer = sandbox.run([command, question, "--from", "out"]).success();
        assert!(answer.contains(cited), "{answer}");
    }
    for question in ["why ft1:Residence", "why-not ft4:Residence"] {
        let answer = demo(&sandbox, &format!("{question} --from out")).success();
        assert!(!answer.contains("review"), "{answer}");
    }
}

#[test]
fn an_edit_is_never_answered_from_the_cache() {
    let sandbox = Sandbox::new();
    let pair = "Colonization,Colonists,Motion,Theme";
    for verdict in ["accept", "reject", "accept"] {
        sandbox.write("review.csv", format!("{HEADER}{verdict},{pair},,\n"));
        let pairs = equivalences(&sandbox, "--review review.csv");
        assert_eq!(pairs.contains(pair), verdict == "accept");
    }
    assert!(!equivalences(&sandbox, "").contains(pair));
}

#[test]
fn it_cannot_bring_a_held_out_sentence_into_training() {
    let sandbox = Sandbox::new();
    let everything = lines(&sandbox, "--rules none --split none");
    let training = ids(&sandbox, "--rules none");
    let held_out: Vec<_> = (everything.iter())
        .filter(|(id, line)| !training.contains(*id) && line["frame"] != "Motion")
        .filter_map(|(id, line)| Some((id, line["elements"][0]["name"].as_str()?)))
        .map(|(id, element)| format!("accept,,,,,{id}:Motion,{element}=Theme\n"))
        .collect();
    assert!(held_out.len() > 10);
    sandbox.write("review.csv", format!("{HEADER}{}", held_out.concat()));
    let options = "--rules none --review review.csv";
    assert_eq!(ids(&sandbox, options), training);
    let warnings = demo(&sandbox, &format!("augment -o out {options}")).stderr;
    assert_eq!(
        warnings.matches("is not transferred").count(),
        held_out.len()
    );
    assert!(
        demo(
            &sandbox,
            &format!("query accepted_label(A,_,_,_,_) --format tsv {options}")
        )
        .success()
        .is_empty()
    );
    let unsplit = ids(&sandbox, &format!("{options} --split none"));
    assert_eq!(unsplit.len(), everything.len() + held_out.len());
}

#[test]
fn random_rejections_remove_just_what_they_name() {
    let sandbox = Sandbox::new();
    let (all_ids, all_pairs) = (
        ids(&sandbox, "--rules syntactic"),
        equivalences(&sandbox, "--rules syntactic"),
    );
    let options = "--rules syntactic --review review.csv";
    for seed in 0..3 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut kept = all_ids.clone();
        kept.retain(|id| !id.contains(':') || random.bool());
        let rows = all_ids
            .difference(&kept)
            .map(|id| format!("reject,,,,,{id},\n"));
        sandbox.write("review.csv", HEADER.to_owned() + &String::from_iter(rows));
        assert_eq!(ids(&sandbox, options), kept, "seed {seed}");

        let (mut kept, mut rows) = (all_pairs.clone(), HEADER.to_owned());
        for pair in all_pairs.iter().filter(|_| random.u8(..5) == 0) {
            let cells: Vec<_> = pair.split(',').collect();
            kept.remove(pair);
            kept.remove(&[cells[2], cells[3], cells[0], cells[1]].join(","));
            rows += &format!("reject,{pair},,\n");
        }
        sandbox.write("review.csv", rows);
        assert_eq!(equivalences(&sandbox, options), kept, "seed {seed}");
    }
}

#[test]
fn a_table_as_a_spreadsheet_saves_it() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "review.csv",
        "\u{feff}Second pass;;;\r\n;;;\r\nNote;ID;Verdict;Who\r\n\r\n\"odd; \"\"very\"\"\r\nodd\";ft1:Residence; Rejected ;Ana\r\n;;;\r\n;ft2:Residence;;Ana\r\n;ft3:Residence;NO;Ana\r\n",
    );
    let options = "--rules syntactic --review review.csv";
    let (before, after) = (ids(&sandbox, "--rules syntactic"), ids(&sandbox, options));
    assert!(
        before
            .difference(&after)
            .eq(["ft1:Residence", "ft3:Residence"])
    );
    let answer = demo(&sandbox, &format!("why-not ft3:Residence {options}")).success();
    assert!(answer.contains("review.csv:9 rejects"), "{answer}");
}

#[test]
fn mistakes_give_the_file_the_line_and_a_way_out() {
    let mut shown = String::new();
    for rows in [
        "acept,,,,,ft1:Residence,",
        "perhaps,,,,,ft1:Residence,",
        "reject,Colonisation,Time,Residence,Time,,",
        "reject,Colonization,Time,Residence,Residents,,",
        "reject,Colonization,Time,Residence,,,",
        "reject,Residence,Resident,Residence,Time,,",
        "reject,,,,,ft1,",
        "reject,,,,,1:Residence,",
        "reject,,,,,ft9999:Residence,",
        "reject,,,,,ft1:Residance,",
        "reject,,,,,ft1:Colonization,",
        "reject,Killing,,,,ft1:Residence,",
        "reject,,Time,,,ft1:Residence,",
        "accept,,,,,ft1:Motion,Colonists",
        "accept,,,,,ft1:Motion,Time=Time",
        "accept,,,,,ft1:Motion,Colonists=Them",
        "accept,Colonization,Time,Residence,Time,,\nreject,Residence,Time,Colonization,Time,,",
    ] {
        let sandbox = with_list(rows);
        let error = demo(&sandbox, "augment --rules none --review review.csv -o out").failure();
        assert!(!sandbox.path("out").exists());
        shown += &format!("{rows}\n{error}\n");
    }
    snapshot("review_errors", &shown);
}
