//! `parse`, and the trees that the other commands get from the same parser.

mod common;

use std::fs::File;
use std::process::Command;

use common::{Outcome, Sandbox, snapshot};
use framelog::cache::Cache;
use framelog::resources::english_model;
use framelog::trees::{conllu, from_conllu, parse_cached};

const PROSE: &str = "Humans colonized the moon in 2040. They didn't
stay, and the mice were left behind!

Where did Dr. Zoë's well-fed geese come from? See https://example.org/far-side :-)
";

/// `parse` with the real model, which is fetched at most once for all the tests.
fn parse_command(sandbox: &Sandbox) -> Command {
    let model = english_model(&Cache::for_user().unwrap()).unwrap();
    let mut command = sandbox.command();
    command.env("FRAMELOG_MODEL", model).arg("parse");
    command
}

fn parse(input: impl AsRef<[u8]>, options: &[&str]) -> Outcome {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", input);
    Outcome::of(parse_command(&sandbox).arg("in.txt").args(options))
}

/// The reader checks that each sentence is one tree, and that its tokens spell its text.
fn sentences(output: &str) -> Vec<String> {
    conllu::read(output.as_bytes(), "output").unwrap().texts
}

fn visible(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Lines of words, punctuation and odd characters.
fn random_lines(count: usize) -> Vec<String> {
    let pieces: Vec<_> = "the dog|saw|Mars|who|and|of|n't|'s|.|...|!|(|\"|-|--|5|km|a.org/b|İ|ß|月|🌙|\u{301}|\0|\u{1c}|\u{a0}|\u{2028}|\t|#|_"
        .split('|')
        .collect();
    let mut random = fastrand::Rng::with_seed(8);
    let line = |_| {
        let length = random.usize(..30);
        let piece = |_| match random.u8(..20) {
            0 => random.char('!'..'\u{3000}').to_string(),
            roll => [
                *random.choice(&pieces).unwrap(),
                if roll < 14 { " " } else { "" },
            ]
            .concat(),
        };
        ["So ".to_owned()]
            .into_iter()
            .chain((0..length).map(piece))
            .collect()
    };
    (0..count).map(line).collect()
}

#[test]
fn unreadable_input_is_named_before_the_model_is_needed() {
    let sandbox = Sandbox::new();
    sandbox.write("latin1.txt", b"Fine.\ncaf\xe9\n");
    let error = sandbox.run(["parse", "absent.txt"]).failure();
    assert!(
        error.starts_with("error: cannot read absent.txt: "),
        "{error}"
    );
    assert_eq!(
        sandbox.run(["parse", "latin1.txt"]).failure(),
        "error: latin1.txt:2:4: the byte 0xE9 is not UTF-8; save the file as UTF-8\n"
    );
}

#[test]
fn blank_input_has_no_trees() {
    let sandbox = Sandbox::new();
    sandbox.write("blank.txt", " \n\n");
    assert_eq!(sandbox.run(["parse", "blank.txt"]).success(), "");
}

#[test]
fn another_model_or_a_damaged_one_is_refused() {
    let sandbox = Sandbox::new();
    let refusal = |meta: &str| {
        sandbox.write("model/meta.json", meta);
        sandbox.write("model/vocab/lookups.bin", b"\x81\xa3cut");
        let loaded = framelog_english::Parser::load(&sandbox.path("model"), Default::default());
        loaded.err().expect("an error")
    };
    assert_eq!(
        refusal(r#"{"lang": "en", "name": "core_web_md", "version": "3.8.0"}"#).cause,
        "this is en_core_web_md 3.8.0, but the parser needs en_core_web_sm 3.8.0"
    );
    let damaged = refusal(r#"{"lang": "en", "name": "core_web_sm", "version": "3.8.0"}"#);
    assert!(damaged.path.ends_with("vocab/lookups.bin"), "{damaged}");
}

#[test]
#[ignore = "needs the real model"]
fn prose_is_divided_into_sentences() {
    let sandbox = Sandbox::new();
    let input = File::open(sandbox.write("in.txt", PROSE)).unwrap();
    let output = Outcome::of(parse_command(&sandbox).stdin(input)).success();
    snapshot("parse_prose", &output);
    let utf16 = format!("\u{feff}{}", PROSE.replace('\n', "\r\n"));
    let utf16: Vec<_> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(parse(utf16, &["--format", "conllu"]).success(), output);
}

#[test]
#[ignore = "needs the real model"]
fn a_line_is_one_sentence_whatever_its_spaces() {
    let output = parse("Dogs bark. Cats purr.", &["--lines"]).success();
    assert_eq!(sentences(&output), ["Dogs bark. Cats purr."]);
    assert_eq!(
        parse("  Dogs \t bark.\u{a0}Cats  purr. \n", &["--lines"]).success(),
        output
    );
}

#[test]
#[ignore = "needs the real model"]
fn tokenized_text_gets_the_tree_of_ordinary_text() {
    let analysis = |output: String| -> Vec<String> {
        let rows = output.lines().filter_map(|line| line.rsplit_once('\t'));
        rows.map(|(all_but_spacing, _)| all_but_spacing.to_owned())
            .collect()
    };
    let ordinary = parse(
        "I've seen Ann's dog (twice), and I'm sure it won't bite.",
        &["--lines"],
    );
    let tokenized = parse(
        "I 've seen Ann 's dog ( twice ) , and I 'm sure it wo n't bite . ",
        &["--lines", "--tokenized"],
    );
    let tokenized = analysis(tokenized.success());
    assert_eq!(tokenized.len(), 19);
    assert_eq!(tokenized, analysis(ordinary.success()));
}

#[test]
#[ignore = "needs the real model"]
fn any_text_gives_the_same_trees_whatever_the_threads_and_neighbours() {
    let lines = random_lines(400);
    let output = parse(lines.join("\n"), &["--lines", "--threads", "1"]).success();
    assert_eq!(sentences(&output).len(), lines.len());
    assert_eq!(
        parse(lines.join("\n"), &["--lines", "--threads", "5"]).success(),
        output
    );

    let mut texts: Vec<_> = lines.iter().map(String::as_str).collect();
    texts.reverse();
    let reversed = parse(texts.join("\n"), &["--lines"]).success();
    let trees = |output: &str| from_conllu(output.as_bytes(), "output", &texts).unwrap();
    assert!(trees(&reversed) == trees(&output));
}

#[test]
#[ignore = "needs the real model"]
fn prose_of_any_length_loses_nothing() {
    let sentence = "The small robots carried water to the crater.";
    let output = parse(format!("{sentence}\n").repeat(1000), &[]).success();
    assert_eq!(sentences(&output), [sentence; 1000]);

    let odd = [
        random_lines(400).join("\n"),
        "月".repeat(10_000),
        "!".repeat(1000),
        "a.".repeat(500),
    ]
    .join(" ");
    assert_eq!(
        visible(&sentences(&parse(&odd, &[]).success()).concat()),
        visible(&odd)
    );
}

#[test]
#[ignore = "needs the real model"]
fn an_overlong_line_is_refused() {
    assert_eq!(
        parse(format!("Fine.\n{}", "moon ".repeat(5000)), &["--lines"]).failure(),
        "error: in.txt:2: the sentence has 25000 bytes, and the limit is 20000; without --lines, the parser divides it\n"
    );
}

#[test]
#[ignore = "needs the real model"]
fn cached_trees_are_those_of_the_command() {
    let texts = ["  Zoë 's  mice wo n't leave . ", "", "Go !", "Go !"];
    let output = parse(texts.join("\n"), &["--lines", "--tokenized"]).success();
    let expected = from_conllu(output.as_bytes(), "output", &texts).unwrap();
    let sandbox = Sandbox::new();
    let cache = Cache::at(sandbox.cache());
    for _ in 0..2 {
        assert_eq!(parse_cached(&texts, &cache).unwrap(), expected);
    }
}
