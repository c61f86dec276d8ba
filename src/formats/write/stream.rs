//! Spells items on all threads, and writes them in order.

use std::fs::File;
use std::io::{self, Write};

use rayon::prelude::*;

use super::Job;

const CHUNK_ITEMS: usize = 128;

/// Appends numbers and text to a buffer. `write!` would take most of a conversion's time.
macro_rules! put {
    ($out:expr, $($piece:expr),+ $(,)?) => {{
        $($crate::formats::write::stream::Piece::put($piece, $out);)+
    }};
}
pub(super) use put;

pub trait Piece {
    fn put(self, out: &mut Vec<u8>);
}

impl Piece for &str {
    fn put(self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.as_bytes());
    }
}

impl Piece for u32 {
    fn put(self, out: &mut Vec<u8>) {
        itoa::Buffer::new().format(self).put(out);
    }
}

impl Piece for usize {
    fn put(self, out: &mut Vec<u8>) {
        itoa::Buffer::new().format(self).put(out);
    }
}

impl Job<'_, '_> {
    /// Writes one wave of chunks while threads spell the next. `spell` takes an item's index, and
    /// says how many lines the item held.
    pub(super) fn stream(
        &self,
        out: &mut File,
        items: usize,
        spell: impl Fn(usize, &mut Vec<u8>) -> usize + Sync,
    ) -> io::Result<()> {
        let chunk = |number: usize| {
            let mut bytes = Vec::with_capacity(CHUNK_ITEMS * 768);
            let indices = number * CHUNK_ITEMS..items.min((number + 1) * CHUNK_ITEMS);
            let lines: usize = indices.map(|index| spell(index, &mut bytes)).sum();
            self.bar.inc(lines as u64);
            bytes
        };
        let chunks = items.div_ceil(CHUNK_ITEMS);
        let wave = 16 * rayon::current_num_threads();
        let mut ready: Vec<Vec<u8>> = Vec::new();
        // The last wave is empty, which lets the one before it be written.
        for first in (0..chunks + wave).step_by(wave) {
            let (outcome, next) = rayon::join(
                || ready.iter().try_for_each(|bytes| out.write_all(bytes)),
                || {
                    (first..chunks.min(first + wave))
                        .into_par_iter()
                        .map(chunk)
                        .collect()
                },
            );
            outcome?;
            framelog_datalog::cancel::checkpoint();
            ready = next;
        }
        Ok(())
    }
}
