//! Seeded random programs.

use fastrand::Rng;
use framelog_datalog::program::{Condition, Literal, Program, Term, Test};
use framelog_datalog::{load, load_query, parse_fact};

use crate::{entry, loaded, out};

/// Uses most of the grammar, with a space between any two tokens.
const SAMPLE: &str = r#".type T <: symbol .type R = [ n : number , r : R ] .type S = A { } | B { r : R }
.decl e ( x : number , y : number ) eqrel .decl n ( x : number ) .decl s ( t : T , s : S ) choice-domain t
.decl i ( x : number ) inline .decl o ( x : number , y : number ) .output o ( IO = stdout )
.comp C < P > { .decl c ( x : P ) overridable c ( 1 ) . } .comp D : C < number > { .override c } .init d = D
/// é
@ [ name = "é" ] i ( X ) :- X > 1 ; n ( X ) .
s ( as ( cat ( "a" , "b" ) , T ) , $ B ( [ X , nil ] ) ) , d.c ( X ) :- n ( X ) , ! e ( X , _ ) .
o ( X , Y ) :- Y = min Z : { e ( X , Z ) , Z < count : n ( _ ) } , ! i ( Y ) .
o ( X , Y ) :- s ( _ , $ B ( [ X , _ ] ) ) , ( i ( X ) ; ! ( X = 2 , true ) ) , Y = - X * range ( 1 , 3 ) .
o ( X , Y ) :- n ( X ) , Y = sum Z + 1 : { e ( Z , _ ) , n ( Z ) , Z != X } , ! s ( _ , $ B ( [ Y , _ ] ) ) .
"#;

fn mutate(text: &str, rng: &mut Rng) -> String {
    const STRANGERS: [&str; 14] = [
        "\"",
        "\\",
        "/*",
        "\r\n",
        "\u{feff}",
        "\0",
        "漢",
        "0x",
        "1.5",
        "4294967296",
        "#",
        ".include",
        ".once",
        "@!",
    ];
    const TERMS: [&str; 8] = [
        "X",
        "Y",
        "Z",
        "_",
        "1",
        "[ X , _ ]",
        "max X : e ( X , Y )",
        "as ( Y , number )",
    ];
    let mut tokens: Vec<_> = text.split(' ').collect();
    for _ in 0..rng.usize(1..4) {
        let (here, there) = (rng.usize(..tokens.len()), rng.usize(..tokens.len()));
        match rng.u8(..10) {
            0 if tokens.len() > 1 => _ = tokens.remove(here),
            1 => tokens.insert(here, tokens[there]),
            2 => tokens[here] = tokens[there],
            3 => tokens.insert(here, STRANGERS[there % STRANGERS.len()]),
            4 => tokens.truncate(here + 1),
            // Changing a term leaves the syntax whole, and so reaches the later checks.
            _ => {
                if let Some(token) = tokens[here..]
                    .iter_mut()
                    .find(|token| TERMS.contains(token))
                {
                    *token = TERMS[there % TERMS.len()];
                }
            }
        }
    }
    tokens.join(" ")
}

fn terms_of(literal: &Literal) -> Vec<&Term> {
    match &literal.condition {
        Condition::Holds(atom) => atom.terms.iter().collect(),
        Condition::Compare { left, right, .. } => vec![left, right],
        Condition::Apply {
            arguments: parts,
            result: whole,
            ..
        }
        | Condition::Record {
            fields: parts,
            record: whole,
        } => parts.iter().chain([whole]).collect(),
        Condition::Aggregate { result, .. } => vec![result],
        Condition::Absent(_) => Vec::new(),
    }
}

/// Whether some order of `body` gives values to all its terms and to `outputs`.
fn can_be_ordered(body: &[Literal], outputs: &[Term], given: &[&Term]) -> bool {
    let mut known = given.to_vec();
    for literal in body.iter().cycle().take(body.len() * body.len()) {
        let has = |term: &Term| matches!(term, Term::Constant(_)) || known.contains(&term);
        let is_ready = match &literal.condition {
            Condition::Holds(_) => true,
            Condition::Compare {
                test: Test::Equal,
                left,
                right,
                ..
            } => has(left) || has(right),
            Condition::Compare { left, right, .. } => has(left) && has(right),
            Condition::Apply { arguments, .. } => arguments.iter().all(has),
            Condition::Record { record, fields } => has(record) || fields.iter().all(has),
            Condition::Aggregate { body, value, .. } => {
                can_be_ordered(body, value.as_slice(), &known)
            }
            Condition::Absent(_) => false,
        };
        if is_ready {
            known.extend(terms_of(literal));
        }
    }
    let mut terms = body.iter().flat_map(terms_of).chain(outputs);
    terms.all(|term| matches!(term, Term::Constant(_)) || known.contains(&term))
        && body.iter().all(|literal| match &literal.condition {
            Condition::Absent(body) => can_be_ordered(body, &[], &known),
            Condition::Aggregate { body, value, .. } => {
                can_be_ordered(body, value.as_slice(), &known)
            }
            _ => true,
        })
}

