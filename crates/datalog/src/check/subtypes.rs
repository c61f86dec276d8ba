//! Checks that a `Frame` is not used where an `Element` belongs, although both are symbols.
//!
//! A variable has what its positive atoms have in common, and that must fit the head. Constants and
//! computed values fit every subtype. A negated atom narrows nothing.

use super::classes::Classes;
use super::flat::{Action, Flat, Operand, Shape, Step, Tuple};
use super::infer::subject;
use super::schema::Schema;
use super::types::{Members, Signature, TypeId};
use crate::diagnostic::{Diagnostic, Report};
use crate::program::{Test, Type};
use crate::source::{Sources, Span};

/// For each slot, the values that it may hold and the place that said so, unless it is free.
pub type Narrowed = Classes<Option<(Members, Span)>>;

struct Checker<'a, 's> {
    schema: &'s Schema<'a>,
    sources: &'s Sources,
    kinds: &'s [Type],
    report: &'s mut Report,
    classes: Narrowed,
}

pub fn check<'a>(
    flat: &Flat<'a>,
    kinds: &[Type],
    schema: &Schema<'a>,
    sources: &Sources,
    report: &mut Report,
) -> Narrowed {
    let classes = Classes::new(vec![None; flat.slots.len()]);
    let mut checker = Checker {
        schema,
        sources,
        kinds,
        report,
        classes,
    };
    checker.steps(&flat.body);
    checker.head(&flat.head);
    checker.classes
}

impl Checker<'_, '_> {
    fn steps(&mut self, steps: &[Step]) {
        let types = &self.schema.types;
        for step in steps {
            if let Action::Holds(Tuple {
                relation: Some(id),
                operands,
            }) = &step.action
            {
                self.columns(operands, &self.schema.signatures[*id]);
            }
        }
        for step in steps {
            match step.action {
                Action::Compare {
                    test: Test::Matches | Test::NotMatches | Test::Contains | Test::NotContains,
                    ..
                } => {}
                Action::Compare { left, right, .. } => self.unify(left, right),
                Action::Cast {
                    target: Some(target),
                    result,
                    ..
                } => self.narrow(result, target),
                Action::Record {
                    shape: Shape::Branch(branch),
                    ref fields,
                    record,
                } => {
                    self.narrow(record, branch.type_id);
                    self.columns(fields, &types.branch_fields[branch.sum][branch.index]);
                }
                Action::Record {
                    record, ref fields, ..
                } => {
                    if let Type::Record(id) = self.kinds[record.slot]
                        && let Some(signature) = types.record_fields.get(id)
                    {
                        self.columns(fields, signature);
                    }
                }
                Action::Aggregate {
                    ref scope,
                    value,
                    result,
                    ..
                } => {
                    self.steps(&scope.body);
                    value
                        .into_iter()
                        .for_each(|value| self.unify(value, result));
                }
                _ => {}
            }
        }
    }

    fn columns(&mut self, operands: &[Operand], signature: &Signature) {
        for (&operand, &declared) in operands.iter().zip(signature) {
            declared
                .into_iter()
                .for_each(|declared| self.narrow(operand, declared));
        }
    }

    fn narrow(&mut self, operand: Operand, declared: TypeId) {
        self.intersect(
            operand,
            &self.schema.types.get(declared).members,
            operand.span,
        );
    }

    fn intersect(&mut self, operand: Operand, members: &Members, origin: Span) -> bool {
        let types = &self.schema.types;
        let class = self.classes.value(operand.slot);
        let Some((known, known_at)) = class else {
            *class = Some((members.clone(), origin));
            return true;
        };
        let common = types.intersection(known, members);
        if common.is_empty() {
            let (first, second) = (types.name_of(known), types.name_of(members));
            let subject = subject(self.sources, operand);
            self.report.add(
                Diagnostic::error(format!("{subject} cannot be both `{first}` and `{second}`"))
                    .label(origin, format!("`{second}` here"))
                    .label(*known_at, format!("`{first}` here"))
                    .help("check the order of the columns, or convert with `as(value, Type)`"),
            );
            return false;
        }
        if common != *known {
            *class = Some((common, origin));
        }
        true
    }

    fn unify(&mut self, left: Operand, right: Operand) {
        let other = self.classes.value(right.slot).clone();
        if other.is_none_or(|(members, _)| self.intersect(left, &members, right.span)) {
            self.classes.merge(left.slot, right.slot);
        }
    }

    fn head(&mut self, head: &Tuple) {
        let Some(id) = head.relation else { return };
        let (types, relation) = (&self.schema.types, &self.schema.relations[id]);
        let columns = relation.columns.iter().zip(&self.schema.signatures[id]);
        for (&operand, (column, declared)) in head.operands.iter().zip(columns) {
            if let (Some((members, origin)), &Some(declared)) =
                (&*self.classes.value(operand.slot), declared)
                && !types.is_subset(members, &types.get(declared).members)
            {
                let (found, wanted) = (types.name_of(members), &column.type_name);
                let subject = subject(self.sources, operand);
                let (name, owner) = (&column.name, &relation.name);
                let message = format!(
                    "{subject} has type `{found}`, but column `{name}` of `{owner}` has type `{wanted}`"
                );
                let mut error =
                    Diagnostic::error(message).label(operand.span, format!("should be `{wanted}`"));
                if *origin != operand.span {
                    error = error.label(*origin, format!("`{found}` here"));
                }
                self.report.add(error.help(format!(
                    "check the order of the columns, or convert with `as(value, {wanted})`"
                )));
            }
        }
    }
}
