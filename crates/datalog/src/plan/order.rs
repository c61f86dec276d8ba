//! Chooses the order of a conjunction's literals.

use crate::program::{Atom, Condition, Functor, Literal, Term, Test, Type, VariableId};

/// What the planner knows about the tables.
pub(crate) trait Costs {
    /// About how many rows match, once the columns in `bound` have values.
    fn fan_out(&mut self, atom: &Atom, bound: &[usize]) -> f64;
    /// What it costs to prepare a lookup by `bound`.
    fn setup(&mut self, atom: &Atom, bound: &[usize]) -> f64;
    /// Whether to keep joins in the order of the source, after those that this prefers.
    fn fixed_start(&self, _atom: &Atom) -> Option<bool> {
        None
    }
}

const RANGE_FAN_OUT: f64 = 16.0;
const FILTER_PASSES: f64 = 0.5;
/// Past this many literals, trying every start costs more than it is likely to save.
const MAX_STARTS: usize = 12;

pub(super) struct Conjunction<'a> {
    literals: &'a [Literal],
    /// For each literal, the variables that it shares with the rest of the rule.
    shared: Vec<Vec<VariableId>>,
}

pub(super) fn has_value(term: &Term, bound: &[bool]) -> bool {
    term.variable().is_none_or(|variable| bound[variable])
}

/// The outer variables that a negation or aggregate needs. `uses` counts over the whole rule.
pub(super) fn inputs(literal: &Literal, uses: &[usize]) -> Vec<VariableId> {
    let mut inside = literal.variables();
    if let Condition::Aggregate { result, .. } = &literal.condition
        && let Some(at) = (inside.iter()).position(|&variable| Some(variable) == result.variable())
    {
        inside.remove(at);
    }
    inside.sort_unstable();
    (inside.chunk_by(|left, right| left == right))
        .filter(|same| same.len() < uses[same[0]])
        .map(|same| same[0])
        .collect()
}

/// How soon to place a literal that has at most one solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Cheap,
    Costly,
    /// Can fail, so it waits for whatever might be its guard.
    Risky,
    /// After every join.
    Last,
    RiskyLast,
}

impl<'a> Conjunction<'a> {
    pub fn new(literals: &'a [Literal], uses: &[usize]) -> Self {
        let shared = |literal: &Literal| match &literal.condition {
            Condition::Absent(_) => inputs(literal, uses),
            Condition::Aggregate { result, .. } => {
                (inputs(literal, uses).into_iter().chain(result.variable())).collect()
            }
            _ => literal.variables(),
        };
        Self {
            literals,
            shared: literals.iter().map(shared).collect(),
        }
    }

    /// The cheapest order found, and its cost.
    pub fn best_order(&self, bound: &[bool], costs: &mut dyn Costs) -> (Vec<usize>, f64) {
        let atoms = (self.literals.iter().enumerate())
            .filter_map(|(index, literal)| Some((index, literal.positive_atom()?)));
        let starts: Vec<_> = atoms
            .filter(|(_, atom)| costs.fixed_start(atom).is_none())
            .take(MAX_STARTS)
            .map(|(index, _)| Some(index))
            .collect();
        (starts.into_iter().chain([None]))
            .map(|start| self.greedy_order(bound.to_vec(), start, costs))
            .min_by(|left, right| left.1.total_cmp(&right.1))
            .expect("there is a start")
    }

    fn greedy_order(
        &self,
        mut bound: Vec<bool>,
        mut start: Option<usize>,
        costs: &mut dyn Costs,
    ) -> (Vec<usize>, f64) {
        let mut left: Vec<usize> = (0..self.literals.len()).collect();
        let (mut order, mut rows, mut cost) = (Vec::new(), 1.0, 0.0);
        while !left.is_empty() {
            let single = (left.iter())
                .filter_map(|&index| Some((self.urgency(index, &left, &bound)?, index)))
                .min();
            let prompt = single.filter(|single| single.0 < Urgency::Last);
            let join = prompt.is_none().then(|| {
                let candidates = start.take().map_or(left.clone(), |start| vec![start]);
                self.cheapest_join(&candidates, &bound, rows, costs)
            });
            let next = if let Some((index, fan_out, setup)) = join.flatten() {
                cost += setup + rows * (1.0 + fan_out);
                rows *= fan_out;
                index
            } else {
                let (_, index) = single.expect("some order gives every variable a value");
                cost += rows * 0.5;
                if self.shared[index].iter().all(|&variable| bound[variable]) {
                    rows *= FILTER_PASSES;
                }
                index
            };
            self.shared[next]
                .iter()
                .for_each(|&variable| bound[variable] = true);
            left.retain(|&index| index != next);
            order.push(next);
        }
        (order, cost)
    }

