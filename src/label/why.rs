//! The proofs of labels.

use anyhow::{Result, bail};
use framelog_datalog::engine::{Database, Supply, SupplyError};
use framelog_datalog::program::RelationId;
use framelog_datalog::proof::{Fact, Oracle, Pattern};
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};

use super::lexicon::sentence_relations;
use super::{Batch, Labeller};
use crate::explain::{Answer, Derivation, Excerpt, Parsed, View, Wording, parse_pattern};
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};

#[derive(Clone, Copy, Debug)]
pub enum Question<'a> {
    /// Every class, role, frame and element.
    All,
    /// The labels that have this word as their verb or filler, or this name.
    Word(&'a str),
    /// Any fact, with `_` for any value. Sentences count from 0, and tokens from 1.
    Fact(&'a str),
}

impl<'a> From<Option<&'a str>> for Question<'a> {
    fn from(text: Option<&'a str>) -> Self {
        match text {
            None => Self::All,
            Some(fact) if fact.contains('(') => Self::Fact(fact),
            Some(word) => Self::Word(word.trim()),
        }
    }
}

impl Labeller {
    /// A proof for each label that fits, or the nearest miss of a fact that does not hold.
    pub fn why(&self, batches: &[Batch], question: Question, view: View) -> Result<Vec<Answer>> {
        let (program, batch) = (self.rules.program(), &Batch::joined(batches));
        let facts = Facts::load(&self.options, &self.cache)?.with_whole_lexicons();
        let fixpoint = Fixpoint::new(&facts, &self.rules, self.evaluation, Reuse::Cached)?;
        let values = &fixpoint.values;
        let supply = Everything {
            fixpoint: &fixpoint,
            batch,
            depends: sentence_relations(program),
        };
        let settings = self.evaluation.settings();
        let mut oracle = Oracle::new(Database::new(program, values, &supply, settings));
        oracle.proves_lemmas = view != View::Short;
        let texts: Vec<_> = batch.sentences.iter().map(|it| it.text.as_str()).collect();
        let scene = Parsed {
            texts: &texts,
            trees: &batch.trees,
            first: 0,
        };
        let wording = Wording::new(program, values, &scene);
        let patterns = match question {
            Question::Fact(text) => {
                let pattern = parse_pattern(text, program, values, None)?;
                if let Some(miss) = oracle.nearest_miss(&pattern)? {
                    return Ok(vec![Answer::of_miss(&miss, &wording, view)]);
                }
                vec![pattern]
            }
            _ => Vec::from_iter(self.contract.labels().iter().map(|&relation| Pattern {
                relation,
                row: vec![None; program.relations[relation].columns.len()],
            })),
        };
        let mut found = Vec::new();
        for Pattern { relation, row } in patterns {
            let rows = oracle.matching(relation, &row)?.into_iter();
            found.extend(rows.map(|row| Fact { relation, row }));
        }
        if let Question::Word(word) = question {
            found.retain(|fact| self.mentions(fact, word, batch, values));
            if found.is_empty() {
                bail!("no label has `{word}` as its verb, its filler's head or its name");
            }
        }
        let is_label = !matches!(question, Question::Fact(_));
        if is_label {
            found.sort_by_key(|fact| (fact.row[0], fact.row[1]));
        }
        let mut answers = Vec::new();
        for fact in &found {
            let proof = oracle.prove(fact)?.expect("the fact holds");
            let proof = Derivation::new(&proof, &wording);
            let text = is_label.then(|| texts.get(fact.row[0] as usize)).flatten();
            answers.push(Answer {
                question: proof.steps[0].fact.clone(),
                holds: true,
                sentence: text.map(|text| Excerpt {
                    id: fact.row[0].to_string(),
                    text: (*text).to_owned(),
                    marks: Vec::new(),
                }),
                answer: proof.steps[0].statement.text.clone(),
                proof: Some(proof),
                ..Answer::default()
            });
        }
        Ok(answers)
    }

    fn mentions(&self, fact: &Fact, word: &str, batch: &Batch, values: &Values) -> bool {
        let is_word = |text: &str| text.to_lowercase() == word.to_lowercase();
        let tree = (batch.trees.iter()).nth(fact.row[0] as usize);
        let is_token = |number: Value| {
            let token = tree.and_then(|tree| tree.spelled().nth(number.checked_sub(1)? as usize));
            token.is_some_and(|token| is_word(token.form) || is_word(token.lemma))
        };
        let kinds = self.rules.program().relations[fact.relation].kinds();
        kinds
            .zip(&fact.row)
            .skip(1)
            .any(|(kind, &value)| match kind {
                framelog_datalog::program::Type::Symbol => is_word(values.text(value)),
                _ => is_token(value),
            })
    }
}

/// The batch's sentences in the place of FrameNet's, and all else as a rule set usually has it.
struct Everything<'a> {
    fixpoint: &'a Fixpoint<'a>,
    batch: &'a Batch,
    depends: Vec<bool>,
}

impl Supply for Everything<'_> {
    fn prepare(&self, inputs: &[RelationId]) -> Result<(), SupplyError> {
        let lexical = inputs.iter().copied().filter(|&id| !self.depends[id]);
        self.fixpoint.prepare(&lexical.collect::<Vec<_>>())
    }

    fn input(&self, relation: RelationId, values: &Values) -> Result<Table, SupplyError> {
        let name = &self.fixpoint.program().relations[relation].name;
        (self.batch.table(name, values)).map_or_else(|| self.fixpoint.input(relation, values), Ok)
    }

    fn recall(&self, relation: RelationId, values: &Values) -> Option<Table> {
        (!self.depends[relation]).then(|| self.fixpoint.recall(relation, values))?
    }
}
