//! The annotations that a run sees: a release, split and rid of leaks and repeats.

mod counts;
mod options;
mod select;
mod split;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, ensure};
use foldhash::HashMap;
use xxhash_rust::xxh3::Xxh3;

use crate::cache::Cache;
use crate::framenet::{self, AnnotationId, DocumentId, Release};

pub use counts::Counts;
pub use options::{Options, ReleaseChoice, SplitChoice};
pub use split::Split;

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
    held_out_wordings: HashMap<u64, DocumentId>,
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
    pub fn load(options: &Options, cache: &Cache) -> Result<Self> {
        Self::new(options.framenet.load(cache)?, options)
    }

    /// Applies every option but `framenet` to a release that is already read.
    pub fn new(release: Arc<Release>, options: &Options) -> Result<Self> {
        ensure!(
            Options::is_share(options.train_share),
            "the train share is {}, but must be above 0 and at most 1",
            options.train_share
        );
        let split = Split::choose(&options.split, &release)?;
        let held_out_wordings = select::held_out_wordings(&release, &split);
        let fates = select::fates(&release, options, &split, &held_out_wordings);
        let [train, evidence_only, dev, test] =
            [Fate::Train, Fate::EvidenceOnly, Fate::Dev, Fate::Test].map(|fate| {
                let annotations = release.annotation_ids();
                annotations.filter(|id| fates[id.index()] == fate).collect()
            });
        Ok(Self {
            release,
            train,
            evidence_only,
            dev,
            test,
            split,
            fates,
            held_out_wordings,
        })
    }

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
        self.held_out_wordings
            .contains_key(&framenet::wording(text))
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
