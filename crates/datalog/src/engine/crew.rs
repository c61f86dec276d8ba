//! Adds up the memory that several threads have under way, so that one limit holds for them all.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A smaller change is not worth a write that every thread sees.
const GRAIN_BYTES: usize = 1 << 16;

pub(crate) struct Crew {
    threads: usize,
    bytes: AtomicUsize,
}

impl Crew {
    pub fn of(threads: usize) -> Self {
        Self {
            threads,
            bytes: AtomicUsize::new(0),
        }
    }

    pub fn join(&self) -> Share<'_> {
        Share {
            crew: self,
            reported: AtomicUsize::new(0),
        }
    }
}

/// One thread's part. It counts for as long as the crew lasts, since its rows wait to be merged.
pub(crate) struct Share<'a> {
    crew: &'a Crew,
    reported: AtomicUsize,
}

impl Share<'_> {
    /// Reports the thread's bytes, and gives those of the whole crew.
    pub fn total(&self, own: usize) -> usize {
        if own.abs_diff(self.reported.load(Relaxed)) >= GRAIN_BYTES {
            let before = self.reported.swap(own, Relaxed);
            self.crew.bytes.fetch_add(own.wrapping_sub(before), Relaxed);
        }
        self.crew.bytes.load(Relaxed).max(own)
    }

    /// For threads that run different rules. The total, but no more than if every thread had the
    /// relation that is `growing` here, so that a rule which derives little is never blamed.
    pub fn load(&self, growing: usize, other: usize) -> usize {
        self.total(growing + other).min(growing * self.crew.threads)
    }
}
