//! Infers what each slot holds at run time: a symbol, one of the numbers, or which record.

use super::classes::Classes;
use super::flat::{Action, Content, Flat, Operand, Shape, Step, Tuple, walk};
use super::schema::{Schema, wrong_arity};
use super::types::Signature;
use crate::diagnostic::{Diagnostic, Report};
use crate::program::{Column, Fold, Functor, RecordType, Test, Type};
use crate::source::{Sources, Span};
use crate::syntax::ast::Value;

const SYMBOL: u8 = 1;
const NUMBER: u8 = 2;
const UNSIGNED: u8 = 4;
const FLOAT: u8 = 8;
const RECORD: u8 = 16;
const SUM: u8 = 32;
const INTEGRAL: u8 = NUMBER | UNSIGNED;
const NUMERIC: u8 = INTEGRAL | FLOAT;
const PRIMITIVE: u8 = NUMERIC | SYMBOL;
const ANY: u8 = PRIMITIVE | RECORD | SUM;

/// The types that a slot may still have.
#[derive(Clone, Copy, PartialEq)]
struct Possible {
    kinds: u8,
    /// Which record or sum, once that is known.
    exact: Option<Type>,
}

impl From<u8> for Possible {
    fn from(kinds: u8) -> Self {
        Self { kinds, exact: None }
    }
}

impl From<Type> for Possible {
    fn from(kind: Type) -> Self {
        let (kinds, exact) = match kind {
            Type::Symbol => (SYMBOL, None),
            Type::Number => (NUMBER, None),
            Type::Unsigned => (UNSIGNED, None),
            Type::Float => (FLOAT, None),
            Type::Record(_) => (RECORD, Some(kind)),
            Type::Sum(_) => (SUM, Some(kind)),
        };
        Self { kinds, exact }
    }
}

impl Possible {
    fn meet(self, other: Self) -> Option<Self> {
        let (kinds, exact) = (self.kinds & other.kinds, self.exact.or(other.exact));
        (kinds != 0 && other.exact.or(exact) == exact).then_some(Self { kinds, exact })
    }

    /// In doubt a number, as in Soufflé. `None` is a record that no declaration describes.
    fn choose(self) -> Option<Type> {
        let order = [
            (NUMBER, Type::Number),
            (UNSIGNED, Type::Unsigned),
            (FLOAT, Type::Float),
            (SYMBOL, Type::Symbol),
        ];
        let primitive = order.into_iter().find(|(bit, _)| self.kinds & bit != 0);
        self.exact.or(primitive.map(|(_, kind)| kind))
    }
}

struct Inference<'a, 's> {
    flat: &'s Flat<'a>,
    schema: &'s Schema<'a>,
    sources: &'s Sources,
    report: &'s mut Report,
    /// With the place that last narrowed each class.
    classes: Classes<(Possible, Span)>,
}

/// The type of each slot. Records that no declaration describes are added to `anonymous`, which
/// follows the declared ones.
pub fn infer<'a>(
    flat: &Flat<'a>,
    schema: &Schema<'a>,
    sources: &Sources,
    anonymous: &mut Vec<RecordType>,
    report: &mut Report,
) -> Vec<Type> {
    let initial = flat.slots.iter().map(|slot| {
        let kinds = match slot.content {
            Content::Constant(Value::Symbol(_)) => SYMBOL,
            Content::Constant(Value::Integer(_)) => NUMERIC,
            Content::Constant(Value::Unsigned(_)) => UNSIGNED,
            Content::Constant(Value::Float(_)) => FLOAT,
            Content::Constant(Value::Nil) => RECORD,
            _ => ANY,
        };
        (kinds.into(), slot.span)
    });
    let classes = Classes::new(initial.collect());
    let mut inference = Inference {
        flat,
        schema,
        sources,
        report,
        classes,
    };
    // Columns first, so that a conflict is blamed on the computation or on the head.
    walk(&flat.body, &mut |step| {
        if let Action::Holds(tuple) | Action::Typed(tuple) = &step.action {
            inference.tuple(tuple);
        }
    });
    let mut records = Vec::new();
    walk(&flat.body, &mut |step| inference.step(step, &mut records));
    inference.tuple(&flat.head);
    inference.records(&mut records);
    inference.finish(&records, anonymous)
}

/// A `[...]` whose type is not known yet.
type Untyped<'s> = (Operand, &'s [Operand], Span);

