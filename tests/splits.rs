//! What reaches train, dev and test, and what reaches none of them.

mod common;

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, LazyLock};

use common::{Sandbox, snapshot};
use framelog::cache::Cache;
use framelog::corpus::{Corpus, Exclusion, Fate, Options, ReleaseChoice, SplitChoice};
use framelog::framenet::{AnnotationId, Release, Source, demo, normalise};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

static DEMO: LazyLock<Arc<Release>> = LazyLock::new(|| Arc::new(demo::release()));

fn corpus(options: &Options) -> Corpus {
    Corpus::new(DEMO.clone(), options).unwrap()
}

fn fates_of(corpus: &Corpus, text: &str) -> Vec<Fate> {
    let release = &corpus.release;
    let ids = (release.annotation_ids()).filter(|&id| release[release[id].text] == *text);
    ids.map(|id| corpus.fate(id)).collect()
}

fn wordings(corpus: &Corpus, ids: &[AnnotationId]) -> BTreeSet<String> {
    let release = &corpus.release;
    ids.iter()
        .map(|&id| normalise(&release[release[id].text]))
        .collect()
}

#[track_caller]
fn assert_no_leak_or_repeat(corpus: &Corpus) {
    let release = &corpus.release;
    let held_out: BTreeSet<_> = (release.sentences.iter())
        .filter(|sentence| {
            let mut documents = corpus.split.dev.iter().chain(&corpus.split.test);
            documents.any(|&document| sentence.document == Some(document))
        })
        .map(|sentence| normalise(&release[sentence.text]))
        .collect();
    assert!(wordings(corpus, &corpus.train).is_disjoint(&held_out));
    assert!(wordings(corpus, &corpus.evidence_only).is_disjoint(&held_out));

    let mut lines = HashSet::new();
    let parts = [
        &corpus.train,
        &corpus.evidence_only,
        &corpus.dev,
        &corpus.test,
    ];
    for &id in parts.into_iter().flatten() {
        let labels = release.first_rank_labels(id).iter();
        let elements: Vec<_> = labels.map(|label| (label.element, label.span)).collect();
        let line = (
            &release[release[id].text],
            release[id].frame,
            release.target(id),
            elements,
        );
        assert!(lines.insert(line), "{} is a repeat", release.id_of(id));
    }
    let excluded: usize = corpus.excluded_counts().values().sum();
    assert_eq!(lines.len() + excluded, release.annotations.len());
}

#[test]
fn copies_of_held_out_and_training_sentences_are_excluded() {
    let corpus = corpus(&Options::default());
    let [dev, test] = [corpus.split.dev[0], corpus.split.test[0]]
        .map(|document| Fate::Excluded(Exclusion::HeldOutText(document)));
    assert_eq!(
        fates_of(&corpus, "Seals inhabit the bay ."),
        [Fate::Dev, dev]
    );
    assert_eq!(
        fates_of(&corpus, "A wolf killed three lambs ."),
        [Fate::Test]
    );
    assert_eq!(fates_of(&corpus, "A wolf killed three lambs !"), [test]);
    let original = DEMO.annotation_with_id("ft5").unwrap();
    assert_eq!(
        fates_of(&corpus, "Engineers inhabit the dome ."),
        [Fate::Train, Fate::Excluded(Exclusion::RepeatOf(original))]
    );
    assert_eq!(
        fates_of(&corpus, "Owls inhabit the barn ."),
        [Fate::EvidenceOnly]
    );
    assert_eq!(
        fates_of(&corpus, "Nobody came to buy ."),
        [Fate::Excluded(Exclusion::Unannotated)]
    );
    assert!(corpus.is_held_out("“The tide turned — at NOON”"));
    assert!(!corpus.is_held_out("The nights were very long ."));
}

/// A release of one frame, whose definition quotes the sentence of the document `Own__Held`.
fn quoting_release() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("fn/frRelation.xml", "<frameRelations/>");
    sandbox.write(
        "fn/frame/Rain.xml",
        "<frame ID='1' name='Rain'><definition>\
         &lt;ex>It &lt;t>rains&lt;/t>.&lt;/ex></definition></frame>",
    );
    sandbox.write(
        "fn/fulltext/Own__Held.xml",
        "<fullTextAnnotation><sentence ID='1'><text>it rains !</text></sentence>\
         </fullTextAnnotation>",
    );
    sandbox
}

