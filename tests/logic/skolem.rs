//! Skolemization against brute force, in every small structure.

use fastrand::Rng;
use framelog::logic::formula::{Argument, Formula};
use framelog::logic::skolem::{Matrix, Term, skolemize};

/// Structures have the individuals 0 and 1. Bits 0 and 1 say where `p` holds, and bits 2 to 5 `r`.
const STRUCTURES: u32 = 1 << 6;

fn holds(structure: u32, arguments: &[u32]) -> bool {
    let bit = match *arguments {
        [only] => only,
        [left, right] => 2 + 2 * left + right,
        _ => unreachable!(),
    };
    structure >> bit & 1 == 1
}

/// Closed, with at most `quantifiers` of them. Names repeat, so that some shadow others.
fn random_formula(random: &mut Rng, bound: &[&str], depth: u32, quantifiers: &mut u32) -> Formula {
    let roll = if depth == 0 { 0 } else { random.u8(..9) };
    if bound.is_empty() || (roll > 4 && *quantifiers > 0) {
        *quantifiers -= 1;
        let name = random.choice(["A", "B", "C"]).unwrap();
        let body = random_formula(random, &[bound, &[name]].concat(), depth - 1, quantifiers);
        let quantifier = if random.bool() {
            Formula::Some
        } else {
            Formula::All
        };
        return quantifier(name.to_owned(), Box::new(body));
    }
    let mut part = || random_formula(random, bound, depth - 1, quantifiers);
    match roll {
        1 => Formula::Not(Box::new(part())),
        2 => Formula::And(vec![part(), part()]),
        3 => Formula::Or(vec![part(), part()]),
        4 => Formula::Implies(Box::new(part()), Box::new(part())),
        _ => {
            let (name, arity) = random.choice([("p", 1), ("r", 2)]).unwrap();
            let variable = |_| Argument::Variable(bound[random.usize(..bound.len())].to_owned());
            Formula::Atom(name.to_owned(), (0..arity).map(variable).collect())
        }
    }
}

fn is_true(formula: &Formula, structure: u32, values: &[(&str, u32)]) -> bool {
    let part = |part: &Formula| is_true(part, structure, values);
    let with =
        |name: &str, body, value| is_true(body, structure, &[&[(name, value)], values].concat());
    match formula {
        Formula::Atom(_, arguments) => {
            let value = |argument: &Argument| {
                let named =
                    |(name, _): &&(&str, u32)| *argument == Argument::Variable((*name).into());
                values.iter().find(named).unwrap().1
            };
            holds(structure, &arguments.iter().map(value).collect::<Vec<_>>())
        }
        Formula::Not(inner) => !part(inner),
        Formula::And(parts) => parts.iter().all(part),
        Formula::Or(parts) => parts.iter().any(part),
        Formula::Implies(premise, conclusion) => !part(premise) || part(conclusion),
        Formula::Some(name, body) => (0..2).any(|value| with(name, body, value)),
        Formula::All(name, body) => (0..2).all(|value| with(name, body, value)),
    }
}

fn matrix_is_true(matrix: &Matrix, structure: u32, value: &impl Fn(&Term) -> u32) -> bool {
    let part = |part| matrix_is_true(part, structure, value);
    match matrix {
        Matrix::Literal(literal) => {
            holds(
                structure,
                &literal.arguments.iter().map(value).collect::<Vec<_>>(),
            ) != literal.negated
        }
        Matrix::And(parts) => parts.iter().all(part),
        Matrix::Or(parts) => parts.iter().any(part),
    }
}

/// Whether some Skolem functions make the matrix true for all values of its universals.
fn is_satisfiable(matrix: &Matrix, structure: u32, quantifiers: u32) -> bool {
    // One number holds all the functions' tables: `starts[n]` is where function n's begins.
    let (mut starts, mut bits) = (vec![None; quantifiers as usize], 0);
    for term in matrix
        .literals()
        .iter()
        .flat_map(|literal| &literal.arguments)
    {
        if let Term::Skolem(function, arguments) = term
            && starts[*function as usize].is_none()
        {
            starts[*function as usize] = Some(bits);
            bits += 1 << arguments.len();
        }
    }
    (0..1u32 << bits).any(|tables| {
        (0..1u32 << quantifiers).all(|universals| {
            matrix_is_true(matrix, structure, &|term| match term {
                Term::Universal(number) => universals >> number & 1,
                Term::Skolem(function, arguments) => {
                    let cell = (arguments.iter())
                        .fold(0, |cell, number| 2 * cell + (universals >> number & 1));
                    tables >> (starts[*function as usize].unwrap() + cell) & 1
                }
                Term::Constant(_) | Term::Free(_) => unreachable!("the formula is closed"),
            })
        })
    })
}

#[test]
fn skolem_forms_are_satisfiable_just_where_their_formulas_are_true() {
    const QUANTIFIERS: u32 = 4;
    let mut random = Rng::with_seed(11);
    let (mut outcomes, mut with_functions) = ([0, 0], 0);
    for _ in 0..500 {
        let formula = random_formula(&mut random, &[], 5, &mut { QUANTIFIERS });
        let matrix = skolemize(&formula);
        let is_function = |term: &Term| matches!(term, Term::Skolem(_, of) if !of.is_empty());
        let literals = matrix.literals();
        with_functions += literals
            .iter()
            .any(|one| one.arguments.iter().any(is_function)) as u32;
        for structure in 0..STRUCTURES {
            let expected = is_true(&formula, structure, &[]);
            outcomes[expected as usize] += 1;
            let found = is_satisfiable(&matrix, structure, QUANTIFIERS);
            assert_eq!(found, expected, "{formula:?} in {structure:06b}");
        }
    }
    assert!(outcomes.iter().all(|&count| count > 5000), "{outcomes:?}");
    assert!(with_functions > 50, "{with_functions}");
}
