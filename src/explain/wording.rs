//! Facts as sentences.

use foldhash::HashMap;
use framelog_datalog::program::{Column, Constant, Program, Rule, Term, Type};
use framelog_datalog::proof::{Fact, Pattern};
use framelog_datalog::text::{Quoting, Speller};
use framelog_datalog::values::{NIL, Value, Values};
use serde::Serialize;

use super::scene::{Excerpt, Scene};
use super::template::{self, Part};
use crate::framenet::Span;

/// A longer quotation loses its middle.
const MAX_QUOTED_WORDS: usize = 9;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Statement {
    #[serde(rename = "says")]
    pub text: String,
    /// The words that it quotes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub quotes: Vec<Quote>,
    /// The sentences to show beneath it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub witnesses: Vec<Excerpt>,
}

/// Offsets count characters, and the end is exclusive.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Quote {
    pub sentence: Value,
    pub start: u32,
    pub end: u32,
    pub words: String,
}

impl From<String> for Statement {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

pub struct Wording<'a> {
    pub program: &'a Program,
    pub values: &'a Values,
    pub scene: &'a dyn Scene,
    /// The facts of `in_words(label, words)`.
    glosses: HashMap<&'a str, &'a str>,
}

/// Values, and what they are called.
#[derive(Clone, Copy)]
struct Row<'r> {
    columns: &'r [Column],
    values: &'r [Option<Value>],
}

impl<'a> Wording<'a> {
    pub fn new(program: &'a Program, values: &'a Values, scene: &'a dyn Scene) -> Self {
        let relation = program.relation_named("in_words");
        let facts = (program.rules.iter()).filter(|rule| Some(rule.head.relation) == relation);
        let glosses = facts.filter_map(|rule| match &rule.head.terms[..] {
            [
                Term::Constant(Constant::Symbol(label)),
                Term::Constant(Constant::Symbol(words)),
            ] => Some((label.as_str(), words.as_str())),
            _ => None,
        });
        Self {
            program,
            values,
            scene,
            glosses: glosses.collect(),
        }
    }

    /// Such as `"Humans" is Residence.Resident`.
    pub fn fact(&self, fact: &Fact) -> Statement {
        self.pattern(&fact.into())
    }

    pub fn pattern(&self, pattern: &Pattern) -> Statement {
        self.by_template(pattern, "says")
            .unwrap_or_else(|| self.without_template(pattern))
    }

    /// That no fact fits the pattern.
    pub fn denial(&self, pattern: &Pattern) -> Statement {
        self.by_template(pattern, "denies").unwrap_or_else(|| {
            let (opening, statement) = match self.by_template(pattern, "says") {
                Some(statement) => ("nothing shows that", statement),
                None => ("there is no", self.without_template(pattern)),
            };
            Statement {
                text: format!("{opening} {}", statement.text),
                ..statement
            }
        })
    }

    /// As it would stand in a rule file.
    pub fn datalog(&self, pattern: &Pattern) -> String {
        let relation = &self.program.relations[pattern.relation];
        let cells: Vec<_> = (relation.kinds().zip(&pattern.row))
            .map(|(kind, value)| value.map_or("_".to_owned(), |value| self.literal(kind, value)))
            .collect();
        format!("{}({})", relation.name, cells.join(", "))
    }

    pub(super) fn literal(&self, kind: Type, value: Value) -> String {
        self.speller(Quoting::Quoted).value(kind, value)
    }

    /// Of a template's alternatives, the one that names just the columns that have values, so
    /// that a denial claims no more than is so. `says` falls back on its first.
    pub(super) fn by_template(&self, pattern: &Pattern, key: &str) -> Option<Statement> {
        let relation = &self.program.relations[pattern.relation];
        let row = Row {
            columns: &relation.columns,
            values: &pattern.row,
        };
        let alternatives: Vec<_> = (relation.notes.annotations.get(key)?)
            .split(template::BETWEEN_ALTERNATIVES)
            .map(|text| template::parse(text, row.columns).ok())
            .collect::<Option<_>>()?;
        let is_exact = |parts: &&Vec<Part>| {
            let named: Vec<_> = parts.iter().flat_map(Part::columns).collect();
            (row.columns.iter().zip(row.values).enumerate()).all(|(place, (column, value))| {
                named.contains(&place) == value.is_some()
                    || (column.type_name == "Sentence" && value.is_some())
            })
        };
        let fallback = alternatives.first().filter(|_| key == "says");
        Some(self.fill(alternatives.iter().find(is_exact).or(fallback)?, row))
    }

