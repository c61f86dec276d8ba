//! The lines of train, dev and test. Each is made when a writer asks, so that they never all exist.

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::Line;
use crate::corpus::Corpus;

pub const PARTS: [&str; 3] = ["train", "dev", "test"];

pub struct Dataset<'a> {
    /// Gives the lexicon, the language and the sentences that have no line.
    pub corpus: &'a Corpus,
    /// The numbers of the lines of each of [`PARTS`].
    pub(super) parts: [Vec<u32>; 3],
    make: Box<dyn Fn(usize) -> Line<'a> + Sync + 'a>,
}

/// Lines in order of document and sentence, with those on one text side by side.
pub(super) struct BySentence<'a> {
    keys: Vec<(Key<'a>, u32)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    is_outside_documents: bool,
    document: Option<&'a str>,
    position: u32,
    text: u64,
}

/// The lines on one sentence. There is at least one.
#[derive(Clone, Copy)]
pub(super) struct Group<'g, 'a>(&'g [(Key<'a>, u32)]);

impl<'a> Dataset<'a> {
    pub fn new<T: Copy + Sync + 'a>(
        corpus: &'a Corpus,
        parts: [&[T]; 3],
        line: impl Fn(T) -> Line<'a> + Sync + 'a,
    ) -> Self {
        let items = parts.concat();
        let mut numbers = 0..;
        Self {
            corpus,
            parts: parts.map(|part| numbers.by_ref().take(part.len()).collect()),
            make: Box::new(move |number| line(items[number])),
        }
    }

    /// The corpus's annotations as they are.
    pub fn of_originals(corpus: &'a Corpus) -> Self {
        let parts = [&corpus.train[..], &corpus.dev, &corpus.test];
        Self::new(corpus, parts, |id| Line::original(&corpus.release, id))
    }

    /// How many lines each of [`PARTS`] has.
    pub fn sizes(&self) -> [usize; 3] {
        self.parts.each_ref().map(Vec::len)
    }

    /// Keeps the lines that `is_wanted` accepts, and says how many went.
    pub fn retain(&mut self, is_wanted: impl Fn(&Line) -> bool + Sync) -> usize {
        let before: usize = self.sizes().iter().sum();
        self.parts = self.parts.each_ref().map(|part| {
            let numbers = part.par_iter().copied();
            numbers
                .filter(|&number| is_wanted(&self.line(number)))
                .collect()
        });
        before - self.sizes().iter().sum::<usize>()
    }

    pub(super) fn line(&self, number: u32) -> Line<'a> {
        Line {
            language: self.corpus.language(),
            ..(self.make)(number as usize)
        }
    }

    pub(super) fn lines(&self, group: Group) -> Vec<Line<'a>> {
        group.numbers().map(|number| self.line(number)).collect()
    }

    pub(super) fn by_sentence(&self, numbers: &[u32]) -> BySentence<'a> {
        let keyed = numbers.par_iter().map(|&number| {
            let line = self.line(number);
            let key = Key {
                is_outside_documents: line.document.is_none(),
                document: line.document,
                position: line.position(),
                text: xxh3_64(line.text.as_bytes()),
            };
            (key, number)
        });
        let mut keys: Vec<_> = keyed.collect();
        keys.par_sort_unstable();
        BySentence { keys }
    }
}

impl<'a> BySentence<'a> {
    pub fn groups(&self) -> Vec<Group<'_, 'a>> {
        self.keys.chunk_by(|a, b| a.0 == b.0).map(Group).collect()
    }
}

impl<'a> Group<'_, 'a> {
    pub fn document(self) -> Option<&'a str> {
        self.0[0].0.document
    }

    pub fn position(self) -> u32 {
        self.0[0].0.position
    }

    pub fn numbers(self) -> impl ExactSizeIterator<Item = u32> {
        self.0.iter().map(|key| key.1)
    }
}
