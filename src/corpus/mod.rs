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
use crate::framenet::{self, AnnotationId, DocumentId, Input, Release, SentenceId, Source};
use crate::input::read_text;
use crate::progress;

pub use counts::Counts;
pub use options::{Options, ReleaseChoice, SplitChoice};
use select::Keep;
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
    language: Option<String>,
    split_file: Option<Input>,
    has_all_fulltext: bool,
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
    /// An earlier run made it. The rules make their own, and never a transfer of a transfer.
    EarlierTransfer,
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
            Self::EarlierTransfer => "earlier_transfer",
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
            Self::EarlierTransfer => "it is a transfer from an earlier run".to_owned(),
            Self::Unannotated => "nobody has labelled its elements (status UNANN)".to_owned(),
            Self::OutsideTrainShare => "--train-share leaves out its sentence".to_owned(),
            Self::RepeatOf(kept) => format!("it repeats {}", release.id_of(kept)),
        }
    }
}

impl Corpus {
    pub fn load(options: &Options, cache: &Cache) -> Result<Self> {
        Self::new(options.load_release(cache)?, options).inspect(Self::note_own)
    }

    /// For conversion: keeps repeats, unannotated sets and earlier transfers.
    pub fn load_unmerged(options: &Options, cache: &Cache) -> Result<Self> {
        Self::select(options.load_release(cache)?, options, Keep::Everything)
            .inspect(Self::note_own)
    }

    /// Applies the options that remain once [`Options::load_release`] has read the release.
    pub fn new(release: Arc<Release>, options: &Options) -> Result<Self> {
        Self::select(release, options, Keep::Evidence)
    }

    fn select(release: Arc<Release>, options: &Options, keep: Keep) -> Result<Self> {
        ensure!(
            Options::is_share(options.train_share),
            "the train share is {}, but must be above 0 and at most 1",
            options.train_share
        );

        let language = options.language_of(&release)?;
        let split = Split::choose(&options.split, &release)?;
        let split_file = match &options.split {
            SplitChoice::File(path) => Some(Input::new("split", path, &read_text(path)?)),
            _ => None,
        };
        let held_out_wordings = select::held_out_wordings(&release, &split);
        let fates = select::fates(&release, options, &split, &held_out_wordings, keep);
        let [train, evidence_only, dev, test] =
            [Fate::Train, Fate::EvidenceOnly, Fate::Dev, Fate::Test].map(|fate| {
                let annotations = release.annotation_ids();
                annotations.filter(|id| fates[id.index()] == fate).collect()
            });
        Ok(Self {
            language,
            split_file,
            has_all_fulltext: options.train_share == 1.0
                && options.sources.contains(&Source::Fulltext),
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

    /// The language that the data or `--language` declares, as a lower-case tag such as `de`.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    /// The sentences that documents keep even without a line: all of dev and test, and those of
    /// train that nobody has annotated, unless they are held out or train is cut down.
    pub fn context_sentences(&self) -> impl Iterator<Item = (DocumentId, SentenceId)> {
        let release = &*self.release;
        let mut is_annotated = vec![false; release.sentences.len()];
        for annotation in &release.annotations {
            is_annotated[annotation.sentence.index()] = true;
        }
        let replaced = release.own.as_ref().filter(|own| own.is_alone);
        let first = replaced.map_or(0, |own| own.first_sentence.index());
        release.sentence_ids().skip(first).filter_map(move |id| {
            let document = release[id].document?;
            let is_kept = self.split.dev.contains(&document)
                || self.split.test.contains(&document)
                || self.has_all_fulltext
                    && !is_annotated[id.index()]
                    && !(self.held_out_wordings).contains_key(&release.wording(release[id].text));
            is_kept.then_some((document, id))
        })
    }

    /// The user's files that made the corpus.
    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.release.inputs.iter().chain(&self.split_file)
    }

    /// Where the user's own annotations went: `train`, `dev`, `test`, or an [`Exclusion::name`].
    pub fn own_counts(&self) -> BTreeMap<&'static str, usize> {
        let mut counts = BTreeMap::new();
        for id in (self.release.annotation_ids()).filter(|&id| self.release.is_own(id)) {
            let place = match self.fate(id) {
                Fate::Train | Fate::EvidenceOnly => "train",
                Fate::Dev => "dev",
                Fate::Test => "test",
                Fate::Excluded(cause) => cause.name(),
            };
            *counts.entry(place).or_default() += 1;
        }
        counts
    }

    fn note_own(&self) {
        if self.release.own.is_none() {
            return;
        }
        let mut counts = self.own_counts();
        let total: usize = counts.values().sum();
        let [train, dev, test] =
            ["train", "dev", "test"].map(|part| counts.remove(part).unwrap_or(0));
        let excluded: String = (counts.iter())
            .map(|(cause, count)| format!("; {count} excluded as {cause}"))
            .collect();
        progress::note(format_args!(
            "note: of your {total} annotations, {train} are train, {dev} dev and {test} test{excluded}"
        ));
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

    /// Changes when the release, the user's files, the language, the training lines or the evidence do.
    pub fn fingerprint(&self) -> u128 {
        let mut hasher = Xxh3::new();
        hasher.update(&self.release.fingerprint.to_le_bytes());
        hasher.update(self.language().unwrap_or_default().as_bytes());
        for annotation in self.train.iter().chain(&self.evidence_only) {
            hasher.update(&annotation.0.to_le_bytes());
        }
        hasher.digest128()
    }
}
