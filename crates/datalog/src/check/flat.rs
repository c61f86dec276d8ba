//! One alternative of a rule, flattened but not yet typed. It keeps the place of every term.

use super::types::{Branch, TypeId};
use crate::program::{Fold, Functor, RelationId, Test};
use crate::source::Span;
use crate::syntax::ast::Value;

pub struct Flat<'a> {
    pub slots: Vec<Slot<'a>>,
    pub head: Tuple,
    pub body: Vec<Step>,
}

/// A variable, or one occurrence of any other term.
pub struct Slot<'a> {
    pub content: Content<'a>,
    /// The first occurrence.
    pub span: Span,
    /// How many aggregates and negations enclose its scope.
    pub depth: usize,
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Named(&'a str),
    Wildcard,
    /// The value of a nested term.
    Result,
    Constant(&'a Value),
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub slot: usize,
    pub span: Span,
}

pub struct Tuple {
    /// `None` once a mistake in the atom has been reported.
    pub relation: Option<RelationId>,
    pub operands: Vec<Operand>,
}

pub struct Step {
    pub action: Action,
    pub span: Span,
}

pub enum Action {
    Holds(Tuple),
    /// The arguments of an inlined relation: they take its types, and nothing is read.
    Typed(Tuple),
    False,
    Absent(Scope),
    Compare {
        test: Test,
        left: Operand,
        right: Operand,
    },
    Apply {
        functor: Functor,
        arguments: Vec<Operand>,
        result: Operand,
    },
    Cast {
        target: Option<TypeId>,
        value: Operand,
        result: Operand,
    },
    Record {
        shape: Shape,
        record: Operand,
        fields: Vec<Operand>,
    },
    Aggregate {
        fold: Fold,
        value: Option<Operand>,
        scope: Scope,
        result: Operand,
    },
}

#[derive(Clone, Copy)]
pub enum Shape {
    Record,
    Branch(Branch),
    /// A branch whose mistake has been reported.
    Unknown,
}

pub struct Scope {
    pub body: Vec<Step>,
    /// The slots from outside that it uses.
    pub needs: Vec<usize>,
}

impl Step {
    /// Visits its operands, with those of the steps inside it.
    pub fn operands(&self, visit: &mut dyn FnMut(Operand)) {
        match &self.action {
            Action::Holds(tuple) | Action::Typed(tuple) => {
                tuple.operands.iter().copied().for_each(&mut *visit)
            }
            Action::False | Action::Absent(_) => {}
            &Action::Compare { left, right, .. } => [left, right].into_iter().for_each(&mut *visit),
            &Action::Cast { value, result, .. } => {
                [value, result].into_iter().for_each(&mut *visit)
            }
            Action::Apply {
                arguments: parts,
                result: whole,
                ..
            }
            | Action::Record {
                fields: parts,
                record: whole,
                ..
            } => {
                parts.iter().chain([whole]).copied().for_each(&mut *visit);
            }
            Action::Aggregate { value, result, .. } => {
                value.iter().chain([result]).copied().for_each(&mut *visit)
            }
        }
        self.inner().iter().for_each(|step| step.operands(visit));
    }

    pub fn inner(&self) -> &[Step] {
        match &self.action {
            Action::Absent(scope) | Action::Aggregate { scope, .. } => &scope.body,
            _ => &[],
        }
    }
}

/// Visits every step, each before those inside it.
pub fn walk<'s>(steps: &'s [Step], visit: &mut impl FnMut(&'s Step)) {
    for step in steps {
        visit(step);
        walk(step.inner(), visit);
    }
}
