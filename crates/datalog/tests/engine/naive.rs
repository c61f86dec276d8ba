//! The plainest evaluator: every rule on every row, until nothing changes. It shares no code with
//! the engine.

use std::collections::{BTreeMap, BTreeSet};

use crate::random::{Atom, DOMAIN, Literal, RandomProgram, Term};

type Model = BTreeSet<(usize, Vec<i32>)>;
type Bindings = BTreeMap<usize, i32>;

/// Sorted facts, such as `r1(0, 2)`.
pub fn evaluate(program: &RandomProgram) -> Vec<String> {
    let mut model = Model::new();
    for rules in &program.strata {
        loop {
            let size = model.len();
            for rule in rules {
                let extend = |all: Vec<Bindings>, literal| {
                    all.iter()
                        .flat_map(|one| solve(literal, one, &model))
                        .collect()
                };
                for bindings in rule.body.iter().fold(vec![Bindings::new()], extend) {
                    let row = rule.head.terms.iter().map(|&term| value(term, &bindings));
                    model.insert((rule.head.relation, row.collect()));
                }
            }
            if model.len() == size {
                break;
            }
        }
    }
    let spell = |(relation, row): &(usize, Vec<i32>)| {
        format!(
            "r{relation}({})",
            format!("{row:?}").trim_matches(['[', ']'])
        )
    };
    let mut facts: Vec<_> = model.iter().map(spell).collect();
    facts.sort();
    facts
}

fn value(term: Term, bindings: &Bindings) -> i32 {
    match term {
        Term::Variable(variable) => bindings[&variable],
        Term::Number(number) => number,
        Term::Any => unreachable!("`_` has no value"),
    }
}

fn matches(atom: &Atom, bindings: &Bindings, model: &Model) -> Vec<Bindings> {
    let rows = model.iter().filter(|fact| fact.0 == atom.relation);
    rows.filter_map(|(_, row)| {
        let mut bindings = bindings.clone();
        let fits = atom.terms.iter().zip(row).all(|(term, &cell)| match *term {
            Term::Variable(variable) => *bindings.entry(variable).or_insert(cell) == cell,
            Term::Number(number) => number == cell,
            Term::Any => true,
        });
        fits.then_some(bindings)
    })
    .collect()
}

fn solve(literal: &Literal, bindings: &Bindings, model: &Model) -> Vec<Bindings> {
    let keep_if = |holds: bool| Vec::from_iter(holds.then(|| bindings.clone()));
    let with = |variable: usize, value: i32| {
        bindings
            .clone()
            .into_iter()
            .chain([(variable, value)])
            .collect()
    };
    match literal {
        Literal::Holds(atom) => matches(atom, bindings, model),
        Literal::Absent(atom) => keep_if(matches(atom, bindings, model).is_empty()),
        Literal::Compare(left, test, right) => {
            let (left, right) = (bindings[left], value(*right, bindings));
            keep_if(match *test {
                "<" => left < right,
                "<=" => left <= right,
                "!=" => left != right,
                "=" => left == right,
                _ => left > right,
            })
        }
        Literal::Sum(result, left, right) => vec![with(
            *result,
            (bindings[left] + value(*right, bindings)) % DOMAIN,
        )],
        Literal::Aggregate(result, fold, folded, atom) => {
            let values = matches(atom, bindings, model)
                .into_iter()
                .map(|inner| inner[folded]);
            let total = match *fold {
                "count" => Some(values.count() as i32),
                "sum" => Some(values.sum()),
                "min" => values.min(),
                _ => values.max(),
            };
            Vec::from_iter(total.map(|total| with(*result, total)))
        }
    }
}
