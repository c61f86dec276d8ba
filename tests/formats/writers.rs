//! What each writer makes of awkward lines and of transfers.

use std::collections::BTreeSet;

use framelog::formats;

use super::common::snapshot;
use super::*;

const ALONE: &str = "--framenet demo --split none --annotations mine.jsonl --annotations-only";

fn with_awkward_lines() -> Sandbox {
    let sandbox = Sandbox::new();
    write_lines(&sandbox, "mine.jsonl", &awkward_lines());
    sandbox
}

#[test]
fn markup_quotes_tabs_and_formulas_stay_text() {
    let sandbox = with_awkward_lines();
    // A flat tree over the words between spaces, which some spans do not fill.
    let mut trees = String::new();
    for line in awkward_lines() {
        let words: Vec<_> = line["text"].as_str().unwrap().split_whitespace().collect();
        trees += &format!("# text = {}\n", words.join(" "));
        for (word, number) in words.iter().zip(1..) {
            let arc = if number == 1 { "0\troot" } else { "1\tdep" };
            trees += &format!("{number}\t{word}\t_\tX\t_\t_\t{arc}\t_\t_\n");
        }
        trees += "\n";
    }
    sandbox.write("trees.conllu", trees);
    let mut shown = String::new();
    for (format, file) in [
        ("jsonl", "train.jsonl"),
        ("conll09", "train.conll"),
        ("spanfinder", "train.jsonl"),
        ("semeval", "train.xml"),
        ("conllu", "train.conllu"),
        ("framenet", "fulltext/Own__--a-b- -c-.xml"),
    ] {
        let command = format!("convert {ALONE} --trees trees.conllu --format {format} -o {format}");
        run(&sandbox, &command).success();
        let losses = &summary(&sandbox, format)["output"]["losses"];
        shown += &format!(
            "== {format} {losses}\n{}",
            sandbox.read(&format!("{format}/{file}"))
        );
    }
    snapshot("formats_awkward", &shown);
}

#[test]
fn conll_holds_the_same_annotations_as_jsonl() {
    let sandbox = with_awkward_lines();
    let augment = "augment --framenet demo --annotations mine.jsonl";
    run(&sandbox, &format!("{augment} -o jsonl")).success();
    run(&sandbox, &format!("{augment} -o conll --format conll09")).success();
    for part in PARTS {
        let [jsonl, conll] = ["jsonl", "conll"].map(|format| {
            let records =
                formats::read(&sandbox.path(format!("{format}/{part}.{format}"))).unwrap();
            let real_target = |record: &formats::Record| Some(record.origin.as_ref()?.real_target);
            let mut gists = Vec::from_iter(records.iter().map(|r| (gist(r), real_target(r))));
            gists.sort();
            gists
        });
        assert!(!jsonl.is_empty());
        assert_eq!(jsonl, conll);
    }
    // Open-SESAME would give the second of two blocks with one number the words of the first.
    let blocks = formats::read(&sandbox.path("conll/train.conll")).unwrap();
    for [before, block] in blocks.array_windows() {
        assert!(before.sentence != block.sentence || before.text == block.text);
    }
    assert!(sandbox.read("conll/train.conll").ends_with("\n\n"));
}

#[test]
fn spanfinder_never_gets_overlapping_frames_on_a_line() {
    let sandbox = Sandbox::new();
    run(
        &sandbox,
        "augment --framenet demo --format spanfinder -o out",
    )
    .success();
    let mut frames = 0;
    for line in json_lines(&sandbox, "out/train.jsonl") {
        let mut taken = BTreeSet::new();
        for frame in line["annotations"].as_array().unwrap() {
            let [first, last] = [0, 1].map(|end| frame["span"][end].as_u64().unwrap());
            assert!((first..=last).all(|token| taken.insert(token)), "{line}");
            frames += 1;
        }
        assert!(line["meta"]["type"] == "full text" || line["meta"]["fully_annotated"] == false);
    }
    assert_eq!(summary(&sandbox, "out")["lines"]["train"], frames);
}

