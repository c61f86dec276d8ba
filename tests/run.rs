//! `facts` and `run`: Soufflé's file conventions.

mod common;

use common::Sandbox;

const CLOSURE: &str = "
.decl edge(from: symbol, to: symbol)
.input edge
.decl path(from: symbol, to: symbol)
.output path
.printsize path
path(X, Y) :- edge(X, Y).
path(X, Z) :- path(X, Y), edge(Y, Z).
";

fn names_in(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.path(folder)).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn run_writes_only_its_outputs_into_an_existing_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("closure.dl", CLOSURE);
    sandbox.write("work/edge.facts", "b\tc\na\tb\n");
    let printed = sandbox
        .run(["run", "closure.dl", "-F", "work", "-D", "work"])
        .success();
    assert_eq!(printed, "path\t3\n");
    assert_eq!(sandbox.read("work/path.csv"), "a\tb\na\tc\nb\tc\n");
    assert_eq!(names_in(&sandbox, "work"), ["edge.facts", "path.csv"]);
}

#[test]
fn a_failed_run_leaves_earlier_outputs() {
    let sandbox = Sandbox::new();
    sandbox.write("closure.dl", CLOSURE);
    sandbox.write("edge.facts", "a\tb\nb c\n");
    sandbox.write("out/path.csv", "earlier\n");
    let error = sandbox.run(["run", "closure.dl", "-D", "out"]).failure();
    assert!(
        error.contains("edge.facts: line 2: expected 2 fields"),
        "{error}"
    );
    assert_eq!(sandbox.read("out/path.csv"), "earlier\n");
    assert_eq!(names_in(&sandbox, "out"), ["path.csv"]);
}

#[test]
fn an_output_never_replaces_an_input() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "p.dl",
        ".decl p(x: number)\n.input p\n.output p(filename = \"p.facts\")",
    );
    sandbox.write("p.facts", "2\n1\n");
    assert!(
        sandbox
            .run(["run", "p.dl"])
            .failure()
            .contains("would replace a file that the program reads")
    );
    assert_eq!(sandbox.read("p.facts"), "2\n1\n");
}

#[test]
fn a_rule_set_gives_the_same_rows_from_exported_facts() {
    let sandbox = Sandbox::new();
    sandbox
        .run(["facts", "--framenet", "demo", "-D", "facts"])
        .success();
    sandbox
        .run(["run", "syntactic", "-F", "facts", "-D", "rows"])
        .success();
    let query = [
        "query",
        "equivalent(A, B, C, D)",
        "--format",
        "tsv",
        "--framenet",
        "demo",
        "--rules",
        "syntactic",
    ];
    let rows = sandbox.read("rows/equivalent.csv");
    assert!(rows.contains("Colonization\tColonists\tResidence\tResident\n"));
    assert_eq!(sandbox.run(query).success(), rows);
}

#[test]
fn tabs_quotes_and_line_breaks_in_sentences_survive() {
    let sandbox = Sandbox::new();
    let rows = "1,\"a\ttab, \"\"quotes\"\" and\r\na break\"\n";
    sandbox.write("sentence.facts", rows);
    sandbox.write(
        "copy.dl",
        ".include \"lib/vocabulary.dl\"\n.output sentence(rfc4180 = true)",
    );
    sandbox.run(["run", "copy.dl"]).success();
    assert_eq!(sandbox.read("sentence.csv"), rows);
}
