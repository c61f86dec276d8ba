//! Large and deep programs load or are refused, on a test thread's small stack.

use framelog_datalog::{Entry, limits, load};

use crate::{entry, loaded, messages, refused};

const DECLARATIONS: &str = ".type List = [tail: List] .decl a, b(x: number) .decl list(l: List)\n";

fn assert_refused(text: &str, expected: &str) {
    let errors = refused(&format!("{DECLARATIONS}{text}"));
    assert!(
        messages(&errors)
            .iter()
            .any(|message| message.contains(expected)),
        "{:?}",
        messages(&errors)
    );
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn nesting_is_accepted_up_to_the_limit() {
    for (before, open, inner, close, after) in [
        ("a(", "(", "1", ")", ")."),
        ("a(", "-", "1", "", ")."),
        ("a(", "", "1", "+1", ")."),
        ("a(", "1^", "1", "", ")."),
        ("a(", "max(1,", "1", ")", ")."),
        ("list(", "[", "nil", "]", ")."),
        ("a(1) :- ", "(", "b(1)", ")", "."),
        ("a(1) :- ", "!", "b(1)", "", "."),
        ("a(1) :- ", "(b(1);", "b(1)", ")", "."),
    ] {
        let nest = |depth| {
            format!(
                "{before}{}{inner}{}{after}",
                open.repeat(depth),
                close.repeat(depth)
            )
        };
        assert!(
            !loaded(&format!("{DECLARATIONS}{}", nest(limits::NESTING - 1)))
                .program
                .rules
                .is_empty()
        );
        assert_refused(&nest(20_000), "nests more than");
    }
}

#[test]
fn nested_aggregates_are_bounded() {
    let nest = |depth| format!("a({}1{}).", "count : b(".repeat(depth), ")".repeat(depth));
    assert_eq!(
        loaded(&format!("{DECLARATIONS}{}", nest(limits::NESTING / 2 - 1)))
            .program
            .rules
            .len(),
        1
    );
    assert_refused(&nest(5000), "nests more than");
    assert_refused(
        &format!("a(1) :- b(1){}.", ", 1 = count : b(_)".repeat(65)),
        "more than 64 aggregates",
    );
}

#[test]
fn disjunctions_are_bounded() {
    let rule = |factors| format!("a(1) :- b(0){}.\n", ", (b(1); b(2))".repeat(factors));
    assert_eq!(
        loaded(&format!("{DECLARATIONS}{}", rule(12)))
            .program
            .rules
            .len(),
        limits::ALTERNATIVES
    );
    assert_refused(&rule(200), "more than 4096 alternatives");
    assert_refused(
        &format!("a(1) :- b(0){}.", ", b(1)".repeat(5000)),
        "more than 4096 terms",
    );
}

#[test]
fn definitions_are_bounded() {
    assert_refused(
        &numbered(2000, |n| format!(".type T{n} = T{}", n + 1)),
        "more than 128 deep",
    );
    assert_refused(".comp A { .init a = A } .init a = A", "more than 32 deep");
    assert_refused(
        ".comp A : B {} .comp B : A {} .init a = A",
        "more than 32 deep",
    );
    assert_refused(&".comp A {".repeat(2000), "more than 32 deep");
    let doubling = numbered(30, |n| {
        format!(".comp C{} {{ .init a = C{n} .init b = C{n} }}", n + 1)
    });
    assert_refused(
        &format!(".comp C0 {{}} {doubling} .init c = C30"),
        "components expand to more than",
    );
    let chain = numbered(40, |n| {
        format!(".decl i{}(x: number) inline i{0}(X) :- i{n}(X).", n + 1)
    });
    assert_refused(
        &format!(".decl i0(x: number) inline i0(X) :- X < 1. {chain}"),
        "more than 16 deep",
    );
}

#[test]
fn text_and_includes_are_bounded() {
    assert_refused(&" ".repeat(limits::SOURCE_BYTES), "past 32 MiB");
    for (copies, files, expected) in [
        (2, 20, "more than 10000 includes"),
        (1, 100, "includes nest more than 64 deep"),
    ] {
        let text = |n: usize| {
            format!(".include \"{}\"\n", n + 1).repeat(if n < files { copies } else { 0 })
        };
        let files: Vec<_> = (0..=files).map(|n| (n.to_string(), text(n))).collect();
        let library: Vec<_> = files
            .iter()
            .map(|(name, text)| (&**name, &**text))
            .collect();
        assert_eq!(
            messages(&load(Entry::Shipped("0"), &library).unwrap_err()),
            [expected]
        );
    }
}

#[test]
fn errors_stop_at_the_limit() {
    let errors = load(entry(&numbered(5000, |n| format!("r{n}()."))), &[]).unwrap_err();
    assert_eq!(errors.len(), limits::DIAGNOSTICS + 1);
    assert_eq!(messages(&errors).last(), Some(&"stopped after 100 errors"));
}

#[test]
fn many_facts_and_long_chains_of_relations_load() {
    let facts = numbered(100_000, |n| format!("a({n})."));
    assert_eq!(
        loaded(&format!("{DECLARATIONS}{facts}"))
            .program
            .rules
            .len(),
        100_000
    );
    let chain = numbered(20_000, |n| format!(".decl r{n}() r{n}() :- !r{}().", n + 1));
    let strata = loaded(&format!("{chain} .decl r20000()")).program.strata;
    assert!(strata.into_iter().eq((0..=20_000).rev().map(|id| vec![id])));
}
