//! Conversions of FrameNet 1.5 and 1.7.

use framelog::cache::Cache;
use framelog::corpus::ReleaseChoice;
use framelog::framenet::{Release, Source};

use super::round_trips::{assert_same_layers, assert_same_lexicon};
use super::*;

/// Runs with the user's cache, which holds the releases.
fn run_real(sandbox: &Sandbox, command: &str) {
    let mut binary = sandbox.command();
    match std::env::var_os("FRAMELOG_CACHE") {
        Some(cache) => binary.env("FRAMELOG_CACHE", cache),
        None => binary.env_remove("FRAMELOG_CACHE"),
    };
    Outcome::of(binary.args(command.split_whitespace())).success();
}

fn assert_round_trips_lose_nothing(version: ReleaseChoice) {
    let sandbox = Sandbox::new();
    let convert = format!("convert --framenet {version} --split none");
    run_real(&sandbox, &format!("{convert} -o first"));
    run_real(&sandbox, &format!("{convert} first -o again"));
    run_real(&sandbox, &format!("{convert} --format framenet -o xml"));
    run(&sandbox, "convert --framenet xml --split none -o of_xml").success();
    let first = sandbox.read("first/train.jsonl");
    let mut expected = Vec::from_iter(first.lines());
    expected.sort_unstable();
    for folder in ["again", "of_xml"] {
        let text = sandbox.read(&format!("{folder}/train.jsonl"));
        let mut lines = Vec::from_iter(text.lines());
        lines.sort_unstable();
        assert_eq!(lines.len(), expected.len(), "{folder}");
        for (line, expected) in lines.iter().zip(&expected) {
            assert_eq!(line, expected, "{folder}");
        }
    }

    let release = version.load(&Cache::for_user().unwrap()).unwrap();
    let sets = release
        .annotations
        .iter()
        .filter(|set| set.source != Source::Definitions);
    assert_eq!(sets.count(), expected.len());
    let copy = Release::load(&sandbox.path("xml"), &Cache::at(sandbox.cache())).unwrap();
    assert_eq!(copy.dropped.counts(), Default::default());
    assert_same_lexicon(&copy, &release);
    assert_same_layers(&copy, &release);
}

#[test]
#[ignore = "needs the real release"]
fn round_trips_lose_nothing_of_1_7() {
    assert_round_trips_lose_nothing(ReleaseChoice::V1_7);
}

#[test]
#[ignore = "needs the real release"]
fn round_trips_lose_nothing_of_1_5() {
    assert_round_trips_lose_nothing(ReleaseChoice::V1_5);
}

fn lines_on(sandbox: &Sandbox, file: &str, sentence: u32) -> Vec<Value> {
    let (text, field) = (sandbox.read(file), format!("\"sentence\":{sentence},"));
    let lines = text.lines().filter(|line| line.contains(&field));
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
#[ignore = "needs the real release"]
fn a_sentence_in_both_full_text_and_exemplars_is_merged_only_by_augment() {
    let sandbox = Sandbox::new();
    let copies = |command: &str, part: &str| {
        run_real(&sandbox, &format!("{command} -o out"));
        let lines = lines_on(&sandbox, &format!("out/{part}.jsonl"), 4106338).into_iter();
        let of_set = lines.filter(|line| line["annotation"] == 6559768);
        Vec::from_iter(of_set.map(|line| line["id"].as_str().unwrap().to_owned()))
    };
    assert_eq!(
        copies("convert --split none", "train"),
        ["ft6559768", "lu6559768"]
    );
    assert_eq!(
        copies("augment --rules none --split none", "train"),
        ["ft6559768"]
    );
    assert_eq!(copies("convert", "test"), ["ft6559768"]);
    assert!(lines_on(&sandbox, "out/train.jsonl", 4106338).is_empty());
}

#[test]
#[ignore = "needs the real release"]
fn a_unit_without_a_file_keeps_its_sets_and_gets_no_file() {
    let sandbox = Sandbox::new();
    run_real(
        &sandbox,
        "convert --sources fulltext --format framenet -o xml",
    );
    let copy = Release::load(&sandbox.path("xml"), &Cache::at(sandbox.cache())).unwrap();
    let release = ReleaseChoice::V1_7
        .load(&Cache::for_user().unwrap())
        .unwrap();
    let has_no_file = |set: &&framelog::framenet::Annotation| {
        release[set.sentence].framenet_id == 4106396
            && set
                .unit
                .is_none_or(|unit| release[unit].status == "Problem")
    };
    let set = release.annotations.iter().find(has_no_file).unwrap();
    let unit = set.unit_framenet_id.unwrap();
    let copied = &copy[copy
        .annotation_with_id(&format!("ft{}", set.set_id))
        .unwrap()];
    assert_eq!(
        (copied.frame, copied.unit_framenet_id),
        (set.frame, Some(unit))
    );
    assert!(!sandbox.path(format!("xml/lu/lu{unit}.xml")).exists());
    assert!(
        !sandbox
            .read("xml/luIndex.xml")
            .contains(&format!("<lu ID=\"{unit}\""))
    );
}
