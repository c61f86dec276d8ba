//! The rows of `transferred`, checked against the release and rid of repeats.

use std::ops::Range;

use anyhow::{Result, anyhow, ensure};
use foldhash::{HashMap, HashSet};
use framelog_datalog::program::{Program, RelationId, Rule, RuleId};
use framelog_datalog::proof::Oracle;
use framelog_datalog::text::{Quoting, Speller};
use framelog_datalog::values::Value;
use rayon::prelude::*;

use super::Contract;
use crate::corpus::Fate;
use crate::facts::element_symbols;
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
        let (program, corpus) = (fixpoint.program(), &fixpoint.facts.corpus);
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
        let rules: Vec<RuleId> = (0..program.rules.len())
            .filter(|&rule| program.rules[rule].head.relation == contract.transferred)
            .collect();
        let name = |&rule: &RuleId| rule_name(program, rule);
        let mut transfers = Self {
            rule_names: rules.iter().map(name).collect(),
            fillers: labels.iter().map(|label| label.1).collect(),
            ..Self::default()
        };
        // What no earlier rule concludes is the last one's, so a lone rule is not run again.
        let last_rule = rules.len().saturating_sub(1) as u32;
        let first_rules = names.first_rules(&rules[..last_rule as usize], oracle)?;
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
                rule: first_rules.get(&pair).copied().unwrap_or(last_rule),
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
            let filler = |label: &crate::framenet::Label| Filler {
                span: label.span,
                element: label.element,
            };
            let mut fillers: Vec<_> = release.first_rank_labels(id).iter().map(filler).collect();
            fillers.sort_unstable();
            fillers.dedup();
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

/// The rule's name, or else its place.
pub(super) fn rule_name(program: &Program, rule: RuleId) -> String {
    let rule = &program.rules[rule];
    rule.given_name()
        .map_or_else(|| program.sources.place(rule.span), str::to_owned)
}

/// The rows that one rule concludes, some of them more than once.
pub(super) fn conclusions(rule: &Rule, oracle: &mut Oracle) -> Result<Vec<Vec<Value>>> {
    let solutions = oracle.solve(rule, &vec![None; rule.variables.len()])?;
    let facts = solutions.iter().map(|it| oracle.ground(&rule.head, it));
    Ok(Vec::from_iter(
        facts.map(|fact| fact.expect("a solution binds the head").row),
    ))
}

/// Finds what the engine's values name, and refuses a row that names nothing.
pub(super) struct Names<'a> {
    fixpoint: &'a Fixpoint<'a>,
    frames: HashMap<Value, FrameId>,
    elements: HashMap<[Value; 2], ElementId>,
}

type Pair = (AnnotationId, FrameId);

impl<'a> Names<'a> {
    pub(super) fn new(fixpoint: &'a Fixpoint) -> Self {
        let (release, values) = (fixpoint.facts.release(), &fixpoint.values);
        Self {
            fixpoint,
            frames: release
                .frame_ids()
                .map(|id| (values.symbol(&release[id].name), id))
                .collect(),
            elements: element_symbols(release, values)
                .into_iter()
                .zip(release.element_ids())
                .collect(),
        }
    }

    fn pairs(&self, relation: RelationId, oracle: &mut Oracle) -> Result<Vec<Pair>> {
        self.read(relation, oracle, |row| self.pair(row))
    }

    /// For each pair that these rules of `transferred` conclude, the place of the first that does.
    fn first_rules(&self, rules: &[RuleId], oracle: &mut Oracle) -> Result<HashMap<Pair, u32>> {
        let mut places = HashMap::default();
        for (place, &rule) in (0..).zip(rules) {
            for row in conclusions(&self.fixpoint.program().rules[rule], oracle)? {
                places.entry(self.pair(&row)?).or_insert(place);
            }
        }
        Ok(places)
    }

    fn labels(&self, relation: RelationId, oracle: &mut Oracle) -> Result<Vec<(Pair, Filler)>> {
        let release = self.fixpoint.facts.release();
        self.read(relation, oracle, |row| {
            let pair @ (annotation, _) = self.pair(row)?;
            let element = *self
                .elements
                .get(&[row[1], row[2]])
                .ok_or_else(|| anyhow!("the frame has no such element"))?;
            let span = Span {
                start: row[3],
                end: row[4],
            };
            let is_inside = || {
                span.start < span.end
                    && span.end as usize <= release[release[annotation].text].chars().count()
            };
            let is_copied = release
                .first_rank_labels(annotation)
                .iter()
                .any(|label| label.span == span);
            ensure!(is_copied || is_inside(), "that is no span of the sentence");
            Ok((pair, Filler { span, element }))
        })
    }

    pub(super) fn pair(&self, row: &[Value]) -> Result<Pair> {
        ensure!(
            (row[0] as usize) < self.fixpoint.facts.release().annotations.len(),
            "there is no such annotation"
        );
        let frame = self
            .frames
            .get(&row[1])
            .ok_or_else(|| anyhow!("there is no such frame"))?;
        Ok((AnnotationId(row[0]), *frame))
    }

    pub(super) fn read<T>(
        &self,
        relation: RelationId,
        oracle: &mut Oracle,
        convert: impl Fn(&[Value]) -> Result<T>,
    ) -> Result<Vec<T>> {
        let speller = Speller {
            program: self.fixpoint.program(),
            values: &self.fixpoint.values,
            quoting: Quoting::Quoted,
        };
        let explain = |row, cause| {
            anyhow!(
                "the rules conclude {}, but {cause}",
                speller.fact(relation, row)
            )
        };
        let table = oracle.database.table(relation)?;
        table
            .rows()
            .map(|row| convert(row).map_err(|cause| explain(row, cause)))
            .collect()
    }
}
