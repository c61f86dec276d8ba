//! Writes a checked alternative as a rule of the program.

use super::flat::{Action, Content, Flat, Operand, Shape, Step, Tuple, walk};
use super::generated::Generated;
use super::schema::Schema;
use crate::diagnostic::{Diagnostic, Report};
use crate::program::{
    Atom, Condition, Constant, Fold, Functor, Literal, Notes, Rule, Term, Test, Type, Variable,
};
use crate::source::Span;
use crate::syntax::ast::Value;

struct Emitter<'a, 's> {
    flat: &'s Flat<'a>,
    kinds: &'s [Type],
    schema: &'s Schema<'a>,
    generated: &'s mut Generated,
    report: &'s mut Report,
    /// What each slot has become.
    terms: Vec<Option<Term>>,
    variables: Vec<Variable>,
}

pub fn emit<'a>(
    flat: &Flat<'a>,
    kinds: &[Type],
    (span, notes): (Span, &Notes),
    schema: &Schema<'a>,
    generated: &mut Generated,
    report: &mut Report,
) -> Option<Rule> {
    let terms = vec![None; flat.slots.len()];
    let mut emitter = Emitter {
        flat,
        kinds,
        schema,
        generated,
        report,
        terms,
        variables: Vec::new(),
    };
    // A cast within one primitive type leaves nothing to do at run time.
    walk(&flat.body, &mut |step| {
        if let Action::Cast { value, result, .. } = step.action
            && kinds[value.slot] == kinds[result.slot]
        {
            emitter.terms[result.slot] = Some(emitter.term(value));
        }
    });
    let head = emitter.atom(&flat.head)?;
    let body = emitter.literals(&flat.body)?;
    let (variables, notes) = (emitter.variables, notes.clone());
    Some(Rule {
        head,
        body,
        variables,
        span,
        notes,
    })
}

/// The constant that `value` is in a place of type `kind`, which must admit it.
pub fn constant(value: &Value, kind: Type, span: Span) -> Result<Constant, Diagnostic> {
    let out_of_range = |name: &str, least: i64, most: i64| {
        Diagnostic::error(format!("this is out of range for the type `{name}`"))
            .at(span)
            .help(format!("it runs from {least} to {most}"))
    };
    match (value, kind) {
        (Value::Symbol(text), _) => Ok(Constant::Symbol(text.clone())),
        (Value::Nil, _) => Ok(Constant::Nil),
        (&Value::Float(value), _) => Ok(Constant::Float(value)),
        (&Value::Integer(value), Type::Float) => Ok(Constant::Float(value as f32)),
        (&Value::Unsigned(value), _) | (&Value::Integer(value), Type::Unsigned) => {
            u32::try_from(value)
                .map(Constant::Unsigned)
                .map_err(|_| out_of_range("unsigned", 0, u32::MAX.into()))
        }
        (&Value::Integer(value), _) => i32::try_from(value)
            .map(Constant::Number)
            .map_err(|_| out_of_range("number", i32::MIN.into(), i32::MAX.into())),
    }
}

impl Emitter<'_, '_> {
    fn variable(&mut self, name: Option<&str>, kind: Type) -> Term {
        let name = name.map(str::to_owned);
        self.variables.push(Variable { name, kind });
        Term::Variable(self.variables.len() - 1)
    }

    fn term(&mut self, operand: Operand) -> Term {
        if let Some(term) = &self.terms[operand.slot] {
            return term.clone();
        }
        let (slot, kind) = (&self.flat.slots[operand.slot], self.kinds[operand.slot]);
        let term = match slot.content {
            Content::Constant(value) => {
                return Term::Constant(constant(value, kind, slot.span).unwrap_or_else(|error| {
                    self.report.add(error);
                    Constant::Nil
                }));
            }
            Content::Named(name) => self.variable(Some(name), kind),
            Content::Wildcard | Content::Result => self.variable(None, kind),
        };
        self.terms[operand.slot].insert(term).clone()
    }

