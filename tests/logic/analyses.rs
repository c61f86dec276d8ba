//! `--trees`, `--formulas` and `table`, on the demo.

use framelog::framenet::demo::TREES;
use serde_json::Value;

use crate::common::{Outcome, Sandbox, snapshot};

fn run(sandbox: &Sandbox, line: &str) -> Outcome {
    sandbox.run(line.split(' ').chain(["--framenet", "demo"]))
}

fn summary(sandbox: &Sandbox, folder: &str) -> Value {
    serde_json::from_str(&sandbox.read(&format!("{folder}/summary.json"))).unwrap()
}

#[test]
fn given_trees_replace_the_parser_and_missing_ones_are_named() {
    let sandbox = Sandbox::new();
    let lacked = "Humans colonized the moon .";
    let some = TREES
        .split_inclusive("\n\n")
        .filter(|block| !block.contains(lacked));
    sandbox.write("some.conllu", some.collect::<String>());
    sandbox.write("all.conllu", TREES);
    run(&sandbox, "augment --rules semantic -o own").success();
    run(
        &sandbox,
        "augment --rules semantic --trees all.conllu -o all",
    )
    .success();
    assert_eq!(
        sandbox.read("own/train.jsonl"),
        sandbox.read("all/train.jsonl")
    );
    assert_eq!(summary(&sandbox, "all")["unanalysed"]["count"], 0);

    let outcome = run(
        &sandbox,
        "augment --rules semantic --trees some.conllu -o some",
    );
    assert!(outcome.stderr.contains("warning: 1 of "), "{outcome:?}");
    assert!(outcome.stderr.contains(lacked), "{outcome:?}");
    let summary = summary(&sandbox, "some");
    assert_eq!(summary["unanalysed"]["texts"], Value::from([lacked]));
    let recorded = std::path::Path::new(summary["options"]["trees"].as_str().unwrap());
    assert!(recorded.is_absolute() && recorded.ends_with("some.conllu"));
}

#[test]
fn an_edited_formula_is_not_answered_from_the_cache() {
    let sandbox = Sandbox::new();
    let query = "query witness(\"logic\",F,E,P,_) --rules semantic --formulas in.fol --format tsv";
    for role in ["in", "of"] {
        let formula = format!("n1human(a), v1colonize(e), n1moon(b), r1agent(e,a), r1{role}(e,b).");
        sandbox.write(
            "in.fol",
            format!("%%% Humans colonized the moon.\n{formula}"),
        );
        let witnesses = run(&sandbox, query).success();
        let lines: Vec<_> = witnesses.lines().collect();
        assert_eq!(lines.len(), 2, "{witnesses}");
        assert!(
            lines[0].contains("Colonists") && lines[0].contains("actor"),
            "{witnesses}"
        );
        assert!(
            lines[1].contains("New_area") && lines[1].contains(role),
            "{witnesses}"
        );
    }
}

#[test]
fn unusable_analyses_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "bad.conllu",
        "1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n2\thome\n",
    );
    sandbox.write("bad.fol", "%%% Go\nfol(1,some(A,v1go(A)).\n");
    for (option, message) in [
        ("--trees bad.conllu", "bad.conllu:2: expected 10 columns"),
        ("--formulas bad.fol", "bad.fol:2: expected `)`"),
        ("--trees absent.conllu", "cannot read absent.conllu"),
        ("--language de", "--trees"),
    ] {
        let error = run(
            &sandbox,
            &format!("augment --rules semantic -o out {option}"),
        )
        .failure();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn both_engines_give_the_same_lines() {
    let sandbox = Sandbox::new();
    for engine in ["ascent", "interpreter"] {
        run(
            &sandbox,
            &format!("augment --rules syntactic-semantic --engine {engine} -o {engine}"),
        )
        .success();
    }
    let lines = sandbox.read("ascent/train.jsonl");
    assert!(lines.contains("\"mapped\""));
    assert_eq!(lines, sandbox.read("interpreter/train.jsonl"));
}

#[test]
fn the_table_agrees_with_augment() {
    let sandbox = Sandbox::new();
    snapshot("logic_table", &run(&sandbox, "table").success());
    let table = run(
        &sandbox,
        "table --rules semantic --relations weak --format tsv",
    )
    .success();
    run(&sandbox, "augment --rules semantic --relations weak -o out").success();
    let row: Vec<_> = table.lines().nth(1).unwrap().split('\t').collect();
    assert_eq!(
        row[2],
        summary(&sandbox, "out")["lines"]["transfers"].to_string()
    );
}

#[test]
#[ignore = "needs the real release"]
fn paths_reach_the_elements_of_the_real_release() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_framelog"));
    command.args([
        "query",
        "tally(What, Count)",
        "--format",
        "tsv",
        "--split",
        "none",
    ]);
    command.args([
        "--rules",
        concat!(env!("CARGO_MANIFEST_DIR"), "/benches/reach.dl"),
    ]);
    let output = Outcome::of(&mut command).success();
    let tally = |what: &str| -> f64 {
        let line = output
            .lines()
            .find_map(|line| line.strip_prefix(what)?.strip_prefix('\t'));
        line.unwrap().parse().unwrap()
    };
    assert_eq!(tally("sentences"), tally("sentences with a logical form"));
    assert!(
        tally("elements reached") / tally("elements") > 0.95,
        "{output}"
    );
}
