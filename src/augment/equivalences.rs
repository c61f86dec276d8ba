//! The rows of `equivalent`, in the release's terms.

use foldhash::HashSet;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};
use serde::Serialize;

use crate::framenet::{ElementId, FrameId, Release};

pub struct Equivalences {
    /// Sorted, so a frame's elements are consecutive on either side.
    pub pairs: Vec<(ElementId, ElementId)>,
    /// The rows that name something that the release lacks, sorted.
    pub unknown: Vec<String>,
}

/// How mapped pairs stand to FrameNet's declared links. Each pair counts once, not once each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Agreement {
    /// FrameNet links the two.
    pub agree: usize,
    /// It links one of them to another element of the other's frame.
    pub contradict: usize,
    /// It links neither to the other's frame.
    pub undeclared: usize,
}

impl Equivalences {
    pub fn new(table: &Table, release: &Release, values: &Values) -> Self {
        let element = |frame: Value, name: Value| {
            release.element_named(release.frame_named(values.text(frame))?, values.text(name))
        };
        let (mut pairs, mut unknown) = (Vec::new(), Vec::new());
        for row in table.rows() {
            match (element(row[0], row[1]), element(row[2], row[3])) {
                (Some(left), Some(right)) => pairs.push((left, right)),
                (None, _) => {
                    unknown.push(format!("{}.{}", values.text(row[0]), values.text(row[1])))
                }
                (_, None) => {
                    unknown.push(format!("{}.{}", values.text(row[2]), values.text(row[3])))
                }
            }
        }
        pairs.sort_unstable();
        unknown.sort_unstable();
        unknown.dedup();
        Self { pairs, unknown }
    }

    /// The equivalents of `element` in `frame`.
    pub fn of<'a>(
        &'a self,
        element: ElementId,
        frame: FrameId,
        release: &'a Release,
    ) -> impl Iterator<Item = ElementId> + 'a {
        let rest = &self.pairs[self.pairs.partition_point(|pair| pair.0 < element)..];
        let others = rest
            .iter()
            .take_while(move |pair| pair.0 == element)
            .map(|pair| pair.1);
        others.filter(move |&other| release[other].frame == frame)
    }

    /// Each pair once, with the earlier element first.
    pub fn unordered(&self) -> Vec<(ElementId, ElementId)> {
        let mut pairs: Vec<_> = self
            .pairs
            .iter()
            .map(|&(left, right)| (left.min(right), left.max(right)))
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}

/// How one pair stands to FrameNet's links; [`Agreement`] explains and counts these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Agree,
    Contradict,
    Undeclared,
}

/// FrameNet's declared links, both ways.
pub struct Links<'a> {
    release: &'a Release,
    pairs: HashSet<(ElementId, ElementId)>,
    into_frame: HashSet<(ElementId, FrameId)>,
}

impl<'a> Links<'a> {
    pub fn new(release: &'a Release) -> Self {
        let pairs: HashSet<_> = (release.relations.iter())
            .flat_map(|relation| &relation.links)
            .flat_map(|link| [(link.parent, link.child), (link.child, link.parent)])
            .collect();
        let into_frame = (pairs.iter())
            .map(|&(element, other)| (element, release[other].frame))
            .collect();
        Self {
            release,
            pairs,
            into_frame,
        }
    }

    pub fn standing(&self, left: ElementId, right: ElementId) -> Standing {
        let is_linked = |element, other: ElementId| {
            (self.into_frame).contains(&(element, self.release[other].frame))
        };
        match self.pairs.contains(&(left, right)) {
            true => Standing::Agree,
            false if is_linked(left, right) || is_linked(right, left) => Standing::Contradict,
            false => Standing::Undeclared,
        }
    }
}

impl Agreement {
    pub fn of(pairs: impl IntoIterator<Item = (ElementId, ElementId)>, release: &Release) -> Self {
        let links = Links::new(release);
        let mut agreement = Self::default();
        for (left, right) in pairs {
            *match links.standing(left, right) {
                Standing::Agree => &mut agreement.agree,
                Standing::Contradict => &mut agreement.contradict,
                Standing::Undeclared => &mut agreement.undeclared,
            } += 1;
        }
        agreement
    }

    pub fn total(self) -> usize {
        self.agree + self.contradict + self.undeclared
    }
}
