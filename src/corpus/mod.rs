//! The annotations that a run sees: a release, split and rid of leaks and repeats.

mod options;

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashSet;
use xxhash_rust::xxh3::Xxh3;

use crate::framenet::{self, AnnotationId, DocumentId, Release};

pub use options::{Options, ReleaseChoice, SplitChoice};

/// Every list is in the order of the release.
#[derive(Debug)]
pub struct Corpus {
    pub release: Arc<Release>,
    /// The training lines, which are evidence too.
    pub train: Vec<AnnotationId>,
    /// The examples in definitions: evidence for the rules, never written.
    pub evidence_only: Vec<AnnotationId>,
    pub dev: Vec<AnnotationId>,
    pub test: Vec<AnnotationId>,
    pub split: Split,
    fates: Vec<Fate>,
    held_out_wordings: HashSet<u64>,
}

/// The documents that are held out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Split {
    pub dev: Vec<DocumentId>,
    pub test: Vec<DocumentId>,
}

/// Where an annotation went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Train,
    EvidenceOnly,
    Dev,
    Test,
    Excluded(Exclusion),
}

/// Why an annotation went nowhere. Of several causes, the first in this order is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exclusion {
    /// Its normalised text is that of a sentence in this dev or test document.
    HeldOutText(DocumentId),
    SourceNotChosen,
    /// FrameNet marks the target, but nobody has labelled its elements.
    Unannotated,
    OutsideTrainShare,
    /// This kept annotation has the same text, frame, target and overt rank-1 elements.
    RepeatOf(AnnotationId),
}

impl Exclusion {
    /// The key under which it is counted.
    pub fn name(self) -> &'static str {
        match self {
            Self::HeldOutText(_) => "held_out_text",
            Self::SourceNotChosen => "source_not_chosen",
            Self::Unannotated => "unannotated",
            Self::OutsideTrainShare => "outside_train_share",
            Self::RepeatOf(_) => "repeat",
        }
    }

    /// A clause about the excluded annotation.
    pub fn describe(self, release: &Release) -> String {
        match self {
            Self::HeldOutText(document) => format!(
                "its sentence is in the held-out document {}",
                release[document].name
            ),
            Self::SourceNotChosen => "--sources leaves out its source".to_owned(),
            Self::Unannotated => "nobody has labelled its elements (status UNANN)".to_owned(),
            Self::OutsideTrainShare => "--train-share leaves out its sentence".to_owned(),
            Self::RepeatOf(kept) => format!("it repeats {}", release.id_of(kept)),
        }
    }
}

impl Corpus {
    pub fn fate(&self, annotation: AnnotationId) -> Fate {
        self.fates[annotation.index()]
    }

    /// How many annotations each cause excluded, by [`Exclusion::name`].
    pub fn excluded_counts(&self) -> BTreeMap<&'static str, usize> {
        let mut counts = BTreeMap::new();
        for fate in &self.fates {
            if let Fate::Excluded(cause) = fate {
                *counts.entry(cause.name()).or_default() += 1;
            }
        }
        counts
    }

    /// The leak guard, for a text from outside the release.
    pub fn is_held_out(&self, text: &str) -> bool {
        self.held_out_wordings.contains(&framenet::wording(text))
    }

    /// Changes when the release, the training lines or the evidence do.
    pub fn fingerprint(&self) -> u128 {
        let mut hasher = Xxh3::new();
        hasher.update(&self.release.fingerprint.to_le_bytes());
        for annotation in self.train.iter().chain(&self.evidence_only) {
            hasher.update(&annotation.0.to_le_bytes());
        }
        hasher.digest128()
    }
}
