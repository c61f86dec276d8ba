//! Turns nested terms into steps, and resolves the names of variables, relations and types.

mod aggregates;

use foldhash::HashMap;

use self::aggregates::Pending;
use super::alternatives::Goal;
use super::flat::{Action, Content, Flat, Operand, Scope, Shape, Slot, Step, Tuple};
use super::inline::Inlined;
use super::schema::{Schema, wrong_arity};
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::program::Test;
use crate::source::Span;
use crate::syntax::ast::{Atom, Form, Name, Term};

/// An index into [`Flattener::frames`].
type Frame = usize;

struct Flattener<'a, 's> {
    schema: &'s Schema<'a>,
    inlined: &'s Inlined<'a>,
    report: &'s mut Report,
    slots: Vec<Slot<'a>>,
    /// What each name means: one frame for the rule, and one for each aggregate and inlined rule.
    frames: Vec<HashMap<&'a str, usize>>,
    block: Block<'a>,
    aggregates: usize,
    /// Whether a mistake has left the steps incomplete.
    abandoned: bool,
}

/// The scope being filled.
#[derive(Default)]
struct Block<'a> {
    depth: usize,
    steps: Vec<Step>,
    /// Aggregates wait for the rest of the scope, which decides what their variables mean.
    pending: Vec<Pending<'a>>,
}

/// The head's relation is left for the caller to fill in.
pub fn flatten<'a>(
    head: &'a [Term<'a>],
    goals: &[Goal<'a>],
    span: Span,
    schema: &Schema<'a>,
    inlined: &Inlined<'a>,
    report: &mut Report,
) -> Option<Flat<'a>> {
    let mut flattener = Flattener {
        schema,
        inlined,
        report,
        slots: Vec::new(),
        frames: vec![HashMap::default()],
        block: Block::default(),
        aggregates: 0,
        abandoned: false,
    };
    let head = Tuple {
        relation: None,
        operands: flattener.operands(head, 0),
    };
    flattener.goals(goals, 0);
    flattener.finish_aggregates();
    if flattener.is_too_large() {
        let message = format!(
            "this rule has more than {} terms or conditions",
            limits::RULE_TERMS
        );
        flattener.abandon(Diagnostic::error(message).at(span));
    }
    let (slots, body) = (flattener.slots, flattener.block.steps);
    (!flattener.abandoned).then_some(Flat { slots, head, body })
}

