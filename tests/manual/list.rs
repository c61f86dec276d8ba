//! Every example that does not simply run on the demo. Each is known by a piece of its text.

use crate::page::{Example, Page};

/// Commands that no test runs, and why. The scripts that they name must exist.
pub const NOT_RUN: &[(&str, &str)] = &[
    (
        "python benches/",
        "a benchmark: it takes minutes, or needs a peer or a corpus that we cannot ship",
    ),
    ("python3 benches/", "the same"),
    (
        "examples/neural.py",
        "it trains a network, and needs PyTorch and a pretrained model",
    ),
    ("demo/build.py", "it rewrites the demo in the checkout"),
    (
        "souffle --no-preprocessor",
        "it needs Soufflé; benches/engine.py compares the two",
    ),
    (
        "cargo test",
        "it is this suite, or a part of it, which .ci/run runs",
    ),
    (
        "cargo build --release",
        ".ci/run makes that build for its tests",
    ),
    (
        "cargo run --release",
        "it would build inside a test; `framelog augment -o out` is run",
    ),
];

/// Examples that another test runs.
pub fn is_elsewhere(page: &Page, example: &Example) -> bool {
    match (page.name.as_str(), example.info.as_str()) {
        // .ci/installs.py follows the blocks, and .ci/run has the commands in backticks.
        ("docs/install.md", _) => true,
        // python/tests/test_docs.py
        (_, "pycon") => true,
        // python/tests/test_text.py
        ("docs/label.md", "sparql") => true,
        // from_rust.rs
        (_, "rust") => true,
        _ => false,
    }
}

/// Examples that the demo cannot stand in for, and what they need. An ignored test runs them.
pub const REAL: &[(&str, &str)] = &[
    ("| framelog parse", "the parser"),
    ("framelog label", "the parser and the lexicons"),
    ("--label ", "the parser and the lexicons"),
    ("\"doc\": \"a.txt\"", "the parser and the lexicons"),
    ("nif:anchorOf \"conquered\"", "the parser and the lexicons"),
    ("%%% Every ant digs a hole", "the parser"),
    ("Tool_purpose", "a frame of 1.7"),
    ("photocopy.v", "a unit of 1.7"),
    ("ANC__110CYL072", "documents of 1.7"),
    ("fndata-1.7.zip", "the release as a zip"),
];

/// The same, for examples that need a download but would take too long on the real release.
pub const DEMO_WITH_DOWNLOADS: &[(&str, &str)] =
    &[("default,sentences", "the parser, for new sentences")];

