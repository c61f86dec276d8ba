//! What a run read and added: `summary.json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Agreement, Augmentation, SentenceCounts};
use crate::corpus::{Corpus, Counts};
use crate::facts::Facts;
use crate::framenet::{DocumentId, DropCause};
use crate::options::Options;

/// The version of this file's shape and of the JSONL's.
pub const FORMAT_VERSION: u32 = 1;
/// A frame with fewer annotations is too thin to learn.
pub const THIN: usize = 10;

#[derive(Serialize)]
pub struct Summary<'a> {
    pub format_version: u32,
    pub framelog: &'static str,
    pub options: &'a Options,
    pub read: Read,
    /// What the reader could not use, by cause.
    pub dropped: BTreeMap<DropCause, u32>,
    /// Annotations that are in no file, by cause.
    pub excluded: BTreeMap<&'static str, usize>,
    pub held_out: HeldOut<'a>,
    pub lines: Lines,
    pub equivalences: Agreement,
    pub transfers: TransferCounts<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_sentences: Option<SentenceCounts<'a>>,
    pub coverage: Change,
    /// The sentences that `--trees` or `--formulas` lack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unanalysed: Option<Unanalysed<'a>>,
}

#[derive(Serialize)]
pub struct Unanalysed<'a> {
    pub count: usize,
    pub texts: Vec<&'a str>,
}

#[derive(Serialize)]
pub struct Read {
    pub frames: usize,
    pub elements: usize,
    pub units: usize,
    pub relations: usize,
    pub annotations: usize,
    pub texts: usize,
    pub definition_examples_as_evidence: usize,
}

#[derive(Serialize)]
pub struct HeldOut<'a> {
    pub dev: Vec<&'a str>,
    pub test: Vec<&'a str>,
}

#[derive(Serialize)]
pub struct Lines {
    pub train: usize,
    pub originals: usize,
    pub transfers: usize,
    pub dev: usize,
    pub test: usize,
}

#[derive(Serialize)]
pub struct TransferCounts<'a> {
    pub by_rule: BTreeMap<&'a str, usize>,
    pub with_real_target: usize,
    pub dropped_as_repeats: usize,
    pub dropped_as_unusable: usize,
}

#[derive(Serialize)]
pub struct Change {
    pub before: Coverage,
    pub after: Coverage,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Coverage {
    pub frames_with_an_annotation: usize,
    pub frames_with_ten_or_more: usize,
    pub share_of_frames: f64,
}

impl Coverage {
    /// Of the training set: its originals, and whatever `augmentation` adds.
    pub fn of(corpus: &Corpus, augmentation: Option<&Augmentation>) -> Self {
        let release = &*corpus.release;
        let added = augmentation.into_iter().flat_map(|it| {
            let transfers = it.transfers.kept.iter().map(|transfer| transfer.frame);
            transfers.chain(it.sentences.kept.iter().map(|new| release[new.unit].frame))
        });
        let mut annotations_per_frame = vec![0; release.frames.len()];
        for frame in (corpus.train.iter().map(|&id| release[id].frame)).chain(added) {
            annotations_per_frame[frame.index()] += 1;
        }
        let with_at_least = |least| {
            annotations_per_frame
                .iter()
                .filter(|&&count| count >= least)
                .count()
        };
        let share = with_at_least(1) as f64 / annotations_per_frame.len().max(1) as f64;
        Self {
            frames_with_an_annotation: with_at_least(1),
            frames_with_ten_or_more: with_at_least(THIN),
            share_of_frames: (share * 1e4).round() / 1e4,
        }
    }
}

impl<'a> Summary<'a> {
    pub fn new(options: &'a Options, facts: &'a Facts, augmentation: &'a Augmentation) -> Self {
        let (corpus, release, transfers) =
            (&facts.corpus, facts.release(), &augmentation.transfers);
        let mut by_rule = BTreeMap::new();
        for transfer in &transfers.kept {
            *by_rule
                .entry(transfers.rule_names[transfer.rule as usize].as_str())
                .or_default() += 1;
        }
        let sentences = &augmentation.sentences;

        let all = Counts::of(release, release.annotation_ids());
        let names = |documents: &[DocumentId]| {
            documents
                .iter()
                .map(|&id| release[id].name.as_str())
                .collect()
        };
        Self {
            format_version: FORMAT_VERSION,
            framelog: env!("CARGO_PKG_VERSION"),
            options,
            read: Read {
                frames: release.frames.len(),
                elements: release.elements.len(),
                units: release.units.len(),
                relations: release.relations.len(),
                annotations: all.annotations,
                texts: all.texts,
                definition_examples_as_evidence: corpus.evidence_only.len(),
            },
            dropped: release.dropped.counts(),
            excluded: corpus.excluded_counts(),
            held_out: HeldOut {
                dev: names(&corpus.split.dev),
                test: names(&corpus.split.test),
            },
            lines: Lines {
                train: corpus.train.len() + transfers.kept.len() + sentences.kept.len(),
                originals: corpus.train.len(),
                transfers: transfers.kept.len(),
                dev: corpus.dev.len(),
                test: corpus.test.len(),
            },
            equivalences: Agreement::of(augmentation.equivalences.unordered(), release),
            transfers: TransferCounts {
                by_rule,
                with_real_target: transfers
                    .kept
                    .iter()
                    .filter(|transfer| transfer.real_target)
                    .count(),
                dropped_as_repeats: transfers.repeats.len(),
                dropped_as_unusable: transfers.unusable,
            },
            unanalysed: (facts.loaded_analyses())
                .filter(|_| options.trees.is_some() || options.formulas.is_some())
                .map(|analyses| Unanalysed {
                    count: analyses.missing.len(),
                    texts: (analyses.missing.iter()).map(|&id| &release[id]).collect(),
                }),
            new_sentences: SentenceCounts::of(sentences, corpus),
            coverage: Change {
                before: Coverage::of(corpus, None),
                after: Coverage::of(corpus, Some(augmentation)),
            },
        }
    }
}
