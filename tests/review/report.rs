//! The report's file and the data in it. `browser.rs` tests what the page does with them.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::Sandbox;
use crate::{AWKWARD, demo, ids, lines, page, with_awkward_sentences};

fn data_of(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn data(sandbox: &Sandbox, options: &str) -> Value {
    data_of(&page(sandbox, options))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn place(number: &Value) -> usize {
    number.as_u64().unwrap() as usize
}

fn shown(data: &Value, is_wanted: impl Fn(&Value) -> bool) -> BTreeSet<String> {
    let lines = items(&data["lines"]).iter().filter(|line| is_wanted(line));
    lines
        .map(|line| line["id"].as_str().unwrap().to_owned())
        .collect()
}

/// The steps of a proof, in the order in which they are read.
fn steps<'a>(data: &'a Value, proof: &Value) -> Vec<&'a Value> {
    let trees = items(proof)
        .iter()
        .map(|it| &data["proofs"]["steps"][place(it)]);
    trees
        .flat_map(|step| [vec![step], steps(data, &step[4])].concat())
        .collect()
}

/// Such as `colonized nsubj Humans`.
fn arcs(data: &Value, figures: &Value) -> Vec<String> {
    let mut found = Vec::new();
    for figure in items(figures)
        .iter()
        .map(|it| &data["proofs"]["figures"][place(it)])
    {
        let word =
            |span: &Value| &figure["text"].as_str().unwrap()[place(&span[0])..place(&span[1])];
        for arc in items(&figure["arcs"]) {
            let label = arc["label"].as_str().unwrap();
            found.push([word(&arc["from"]), label, word(&arc["to"])].join(" "));
        }
    }
    found
}

#[test]
fn it_shows_what_augment_writes() {
    let sandbox = Sandbox::new();
    for options in ["--rules default", "--rules syntactic"] {
        let (data, written) = (data(&sandbox, options), lines(&sandbox, options));
        let transfers = written.keys().filter(|id| id.contains(':'));
        assert!(transfers.eq(&shown(&data, |_| true)));
        for line in items(&data["lines"]) {
            let name = |label: &Value| &data["elements"][place(&label[2])][1];
            let expected = items(&written[line["id"].as_str().unwrap()]["elements"]).iter();
            assert!(
                items(&line["labels"])
                    .iter()
                    .map(name)
                    .eq(expected.map(|it| &it["name"]))
            );
            assert!(items(&line["proof"]).len() > items(&line["labels"]).len());
        }
        for frame in items(&data["frames"]) {
            let count = written
                .values()
                .filter(|it| it["frame"] == frame["name"])
                .count();
            assert_eq!(
                place(&frame["originals"]) + place(&frame["transfers"][0]),
                count
            );
        }
        assert!(
            items(&data["pairs"])
                .iter()
                .all(|pair| pair["proof"].is_array())
        );
    }
}

#[test]
fn a_proof_says_what_why_says_and_has_its_paths() {
    let sandbox = Sandbox::new();
    let data = data(&sandbox, "--rules syntactic");
    let line = (items(&data["lines"]).iter())
        .find(|line| line["id"] == "ft2:Residence")
        .unwrap();
    let why = demo(&sandbox, "why ft2:Residence --rules syntactic").success();
    let (mut rest, mut drawn) = (why.as_str(), Vec::new());
    for step in steps(&data, &line["proof"]) {
        rest = rest
            .split_once(step[0].as_str().unwrap())
            .expect("the same steps, in order")
            .1;
        drawn.extend(arcs(&data, &step[3]));
    }
    assert_eq!(
        drawn[..2],
        ["colonized nsubj Humans", "inhabit nsubj Engineers"]
    );
    assert_eq!(
        arcs(&data, &line["figures"]),
        [
            "colonized nsubj Robots",
            "colonized dobj asteroid",
            "colonized prep in"
        ]
    );
}

