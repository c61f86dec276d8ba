//! Rules that never end, outgrow memory or fail are stopped and named.

use framelog_datalog::engine::{Limits, Settings};

use crate::{facts, program, tiny_batches};

fn stop(text: &str, settings: Settings) -> String {
    let limits = Limits {
        bytes: 1 << 20,
        rounds: 1000,
    };
    facts(&program(text), &["out"], Settings { limits, ..settings })
        .unwrap_err()
        .to_string()
}

#[test]
fn an_endless_recursion_is_named() {
    let text = ".decl out(x: number)\nout(0).\n@[name = \"count_up\"]\nout(x + 1) :- out(x).";
    let message = stop(text, Settings::default());
    assert!(
        message.starts_with("rule `count_up` (test.dl:4) still makes `out` grow after 1000 rounds"),
        "{message}"
    );
}

#[test]
fn a_cross_product_is_named_whether_or_not_it_runs_in_batches() {
    let text = ".decl n(x: number)\nn(x) :- x = range(0, 2000).\n.decl out(x: number, y: number)\nout(x, y) :- n(x), n(y).";
    for settings in [
        Settings {
            batch_threshold: usize::MAX,
            ..Settings::default()
        },
        tiny_batches(),
    ] {
        let message = stop(text, settings);
        assert!(
            message.starts_with(
                "the rule at test.dl:4 passed the memory limit of 1 MiB while `out` grew"
            ),
            "{message}"
        );
    }
}

#[test]
fn symbols_that_double_count_as_memory() {
    let message = stop(
        ".decl out(x: symbol)\nout(\"a\").\nout(cat(x, x)) :- out(x).",
        Settings::default(),
    );
    assert!(
        message.contains("test.dl:3 passed the memory limit"),
        "{message}"
    );
}

#[test]
fn a_failing_functor_is_an_error_unless_its_rule_guards_it() {
    let start =
        ".decl n(x: number)\nn(0). n(5).\n.decl safe(x: number)\nsafe(5).\n.decl out(x: number)\n";
    let message = stop(&format!("{start}out(10 / x) :- n(x)."), Settings::default());
    assert_eq!(message, "the rule at test.dl:6 divides 10 by zero");
    for guard in ["x != 0", "safe(x)"] {
        let guarded = program(&format!(
            "{start}out(y) :- n(x), y = 10 / x, y > 0, {guard}."
        ));
        assert_eq!(
            facts(&guarded, &["out"], Settings::default()).unwrap(),
            ["out(2)"]
        );
    }
}

#[test]
fn a_list_as_long_as_users_make_them_is_printed_without_recursion() {
    let text = ".type List = [head: number, tail: List]
        .decl list(n: number, l: List)  list(0, nil).  list(n + 1, [n, l]) :- list(n, l), n < 30000.
        .decl out(l: List)  out(l) :- list(30000, l).";
    let facts = facts(&program(text), &["out"], Settings::default()).unwrap();
    assert!(facts[0].starts_with("out([29999, [29998, ") && facts[0].contains("[0, nil]]"));
}