    /// A rule's `because` or `fails`.
    pub(super) fn of_rule(
        &self,
        rule: &Rule,
        key: &str,
        values: &[Option<Value>],
    ) -> Option<Statement> {
        let text = rule.notes.annotations.get(key)?;
        let columns = &template::variables_of(rule, self.program);
        let parts = template::parse(text, columns).ok()?;
        Some(self.fill(&parts, Row { columns, values }))
    }

    fn without_template(&self, pattern: &Pattern) -> Statement {
        let relation = &self.program.relations[pattern.relation];
        let row = Row {
            columns: &relation.columns,
            values: &pattern.row,
        };
        let mut statement = Statement::default();
        let cells: Vec<_> = (row.columns.iter().zip(row.values).enumerate())
            .map(|(place, (column, value))| match *value {
                None => "_".to_owned(),
                Some(value) if column.kind == Type::Symbol || column.type_name == "Sentence" => {
                    self.literal(column.kind, value)
                }
                Some(_) => self.value(row, place, &mut statement),
            })
            .collect();
        statement.text = format!("{}({})", relation.name, cells.join(", "));
        statement
    }

    fn fill(&self, parts: &[Part], row: Row) -> Statement {
        let mut statement = Statement::default();
        for part in parts {
            let text = match *part {
                Part::Text(text) => text.to_owned(),
                Part::Value(column) => self.value(row, column, &mut statement),
                Part::Gloss(column) => {
                    let plain = self.value(row, column, &mut statement);
                    (self.glosses.get(&*plain)).map_or(plain.clone(), |&words| words.to_owned())
                }
                Part::Excerpt(annotation, element) => {
                    let element = row.values[element].map(|element| self.values.text(element));
                    let excerpt = row.values[annotation].and_then(|id| self.excerpt(id, element));
                    let id = excerpt.as_ref().map(|excerpt| excerpt.id.clone());
                    statement.witnesses.extend(excerpt);
                    id.unwrap_or_else(|| self.value(row, annotation, &mut statement))
                }
                Part::Quote(whole, from, to) => (self.range(row, whole, from, to))
                    .and_then(|(sentence, span)| self.quote(sentence, span, &mut statement))
                    .unwrap_or_else(|| match (row.values[from], row.values[to]) {
                        (Some(from), Some(to)) => format!("{from}–{to}"),
                        _ => "‹some words›".to_owned(),
                    }),
            };
            statement.text.push_str(&text);
        }
        statement
    }

    /// The annotation's sentence, with its target and one element marked, or all of them.
    pub fn excerpt(&self, annotation: Value, element: Option<&str>) -> Option<Excerpt> {
        let mut subject = self.scene.annotation(annotation)?;
        subject.marks.retain(|mark| {
            element.is_none() || mark.element.is_none() || mark.element.as_deref() == element
        });
        Some(Excerpt {
            id: subject.id,
            text: self.scene.sentence(subject.sentence)?.to_owned(),
            marks: subject.marks,
        })
    }