#[test]
fn samples_grow_by_adding_and_spread_over_the_frames() {
    let sandbox = Sandbox::new();
    let whole = data(&sandbox, "--rules syntactic");
    let (routes, mut smaller) = (items(&whole["routes"]).len(), BTreeSet::new());
    for size in [0, 5, routes, routes + 7] {
        let part = data(&sandbox, &format!("--rules syntactic --sample {size}"));
        let (ids, lines) = (shown(&part, |_| true), items(&part["lines"]).iter());
        let reached = BTreeSet::from_iter(lines.map(|it| (place(&it["from"]), place(&it["to"]))));
        assert_eq!((ids.len(), reached.len()), (size, size.min(routes)));
        assert!(ids.is_superset(&smaller));
        assert!(
            ["run", "frames", "in_scope"]
                .iter()
                .all(|&key| part[key] == whole[key])
        );
        smaller = ids;
    }
    let is_about_death = |line: &Value| {
        ["from", "to"]
            .iter()
            .any(|&end| whole["frames"][place(&line[end])]["name"] == "Death")
    };
    let narrowed = shown(&data(&sandbox, "--rules syntactic --frame Death"), |_| true);
    assert!(!narrowed.is_empty() && narrowed == shown(&whole, is_about_death));
    let error = demo(&sandbox, "report -o x.html --frame Deth").failure();
    assert!(error.contains("did you mean `Death`?"), "{error}");
    let said = demo(&sandbox, "report -o x.html --rules lexical --sample 2").success();
    assert!(said.contains("a sample of 2 of"), "{said}");
}

#[test]
fn it_marks_what_other_rules_gain_and_lose() {
    let sandbox = Sandbox::new();
    let [now, before] = ["default", "syntactic"].map(|it| ids(&sandbox, &format!("--rules {it}")));
    let data = data(&sandbox, "--against syntactic");
    for (change, expected) in [("gained", &now - &before), ("lost", &before - &now)] {
        assert!(!expected.is_empty());
        assert_eq!(shown(&data, |line| line["change"] == change), expected);
        let count = |list| {
            items(list)
                .iter()
                .filter(|it| it["change"] == change)
                .count()
        };
        assert_eq!(count(&data["pairs"]), count(&data["diff"]["equivalences"]));
    }
    assert!(
        items(&data["lines"])
            .iter()
            .all(|line| !items(&line["proof"]).is_empty())
    );
}

#[test]
fn received_patterns_have_proofs() {
    let sandbox = Sandbox::new();
    let data = data(&sandbox, "--rules none --valence");
    let units = items(&data["valence"]["units"]).iter();
    let patterns: Vec<_> = units.flat_map(|unit| items(&unit["patterns"])).collect();
    let dictionary = demo(&sandbox, "valence --format jsonl").success();
    assert_eq!(patterns.len(), dictionary.lines().count());
    assert!(patterns.iter().any(|pattern| pattern["attested"] == 0));
    assert!(
        patterns
            .iter()
            .all(|it| (it["attested"] == 0) != items(&it["proof"]).is_empty())
    );
}

#[test]
fn the_page_is_the_same_on_any_threads_and_has_no_held_out_sentence() {
    let sandbox = Sandbox::new();
    let [one, four] =
        [1, 4].map(|it| page(&sandbox, &format!("--against syntactic --threads {it}")));
    assert!(one == four);
    ids(&sandbox, "--rules none");
    for line in (sandbox.read("out/dev.jsonl") + &sandbox.read("out/test.jsonl")).lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        assert!(!one.contains(line["text"].as_str().unwrap()), "{line}");
    }
}

#[test]
fn no_sentence_becomes_markup() {
    let (sandbox, options) = with_awkward_sentences();
    let page = page(&sandbox, options);
    assert_eq!(page.matches("</script").count(), 2);
    assert!(!page.contains("<img"));
    let data = data_of(&page);
    for text in AWKWARD {
        assert!(
            items(&data["lines"])
                .iter()
                .any(|line| line["text"] == text),
            "{text}"
        );
    }
}

#[test]
fn it_replaces_only_its_own_unedited_page() {
    let sandbox = Sandbox::new();
    let (first, second) = (
        page(&sandbox, "--rules none"),
        page(&sandbox, "--rules lexical"),
    );
    assert!(first != second);
    for theirs in [
        "",
        "<!doctype html>\n<p>mine",
        &second.replace("<title>", "<title>My "),
    ] {
        sandbox.write("report.html", theirs);
        let error = demo(&sandbox, "report -o report.html").failure();
        assert!(
            error.contains("report.html is not a report as framelog wrote it"),
            "{error}"
        );
        assert!(sandbox.read("report.html") == theirs);
    }
    assert!(
        demo(&sandbox, "report -o .")
            .failure()
            .contains("is a folder")
    );
    demo(&sandbox, "report -o new/report.html --rules none").success();
    assert_eq!(std::fs::read_dir(sandbox.path("new")).unwrap().count(), 1);
}
