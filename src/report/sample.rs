//! Chooses what a page has room for.

use std::hash::Hash;

use anyhow::Result;
use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::framenet::{FrameId, Release};

/// The frames that the user asked about.
pub(super) struct Scope(Vec<FrameId>);

impl Scope {
    pub fn new(names: &[String], release: &Release) -> Result<Self> {
        let frames = names.iter().map(|name| release.require_frame_typed(name));
        Ok(Self(frames.collect::<Result<_>>()?))
    }

    pub fn has(&self, frame: FrameId) -> bool {
        self.0.is_empty() || self.0.contains(&frame)
    }
}

/// All the items, in an order in which every group gives one before any gives a second. Otherwise
/// the order is that of a hash of their names, so a rerun or a small edit shows much the same ones.
pub(super) fn in_turns<Item, Group: Hash + Eq>(
    items: impl IntoIterator<Item = Item>,
    name: impl Fn(&Item) -> String,
    group: impl Fn(&Item) -> Group,
) -> Vec<Item> {
    let mut drawn: Vec<_> = (items.into_iter())
        .map(|item| (xxh3_64(name(&item).as_bytes()), item))
        .collect();
    drawn.sort_by_key(|entry| entry.0);
    let mut turns = HashMap::<Group, u64>::default();
    for (rank, item) in &mut drawn {
        let turn = turns.entry(group(item)).or_default();
        (*rank, *turn) = (*turn, *turn + 1);
    }
    drawn.sort_by_key(|entry| entry.0);
    drawn.into_iter().map(|entry| entry.1).collect()
}
