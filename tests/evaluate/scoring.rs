use framelog::evaluate::{Convention, Example, Frequencies, Inventory, Score, Tally};
use framelog::framenet::{Span, demo};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::{Sandbox, snapshot};
use crate::{json, on_demo};

const TEXT: &str = "Zoë walked along the river through town slowly";
const CONVENTIONS: [Convention; 2] = [Convention::OpenSesame, Convention::Semeval];

fn span(text: &str, words: &str) -> Span {
    let start = text[..text.find(words).unwrap()].chars().count() as u32;
    let end = start + words.chars().count() as u32;
    Span { start, end }
}

fn walked<'a>(text: &'a str, frame: &'a str, elements: &[(&'a str, &str)]) -> Example<'a> {
    Example {
        text,
        frame,
        target: vec![span(text, "walked")],
        elements: (elements.iter())
            .map(|&(name, words)| (name, span(text, words)))
            .collect(),
        mapped: None,
        is_exemplar: false,
    }
}

fn score(gold: &[Example], predicted: &[Example], convention: Convention) -> Score {
    let inventory = Inventory::of(&demo::release());
    Score::new(
        gold,
        predicted,
        convention,
        &inventory,
        &Frequencies::default(),
    )
}

/// Correct, predicted and gold, in each convention.
fn counts(gold: &[Example], predicted: &[Example]) -> [[f64; 3]; 2] {
    CONVENTIONS.map(|convention| {
        let tally = score(gold, predicted, convention).overall;
        [tally.correct, tally.predicted, tally.gold]
    })
}

#[test]
fn core_elements_count_one_and_others_half() {
    let gold = walked(
        TEXT,
        "Self_motion",
        &[("Self_mover", "Zoë"), ("Manner", "slowly")],
    );
    let guess = walked(
        TEXT,
        "Self_motion",
        &[("Self_mover", "Zo"), ("Manner", "slowly")],
    );
    assert_eq!(
        counts(&[gold], &[guess]),
        [[0.5, 1.5, 1.5], [1.5, 2.5, 2.5]]
    );
}

#[test]
fn pieces_must_all_match_except_for_semevals_paths() {
    for (name, semeval) in [("Path", [2.0, 2.0, 3.0]), ("Goal", [1.0, 2.0, 2.0])] {
        let pieces = [(name, "along the river"), (name, "through town")];
        let gold = walked(TEXT, "Self_motion", &pieces);
        let guess = walked(TEXT, "Self_motion", &pieces[..1]);
        assert_eq!(counts(&[gold], &[guess]), [[0.0, 1.0, 1.0], semeval]);
    }
}

#[test]
fn only_semeval_judges_the_frame() {
    let [gold, guess] = ["Self_motion", "Motion"].map(|it| [walked(TEXT, it, &[("Goal", "town")])]);
    assert_eq!(counts(&gold, &guess), [[1.0, 1.0, 1.0], [0.0, 2.0, 2.0]]);
    assert_eq!(score(&gold, &guess, Convention::OpenSesame).other_frame, 1);
}

#[test]
fn only_semeval_skips_a_sentence_that_one_side_lacks() {
    let [gold, guess] = [TEXT, "Zoë walked"].map(|it| [walked(it, "Motion", &[("Theme", "Zoë")])]);
    assert_eq!(counts(&gold, &guess), [[0.0, 1.0, 1.0], [0.0; 3]]);
}

#[test]
fn spacing_case_and_unknown_words_do_not_stop_a_pair() {
    let gold = [walked(
        TEXT,
        "Motion",
        &[("Theme", "Zoë"), ("Path", "along the river")],
    )];
    for (text, theme, path) in [
        (
            " zoë  walked along the river through town slowly",
            "zoë",
            "along the river",
        ),
        (
            "UNK walked along the UNK through town slowly",
            "UNK",
            "along the UNK",
        ),
    ] {
        let guess = [walked(text, "Motion", &[("Theme", theme), ("Path", path)])];
        assert_eq!(counts(&gold, &guess), [[2.0; 3], [3.0; 3]], "{text}");
    }
}

fn annotations() -> impl Strategy<Value = Vec<Example<'static>>> {
    let word = || prop::sample::select(TEXT.split(' ').collect::<Vec<_>>());
    let element = (prop::sample::select(&["Path", "Goal", "Time"][..]), word());
    let frame = prop::sample::select(&["Motion", "Self_motion"][..]);
    let one = (frame, prop::collection::vec(element, 1..4));
    prop::collection::btree_map(word(), one, 1..6).prop_map(|by_target| {
        let examples = by_target
            .into_iter()
            .map(|(target, (frame, elements))| Example {
                target: vec![span(TEXT, target)],
                ..walked(TEXT, frame, &elements)
            });
        examples.collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn gold_is_perfect_in_any_order(gold in annotations()) {
        let reversed: Vec<_> = gold.iter().rev().cloned().collect();
        for convention in CONVENTIONS {
            prop_assert_eq!(score(&gold, &reversed, convention).overall.f1(), 100.0);
        }
    }

    #[test]
    fn swapping_the_sides_swaps_precision_and_recall(one in annotations(), other in annotations()) {
        let forth = score(&one, &other, Convention::Semeval);
        let back = score(&other, &one, Convention::Semeval);
        prop_assert_eq!(forth.overall.precision(), back.overall.recall());
        let bands = forth.by_training_frequency.iter().map(|band| band.tally);
        prop_assert_eq!(bands.sum::<Tally>(), forth.overall);
    }
}

#[test]
fn the_formats_score_alike() {
    let sandbox = Sandbox::new();
    on_demo(&sandbox, "augment -o a").success();
    on_demo(&sandbox, "augment -o b --format conll09").success();
    for files in ["a/test.jsonl b/test.conll", "b/test.conll a/test.jsonl"] {
        // The release comes from the summary beside the gold file.
        let score = json(
            &sandbox
                .run(format!("score {files} --format json").split(' '))
                .success(),
        );
        assert_eq!(score["f1"], 100.0, "{files}");
        assert_eq!(score["annotations"], 8);
    }
}

#[test]
fn the_report_names_its_convention_and_what_did_not_pair_up() {
    let sandbox = Sandbox::new();
    on_demo(&sandbox, "augment -o out").success();
    let (test, dev) = (
        sandbox.read("out/test.jsonl"),
        sandbox.read("out/dev.jsonl"),
    );
    let lines: Vec<_> = test.lines().skip(1).chain(dev.lines().take(1)).collect();
    sandbox.write(
        "guess.jsonl",
        lines.join("\n").replace("\"Victim\"", "\"Killer\""),
    );
    let reports = ["open-sesame", "semeval"].map(|convention| {
        let line = format!("score out/test.jsonl guess.jsonl --convention {convention}");
        on_demo(&sandbox, &line).success()
    });
    snapshot("score_report", &reports.join("\n"));
    sandbox.write("empty.jsonl", "");
    let error = on_demo(&sandbox, "score empty.jsonl guess.jsonl").failure();
    assert!(error.contains("empty.jsonl"), "{error}");
}
