//! A lexicon as CSV or TSV tables.

use super::common::snapshot;
use super::*;

const FRAMES: &str =
    "frame,definition,language\n購入,\"買い手が商品を得る, <代金> と引き換えに\",ja\n取得,,\n";
const ELEMENTS: &str = "frame,element,core_type\n購入,買い手,Core\n購入,商品,Core\n購入,時,Peripheral\n\
                        取得,受け手,Core\n取得,物,Core\n";
const UNITS: &str = "frame,unit\n購入,買う.v\n取得,得る.v\n取得,買う.v\n";
const RELATIONS: &str = "relation,parent,child,parent_element,child_element\n\
                         Inheritance,取得,購入,受け手,買い手\nInheritance,取得,購入,物,商品\n";
const SENTENCE: &str = "花子が本を買った";

/// A Japanese lexicon in `lexicon/`, and one annotation with no tokens in `mine.jsonl`.
pub fn japanese() -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, table) in [
        ("frames", FRAMES),
        ("elements", ELEMENTS),
        ("units", UNITS),
        ("relations", RELATIONS),
    ] {
        sandbox.write(&format!("lexicon/{name}.csv"), table);
    }
    let bought = line(
        SENTENCE,
        "購入",
        "買った",
        &[("買い手", "花子"), ("商品", "本")],
    );
    write_lines(
        &sandbox,
        "mine.jsonl",
        &[with(bought, json!({"lu": "買う.v"}))],
    );
    sandbox
}

const DATA: &str = "--annotations mine.jsonl --split none";

