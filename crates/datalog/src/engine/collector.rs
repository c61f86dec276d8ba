//! Gathers a rule's new rows beside its table, which the rule may be reading.

use crate::table::{Chains, Table};
use crate::values::{Value, hash};

/// Every method takes the same `settled` table: the rows that came before the fresh ones.
#[derive(Debug)]
pub(crate) struct Collector {
    pub fresh: Table,
    seen: Chains,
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

    #[inline(always)]
    fn holds(&self, settled: &Table, row: &[Value], hash: u64) -> bool {
        let mut link = self.seen.first(hash);
        while let Some(other) = link {
            let cells = row_of(settled, &self.fresh, other);
            // A loop beats a call to `memcmp` on rows this short.
            if cells.iter().zip(row).all(|(left, right)| left == right) {
                return true;
            }
            link = self.seen.after(other);
        }
        false
    }

    pub fn contains(&self, settled: &Table, row: &[Value]) -> bool {
        self.holds(settled, row, hash(row.iter().copied()))
    }

    /// Says whether the row is new.
    #[inline(always)]
    pub fn insert(&mut self, settled: &Table, row: &[Value]) -> bool {
        let hash = hash(row.iter().copied());
        if self.holds(settled, row, hash) {
            return false;
        }
        if !self.seen.has_room_for(self.seen.len() + 1) {
            self.grow(settled);
        }
        self.seen.push(hash);
        self.fresh.push(row.iter().copied());
        true
    }

    #[cold]
    fn grow(&mut self, settled: &Table) {
        let rows = self.seen.len();
        self.seen.make_room_for(rows + 1);
        let hash_of = |row| hash(row_of(settled, &self.fresh, row).iter().copied());
        self.seen.cover(rows, hash_of);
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
fn row_of<'a>(settled: &'a Table, fresh: &'a Table, row: usize) -> &'a [Value] {
    match row.checked_sub(settled.len()) {
        Some(row) => fresh.row(row),
        None => settled.row(row),
    }
}
