//! Reads one ground atom against a program that is already checked.

use super::emit::constant;
use super::schema::{unknown_relation, wrong_arity};
use crate::diagnostic::{Diagnostic, Diagnostics, Report};
use crate::program::{Column, Constant, Program, RelationId, Type};
use crate::source::{Sources, Span};
use crate::syntax::add_lone_text;
use crate::syntax::ast::{Atom, Form, Term, Value};
use crate::syntax::parser::Parser;

/// A value as it is written in a fact.
#[derive(Clone, Debug, PartialEq)]
pub enum Ground {
    Constant(Constant),
    Record(Vec<Ground>),
    /// `index` counts in [`crate::program::SumType::branches`].
    Branch {
        index: usize,
        fields: Vec<Ground>,
    },
}

/// Reads `relation(value, ...)`, with or without a final dot. A column that is `_` has no value.
pub fn parse_fact(
    program: &Program,
    text: &str,
) -> Result<(RelationId, Vec<Option<Ground>>), Diagnostics> {
    let (mut sources, mut report) = (Sources::default(), Report::default());
    let stream = add_lone_text(&mut sources, "fact", text, &mut report);
    if let Some(atom) = Parser::new(&sources, &stream, &mut report).lone_atom() {
        match fact(program, &atom) {
            Ok(fact) => return Ok(fact),
            Err(error) => report.add(error),
        }
    }
    Err(report.finish(&sources))
}

fn fact(program: &Program, atom: &Atom) -> Result<(RelationId, Vec<Option<Ground>>), Diagnostic> {
    let name = &atom.relation;
    let id = program
        .relation_named(&name.text)
        .ok_or_else(|| unknown_relation(name, &program.relations))?;
    let columns = &program.relations[id].columns;
    if columns.len() != atom.terms.len() {
        return Err(wrong_arity(
            &name.text,
            "column",
            columns,
            atom.terms.len(),
            atom.span,
        ));
    }
    let cells = atom
        .terms
        .iter()
        .zip(columns)
        .map(|(term, column)| match term.form {
            Form::Wildcard => Ok(None),
            _ => value(program, term, column).map(Some),
        });
    Ok((id, cells.collect::<Result<_, _>>()?))
}

fn values(
    program: &Program,
    (owner, part, columns): (&str, &str, &[Column]),
    terms: &[Term],
    span: Span,
) -> Result<Vec<Ground>, Diagnostic> {
    if columns.len() != terms.len() {
        return Err(wrong_arity(owner, part, columns, terms.len(), span));
    }
    terms
        .iter()
        .zip(columns)
        .map(|(term, column)| value(program, term, column))
        .collect()
}

fn value(program: &Program, term: &Term, column: &Column) -> Result<Ground, Diagnostic> {
    let not_ground = || Diagnostic::error("a fact holds only values").at(term.span);
    match (&term.form, column.kind) {
        (Form::Value(value @ Value::Symbol(_)), Type::Symbol)
        | (Form::Value(value @ Value::Integer(_)), Type::Number | Type::Unsigned | Type::Float)
        | (Form::Value(value @ Value::Unsigned(_)), Type::Unsigned)
        | (Form::Value(value @ Value::Float(_)), Type::Float)
        | (Form::Value(value @ Value::Nil), Type::Record(_)) => {
            constant(value, column.kind, term.span).map(Ground::Constant)
        }
        (Form::Record(terms), Type::Record(id)) => {
            let record = &program.records[id];
            values(
                program,
                (&record.name, "field", &record.fields),
                terms,
                term.span,
            )
            .map(Ground::Record)
        }
        (Form::Branch(name, terms), Type::Sum(id)) => {
            let sum = &program.sums[id];
            let names = || sum.branches.iter().map(|branch| &*branch.name);
            let index = names()
                .position(|known| known == name.text)
                .ok_or_else(|| {
                    let error =
                        Diagnostic::error(format!("`{}` has no branch `{}`", sum.name, name.text));
                    error.at(name.span).suggest(&name.text, names())
                })?;
            let fields = values(
                program,
                (&name.text, "field", &sum.branches[index].fields),
                terms,
                term.span,
            )?;
            Ok(Ground::Branch { index, fields })
        }
        (Form::Variable(name), Type::Symbol) => {
            Err(not_ground().help(format!("a symbol needs quotes: `\"{name}\"`")))
        }
        (Form::Value(_) | Form::Record(_) | Form::Branch(..), _) => {
            let Column {
                name, type_name, ..
            } = column;
            Err(
                Diagnostic::error(format!("`{name}` needs a value of type `{type_name}`"))
                    .at(term.span),
            )
        }
        _ => Err(not_ground()),
    }
}
