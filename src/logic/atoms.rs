//! Prints what the rules derive as ground atoms: `actor(colonize_2, human_1)`.

use std::borrow::Cow;

use anyhow::{Result, bail};
use foldhash::HashMap;
use framelog_datalog::engine::Settings;
use framelog_datalog::program::{DirectiveKind, Program, Relation, Type};
use framelog_datalog::text::{Quoting, Speller};
use framelog_datalog::values::{Value, Values};

use super::Sentences;

/// How a relation's rows are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// `concept(S, T, Lemma, "VERB")` is `verb(T)`.
    Concept,
    /// `role(S, H, "actor", F)` is `actor(H, F)`.
    Role,
    /// Under its own name, without the sentence.
    Plain,
}

/// A line for each sentence: its concepts, its roles, its negations, and then its rows of every
/// `.output` relation whose first column is a `Sentence`.
pub fn atom_lines(sentences: &Sentences, settings: Settings) -> Result<Vec<String>> {
    let (program, values) = (sentences.rules.program(), Values::default());
    let mut printed: Vec<_> = (program.relations.iter().enumerate())
        .filter_map(|(id, relation)| Some((shape(relation)?, id)))
        .collect();
    printed.sort();
    if printed.is_empty() {
        bail!(
            "{} says nothing about sentences: include \"{}\", or give it an `.output` whose first column is a `Sentence`",
            sentences.rules.name,
            super::LOGIC
        );
    }
    let mut database = sentences.database(&values, settings);
    database.derive(&printed.iter().map(|&(_, id)| id).collect::<Vec<_>>())?;
    let mut printer = Printer {
        sentences,
        program,
        values: &values,
        wordless: HashMap::default(),
    };
    let mut lines = vec![String::new(); sentences.trees.len()];
    for (shape, id) in printed {
        let (relation, table) = (&program.relations[id], database.table(id)?);
        let mut rows: Vec<_> = (table.rows())
            .filter(|row| (row[0] as usize) < lines.len())
            .collect();
        let kinds: Vec<_> = relation.kinds().collect();
        let order: Vec<_> = match shape {
            Shape::Role => vec![0, 1, 3, 2],
            Shape::Concept | Shape::Plain => (0..kinds.len()).collect(),
        };
        rows.sort_by(|left, right| {
            (order.iter())
                .map(|&at| values.compare(program, kinds[at], left[at], right[at]))
                .find(|ordering| ordering.is_ne())
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        for row in rows {
            let line = &mut lines[row[0] as usize];
            if !line.is_empty() {
                line.push_str(", ");
            }
            line.push_str(&printer.atom(shape, relation, row));
        }
    }
    Ok(lines)
}

fn shape(relation: &Relation) -> Option<Shape> {
    let types: Vec<_> = (relation.columns.iter())
        .map(|column| column.type_name.as_str())
        .collect();
    let is_output = relation
        .directives_of(DirectiveKind::Output)
        .next()
        .is_some();
    match (relation.name.as_str(), &types[..]) {
        ("concept", ["Sentence", "Token", "symbol", "symbol"]) => Some(Shape::Concept),
        ("role", ["Sentence", "Token", "symbol", "Token"]) => Some(Shape::Role),
        ("negated", ["Sentence", "Token"]) => Some(Shape::Plain),
        (_, ["Sentence", ..]) if is_output => Some(Shape::Plain),
        _ => None,
    }
}

struct Printer<'a> {
    sentences: &'a Sentences<'a>,
    program: &'a Program,
    values: &'a Values,
    /// The lemmas of constants that have a concept but no token, by sentence and number.
    wordless: HashMap<[Value; 2], Value>,
}

impl Printer<'_> {
    fn atom(&mut self, shape: Shape, relation: &Relation, row: &[Value]) -> String {
        let sentence = row[0];
        let (name, arguments) = match shape {
            Shape::Concept => {
                if self.lemma(sentence, row[1]).is_none() {
                    self.wordless.entry([sentence, row[1]]).or_insert(row[2]);
                }
                let kind = Some(self.values.text(row[3])).filter(|kind| !kind.is_empty());
                (
                    kind.unwrap_or("x").to_lowercase(),
                    vec![self.constant(sentence, row[1])],
                )
            }
            Shape::Role => {
                let ends = [row[1], row[3]].map(|token| self.constant(sentence, token));
                (self.values.text(row[2]).to_owned(), ends.to_vec())
            }
            Shape::Plain => {
                let cells = relation.columns.iter().zip(row).skip(1);
                let cells = cells.map(|(column, &value)| match column.kind {
                    _ if column.type_name == "Token" => self.constant(sentence, value),
                    Type::Symbol => quoted(self.values.text(value)).into_owned(),
                    kind => Speller {
                        program: self.program,
                        values: self.values,
                        quoting: Quoting::Bare,
                    }
                    .value(kind, value),
                });
                (relation.name.clone(), cells.collect())
            }
        };
        format!("{}({})", quoted(&name), arguments.join(", "))
    }

    fn lemma(&self, sentence: Value, token: Value) -> Option<Cow<'_, str>> {
        let tree = self.sentences.trees.tree(sentence as usize);
        let index = (token as usize)
            .checked_sub(1)
            .filter(|&index| index < tree.len())?;
        let token = tree
            .token(index)
            .map(|&symbol| &self.sentences.trees[symbol]);
        Some(match token.lemma {
            "" => token.form.to_lowercase().into(),
            lemma => lemma.into(),
        })
    }

    fn constant(&self, sentence: Value, token: Value) -> String {
        let wordless = || {
            Some(
                self.values
                    .text(*self.wordless.get(&[sentence, token])?)
                    .into(),
            )
        };
        let lemma = self.lemma(sentence, token).or_else(wordless);
        quoted(&format!("{}_{token}", lemma.as_deref().unwrap_or("x"))).into_owned()
    }
}

/// Quotes what would otherwise break a line into the wrong atoms, as "1,000" would.
fn quoted(name: &str) -> Cow<'_, str> {
    let breaks = |next: char| next.is_whitespace() || next.is_control() || "(),\"".contains(next);
    match name.is_empty() || name.contains(breaks) {
        true => serde_json::Value::from(name).to_string().into(),
        false => name.into(),
    }
}
