use framelog::rule_set::RuleSet;

use crate::common::Sandbox;
use crate::{on_demo, run};

#[test]
fn every_listed_file_has_a_summary_and_can_be_shown() {
    let sandbox = Sandbox::new();
    let list = run(&sandbox, "rules list").success();
    for file in framelog::shipped::files() {
        assert!(
            !file.summary().is_empty(),
            "{} needs an opening comment",
            file.name
        );
        assert!(list.contains(&file.summary()));
    }
    let matching = include_str!("../../rules/lib/matching.dl");
    for name in ["lib/matching", "matching", "rules/lib/matching.dl"] {
        assert_eq!(
            run(&sandbox, &format!("rules show {name}")).success(),
            matching
        );
    }
    assert!(
        run(&sandbox, "rules show lexcial")
            .failure()
            .contains("did you mean `lexical`?")
    );
}

#[test]
fn a_copy_means_what_its_original_does() {
    let sandbox = Sandbox::new();
    for (name, copy) in [
        ("syntactic", "syntactic.dl"),
        ("examples/preposition", "a/b.dl"),
    ] {
        run(&sandbox, &format!("rules new {copy} --rules {name}")).success();
        assert!(
            on_demo(&sandbox, &format!("diff {name} {copy}"))
                .success()
                .starts_with("No change")
        );
    }
}

#[test]
fn the_rule_that_a_copy_suggests_works() {
    let sandbox = Sandbox::new();
    run(&sandbox, "rules new mine --rules lexical").success();
    let text = sandbox.read("mine.dl");
    let (own, suggested) = text.split_at(text.find("// @[name").unwrap());
    sandbox.write("mine.dl", own.to_owned() + &suggested.replace("// ", ""));
    assert!(
        on_demo(&sandbox, "diff lexical mine.dl")
            .success()
            .contains("same_core_position")
    );
}

#[test]
fn a_copy_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.dl", "precious");
    assert!(
        run(&sandbox, "rules new mine.dl")
            .failure()
            .contains("exists already")
    );
    assert_eq!(sandbox.read("mine.dl"), "precious");
}

#[test]
fn the_reference_declares_each_relation_as_the_rules_do() {
    let text = ".include \"syntactic.dl\"\n.include \"lib/supplied.dl\"";
    let rules = RuleSet::of_text("all", text).unwrap();
    let page = include_str!("../../docs/rules.md");
    let rows = page
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split_once(")`"));
    let mut count = 0;
    for (name, columns) in rows.filter_map(|row| row.0.split_once('(')) {
        let relation = rules.program().relation_named(name).expect(name);
        let declared = rules.program().relations[relation].columns.len();
        assert_eq!(columns.split(',').count(), declared, "{name}");
        count += 1;
    }
    assert!(count > 25, "{count}");
    for relation in (rules.program().relations.iter()).filter(|relation| relation.is_input()) {
        let is_listed = |ending| page.contains(&format!("`{}{ending}", relation.name));
        assert!(is_listed('(') || is_listed('`'), "{}", relation.name);
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(&Sandbox::new(), &format!("completions {shell}")).success();
        assert!(
            script.contains("why-not") && script.contains("watch"),
            "{shell}"
        );
    }
}
