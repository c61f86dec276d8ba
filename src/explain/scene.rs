//! What the numbers in facts stand for: sentences, their tokens, and annotations.

use framelog_datalog::values::Value;
use serde::Serialize;

use crate::facts::Facts;
use crate::framenet::{AnnotationId, Span, TextId};
use crate::trees::{Tree, Trees};

/// How many words an excerpt keeps on either side of its marks.
const CONTEXT_WORDS: usize = 5;

/// Whatever a scene does not know is shown as its number.
pub trait Scene {
    fn sentence(&self, _sentence: Value) -> Option<&str> {
        None
    }

    /// Tokens count from 1.
    fn token(&self, _sentence: Value, _token: Value) -> Option<Span> {
        None
    }

    fn annotation(&self, _annotation: Value) -> Option<Subject> {
        None
    }

    /// What to call a relation's `source`.
    fn source(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// An annotation.
pub struct Subject {
    pub id: String,
    pub sentence: Value,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mark {
    /// `None` for a piece of the target.
    pub element: Option<String>,
    pub start: u32,
    pub end: u32,
}

/// A sentence with a target and elements marked.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Excerpt {
    pub id: String,
    pub text: String,
    pub marks: Vec<Mark>,
}

impl Excerpt {
    /// Such as `[Colonists Humans] {colonized} the moon .`, less the words far from every mark.
    pub fn marked(&self) -> String {
        let characters: Vec<_> = self.text.chars().collect();
        let mut marks: Vec<_> = self.marks.iter().collect();
        marks.sort_by_key(|mark| (mark.start, !mark.end, mark.element.is_none()));
        let spaces = || (0..characters.len()).filter(|&at| characters[at] == ' ');
        let first = marks.first().map_or(0, |mark| mark.start as usize);
        let last = marks.iter().map(|mark| mark.end as usize).max();
        let from = spaces().rev().filter(|&at| at < first).nth(CONTEXT_WORDS);
        let to = (spaces().filter(|&at| Some(at) >= last && last.is_some())).nth(CONTEXT_WORDS);
        let mut shown = String::from(if from.is_some() { "…" } else { "" });
        let end = to.unwrap_or(characters.len());
        for at in from.unwrap_or(0)..=end {
            for mark in marks.iter().rev().filter(|mark| mark.end as usize == at) {
                shown.push(if mark.element.is_some() { ']' } else { '}' });
            }
            for mark in marks.iter().filter(|mark| mark.start as usize == at) {
                match &mark.element {
                    Some(element) => shown.extend(["[", element, " "]),
                    None => shown.push('{'),
                }
            }
            shown.extend(characters[..end].get(at));
        }
        shown.trim().to_owned() + if to.is_some() { " …" } else { "" }
    }
}

/// For programs that are not about sentences.
pub struct Nowhere;

impl Scene for Nowhere {}

/// Parsed sentences, with no FrameNet at hand.
pub struct Parsed<'a> {
    pub texts: &'a [&'a str],
    pub trees: &'a Trees,
    /// The number that facts give to the first sentence.
    pub first: Value,
}

impl Scene for Parsed<'_> {
    fn sentence(&self, sentence: Value) -> Option<&str> {
        (self.texts.get(sentence.checked_sub(self.first)? as usize)).copied()
    }

    fn token(&self, sentence: Value, token: Value) -> Option<Span> {
        self.sentence(sentence)?;
        token_span(self.trees.tree((sentence - self.first) as usize), token)
    }
}

impl Scene for Facts {
    fn sentence(&self, sentence: Value) -> Option<&str> {
        let release = self.release();
        ((sentence as usize) < release.text_ids().len()).then(|| &release[TextId(sentence)])
    }

    fn token(&self, sentence: Value, token: Value) -> Option<Span> {
        token_span(self.analyses().ok()?.tree(TextId(sentence))?, token)
    }

    fn annotation(&self, annotation: Value) -> Option<Subject> {
        let (release, id) = (self.release(), AnnotationId(annotation));
        let sentence = release.annotations.get(id.index())?.text.0;
        let target = release.target(id).iter().map(|&span| (None, span));
        let labels = (release.first_rank_labels(id).iter())
            .map(|label| (Some(release[label.element].name.clone()), label.span));
        let marks = target.chain(labels).map(|(element, span)| Mark {
            element,
            start: span.start,
            end: span.end,
        });
        Some(Subject {
            id: release.id_of(id),
            sentence,
            marks: marks.collect(),
        })
    }

    fn source(&self, name: &str) -> String {
        match name {
            "FrameNet" => self.release_name.clone(),
            _ => name.to_owned(),
        }
    }
}

fn token_span(tree: Tree, token: Value) -> Option<Span> {
    let index = (token as usize).checked_sub(1)?;
    let token = (index < tree.len()).then(|| tree.token(index))?;
    Some(Span {
        start: token.start,
        end: token.end,
    })
}