fn assert_sound(program: &Program, text: &str) {
    let mut grouped = program.strata.concat();
    grouped.sort_unstable();
    assert!(grouped.into_iter().eq(0..program.relations.len()), "{text}");
    for rule in &program.rules {
        assert_eq!(
            rule.head.terms.len(),
            program.relations[rule.head.relation].columns.len(),
            "{text}"
        );
        assert!(
            can_be_ordered(&rule.body, &rule.head.terms, &[]),
            "{}",
            program.sources.text(rule.span)
        );
    }
}

#[test]
fn a_damaged_program_is_sound_or_is_explained() {
    assert_sound(&loaded(SAMPLE).program, SAMPLE);
    let mut accepted = 0;
    for seed in 0..1500 {
        let text = mutate(SAMPLE, &mut Rng::with_seed(seed));
        match load(entry(&text), &[]) {
            Ok(loaded) => {
                accepted += 1;
                assert_sound(&loaded.program, &text);
            }
            Err(errors) => assert!(errors.to_string().contains("test.dl:"), "{text}"),
        }
    }
    assert!((100..1400).contains(&accepted), "{accepted} accepted");
}

#[test]
fn a_damaged_query_or_fact_is_read_or_is_explained() {
    let program = loaded(SAMPLE).program;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let query = mutate(
            "n ( X ) , ! e ( X , _ ) , Y = max Z : e ( X , Z ) ; o ( X , Y )",
            &mut rng,
        );
        match load_query(entry(SAMPLE), &[], &[], &query) {
            Ok((loaded, _)) => assert_sound(&loaded.program, &query),
            Err(errors) => assert!(errors.to_string().contains("query:"), "{query}"),
        }
        let fact = mutate("s ( \"a\" , $ B ( [ 1 , [ 1 , nil ] ] ) )", &mut rng);
        match parse_fact(&program, &fact) {
            Ok((id, values)) => assert_eq!(values.len(), program.relations[id].columns.len()),
            Err(errors) => assert!(errors.to_string().contains("fact:"), "{fact}"),
        }
    }
}

#[test]
fn loading_twice_gives_the_same() {
    for seed in 0..100 {
        let text = mutate(SAMPLE, &mut Rng::with_seed(seed));
        let outcome = || format!("{:?}", load(entry(&text), &[]));
        assert_eq!(outcome(), outcome());
    }
}

/// A condition on `X`, and the set of the `X` in 0..8 that meet it, as bits.
fn condition(depth: u8, rng: &mut Rng) -> (String, u8) {
    let bound = rng.u8(..8);
    let (equal, less) = (1 << bound, (1 << bound) - 1);
    if depth == 0 {
        return match rng.u8(..7) {
            0 => ("even(X)".to_owned(), 0b0101_0101),
            1 => (format!("X = {bound}"), equal),
            2 => (format!("X != {bound}"), !equal),
            3 => (format!("(X) < {bound}"), less),
            4 => (format!("X <= {bound}"), less | equal),
            5 => (format!("contains(\"{bound}\", to_string(X))"), equal),
            _ => ("false".to_owned(), 0),
        };
    }
    let ((left, lefts), (right, rights)) =
        (condition(depth - 1, rng), condition(rng.u8(..depth), rng));
    match rng.u8(..3) {
        0 => (format!("!{left}"), !lefts),
        1 => (format!("({left}, {right})"), lefts & rights),
        _ => (format!("({left}; {right})"), lefts | rights),
    }
}

#[test]
fn multiplying_out_keeps_the_truth_of_a_condition() {
    for seed in 0..200 {
        let (condition, set) = condition(4, &mut Rng::with_seed(seed));
        let program = format!(
            ".decl even, out(x: number) even(range(0, 8, 2)). out(X) :- X = range(0, 8), {condition}."
        );
        let expected: Vec<_> = (0..8)
            .filter(|x| set >> x & 1 == 1)
            .map(|x| format!("({x})"))
            .collect();
        assert_eq!(out(&program), expected.join(" "), "{condition}");
    }
}
