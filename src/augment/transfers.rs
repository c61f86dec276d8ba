//! The rows of `transferred`, checked against the release and rid of repeats.

use std::ops::Range;

use anyhow::Result;
use foldhash::{HashMap, HashSet};

use framelog_datalog::proof::Oracle;

use rayon::prelude::*;

use super::Contract;
use super::rows::{FirstRules, Names};
use crate::corpus::Fate;

use crate::fixpoint::Fixpoint;
use crate::framenet::{AnnotationId, ElementId, FrameId, Release, Span};

#[derive(Clone, Debug)]
pub struct Transfer {
    pub annotation: AnnotationId,
    pub frame: FrameId,
    /// A place in [`Transfers::rule_names`].
    pub rule: u32,
    pub real_target: bool,
    fillers: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Filler {
    pub span: Span,
    pub element: ElementId,
}

impl Filler {
    /// Those of an annotation of the release, in order.
    pub(super) fn of_original(release: &Release, id: AnnotationId) -> Vec<Self> {
        let labels = release.first_rank_labels(id).iter();
        labels
            .map(|label| Self {
                span: label.span,
                element: label.element,
            })
            .collect()
    }
}

#[derive(Default)]
pub struct Transfers {
    /// In order of annotation and frame.
    pub kept: Vec<Transfer>,
    /// Transfers that would say what another line says, in the same order. Each has the annotation
    /// behind that line, which is an original of the same frame or else is transferred to it.
    pub repeats: Vec<(Transfer, AnnotationId)>,
    /// Rows of `transferred` with no label, or for no training annotation or to its own frame.
    pub unusable: usize,
    /// Each rule's name, or else its place.
    pub rule_names: Vec<String>,
    fillers: Vec<Filler>,
}

impl Transfers {
    pub(super) fn new(
        fixpoint: &Fixpoint,
        contract: &Contract,
        oracle: &mut Oracle,
    ) -> Result<Self> {
        let corpus = &fixpoint.facts.corpus;
        let release = &*corpus.release;
        let names = Names::new(fixpoint);
        let mut labels = names.labels(contract.transferred_label, oracle)?;
        labels.par_sort_unstable();
        let mut wanted = names.pairs(contract.transferred, oracle)?;
        wanted.par_sort_unstable();
        let real: HashSet<_> = names
            .pairs(contract.real_target, oracle)?
            .into_iter()
            .collect();
        let rules = FirstRules::new(contract.transferred, oracle, |row| names.pair(row))?;
        let mut transfers = Self {
            rule_names: rules.names.clone(),
            fillers: labels.iter().map(|label| label.1).collect(),
            ..Self::default()
        };
        let mut next = 0;
        for pair @ (annotation, frame) in wanted {
            let start = next
                + labels[next..]
                    .iter()
                    .take_while(|label| label.0 < pair)
                    .count();
            next = start
                + labels[start..]
                    .iter()
                    .take_while(|label| label.0 == pair)
                    .count();
            if start == next
                || corpus.fate(annotation) != Fate::Train
                || release[annotation].frame == frame
            {
                transfers.unusable += 1;
                continue;
            }
            transfers.kept.push(Transfer {
                annotation,
                frame,
                rule: rules.of(&pair),
                real_target: real.contains(&pair),
                fillers: start as u32..next as u32,
            });
        }
        transfers.set_repeats_aside(release, &corpus.train);
        Ok(transfers)
    }

    /// In order of span.
    pub fn fillers(&self, transfer: &Transfer) -> &[Filler] {
        &self.fillers[transfer.fillers.start as usize..transfer.fillers.end as usize]
    }

    pub fn find(&self, annotation: AnnotationId, frame: FrameId) -> Option<&Transfer> {
        let found = (self.kept)
            .binary_search_by_key(&(annotation, frame), |kept| (kept.annotation, kept.frame));
        Some(&self.kept[found.ok()?])
    }

    /// Of equal lines an original wins, then the transfer from the lowest set ID.
    fn set_repeats_aside(&mut self, release: &Release, originals: &[AnnotationId]) {
        let mut per_target = HashMap::<_, u32>::default();
        let target = |id: AnnotationId| (release[id].text, release.target(id));
        originals
            .iter()
            .for_each(|&id| *per_target.entry(target(id)).or_default() += 1);
        // Only a target that several originals share can be given the same line twice.
        let shared: HashSet<_> = originals
            .iter()
            .copied()
            .filter(|&id| per_target[&target(id)] > 1)
            .collect();
        let mut lines = HashMap::default();
        for &id in &shared {
            let fillers = Filler::of_original(release, id);
            lines.insert((target(id), release[id].frame, fillers), id);
        }
        let mut rivals: Vec<_> = self
            .kept
            .iter()
            .filter(|transfer| shared.contains(&transfer.annotation))
            .collect();
        rivals.sort_by_key(|transfer| release[transfer.annotation].set_id);
        let mut losers = HashMap::default();
        for transfer in rivals {
            let line = (
                target(transfer.annotation),
                transfer.frame,
                self.fillers(transfer).to_vec(),
            );
            let winner = *lines.entry(line).or_insert(transfer.annotation);
            if winner != transfer.annotation {
                losers.insert((transfer.annotation, transfer.frame), winner);
            }
        }
        self.kept.retain(|transfer| {
            let winner = losers.get(&(transfer.annotation, transfer.frame));
            self.repeats
                .extend(winner.map(|&winner| (transfer.clone(), winner)));
            winner.is_none()
        });
    }
}
