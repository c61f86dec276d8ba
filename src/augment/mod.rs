//! From the fixpoint to new annotations.

mod contract;
mod equivalences;
mod rows;
mod sentence_counts;
mod sentences;
mod summary;
mod transfers;

use anyhow::Result;
use framelog_datalog::proof::Oracle;

use crate::corpus::Corpus;
use crate::facts::Facts;
use crate::fixpoint::Fixpoint;
use crate::framenet::{AnnotationId, FrameId, Release};

pub use contract::Contract;
pub use equivalences::{Agreement, Equivalences, Links, Standing};
pub use sentence_counts::SentenceCounts;
pub use sentences::{NewSentence, NewSentences, Refusal, SentenceKey, sentence_id};
pub use summary::{Coverage, FORMAT_VERSION, Summary};
pub use transfers::{Filler, Transfer, Transfers};

/// What a rule set adds to a corpus.
pub struct Augmentation {
    pub equivalences: Equivalences,
    pub transfers: Transfers,
    pub sentences: NewSentences,
}

/// One line of a training set.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Original(AnnotationId),
    Transfer(&'a Transfer),
    NewSentence(&'a NewSentence),
}

impl Augmentation {
    pub fn new(fixpoint: &Fixpoint) -> Result<Self> {
        Self::with_oracle(fixpoint, &mut Oracle::new(fixpoint.database()))
    }

    /// For a caller that has further questions.
    pub fn with_oracle(fixpoint: &Fixpoint, oracle: &mut Oracle) -> Result<Self> {
        let contract = Contract::of(fixpoint.rules)?;
        oracle.database.derive(&contract.relations())?;
        let equivalent = oracle.database.table(contract.equivalent)?;
        let transfers = Transfers::new(fixpoint, &contract, oracle)?;
        Ok(Self {
            equivalences: Equivalences::new(
                &equivalent,
                fixpoint.facts.release(),
                &fixpoint.values,
            ),
            sentences: NewSentences::new(fixpoint, &transfers, oracle)?,
            transfers,
        })
    }

    /// What the rules or the review list ask for in vain.
    pub fn warnings(&self, facts: &Facts) -> Vec<String> {
        let unknown = &self.equivalences.unknown;
        let lacking = unknown.first().map(|first| {
            let more = match unknown.len() - 1 {
                0 => String::new(),
                rest => format!(" and {rest} more"),
            };
            format!("`equivalent` names {first}{more}, which the release lacks")
        });
        let unheeded = facts.review.unheeded(&facts.corpus, &self.transfers);
        lacking.into_iter().chain(unheeded).collect()
    }

    /// Each original, followed by its transfers and its new sentences.
    pub fn training_set(&self, corpus: &Corpus) -> Vec<Entry<'_>> {
        let mut transfers = self.transfers.kept.iter().peekable();
        let mut sentences = self.sentences.kept.iter().peekable();
        let mut entries = Vec::with_capacity(corpus.train.len() + transfers.len());
        for &original in &corpus.train {
            entries.push(Entry::Original(original));
            let its_own = std::iter::from_fn(|| {
                transfers.next_if(|transfer| transfer.annotation == original)
            });
            entries.extend(its_own.map(Entry::Transfer));
            let its_own = std::iter::from_fn(|| sentences.next_if(|it| it.annotation == original));
            entries.extend(its_own.map(Entry::NewSentence));
        }
        entries
    }
}

/// The original's ID, a colon and the new frame.
pub fn transfer_id(release: &Release, annotation: AnnotationId, frame: FrameId) -> String {
    format!("{}:{}", release.id_of(annotation), release[frame].name)
}
