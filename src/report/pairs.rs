//! Every mapped pair of elements.

use std::cmp::Reverse;

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use serde::Serialize;

use super::Side;
use super::lines::Line;
use super::proofs::Proofs;
use crate::augment::{Links, Standing};
use crate::diff::{Change, Credit, pairs_used};
use crate::facts::Facts;

#[derive(Serialize)]
pub(super) struct Pair {
    elements: [u32; 2],
    rule: String,
    framenet: Standing,
    /// How many transfers use it, in either direction.
    uses: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Change>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    proof: Vec<usize>,
}

/// Most used first. Of each rule set's pairs `limit` get a proof, starting with those of `lines`.
pub(super) fn all(
    facts: &Facts,
    sides: &mut [Side],
    lines: &[Line],
    limit: usize,
    proofs: &mut Proofs,
) -> Result<Vec<Pair>> {
    let (release, links) = (facts.release(), Links::new(facts.release()));
    let mapped: Vec<_> = (sides.iter())
        .map(|side| side.augmentation.equivalences.unordered())
        .collect();
    let shown: HashSet<_> = lines.iter().flat_map(pairs_of).collect();
    let mut pairs = Vec::new();
    for (place, (side, change)) in sides
        .iter_mut()
        .zip([Change::Gained, Change::Lost])
        .enumerate()
    {
        let is_own =
            |pair: &_| (mapped.get(1 - place)).is_some_and(|it| it.binary_search(pair).is_err());
        let transfers = &side.augmentation.transfers;
        let mut uses = HashMap::<_, usize>::default();
        for transfer in &transfers.kept {
            let mut used: Vec<_> = pairs_used(release, transfers, transfer).collect();
            used.sort_unstable();
            used.dedup();
            used.into_iter()
                .for_each(|pair| *uses.entry(pair).or_default() += 1);
        }
        let uses = |pair: &_| uses.get(pair).copied().unwrap_or(0);
        let mut listed = mapped[place].clone();
        listed.retain(|pair| place == 0 || is_own(pair));
        listed.sort_by_key(|pair| (!shown.contains(&[pair.0.0, pair.1.0]), Reverse(uses(pair))));
        let credit = Credit::new(side.prover.explainer.fixpoint);
        for (rank, pair @ (left, right)) in listed.into_iter().enumerate() {
            pairs.push(Pair {
                elements: [left.0, right.0],
                rule: credit.rule_for(pair, &mut side.prover.explainer.oracle)?,
                framenet: links.standing(left, right),
                uses: uses(&pair),
                change: is_own(&pair).then_some(change),
                proof: match rank < limit {
                    true => side.prover.pair(left, right, proofs)?,
                    false => Vec::new(),
                },
            });
        }
    }
    pairs.sort_by_key(|pair| (Reverse(pair.uses), pair.elements));
    Ok(pairs)
}

fn pairs_of(line: &Line) -> impl Iterator<Item = [u32; 2]> {
    line.labels.iter().flat_map(|new| {
        let old = (line.original.iter()).filter(|old| (old.0, old.1) == (new.0, new.1));
        old.map(|old| [old.2.min(new.2), old.2.max(new.2)])
    })
}
