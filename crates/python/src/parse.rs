//! Raw text to trees and ground atoms.

use std::sync::Arc;

use framelog::cache::Cache;
use framelog::fixpoint::Evaluation;
use framelog::logic::{LOGIC, Sentences, atom_lines};
use framelog::rule_set::RuleSet;
use framelog::trees::passages::{Division, Passages};
use framelog::trees::{Trees, TreesBuilder, conllu, load_parser};
use framelog_english::Spacing;
use pyo3::prelude::*;

use crate::call::call;

#[pyclass(frozen, module = "framelog._native")]
pub struct Parser(Arc<framelog_english::Parser>);

/// Sentences and their trees.
#[pyclass(frozen, module = "framelog._native")]
pub struct Parsed(Arc<(Vec<String>, Trees)>);

/// Offsets, then the form, lemma, part of speech, tag, features and label, then the head.
type Token<'a> = (u32, u32, [&'a str; 6], Option<u32>);

#[pymethods]
impl Parser {
    #[new]
    fn new(py: Python, tokenized: bool) -> PyResult<Self> {
        let spacing = match tokenized {
            true => Spacing::Tokenized,
            false => Spacing::Ordinary,
        };
        call(py, move |_| {
            Ok(Self(Arc::new(load_parser(&Cache::for_user()?, spacing)?)))
        })
    }

    fn parse(&self, py: Python, text: String, lines: bool) -> PyResult<Parsed> {
        let parser = Arc::clone(&self.0);
        call(py, move |_| {
            let division = match lines {
                true => Division::Lines,
                false => Division::Paragraphs,
            };
            let passages =
                Passages::new(text.as_bytes(), "the text", division).next_batch(usize::MAX)?;
            let passages = Vec::from_iter(passages.iter().map(|passage| passage.text.as_str()));
            let sentences = match division {
                Division::Lines => parser.parse_sentences(&passages)?,
                Division::Paragraphs => {
                    Vec::from_iter(parser.parse_prose(&passages).into_iter().flatten())
                }
            };
            let (mut texts, mut trees) = (Vec::new(), TreesBuilder::default());
            for sentence in &sentences {
                texts.push(sentence.text.to_owned());
                trees.push(sentence.tokens.iter().map(Into::into));
            }
            Ok(Parsed(Arc::new((texts, trees.finish()))))
        })
    }
}

#[pymethods]
impl Parsed {
    fn texts(&self) -> &[String] {
        &self.0.0
    }

    fn tokens(&self, sentence: usize) -> Vec<Token<'_>> {
        let tokens = self.0.1.tree(sentence).spelled().map(|it| {
            let words = [it.form, it.lemma, it.pos, it.tag, it.features, it.label];
            (it.start, it.end, words, it.head)
        });
        tokens.collect()
    }

    fn conllu(&self, sentence: usize) -> PyResult<String> {
        let ((texts, trees), mut bytes) = (&*self.0, Vec::new());
        conllu::write(&mut bytes, &texts[sentence], trees.tree(sentence).spelled())?;
        Ok(String::from_utf8(bytes)?)
    }

    /// A line of atoms for each sentence.
    fn logic(&self, py: Python) -> PyResult<Vec<String>> {
        let parsed = Arc::clone(&self.0);
        call(py, move |_| {
            let (texts, trees) = &*parsed;
            let sentences = Sentences {
                rules: &RuleSet::library_file(LOGIC),
                texts: &Vec::from_iter(texts.iter().map(String::as_str)),
                trees,
                forms: None,
            };
            atom_lines(&sentences, Evaluation::default().settings())
        })
    }
}
