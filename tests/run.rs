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

/// The peak memory, in MiB, of a run that must fail.
#[cfg(target_os = "linux")]
#[expect(clippy::zombie_processes, reason = "wait4 reaps it")]
fn peak_of_failure(command: &mut std::process::Command) -> i64 {
    let child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers are to live values.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(child.id() as i32, &mut status, 0, &mut usage);
        usage
    };
    assert_eq!(libc::WEXITSTATUS(status), 1);
    usage.ru_maxrss >> 10
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_limit_holds_for_all_threads_together() {
    let sandbox = Sandbox::new();
    let columns = Vec::from_iter((0..16).map(|at| format!("c{at}: number"))).join(", ");
    let head = format!("out(x, y, z{})", ", 0".repeat(13));
    // The larger table runs in batches of keys, and the smaller is shared out within the rule.
    for rows in [2_000, 1_000] {
        sandbox.write(
            "product.dl",
            format!(
                ".decl n(x: number)\nn(x) :- x = range(0, {rows}).\n.decl out({columns})\n\
                 .printsize out\n{head} :- n(x), n(y), n(z)."
            ),
        );
        let peak = |limit| {
            let arguments = ["run", "product.dl", "--threads", "4", "--max-memory", limit];
            peak_of_failure(sandbox.command().args(arguments))
        };
        let growth = peak("65") - peak("1");
        assert!((48..88).contains(&growth), "{rows} rows: {growth} MiB");
    }
}
