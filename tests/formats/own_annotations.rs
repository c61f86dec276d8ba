//! `--annotations` and `--language`.

use framelog::cache::Cache;
use framelog::corpus::{Corpus, Options, ReleaseChoice};
use framelog::formats;

use super::common::snapshot;
use super::*;

const AUGMENT: &str = "augment --framenet demo -o out";

fn ants() -> Value {
    let elements = [("Colonists", "Ants"), ("New_area", "the kitchen")];
    line(
        "Ants colonized the kitchen",
        "Colonization",
        "colonized",
        &elements,
    )
}

/// A CoNLL block of words, each with its frame and role.
fn block(rows: &[[&str; 3]]) -> String {
    let rows = rows.iter().zip(1..).map(|([word, frame, role], number)| {
        let unit = if *frame == "_" { "_" } else { "colonize.v" };
        format!("{number}\t{word}\t_\t_\t_\t_\t0\t_\t_\t_\t_\t_\t{unit}\t{frame}\t{role}\n")
    });
    String::from_iter(rows) + "\n"
}

fn ants_in_conll() -> String {
    block(&[
        ["Ants", "_", "S-Colonists"],
        ["colonized", "Colonization", "O"],
        ["the", "_", "B-New_area"],
        ["kitchen", "_", "I-New_area"],
    ])
}

const ANTS_IN_XML: &str = r#"<fullTextAnnotation>
<sentence ID="1"><text>Ants colonized the kitchen</text>
<annotationSet ID="1" frameName="Colonization" luName="colonize.v">
<layer name="Target"><label name="Target" start="5" end="13"/></layer>
<layer name="FE">
<label name="Colonists" start="0" end="3"/>
<label name="New_area" start="15" end="25"/>
</layer></annotationSet></sentence></fullTextAnnotation>"#;

#[test]
fn annotations_in_any_format_are_transferred() {
    let files = [
        ("mine.jsonl", ants().to_string()),
        ("mine.conll", ants_in_conll()),
        ("mine.xml", ANTS_IN_XML.to_owned()),
    ];
    for (name, content) in files {
        let sandbox = Sandbox::new();
        sandbox.write(name, format!("\u{feff}{}", content.replace('\n', "\r\n")));
        run(&sandbox, &format!("{AUGMENT} --annotations {name}")).success();
        let lines = json_lines(&sandbox, "out/train.jsonl");
        let is_it = |line: &&Value| line["document"] == "mine" && line["frame"] == "Residence";
        let transfer = lines.iter().find(is_it).expect(name);
        let elements = [("Resident", "Ants"), ("Location", "the kitchen")];
        let expected = line(
            "Ants colonized the kitchen",
            "Residence",
            "colonized",
            &elements,
        );
        assert_eq!(*transfer, with(transfer.clone(), expected));
        let ids = std::collections::BTreeSet::from_iter(lines.iter().map(|l| l["id"].as_str()));
        assert_eq!(ids.len(), lines.len(), "{name}");

        let summary = summary(&sandbox, "out");
        assert_eq!(summary["own_annotations"], json!({"train": 1}));
        assert!(
            summary["inputs"][0]["path"]
                .as_str()
                .unwrap()
                .ends_with(name)
        );
        run(&sandbox, "augment --from out -o again").success();
        assert_eq!(
            sandbox.read("again/train.jsonl"),
            sandbox.read("out/train.jsonl")
        );
    }
}

#[test]
fn the_leak_guard_holds_beside_the_release_and_alone() {
    let sandbox = Sandbox::new();
    run(&sandbox, AUGMENT).success();
    let held_out = json_lines(&sandbox, "out/test.jsonl")[0]["text"]
        .as_str()
        .unwrap()
        .to_owned();
    let disguised = format!("“{}”", held_out.to_uppercase().replace(" .", "!"));
    write_lines(
        &sandbox,
        "mine.jsonl",
        &[line(&disguised, "Colonization", "“", &[]), ants()],
    );
    for alone in ["", "--annotations-only"] {
        let outcome = run(
            &sandbox,
            &format!("{AUGMENT} --annotations mine.jsonl {alone}"),
        );
        assert!(
            outcome.stderr.contains("1 excluded as held_out_text"),
            "{}",
            outcome.stderr
        );
        let train = sandbox.read("out/train.jsonl");
        assert!(!train.contains(&disguised) && train.contains("Ants"));
        assert_eq!(train.contains("Humans"), alone.is_empty());
    }
}

