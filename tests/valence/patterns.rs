use std::collections::BTreeSet;

use framelog::cache::Cache;
use framelog::corpus::{Corpus, ReleaseChoice};
use framelog::facts::Facts;
use framelog::fixpoint::{Evaluation, Fixpoint, Reuse};
use framelog::options::Options;
use framelog::rule_set::RuleSet;
use framelog::valence::{Dictionary, Report, default_options};
use serde_json::json;

use crate::common::{Sandbox, snapshot};
use crate::{objects, on_demo};

#[test]
fn the_commands_read_well() {
    let sandbox = Sandbox::new();
    let commands: [&[&str]; 6] = [
        &["valence"],
        &["valence", "Commerce_buy"],
        &["valence", "rent.v", "--rules", "bauer-rambow"],
        &["diff", "bauer-rambow", "valence", "--limit", "3"],
        &[
            "why",
            r#"valence("Renting", "rent.v", _)"#,
            "--rules",
            "bauer-rambow",
        ],
        &[
            "why-not",
            r#"valence("Renting", "rent.v", "{subj/Lessor}")"#,
            "--rules",
            "valence",
        ],
    ];
    let shown =
        commands.map(|it| format!("$ {}\n{}", it.join(" "), on_demo(&sandbox, it).success()));
    let mistakes: [&[&str]; 3] = [
        &["valence", "purchse"],
        &["valence", "--frame", "Rentng"],
        &["valence", "--rules", "lexical"],
    ];
    let refused = mistakes.map(|it| on_demo(&sandbox, it).failure());
    snapshot(
        "valence_commands",
        &(shown.join("\n") + "\n" + &refused.concat()),
    );
}

#[test]
fn a_passive_has_the_pattern_of_its_active() {
    let output = on_demo(
        &Sandbox::new(),
        &[
            "valence",
            "purchase.v",
            "--rules",
            "none",
            "--format",
            "jsonl",
        ],
    );
    let [line] = &objects(&output.success())[..] else {
        panic!("the demo has one exemplar of purchase.v");
    };
    assert_eq!(
        (&line["frame"], &line["lu"]),
        (&json!("Commerce_buy"), &json!("purchase.v"))
    );
    assert_eq!(
        line["pattern"],
        json!([["subj", "Buyer"], ["obj", "Goods"]])
    );
}

#[test]
fn copies_of_the_full_text_teach_nothing() {
    let sandbox = Sandbox::new();
    let examples = |sources| {
        let arguments = [
            "valence",
            "inhabit.v",
            "--rules",
            "none",
            "--format",
            "jsonl",
            "--split",
            "none",
            "--sources",
            sources,
        ];
        objects(&on_demo(&sandbox, &arguments).success())[0]["attested"].clone()
    };
    assert_eq!(
        [examples("exemplars"), examples("exemplars,fulltext")],
        [1, 3]
    );
}

#[test]
fn annotations_without_layers_get_the_same_patterns_from_trees() {
    let sandbox = Sandbox::new();
    on_demo(&sandbox, &["convert", "-o", "plain"]).success();
    let question = "shows(Frame, Unit, Pattern, _)";
    let query = [
        "query",
        question,
        "--rules",
        "valence",
        "--format",
        "tsv",
        "--sources",
        "fulltext,exemplars",
    ];
    let own = ["--annotations", "plain/train.jsonl", "--annotations-only"];
    let from_layers = on_demo(&sandbox, &query).success();
    assert!(from_layers.contains("{subj/Donor, obj/Recipient, dep(NP)/Theme}"));
    assert_eq!(
        on_demo(&sandbox, &[&query[..], &own].concat()).success(),
        from_layers
    );
}

/// The leave-one-unit-out score trusts `predicted` not to look at the unit's own examples.
#[test]
fn what_is_predicted_for_a_unit_is_what_it_gets_without_its_examples() {
    let sandbox = Sandbox::new();
    let (cache, mut options) = (Cache::at(sandbox.cache()), Options::default());
    options.corpus.framenet = ReleaseChoice::Demo;
    for name in ["valence", "bauer-rambow"] {
        let rules = RuleSet::load(name).unwrap();
        let rows = |relation: &str, hidden: Option<&(String, String)>| {
            let mut corpus = Corpus::load(&options.corpus, &cache).unwrap();
            let release = corpus.release.clone();
            corpus.train.retain(|&id| {
                let unit = (
                    release[release[id].frame].name.clone(),
                    release[release[id].unit_name].to_owned(),
                );
                hidden != Some(&unit)
            });
            let facts = Facts::new(corpus, &options, &cache).unwrap();
            let fixpoint =
                Fixpoint::new(&facts, &rules, Evaluation::default(), Reuse::Nothing).unwrap();
            let relation = rules.program().relation_named(relation).unwrap();
            let table = fixpoint.database().table(relation).unwrap();
            let text = |value| fixpoint.values.text(value).to_owned();
            BTreeSet::from_iter(
                table
                    .rows()
                    .map(|row| ((text(row[0]), text(row[1])), text(row[2]))),
            )
        };
        let predicted = rows("predicted", None);
        assert!(!predicted.is_empty());
        let units = BTreeSet::from_iter(rows("attested", None).into_iter().map(|row| row.0));
        for unit in fastrand::Rng::with_seed(8).choose_multiple(units, 6) {
            let without = rows("valence", Some(&unit));
            let [left, right] = [&predicted, &without]
                .map(|it| Vec::from_iter(it.iter().filter(|row| row.0 == unit)));
            assert_eq!(left, right, "{name}");
        }
    }
}

#[test]
#[ignore = "needs the real release"]
fn coverage_of_release_1_5() {
    let (cache, mut options) = (Cache::for_user().unwrap(), default_options());
    options.corpus.framenet = ReleaseChoice::V1_5;
    let (facts, evaluation) = (
        Facts::load(&options, &cache).unwrap(),
        Evaluation::default(),
    );
    let [poster, default] = ["bauer-rambow", "valence"].map(|name| {
        let rules = RuleSet::load(name).unwrap();
        let fixpoint = Fixpoint::new(&facts, &rules, evaluation, Reuse::Cached).unwrap();
        Report::new(
            &Dictionary::new(&fixpoint).unwrap(),
            &facts,
            &options,
            &rules,
            evaluation,
        )
        .unwrap()
    });
    assert!((poster.no_sharing.seen.unwrap() - 59.9).abs() <= 0.5);
    assert!((poster.shared.seen.unwrap() - 62.4).abs() <= 0.5);
    assert!(default.shared.seen >= Some(73.0) && default.shared.pairs <= 50_000);
    assert!(default.shared.f1 >= Some(49.9));
}
