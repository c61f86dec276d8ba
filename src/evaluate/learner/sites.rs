//! The candidates and features of each target, extracted once for all seeds and rule sets.

use std::hash::Hash;

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use super::candidates::candidates;
use super::features::{Features, Target};
use super::sentence::Sentence;
use crate::evaluate::Example;
use crate::framenet::Span;
use crate::trees::Trees;

/// A target in a text.
#[derive(Default)]
pub(super) struct Site {
    pub spans: Vec<Span>,
    pub features: Vec<Features>,
}

#[derive(Default)]
pub struct Sites(HashMap<u128, Site>);

impl Sites {
    /// Adds the targets that are new. `parse` gives one tree for each text.
    pub fn extend<'a>(
        &mut self,
        examples: impl IntoIterator<Item = &'a Example<'a>>,
        parse: impl FnOnce(&[&str]) -> Result<Trees>,
    ) -> Result<()> {
        let mut seen = HashSet::default();
        let mut new: Vec<_> = (examples.into_iter())
            .map(|example| (key(example), example))
            .filter(|(key, _)| !self.0.contains_key(key) && seen.insert(*key))
            .collect();
        if new.is_empty() {
            return Ok(());
        }
        new.sort_by_key(|(_, example)| example.text);
        let by_text: Vec<_> = new.chunk_by(|a, b| a.1.text == b.1.text).collect();
        let texts: Vec<_> = by_text.iter().map(|group| group[0].1.text).collect();
        let trees = parse(&texts)?;
        let groups = by_text.par_iter().enumerate();
        self.0.par_extend(groups.flat_map_iter(|(index, group)| {
            let sentence = Sentence::new(trees.tree(index));
            (group.iter()).map(move |(key, example)| (*key, Site::new(&sentence, &example.target)))
        }));
        Ok(())
    }

    /// Panics unless [`extend`](Self::extend) has seen the target.
    pub(super) fn of(&self, example: &Example) -> &Site {
        &self.0[&key(example)]
    }
}

fn key(example: &Example) -> u128 {
    let mut hasher = Xxh3::new();
    (example.text, &example.target).hash(&mut hasher);
    hasher.digest128()
}

impl Site {
    fn new(sentence: &Sentence, target: &[Span]) -> Self {
        let mut pieces = target.iter().filter_map(|&piece| sentence.touched(piece));
        let Some(mut words) = pieces.next() else {
            return Self::default();
        };
        // In "take it off", the object must stay outside the target.
        for piece in pieces {
            if piece.start == words.end {
                words.end = piece.end;
            }
        }
        let found = candidates(sentence, &words);
        let target = Target::new(sentence, words);
        Self {
            spans: found.iter().map(|one| sentence.span(&one.words)).collect(),
            features: found.iter().map(|one| target.features(one)).collect(),
        }
    }
}
