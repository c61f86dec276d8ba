//! What accepted programs mean.

use framelog_datalog::program::{Constant, DirectiveKind, Term};

use crate::{loaded, out};

const EDGES: &str = "
.decl node(x: number)
node(1). node(2). node(3).
.decl edge(x: number, y: number, cost: number)
edge(1, 2, 5). edge(1, 3, 5). edge(2, 3, 7).
";

fn value(kind: &str, term: &str) -> String {
    out(&format!(".decl out(x: {kind})\nout({term})."))
}

/// The pairs that `body` finds in a small graph.
fn pairs(body: &str) -> String {
    out(&format!(
        "{EDGES}.decl out(a: number, b: number)\nout(A, B) :- {body}."
    ))
}

#[test]
fn operators_bind_as_in_souffle() {
    for (term, expected) in [
        ("2 + 3 * 4", 14),
        ("10 - 3 - 2", 5),
        ("2 ^ 3 ^ 2", 512),
        ("-2 ^ 2", -4),
        ("(-2) ^ 2", 4),
        ("- -3", 3),
        ("bnot 1 * 2", -4),
        ("1 bshl 1 + 1", 4),
        ("1 bor 2 bxor 3 band 6", 1),
        ("1 lor 0 land 0", 1),
        ("max(1, 7, 3) - min(4, 2, 9)", 5),
        ("0x1F + 0b11 + 010", 44),
        ("-2147483648", i32::MIN),
        ("0.0.1.2", 258),
    ] {
        assert_eq!(value("number", term), format!("({expected})"), "{term}");
    }
}

