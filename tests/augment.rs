//! `augment`: what it writes, and what it leaves alone when it fails.

mod common;

use std::collections::{BTreeSet, HashSet};

use common::{Outcome, Sandbox, snapshot};
use framelog::augment::{Augmentation, Contract};
use framelog::cache::Cache;
use framelog::corpus::ReleaseChoice;
use framelog::facts::Facts;
use framelog::fixpoint::{Engine, Evaluation, Fixpoint, Reuse};
use framelog::framenet::{Release, demo, normalise};
use framelog::options::Options;
use framelog::rule_set::{RuleSet, shipped_names};
use framelog_datalog::proof::Oracle;
use serde_json::Value;

const FILES: [&str; 4] = ["train.jsonl", "dev.jsonl", "test.jsonl", "summary.json"];

fn augment(sandbox: &Sandbox, options: &str) -> Outcome {
    sandbox.run(format!("augment --framenet demo -o out {options}").split_whitespace())
}

/// Uses the user's cache, which keeps downloads and parses from test to test.
fn augment_real(sandbox: &Sandbox, options: &str) -> Value {
    let mut command = sandbox.command();
    command.env("FRAMELOG_CACHE", Cache::for_user().unwrap().root());
    Outcome::of(command.args(format!("augment -o out {options}").split_whitespace())).success();
    serde_json::from_str(&sandbox.read("out/summary.json")).unwrap()
}

fn lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn written(sandbox: &Sandbox) -> [String; 4] {
    FILES.map(|name| sandbox.read(&format!("out/{name}")))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// A line for each transfer, as a linguist would read it.
fn transfers(sandbox: &Sandbox) -> String {
    let describe = |line: Value| {
        let element = |element: &Value| {
            let [start, end] = ["start", "end"].map(|key| element[key].as_u64().unwrap() as usize);
            let words: String = text(&line["text"]).chars().take(end).skip(start).collect();
            format!(" [{} {words}]", text(&element["name"]))
        };
        let elements: String = line["elements"]
            .as_array()
            .unwrap()
            .iter()
            .map(element)
            .collect();
        format!(
            "{} {} from {}:{elements}\n",
            text(&line["id"]),
            text(&line["lu"]),
            text(&line["origin"]["frame"])
        )
    };
    lines(&sandbox.read("out/train.jsonl"))
        .filter(|line| !line["origin"].is_null())
        .map(describe)
        .collect()
}

fn augmenting_rule_sets() -> Vec<&'static str> {
    shipped_names()
        // It needs VerbNet, so tests/label runs it.
        .filter(|&name| name != "label/roles")
        .filter(|name| Contract::of(&RuleSet::load(name).unwrap()).is_ok())
        .collect()
}

/// No held-out text, no repeat, no element that its frame lacks. Returns the number of originals.
fn check_training_set(sandbox: &Sandbox, release: &Release) -> usize {
    let [train, dev, test, _] = written(sandbox);
    let held_out: HashSet<_> = lines(&dev)
        .chain(lines(&test))
        .map(|line| normalise(text(&line["text"])))
        .collect();
    assert!(!held_out.is_empty());
    assert!(
        lines(&dev)
            .chain(lines(&test))
            .all(|line| line["origin"].is_null())
    );
    let (mut ids, mut contents, mut originals) = (HashSet::new(), HashSet::new(), 0);
    for line in lines(&train) {
        assert!(
            !held_out.contains(&normalise(text(&line["text"]))),
            "{line}"
        );
        assert!(ids.insert(line["id"].to_string()), "{line}");
        assert!(
            contents
                .insert(["text", "frame", "target", "elements"].map(|key| line[key].to_string())),
            "{line}"
        );
        let frame = release.frame_named(text(&line["frame"])).unwrap();
        for element in ["elements", "other_ranks", "null_instantiations"]
            .iter()
            .flat_map(|key| line[key].as_array().unwrap())
        {
            assert!(
                release
                    .element_named(frame, text(&element["name"]))
                    .is_some(),
                "{line}"
            );
        }
        assert_eq!(
            line["origin"].is_null(),
            !line["annotation"].is_null(),
            "{line}"
        );
        originals += usize::from(line["origin"].is_null());
    }
    originals
}