    fn terms(&mut self, operands: &[Operand]) -> Vec<Term> {
        operands.iter().map(|&operand| self.term(operand)).collect()
    }

    fn atom(&mut self, tuple: &Tuple) -> Option<Atom> {
        Some(Atom {
            relation: tuple.relation?,
            terms: self.terms(&tuple.operands),
        })
    }

    fn literals(&mut self, steps: &[Step]) -> Option<Vec<Literal>> {
        let mut literals = Vec::with_capacity(steps.len());
        for &Step { ref action, span } in steps {
            let condition = match *action {
                Action::Holds(ref tuple) => Condition::Holds(self.atom(tuple)?),
                Action::Typed(_) => continue,
                Action::False => {
                    let zero = Term::Constant(Constant::Number(0));
                    Condition::Compare {
                        test: Test::NotEqual,
                        kind: Type::Number,
                        left: zero.clone(),
                        right: zero,
                    }
                }
                Action::Absent(ref scope) => Condition::Absent(self.literals(&scope.body)?),
                Action::Compare { test, left, right } => {
                    if matches!(test, Test::Matches | Test::NotMatches) {
                        self.check_pattern(left);
                    }
                    let kind = self.kinds[left.slot];
                    Condition::Compare {
                        test,
                        kind,
                        left: self.term(left),
                        right: self.term(right),
                    }
                }
                Action::Apply {
                    functor,
                    ref arguments,
                    result,
                } => self.apply(functor, arguments, result, span, &mut literals),
                Action::Cast { value, result, .. } => {
                    match (self.kinds[value.slot], self.kinds[result.slot]) {
                        (from, to) if from == to => continue,
                        (Type::Number, Type::Unsigned) => {
                            self.apply(Functor::ToUnsigned, &[value], result, span, &mut literals)
                        }
                        (Type::Unsigned, Type::Number) => {
                            self.apply(Functor::ToNumber, &[value], result, span, &mut literals)
                        }
                        (from, to) => {
                            let types = &self.schema.types;
                            let feature = format!(
                                "`as` from `{}` to `{}`",
                                types.kind_name(from),
                                types.kind_name(to)
                            );
                            let help = "Soufflé would reinterpret the bits; `to_number`, `to_float` and `to_string` convert";
                            self.report
                                .add(Diagnostic::unsupported(&feature, span).help(help));
                            return None;
                        }
                    }
                }
                Action::Record {
                    shape,
                    record,
                    ref fields,
                } => {
                    let mut fields = self.terms(fields);
                    if let Shape::Branch(branch) = shape {
                        fields.insert(0, Term::Constant(Constant::Number(branch.index as i32)));
                    }
                    Condition::Record {
                        record: self.term(record),
                        fields,
                    }
                }
                Action::Aggregate {
                    fold,
                    value,
                    ref scope,
                    result,
                } => {
                    let mut body = self.literals(&scope.body)?;
                    if matches!(fold, Fold::Sum | Fold::Mean)
                        && is_materialised(&scope.body, self.flat)
                    {
                        self.project_wildcards(&scope.body, &mut body)?;
                    }
                    let (kind, value) =
                        (self.kinds[result.slot], value.map(|value| self.term(value)));
                    Condition::Aggregate {
                        fold,
                        kind,
                        value,
                        body,
                        result: self.term(result),
                    }
                }
            };
            literals.push(Literal { condition, span });
        }
        Some(literals)
    }

    fn check_pattern(&mut self, pattern: Operand) {
        let slot = &self.flat.slots[pattern.slot];
        if let Content::Constant(Value::Symbol(text)) = slot.content
            && let Err(error) = regex_syntax::parse(text)
        {
            let reason = match &error {
                regex_syntax::Error::Parse(error) => error.kind().to_string(),
                regex_syntax::Error::Translate(error) => error.kind().to_string(),
                _ => error.to_string(),
            };
            self.report.add(
                Diagnostic::error("cannot use this regular expression").label(slot.span, reason),
            );
        }
    }

