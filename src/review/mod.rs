//! The review list: a person's verdicts on equivalences and transfers, which the rules obey.

mod read;

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use crate::augment::Transfers;
use crate::corpus::{Corpus, Exclusion, Fate};
use crate::framenet::{AnnotationId, ElementId, FrameId, Input};
use crate::input::read_text;

pub use read::column_names;

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// The file as the user would type it, which proofs cite.
    pub name: String,
    /// In the file's order.
    pub rows: Vec<Row>,
    /// `None` without `--review`.
    pub input: Option<Input>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub line: usize,
    /// `None` while nobody has decided.
    pub verdict: Option<Verdict>,
    pub subject: Subject,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Accept,
    Reject,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Pair(ElementId, ElementId),
    Transfer {
        annotation: AnnotationId,
        frame: FrameId,
        /// What each element becomes. If it is empty, the rules decide.
        mapping: Vec<(ElementId, ElementId)>,
    },
}

impl Review {
    pub fn load(path: Option<&Path>, corpus: &Corpus) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self::default());
        };
        let text = read_text(path)?;
        let here = std::env::current_dir().unwrap_or_default();
        let shown = path.strip_prefix(here).unwrap_or(path);
        Ok(Self {
            name: shown.display().to_string(),
            rows: read::rows(shown, &text, corpus)?,
            input: Some(Input::new("review", path, &text)),
        })
    }

    /// Such as `review.csv:3`.
    pub fn place(&self, row: &Row) -> String {
        format!("{}:{}", self.name, row.line)
    }

    /// Says of each accepted transfer that gets no line, why it does not.
    pub fn unheeded(&self, corpus: &Corpus, transfers: &Transfers) -> Vec<String> {
        let accepted = (self.rows.iter()).filter(|row| row.verdict == Some(Verdict::Accept));
        let unheeded = accepted.filter_map(|row| {
            let Subject::Transfer {
                annotation, frame, ..
            } = row.subject
            else {
                return None;
            };
            let kept = kept_twin(annotation, corpus);
            let mut repeats = transfers.repeats.iter().map(|repeat| &repeat.0);
            if transfers.find(kept, frame).is_some()
                || repeats.any(|repeat| (repeat.annotation, repeat.frame) == (kept, frame))
            {
                return None;
            }
            let cause = match corpus.fate(kept) {
                Fate::Train => "none of its elements maps; give the row a `mapping`".to_owned(),
                Fate::Dev | Fate::Test => "its sentence is held out".to_owned(),
                Fate::EvidenceOnly => "an example in a definition is evidence only".to_owned(),
                Fate::Excluded(cause) => cause.describe(&corpus.release),
            };
            let id = corpus.release.id_of(annotation);
            Some(format!(
                "{}: {id} is not transferred: {cause}",
                self.place(row)
            ))
        });
        unheeded.collect()
    }
}

/// Which of several equal annotations is kept depends on `--sources`, so a verdict follows it.
pub fn kept_twin(annotation: AnnotationId, corpus: &Corpus) -> AnnotationId {
    match corpus.fate(annotation) {
        Fate::Excluded(Exclusion::RepeatOf(kept)) => kept,
        _ => annotation,
    }
}