#[test]
fn a_borrowed_target_joins_no_frame_unmarked() {
    let sandbox = Sandbox::new();
    let augment = "augment --framenet demo --format framenet";
    run(
        &sandbox,
        &format!("{augment} --sources fulltext -o fulltext"),
    )
    .success();
    assert!(
        sandbox
            .read("fulltext/fulltext/Demo__Frontier.xml")
            .contains("status=\"BORROWED\"")
    );
    assert!(
        !sandbox
            .read("fulltext/frame/Residence.xml")
            .contains("colonize.v")
    );

    let outcome = run(&sandbox, &format!("{augment} -o all"));
    assert!(
        outcome
            .stderr
            .contains("units added with the status Borrowed")
    );
    let index = sandbox.read("all/luIndex.xml");
    let demo = framelog::framenet::demo::release();
    let marked = index.matches("status=\"Borrowed\"").count();
    assert_eq!(index.matches("<lu ").count(), demo.units.len() + marked);
    assert_eq!(
        summary(&sandbox, "all")["output"]["losses"]["borrowed_unit"],
        marked
    );
}

#[test]
fn borrowed_targets_can_be_omitted() {
    let sandbox = Sandbox::new();
    let augment = "augment --framenet demo";
    run(&sandbox, &format!("{augment} -o all")).success();
    run(&sandbox, &format!("{augment} --borrowed omit -o real")).success();
    let (borrowed, real): (Vec<_>, Vec<_>) = (json_lines(&sandbox, "all/train.jsonl").into_iter())
        .partition(|line| line["origin"]["real_target"] == false);
    assert!(!borrowed.is_empty());
    assert_eq!(json_lines(&sandbox, "real/train.jsonl"), real);
    assert_eq!(
        summary(&sandbox, "real")["output"]["borrowed_omitted"],
        borrowed.len()
    );
}

#[test]
fn overlaps_and_control_characters_are_counted() {
    let sandbox = Sandbox::new();
    let elements = [
        ("Colonists", "We two"),
        ("Time", "two"),
        ("Purpose", "\u{1}"),
    ];
    let overlapping = line("We two \u{1} settled", "Colonization", "settled", &elements);
    write_lines(&sandbox, "mine.jsonl", &[overlapping]);
    let losses = |format: &str| {
        run(
            &sandbox,
            &format!("convert {ALONE} --format {format} -o {format}"),
        )
        .success();
        summary(&sandbox, format)["output"]["losses"].clone()
    };
    let expected = json!({"unit_made_up": 1, "overlapping_element": 1, "blank_element": 1});
    assert_eq!(losses("conll09"), expected);
    assert_eq!(losses("framenet"), json!({"control_character": 1}));
    assert!(
        sandbox
            .read("framenet/fulltext/Own__mine.xml")
            .contains("We two \u{fffd} settled")
    );
}

#[test]
fn conllu_serves_as_trees_though_a_word_is_a_control_character() {
    let sandbox = Sandbox::new();
    let stray = line("We \u{9d} settled", "Colonization", "settled", &[]);
    write_lines(&sandbox, "mine.jsonl", &[stray]);
    let rows = [("We", 3), ("\u{9d}", 3), ("settled", 0)].iter().zip(1..);
    let rows =
        rows.map(|((form, head), id)| format!("{id}\t{form}\t_\tX\t_\t_\t{head}\tdep\t_\t_\n"));
    sandbox.write("trees.conllu", rows.collect::<String>());
    for (trees, folder) in [("trees.conllu", "once"), ("once/train.conllu", "twice")] {
        let command = format!("convert {ALONE} --trees {trees} --format conllu -o {folder}");
        run(&sandbox, &command).success();
    }
    let written = sandbox.read("twice/train.conllu");
    assert!(written.contains("\n2\t\u{9d}\t"), "{written}");
    assert_eq!(written, sandbox.read("once/train.conllu"));
}

#[test]
fn every_format_is_the_same_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    for format in [
        "jsonl",
        "conll09",
        "framenet",
        "spanfinder",
        "semeval",
        "conllu",
    ] {
        // The manifest holds a hash of every file.
        let [one, three] = [1, 3].map(|threads| {
            let options = format!("--format {format} --threads {threads} -o out");
            run(&sandbox, &format!("augment --framenet demo {options}")).success();
            sandbox.read("out/.framelog-manifest")
        });
        assert_eq!(one, three, "{format}");
    }
}

#[test]
fn a_release_is_not_written_over_somebody_elses() {
    let sandbox = Sandbox::new();
    sandbox.write("out/frame/Killing.xml", "mine");
    let error = run(&sandbox, "convert --framenet demo --format framenet -o out").failure();
    assert!(
        error.contains("Killing.xml was not written by framelog"),
        "{error}"
    );
    assert_eq!(sandbox.read("out/frame/Killing.xml"), "mine");
    assert!(!sandbox.path("out/luIndex.xml").exists());
}