#[test]
fn a_split_can_hold_out_the_users_own_files() {
    let sandbox = Sandbox::new();
    let copy = line(
        "humans colonized the moon",
        "Colonization",
        "colonized",
        &[],
    );
    write_lines(&sandbox, "data/exam.jsonl", &[copy]);
    sandbox.write("data/study.conll", ants_in_conll());
    sandbox.write("split.json", r#"{"test": ["exam"]}"#);
    run(
        &sandbox,
        &format!("{AUGMENT} --annotations data --split split.json"),
    )
    .success();
    assert_eq!(json_lines(&sandbox, "out/test.jsonl").len(), 1);
    assert!(
        !sandbox
            .read("out/train.jsonl")
            .contains("Humans colonized the moon")
    );
    let summary = summary(&sandbox, "out");
    assert_eq!(summary["own_annotations"], json!({"train": 1, "test": 1}));
    assert_eq!(summary["inputs"][2]["role"], "split");
}

#[test]
fn earlier_transfers_are_not_evidence() {
    let sandbox = Sandbox::new();
    run(&sandbox, AUGMENT).success();
    let again =
        "augment --framenet demo --rules none --annotations out --annotations-only -o again";
    run(&sandbox, again).success();
    let (first, again) = (summary(&sandbox, "out"), summary(&sandbox, "again"));
    assert_eq!(
        again["excluded"]["earlier_transfer"],
        first["lines"]["transfers"]
    );
    assert_eq!(again["lines"]["train"], first["lines"]["originals"]);
}

#[test]
fn the_fingerprint_follows_the_users_files_and_language() {
    let sandbox = Sandbox::new();
    let fingerprint = |line: &Value, language: Option<&str>| {
        let options = Options {
            framenet: ReleaseChoice::Demo,
            annotations: vec![sandbox.write("mine.jsonl", line.to_string())],
            language: language.map(str::to_owned),
            ..Options::default()
        };
        let corpus = Corpus::load(&options, &Cache::at(sandbox.cache())).unwrap();
        assert_eq!(corpus.language(), language);
        corpus.fingerprint()
    };
    let first = fingerprint(&ants(), None);
    assert_eq!(fingerprint(&ants(), None), first);
    assert_ne!(
        fingerprint(&with(ants(), json!({"elements": []})), None),
        first
    );
    assert_ne!(fingerprint(&ants(), Some("de")), first);
}

#[test]
fn the_english_parser_is_refused_for_another_language() {
    let sandbox = Sandbox::new();
    write_lines(
        &sandbox,
        "de.jsonl",
        &[with(ants(), json!({"language": "de"}))],
    );
    run(
        &sandbox,
        "convert --framenet demo de.jsonl --format framenet -o de",
    )
    .success();
    run(&sandbox, "convert --framenet de -o lines").success();
    assert_eq!(
        json_lines(&sandbox, "lines/train.jsonl")[0]["language"],
        "de"
    );
    for data in [
        "--framenet demo --language de",
        "--framenet demo --annotations de.jsonl",
        "--framenet de",
    ] {
        for command in [
            "augment --rules syntactic -o out",
            "convert --format conllu -o out",
        ] {
            let error = run(&sandbox, &format!("{command} {data}")).failure();
            assert!(
                error.contains("`de`") && error.contains("--trees"),
                "{error}"
            );
        }
    }
    let error = run(&sandbox, "evaluate --framenet demo --language de").failure();
    assert!(error.contains("`de`"), "{error}");
    assert!(!sandbox.path("out").exists());
    run(
        &sandbox,
        "augment --framenet demo --rules syntactic --language en_GB -o out",
    )
    .success();
}

#[test]
fn a_block_without_any_o_tag_is_read() {
    let text = block(&[
        ["We", "_", "S-Colonists"],
        ["colonized", "Colonization", "B-New_area"],
        ["it", "_", "I-New_area"],
    ]);
    // The last block needs no blank line after it.
    let [record] = &formats::parse(text.trim_end(), "mine").unwrap()[..] else {
        panic!("one block is one record")
    };
    assert_eq!(record.target[0].of(&record.text), "colonized");
    let elements = record
        .elements
        .iter()
        .map(|e| (&*e.name, e.span().of(&record.text)));
    assert_eq!(
        Vec::from_iter(elements),
        [("Colonists", "We"), ("New_area", "colonized it")]
    );
}

#[test]
fn pythons_bytes_literals_are_words() {
    let text = block(&[
        [r"b'Zo\xc3\xab'", "_", "O"],
        ["b\"'s\"", "Colonization", "O"],
    ]);
    assert_eq!(formats::parse(&text, "mine").unwrap()[0].text, "Zoë 's");
}

#[test]
fn mistakes_name_the_file_the_line_and_a_remedy() {
    let second = |more| format!("{}\n\n{}\n", ants(), with(ants(), more));
    let element =
        |name, start, end| json!({"elements": [{"name": name, "start": start, "end": end}]});
    let cases = [
        ("frame.jsonl", second(json!({"frame": "Colonisation"}))),
        ("foreign.jsonl", second(json!({"frame": "Xylophones"}))),
        ("element.jsonl", second(element("Colonist", 0, 4))),
        ("other-element.jsonl", second(element("Agent", 0, 4))),
        ("outside.jsonl", second(element("New_area", 15, 27))),
        ("far.jsonl", second(element("New_area", 40, 45))),
        ("empty-span.jsonl", second(element("New_area", 4, 4))),
        (
            "bytes.jsonl",
            second(json!({"text": "Zoë zoé", "target": [[5, 9]], "elements": []})),
        ),
        ("flat-target.jsonl", second(json!({"target": [5, 14]}))),
        (
            "null.jsonl",
            second(json!({"null_instantiations": [{"name": "Time", "type": "ANI"}]})),
        ),
        ("language.jsonl", second(json!({"language": "German"}))),
        (
            "languages.jsonl",
            format!(
                "{}\n{}",
                with(ants(), json!({"language": "fr"})),
                with(ants(), json!({"language": "de"}))
            ),
        ),
        ("pretty.jsonl", format!("{:#}", ants())),
        ("empty.jsonl", String::new()),
        (
            "frame.conll",
            ants_in_conll() + &ants_in_conll().replace("Colonization", "colonization"),
        ),
        ("inside.conll", ants_in_conll().replace("B-", "I-")),
        (
            "glued.conll",
            ants_in_conll().repeat(2).replace("\n\n", "\n"),
        ),
        ("spaces.conll", ants_in_conll().replace('\t', " ")),
        (
            "targetless.conll",
            ants_in_conll().replace("Colonization", "_"),
        ),
        (
            "frame.xml",
            ANTS_IN_XML.replace("Colonization", "Colonisation"),
        ),
        ("element.xml", ANTS_IN_XML.replace("New_area", "New_Area")),
        ("outside.xml", ANTS_IN_XML.replace("25", "26")),
    ];
    let sandbox = Sandbox::new();
    let mut shown = String::new();
    let latin = ("latin.jsonl", b"\n{\"text\": \"Zo\xeb\"}".to_vec());
    for (name, content) in cases
        .map(|(name, text)| (name, text.into_bytes()))
        .into_iter()
        .chain([latin])
    {
        let path = sandbox.write(name, content);
        let error = run(&sandbox, &format!("{AUGMENT} --annotations {name}")).failure();
        shown += &error.replace(path.canonicalize().unwrap().to_str().unwrap(), name);
    }
    assert!(!sandbox.path("out").exists());
    snapshot("own_annotation_errors", &shown);
}

#[test]
fn the_leak_guard_sees_through_decomposed_accents() {
    let wording = framelog::framenet::wording;
    assert_eq!(wording("Zoe\u{308} lived"), wording("Zoë lived"));
    assert_ne!(wording("Zoe lived"), wording("Zoë lived"));
}

#[test]
fn numbers_may_be_written_as_pandas_writes_them() {
    let read = |more| formats::parse(&with(ants(), more).to_string(), "mine").unwrap();
    assert_eq!(
        read(json!({"sentence": "3", "target": [[5.0, 14.0]], "other_ranks": null})),
        read(json!({"sentence": 3}))
    );
}

#[test]
fn other_commands_take_the_users_annotations_and_ids() {
    let sandbox = Sandbox::new();
    let mine = with(ants(), json!({"id": "kitchen-1", "lu": "colonize.v"}));
    write_lines(&sandbox, "mine.jsonl", &[mine]);
    let on_mine = |command: &str| {
        run(
            &sandbox,
            &format!("{command} --framenet demo --annotations mine.jsonl"),
        )
        .success()
    };
    let proof = on_mine("why kitchen-1:Residence --rules links");
    assert!(proof.contains("\"Ants\" is Residence.Resident"), "{proof}");
    assert!(on_mine("why kitchen-1").contains("is your own annotation"));
    let fact = on_mine("why original(\"kitchen-1\") --rules links");
    assert!(fact.contains("Ants colonized the kitchen"), "{fact}");
    let scores: Value = serde_json::from_str(&on_mine("valence --format json")).unwrap();
    assert!(scores.as_object().is_some_and(|scores| !scores.is_empty()));
}