    fn value(&self, row: Row, place: usize, statement: &mut Statement) -> String {
        let column = &row.columns[place];
        let Some(value) = row.values[place] else {
            let is_named_type = column.type_name.starts_with(char::is_uppercase);
            let name = [&column.name, &column.type_name][usize::from(is_named_type)];
            return format!("‹some {}›", name.to_lowercase().replace('_', " "));
        };
        let shown = match (column.type_name.as_str(), column.kind) {
            ("Annotation", Type::Number) => self.annotation(value, statement),
            ("Sentence", Type::Number) => self.scene.sentence(value).map(quoted),
            ("Token", Type::Number) if value == 0 => Some("the root".to_owned()),
            ("Token", Type::Number) => self.sentence_of(row).and_then(|sentence| {
                self.quote(sentence, self.scene.token(sentence, value)?, statement)
            }),
            ("Path", Type::Record(record)) => self.path(record, value),
            _ => None,
        };
        shown.unwrap_or_else(|| self.speller(Quoting::Bare).value(column.kind, value))
    }

    /// Such as `"colonized" (ft1)`.
    pub(super) fn annotation(&self, id: Value, statement: &mut Statement) -> Option<String> {
        let subject = self.scene.annotation(id)?;
        let text = self.scene.sentence(subject.sentence)?;
        let mut pieces = Vec::new();
        for mark in subject.marks.iter().filter(|mark| mark.element.is_none()) {
            let (start, end) = (mark.start, mark.end);
            pieces.push(Span { start, end }.of(text));
            self.quote(subject.sentence, Span { start, end }, statement);
        }
        Some(format!("{} ({})", quoted(&pieces.join(" ")), subject.id))
    }

    fn sentence_of(&self, row: Row) -> Option<Value> {
        let of_type = |name: &str| {
            let mut cells = row.columns.iter().zip(row.values);
            cells.find_map(|(column, value)| value.filter(|_| column.type_name == name))
        };
        of_type("Sentence")
            .or_else(|| Some(self.scene.annotation(of_type("Annotation")?)?.sentence))
    }

    /// Columns of the type `Token` count tokens, and other numbers count characters.
    fn range(&self, row: Row, whole: usize, from: usize, to: usize) -> Option<(Value, Span)> {
        let sentence = match row.columns[whole].type_name.as_str() {
            "Annotation" => self.scene.annotation(row.values[whole]?)?.sentence,
            _ => row.values[whole]?,
        };
        let (mut start, mut end) = (row.values[from]?, row.values[to]?);
        if row.columns[from].type_name == "Token" {
            start = self.scene.token(sentence, start)?.start;
            end = self.scene.token(sentence, end)?.end;
        }
        Some((sentence, Span { start, end }))
    }

    fn quote(&self, sentence: Value, span: Span, statement: &mut Statement) -> Option<String> {
        let words =
            Some(span.of(self.scene.sentence(sentence)?)).filter(|words| !words.is_empty())?;
        statement.quotes.push(Quote {
            sentence,
            start: span.start,
            end: span.end,
            words: words.to_owned(),
        });
        Some(quoted(words))
    }

    /// `None` unless the record is the library's `[before, direction, label]`.
    fn path(&self, record: usize, mut path: Value) -> Option<String> {
        let kinds = self.program.records[record].fields.iter();
        let expected = [Type::Record(record), Type::Symbol, Type::Symbol];
        if !kinds.map(|field| field.kind).eq(expected) {
            return None;
        }
        if path == NIL {
            return Some("<no step>".to_owned());
        }
        let mut steps = Vec::new();
        while let &[before, direction, label] = self.values.fields(path) {
            let [direction, label] = [direction, label].map(|symbol| self.values.text(symbol));
            let preposition = if direction == "up" { "from" } else { "to" };
            let label = (self.glosses.get(label))
                .map_or(label.to_owned(), |words| format!("{words} ({label})"));
            steps.push(format!("{direction} {preposition} {label}"));
            path = before;
        }
        steps.reverse();
        Some(format!("<{}>", steps.join(", ")))
    }

    fn speller(&self, quoting: Quoting) -> Speller<'a> {
        Speller {
            program: self.program,
            values: self.values,
            quoting,
        }
    }
}

pub(super) fn quoted(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    if words.len() <= MAX_QUOTED_WORDS {
        return format!("\"{}\"", words.join(" "));
    }
    let (first, last) = (&words[..4], &words[words.len() - 3..]);
    format!("\"{} … {}\"", first.join(" "), last.join(" "))
}
