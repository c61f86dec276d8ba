//! Whether some order of a body gives every variable a value.

use super::flat::{Action, Content, Flat, Operand, Slot, Step};
use crate::program::Test;

/// Which slots have values.
#[derive(Clone)]
pub struct Bound(Vec<bool>);

impl Bound {
    /// The constants, and whatever belongs to a scope around the one at `depth`.
    pub fn outside(slots: &[Slot], depth: usize) -> Self {
        let is_given =
            |slot: &Slot| slot.depth < depth || matches!(slot.content, Content::Constant(_));
        Self(slots.iter().map(is_given).collect())
    }

    pub fn has(&self, slot: usize) -> bool {
        self.0[slot]
    }

    /// Returns whether that is news.
    pub fn bind(&mut self, slot: usize) -> bool {
        !std::mem::replace(&mut self.0[slot], true)
    }

    /// Takes every step that can be taken.
    pub fn propagate(&mut self, steps: &[Step]) {
        loop {
            let mut changed = false;
            // Records are built forwards and taken apart backwards.
            for step in steps.iter().chain(steps.iter().rev()) {
                changed |= self.take(&step.action);
            }
            if !changed {
                return;
            }
        }
    }

    fn take(&mut self, action: &Action) -> bool {
        match action {
            Action::Holds(tuple) => self.derive(&[], &tuple.operands),
            &Action::Compare {
                test: Test::Equal,
                left,
                right,
            } => self.derive(&[left], &[right]) || self.derive(&[right], &[left]),
            Action::Apply {
                arguments, result, ..
            } => self.derive(arguments, &[*result]),
            &Action::Cast { value, result, .. } => self.derive(&[value], &[result]),
            Action::Record { record, fields, .. } => {
                self.derive(fields, &[*record]) || self.derive(&[*record], fields)
            }
            Action::Aggregate { scope, result, .. } => {
                scope.needs.iter().all(|&slot| self.has(slot)) && self.bind(result.slot)
            }
            Action::Compare { .. } | Action::Typed(_) | Action::False | Action::Absent(_) => false,
        }
    }

    fn derive(&mut self, from: &[Operand], to: &[Operand]) -> bool {
        let mut changed = false;
        if from.iter().all(|operand| self.has(operand.slot)) {
            to.iter()
                .for_each(|operand| changed |= self.bind(operand.slot));
        }
        changed
    }
}

/// The variables without values, leaving out those that only wait for another.
pub fn unbound(flat: &Flat) -> Vec<usize> {
    let mut causes = Vec::new();
    find_causes(
        flat,
        &flat.head.operands,
        &flat.body,
        &mut Bound::outside(&flat.slots, 0),
        &mut causes,
    );
    causes
}

fn find_causes(
    flat: &Flat,
    outputs: &[Operand],
    steps: &[Step],
    bound: &mut Bound,
    causes: &mut Vec<usize>,
) {
    bound.propagate(steps);
    let mut missing = Vec::new();
    let mut note = |slot: usize| {
        if !bound.has(slot) && !matches!(flat.slots[slot].content, Content::Result) {
            missing.push(slot);
        }
    };
    outputs.iter().for_each(|operand| note(operand.slot));
    for step in steps {
        match &step.action {
            Action::Absent(scope) => scope.needs.iter().copied().for_each(&mut note),
            Action::Aggregate { scope, result, .. } => scope
                .needs
                .iter()
                .chain([&result.slot])
                .copied()
                .for_each(&mut note),
            _ => step.operands(&mut |operand| note(operand.slot)),
        }
    }
    missing.sort_by_cached_key(|&slot| (is_computed(slot, steps), slot));
    for slot in missing {
        if bound.bind(slot) {
            causes.push(slot);
            bound.propagate(steps);
        }
    }
    // Aggregates that feed each other can wait in a circle that holds no variable.
    for step in steps {
        if let Action::Aggregate { result, .. } = step.action
            && bound.bind(result.slot)
        {
            causes.push(result.slot);
            bound.propagate(steps);
        }
    }
    for step in steps {
        match &step.action {
            Action::Absent(scope) => find_causes(flat, &[], &scope.body, bound, causes),
            Action::Aggregate { scope, value, .. } => {
                find_causes(flat, value.as_slice(), &scope.body, bound, causes)
            }
            _ => {}
        }
    }
}

fn is_computed(slot: usize, steps: &[Step]) -> bool {
    steps.iter().any(|step| match &step.action {
        Action::Apply { result, .. }
        | Action::Aggregate { result, .. }
        | Action::Record { record: result, .. } => result.slot == slot,
        _ => false,
    })
}