impl<'s> Inference<'_, 's> {
    fn possible(&mut self, operand: Operand) -> Possible {
        self.classes.value(operand.slot).0
    }

    fn describe(&self, possible: Possible) -> String {
        if let Some(kind) = possible.exact {
            return format!("of type `{}`", self.schema.types.kind_name(kind));
        }
        let words = match possible.kinds {
            SYMBOL => "a symbol",
            NUMBER | NUMERIC => "a number",
            UNSIGNED => "an unsigned",
            FLOAT => "a float",
            INTEGRAL => "an integer",
            RECORD => "a record",
            PRIMITIVE => "a symbol or a number",
            _ => "a signed number or a float",
        };
        words.to_owned()
    }

    fn require(
        &mut self,
        operand: Operand,
        wanted: impl Into<Possible>,
        needer: impl FnOnce() -> String,
    ) {
        let wanted = wanted.into();
        let (found, origin) = *self.classes.value(operand.slot);
        match found.meet(wanted) {
            Some(narrowed) if narrowed == found => {}
            Some(narrowed) => *self.classes.value(operand.slot) = (narrowed, operand.span),
            None => self.conflict(operand, (found, origin), wanted, &needer()),
        }
    }

    fn conflict(
        &mut self,
        operand: Operand,
        (found, origin): (Possible, Span),
        wanted: Possible,
        needer: &str,
    ) {
        let (is, should_be) = (self.describe(found), self.describe(wanted));
        let subject = subject(self.sources, operand);
        let mut error =
            Diagnostic::error(format!("{subject} is {is}, but {needer} is {should_be}"))
                .label(operand.span, format!("should be {should_be}"));
        if origin != operand.span {
            error = error.label(origin, format!("{is} here"));
        }
        let conversion = match wanted.choose() {
            _ if found.kinds & PRIMITIVE == 0 => None,
            Some(Type::Symbol) => Some("to_string"),
            Some(Type::Number) => Some("to_number"),
            Some(Type::Unsigned) => Some("to_unsigned"),
            Some(Type::Float) => Some("to_float"),
            _ => None,
        };
        error
            .help
            .extend(conversion.map(|functor| format!("if a conversion is meant, use `{functor}`")));
        self.report.add(error);
    }

    fn unify(&mut self, first: Operand, second: Operand) {
        let (wanted, _) = *self.classes.value(first.slot);
        let found = *self.classes.value(second.slot);
        match wanted.meet(found.0) {
            Some(common) => {
                if common != wanted {
                    *self.classes.value(first.slot) = (common, found.1);
                }
                self.classes.merge(first.slot, second.slot);
            }
            None => self.conflict(second, found, wanted, &subject(self.sources, first)),
        }
    }

    fn columns(
        &mut self,
        operands: &[Operand],
        signature: &Signature,
        part: &str,
        owner: &str,
        columns: &[Column],
    ) {
        for ((&operand, declared), column) in operands.iter().zip(signature).zip(columns) {
            if declared.is_some() {
                self.require(operand, column.kind, || {
                    format!("{part} `{}` of `{owner}`", column.name)
                });
            }
        }
    }

    fn tuple(&mut self, tuple: &Tuple) {
        if let Some(id) = tuple.relation {
            let relation = &self.schema.relations[id];
            self.columns(
                &tuple.operands,
                &self.schema.signatures[id],
                "column",
                &relation.name,
                &relation.columns,
            );
        }
    }

    fn step(&mut self, step: &'s Step, records: &mut Vec<Untyped<'s>>) {
        let types = &self.schema.types;
        match step.action {
            Action::Holds(_) | Action::Typed(_) | Action::False | Action::Absent(_) => {}
            Action::Compare { test, left, right } => self.compare(test, left, right),
            Action::Apply {
                functor,
                ref arguments,
                result,
            } => self.apply(functor, arguments, result),
            Action::Cast {
                target: Some(target),
                value,
                result,
            } => {
                let kind = types.get(target).kind;
                self.require(result, kind, || "the result of `as`".to_owned());
                let is_constant =
                    matches!(self.flat.slots[value.slot].content, Content::Constant(_));
                if is_constant || matches!(kind, Type::Record(_) | Type::Sum(_)) {
                    self.require(value, kind, || "the type after it".to_owned());
                }
            }
            Action::Cast { target: None, .. }
            | Action::Record {
                shape: Shape::Unknown,
                ..
            } => {}
            Action::Record {
                shape: Shape::Branch(branch),
                record,
                ref fields,
            } => {
                let RecordType {
                    name,
                    fields: columns,
                } = &types.sums[branch.sum].branches[branch.index];
                self.require(record, Type::Sum(branch.sum), || format!("`${name}`"));
                self.columns(
                    fields,
                    &types.branch_fields[branch.sum][branch.index],
                    "field",
                    name,
                    columns,
                );
            }
            Action::Record {
                shape: Shape::Record,
                record,
                ref fields,
            } => {
                self.require(record, RECORD, || "`[...]`".to_owned());
                records.push((record, fields, step.span));
            }
            Action::Aggregate {
                value: None,
                result,
                ..
            } => self.require(result, NUMBER, || "a count".to_owned()),
            Action::Aggregate {
                fold,
                value: Some(value),
                result,
                ..
            } => {
                match fold {
                    Fold::Mean => self.require(value, FLOAT, || "what `mean` folds".to_owned()),
                    _ => self.require(value, NUMERIC, || "what an aggregate folds".to_owned()),
                }
                self.unify(value, result);
            }
        }
    }

    fn compare(&mut self, test: Test, left: Operand, right: Operand) {
        match test {
            Test::Equal | Test::NotEqual => self.unify(left, right),
            Test::Less | Test::LessOrEqual | Test::Greater | Test::GreaterOrEqual => {
                self.unify(left, right);
                self.require(left, PRIMITIVE, || "what can be ordered".to_owned());
            }
            Test::Matches | Test::NotMatches | Test::Contains | Test::NotContains => {
                for operand in [left, right] {
                    self.require(operand, SYMBOL, || {
                        "what `match` and `contains` take".to_owned()
                    });
                }
            }
        }
    }

    fn apply(&mut self, functor: Functor, arguments: &[Operand], result: Operand) {
        use Functor::*;
        // Without a type of its own, the result has the one type of all the arguments.
        let (takes, gives) = match functor {
            Add | Min | Max => (PRIMITIVE, None),
            Subtract | Multiply | Divide | Power | Range => (NUMERIC, None),
            Negate => (NUMBER | FLOAT, None),
            Remainder | BitNot | BitAnd | BitOr | BitXor | ShiftLeft | ShiftRight
            | ShiftRightUnsigned | LogicalNot | LogicalAnd | LogicalOr | LogicalXor => {
                (INTEGRAL, None)
            }
            Cat | Substring => (SYMBOL, Some(SYMBOL)),
            StringLength => (SYMBOL, Some(NUMBER)),
            ToString => (PRIMITIVE, Some(SYMBOL)),
            ToNumber => (PRIMITIVE, Some(NUMBER)),
            ToUnsigned => (PRIMITIVE, Some(UNSIGNED)),
            ToFloat => (PRIMITIVE, Some(FLOAT)),
        };
        let failures = self.report.failures();
        for (index, &argument) in arguments.iter().enumerate() {
            let takes = if functor == Substring && index > 0 {
                NUMBER
            } else {
                takes
            };
            self.require(argument, takes, || "what this operation takes".to_owned());
        }
        match gives {
            Some(gives) => {
                self.require(result, gives, || "the result of this operation".to_owned())
            }
            None if self.report.failures() > failures => {}
            None => arguments[1..]
                .iter()
                .chain([&result])
                .for_each(|&other| self.unify(arguments[0], other)),
        }
    }

    /// Passes types from records to their fields, and leaves in `records` one of each class that
    /// never gets a declared type.
    fn records(&mut self, records: &mut Vec<Untyped<'s>>) {
        let types = &self.schema.types;
        loop {
            let before = records.len();
            let mut waiting: Vec<Untyped> = Vec::new();
            // Inner records come first in the steps, and their types come from the outer ones.
            while let Some((record, fields, span)) = records.pop() {
                let possible = self.possible(record);
                let root = self.classes.root(record.slot);
                if let Some(Type::Record(id)) = possible.exact {
                    let RecordType {
                        name,
                        fields: columns,
                    } = &types.records[id];
                    match columns.len() == fields.len() {
                        true => {
                            self.columns(fields, &types.record_fields[id], "field", name, columns)
                        }
                        false => {
                            self.report
                                .add(wrong_arity(name, "field", columns, fields.len(), span))
                        }
                    }
                } else if let Some(&(_, others, other_span)) = waiting
                    .iter()
                    .find(|other| self.classes.root(other.0.slot) == root)
                {
                    if others.len() != fields.len() {
                        let error =
                            Diagnostic::error("these records differ in their number of fields");
                        self.report.add(error.at(span).at(other_span));
                    }
                    others
                        .iter()
                        .zip(fields)
                        .for_each(|(&other, &field)| self.unify(other, field));
                } else if possible.kinds == RECORD {
                    waiting.push((record, fields, span));
                }
            }
            records.extend(waiting.into_iter().rev());
            if records.len() == before {
                return;
            }
        }
    }

    fn finish(mut self, untyped: &[Untyped], anonymous: &mut Vec<RecordType>) -> Vec<Type> {
        let declared = self.schema.types.records.len();
        let first_new = anonymous.len();
        let mut kinds = Vec::with_capacity(self.flat.slots.len());
        for slot in 0..self.flat.slots.len() {
            let possible = &mut self.classes.value(slot).0;
            kinds.push(possible.choose().unwrap_or_else(|| {
                let kind = Type::Record(declared + anonymous.len());
                anonymous.push(RecordType {
                    name: "record".to_owned(),
                    fields: Vec::new(),
                });
                *possible = kind.into();
                kind
            }));
        }
        for &(record, fields, _) in untyped {
            if let Type::Record(id) = kinds[record.slot]
                && id >= declared + first_new
            {
                let column = |(index, field): (usize, &Operand)| Column {
                    name: index.to_string(),
                    kind: kinds[field.slot],
                    type_name: self.schema.types.kind_name(kinds[field.slot]).to_owned(),
                };
                anonymous[id - declared].fields = fields.iter().enumerate().map(column).collect();
            }
        }
        kinds
    }
}

/// How a message names a term.
pub fn subject(sources: &Sources, operand: Operand) -> String {
    match sources.text(operand.span) {
        text if text.len() <= 40 && !text.contains('\n') => format!("`{text}`"),
        _ => "this value".to_owned(),
    }
}