/// How to test a block that is neither commands nor a whole rule file.
pub enum Block {
    /// Rules that need these lines before and after them.
    Fragment(&'static str, &'static str),
    /// A file's name, a command that reads the block from it, and part of what that prints.
    Input(&'static str, &'static str, &'static str),
    /// A command that prints the block. JSON may differ in its spacing.
    Output(&'static str),
    /// For each line of the block, a command that fails with it.
    Errors(&'static [&'static str]),
    /// A diagram, in which there is nothing to run.
    Drawing,
}

use Block::{Drawing, Errors, Fragment, Input, Output};

pub const BLOCKS: &[(&str, Block)] = &[
    (
        "\"id\": \"ft1:Residence\"",
        Output("framelog augment --rules syntactic -o shown >&2; cat shown/train.jsonl"),
    ),
    (
        "the file ends in the middle of its XML",
        Errors(&[r#"cp -r "$ROOT"/demo/release fn
            { head -9 "$ROOT"/demo/release/frame/Killing.xml; printf '  <FE'; } > fn/frame/Killing.xml
            framelog stats --framenet fn"#]),
    ),
    (
        "ANC__110CYL072",
        Input("split.json", "framelog stats --split split.json", ""),
    ),
    (
        "# annotation1 = ID=ft1",
        Output("framelog augment --rules links --format conllu -o shown; cat shown/train.conllu"),
    ),
    (
        "\"doc\": \"a.txt\"",
        Output("echo 'Ann sold it.' > a.txt; framelog label a.txt --format jsonl"),
    ),
    (
        "nif:anchorOf \"conquered\"",
        Output("echo 'The Spaniards conquered the Incas.' | framelog label --format turtle"),
    ),
    (
        "%%% Every ant digs a hole",
        Input("ants.fol", "echo 'Every ant digs a hole' | framelog parse --format logic --formulas ants.fol", "actor(dig_3, ant_2), theme(dig_3, hole_5)"),
    ),
    (
        "\"text\": \"Ants colonized it\"",
        Input(
            "ants.jsonl",
            "framelog convert ants.jsonl -o ants; cat ants/train.jsonl",
            "Ants colonized it",
        ),
    ),
    (
        "has no element `Colonist`",
        Errors(&[
            r#"printf '\n\n%s' '{"text": "Ants colonized it", "frame": "Colonization", "target": [[5, 14]],' \
                | cat - <(echo '"elements": [{"name": "Colonist", "start": 0, "end": 4}]}') > mine.jsonl
            framelog convert mine.jsonl -o refused"#,
            r#"printf '\n\n%s' '{"text": "Zoë née", "frame": "Colonization", "target": [[5, 9]], "elements": []}' > mine.jsonl
            framelog convert mine.jsonl -o refused"#,
        ]),
    ),
    (
        "{\"test\": [\"exam\"]}",
        Input(
            "split.json",
            "framelog augment --annotations study.conll --annotations exam.conll --split split.json -o held
            cat held/test.jsonl",
            "\"document\":\"exam\"",
        ),
    ),
    (
        "relation,parent,child",
        Input("lexicon/relations.csv", "framelog show Kauf --framenet lexicon", "Erhalt"),
    ),
    ("receipt.json", Drawing),
    ("release ─ read ─ split", Drawing),
    (
        "verdict,frame,element",
        Input("review.csv", "framelog query 'frame(F)' --review review.csv", ""),
    ),
    (
        "kind_of(Between, Ancestor)",
        Fragment(".include \"examples/ancestors.dl\"", ""),
    ),
    (
        "\"lu\": \"rent.v\"",
        Output("framelog valence rent.v --format jsonl"),
    ),
    (
        "says = \"{frame} has {total} annotations\"",
        Fragment(".type Frame <: symbol", ""),
    ),
    (
        "@[denies = \"{frame}.{element} has no counterpart",
        Fragment(
            "",
            ".decl maps(frame: symbol, element: symbol, other_frame: symbol, other: symbol)",
        ),
    ),
    (
        "options --framenet demo\n\nholds   equivalent(\"Death\"",
        Input(
            "tested.test",
            "framelog rules new tested.dl --rules examples/semantic-type; framelog test tested.dl --accept",
            "",
        ),
    ),
];

/// What stands in for the words that a reader replaces.
pub const PLACEHOLDERS: &[(&str, &str)] = &[
    ("~/", ""),
    (" VERSION", " 1.7"),
    ("--format F", "--format conll09"),
    ("--framenet DIR", "--framenet lexicon"),
    ("GOLD PREDICTED", "out/dev.jsonl predicted.jsonl"),
    ("show NAME", "show lexical"),
    ("completions SHELL", "completions bash"),
    ("[--rules bauer-rambow]", "--rules bauer-rambow"),
];

/// The files that a page takes the reader to have, and what makes each.
pub const FIXTURES: &[(&str, &str)] = &[
    ("mine.dl", "framelog rules new mine.dl"),
    ("run", "framelog augment --rules syntactic -o run"),
    ("out/dev.jsonl", "framelog augment -o out"),
    (
        "predicted.jsonl",
        "framelog convert --sources fulltext -o gold; cp gold/dev.jsonl predicted.jsonl",
    ),
    (
        "review.csv",
        "printf 'verdict,id\\nreject,ft1:Residence\\n' > review.csv",
    ),
    (
        "mine.jsonl",
        r#"echo '{"text": "Ants colonized it", "frame": "Colonization", "target": [[5, 14]], "elements": []}' > mine.jsonl"#,
    ),
    (
        "mine.conll",
        "framelog convert --format conll09 -o conll; cp conll/train.conll mine.conll",
    ),
    (
        "study.conll",
        "framelog convert --format conll09 -o conll; cp conll/train.conll study.conll",
    ),
    (
        "exam.conll",
        "framelog convert --format conll09 -o conll; cp conll/test.conll exam.conll",
    ),
    (
        "lexicon",
        "mkdir lexicon; printf 'frame,element\\nErhalt,Empfänger\\nErhalt,Ding\\nKauf,Käufer\\nKauf,Ware\\nHandel,Ware\\n' > lexicon/elements.csv",
    ),
    (
        "de.jsonl",
        r#"echo '{"text": "Eva kauft", "frame": "Kauf", "target": [[4, 9]], "elements": []}' > de.jsonl"#,
    ),
    ("split.json", r#"echo '{"test": ["de"]}' > split.json"#),
    ("my-release", r#"cp -r "$ROOT"/demo/release my-release"#),
    (
        "sentences.conllu",
        r#"cp "$ROOT"/demo/trees.conllu sentences.conllu"#,
    ),
    (
        "trees.conllu",
        "echo 'Ann sold a lamp.' | framelog parse > trees.conllu",
    ),
    (
        "news.txt",
        "echo 'Ann sold a lamp to Bob. He gave it to Eve.' > news.txt",
    ),
    (
        "dev.jsonl",
        "echo 'Ann sold a lamp to Bob.' | framelog label --format jsonl > dev.jsonl",
    ),
    ("fndata-1.7.zip", r#"ln -s "$RELEASE" fndata-1.7.zip"#),
    (
        "benches/reach.dl",
        r#"mkdir benches; cp "$ROOT"/benches/reach.dl benches"#,
    ),
];