#[test]
fn an_example_in_a_definition_is_held_out_too() {
    let sandbox = quoting_release();
    let options = Options {
        framenet: ReleaseChoice::Path(sandbox.path("fn")),
        split: SplitChoice::File(sandbox.write("split.json", r#"{"test": ["Own__Held"]}"#)),
        ..Options::default()
    };
    let corpus = Corpus::load(&options, &Cache::at(sandbox.cache())).unwrap();
    let held_out = Exclusion::HeldOutText(corpus.split.test[0]);
    assert_eq!(fates_of(&corpus, "It rains."), [Fate::Excluded(held_out)]);
}

#[test]
fn a_release_without_the_standard_documents_says_so() {
    let outcome = quoting_release().run(["stats", "--framenet", "fn", "--split", "standard"]);
    assert!(
        outcome
            .stderr
            .contains("none of the standard split's documents")
    );
    outcome.success();
}

#[test]
fn sources_limit_training_and_evidence_but_not_dev_and_test() {
    let all = corpus(&Options::default());
    let exemplars = corpus(&Options {
        sources: vec![Source::Exemplars],
        ..Options::default()
    });
    assert!(
        exemplars
            .train
            .iter()
            .all(|&id| DEMO[id].source == Source::Exemplars)
    );
    assert_eq!(exemplars.evidence_only, []);
    assert_eq!((&exemplars.dev, &exemplars.test), (&all.dev, &all.test));
    // With full text gone, its copy is no longer a repeat.
    assert_eq!(
        fates_of(&exemplars, "Engineers inhabit the dome ."),
        [Fate::Excluded(Exclusion::SourceNotChosen), Fate::Train]
    );
    assert_ne!(exemplars.fingerprint(), all.fingerprint());
}

#[test]
fn a_split_file_is_read_as_windows_saves_it() {
    let sandbox = Sandbox::new();
    let text = "\u{feff}{\"dev\": [\"Demo__Market.xml\"],\r\n\"test\": [\"Demo__Frontier\"]}";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let corpus = corpus(&Options {
            split: SplitChoice::File(sandbox.write("split.json", bytes)),
            ..Options::default()
        });
        assert_eq!(DEMO[corpus.split.dev[0]].name, "Demo__Market");
        assert_eq!(
            fates_of(&corpus, "Humans colonized the moon ."),
            [Fate::Test]
        );
        assert_eq!(
            fates_of(&corpus, "Shepherds settled the valley ."),
            [Fate::Train]
        );
    }
}

#[test]
fn a_wrong_split_file_is_explained() {
    let sandbox = Sandbox::new();
    let root = format!("{}/", sandbox.path("").canonicalize().unwrap().display());
    let mut errors = String::new();
    for contents in [
        r#"{"dev": ["Demo__Harbor", "valley"], "test": ["Elsewhere"]}"#,
        r#"{"dev": ["Demo__Valley"], "test": ["Demo__Valley.xml"]}"#,
        r#"{"validation": ["Demo__Valley"]}"#,
        "dev: Demo__Valley",
        r#"[["Demo__Valley"]]"#,
        "{}",
    ] {
        sandbox.write("split.json", contents);
        let outcome = sandbox.run(["stats", "--framenet", "demo", "--split", "split.json"]);
        errors += &outcome.failure().replace(&root, "");
    }
    snapshot("split_errors", &errors);
}

#[test]
fn a_wrong_share_or_source_is_wrong_usage() {
    let sandbox = Sandbox::new();
    for (option, value, help) in [
        ("--train-share", "0", "above 0"),
        ("--train-share", "10", "at most 1"),
        ("--train-share", "NaN", "such as 0.1"),
        ("--sources", "fulltext,lu", "exemplars"),
    ] {
        let outcome = sandbox.run(["stats", "--framenet", "demo", option, value]);
        assert_eq!(outcome.status, Some(2));
        assert!(outcome.stderr.contains(help), "{}", outcome.stderr);
    }
}

#[test]
fn options_survive_json() {
    let options = Options {
        framenet: ReleaseChoice::Path("/data/fn.zip".into()),
        sources: vec![Source::Definitions],
        split: SplitChoice::None,
        train_share: 0.1,
        seed: u64::MAX,
        annotations: vec!["/data/mine.jsonl".into()],
        annotations_only: true,
        language: Some("de".to_owned()),
    };
    let json = serde_json::to_string(&options).unwrap();
    assert_eq!(serde_json::from_str::<Options>(&json).unwrap(), options);
}

#[test]
fn the_seed_decides_the_share() {
    let [first, again, other] = [1, 1, 2].map(|seed| {
        let options = Options {
            train_share: 0.5,
            seed,
            ..Options::default()
        };
        corpus(&options).train
    });
    assert_eq!(first, again);
    assert_ne!(first, other);
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_share_is_exact_nested_and_free_of_leaks(
        sources in prop::sample::subsequence(Source::ALL.to_vec(), 2..=3),
        split in prop::sample::select(vec![SplitChoice::Standard, SplitChoice::None]),
        share in 0.1..1.0,
        seed: u64,
    ) {
        let base = Options { sources, split, seed, ..Options::default() };
        let [half, part, whole] = [share / 2.0, share, 1.0]
            .map(|train_share| corpus(&Options { train_share, ..base.clone() }));
        assert_no_leak_or_repeat(&part);
        let expected = (wordings(&whole, &whole.train).len() as f64 * share).round();
        prop_assert_eq!(wordings(&part, &part.train).len(), expected as usize);
        prop_assert!(half.train.iter().all(|id| part.train.contains(id)));
        prop_assert_eq!((part.dev, part.test), (whole.dev, whole.test));
    }
}

#[test]
#[ignore = "needs the real release"]
fn the_standard_split_of_1_7_has_no_leak() {
    let corpus = Corpus::load(&Options::default(), &Cache::for_user().unwrap()).unwrap();
    assert_eq!((corpus.split.dev.len(), corpus.split.test.len()), (8, 23));
    assert!(corpus.train.len() > 180_000);
    assert!(corpus.excluded_counts()["held_out_text"] >= 2279 + 6552);
    assert_no_leak_or_repeat(&corpus);
}
