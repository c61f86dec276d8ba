//! Terms: constants, variables, operators, records and aggregates.

use std::net::Ipv4Addr;

use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, counted};
use crate::program::{Fold, Functor};
use crate::source::Span;
use crate::syntax::ast::{Aggregate, Form, Formula, Term, Value};
use crate::syntax::lexer::unescape;
use crate::syntax::limits;
use crate::syntax::token::Kind;

/// Prefix operators bind tighter than `*` and looser than `^`.
const PREFIX_STRENGTH: u8 = 10;

fn strength(operator: Functor) -> u8 {
    match operator {
        Functor::LogicalOr => 1,
        Functor::LogicalXor => 2,
        Functor::LogicalAnd => 3,
        Functor::BitOr => 4,
        Functor::BitXor => 5,
        Functor::BitAnd => 6,
        Functor::ShiftLeft | Functor::ShiftRight | Functor::ShiftRightUnsigned => 7,
        Functor::Add | Functor::Subtract => 8,
        Functor::Power => PREFIX_STRENGTH + 1,
        _ => 9,
    }
}

impl<'a> Parser<'a, '_> {
    pub(super) fn term(&mut self) -> Parsed<Term<'a>> {
        self.operation(0)
    }

    /// A term whose operators all bind tighter than `looser`.
    fn operation(&mut self, looser: u8) -> Parsed<Term<'a>> {
        let start = self.token().span;
        let mut left = self.nested(Self::operand)?;
        let mut left_height = None;
        while let Kind::Infix(operator) = self.kind()
            && strength(operator) > looser
        {
            // A chain grows at the top of the tree, where `nested` does not see it.
            let below = left_height.unwrap_or_else(|| height(&left));
            if self.depth + below >= limits::NESTING {
                return self.too_deep();
            }
            self.advance();
            let groups_rightwards = u8::from(operator == Functor::Power);
            let right =
                self.nested(|parser| parser.operation(strength(operator) - groups_rightwards))?;
            left_height = Some(1 + below.max(height(&right)));
            left = Term {
                form: Form::Call(operator, vec![left, right]),
                span: self.since(start),
            };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<Term<'a>> {
        let start = self.token().span;
        let form = match self.kind() {
            Kind::Name => self.variable(),
            Kind::Underscore => self.single(Form::Wildcard),
            Kind::Nil => self.single(Form::Value(Value::Nil)),
            Kind::String => self.string().map(|text| Form::Value(Value::Symbol(text))),
            Kind::Integer | Kind::Unsigned | Kind::Float => self.number().map(Form::Value),
            Kind::OpenParen => self.grouped(),
            Kind::OpenBracket => self.record(),
            Kind::Dollar if self.kind_at(1) == Kind::Name => self.branch(),
            Kind::As if self.kind_at(1) == Kind::OpenParen => self.cast(),
            Kind::Infix(Functor::Subtract) => self.prefixed(Functor::Negate),
            Kind::Prefix(operator) => self.prefixed(operator),
            Kind::Call(functor) if self.kind_at(1) == Kind::OpenParen => self.call(functor),
            Kind::Fold(fold) => self.aggregate_or_call(fold),
            Kind::Dollar | Kind::At | Kind::Refused => self.refused_term(),
            _ if self.is_word() => self.reserved(),
            _ => self.unexpected("a variable or a value"),
        }?;
        let span = self.since(start);
        Ok(Term { form, span })
    }

    fn single(&mut self, form: Form<'a>) -> Parsed<Form<'a>> {
        self.advance();
        Ok(form)
    }

    fn variable(&mut self) -> Parsed<Form<'a>> {
        let span = self.advance().span;
        let name = self.text(span);
        if self.kind() != Kind::OpenParen {
            return Ok(Form::Variable(name));
        }
        let functors = [
            "cat",
            "range",
            "strlen",
            "substr",
            "to_float",
            "to_number",
            "to_string",
            "to_unsigned",
        ];
        let error = Diagnostic::error(format!("there is no functor named `{name}`")).at(span);
        self.fail(error.suggest(name, functors))
    }

    fn grouped(&mut self) -> Parsed<Form<'a>> {
        self.advance();
        let inner = self.term()?;
        self.expect(Kind::CloseParen, "`)`")?;
        Ok(inner.form)
    }

    fn record(&mut self) -> Parsed<Form<'a>> {
        self.advance();
        self.list(Kind::CloseBracket, Self::term).map(Form::Record)
    }

    fn branch(&mut self) -> Parsed<Form<'a>> {
        self.advance();
        let name = self.qualified_name("the name of a branch")?;
        Ok(Form::Branch(
            Box::new(name),
            self.parenthesised(Self::term)?,
        ))
    }

    fn cast(&mut self) -> Parsed<Form<'a>> {
        self.position += 2;
        let value = self.term()?;
        self.expect(Kind::Comma, "`,` and a type")?;
        let target = self.qualified_name("a type")?;
        self.expect(Kind::CloseParen, "`)`")?;
        Ok(Form::Cast(Box::new(value), Box::new(target)))
    }

    fn prefixed(&mut self, operator: Functor) -> Parsed<Form<'a>> {
        self.advance();
        let operand = self.operation(PREFIX_STRENGTH)?;
        // The least number has no positive twin, so the sign must be part of the constant.
        Ok(match (operator, &operand.form) {
            (Functor::Negate, &Form::Value(Value::Integer(value @ 0..))) => {
                Form::Value(Value::Integer(-value))
            }
            (Functor::Negate, &Form::Value(Value::Float(value))) => {
                Form::Value(Value::Float(-value))
            }
            _ => Form::Call(operator, vec![operand]),
        })
    }

    fn call(&mut self, functor: Functor) -> Parsed<Form<'a>> {
        let name = self.advance().span;
        let arguments = self.parenthesised(Self::term)?;
        let (allowed, wanted) = match functor {
            Functor::Cat => (1..=usize::MAX, "at least 1 argument"),
            Functor::Min | Functor::Max => (2..=usize::MAX, "at least 2 arguments"),
            Functor::Range => (2..=3, "2 or 3 arguments"),
            Functor::Substring => (3..=3, "3 arguments"),
            _ => (1..=1, "1 argument"),
        };
        if !allowed.contains(&arguments.len()) {
            let error = Diagnostic::error(format!("`{}` takes {wanted}", self.text(name)));
            let given = format!("given {}", counted(arguments.len(), "argument"));
            return self.fail(error.label(self.since(name), given));
        }
        Ok(Form::Call(functor, arguments))
    }

    fn aggregate_or_call(&mut self, fold: Fold) -> Parsed<Form<'a>> {
        if matches!(
            self.kind_at(1),
            Kind::Comma | Kind::CloseParen | Kind::Comparison(_) | Kind::Dot
        ) {
            return self.reserved();
        }
        self.advance();
        let has_arguments = self.kind() == Kind::OpenParen && self.look_past_parentheses().1;
        if has_arguments && matches!(fold, Fold::Min | Fold::Max) {
            self.position -= 1;
            return self.call(if fold == Fold::Min {
                Functor::Min
            } else {
                Functor::Max
            });
        }
        let value = match fold {
            Fold::Count => None,
            _ => Some(self.term()?),
        };
        self.expect(Kind::Colon, "`:` and the aggregate's conditions")?;
        let body = self.nested(Self::aggregate_body)?;
        Ok(Form::Aggregate(Box::new(Aggregate { fold, value, body })))
    }

    fn aggregate_body(&mut self) -> Parsed<Formula<'a>> {
        if !self.eat(Kind::OpenBrace) {
            return self.atom().map(Formula::Atom);
        }
        let body = self.disjunction()?;
        self.expect(Kind::CloseBrace, "`,` or `}`")?;
        Ok(body)
    }

    fn refused_term(&mut self) -> Parsed<Form<'a>> {
        let span = self.token().span;
        let refuse = |feature: &str| Diagnostic::unsupported(feature, span);
        let error = match self.text(span) {
            "@" if self.kind_at(1) == Kind::At => refuse("a user-defined aggregate (`@@`)"),
            "@" => refuse("a user-defined functor (`@`)"),
            "ord" => refuse("`ord`")
                .help("its value depends on the engine; `<` compares symbols by their text"),
            counter @ ("$" | "autoinc") => refuse(&format!("the counter `{counter}`")).help(
                "its value depends on the order of evaluation; a record can serve as an identifier",
            ),
            word => refuse(&format!("`{word}`")),
        };
        self.fail(error)
    }

    pub(super) fn string(&mut self) -> Parsed<String> {
        let span = self.expect(Kind::String, "a string")?;
        unescape(self.text(span)).or_else(|range| {
            let escape = Span {
                start: span.start + range.start,
                end: span.start + range.end,
                ..span
            };
            let error = Diagnostic::error(format!("unknown escape `{}`", self.text(escape)));
            self.fail(
                error
                    .at(escape)
                    .help("write a backslash as `\\\\`, in patterns too"),
            )
        })
    }

    fn number(&mut self) -> Parsed<Value> {
        let token = self.advance();
        let text = self.text(token.span);
        let value = match token.kind {
            Kind::Float => text
                .parse()
                .ok()
                .filter(|value: &f32| value.is_finite())
                .map(Value::Float),
            Kind::Unsigned => integer(&text[..text.len() - 1]).map(Value::Unsigned),
            _ => integer(text).map(Value::Integer),
        };
        match value {
            Some(value) => Ok(value),
            None => self.fail(Diagnostic::error("this number is out of range").at(token.span)),
        }
    }
}