impl<'a> Flattener<'a, '_> {
    fn is_too_large(&self) -> bool {
        self.slots.len().max(self.block.steps.len()) > limits::RULE_TERMS
    }

    fn abandon(&mut self, error: Diagnostic) {
        self.report.add(error);
        self.abandoned = true;
    }

    fn push(&mut self, action: Action, span: Span) {
        self.block.steps.push(Step { action, span });
    }

    fn fresh(&mut self, content: Content<'a>, span: Span) -> Operand {
        let (slot, depth) = (self.slots.len(), self.block.depth);
        self.slots.push(Slot {
            content,
            span,
            depth,
        });
        Operand { slot, span }
    }

    fn frame(&mut self, names: HashMap<&'a str, usize>) -> Frame {
        self.frames.push(names);
        self.frames.len() - 1
    }

    /// Collects the steps that `fill` makes in a scope of their own.
    fn scope(&mut self, fill: impl FnOnce(&mut Self)) -> Scope {
        let depth = self.block.depth + 1;
        let outer = std::mem::replace(
            &mut self.block,
            Block {
                depth,
                ..Block::default()
            },
        );
        fill(self);
        self.finish_aggregates();
        let body = std::mem::replace(&mut self.block, outer).steps;
        let mut needs = Vec::new();
        for step in &body {
            step.operands(&mut |operand| needs.push(operand.slot));
        }
        needs.retain(|&slot| self.slots[slot].depth < depth);
        Scope { body, needs }
    }

    fn goals(&mut self, goals: &[Goal<'a>], frame: Frame) {
        for goal in goals {
            if self.is_too_large() {
                return;
            }
            match *goal {
                Goal::Holds(atom) => {
                    let tuple = self.tuple(atom, frame);
                    self.push(Action::Holds(tuple), atom.span);
                }
                Goal::Absent(atom, span) => self.negated(atom, frame, span, |this, tuple| {
                    this.push(Action::Holds(tuple), atom.span);
                }),
                Goal::Test(test, comparison) => {
                    self.compare(
                        test,
                        &comparison.left,
                        &comparison.right,
                        frame,
                        comparison.span,
                    );
                }
                Goal::False(span) => self.push(Action::False, span),
                Goal::Inlined {
                    call,
                    head,
                    ref goals,
                    negated: false,
                } => {
                    let tuple = self.tuple(call, frame);
                    self.inline(tuple, head, goals, call.span);
                }
                Goal::Inlined {
                    call,
                    head,
                    ref goals,
                    negated: true,
                } => {
                    self.negated(call, frame, call.span, |this, tuple| {
                        this.inline(tuple, head, goals, call.span)
                    });
                }
            }
        }
    }

    fn inline(&mut self, call: Tuple, head: &'a Atom<'a>, goals: &[Goal<'a>], span: Span) {
        let frame = self.frame(HashMap::default());
        for (&argument, parameter) in call.operands.iter().zip(&head.terms) {
            match parameter.form {
                Form::Variable(name) if !self.frames[frame].contains_key(name) => {
                    self.frames[frame].insert(name, argument.slot);
                }
                _ => self.equate(argument, parameter, frame, span),
            }
        }
        self.push(Action::Typed(call), span);
        self.goals(goals, frame);
    }

    /// Only each `_`, and the records around it, belong to a negation. The rest is computed outside.
    fn negated(
        &mut self,
        atom: &'a Atom<'a>,
        frame: Frame,
        span: Span,
        fill: impl FnOnce(&mut Self, Tuple),
    ) {
        let mut known = Vec::new();
        self.known_parts(&atom.terms, frame, &mut known);
        let scope = self.scope(|this| {
            let mut known = known.into_iter();
            let operands = this.patterns(&atom.terms, &mut known);
            let relation = this.schema.relation_of(atom, this.report);
            fill(this, Tuple { relation, operands });
        });
        self.push(Action::Absent(scope), span);
    }

    fn known_parts(&mut self, terms: &'a [Term<'a>], frame: Frame, known: &mut Vec<Operand>) {
        for term in terms {
            match term.is_pattern() {
                true => self.known_parts(term.parts(), frame, known),
                false => known.push(self.operand(term, frame)),
            }
        }
    }

    fn patterns(
        &mut self,
        terms: &'a [Term<'a>],
        known: &mut std::vec::IntoIter<Operand>,
    ) -> Vec<Operand> {
        let mut operands = Vec::with_capacity(terms.len());
        for term in terms {
            if !term.is_pattern() {
                operands.extend(known.next());
            } else if let Form::Wildcard = term.form {
                operands.push(self.fresh(Content::Wildcard, term.span));
            } else {
                let fields = self.patterns(term.parts(), known);
                let record = self.fresh(Content::Result, term.span);
                self.record(term, record, fields, term.span);
                operands.push(record);
            }
        }
        operands
    }

    fn tuple(&mut self, atom: &'a Atom<'a>, frame: Frame) -> Tuple {
        Tuple {
            relation: self.schema.relation_of(atom, self.report),
            operands: self.operands(&atom.terms, frame),
        }
    }

    fn compare(
        &mut self,
        test: Test,
        left: &'a Term<'a>,
        right: &'a Term<'a>,
        frame: Frame,
        span: Span,
    ) {
        match (test, &left.form, &right.form) {
            // Field by field, each side may give the other values.
            (Test::Equal, Form::Record(lefts), Form::Record(rights))
                if lefts.len() == rights.len() =>
            {
                for (left, right) in lefts.iter().zip(rights) {
                    self.compare(test, left, right, frame, span);
                }
            }
            (Test::Equal, ..) => {
                let (simple, other) = if computes(left) {
                    (right, left)
                } else {
                    (left, right)
                };
                let simple = self.operand(simple, frame);
                self.equate(simple, other, frame, span);
            }
            _ => {
                let (left, right) = (self.operand(left, frame), self.operand(right, frame));
                self.push(Action::Compare { test, left, right }, span);
            }
        }
    }

    fn equate(&mut self, left: Operand, right: &'a Term<'a>, frame: Frame, span: Span) {
        if computes(right) {
            return self.compute(right, left, frame, span);
        }
        let (test, right) = (Test::Equal, self.operand(right, frame));
        self.push(Action::Compare { test, left, right }, span);
    }

    fn operands(&mut self, terms: &'a [Term<'a>], frame: Frame) -> Vec<Operand> {
        terms.iter().map(|term| self.operand(term, frame)).collect()
    }

    fn operand(&mut self, term: &'a Term<'a>, frame: Frame) -> Operand {
        let span = term.span;
        match &term.form {
            &Form::Variable(name) => self.variable(name, span, frame),
            Form::Wildcard => self.fresh(Content::Wildcard, span),
            Form::Value(value) => self.fresh(Content::Constant(value), span),
            Form::Cast(value, target) => {
                let value = self.operand(value, frame);
                let target = self.schema.types.find(target, self.report);
                let result = self.fresh(Content::Result, span);
                self.push(
                    Action::Cast {
                        target,
                        value,
                        result,
                    },
                    span,
                );
                result
            }
            _ => {
                let result = self.fresh(Content::Result, span);
                self.compute(term, result, frame, span);
                result
            }
        }
    }

    fn variable(&mut self, name: &'a str, span: Span, frame: Frame) -> Operand {
        if let Some(&slot) = self.frames[frame].get(name) {
            return Operand { slot, span };
        }
        let operand = self.fresh(Content::Named(name), span);
        self.frames[frame].insert(name, operand.slot);
        operand
    }

    /// Makes the step that puts the value of a record, call or aggregate in `result`.
    fn compute(&mut self, term: &'a Term<'a>, result: Operand, frame: Frame, span: Span) {
        let parts = self.operands(term.parts(), frame);
        match &term.form {
            Form::Aggregate(aggregate) => {
                let place = term.span;
                self.block.pending.push(Pending {
                    aggregate,
                    result,
                    frame,
                    place,
                    span,
                });
            }
            &Form::Call(functor, _) => self.push(
                Action::Apply {
                    functor,
                    arguments: parts,
                    result,
                },
                span,
            ),
            _ => self.record(term, result, parts, span),
        }
    }

    fn record(&mut self, term: &Term, record: Operand, fields: Vec<Operand>, span: Span) {
        let shape = match &term.form {
            Form::Branch(name, _) => self.branch(name, fields.len(), term.span),
            _ => Shape::Record,
        };
        self.push(
            Action::Record {
                shape,
                record,
                fields,
            },
            span,
        );
    }

    fn branch(&mut self, name: &Name, given: usize, span: Span) -> Shape {
        let types = &self.schema.types;
        let Some(branch) = types.branch(name, self.report) else {
            return Shape::Unknown;
        };
        let fields = &types.sums[branch.sum].branches[branch.index].fields;
        if fields.len() != given {
            self.report
                .add(wrong_arity(&name.text, "field", fields, given, span));
            return Shape::Unknown;
        }
        Shape::Branch(branch)
    }
}

fn computes(term: &Term) -> bool {
    matches!(
        term.form,
        Form::Record(_) | Form::Branch(..) | Form::Call(..) | Form::Aggregate(_)
    )
}
