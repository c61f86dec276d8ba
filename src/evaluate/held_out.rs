//! Dev and test as Open-SESAME's converter makes them, so that scores compare with published ones.

use foldhash::HashSet;
use serde::Serialize;

use super::Example;
use crate::corpus::{Corpus, Exclusion, Fate};
use crate::formats::Line;
use crate::framenet::Span;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    #[default]
    Dev,
    Test,
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dev => "dev",
            Self::Test => "test",
        }
    }

    /// Unlike `test.jsonl`, it keeps repeated sentences, and in test the targets that nobody has
    /// labelled. It drops spans that end inside a token, and a sentence's repeated targets.
    pub fn examples(self, corpus: &Corpus) -> Vec<Example<'_>> {
        let release = &*corpus.release;
        let documents = match self {
            Self::Dev => &corpus.split.dev,
            Self::Test => &corpus.split.test,
        };
        let mut seen = HashSet::default();
        let mut examples = Vec::new();
        for id in release.annotation_ids() {
            let annotation = &release[id];
            let document = release[annotation.sentence].document;
            if !document.is_some_and(|document| documents.contains(&document))
                || (self == Self::Dev && corpus.fate(id) == Fate::Excluded(Exclusion::Unannotated))
            {
                continue;
            }
            let tokens: Vec<_> = release.tokens(annotation.sentence).collect();
            let is_on_borders = |span: &Span| {
                tokens.is_empty()
                    || (tokens.iter().any(|token| token.span.start == span.start)
                        && tokens.iter().any(|token| token.span.end == span.end))
            };
            let mut example = Example::from(Line::original(release, id));
            example.target.retain(is_on_borders);
            example.elements.retain(|(_, span)| is_on_borders(span));
            let key = (annotation.sentence, annotation.frame, release.target(id));
            if !example.target.is_empty() && seen.insert(key) {
                examples.push(example);
            }
        }
        examples
    }
}
