//! Decides the fate of every annotation.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Exclusion, Fate, Options, Split};
use crate::framenet::{AnnotationId, DocumentId, Release, Source};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// Each distinct annotation that somebody made.
    Evidence,
    Everything,
}

/// The wording of every sentence of dev and test, annotated or not, and a document that has it.
pub(super) fn held_out_wordings(release: &Release, split: &Split) -> HashMap<u64, DocumentId> {
    let mut wordings = HashMap::default();
    for sentence in &release.sentences {
        let is_held_out = |id: &DocumentId| split.dev.contains(id) || split.test.contains(id);
        if let Some(document) = sentence.document.filter(is_held_out) {
            (wordings.entry(release.wording(sentence.text))).or_insert(document);
        }
    }
    wordings
}

pub(super) fn fates(
    release: &Release,
    options: &Options,
    split: &Split,
    held_out: &HashMap<u64, DocumentId>,
    keep: Keep,
) -> Vec<Fate> {
    let fate = |id: AnnotationId| {
        let annotation = &release[id];
        let place = match release[annotation.sentence].document {
            Some(document) if split.test.contains(&document) => Fate::Test,
            Some(document) if split.dev.contains(&document) => Fate::Dev,
            _ => match held_out.get(&release.wording(annotation.text)) {
                Some(&document) => return Fate::Excluded(Exclusion::HeldOutText(document)),
                None if !options.sources.contains(&annotation.source) => {
                    return Fate::Excluded(Exclusion::SourceNotChosen);
                }
                None if annotation.source == Source::Definitions => Fate::EvidenceOnly,
                None => Fate::Train,
            },
        };
        let is_unannotated = release.labels(id).is_empty()
            && release.null_instantiations(id).is_empty()
            && release[annotation.status] == *"UNANN";
        match keep {
            Keep::Evidence if release.origin(id).is_some() => {
                Fate::Excluded(Exclusion::EarlierTransfer)
            }
            Keep::Evidence if is_unannotated => Fate::Excluded(Exclusion::Unannotated),
            _ => place,
        }
    };
    let mut fates: Vec<_> = (0..release.annotations.len())
        .into_par_iter()
        .map(AnnotationId::new)
        .map(fate)
        .collect();
    if options.train_share < 1.0 {
        keep_share(release, options, &mut fates);
    }
    if keep == Keep::Evidence {
        exclude_repeats(release, &mut fates);
    }
    fates
}

/// Draws whole wordings, so that no copy of a sentence stays behind. With one seed, a smaller
/// share is a part of a larger one.
fn keep_share(release: &Release, options: &Options, fates: &mut [Fate]) {
    let lot = |id: AnnotationId| {
        xxh3_64_with_seed(
            &release.wording(release[id].text).to_le_bytes(),
            options.seed,
        )
    };
    let train = (release.annotation_ids()).filter(|id| fates[id.index()] == Fate::Train);
    let mut lots: Vec<_> = train.map(lot).collect();
    lots.sort_unstable();
    lots.dedup();
    let kept = ((lots.len() as f64 * options.train_share).round() as usize).max(1);
    let left_out: HashSet<_> = lots.into_iter().skip(kept).collect();
    for (id, fate) in release.annotation_ids().zip(fates) {
        if matches!(fate, Fate::Train | Fate::EvidenceOnly) && left_out.contains(&lot(id)) {
            *fate = Fate::Excluded(Exclusion::OutsideTrainShare);
        }
    }
}

/// What makes two annotations the same line.
#[derive(Clone, Copy)]
struct Line<'a>(&'a Release, AnnotationId);

impl Line<'_> {
    fn head(&self) -> impl Hash + Eq {
        let Self(release, id) = *self;
        (release[id].text, release[id].frame, release.target(id))
    }

    fn elements(&self) -> impl Iterator<Item = impl Hash + Eq> {
        (self.0.first_rank_labels(self.1).iter()).map(|label| (label.element, label.span))
    }
}

impl Hash for Line<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.head().hash(hasher);
        self.elements().for_each(|element| element.hash(hasher));
    }
}

impl PartialEq for Line<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.head() == other.head() && self.elements().eq(other.elements())
    }
}

/// Of equal lines, test beats dev and a training line beats evidence; then the lowest ID wins,
/// and then full text, which 1.7 copies into its exemplars under the same ID.
fn exclude_repeats(release: &Release, fates: &mut [Fate]) {
    let mut hashed: Vec<_> = (0..fates.len())
        .into_par_iter()
        .map(AnnotationId::new)
        .map(|id| (FixedState::default().hash_one(Line(release, id)), id))
        .collect();
    hashed.retain(|(_, id)| !matches!(fates[id.index()], Fate::Excluded(_)));
    hashed.par_sort_unstable_by_key(|line| line.0);
    for group in hashed.chunk_by_mut(|a, b| a.0 == b.0) {
        group.sort_unstable_by_key(|&(_, id)| {
            let yields = matches!(fates[id.index()], Fate::Dev | Fate::EvidenceOnly);
            (yields, release[id].set_id, id)
        });
        for (position, &(_, id)) in group.iter().enumerate() {
            let mut earlier = group[..position].iter().map(|line| line.1);
            if let Some(kept) = earlier.find(|&other| Line(release, other) == Line(release, id)) {
                fates[id.index()] = Fate::Excluded(Exclusion::RepeatOf(kept));
            }
        }
    }
}
