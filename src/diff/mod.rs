//! What going from one rule set to another adds and removes.

mod changes;
mod credit;
mod text;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use foldhash::HashMap;
use framelog_datalog::proof::Oracle;
use serde::Serialize;

use crate::augment::{Agreement, Augmentation, Coverage, Transfer, Transfers, transfer_id};
use crate::browse::inline;
use crate::facts::Facts;
use crate::fixpoint::{Evaluation, Fixpoint, Reuse};
use crate::framenet::{ElementId, Release};
use crate::rule_set::RuleSet;
use crate::style::plain;
use crate::valence::ValenceDiff;
use changes::choose_examples;
pub(crate) use changes::{Versions, changed_transfers, either, pairs_used};
pub(crate) use credit::Credit;

#[derive(Debug, Serialize)]
pub struct Diff {
    pub before: Totals,
    pub after: Totals,
    /// Each unordered pair that only one side has.
    pub equivalences: Vec<ChangedPair>,
    pub annotations: Tally,
    /// Most changes first. An annotation counts for the rule of each changed pair that it uses,
    /// and otherwise for the rule that transferred it.
    pub by_rule: Vec<RuleChanges>,
    /// By the frame that receives the annotation, most changes first.
    pub by_frame: Vec<FrameChanges>,
    /// Of each kind of change, the first from each of the frames that have most.
    pub examples: Vec<Example>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_sentences: Option<ValenceDiff>,
}

#[derive(Debug, Serialize)]
pub struct Totals {
    pub rules: String,
    pub equivalences: Agreement,
    pub transfers: usize,
    pub with_real_target: usize,
    pub coverage: Coverage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Gained,
    Lost,
    /// Both sides transfer the annotation to the frame, with different labels.
    Relabelled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub gained: usize,
    pub lost: usize,
    pub relabelled: usize,
}

#[derive(Debug, Serialize)]
pub struct ChangedPair {
    pub change: Change,
    pub frame: String,
    pub element: String,
    pub other_frame: String,
    pub other: String,
    pub rule: String,
    pub framenet: crate::augment::Standing,
    /// How many of the changed annotations use the pair.
    pub annotations: usize,
}

#[derive(Debug, Default, Serialize)]
pub struct RuleChanges {
    pub rule: String,
    pub equivalences: Tally,
    pub annotations: Tally,
}

#[derive(Debug, Serialize)]
pub struct FrameChanges {
    pub frame: String,
    #[serde(flatten)]
    pub annotations: Tally,
}

