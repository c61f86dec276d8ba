use std::fs::File;

use framelog::framenet::demo;
use framelog::query::Completions;
use framelog::rule_set::RuleSet;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::{Outcome, Sandbox, snapshot};
use crate::on_demo;

fn tsv(sandbox: &Sandbox, rules: &str, query: &str) -> String {
    on_demo(
        sandbox,
        &format!("query '{query}' --rules {rules} --format tsv"),
    )
    .success()
}

#[test]
fn variables_come_in_order_of_first_use_and_rows_are_sorted() {
    let query =
        r#"position("Colonization", Z, A), A <= 3, !element("Residence", Z), Z != "Homeland""#;
    assert_eq!(
        tsv(&Sandbox::new(), "none", query),
        "Colonists\t1\nNew_area\t3\n"
    );
}

#[test]
fn a_query_without_variables_is_a_yes_or_a_no() {
    let sandbox = Sandbox::new();
    let query = r#"equivalent("Residence", "Resident", "Colonization", "Colonists")"#;
    assert_eq!(tsv(&sandbox, "syntactic", query), "true\n");
    assert_eq!(tsv(&sandbox, "lexical", query), "");
    assert_eq!(
        on_demo(&sandbox, &format!("query '{query}' --rules lexical")).success(),
        "no\n"
    );
}

#[test]
fn the_vocabulary_is_there_unless_the_rules_clash_with_it() {
    let sandbox = Sandbox::new();
    sandbox.write("bare.dl", ".decl liked(name: symbol)\nliked(\"Death\").");
    let query = r#"liked(F), coreness(F, E, "Core"), position(F, E, 1)"#;
    assert_eq!(tsv(&sandbox, "bare.dl", query), "Death\tProtagonist\n");
    sandbox.write("clash.dl", ".decl frame(n: number)\nframe(-7).");
    assert_eq!(tsv(&sandbox, "clash.dl", "frame(N)"), "-7\n");
}

#[test]
fn each_format_keeps_an_answer_on_one_line() {
    let sandbox = Sandbox::new();
    let query = r#"annotation_id(A, "ft1", _), T = "a\tb\nc", X = 0.5"#;
    let answer = |format| {
        on_demo(
            &sandbox,
            &format!("query '{query}' --rules none --format {format}"),
        )
        .success()
    };
    assert_eq!(answer("tsv"), "0\ta\\tb\\nc\t0.5\n");
    assert_eq!(answer("jsonl"), "{\"A\":0,\"T\":\"a\\tb\\nc\",\"X\":0.5}\n");
    assert_eq!(
        answer("text"),
        "A        T        X\n0 (ft1)  a\\tb\\nc  0.5\n1 answer\n"
    );
}

#[test]
fn unknown_names_get_suggestions() {
    let sandbox = Sandbox::new();
    let queries = [
        r#"equivalant(A, B, C, D)"#,
        r#"element("Residance", E)"#,
        r#"element(F, _), F = "residence""#,
        r#"equivalent("Colonization", "Resident", F, E)"#,
        r#"label(A, "Colonist", _, _)"#,
        r#"frame_relation("Using", P, C)"#,
        r#"unit(F, "colonise.v", _)"#,
    ];
    let fail = |query| on_demo(&sandbox, &format!("query '{query}' --rules lexical")).failure();
    snapshot("workbench_query_suggestions", &queries.map(fail).join("\n"));
}

#[test]
fn a_misspelling_beside_answers_is_a_warning() {
    let line = r#"query 'frame(F), F != "Deth", F < "Commerce"' --rules none --format tsv"#;
    let outcome = on_demo(&Sandbox::new(), line);
    assert!(outcome.stderr.contains("did you mean `Death`?"));
    assert_eq!(outcome.success(), "Colonization\n");
}

#[test]
fn the_prompt_goes_on_after_a_mistake() {
    let sandbox = Sandbox::new();
    let lines = ":relations frame_rel\r\nfram(F)\n\nframe(\"Death\").\n:quit\nframe(F)\n";
    let input = File::open(sandbox.write("lines", lines)).unwrap();
    let arguments = ["query", "--framenet", "demo", "--rules", "none"];
    let outcome = Outcome::of(sandbox.command().args(arguments).stdin(input));
    assert!(
        outcome
            .stdout
            .starts_with("frame_relation(relation: Relation, parent: Frame")
    );
    assert!(outcome.stdout.ends_with("\nyes\n"), "{}", outcome.stdout);
    assert!(outcome.failure().contains("did you mean `frame`?"));
}

#[test]
fn completion_follows_the_column() {
    let (rules, release) = (RuleSet::load("lexical").unwrap(), demo::release());
    let completions = Completions {
        program: rules.program(),
        release: &release,
    };
    let complete = |typed: &str| {
        let (start, endings) = completions.after(typed);
        let lines: Vec<_> = endings
            .iter()
            .map(|ending| typed[..start].to_owned() + ending)
            .collect();
        lines.join(" | ")
    };
    assert_eq!(complete("frame(F), !equiv"), "frame(F), !equivalent(");
    assert_eq!(complete("element(\"res"), "element(\"Residence\"");
    assert_eq!(
        complete("element(\"Residence\", \"Co"),
        "element(\"Residence\", \"Co_resident\""
    );
    assert_eq!(
        complete("unit(\"Death\", \"p"),
        "unit(\"Death\", \"perish.v\""
    );
    assert_eq!(complete("frame_relation(\"u"), "frame_relation(\"using\"");

    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(typed in r#"(element|unit|é|[(),"\\\[\] R]){0,12}"#)| {
        let (start, endings) = completions.after(&typed);
        let begun = typed[start..].to_lowercase();
        prop_assert!(endings.iter().all(|ending| ending.to_lowercase().starts_with(&begun)));
    });
}

#[test]
fn colour_is_for_terminals() {
    let sandbox = Sandbox::new();
    let has_colour = |variables: &[&str]| {
        let mut command = sandbox.command();
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.envs(variables.iter().map(|name| (name, "1")));
        command.args(["query", "frame(F)", "--framenet", "demo", "--rules", "none"]);
        Outcome::of(&mut command).success().contains('\x1b')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}