#[test]
fn a_lexicon_in_another_script_needs_no_part_of_speech_layer() {
    let sandbox = japanese();
    let augment = format!("augment --framenet lexicon {DATA} --rules default");
    run(&sandbox, &format!("{augment} -o out")).success();
    let [_, transfer] = &json_lines(&sandbox, "out/train.jsonl")[..] else {
        panic!("an original and its transfer")
    };
    let expected = line(
        SENTENCE,
        "取得",
        "買った",
        &[("受け手", "花子"), ("物", "本")],
    );
    assert_eq!(*transfer, with(transfer.clone(), expected));
    assert_eq!(transfer["origin"]["real_target"], true);
    let summary = summary(&sandbox, "out");
    assert_eq!(summary["language"], "ja");
    let roles = summary["inputs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|input| &input["role"]);
    assert_eq!(
        Vec::from_iter(roles),
        ["frames", "elements", "units", "relations", "annotations"]
    );

    run(&sandbox, &format!("{augment} --format conll09 -o conll")).success();
    let blocks = framelog::formats::read(&sandbox.path("conll/train.conll")).unwrap();
    assert_eq!(blocks[1].text, "花子 が 本 を 買った");
}

#[test]
fn another_language_takes_the_users_trees() {
    let sandbox = japanese();
    let augment =
        format!("augment --framenet lexicon {DATA} --rules syntactic --format conllu -o out");
    assert!(
        run(&sandbox, &augment)
            .failure()
            .contains("the data is in `ja`")
    );
    let words = [
        ("花子", 5, "nsubj"),
        ("が", 1, "case"),
        ("本", 5, "obj"),
        ("を", 3, "case"),
        ("買った", 0, "root"),
    ];
    let rows = words.iter().zip(1..).map(|((word, head, label), number)| {
        format!("{number}\t{word}\t{word}\tX\t_\t_\t{head}\t{label}\t_\tSpaceAfter=No\n")
    });
    sandbox.write(
        "ja.conllu",
        format!("# text = {SENTENCE}\n{}\n", String::from_iter(rows)),
    );
    run(&sandbox, &format!("{augment} --trees ja.conllu")).success();
    assert!(
        sandbox
            .read("out/train.conllu")
            .contains("\t5\tobj\t_\tRole1=B-商品")
    );
    assert_eq!(summary(&sandbox, "out")["inputs"][5]["role"], "trees");
}

#[test]
fn tables_saved_by_a_spreadsheet_give_the_same_release() {
    let sandbox = japanese();
    sandbox.write(
        "saved/Lexicon - Elements.csv",
        "\u{feff}Our elements, version 2;;;\r\n;;;\r\nNotes;Frame ;Frame Element;Core type\r\n\
         first;購入;買い手;core\r\n;;商品;\r\n\r\n;;\"時\";peripheral\r\n;;;\r\n;取得; 受け手 ;CORE\r\n;;物;Core\r\n;;;\r\n",
    );
    let utf16 = format!(
        "\u{feff}{}",
        RELATIONS
            .replace(',', "\t")
            .replace("Inheritance", "inheritance")
    );
    sandbox.write(
        "saved/relations.txt",
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    sandbox.write(
        "saved/Frames.CSV",
        format!("sep=,\n{FRAMES}").replace('\n', "\r"),
    );
    sandbox.write(
        "saved/units.tsv",
        "Frame\tLemma\tPOS\n購入\t買う\tV\n取得\t得る\tV\n\t買う\tV",
    );
    let [clean, saved] = ["lexicon", "saved"].map(|tables| {
        run(
            &sandbox,
            &format!("convert --framenet {tables} {DATA} --format framenet -o out"),
        )
        .success();
        let files = [
            "frame/購入.xml",
            "frame/取得.xml",
            "frRelation.xml",
            "luIndex.xml",
        ];
        files
            .map(|name| sandbox.read(&format!("out/{name}")))
            .concat()
    });
    assert_eq!(clean, saved);
    snapshot("tables_as_xml", &clean);
}

#[test]
fn mistakes_name_the_table_the_line_and_a_remedy() {
    let relation = |row: &str| ("relations", format!("{RELATIONS}\r\n{row}\r\n"));
    let cases = [
        ("elements", "frame,colour\n購入,red\n".to_owned()),
        ("elements", "frame,element\n".to_owned()),
        ("elements", format!("{ELEMENTS}購人,店,Core\n")),
        ("elements", format!("{ELEMENTS}購入,商品,Core\n")),
        ("elements", format!("{ELEMENTS}購入,,Core\n")),
        ("elements", format!("{ELEMENTS}購入,店,Central\n")),
        ("elements", format!("{ELEMENTS}購入,店,Core,too many\n")),
        ("frames", format!("{FRAMES}../up,,\n")),
        ("frames", format!("{FRAMES}販売,,zh\n")),
        ("frames", format!("{FRAMES}販売,\"open,\n貸与,,\n")),
        relation("Inherits from,取得,購入,,"),
        relation("Using,取得,購入,買い手,受け手"),
        relation("Using,取得,購入,物,"),
        relation("Using,取得,取得,,"),
        relation("Total,,,,"),
    ];
    let mut shown = String::new();
    for (table, content) in cases {
        let sandbox = japanese();
        sandbox.write(&format!("lexicon/{table}.csv"), content);
        let folder = sandbox.path("lexicon").canonicalize().unwrap();
        let error = run(&sandbox, "stats --framenet lexicon").failure();
        shown += &error.replace(folder.to_str().unwrap(), "lexicon");
    }
    snapshot("tables_errors", &shown);
}

#[test]
fn an_accent_matches_however_it_is_typed() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "lexicon/elements.csv",
        "frame,element\nKauf,Ka\u{308}ufer\n",
    );
    let lines = [("Ida", "Käufer"), ("Uwe", "Ka\u{308}ufer")].map(|(name, element)| {
        line(
            &format!("{name} kauft"),
            "Kauf",
            "kauft",
            &[(element, name)],
        )
    });
    write_lines(&sandbox, "mine.jsonl", &lines);
    run(&sandbox, "convert --framenet lexicon mine.jsonl -o out").success();
    assert_eq!(sandbox.read("out/train.jsonl").matches("Käufer").count(), 2);
}

#[test]
fn frames_that_differ_only_in_case_get_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/elements.csv", "frame,element\rKauf,Ware\rkauf,Geld\r");
    let notes = run(&sandbox, "stats --framenet mine").stderr;
    assert!(
        notes.contains("`Kauf` and `kauf` are read as two frames"),
        "{notes}"
    );
}
