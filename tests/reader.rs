//! Reading a release: its forms, its quirks, its damage and its cache.

mod common;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use common::{Sandbox, snapshot};
use framelog::cache::Cache;
use framelog::corpus::ReleaseChoice;
use framelog::framenet::{AnnotationId, DropCause, Release, Source, demo};
use framelog::trees::conllu;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quick_xml::escape::escape;

const FRONTIER: &str = "fn/fulltext/Demo__Frontier.xml";

/// Each file of the demo, by its name within the release.
fn demo_files() -> Vec<(String, Vec<u8>)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("demo/release");
    let mut files = Vec::new();
    for folder in ["", "frame/", "fulltext/", "lu/"] {
        for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                let name = format!("{folder}{}", entry.file_name().display());
                files.push((name, fs::read(entry.path()).unwrap()));
            }
        }
    }
    files
}

fn copy_demo(sandbox: &Sandbox, folder: &str) {
    for (name, bytes) in demo_files() {
        sandbox.write(&format!("{folder}/{name}"), bytes);
    }
}

fn zip_demo(sandbox: &Sandbox, name: &str, prefix: &str) -> PathBuf {
    let path = sandbox.write(name, "");
    let mut archive = zip::ZipWriter::new(File::create(&path).unwrap());
    for (name, bytes) in demo_files() {
        let options = zip::write::SimpleFileOptions::default();
        archive
            .start_file(format!("{prefix}{name}"), options)
            .unwrap();
        archive.write_all(&bytes).unwrap();
    }
    archive.finish().unwrap();
    path
}

/// A sandbox with the demo in `fn`.
fn with_demo() -> Sandbox {
    let sandbox = Sandbox::new();
    copy_demo(&sandbox, "fn");
    sandbox
}

fn load(sandbox: &Sandbox, name: &str) -> anyhow::Result<Release> {
    Release::load(&sandbox.path(name), &Cache::at(sandbox.cache()))
}

fn edit(sandbox: &Sandbox, name: &str, from: &str, to: &str) {
    let text = sandbox.read(name);
    assert!(text.contains(from), "{name} lacks {from}");
    sandbox.write(name, text.replacen(from, to, 1));
}

/// Adds a document with one sentence.
fn write_sentence(sandbox: &Sandbox, text: &str, sets: &str) {
    let sentence = format!(
        "<sentence ID='9'><text>{}</text>{sets}</sentence>",
        escape(text)
    );
    let document = format!("<fullTextAnnotation>{sentence}</fullTextAnnotation>");
    sandbox.write("fn/fulltext/Odd__One.xml", document);
}

fn set(id: u32, frame: &str, layers: &[(&str, u8, &str)]) -> String {
    let layers: String = (layers.iter())
        .map(|(name, rank, labels)| format!("<layer name='{name}' rank='{rank}'>{labels}</layer>"))
        .collect();
    format!("<annotationSet ID='{id}' frameName='{frame}' status='MANUAL'>{layers}</annotationSet>")
}

fn label(name: &str, first: i64, last: i64) -> String {
    format!("<label name='{name}' start='{first}' end='{last}'/>")
}

fn describe(release: &Release, id: AnnotationId) -> String {
    let text = &release[release[id].text];
    let target: Vec<_> = release
        .target(id)
        .iter()
        .map(|span| span.of(text))
        .collect();
    let mut line = format!("{} {target:?}", release[release[id].frame].name);
    for label in release.labels(id) {
        let (name, words) = (&release[label.element].name, label.span.of(text));
        line += &format!(" {name}/{}={words:?}", label.rank);
        for tag in [label.function, label.phrase_type].into_iter().flatten() {
            line += &format!(":{}", &release[tag]);
        }
    }
    for null in release.null_instantiations(id) {
        line += &format!(" {}={}", release[null.element].name, &release[null.kind]);
    }
    for mark in release.marks(id) {
        line += &format!(" ({} {})", &release[mark.layer], &release[mark.name]);
    }
    line
}

fn described(release: &Release, id: &str) -> String {
    describe(release, release.annotation_with_id(id).expect(id))
}

#[test]
fn stats_of_the_demo() {
    let sandbox = Sandbox::new();
    let text = sandbox.run(["stats", "--framenet", "demo", "--split", "standard"]);
    snapshot("stats_demo", &text.success());
    let json = sandbox.run(["stats", "--framenet", "demo", "--format", "json"]);
    let json: serde_json::Value = serde_json::from_str(&json.success()).unwrap();
    assert_eq!(json["census"]["frames"], 15);
    assert_eq!(json["sources"]["exemplars"]["annotations"], 23);
    assert!(json.get("split").is_none());
}

