//! Gathers a rule's new rows beside its table, which the rule may be reading.

use std::hint::black_box;

use crate::table::{Chains, Table};
use crate::values::{Value, hash};

/// How many rows to look up together, so that their cache misses overlap.
pub(crate) const GROUP_ROWS: usize = 64;
/// A set of fewer rows is in cache anyway.
const CACHED_ROWS: usize = 1 << 15;

/// Every method takes the same `settled` table: the rows that came before the fresh ones.
#[derive(Debug)]
pub(crate) struct Collector {
    pub fresh: Table,
    seen: Chains,
}

/// Calls `$call` with `$arity` as a constant where it is small, so that loops over a row unroll.
macro_rules! unrolled {
    ($arity:expr, |$name:ident| $call:expr) => {
        unrolled!($arity, $name, $call, 1 2 3 4 5 6 7 8 9 10)
    };
    ($arity:expr, $name:ident, $call:expr, $($small:literal)*) => {
        match $arity {
            $($small => { let $name = $small; $call })*
            $name => $call,
        }
    };
}

impl Collector {
    pub fn new(arity: usize) -> Self {
        Self {
            fresh: Table::new(arity),
            seen: Chains::default(),
        }
    }

    /// Learns the rows that reached `settled` by another way.
    pub fn catch_up(&mut self, settled: &Table) {
        (self.seen).cover(settled.len(), |row| hash(settled.row(row).iter().copied()));
    }

    pub fn insert(&mut self, settled: &Table, row: &[Value]) {
        self.make_room(settled, 1);
        self.insert_hashed(settled, row, hash(row.iter().copied()));
    }

    /// Adds those of `rows` that are new.
    pub fn insert_all(&mut self, settled: &Table, rows: &Table) {
        for start in (0..rows.len()).step_by(GROUP_ROWS) {
            let count = GROUP_ROWS.min(rows.len() - start);
            let cells = &rows.cells()[start * rows.arity()..];
            self.make_room(settled, count);
            unrolled!(rows.arity(), |arity| {
                let hashes = self.hash_group(settled, cells, arity, count);
                for (index, &hash) in hashes[..count].iter().enumerate() {
                    self.insert_hashed(settled, &cells[index * arity..][..arity], hash);
                }
            });
        }
    }

    /// Copies to `unseen` those of a group of `rows` that are not here.
    pub fn sift(&self, settled: &Table, rows: &Table, unseen: &mut Table) {
        unrolled!(rows.arity(), |arity| {
            let hashes = self.hash_group(settled, rows.cells(), arity, rows.len());
            for (index, &hash) in hashes[..rows.len()].iter().enumerate() {
                let row = &rows.cells()[index * arity..][..arity];
                if !self.holds(settled, row, hash) {
                    unseen.push(row.iter().copied());
                }
            }
        });
    }

    /// Also touches the memory that looking the rows up will read, in loops with no waiting.
    #[inline(always)]
    fn hash_group(
        &self,
        settled: &Table,
        cells: &[Value],
        arity: usize,
        count: usize,
    ) -> [u64; GROUP_ROWS] {
        let mut hashes = [0; GROUP_ROWS];
        for (index, slot) in hashes[..count].iter_mut().enumerate() {
            *slot = hash(cells[index * arity..][..arity].iter().copied());
        }
        if self.seen.len() > CACHED_ROWS {
            let mut links = hashes.map(|hash| self.seen.first(hash));
            for _ in 0..2 {
                for link in &mut links[..count] {
                    let row = link.unwrap_or(0);
                    black_box(row_of(settled, &self.fresh, row, arity)[0]);
                    *link = self.seen.after(row);
                }
            }
        }
        hashes
    }

    #[inline(always)]
    fn holds(&self, settled: &Table, row: &[Value], hash: u64) -> bool {
        let mut link = self.seen.first(hash);
        while let Some(other) = link {
            let cells = row_of(settled, &self.fresh, other, row.len());
            // No branch for each cell, and no call to `memcmp`.
            if (cells.iter().zip(row)).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0 {
                return true;
            }
            link = self.seen.after(other);
        }
        false
    }

    #[inline(always)]
    fn insert_hashed(&mut self, settled: &Table, row: &[Value], hash: u64) {
        if !self.holds(settled, row, hash) {
            self.seen.push(hash);
            self.fresh.push(row.iter().copied());
        }
    }

    fn make_room(&mut self, settled: &Table, more: usize) {
        let rows = self.seen.len();
        if !self.seen.has_room_for(rows + more) {
            self.seen.make_room_for(rows + more);
            let row = |row| row_of(settled, &self.fresh, row, settled.arity());
            self.seen.cover(rows, |at| hash(row(at).iter().copied()));
        }
    }

    pub fn bytes(&self, settled: &Table) -> usize {
        settled.bytes() + self.fresh.bytes() + self.seen.len() * 3 * size_of::<u32>()
    }

    pub fn clear(&mut self) {
        self.fresh.clear();
        self.seen.clear();
    }
}

#[inline(always)]
fn row_of<'a>(settled: &'a Table, fresh: &'a Table, row: usize, arity: usize) -> &'a [Value] {
    let (table, row) = match row.checked_sub(settled.len()) {
        Some(row) => (fresh, row),
        None => (settled, row),
    };
    &table.cells()[row * arity..][..arity]
}
