//! The transfers in which two rule sets differ.

use foldhash::HashMap;

use super::{Change, Pair, Tally};
use crate::augment::{Transfer, Transfers};
use crate::framenet::{FrameId, Release};

/// One transfer, as each side has it.
pub(crate) type Versions<'a> = [Option<&'a Transfer>; 2];

/// The later version, if there is one.
pub(crate) fn either<'a>([before, after]: Versions<'a>) -> &'a Transfer {
    after.or(before).expect("one side has the transfer")
}

pub(crate) fn changed_transfers([before, after]: [&Transfers; 2]) -> Vec<(Change, Versions<'_>)> {
    let mut changes = Vec::new();
    for new in &after.kept {
        match before.find(new.annotation, new.frame) {
            None => changes.push((Change::Gained, [None, Some(new)])),
            Some(old) if before.fillers(old) != after.fillers(new) => {
                changes.push((Change::Relabelled, [Some(old), Some(new)]));
            }
            Some(_) => {}
        }
    }
    let lost = (before.kept.iter()).filter(|old| after.find(old.annotation, old.frame).is_none());
    changes.extend(lost.map(|old| (Change::Lost, [Some(old), None])));
    changes
}

/// The element that each filler was, with the one that it has become.
pub(crate) fn pairs_used<'a>(
    release: &'a Release,
    side: &'a Transfers,
    transfer: &Transfer,
) -> impl Iterator<Item = Pair> + use<'a> {
    let labels = release.first_rank_labels(transfer.annotation);
    side.fillers(transfer).iter().flat_map(move |filler| {
        (labels.iter().filter(|label| label.span == filler.span)).map(|label| {
            (
                label.element.min(filler.element),
                label.element.max(filler.element),
            )
        })
    })
}

pub(super) fn choose_examples<'a>(
    changes: &[(Change, Versions<'a>)],
    by_frame: &[(FrameId, Tally)],
    count: usize,
) -> impl Iterator<Item = (Change, Versions<'a>)> + use<'a> {
    let ranks: HashMap<_, _> = by_frame.iter().map(|entry| entry.0).zip(0..).collect();
    let mut seen = HashMap::<_, usize>::default();
    // Every frame gives one example before any gives a second.
    let mut ordered: Vec<_> = (changes.iter())
        .map(|&(change, versions)| {
            let frame = either(versions).frame;
            let turn = seen.entry((change, frame)).or_default();
            *turn += 1;
            (change, (*turn, ranks[&frame]), versions)
        })
        .collect();
    ordered.sort_unstable_by_key(|&(change, order, _)| (change, order));
    let kinds = ordered.chunk_by(|left, right| left.0 == right.0);
    let chosen: Vec<_> = (kinds.flat_map(|kind| kind.iter().take(count)))
        .map(|&(change, _, versions)| (change, versions))
        .collect();
    chosen.into_iter()
}
