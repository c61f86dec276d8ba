//! What authors read when something is wrong.

use framelog_datalog::{Diagnostic, Diagnostics, Severity};

use crate::{loaded, messages, refused, snapshot};

const FRAMES: &str = ".type Frame <: symbol
.type Element <: symbol
.decl uses(child: Frame, parent: Frame)
.decl has(frame: Frame, element: Element)
.decl size(frame: Frame, elements: number)
";

fn snapshot_errors(name: &str, rules: &str) {
    snapshot(name, &refused(&format!("{FRAMES}{rules}")).to_string());
}

#[test]
fn unbound_variables() {
    snapshot_errors(
        "language_unbound",
        r#"@[name = "parent_lends_element"]
has(Child, Role) :-
    uses(Child, Parent),
    has(Parent, Rol).
size(F, 0) :- uses(F, F), !has(F, Missing), Missing != "Time".
size(F, N) :- uses(F, _), (N = 1; has(F, _)).
size(F, N) :- uses(F, _), N = Offset + 1, Offset < 3.
size(F, N) :- N = count : has(F, _).
size(F, _) :- uses(F, _).
size(Motion, 3).
"#,
    );
}

#[test]
fn names_and_types() {
    snapshot_errors(
        "language_types",
        r#".decl note(frame: Frmae, text: string)
.decl uses(frame: Frame)
.type Pair = [left: number, right: number]
.decl pair(pair: Pair) choice-domain par
.type Mixed = Frame | number
has(F, E) :- use(F, G), has(G, E, _).
has(E, F) :- has(F, E).
uses(F, G) :- has(F, E), uses(E, G).
size(F, E) :- has(F, E).
size("Motion", 3000000000).
pair([1, 2, 3]).
uses(F, F) :- uses(F, _), match("(a", F).
"#,
    );
}

#[test]
fn the_parser_recovers() {
    snapshot_errors(
        "language_syntax",
        r#".dcl top(frame: Frame)
.decl leaf(frame Frame)
top(F) :- leaf(F), uses(F, _)
uses(F, G) :- uses(F, G), F == G.
uses(F, G) :- uses(G, F), not uses(F, F).
has("Motion", "Theme).
has("Motion", 'Goal').
has("Motion", "\d").
.decl count(n: number)
size(F, strlen(F, 1)) :- top(F).
leaf(F) :- top(F), lef(F).
"#,
    );
}

#[test]
fn cycles() {
    snapshot_errors(
        "language_cycles",
        ".decl top, below, lower(frame: Frame)
top(F) :- uses(_, F), !below(F).
below(F) :- lower(F).
lower(F) :- uses(F, G), top(G).
size(F, N) :- uses(F, _), N = count : size(_, _).
.type Loop = Again
.type Again = Loop
",
    );
}

#[test]
fn warnings_do_not_stop_a_program() {
    let rules = "uses(Child, Parent) :-\n    /// Misplaced.\n    uses(Child, Parent), has(Parnet, Any), has(_Some, _).\n";
    let warnings = loaded(&format!("{FRAMES}{rules}")).warnings;
    assert_eq!(warnings.count(Severity::Error), 0);
    snapshot("language_warnings", &warnings.to_string());
}

#[test]
fn what_is_unsupported_is_refused_by_name() {
    for (text, name) in [
        ("a(ord(\"x\")).", "`ord`"),
        ("a(autoinc()).", "`autoinc`"),
        ("a($).", "`$`"),
        ("a(@f(1)).", "user-defined functor"),
        ("a(@@f X : 0, a(X)).", "user-defined aggregate"),
        ("a(recursive_iteration_cnt()).", "`recursive_iteration_cnt`"),
        ("a(__LINE__).", "`__LINE__`"),
        ("a(as(1.5 + 1, number)).", "`as` from `float` to `number`"),
        ("a(X) <= a(Y) :- X < Y.", "subsumption"),
        (".functor f(number): number", "`.functor`"),
        (".lattice L<> { Bottom -> 0 }", "`.lattice`"),
        (".decl b(x: number<>)", "lattice column"),
        (".decl b = debug_delta(a)", "`debug_delta`"),
        (".limitsize a(n=1)", "`.limitsize`"),
        (".pragma \"fact-dir\" \"x\"", "`fact-dir`"),
        ("#define N 1\na(N).", "`#define`"),
    ] {
        let errors = refused(&format!(".decl a(x: number)\n{text}\n"));
        let [message] = messages(&errors)[..] else {
            panic!("{errors}")
        };
        assert!(
            message.contains(name) && message.ends_with("is not supported"),
            "{errors}"
        );
    }
}

#[test]
fn mistakes_in_components_and_inline_relations_are_named() {
    for (text, expected) in [
        (
            ".comp Graph {} .init g = Grahp",
            "unknown component `Grahp`",
        ),
        (".comp A<T> {} .init a = A", "`A` takes 1 parameter"),
        (".comp A {} .comp A {}", "component `A` is declared twice"),
        (
            ".comp A { .decl r() } .comp B : A { .override r } .init b = B",
            "`overridable`",
        ),
        (".comp A { .decl r()", "no closing `}`"),
        (
            ".decl a(x: number) inline .decl b() a(X) :- X < 1; a(X). b() :- a(1).",
            "defined by itself",
        ),
        (
            ".decl a(x: number) a(count : { a(1); a(2) }).",
            "cannot hold a disjunction",
        ),
    ] {
        let errors = refused(text);
        assert!(messages(&errors)[0].contains(expected), "{errors}");
    }
}

#[test]
fn callers_add_their_own_warnings() {
    let loaded = loaded(&format!("{FRAMES}uses(\"Moton\", \"Event\")."));
    let symbol = &loaded.symbols[0];
    let warning = Diagnostic::warning("no such frame")
        .at(symbol.span)
        .suggest(&symbol.text, ["Event", "Motion"]);
    let warnings = Diagnostics::new(&loaded.program.sources, vec![warning]);
    let plain = warnings.render(false);
    assert!(
        plain.contains("test.dl:6:6") && plain.contains("did you mean `Motion`?"),
        "{plain}"
    );
    assert!(!plain.contains('\x1b') && warnings.render(true).contains('\x1b'));
}