/// The sentence with each side's labels inline.
#[derive(Debug, Serialize)]
pub struct Example {
    pub change: Change,
    pub id: String,
    pub source_frame: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

type Pair = (ElementId, ElementId);

impl Diff {
    /// Strata that an earlier run or the other side has evaluated come from the cache.
    pub fn new(
        facts: &Facts,
        rules: [&RuleSet; 2],
        evaluation: Evaluation,
        examples: usize,
    ) -> Result<Self> {
        let [before, after] =
            rules.map(|rules| Fixpoint::new(facts, rules, evaluation, Reuse::Cached));
        let fixpoints = [before?, after?];
        let mut oracles = fixpoints
            .each_ref()
            .map(|side| Oracle::new(side.database()));
        let sides = [
            Augmentation::with_oracle(&fixpoints[0], &mut oracles[0])?,
            Augmentation::with_oracle(&fixpoints[1], &mut oracles[1])?,
        ];
        let release = facts.release();

        let pairs = sides.each_ref().map(|side| side.equivalences.unordered());
        let standings = crate::augment::Links::new(release);
        let (mut equivalences, mut places) = (Vec::new(), HashMap::default());
        for (side, change) in [(1, Change::Gained), (0, Change::Lost)] {
            let credit = Credit::new(&fixpoints[side]);
            let is_own = |pair: &&Pair| pairs[1 - side].binary_search(pair).is_err();
            for &pair @ (left, right) in pairs[side].iter().filter(is_own) {
                places.insert(pair, equivalences.len());
                equivalences.push(ChangedPair {
                    change,
                    frame: release[release[left].frame].name.clone(),
                    element: release[left].name.clone(),
                    other_frame: release[release[right].frame].name.clone(),
                    other: release[right].name.clone(),
                    rule: credit.rule_for(pair, &mut oracles[side])?,
                    framenet: standings.standing(left, right),
                    annotations: 0,
                });
            }
        }

        let transfers = sides.each_ref().map(|side| &side.transfers);
        let changes = changed_transfers(transfers);
        let mut by_rule = BTreeMap::<String, RuleChanges>::new();
        for pair in &equivalences {
            let changes = by_rule.entry(pair.rule.clone()).or_default();
            changes.equivalences.add(pair.change);
        }
        let (mut annotations, mut by_frame) = (Tally::default(), BTreeMap::<_, Tally>::new());
        for &(change, versions) in &changes {
            annotations.add(change);
            by_frame
                .entry(either(versions).frame)
                .or_default()
                .add(change);
            let used: BTreeSet<usize> = (versions.into_iter().zip(transfers))
                .filter_map(|(version, side)| Some(pairs_used(release, side, version?)))
                .flatten()
                .filter_map(|pair| places.get(&pair).copied())
                .collect();
            used.iter()
                .for_each(|&at| equivalences[at].annotations += 1);
            let mut rules: BTreeSet<_> = used.iter().map(|&at| &equivalences[at].rule).collect();
            if rules.is_empty() {
                let side = transfers[usize::from(versions[1].is_some())];
                rules.insert(&side.rule_names[either(versions).rule as usize]);
            }
            for rule in rules {
                by_rule
                    .entry(rule.clone())
                    .or_default()
                    .annotations
                    .add(change);
            }
        }

        equivalences.sort_by_key(|pair| (pair.change, Reverse(pair.annotations)));
        let mut by_rule: Vec<_> = (by_rule.into_iter())
            .map(|(rule, changes)| RuleChanges { rule, ..changes })
            .collect();
        by_rule.sort_by_key(|rule| Reverse((rule.annotations.total(), rule.equivalences.total())));
        let mut by_frame: Vec<_> = by_frame.into_iter().collect();
        by_frame.sort_by_key(|(_, tally)| Reverse(tally.total()));
        let [before, after] = [0, 1].map(|side| Totals {
            rules: rules[side].name.clone(),
            equivalences: Agreement::of(pairs[side].iter().copied(), release),
            transfers: transfers[side].kept.len(),
            with_real_target: (transfers[side].kept.iter())
                .filter(|transfer| transfer.real_target)
                .count(),
            coverage: Coverage::of(&facts.corpus, Some(&sides[side])),
        });
        Ok(Self {
            before,
            after,
            equivalences,
            annotations,
            by_rule,
            new_sentences: ValenceDiff::of_sentences(
                release,
                sides.each_ref().map(|it| &it.sentences),
            ),
            examples: choose_examples(&changes, &by_frame, examples)
                .map(|(change, versions)| Example::new(release, transfers, change, versions))
                .collect(),
            by_frame: (by_frame.into_iter())
                .map(|(frame, annotations)| FrameChanges {
                    frame: release[frame].name.clone(),
                    annotations,
                })
                .collect(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.equivalences.is_empty() && self.annotations.total() == 0
    }
}

impl Tally {
    fn add(&mut self, change: Change) {
        *match change {
            Change::Gained => &mut self.gained,
            Change::Lost => &mut self.lost,
            Change::Relabelled => &mut self.relabelled,
        } += 1;
    }

    pub fn total(self) -> usize {
        self.gained + self.lost + self.relabelled
    }
}

impl Example {
    fn new(release: &Release, sides: [&Transfers; 2], change: Change, versions: Versions) -> Self {
        let [before, after] = [0, 1].map(|side| {
            let transfer = versions[side]?;
            let labels = sides[side].fillers(transfer).iter();
            let labels = labels.map(|filler| (filler.span, filler.element));
            Some(plain(&inline::relabelled(
                release,
                transfer.annotation,
                labels,
            )))
        });
        let &Transfer {
            annotation, frame, ..
        } = either(versions);
        Self {
            change,
            id: transfer_id(release, annotation, frame),
            source_frame: release[release[annotation].frame].name.clone(),
            before,
            after,
        }
    }
}