#[test]
fn the_demo_has_its_lexicon_and_a_tree_for_every_text() {
    let release = demo::release();
    assert_eq!(
        described(&release, "ft1"),
        r#"Colonization ["colonized"] Colonists/1="Humans":Ext:NP New_area/1="the moon":Obj:NP"#
    );
    let using = release
        .relations
        .iter()
        .find(|r| r.kind == "Using")
        .unwrap();
    let links: Vec<_> = (using.links.iter())
        .map(|link| (&*release[link.child].name, &*release[link.parent].name))
        .collect();
    assert_eq!(links, [("Colonists", "Resident"), ("New_area", "Location")]);
    let location = &release[using.links[1].parent];
    assert_eq!(release[location.semantic_types[0]].name, "Location");
    assert_eq!(
        release[using.parent].definition,
        "A Resident has a home at a Location, perhaps with a Co_resident."
    );
    let first = &release[AnnotationId(0)];
    assert_eq!(release[first.unit.unwrap()].name, "colonize.v");
    let tags: Vec<_> = (release.tokens(first.sentence).map(|t| &release[t.tag])).collect();
    assert_eq!(tags, ["NNS", "VBD", "DT", "NN", "."]);

    let mut parsed = conllu::read(demo::TREES.as_bytes(), "demo").unwrap().texts;
    let mut texts: Vec<_> = release.text_ids().map(|text| &release[text]).collect();
    parsed.sort();
    texts.sort();
    assert_eq!(parsed, texts);
}

#[test]
fn folders_zips_and_their_parents_give_the_same_release() {
    let sandbox = with_demo();
    sandbox.write("fn/frame/._Killing.xml", [0, 5, 22, 7]);
    copy_demo(&sandbox, "nltk_data/corpora/framenet_v17");
    zip_demo(
        &sandbox,
        "nltk_data/corpora/framenet_v17.zip",
        "framenet_v17/",
    );
    zip_demo(&sandbox, "packed/corpora/framenet_v17.zip", "framenet_v17/");
    zip_demo(&sandbox, "flat.zip", "");
    let mut expected = demo::release();
    for name in ["fn", "nltk_data", "nltk_data/corpora", "packed", "flat.zip"] {
        // The second time, it comes from the cache.
        for _ in 0..2 {
            let release = load(&sandbox, name).unwrap();
            expected.fingerprint = release.fingerprint;
            assert!(release == expected, "{name}");
        }
    }
}