    /// The literal, its fan-out and its cost of setup.
    fn cheapest_join(
        &self,
        candidates: &[usize],
        bound: &[bool],
        rows: f64,
        costs: &mut dyn Costs,
    ) -> Option<(usize, f64, f64)> {
        let priced = candidates
            .iter()
            .filter_map(|&index| match &self.literals[index].condition {
                Condition::Holds(atom) => {
                    let columns: Vec<_> = (0..atom.terms.len())
                        .filter(|&column| has_value(&atom.terms[column], bound))
                        .collect();
                    let fan_out = match costs.fixed_start(atom) {
                        Some(true) => 0.0,
                        _ if columns.len() == atom.terms.len() => FILTER_PASSES,
                        _ => costs.fan_out(atom, &columns),
                    };
                    Some((index, fan_out, costs.setup(atom, &columns)))
                }
                Condition::Apply {
                    functor: Functor::Range,
                    arguments,
                    ..
                } if arguments.iter().all(|term| has_value(term, bound)) => {
                    Some((index, RANGE_FAN_OUT, 0.0))
                }
                _ => None,
            });
        let price = |&(_, fan_out, setup): &(usize, f64, f64)| fan_out * rows + setup;
        priced.min_by(|left, right| price(left).total_cmp(&price(right)))
    }

    /// `None` for a join, and for a literal that lacks a value.
    fn urgency(&self, index: usize, left: &[usize], bound: &[bool]) -> Option<Urgency> {
        let known = |term: &Term| has_value(term, bound);
        let others = || left.iter().copied().filter(move |&other| other != index);
        let mentions = |other: usize, term: &Term| {
            (term.variable()).is_some_and(|variable| self.shared[other].contains(&variable))
        };
        let if_wanted = |result: &Term, urgency| match known(result)
            || others().any(|other| mentions(other, result))
        {
            true => urgency,
            false => Urgency::Last,
        };
        let shared = &self.shared[index];
        match &self.literals[index].condition {
            Condition::Holds(_) => None,
            Condition::Absent(_) => {
                (shared.iter().all(|&variable| bound[variable])).then_some(Urgency::Costly)
            }
            Condition::Compare {
                test, left, right, ..
            } => match test {
                Test::Equal => known(left) || known(right),
                _ => known(left) && known(right),
            }
            .then_some(Urgency::Cheap),
            Condition::Apply {
                functor,
                kind,
                arguments,
                result,
            } => {
                if *functor == Functor::Range || !arguments.iter().all(known) {
                    return None;
                }
                let may_be_guard = |other: usize| {
                    !mentions(other, result) && self.literals[other].positive_atom().is_some()
                };
                Some(match can_fail(*functor, *kind, arguments) {
                    true if others().any(may_be_guard) => Urgency::RiskyLast,
                    true => Urgency::Risky,
                    false => if_wanted(result, Urgency::Cheap),
                })
            }
            Condition::Record { record, .. } if known(record) => Some(Urgency::Cheap),
            Condition::Record { record, fields } => {
                (fields.iter().all(known)).then(|| if_wanted(record, Urgency::Costly))
            }
            Condition::Aggregate { result, .. } => {
                let inputs = &shared[..shared.len() - usize::from(result.variable().is_some())];
                (inputs.iter().all(|&variable| bound[variable]))
                    .then(|| if_wanted(result, Urgency::Costly))
            }
        }
    }
}

fn can_fail(functor: Functor, kind: Type, arguments: &[Term]) -> bool {
    match functor {
        Functor::Divide | Functor::Remainder => arguments[1].variable().is_some(),
        Functor::ToNumber | Functor::ToUnsigned | Functor::ToFloat => kind == Type::Symbol,
        _ => false,
    }
}
