//! The size of a set of annotations.

use serde::Serialize;

use crate::framenet::{AnnotationId, Release};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Distinct texts.
    pub texts: usize,
    pub annotations: usize,
    /// Overt rank-1 labels.
    pub labels: usize,
    /// Frames with an annotation.
    pub frames: usize,
}

impl Counts {
    pub fn of(release: &Release, annotations: impl IntoIterator<Item = AnnotationId>) -> Self {
        let mut counts = Self::default();
        let mut texts = vec![false; release.text_ids().len()];
        let mut frames = vec![false; release.frames.len()];
        let is_new = |seen: &mut bool| usize::from(!std::mem::replace(seen, true));
        for id in annotations {
            counts.annotations += 1;
            counts.labels += release.first_rank_labels(id).len();
            counts.texts += is_new(&mut texts[release[id].text.index()]);
            counts.frames += is_new(&mut frames[release[id].frame.index()]);
        }
        counts
    }
}
