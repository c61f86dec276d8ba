//! JSONL and XML give back what went in.

use framelog::formats;
use framelog::framenet::{Release, demo};

use super::*;

/// Takes the JSONL folder `first` through JSONL and both ways of reading XML.
fn assert_survives(sandbox: &Sandbox, split: &str) {
    let convert = format!("convert --framenet demo --split {split}");
    run(sandbox, &format!("{convert} first -o again")).success();
    run(
        sandbox,
        &format!("{convert} first --format framenet -o xml"),
    )
    .success();
    run(sandbox, &format!("{convert} xml -o of_files")).success();
    run(
        sandbox,
        &format!("convert --framenet xml --split {split} -o of_release"),
    )
    .success();
    for part in PARTS {
        let lines = |folder| by_id(json_lines(sandbox, &format!("{folder}/{part}.jsonl")));
        for folder in ["again", "of_files", "of_release"] {
            assert_eq!(lines(folder), lines("first"), "{folder}/{part}");
        }
    }
}

#[test]
fn an_augmented_corpus_survives() {
    let sandbox = Sandbox::new();
    write_lines(&sandbox, "mine.jsonl", &awkward_lines());
    run(
        &sandbox,
        "augment --framenet demo --annotations mine.jsonl -o first",
    )
    .success();
    let lines = all_lines(&sandbox, "first");
    assert!(lines.iter().any(|line| line["id"] == "gapped:Residence"));
    for given in awkward_lines() {
        let written = lines.iter().find(|line| line["id"] == given["id"]).unwrap();
        assert_eq!(*written, with(written.clone(), given));
    }
    assert_survives(&sandbox, "standard");
}

#[test]
fn the_lexicon_and_the_layers_survive_xml() {
    let sandbox = Sandbox::new();
    run(
        &sandbox,
        "augment --framenet demo --format framenet -o augmented",
    )
    .success();
    run(
        &sandbox,
        "convert --framenet demo --split none --format framenet -o converted",
    )
    .success();
    let cache = framelog::cache::Cache::at(sandbox.cache());
    let [augmented, converted] =
        ["augmented", "converted"].map(|name| Release::load(&sandbox.path(name), &cache).unwrap());
    let demo = demo::release();
    assert_same_lexicon(&augmented, &demo);
    assert_same_layers(&converted, &demo);
    assert_eq!(
        converted.census.fulltext.sentences,
        demo.census.fulltext.sentences
    );
}

pub fn assert_same_lexicon(copy: &Release, release: &Release) {
    assert!(copy.frames == release.frames, "frames differ");
    assert!(copy.elements == release.elements, "elements differ");
    assert!(copy.units == release.units, "units differ");
    assert!(copy.relations == release.relations, "relations differ");
    assert!(
        copy.semantic_types == release.semantic_types,
        "types differ"
    );
}

/// Tokens, GF, PT and the other layers, which JSONL does not show.
pub fn assert_same_layers(copy: &Release, release: &Release) {
    let layers = |release, id| {
        let line = formats::Line::original(release, id);
        let (mut tokens, mut marks) = (Vec::from_iter(line.tokens()), line.marks());
        tokens.dedup();
        marks.sort_by_key(|mark| (mark.layer, mark.span, mark.name));
        marks.dedup();
        (line.tagset(), tokens, marks)
    };
    assert!(!copy.annotations.is_empty());
    for id in copy.annotation_ids() {
        let name = copy.id_of(id);
        let original = release.annotation_with_id(&name).unwrap();
        assert_eq!(layers(copy, id), layers(release, original), "{name}");
    }
}

fn random_line(random: &mut fastrand::Rng, number: usize) -> Value {
    const PIECES: [&str; 14] = [
        "a", "Zoë", "e\u{301}", "月", "🌙", " ", "  ", "\t", "\r\n", "\u{a0}", "<b>", "&amp;",
        "\"", "_",
    ];
    let pieces = (0..random.usize(3..12)).map(|_| *random.choice(&PIECES).unwrap());
    let text = format!("w{number}{}", String::from_iter(pieces));
    let length = text.chars().count();
    let mut borders = Vec::from_iter((0..6).map(|_| random.usize(0..=length)));
    borders.sort_unstable();
    borders.dedup();
    let mut label = |[start, end]: [usize; 2]| json!({"name": random.choice(["Resident", "Location", "Time"]), "start": start, "end": end});
    let elements = Vec::from_iter(borders.array_windows().map(|&span| label(span)));
    let ranked = with(label([0, length]), json!({"rank": 2 + number % 2}));
    json!({
        "text": text, "frame": "Residence", "target": [[0, 1], [length - 1, length]], "elements": elements,
        "lu": random.choice(["live.v", "dwell.v", ""]),
        "source": random.choice(["fulltext", "exemplars"]),
        "document": random.choice(["A__b", "a__B", "plain"]),
        "other_ranks": [ranked],
        "null_instantiations": [{"name": "Co_resident", "type": random.choice(["DNI", "INC"])}],
    })
}

#[test]
fn random_lines_survive() {
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(7));
    let lines = Vec::from_iter((0..300).map(|number| random_line(&mut random, number)));
    write_lines(&sandbox, "mine.jsonl", &lines);
    let convert = "convert --framenet demo --split none mine.jsonl";
    run(&sandbox, &format!("{convert} -o first")).success();
    assert_eq!(all_lines(&sandbox, "first").len(), lines.len());
    assert_survives(&sandbox, "none");

    run(&sandbox, &format!("{convert} --format conll09 -o conll")).success();
    let [given, conll] = ["mine.jsonl", "conll/train.conll"].map(|name| {
        let mut gists =
            Vec::from_iter(formats::read(&sandbox.path(name)).unwrap().iter().map(gist));
        gists
            .iter_mut()
            .for_each(|gist| gist.3.retain(|element| !element.1.is_empty()));
        gists.sort();
        gists
    });
    assert_eq!(given, conll);
}