#[test]
fn integer_literals_take_the_type_of_their_place() {
    assert_eq!(value("float", "1 / 2"), "(0.5)");
    assert_eq!(value("number", "1 / 2"), "(0)");
    assert_eq!(value("unsigned", "4294967295 - 0x1u"), "(4294967294)");
    assert_eq!(value("symbol", "to_string(7 / 2)"), r#"("3")"#);
    assert_eq!(value("number", "as(4294967295u + 0, number)"), "(-1)");
}

#[test]
fn strings_join_and_unescape() {
    assert_eq!(
        value("symbol", r#"cat("a", "b", "c") + cat("d")"#),
        r#"("abcd")"#
    );
    let program = loaded(r#".decl a(x: symbol) a("\"\'\\\a\b\f\n\r\t\v // é")."#).program;
    let expected = Constant::Symbol("\"'\\\x07\x08\x0c\n\r\t\x0b // é".to_owned());
    assert_eq!(program.rules[0].head.terms, [Term::Constant(expected)]);
}

#[test]
fn negation_and_disjunction_multiply_out() {
    assert_eq!(pairs("node(A), B = 0, !(edge(A, 2, _); A = 3)"), "(2, 0)");
    assert_eq!(pairs("node(A), B = 0, !(A > 1, A < 3)"), "(1, 0) (3, 0)");
    assert_eq!(pairs("node(A), B = 0, !!edge(A, _, _)"), "(1, 0) (2, 0)");
    assert_eq!(pairs("(A = 1; A = 2), (B) = (A + 1) * 2"), "(1, 4) (2, 6)");
    assert_eq!(
        pairs("A = 1, (B = 1, false; B = 2, true, !false)"),
        "(1, 2)"
    );
    assert_eq!(pairs("node(A), B = 0, !node(A + 1)"), "(3, 0)");
}

#[test]
fn each_head_makes_a_rule() {
    let program = ".decl go() go(). .decl a, out(x: number) a(1), out(2) :- go(). out(X) :- a(X).";
    assert_eq!(out(program), "(1) (2)");
}

#[test]
fn aggregates_take_outer_variables_and_keep_their_own() {
    assert_eq!(
        pairs("node(A), B = count : edge(A, _, _)"),
        "(1, 2) (2, 1) (3, 0)"
    );
    assert_eq!(
        pairs("node(A), B = min C : { edge(A, _, C) }"),
        "(1, 5) (2, 7)"
    );
    assert_eq!(pairs("A = min X : node(X), B = max X : node(X)"), "(1, 3)");
    assert_eq!(
        pairs("B = count : { node(X), X < A }, A = max X : node(X)"),
        "(3, 2)"
    );
    // The folded variable hides an outer one of the same name.
    assert_eq!(pairs("A = 1, B = sum A * 2 : node(A)"), "(1, 12)");
    assert_eq!(pairs("A = 0, B = max B : node(B)"), "(0, 3)");
    assert_eq!(
        pairs("A = 1, B = count : { node(X), 0 < count : edge(A, X, _) }"),
        "(1, 2)"
    );
}

#[test]
fn witnesses_take_every_value_at_the_extreme() {
    assert_eq!(pairs("B = min C : edge(_, A, C)"), "(2, 5) (3, 5)");
    assert_eq!(
        pairs("node(A), _ = max Y + C : { edge(A, Y, C), B = Y * 10 }"),
        "(1, 30) (2, 30)"
    );
}

#[test]
fn a_sum_over_a_join_ignores_wildcards_as_souffle_does() {
    assert_eq!(
        pairs("A = sum C : edge(_, _, C), B = sum C : { edge(X, _, C), node(X) }"),
        "(17, 12)"
    );
    assert_eq!(
        pairs("A = count : { edge(X, _, _), node(X) }, B = sum C : { edge(X, _Y, C), node(X) }"),
        "(3, 17)"
    );
}

#[test]
fn records_are_built_matched_and_negated() {
    let lists = ".type List = [head: number, tail: List]
        .decl list(l: List) list([1, [2, nil]]). list([3, nil]). list(nil).
        .decl out(x: number)\n";
    let run = |rule| out(&format!("{lists}{rule}"));
    assert_eq!(run("out(X) :- list([_, [X, _]])."), "(2)");
    assert_eq!(run("out(X) :- X = range(1, 4), !list([X, _])."), "(2)");
    assert_eq!(run("out(X + Y) :- [X, 2] = [1, Y]."), "(3)");
    assert_eq!(
        run("out(X) :- P = [1, [4]], P = [_, [X]], [X] != [5]."),
        "(4)"
    );
}

#[test]
fn branches_match_only_themselves() {
    let program = ".type Shape = Dot {} | Line { size: number } | Ring { size: number }
        .decl shape(s: Shape) shape($Dot()). shape($Line(1)). shape($Ring(2)).
        .decl out(s: Shape) out($Line(N + 1)) :- shape($Ring(N)). out(S) :- shape(S), S = $Dot().";
    assert_eq!(out(program), "($Dot) ($Line(3))");
}

#[test]
fn subtypes_meet_and_casts_cross_them() {
    let program = r#".type Verb <: symbol .type Noun <: symbol .type Word = Verb | Noun
        .decl word(w: Word) word("run"). word("dog").
        .decl verb(v: Verb) verb("run").
        .decl out(v: Verb, n: Noun) out(V, as(N, Noun)) :- word(V), verb(V), word(N), !verb(N)."#;
    assert_eq!(out(program), r#"("run", "dog")"#);
}

#[test]
fn eqrel_is_closed() {
    let program = ".decl out(a: number, b: number) eqrel\nout(1, 2). out(3, 2). out(4, 4).";
    let expected = "(1, 1) (1, 2) (1, 3) (2, 1) (2, 2) (2, 3) (3, 1) (3, 2) (3, 3) (4, 4)";
    assert_eq!(out(program), expected);
}

#[test]
fn inline_relations_borrow_values_from_their_callers() {
    let relations = ".decl odd(x: number) inline\nodd(X) :- X = 1; X % 2 = 1.
        .decl after_odd(x: number, y: number) inline\nafter_odd(X, X + 1) :- odd(X).
        .decl out(x: number)\n";
    let run = |rule| out(&format!("{EDGES}{relations}{rule}"));
    assert_eq!(run("out(Y) :- node(X), after_odd(X, Y)."), "(2) (4)");
    assert_eq!(run("out(X) :- node(X), !after_odd(X, _)."), "(2)");
}

#[test]
fn components_inherit_override_and_nest() {
    let program = "
        .decl seed(x: number) seed(7).
        .comp Base<T> {
            .type Boxed = Box { value: T }
            .decl item(x: T) overridable
            item(1).
            .decl boxed(b: Boxed)
            boxed($Box(X)) :- item(X).
        }
        .comp Derived : Base<number> { .override item item(X) :- seed(X). }
        .comp Holder<C> { .init inner = C  inner.item(8). }
        .init plain = Base<number>
        .init holder = Holder<Derived>
        .decl out(x: number)
        out(X) :- plain.item(X); holder.inner.boxed($holder.inner.Box(X)).";
    assert_eq!(out(program), "(1) (7) (8)");
}

#[test]
fn notes_directives_and_hints_are_kept_or_accepted() {
    let loaded = loaded(
        r#".pragma "magic-transform" "*"
        /// Pairs.
        @[template = "{a} precedes {b}"] @[hidden] @[see(x, y)]
        .decl p, q(a: number, b: number) brie no_magic printsize choice-domain b, (a, b)
        .input p, q(IO=file, delimiter="\t", headers=true)
        /// First line.
        /// Second line.
        @[name = "flip"]
        p(A, B) :- q(B, A). .plan 0: (1)"#,
    );
    assert!(loaded.warnings.is_empty(), "{}", loaded.warnings);
    let (q, rule) = (&loaded.program.relations[1], &loaded.program.rules[0]);
    assert_eq!(q.notes.doc, "Pairs.");
    let annotations: Vec<_> = q.notes.annotations.values().collect();
    assert_eq!(annotations, ["", "(x, y)", "{a} precedes {b}"]);
    assert_eq!(q.choice_domains, [vec![1], vec![0, 1]]);
    let kinds: Vec<_> = q
        .directives
        .iter()
        .map(|directive| directive.kind)
        .collect();
    assert_eq!(kinds, [DirectiveKind::PrintSize, DirectiveKind::Input]);
    let parameters: Vec<_> = q.directives[1].parameters.values().collect();
    assert_eq!(parameters, ["file", "\t", "true"]);
    assert_eq!(rule.notes.doc, "First line.\nSecond line.");
    assert_eq!(rule.notes.annotations["name"], "flip");
    assert_eq!(
        loaded.program.sources.text(rule.span),
        "p(A, B) :- q(B, A)."
    );
}

#[test]
fn a_bom_crlf_and_accents_are_read() {
    let text = "\u{feff}.decl été(mot: symbol)\r\nété(\"naïve\").\r\n.decl out(x: symbol)\r\n\
        /// Doc.\r\nout(E\u{301}lan) :- été(E\u{301}lan).\r\n";
    assert_eq!(out(text), r#"("naïve")"#);
    assert_eq!(out(&text.replace("\r\n", "\r")), out(text));
    let program = loaded(text).program;
    assert_eq!(program.rules[1].notes.doc, "Doc.");
    assert_eq!(program.sources.place(program.rules[1].span), "test.dl:5");
}

#[test]
fn symbols_in_atoms_are_listed_once_with_their_types() {
    let loaded = loaded(
        r#".type Frame <: symbol .decl a, b(f: Frame, s: symbol)
        a("Motion", S) :- (b("Self_motion", S); b(_, S)), !b("Arriving", "x"), S != "y"."#,
    );
    let listed: Vec<_> = loaded
        .symbols
        .iter()
        .map(|symbol| format!("{}:{}", symbol.text, symbol.type_name))
        .collect();
    assert_eq!(
        listed,
        [
            "Motion:Frame",
            "Self_motion:Frame",
            "Arriving:Frame",
            "x:symbol"
        ]
    );
    assert_eq!(
        loaded.program.sources.text(loaded.symbols[0].span),
        r#""Motion""#
    );
}

#[test]
fn the_examples_in_the_reference_load_without_warnings() {
    let reference = include_str!("../../../../docs/language.md");
    let blocks = reference.split("```prolog\n").skip(1);
    let examples: Vec<_> = blocks
        .map(|block| block.split("```").next().unwrap())
        .collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let warnings = loaded(example).warnings;
        assert!(warnings.is_empty(), "{warnings}");
    }
}
