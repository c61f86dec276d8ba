//! What the new sentences of a run come to.

use std::collections::BTreeMap;

use foldhash::HashSet;
use serde::Serialize;

use super::NewSentences;
use crate::corpus::Corpus;

/// `new_sentences` in `summary.json`.
#[derive(Serialize)]
pub struct SentenceCounts<'a> {
    pub lines: usize,
    pub by_rule: BTreeMap<&'a str, usize>,
    /// The transfers that are written once more, with a verb of their new frame.
    pub transfers_given_a_target: usize,
    /// The units that no original of the training set has.
    pub units_with_a_first_example: usize,
    pub dropped: BTreeMap<&'static str, usize>,
}

impl<'a> SentenceCounts<'a> {
    /// `None` if the rules rewrite nothing.
    pub fn of(sentences: &'a NewSentences, corpus: &Corpus) -> Option<Self> {
        let (mut by_rule, mut dropped) = (BTreeMap::new(), BTreeMap::new());
        for it in &sentences.kept {
            *by_rule
                .entry(sentences.rule_names[it.rule as usize].as_str())
                .or_default() += 1;
        }
        for refusal in sentences.refused.values() {
            *dropped.entry(refusal.name()).or_default() += 1;
        }
        let transfers = sentences.kept.iter().filter_map(|it| it.transfer.as_ref());
        let transfers: HashSet<_> = transfers.map(|it| (it.annotation, it.frame)).collect();
        let mut units: HashSet<_> = sentences.kept.iter().map(|it| Some(it.unit)).collect();
        (corpus.train.iter()).for_each(|&id| _ = units.remove(&corpus.release[id].unit));
        (!by_rule.is_empty() || !dropped.is_empty()).then_some(Self {
            lines: sentences.kept.len(),
            by_rule,
            transfers_given_a_target: transfers.len(),
            units_with_a_first_example: units.len(),
            dropped,
        })
    }
}
