//! Each format.

use framelog::label::framester_class;
use oxrdf::{Term, Triple};
use oxttl::TurtleParser;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::common::snapshot;
use crate::fixture::{SALE, json_lines, run, tree, with_lexicons};

#[test]
fn every_format_shows_the_sale() {
    let sandbox = with_lexicons();
    sandbox.write("in.conllu", tree(SALE));
    for format in ["text", "jsonl", "dot", "turtle"] {
        let out = run(&sandbox, &["label", "in.conllu", "--format", format]).success();
        snapshot(&format!("label_{format}"), &out);
    }
}

#[test]
fn framester_spells_a_class_with_eight_digits() {
    assert_eq!(
        framester_class("conquer", "subjugate-42.3"),
        "Conquer_42030000"
    );
    assert_eq!(framester_class("attack", "judgment-33"), "Attack_33000000");
    assert_eq!(framester_class("put on", "put-9.1-2"), "Put_on_09010200");
}

#[test]
fn any_word_comes_back_from_turtle_and_jsonl_at_its_offsets() {
    let mut runner = TestRunner::new(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    });
    // More than one batch, and more than one of the writer's chunks.
    let words = prop::collection::vec("[a\"'\\\\<>&#%{}月Жé😀]{1,6}", 600);
    let words = words.new_tree(&mut runner).unwrap().current();
    let sandbox = with_lexicons();
    let trees = words.iter().map(|word| tree(&SALE.replace("Ann", word)));
    sandbox.write("in.conllu", String::from_iter(trees));
    let label = |format, threads| {
        run(
            &sandbox,
            &[
                "label",
                "in.conllu",
                "--format",
                format,
                "--threads",
                threads,
            ],
        )
        .success()
    };

    let turtle = label("turtle", "3");
    assert_eq!(turtle, label("turtle", "1"));
    let triples = TurtleParser::new().for_slice(&turtle);
    let triples: Vec<Triple> = triples.collect::<Result<_, _>>().unwrap();
    let with = |name: &'static str| {
        (triples.iter()).filter(move |it| it.predicate.as_str().ends_with(name))
    };
    let agents = with("role/Agent").map(|role| {
        let anchor = with("#anchorOf").find(|it| Term::from(it.subject.clone()) == role.object);
        match &anchor.unwrap().object {
            Term::Literal(words) => words.value().to_owned(),
            other => panic!("{other} is no literal"),
        }
    });
    assert_eq!(Vec::from_iter(agents), words);

    let sellers = json_lines(&label("jsonl", "2")).into_iter().map(|line| {
        let end = line["elements"][0]["end"].as_u64().unwrap() as usize;
        String::from_iter(line["text"].as_str().unwrap().chars().take(end))
    });
    assert_eq!(Vec::from_iter(sellers), words);
}

#[test]
fn forgetting_the_inputs_words_changes_no_label() {
    let sandbox = with_lexicons();
    let name = |number: usize| format!("Ann{number}{}", "a".repeat(4_000));
    let trees = (0..800).map(|number| tree(&SALE.replace("Ann", &name(number))));
    sandbox.write("in.conllu", String::from_iter(trees));
    let out = run(&sandbox, &["label", "in.conllu", "--threads", "1"]).success();
    assert_eq!(out.matches("Recipient  Buyer   to Bob").count(), 800);
}
