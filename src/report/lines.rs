//! The transfers that the page shows, each with its proof.

use anyhow::Result;
use serde::Serialize;

use super::Side;
use super::proofs::Proofs;
use super::sample::{Scope, in_turns};
use crate::augment::{Transfer, transfer_id};
use crate::diff::{Change, Versions, changed_transfers, either};
use crate::facts::Facts;
use crate::framenet::{ElementId, Release, Span};
use crate::progress;

/// The start, the end and the element.
pub(super) type Label = (u32, u32, u32);

#[derive(Serialize)]
pub(super) struct Line {
    id: String,
    from: u32,
    to: u32,
    unit: String,
    text: String,
    target: Vec<(u32, u32)>,
    real_target: bool,
    pub original: Vec<Label>,
    /// Of a lost transfer, the labels that it had.
    pub labels: Vec<Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Change>,
    /// Of a relabelled transfer, the labels that it had.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<Vec<Label>>,
    /// The paths from its own target to its own elements.
    figures: Vec<usize>,
    proof: Vec<usize>,
}

type Choice<'a> = (Option<Change>, Versions<'a>);

/// At most `limit` lines, and the number that they were chosen from.
pub(super) fn sampled(
    facts: &Facts,
    sides: &mut [Side],
    scope: &Scope,
    limit: usize,
    proofs: &mut Proofs,
) -> Result<(Vec<Line>, usize)> {
    let release = facts.release();
    let (transfers, mut provers): (Vec<_>, Vec<_>) = (sides.iter_mut())
        .map(|side| (&side.augmentation.transfers, &mut side.prover))
        .unzip();
    let (now, before) = (transfers[0], transfers.get(1).copied());
    let changed = before.map_or(Vec::new(), |before| changed_transfers([before, now]));
    let is_unchanged = |new: &&Transfer| {
        before.is_none_or(|before| {
            let old = before.find(new.annotation, new.frame);
            old.is_some_and(|old| before.fillers(old) == now.fillers(new))
        })
    };
    let unchanged = now.kept.iter().filter(is_unchanged);
    let (chosen, total) = choose(
        Vec::from_iter(
            changed
                .into_iter()
                .map(|(change, versions)| (Some(change), versions)),
        ),
        Vec::from_iter(unchanged.map(|transfer| (None, [None, Some(transfer)]))),
        release,
        scope,
        limit,
    );

    let bar = progress::bar("Proving transfers", chosen.len() as u64);
    let mut lines = Vec::new();
    for (change, versions) in chosen {
        let (transfer, side) = (either(versions), usize::from(versions[1].is_none()));
        let (id, prover) = (transfer.annotation, &mut provers[side]);
        let labels = |side: usize, transfer| {
            let fillers = transfers[side].fillers(transfer).iter();
            fillers.map(|it| label(it.span, it.element)).collect()
        };
        let original = release.first_rank_labels(id).iter();
        lines.push(Line {
            id: transfer_id(release, id, transfer.frame),
            from: release[id].frame.0,
            to: transfer.frame.0,
            unit: release[release[id].unit_name].to_owned(),
            text: release[release[id].text].to_owned(),
            target: (release.target(id).iter())
                .map(|it| (it.start, it.end))
                .collect(),
            real_target: transfer.real_target,
            original: original.map(|it| label(it.span, it.element)).collect(),
            labels: labels(side, transfer),
            change,
            earlier: versions[1].and(versions[0]).map(|old| labels(1, old)),
            figures: prover.own_paths(id, proofs)?,
            proof: prover.transfer(id, transfer.frame, proofs)?,
        });
        bar.inc(1);
    }
    Ok((lines, total))
}

fn label(span: Span, element: ElementId) -> Label {
    (span.start, span.end, element.0)
}

/// Changes get two thirds of the room, or more if the others leave it.
fn choose<'a>(
    changed: Vec<Choice<'a>>,
    unchanged: Vec<Choice<'a>>,
    release: &Release,
    scope: &Scope,
    limit: usize,
) -> (Vec<Choice<'a>>, usize) {
    let route = |choice: &Choice| {
        let transfer = either(choice.1);
        (transfer.frame, release[transfer.annotation].frame)
    };
    let id = |choice: &Choice| transfer_id(release, either(choice.1).annotation, route(choice).0);
    let [mut chosen, unchanged] = [changed, unchanged].map(|mut choices| {
        choices.retain(|choice| scope.has(route(choice).0) || scope.has(route(choice).1));
        in_turns(choices, id, |choice| (choice.0, route(choice)))
    });
    let total = chosen.len() + unchanged.len();
    chosen.truncate(limit - unchanged.len().min(limit / 3));
    chosen.extend(unchanged.into_iter().take(limit - chosen.len()));
    chosen.sort_by_key(|choice| (either(choice.1).annotation, either(choice.1).frame));
    (chosen, total)
}
