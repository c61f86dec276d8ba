//! Values as text, in the forms that Soufflé reads and writes.

use std::fmt::Write;

use crate::program::{Program, RelationId, Type};
use crate::values::{NIL, Value, Values};

fn parse_integer(text: &str) -> Option<i64> {
    let text = text.trim();
    let (sign, digits) = text
        .strip_prefix('-')
        .map_or((1, text), |digits| (-1, digits));
    let (radix, digits) = match digits.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, digits),
    };
    Some(sign * i64::from(u32::from_str_radix(digits, radix).ok()?))
}

pub(crate) fn parse_number(text: &str) -> Option<Value> {
    Some(i32::try_from(parse_integer(text)?).ok()? as Value)
}

pub(crate) fn parse_unsigned(text: &str) -> Option<Value> {
    Value::try_from(parse_integer(text.strip_suffix('u').unwrap_or(text))?).ok()
}

pub(crate) fn parse_float(text: &str) -> Option<Value> {
    let whole = || Some(parse_integer(text)? as f32);
    text.trim()
        .parse::<f32>()
        .ok()
        .or_else(whole)
        .map(f32::to_bits)
}

/// How symbols are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quoting {
    Bare,
    /// In quotes, with backslashes, as in a rule.
    Quoted,
}

/// Spells values.
#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub program: &'a Program,
    pub values: &'a Values,
    pub quoting: Quoting,
}

impl Speller<'_> {
    pub fn value(&self, kind: Type, value: Value) -> String {
        let mut text = String::new();
        self.write(&mut text, kind, value);
        text
    }

    /// Such as `edge("a", 1)`.
    pub fn fact(&self, relation: RelationId, row: &[Value]) -> String {
        let relation = &self.program.relations[relation];
        let cells: Vec<_> = relation
            .kinds()
            .zip(row)
            .map(|(kind, &value)| self.value(kind, value))
            .collect();
        format!("{}({})", relation.name, cells.join(", "))
    }

    pub fn write(&self, text: &mut String, kind: Type, value: Value) {
        match kind {
            Type::Symbol if self.quoting == Quoting::Bare => text.push_str(self.values.text(value)),
            Type::Symbol => write_quoted(text, self.values.text(value)),
            Type::Number => text.push_str(itoa::Buffer::new().format(value as i32)),
            Type::Unsigned => text.push_str(itoa::Buffer::new().format(value)),
            Type::Float => write_float(text, f32::from_bits(value)),
            Type::Record(_) | Type::Sum(_) => self.write_nested(text, kind, value),
        }
    }

    /// A loop, since lists nest as deep as they are long.
    fn write_nested(&self, text: &mut String, kind: Type, value: Value) {
        enum Piece {
            Mark(&'static str),
            Value(Type, Value),
        }
        let mut pending = vec![Piece::Value(kind, value)];
        while let Some(piece) = pending.pop() {
            match piece {
                Piece::Mark(mark) => text.push_str(mark),
                Piece::Value(Type::Record(_), NIL) => text.push_str("nil"),
                Piece::Value(kind @ (Type::Record(_) | Type::Sum(_)), value) => {
                    let (branch, columns, fields) = self.values.parts(self.program, kind, value);
                    let (open, close) = match branch {
                        None => ("[", "]"),
                        Some(_) if fields.is_empty() => ("", ""),
                        Some(_) => ("(", ")"),
                    };
                    text.extend(
                        branch
                            .into_iter()
                            .flat_map(|name| ["$", name])
                            .chain([open]),
                    );
                    pending.push(Piece::Mark(close));
                    for (index, (column, &field)) in columns.iter().zip(fields).enumerate().rev() {
                        pending.push(Piece::Value(column.kind, field));
                        pending.extend((index > 0).then_some(Piece::Mark(", ")));
                    }
                }
                Piece::Value(kind, value) => self.write(text, kind, value),
            }
        }
    }
}

fn write_quoted(text: &mut String, symbol: &str) {
    text.push('"');
    for character in symbol.chars() {
        match character {
            '"' | '\\' | '\t' | '\n' | '\r' => text.extend(character.escape_default()),
            _ => text.push(character),
        }
    }
    text.push('"');
}

/// C's `%.9g`.
fn write_float(text: &mut String, number: f32) {
    let scientific = format!("{number:.8e}");
    let Some((digits, exponent)) = scientific.split_once('e') else {
        let sign = if number.is_sign_negative() { "-" } else { "" };
        return text.extend([sign, if number.is_nan() { "nan" } else { "inf" }]);
    };
    let exponent: i32 = exponent.parse().expect("Rust wrote it");
    let trim = |digits: &str| match digits.contains('.') {
        true => digits
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned(),
        false => digits.to_owned(),
    };
    if (-4..9).contains(&exponent) {
        text.push_str(&trim(&format!("{number:.*}", (8 - exponent) as usize)));
    } else {
        write!(text, "{}e{exponent:+03}", trim(digits)).expect("a string takes anything");
    }
}
