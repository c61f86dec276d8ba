//! Every frame with its elements and relations, and how many annotations pass between frames.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Side;
use crate::facts::{Facts, relation_name};

#[derive(Serialize)]
pub(super) struct Lexicon {
    frames: Vec<Frame>,
    /// The frame, the name and the core type.
    elements: Vec<(u32, String, &'static str)>,
    /// The kind, the parent and the child.
    relations: Vec<(String, u32, u32)>,
    /// From which frame, to which, and how many transfers.
    routes: Vec<(u32, u32, usize)>,
}

#[derive(Serialize)]
struct Frame {
    name: String,
    definition: String,
    originals: usize,
    /// The transfers into it, by the rules and then by those of `--against`.
    transfers: Vec<usize>,
}

impl Lexicon {
    pub fn new(facts: &Facts, sides: &[Side]) -> Self {
        let release = facts.release();
        let mut frames: Vec<_> = (release.frames.iter())
            .map(|frame| Frame {
                name: frame.name.clone(),
                definition: frame.definition.clone(),
                originals: 0,
                transfers: vec![0; sides.len()],
            })
            .collect();
        for &id in &facts.corpus.train {
            frames[release[id].frame.index()].originals += 1;
        }
        for (place, side) in sides.iter().enumerate() {
            for transfer in &side.augmentation.transfers.kept {
                frames[transfer.frame.index()].transfers[place] += 1;
            }
        }
        let mut routes = BTreeMap::new();
        for transfer in &sides[0].augmentation.transfers.kept {
            let route = (release[transfer.annotation].frame.0, transfer.frame.0);
            *routes.entry(route).or_default() += 1;
        }
        Self {
            frames,
            elements: (release.elements.iter())
                .map(|it| (it.frame.0, it.name.clone(), it.core_type.name()))
                .collect(),
            relations: (release.relations.iter())
                .map(|it| (relation_name(&it.kind), it.parent.0, it.child.0))
                .collect(),
            routes: (routes.into_iter())
                .map(|((from, to), count)| (from, to, count))
                .collect(),
        }
    }
}
