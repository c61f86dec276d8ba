//! Reads a record or an algebraic value from a field.

use crate::program::{Column, Program, Type};
use crate::text::{parse_float, parse_number, parse_unsigned};
use crate::values::{NIL, Value, Values};

/// An unfinished record.
struct Open<'a> {
    columns: std::slice::Iter<'a, Column>,
    fields: Vec<Value>,
    close: char,
}

/// A loop, since lists nest as deep as they are long.
pub(super) fn parse(
    program: &Program,
    values: &Values,
    mut kind: Type,
    mut text: &str,
) -> Option<Value> {
    let mut open: Vec<Open> = Vec::new();
    loop {
        text = text.trim_start();
        let close = open.last().map_or(']', |record| record.close);
        let mut value = match kind {
            Type::Record(_) if take(&mut text, "nil") => Some(NIL),
            Type::Record(record) => {
                text = text.strip_prefix('[')?;
                open.push(Open {
                    columns: program.records[record].fields.iter(),
                    fields: Vec::new(),
                    close: ']',
                });
                None
            }
            Type::Sum(sum) => {
                text = text.strip_prefix('$')?.trim_start();
                let name = take_until(&mut text, |next| {
                    !next.is_alphanumeric() && !"_?.".contains(next)
                });
                let branches = &program.sums[sum].branches;
                let index = branches.iter().position(|branch| branch.name == name)?;
                let (columns, fields) = (branches[index].fields.iter(), vec![index as Value]);
                if take(&mut text, "(") {
                    open.push(Open {
                        columns,
                        fields,
                        close: ')',
                    });
                    None
                } else {
                    Some((columns.len() == 0).then(|| values.record(&fields))?)
                }
            }
            Type::Symbol if take(&mut text, "\"") => Some(values.symbol(&take_quoted(&mut text)?)),
            _ => {
                let word = take_until(&mut text, |next| next == ',' || next == close);
                Some(match kind {
                    Type::Number => parse_number(word)?,
                    Type::Unsigned => parse_unsigned(word)?,
                    Type::Float => parse_float(word)?,
                    _ => values.symbol(word),
                })
            }
        };
        kind = loop {
            let Some(record) = open.last_mut() else {
                return value.filter(|_| text.trim().is_empty());
            };
            record.fields.extend(value);
            if let Some(column) = record.columns.next() {
                break (value.is_none() || take(&mut text, ",")).then_some(column.kind)?;
            }
            text = text.trim_start().strip_prefix(record.close)?;
            value = Some(values.record(&open.pop()?.fields));
        };
    }
}

fn take(text: &mut &str, mark: &str) -> bool {
    let rest = text.trim_start().strip_prefix(mark);
    rest.map(|rest| *text = rest).is_some()
}

fn take_until<'a>(text: &mut &'a str, ends: impl Fn(char) -> bool) -> &'a str {
    let (taken, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    *text = rest;
    taken
}

fn take_quoted(text: &mut &str) -> Option<String> {
    let (mut symbol, mut rest) = (String::new(), text.chars());
    loop {
        match rest.next()? {
            '"' => break,
            '\\' => symbol.push(rest.next()?),
            character => symbol.push(character),
        }
    }
    *text = rest.as_str();
    Some(symbol)
}