#[test]
fn the_thesis_rule_sets_transfer_these_annotations() {
    let sandbox = Sandbox::new();
    let report = augment(&sandbox, "--rules lexical").success();
    snapshot("augment_report", &report);
    snapshot("augment_summary", &sandbox.read("out/summary.json"));
    let lexical = transfers(&sandbox);
    snapshot("augment_lexical", &lexical);
    augment(&sandbox, "--rules syntactic").success();
    let syntactic = transfers(&sandbox);
    assert!(
        lexical.lines().all(|line| syntactic.contains(line)),
        "names come first"
    );
    let gained: Vec<_> = syntactic
        .lines()
        .filter(|line| !lexical.contains(line))
        .collect();
    snapshot("augment_syntactic_beyond_lexical", &gained.join("\n"));
    snapshot(
        "augment_lines",
        &sandbox
            .read("out/train.jsonl")
            .lines()
            .take(2)
            .collect::<Vec<_>>()
            .join("\n"),
    );
}

#[test]
fn every_rule_set_gives_a_sound_training_set_whatever_the_engine_and_threads() {
    let (sandbox, release) = (Sandbox::new(), demo::release());
    for rules in augmenting_rule_sets() {
        augment(
            &sandbox,
            &format!("--rules {rules} --engine ascent --threads 1"),
        )
        .success();
        let by_ascent = written(&sandbox);
        augment(
            &sandbox,
            &format!("--rules {rules} --engine interpreter --threads 3"),
        )
        .success();
        assert!(by_ascent == written(&sandbox), "{rules}");
        assert_eq!(check_training_set(&sandbox, &release), 46, "{rules}");
    }
}

#[test]
fn ascent_really_runs_the_shipped_strata() {
    let sandbox = Sandbox::new();
    let mut options = Options::default();
    options.corpus.framenet = ReleaseChoice::Demo;
    let facts = Facts::load(&options, &Cache::at(sandbox.cache())).unwrap();
    let rules = RuleSet::load("syntactic").unwrap();
    let generated = |engine| {
        let evaluation = Evaluation {
            engine,
            ..Evaluation::default()
        };
        let fixpoint = Fixpoint::new(&facts, &rules, evaluation, Reuse::Nothing).unwrap();
        let mut oracle = Oracle::new(fixpoint.database());
        Augmentation::with_oracle(&fixpoint, &mut oracle).unwrap();
        oracle.database.generated_strata()
    };
    assert!(generated(Engine::Ascent) > 30);
    assert_eq!(generated(Engine::Interpreter), 0);
}

#[test]
fn relations_are_chosen_by_group_or_by_name() {
    let sandbox = Sandbox::new();
    let with = |relations: &str| -> BTreeSet<String> {
        augment(
            &sandbox,
            &format!("--rules syntactic --relations {relations}"),
        )
        .success();
        transfers(&sandbox).lines().map(str::to_owned).collect()
    };
    let (strong, weak) = (with("strong"), with("weak"));
    assert!(!strong.is_subset(&weak) && !weak.is_subset(&strong));
    assert_eq!(with("all"), &strong | &weak);
    assert_eq!(with("Inheritance,subframe"), strong);
    assert!(
        with("using")
            .iter()
            .any(|line| line.starts_with("ft1:Residence"))
    );
    assert!(
        augment(&sandbox, "--relations inheritence")
            .failure()
            .contains("did you mean `inheritance`?")
    );
}

#[test]
fn a_users_recursive_rule_transfers_a_transfer() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mine.dl",
        r#".include "syntactic.dl"
        equivalent(F, E, H, Z) :- equivalent(F, E, G, X), equivalent(G, X, H, Z), F != H.
        @[name = "onward"]
        transferred(A, H) :- transferred(A, G), neighbours(G, H), fits(A, H)."#,
    );
    augment(&sandbox, "--rules mine.dl").success();
    let train = sandbox.read("out/train.jsonl");
    let second_hop = lines(&train)
        .find(|line| line["id"] == "ft1:Temporary_stay")
        .unwrap();
    assert_eq!(second_hop["origin"]["rule"], "onward");
    assert_eq!(second_hop["elements"][0]["name"], "Guest");
    check_training_set(&sandbox, &demo::release());
}