    /// Returns the last link of the call, having put any others in `literals`.
    fn apply(
        &mut self,
        functor: Functor,
        operands: &[Operand],
        result: Operand,
        span: Span,
        literals: &mut Vec<Literal>,
    ) -> Condition {
        let kind = self.kinds[operands[0].slot];
        let functor = if (functor, kind) == (Functor::Add, Type::Symbol) {
            Functor::Cat
        } else {
            functor
        };
        let mut arguments = self.terms(operands);
        if matches!(functor, Functor::Cat | Functor::Min | Functor::Max) {
            let mut rest = arguments.split_off(1);
            let last = rest
                .pop()
                .unwrap_or(Term::Constant(Constant::Symbol(String::new())));
            for next in rest {
                let result = self.variable(None, kind);
                arguments.push(next);
                let arguments = std::mem::replace(&mut arguments, vec![result.clone()]);
                let condition = Condition::Apply {
                    functor,
                    kind,
                    arguments,
                    result,
                };
                literals.push(Literal { condition, span });
            }
            arguments.push(last);
        }
        Condition::Apply {
            functor,
            kind,
            arguments,
            result: self.term(result),
        }
    }

    /// Makes each atom with a `_` read a projection without those columns.
    fn project_wildcards(&mut self, steps: &[Step], body: &mut [Literal]) -> Option<()> {
        let is_wildcard =
            |operand: &Operand| matches!(self.flat.slots[operand.slot].content, Content::Wildcard);
        let mut atoms = body
            .iter_mut()
            .filter_map(|literal| match &mut literal.condition {
                Condition::Holds(atom) => Some(atom),
                _ => None,
            });
        for step in steps {
            match &step.action {
                Action::Holds(tuple) => {
                    let atom = atoms.next()?;
                    let kept: Vec<_> = (0..atom.terms.len())
                        .filter(|&column| !is_wildcard(&tuple.operands[column]))
                        .collect();
                    if kept.len() < atom.terms.len() {
                        atom.terms = kept
                            .iter()
                            .map(|&column| atom.terms[column].clone())
                            .collect();
                        atom.relation =
                            self.generated
                                .projection(atom.relation, kept, step.span, self.schema);
                    }
                }
                Action::Record { record, fields, .. }
                    if matches!(self.flat.slots[record.slot].content, Content::Result) =>
                {
                    if let Some(wildcard) = fields.iter().find(|field| is_wildcard(field)) {
                        let feature = "`_` in a record, within a `sum` or `mean` over a join,";
                        self.report.add(
                            Diagnostic::unsupported(feature, wildcard.span)
                                .help("name the field, as in `_rest`"),
                        );
                        return None;
                    }
                }
                _ => {}
            }
        }
        Some(())
    }
}

/// Whether Soufflé would first store the body's solutions. For `sum` and `mean` it stores only the
/// named variables, so solutions that differ only in a `_` then count once.
fn is_materialised(steps: &[Step], flat: &Flat) -> bool {
    let mut atoms = steps
        .iter()
        .filter(|step| matches!(step.action, Action::Holds(_)));
    let (first, second) = (atoms.next(), atoms.next());
    let mut generates = false;
    walk(steps, &mut |step| {
        generates |= matches!(
            step.action,
            Action::Aggregate { .. }
                | Action::Apply {
                    functor: Functor::Range,
                    ..
                }
        );
    });
    second.is_some()
        || generates
        || first.is_some_and(|atom| repeats_variable(atom.span, steps, flat))
}

fn repeats_variable(atom: Span, steps: &[Step], flat: &Flat) -> bool {
    let mut named = Vec::new();
    for step in steps {
        step.operands(&mut |Operand { slot, span }| {
            let is_inside = span.file == atom.file && (atom.start..atom.end).contains(&span.start);
            if is_inside && matches!(flat.slots[slot].content, Content::Named(_)) {
                named.push(slot);
            }
        });
    }
    named.sort_unstable();
    named.windows(2).any(|pair| pair[0] == pair[1])
}
