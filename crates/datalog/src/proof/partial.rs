//! How much of a rule's body can hold at once.

use std::cmp::Reverse;

use super::{Bindings, Oracle};
use crate::engine::Error;
use crate::program::{Condition, Literal, Rule, Term, Test, VariableId};

/// A body's literals, by their places in it. Those in neither list depend on one that fails.
pub(super) struct Partial {
    pub held: Vec<usize>,
    /// Each fails under every solution.
    pub failed: Vec<usize>,
    /// Of the literals that hold. There is at least one.
    pub solutions: Vec<Bindings>,
}

impl Oracle<'_> {
    /// Takes the literals one by one, and keeps each that leaves a solution.
    pub(super) fn partial(&mut self, rule: &Rule, given: &Bindings) -> Result<Partial, Error> {
        let shared: Vec<_> = (0..rule.body.len())
            .map(|place| shared_variables(rule, place))
            .collect();
        let mut partial = Partial {
            held: Vec::new(),
            failed: Vec::new(),
            solutions: vec![given.clone()],
        };
        let mut left: Vec<_> = (0..rule.body.len()).collect();
        let mut postponed = Vec::new();
        loop {
            let known = &partial.solutions[0];
            let ready = (left.iter()).filter_map(|&place| {
                let turn = turn(&rule.body[place], &shared[place], known)?;
                // What the question names goes first, so that a failure is about that.
                let asked = shared[place]
                    .iter()
                    .filter(|&&variable| given[variable].is_some());
                Some((
                    (postponed.contains(&place), turn, Reverse(asked.count())),
                    place,
                ))
            });
            let Some((_, place)) = ready.min() else {
                return Ok(partial);
            };
            let open: Vec<_> = (shared[place].iter().copied())
                .filter(|&variable| known[variable].is_none())
                .collect();
            left.retain(|&other| other != place);
            let body = partial.held.iter().chain([&place]);
            let body = body.map(|&place| rule.body[place].clone()).collect();
            match self.solve_body(rule, body, given) {
                Ok(solutions) if !solutions.is_empty() => {
                    partial.solutions = solutions;
                    partial.held.push(place);
                    continue;
                }
                Ok(_) => partial.failed.push(place),
                // It may divide by zero, with its guard yet to come or gone.
                Err(Error::Stopped(_)) if !postponed.contains(&place) => {
                    postponed.push(place);
                    left.push(place);
                    continue;
                }
                Err(Error::Stopped(_)) if !partial.failed.is_empty() => {}
                Err(error) => return Err(error),
            }
            left.retain(|&other| !shared[other].iter().any(|variable| open.contains(variable)));
        }
    }

    /// Every solution of other literals over the rule's variables, such as a negation's.
    pub fn solve_body(
        &mut self,
        rule: &Rule,
        body: Vec<Literal>,
        given: &Bindings,
    ) -> Result<Vec<Bindings>, Error> {
        let rule = Rule {
            head: rule.head.clone(),
            body,
            variables: rule.variables.clone(),
            span: rule.span,
            notes: rule.notes.clone(),
        };
        self.solve(&rule, given)
    }
}

/// A literal's variables, without those that belong to its negation or aggregate alone.
fn shared_variables(rule: &Rule, place: usize) -> Vec<VariableId> {
    let literal = &rule.body[place];
    let mut variables = literal.variables();
    let result = match &literal.condition {
        Condition::Absent(_) => None,
        Condition::Aggregate { result, .. } => result.variable(),
        _ => return variables,
    };
    let others = (rule.body.iter().enumerate()).filter(|&(other, _)| other != place);
    let outside: Vec<_> = others
        .flat_map(|(_, other)| other.variables())
        .chain(rule.head.terms.iter().filter_map(Term::variable))
        .chain(result)
        .collect();
    variables.retain(|variable| outside.contains(variable));
    variables
}

/// How soon a literal is taken.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// Passes on a value that is known.
    Copy,
    Connected,
    /// Would multiply the solutions so far by a whole relation.
    Unconnected,
}

/// `None` while the literal lacks a value that it needs.
fn turn(literal: &Literal, shared: &[VariableId], known: &Bindings) -> Option<Turn> {
    let is_known = |variable: &VariableId| known[*variable].is_some();
    let has_value = |term: &Term| term.variable().as_ref().is_none_or(is_known);
    let is_test = shared.iter().all(is_known);
    match &literal.condition {
        _ if is_test => Some(Turn::Connected),
        Condition::Holds(atom) if atom.terms.iter().any(has_value) => Some(Turn::Connected),
        Condition::Holds(_) => Some(Turn::Unconnected),
        Condition::Compare {
            test: Test::Equal,
            left,
            right,
            ..
        } => (has_value(left) || has_value(right)).then_some(Turn::Copy),
        Condition::Compare { .. } | Condition::Absent(_) => None,
        Condition::Record { record, fields } => {
            (has_value(record) || fields.iter().all(has_value)).then_some(Turn::Copy)
        }
        Condition::Apply { arguments, .. } => {
            arguments.iter().all(has_value).then_some(Turn::Connected)
        }
        Condition::Aggregate { result, .. } => (shared.iter())
            .all(|variable| is_known(variable) || result.variable() == Some(*variable))
            .then_some(Turn::Connected),
    }
}