#[test]
fn rules_cannot_bring_a_held_out_annotation_into_training() {
    let sandbox = Sandbox::new();
    let last = demo::release().annotations.len();
    let everything = format!(
        r#".include "none.dl"
        transferred(A, "Residence"), transferred_label(A, "Residence", "Resident", 0, 1) :- A = range(0, {last})."#
    );
    sandbox.write("all.dl", everything);
    augment(&sandbox, "--rules all.dl").success();
    assert!(!transfers(&sandbox).is_empty());
    check_training_set(&sandbox, &demo::release());
}

#[test]
fn a_failure_gives_one_error_and_leaves_earlier_output_intact() {
    let sandbox = Sandbox::new();
    augment(&sandbox, "--rules lexical").success();
    let before = written(&sandbox);
    let rules = |name: &str, text: &str| {
        sandbox.write(name, format!(".include \"lexical.dl\"\n{text}\n"));
        augment(&sandbox, &format!("--rules {name} --max-rounds 50")).failure()
    };
    sandbox.write("plain.dl", ".decl p(x: number)");
    sandbox.write("empty/notes.txt", "");
    sandbox.write("file", "");
    let errors = [
        rules(
            "typo.dl",
            "settled(F, E, G, E) :- neighbors(F, G), element(F, E).",
        ),
        rules(
            "element.dl",
            r#"transferred_label(A, F, "Nobody", 0, 1) :- transferred(A, F), annotation_id(A, "ft11", _)."#,
        ),
        rules(
            "endless.dl",
            ".decl n(x: number)\nn(0).\nn(X + 1) :- n(X).\nneighbours(F, F) :- frame(F), n(-1).",
        ),
        augment(&sandbox, "--rules plain.dl").failure(),
        augment(&sandbox, "--rules lexicl")
            .failure()
            .lines()
            .next()
            .unwrap()
            .to_owned()
            + "\n",
        sandbox
            .run(["augment", "--framenet", "empty", "-o", "out"])
            .failure(),
        sandbox
            .run(["augment", "--framenet", "demo", "-o", "file/out"])
            .failure(),
    ];
    let folder = sandbox.path("").canonicalize().unwrap();
    snapshot(
        "augment_errors",
        &errors
            .join("\n")
            .replace(&format!("{}/", folder.display()), ""),
    );
    assert!(written(&sandbox) == before);
}

#[test]
fn from_repeats_an_earlier_run() {
    let sandbox = Sandbox::new();
    augment(
        &sandbox,
        "--rules syntactic --relations strong --train-share 0.5 --seed 3",
    )
    .success();
    sandbox
        .run(["augment", "--from", "out", "-o", "again"])
        .success();
    assert!(written(&sandbox) == FILES.map(|name| sandbox.read(&format!("again/{name}"))));
}

#[test]
#[ignore = "needs the real release"]
fn the_default_run_on_the_real_release_is_sound() {
    let sandbox = Sandbox::new();
    let summary = augment_real(&sandbox, "");
    let release = ReleaseChoice::V1_7
        .load(&Cache::for_user().unwrap())
        .unwrap();
    assert!(check_training_set(&sandbox, &release) > 180_000);
    assert!(summary["lines"]["transfers"].as_u64().unwrap() > 1_000);
}

#[test]
#[ignore = "needs the real release"]
fn lexical_transfer_lifts_the_coverage_of_the_older_release() {
    let summary = augment_real(
        &Sandbox::new(),
        "--framenet 1.5 --sources fulltext --split none --rules lexical",
    );
    let share = |when: &str| {
        summary["coverage"][when]["share_of_frames"]
            .as_f64()
            .unwrap()
    };
    assert!(
        (0.68..0.70).contains(&share("before")) && (0.84..0.87).contains(&share("after")),
        "{summary}"
    );
}

#[test]
#[ignore = "needs the real release and model"]
fn the_engines_agree_on_the_real_release() {
    let sandbox = Sandbox::new();
    for rules in augmenting_rule_sets() {
        augment_real(
            &sandbox,
            &format!("--sources fulltext,definitions --rules {rules} --engine ascent --threads 1"),
        );
        let by_ascent = written(&sandbox);
        augment_real(
            &sandbox,
            &format!("--sources fulltext,definitions --rules {rules} --engine interpreter"),
        );
        assert!(by_ascent == written(&sandbox), "{rules}");
    }
}
