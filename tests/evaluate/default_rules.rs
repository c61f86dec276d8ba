use std::collections::BTreeSet;

use crate::common::{Sandbox, snapshot};
use crate::{json, on_demo, on_real_release};

const DEFAULT: &str = include_str!("../../rules/default.dl");

fn answers(sandbox: &Sandbox, query: &str, options: &str) -> BTreeSet<String> {
    let rows = on_demo(sandbox, &format!("query '{query}' --format tsv {options}")).success();
    rows.lines().map(|row| row.replace('\t', " ")).collect()
}

#[test]
fn every_transfer_fits_a_frame_with_room_and_no_link_is_contradicted() {
    let sandbox = Sandbox::new();
    for options in [
        "",
        "--relations strong",
        "--relations weak",
        "--train-share 0.5 --seed 1",
        "--train-share 0.3 --seed 2",
    ] {
        let transfers = answers(&sandbox, "transferred(A, F)", options);
        assert!(!transfers.is_empty(), "{options}");
        assert!(transfers.is_subset(&answers(&sandbox, "fits(A, F), room(F, _)", options)));
        on_demo(&sandbox, &format!("augment -o out {options}")).success();
        let summary = json(&sandbox.read("out/summary.json"));
        assert_eq!(summary["equivalences"]["contradict"], 0, "{options}");
    }
}

#[test]
fn transfers_reach_past_the_neighbours() {
    let query = r#"transferred(_A, "Getting"), annotation(_A, _, "Renting"), counterpart("Renting", "Lessee", "Getting", Element)"#;
    let sandbox = Sandbox::new();
    let far = answers(&sandbox, query, "");
    assert!(far.iter().any(|row| row.ends_with("Recipient")), "{far:?}");
    assert!(answers(&sandbox, query, "--rules links").is_empty());
}

#[test]
fn the_selection_is_explained() {
    let sandbox = Sandbox::new();
    let with_quota = |quota: usize| {
        let changed = DEFAULT.replace("min(10 + ", &format!("min({quota} + "));
        sandbox.write("quota.dl", changed);
    };
    let mut text = on_demo(&sandbox, r#"why 'transferred(ft1, "Residence")'"#).success();
    for (quota, question) in [
        (10, "ft1 --frame Death"),
        (2, "ft1 --frame Residence"),
        (7, "ft1 --frame Residence"),
    ] {
        with_quota(quota);
        let answer = on_demo(&sandbox, &format!("why-not {question} --rules quota.dl")).success();
        text += &format!("\n{}\n", answer.lines().nth(2).unwrap());
    }
    let without_lines = text
        .split(".dl:")
        .map(|piece| piece.trim_start_matches(char::is_numeric));
    snapshot(
        "default_selection",
        &without_lines.collect::<Vec<_>>().join(".dl:N"),
    );
}

#[test]
fn a_users_equivalence_adds_transfers() {
    let sandbox = Sandbox::new();
    let rule = r#"equivalent("Colonization", "Purpose", "Residence", "Co_resident")."#;
    sandbox.write("mine.dl", format!(".include \"default.dl\"\n{rule}\n"));
    let query = r#"transferred_label(A, "Residence", "Co_resident", _, _), annotation(A, _, "Colonization")"#;
    assert!(answers(&sandbox, query, "").is_empty());
    assert!(!answers(&sandbox, query, "--rules mine.dl").is_empty());
}

#[test]
fn hidden_links_between_different_names_are_inferred() {
    let sandbox = Sandbox::new();
    on_demo(&sandbox, "facts -D facts").success();
    let links = sandbox.read("facts/declared_link.facts");
    let kept = links.lines().filter(|link| !link.contains("\tRenting\t"));
    let kept: String = kept.map(|link| format!("{link}\n")).collect();
    sandbox.write("facts/declared_link.facts", kept);
    sandbox.write(
        "mine.dl",
        ".include \"default.dl\"\n.output inferred_link\n",
    );
    sandbox
        .run("run mine.dl -F facts -D out".split(' '))
        .success();
    let inferred = sandbox.read("out/inferred_link.csv");
    let pairs: BTreeSet<_> = (inferred.lines())
        .map(|row| row.rsplit_once('\t').unwrap().0.replace('\t', " "))
        .collect();
    assert!(
        pairs.contains("Commerce_buy Buyer Renting Lessee"),
        "{pairs:?}"
    );
    for pair in pairs {
        assert!(links.contains(&pair.replace(' ', "	")), "{pair} is wrong");
    }
}

#[test]
#[ignore = "needs the real release"]
fn the_full_text_of_the_older_release_reaches_nine_tenths_of_the_lexical_frames() {
    let frames = |query: &str| {
        let options = "--framenet 1.5 --sources fulltext --split none --format tsv";
        let rows = on_real_release(&Sandbox::new(), &format!("query {query} {options}"));
        BTreeSet::from_iter(rows.lines().map(str::to_owned))
    };
    let covered = &frames("annotation(_,_,Frame)") | &frames("transferred(_,Frame)");
    let lexical = frames("unit(Frame,_,_)");
    assert!(10 * (&covered & &lexical).len() >= 9 * lexical.len());
}
