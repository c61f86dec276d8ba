//! The literals of a rule's body, in words.

use framelog_datalog::program::{Atom, Condition, Fold, Literal, Rule, Term, Test, Type};
use framelog_datalog::proof::Pattern;
use framelog_datalog::values::Value;
use serde::Serialize;

use super::wording::{Statement, Wording};

/// A condition of a rule that needs no proof of its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Check {
    pub kind: CheckKind,
    /// As the rule spells it.
    pub condition: String,
    #[serde(flatten)]
    pub statement: Statement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckKind {
    Negation,
    /// The negation of a `quiet` relation.
    NoException,
    Aggregate,
    /// An order between values, or a test of a text.
    Comparison,
    /// Arithmetic, a record, or that two values are or are not the same.
    Calculation,
}

/// A rule, with values for some of its variables.
#[derive(Clone, Copy)]
pub(super) struct Instance<'i> {
    pub wording: &'i Wording<'i>,
    pub rule: &'i Rule,
    pub bindings: &'i [Option<Value>],
}

impl Instance<'_> {
    /// `None` for a positive atom, and for a term within another condition.
    pub fn check(self, literal: &Literal) -> Option<Check> {
        let is_term = || {
            (self.rule.body.iter())
                .any(|other| other.span != literal.span && is_within(literal, other))
        };
        let kind = match literal.condition {
            Condition::Holds(_) => return None,
            Condition::Apply { .. } | Condition::Record { .. } if is_term() => return None,
            Condition::Absent(ref body)
                if let [lone] = &body[..]
                    && let Some(atom) = lone.positive_atom()
                    && self.wording.program.relations[atom.relation].is_quiet() =>
            {
                CheckKind::NoException
            }
            Condition::Absent(_) => CheckKind::Negation,
            Condition::Aggregate { .. } => CheckKind::Aggregate,
            Condition::Compare { test, .. } if !matches!(test, Test::Equal | Test::NotEqual) => {
                CheckKind::Comparison
            }
            _ => CheckKind::Calculation,
        };
        Some(Check {
            kind,
            condition: self.source(literal),
            statement: self.statement(literal),
        })
    }

    pub fn statement(self, literal: &Literal) -> Statement {
        match &literal.condition {
            Condition::Holds(atom) => self.wording.pattern(&self.pattern(atom)),
            Condition::Absent(body) => match &body[..] {
                [lone] if let Some(atom) = lone.positive_atom() => {
                    self.wording.denial(&self.pattern(atom))
                }
                _ => format!("there is no case where {}", self.all_of(body)).into(),
            },
            Condition::Aggregate { result, .. } => {
                self.aggregate(literal, self.value(result)).into()
            }
            _ => self.with_values(literal).into(),
        }
    }

    /// That the aggregate comes to `result`.
    pub fn aggregate(self, literal: &Literal, result: Option<Value>) -> String {
        let Condition::Aggregate {
            fold,
            kind,
            value,
            body,
            ..
        } = &literal.condition
        else {
            unreachable!("the caller has an aggregate");
        };
        let cases = self.all_of(body);
        let Some(result) = result.map(|result| self.wording.literal(*kind, result)) else {
            return format!("there is no case where {cases}");
        };
        let variable = value.as_ref().and_then(Term::variable);
        let name = variable.and_then(|variable| self.rule.variables[variable].name.as_deref());
        let name = name.unwrap_or("value");
        match fold {
            Fold::Count if result == "1" => format!("there is 1 case where {cases}"),
            Fold::Count => format!("there are {result} cases where {cases}"),
            Fold::Sum => format!("the sum of {name} is {result} where {cases}"),
            Fold::Min => format!("the least {name} is {result} where {cases}"),
            Fold::Max => format!("the greatest {name} is {result} where {cases}"),
            Fold::Mean => format!("the mean of {name} is {result} where {cases}"),
        }
    }

    /// The atoms of a negation or aggregate, and its tests as they are written.
    pub fn all_of(self, body: &[Literal]) -> String {
        let parts = body.iter().filter_map(|literal| match literal.condition {
            Condition::Holds(_) | Condition::Absent(_) => Some(self.statement(literal).text),
            Condition::Apply { .. } | Condition::Record { .. } => None,
            _ => Some(format!("`{}`", self.source(literal))),
        });
        parts.collect::<Vec<_>>().join(" and ")
    }

    /// Such as `` `Count < Limit`, with Count = 12 and Limit = 10 ``.
    fn with_values(self, literal: &Literal) -> String {
        // One condition in the text may be several literals.
        let parts = (self.rule.body.iter()).filter(|other| is_within(other, literal));
        let mut values = Vec::new();
        for id in parts.flat_map(Literal::variables) {
            let variable = &self.rule.variables[id];
            if let (Some(name), Some(value)) = (&variable.name, self.bindings[id]) {
                let shown = format!("{name} = {}", self.wording.literal(variable.kind, value));
                if !values.contains(&shown) {
                    values.push(shown);
                }
            }
        }
        match values.is_empty() {
            true => format!("`{}`", self.source(literal)),
            false => format!("`{}`, with {}", self.source(literal), values.join(", ")),
        }
    }

    /// The atoms and aggregates among `held` that give the numbers that `test` compares.
    pub fn origins(self, test: &Literal, held: &[usize]) -> Vec<String> {
        let is_quantity = |&variable: &usize| {
            !matches!(self.rule.variables[variable].kind, Type::Symbol)
                && self.rule.head.column_of(variable).is_none()
        };
        let mut wanted: Vec<_> = test.variables().into_iter().filter(is_quantity).collect();
        let (mut used, mut next) = (Vec::new(), 0);
        while let Some(&variable) = wanted.get(next) {
            next += 1;
            let gives = |&place: &usize| match &self.rule.body[place].condition {
                Condition::Holds(atom) => atom.column_of(variable).is_some(),
                Condition::Aggregate { result, .. } | Condition::Apply { result, .. } => {
                    result.variable() == Some(variable)
                }
                _ => false,
            };
            let place = held.iter().copied().find(gives);
            if let Some(place) = place.filter(|place| !used.contains(place)) {
                used.push(place);
                if let Condition::Apply { arguments, .. } = &self.rule.body[place].condition {
                    wanted.extend(arguments.iter().filter_map(Term::variable));
                }
            }
        }
        (used.into_iter().map(|place| &self.rule.body[place]))
            .filter(|literal| !matches!(literal.condition, Condition::Apply { .. }))
            .map(|literal| self.statement(literal).text)
            .collect()
    }

    pub fn source(self, literal: &Literal) -> String {
        let text = self.wording.program.sources.text(literal.span);
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn value(self, term: &Term) -> Option<Value> {
        match term {
            Term::Variable(variable) => self.bindings[*variable],
            Term::Constant(constant) => Some(self.wording.values.constant(constant)),
        }
    }

    pub fn pattern(self, atom: &Atom) -> Pattern {
        Pattern {
            relation: atom.relation,
            row: atom.terms.iter().map(|term| self.value(term)).collect(),
        }
    }
}

fn is_within(part: &Literal, whole: &Literal) -> bool {
    let (part, whole) = (part.span, whole.span);
    part.file == whole.file && whole.start <= part.start && part.end <= whole.end
}
