//! What a variable inside an aggregate means, by Soufflé's rules.
//!
//! A name that the scope outside binds is *injected*: the aggregate is taken for each of its values.
//! One that stands outside, but that nothing there binds, is a *witness*: it takes the values at
//! which a `min` or `max` is reached. Any other name is *local*, as are those of the folded value.

use foldhash::HashMap;

use super::{Flattener, Frame};
use crate::check::alternatives::{Goal, alternatives};
use crate::check::bindings::Bound;
use crate::check::flat::{Action, Operand};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::program::Fold;
use crate::source::Span;
use crate::syntax::ast::{Aggregate, Form, Reach};

pub(super) struct Pending<'a> {
    pub aggregate: &'a Aggregate<'a>,
    pub result: Operand,
    pub frame: Frame,
    /// The aggregate alone.
    pub place: Span,
    /// The condition that it makes.
    pub span: Span,
}

/// The names that an aggregate shares with the scope outside, and their slots there.
#[derive(Default)]
struct Shared<'a> {
    injected: HashMap<&'a str, usize>,
    witnesses: Vec<(&'a str, usize)>,
}

impl<'a> Flattener<'a, '_> {
    pub(super) fn finish_aggregates(&mut self) {
        while !self.block.pending.is_empty() && !self.abandoned && !self.is_too_large() {
            let pending = std::mem::take(&mut self.block.pending);
            self.aggregates += pending.len();
            if self.aggregates > limits::RULE_AGGREGATES {
                let message = format!(
                    "this rule has more than {} aggregates",
                    limits::RULE_AGGREGATES
                );
                return self.abandon(Diagnostic::error(message).at(pending[0].place));
            }
            let shared: Vec<_> = (0..pending.len())
                .map(|index| self.shared(&pending, index))
                .collect();
            for (pending, shared) in pending.iter().zip(shared) {
                match self.body(pending) {
                    Ok(goals) => self.aggregate(pending, &goals, shared),
                    Err(error) => self.abandon(error),
                }
            }
        }
    }

    fn shared(&self, pending: &[Pending<'a>], index: usize) -> Shared<'a> {
        let Pending {
            aggregate,
            result,
            frame,
            ..
        } = pending[index];
        let mut without = Bound::outside(&self.slots, self.block.depth);
        for (_, other) in pending
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != index)
        {
            without.bind(other.result.slot);
        }
        without.propagate(&self.block.steps);
        let mut with = without.clone();
        with.bind(result.slot);
        with.propagate(&self.block.steps);

        let outer = &self.frames[frame];
        let mut shared = Shared::default();
        aggregate.body.variables(Reach::Everywhere, &mut |name, _| {
            shared.injected.extend(
                outer
                    .get(name)
                    .filter(|&&slot| without.has(slot))
                    .map(|&slot| (name, slot)),
            );
        });
        aggregate.body.variables(Reach::OwnScope, &mut |name, _| {
            shared.witnesses.extend(
                outer
                    .get(name)
                    .filter(|&&slot| !with.has(slot))
                    .map(|&slot| (name, slot)),
            );
        });
        if let Some(value) = &aggregate.value {
            value.variables(Reach::Everywhere, &mut |name, _| {
                _ = shared.injected.remove(name)
            });
        }
        shared
    }

    fn body(&self, pending: &Pending<'a>) -> Result<Vec<Goal<'a>>, Diagnostic> {
        let mut bodies = alternatives(
            &pending.aggregate.body,
            pending.place,
            self.schema,
            self.inlined,
        )?;
        if let Some(Goal::Inlined { call, .. }) = bodies
            .iter()
            .flatten()
            .find(|goal| matches!(goal, Goal::Inlined { .. }))
        {
            let feature =
                "an `inline` relation that needs its caller's values, inside an aggregate,";
            return Err(Diagnostic::unsupported(feature, call.span));
        }
        match bodies.pop() {
            Some(goals) if bodies.is_empty() => Ok(goals),
            _ => Err(Diagnostic::error("an aggregate cannot hold a disjunction")
                .at(pending.place)
                .help("give the disjunction a relation of its own")),
        }
    }

    fn aggregate(&mut self, pending: &Pending<'a>, goals: &[Goal<'a>], shared: Shared<'a>) {
        let &Pending {
            aggregate,
            result,
            span,
            ..
        } = pending;
        let frame = self.frame(shared.injected.clone());
        let mut value = None;
        let scope = self.scope(|this| {
            value = aggregate
                .value
                .as_ref()
                .map(|value| this.operand(value, frame));
            this.goals(goals, frame);
        });
        let fold = aggregate.fold;
        self.push(
            Action::Aggregate {
                fold,
                value,
                scope,
                result,
            },
            span,
        );
        if !shared.witnesses.is_empty() {
            self.witnesses(pending, goals, shared);
        }
    }

    /// Repeats the body outside the aggregate, with the folded value equal to the result.
    fn witnesses(&mut self, pending: &Pending<'a>, goals: &[Goal<'a>], shared: Shared<'a>) {
        let Aggregate {
            fold: Fold::Min | Fold::Max,
            value: Some(value),
            ..
        } = pending.aggregate
        else {
            let (name, slot) = shared.witnesses[0];
            return self.abandon(
                Diagnostic::error(format!(
                    "nothing gives `{name}` a value outside the aggregate"
                ))
                .label(self.slots[slot].span, "needed here")
                .label(pending.place, "only `min` and `max` pass values out")
                .help(format!(
                    "to aggregate for each `{name}`, bind it with an atom outside the braces"
                )),
            );
        };
        let mut names = shared.injected;
        names.extend(shared.witnesses);
        // The result stands for the folded variable, so that a proof shows one value, not two.
        let is_replaced = match value.form {
            Form::Variable(name) => {
                *names.entry(name).or_insert(pending.result.slot) == pending.result.slot
            }
            _ => false,
        };
        let frame = self.frame(names);
        self.goals(goals, frame);
        if !is_replaced {
            self.equate(pending.result, value, frame, pending.span);
        }
    }
}