fn integer(text: &str) -> Option<i128> {
    match text.split_at_checked(2) {
        Some(("0x", digits)) => i128::from_str_radix(digits, 16).ok(),
        Some(("0b", digits)) => i128::from_str_radix(digits, 2).ok(),
        _ if text.contains('.') => {
            let address: Ipv4Addr = text.parse().ok()?;
            Some(address.to_bits().cast_signed().into())
        }
        _ => text.parse().ok(),
    }
}

fn height(term: &Term) -> usize {
    1 + match &term.form {
        Form::Aggregate(aggregate) => {
            let value = aggregate.value.as_ref().map_or(0, height);
            value.max(formula_height(&aggregate.body))
        }
        _ => term.parts().iter().map(height).max().unwrap_or(0),
    }
}

fn formula_height(formula: &Formula) -> usize {
    match formula {
        Formula::Atom(atom) => atom.terms.iter().map(height).max().unwrap_or(0),
        Formula::Test(comparison) => height(&comparison.left).max(height(&comparison.right)),
        Formula::Truth(..) => 0,
        Formula::Not(inner, _) => 1 + formula_height(inner),
        Formula::All(parts) | Formula::Any(parts) => {
            1 + parts.iter().map(formula_height).max().unwrap_or(0)
        }
    }
}