#[test]
fn quirks_are_kept_or_counted() {
    let sandbox = with_demo();
    let target = label("Target", 5, 8);
    let pieces = label("Target", 13, 15) + &target;
    let elements = [
        label("Donor", 1, 3),
        label("Donor", 1, 3),
        label("Theme", 10, 11),
        label("Gift", 10, 11),
        label("Time", 15, 99),
        "<label name='Recipient' itype='DNI'/>".into(),
    ];
    let sets = [
        set(
            500,
            "Giving",
            &[
                ("Target", 1, &pieces),
                ("Target", 1, &target),
                ("FE", 2, &label("Place", 1, 3)),
                ("FE", 1, &elements.concat()),
                ("GF", 1, &(label("Obj", 10, 11) + &label("Dep", 13, 15))),
                ("Other", 1, &label("Ant", 9, 2)),
            ],
        ),
        set(500, "Getting", &[("Target", 1, &target)]),
        set(501, "Test35", &[("Target", 1, &target)]),
        set(502, "Giving", &[("Target", 1, "")]),
        set(503, "Giving", &[("Target", 1, &label("Target", 5, 16))]),
        "<annotationSet ID='504' cxnID='1'/>".into(),
    ];
    write_sentence(&sandbox, " Zoë gave it out", &sets.concat());
    let release = load(&sandbox, "fn").unwrap();
    assert_eq!(
        described(&release, "ft500"),
        r#"Giving ["gave", "out"] Donor/1="Zoë" Theme/1="it":Obj Place/2="Zoë" Recipient=DNI (GF Dep)"#
    );
    assert_eq!(described(&release, "ft500.2"), r#"Getting ["gave"]"#);
    let dropped = [
        (DropCause::ConstructionSet, 1),
        (DropCause::SetOfUndefinedFrame, 1),
        (DropCause::SetWithoutTarget, 1),
        (DropCause::SetWithTargetOutsideText, 1),
        (DropCause::LabelOfUndefinedElement, 1),
        (DropCause::LabelOutsideText, 1),
        (DropCause::LabelRepeated, 2),
        (DropCause::MarkOutsideText, 1),
    ];
    assert_eq!(release.dropped.counts(), dropped.into());
    assert_eq!(
        release.dropped.cause_of_set(Source::Fulltext, 501),
        Some(DropCause::SetOfUndefinedFrame)
    );
}

#[test]
fn examples_name_elements_by_name_or_abbreviation() {
    let sandbox = with_demo();
    let definition = escape(
        "<def-root><ex><fex name='ck'><fex name = 'food'>Pie</fex> makers</fex> <t>bake</t></ex>\
         <ex/><ex>No target</ex><ex><fex name='f'>It</fex> <t>bakes</t></ex></def-root>",
    );
    let own = escape("<ex><t>Bake</t> <fex name='f'>it</fex> <fex name='Cook'>CNI</fex></ex>");
    let frame = format!(
        "<frame ID='5' name='Baking'><definition>{definition}</definition>\
         <FE ID='1' name='Cook' abbrev='ck' coreType='Core'/>\
         <FE ID='2' name='Food' abbrev='f' coreType='Core'><definition>{own}</definition></FE>\
         <FE ID='3' name='Fuel' abbrev='f' coreType='Peripheral'/></frame>"
    );
    sandbox.write("fn/frame/Baking.xml", frame);
    let release = load(&sandbox, "fn").unwrap();
    assert_eq!(
        described(&release, "def5001"),
        r#"Baking ["bake"] Cook/1="Pie makers" Food/2="Pie""#
    );
    assert_eq!(
        described(&release, "def5005"),
        r#"Baking ["Bake"] Food/1="it" Cook=CNI"#
    );
    let dropped = [
        (DropCause::ExampleEmpty, 1),
        (DropCause::ExampleWithoutTarget, 1),
        (DropCause::ExampleWithUnclearElement, 1),
    ];
    assert_eq!(release.dropped.counts(), dropped.into());
}

#[test]
fn damage_gives_one_error_with_its_place() {
    fn truncate(sandbox: &Sandbox, name: &str, length: usize) {
        sandbox.write(name, &sandbox.read(name)[..length]);
    }
    type Damage = fn(&Sandbox);
    let cases: [(&str, Damage); 13] = [
        ("fn", |s| truncate(s, FRONTIER, 2000)),
        ("fn", |s| truncate(s, "fn/frame/Killing.xml", 700)),
        ("fn", |s| truncate(s, "fn/lu/lu13574.xml", 0)),
        ("fn", |s| edit(s, FRONTIER, "start=\"0\"", "start=\"zero\"")),
        ("fn", |s| edit(s, FRONTIER, "</text>", "</txt>")),
        ("fn", |s| {
            edit(s, "fn/frame/Death.xml", "\"Core\"", "\"core\"")
        }),
        ("fn", |s| drop(s.write("fn/frRelation.xml", "<html/>"))),
        ("fn", |s| {
            drop(s.write(FRONTIER, b"<fullTextAnnotation>\nZo\xeb <"))
        }),
        ("fn", |s| {
            fs::remove_file(s.path("fn/frRelation.xml")).unwrap()
        }),
        ("fn/lu", |_| {}),
        ("1.6", |_| {}),
        ("two", |s| {
            copy_demo(s, "two/old");
            copy_demo(s, "two/new");
        }),
        ("fn.zip", |s| {
            let bytes = fs::read(zip_demo(s, "fn.zip", "")).unwrap();
            s.write("fn.zip", &bytes[..bytes.len() / 2]);
        }),
    ];
    let mut errors = String::new();
    for (path, damage) in cases {
        let sandbox = with_demo();
        damage(&sandbox);
        let stderr = sandbox.run(["stats", "--framenet", path]).failure();
        errors += &stderr[stderr.find("error:").unwrap()..].replace(
            &format!("{}/", sandbox.path("").canonicalize().unwrap().display()),
            "",
        );
    }
    snapshot("reader_errors", &errors);
}

#[test]
fn a_file_that_only_the_index_has_is_noted() {
    let sandbox = with_demo();
    fs::remove_file(sandbox.path("fn/lu/lu13574.xml")).unwrap();
    let outcome = sandbox.run(["stats", "--framenet", "fn"]);
    assert!(
        outcome.stderr.contains("lacks 1 of the files"),
        "{outcome:?}"
    );
    assert!(outcome.success().contains("1  files that an index lists"));
}

#[test]
fn the_cache_serves_until_a_file_changes_and_survives_damage() {
    let sandbox = with_demo();
    let reads = || {
        let outcome = sandbox.run(["stats", "--framenet", "fn"]);
        (
            outcome.stderr.contains("Reading FrameNet"),
            outcome.success(),
        )
    };
    let (read, stats) = reads();
    assert!(read);
    assert_eq!(reads(), (false, stats.clone()));

    let mut entries = fs::read_dir(sandbox.cache().join("releases")).unwrap();
    let entry = entries.next().unwrap().unwrap().path();
    let mut bytes = fs::read(&entry).unwrap();
    bytes[100] ^= 1;
    for damaged in [&bytes[..], &bytes[..50], &[]] {
        fs::write(&entry, damaged).unwrap();
        assert_eq!(reads(), (true, stats.clone()));
    }

    // The hardest edit to see keeps the size and, where a change time exists, the date.
    let modified = fs::metadata(sandbox.path(FRONTIER))
        .unwrap()
        .modified()
        .unwrap();
    edit(&sandbox, FRONTIER, "the moon", "the Moon");
    if cfg!(unix) {
        let file = File::options().write(true).open(sandbox.path(FRONTIER));
        file.unwrap().set_modified(modified).unwrap();
    }
    assert!(described(&load(&sandbox, "fn").unwrap(), "ft1").contains("the Moon"));
    fs::remove_file(sandbox.path(FRONTIER)).unwrap();
    assert_eq!(load(&sandbox, "fn").unwrap().documents.len(), 3);
}

proptest! {
    #![proptest_config(Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_file_cut_anywhere_is_an_error_that_names_it(
        name in prop::sample::select(vec![
            FRONTIER, "fn/frame/Residence.xml", "fn/frRelation.xml", "fn/lu/lu13574.xml",
        ]),
        cut: prop::sample::Index,
    ) {
        let sandbox = with_demo();
        let text = sandbox.read(name);
        sandbox.write(name, &text.as_bytes()[..cut.index(text.trim_end().len())]);
        let error = load(&sandbox, "fn").map(drop).unwrap_err().to_string();
        prop_assert!(error.contains(&format!("{name}:")), "{error}");
        prop_assert!(error.ends_with("was it cut short?"), "{error}");
    }

    #[test]
    fn offsets_count_characters(parts in prop::array::uniform3("[ a<&'é\u{a0}語🌍]{1,6}")) {
        let sandbox = with_demo();
        let [before, inside, _] = parts.each_ref().map(|part| part.chars().count() as i64);
        let target = label("Target", before, before + inside - 1);
        write_sentence(&sandbox, &parts.concat(), &set(500, "Giving", &[("Target", 1, &target)]));
        let release = load(&sandbox, "fn").unwrap();
        let id = release.annotation_with_id("ft500").unwrap();
        let text = &release[release[id].text];
        prop_assert_eq!(text, parts.concat());
        prop_assert_eq!(release.target(id)[0].of(text), &parts[1]);
    }
}

/// The figures were counted from the XML by a separate program.
#[test]
#[ignore = "needs the real release"]
fn the_census_of_1_7_is_right() {
    let release = ReleaseChoice::V1_7
        .load(&Cache::for_user().unwrap())
        .unwrap();
    let census = &release.census;
    let lexicon = [
        census.frames,
        census.fes,
        census.lus_in_frame_files,
        census.sem_types,
    ];
    assert_eq!(lexicon, [1221, 11428, 13631, 109]);
    assert_eq!([census.frame_relations, census.fe_relations], [2070, 12393]);
    let folders = [&census.fulltext, &census.lu].map(|f| {
        [
            f.files,
            f.sentences,
            f.frame_sets,
            f.fe_labels_overt,
            f.fe_labels_null,
        ]
    });
    assert_eq!(folders[0], [107, 10147, 28941, 50913, 8288]);
    assert_eq!(folders[1], [13572, 200751, 202024, 408289, 52774]);

    let dropped = release.dropped.counts();
    let lost =
        dropped[&DropCause::SetWithoutTarget] + dropped[&DropCause::SetWithTargetOutsideText];
    let kept = release
        .annotations
        .iter()
        .filter(|a| a.source != Source::Definitions);
    assert_eq!(kept.count() as u32 + lost, 28941 + 202024);
    for id in release.annotation_ids() {
        let labels = release.first_rank_labels(id);
        assert!(
            labels.is_sorted_by(|a, b| a.span.end <= b.span.start),
            "{}",
            describe(&release, id)
        );
        assert!(
            labels
                .iter()
                .all(|label| release[label.element].frame == release[id].frame)
        );
    }
}
