//! A relation's rows in one flat vector, with hash indexes built on demand.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, Mutex};

use rayon::slice::ParallelSliceMut;

use crate::values::{Value, hash};

#[derive(Debug, Default)]
pub struct Table {
    arity: usize,
    /// Not implied by `cells`, since a relation may have no columns.
    len: usize,
    cells: Vec<Value>,
    indexes: Mutex<Vec<Arc<Index>>>,
}

impl Clone for Table {
    fn clone(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            len: self.len,
            ..Self::new(self.arity)
        }
    }
}

impl Table {
    pub fn new(arity: usize) -> Self {
        Self {
            arity,
            ..Self::default()
        }
    }

    pub fn from_cells(arity: usize, len: usize, cells: Vec<Value>) -> Self {
        assert_eq!(arity * len, cells.len());
        Self {
            len,
            cells,
            ..Self::new(arity)
        }
    }

    pub fn arity(&self) -> usize {
        self.arity
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn cells(&self) -> &[Value] {
        &self.cells
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.cells())
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> &[Value] {
        &self.cells[index * self.arity..][..self.arity]
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Value]> + Clone {
        (0..self.len).map(|index| self.row(index))
    }

    /// The places of the rows with one of `keys` in `column`, by which the table must be sorted.
    pub(crate) fn rows_between(&self, column: usize, keys: &RangeInclusive<Value>) -> Range<usize> {
        let count_below = |key: u64| {
            let (mut low, mut high) = (0, self.len);
            while low < high {
                let middle = low.midpoint(high);
                match u64::from(self.row(middle)[column]) < key {
                    true => low = middle + 1,
                    false => high = middle,
                }
            }
            low
        };
        count_below((*keys.start()).into())..count_below(u64::from(*keys.end()) + 1)
    }

    /// The rows that hold `key` in `columns`, found through an index.
    pub fn matching<'a>(
        &'a self,
        columns: &'a [usize],
        key: &'a [Value],
    ) -> impl Iterator<Item = &'a [Value]> {
        let index = self.index(columns);
        let first = index.chains.first(hash(key.iter().copied()));
        std::iter::successors(first, move |&row| index.chains.after(row))
            .map(|row| self.row(row))
            .filter(move |row| {
                columns
                    .iter()
                    .zip(key)
                    .all(|(&at, &value)| row[at] == value)
            })
    }

    #[inline(always)]
    pub fn push(&mut self, row: impl IntoIterator<Item = Value>) {
        self.cells.extend(row);
        self.len += 1;
        debug_assert_eq!(self.cells.len(), self.len * self.arity);
    }

    pub fn extend(&mut self, other: &Table, rows: Range<usize>) {
        (self.cells)
            .extend_from_slice(&other.cells[rows.start * self.arity..rows.end * self.arity]);
        self.len += rows.len();
    }

    /// Moves every row of `other` here.
    pub fn append(&mut self, other: &mut Table) {
        if self.is_empty() {
            std::mem::swap(&mut self.cells, &mut other.cells);
            self.len = other.len;
        } else {
            self.extend(other, 0..other.len);
        }
        other.clear();
    }

    /// Keeps its memory, and that of its indexes, for the next batch.
    pub fn clear(&mut self) {
        self.cells.clear();
        self.len = 0;
        for index in self.indexes.get_mut().expect("indexing does not panic") {
            Arc::make_mut(index).chains.clear();
        }
    }

    pub(crate) fn drop_indexes(&self) {
        self.indexes
            .lock()
            .expect("indexing does not panic")
            .clear();
    }

    /// An index that covers every row. Rows added since the last call are all that it costs.
    pub(crate) fn index(&self, columns: &[usize]) -> Arc<Index> {
        let mut indexes = self.indexes.lock().expect("indexing does not panic");
        let found = indexes.iter().position(|index| index.columns == columns);
        let position = found.unwrap_or_else(|| {
            indexes.push(Arc::new(Index {
                columns: columns.to_vec(),
                chains: Chains::default(),
            }));
            indexes.len() - 1
        });
        let index = &mut indexes[position];
        if index.chains.len() < self.len {
            let chains = &mut Arc::make_mut(index).chains;
            let cell = |row: usize, column: usize| self.cells[row * self.arity + column];
            match *columns {
                [a] => chains.cover(self.len, |row| hash([cell(row, a)])),
                [a, b] => chains.cover(self.len, |row| hash([cell(row, a), cell(row, b)])),
                _ => chains.cover(self.len, |row| {
                    hash(columns.iter().map(|&at| cell(row, at)))
                }),
            }
        }
        Arc::clone(index)
    }

    /// Sorts the rows by their bits, and drops repeats.
    pub fn make_set(&mut self) {
        if self.rows().is_sorted_by(|left, right| left < right) {
            return;
        }
        self.drop_indexes();
        match self.arity {
            1 => self.sort_fixed::<1>(),
            2 => self.sort_fixed::<2>(),
            3 => self.sort_fixed::<3>(),
            4 => self.sort_fixed::<4>(),
            5 => self.sort_fixed::<5>(),
            _ => *self = self.sorted_by(|left, right| left.cmp(right)),
        }
        let mut kept = 1;
        for row in 1..self.len {
            if self.row(row) != self.row(kept - 1) {
                let start = row * self.arity;
                (self.cells).copy_within(start..start + self.arity, kept * self.arity);
                kept += 1;
            }
        }
        self.len = kept;
        self.cells.truncate(kept * self.arity);
    }

    fn sort_fixed<const ARITY: usize>(&mut self) {
        let rows = self.cells.as_chunks_mut::<ARITY>().0;
        if rows.is_sorted_by_key(|row| row[0]) {
            (rows.chunk_by_mut(|left, right| left[0] == right[0])).for_each(<[_]>::sort_unstable);
        } else {
            rows.par_sort_unstable();
        }
    }

    pub fn sorted_by(
        &self,
        compare: impl Fn(&[Value], &[Value]) -> std::cmp::Ordering + Sync,
    ) -> Table {
        let mut order: Vec<u32> = (0..self.len as u32).collect();
        order.par_sort_unstable_by(|&a, &b| compare(self.row(a as usize), self.row(b as usize)));
        self.picked(order.into_iter().map(|row| row as usize))
    }

    pub(crate) fn picked(&self, rows: impl ExactSizeIterator<Item = usize>) -> Table {
        let mut picked = Table::new(self.arity);
        picked.cells.reserve_exact(rows.len() * self.arity);
        rows.for_each(|row| picked.push(self.row(row).iter().copied()));
        picked
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Index {
    columns: Vec<usize>,
    pub chains: Chains,
}

/// Row numbers chained by hash, newest first, so that a scan of new rows can stop early.
/// A chain may mix keys. Links count from 1, and 0 ends a chain.
#[derive(Clone, Debug)]
pub(crate) struct Chains {
    heads: Vec<u32>,
    links: Vec<u32>,
    shift: u32,
}

impl Default for Chains {
    fn default() -> Self {
        Self {
            heads: vec![0; 2],
            links: Vec::new(),
            shift: 63,
        }
    }
}

impl Chains {
    /// Below this many rows, spare buckets cost less than the collisions that they save.
    const SPARSE_BELOW: usize = 1 << 16;

    pub fn len(&self) -> usize {
        self.links.len()
    }

    #[inline(always)]
    pub fn first(&self, hash: u64) -> Option<usize> {
        (self.heads[(hash >> self.shift) as usize] as usize).checked_sub(1)
    }

    #[inline(always)]
    pub fn after(&self, row: usize) -> Option<usize> {
        (self.links[row] as usize).checked_sub(1)
    }

    #[inline(always)]
    pub fn push(&mut self, hash: u64) {
        let head = &mut self.heads[(hash >> self.shift) as usize];
        self.links.push(*head);
        *head = self.links.len() as u32;
    }

    #[inline(always)]
    pub fn has_room_for(&self, rows: usize) -> bool {
        Self::buckets_for(rows) <= self.heads.len()
    }

    #[inline(always)]
    fn buckets_for(rows: usize) -> usize {
        rows + 3 * rows.min(Self::SPARSE_BELOW)
    }

    /// Forgets every row if `rows` would not fit.
    pub fn make_room_for(&mut self, rows: usize) {
        if !self.has_room_for(rows) {
            let buckets = Self::buckets_for(rows).next_power_of_two();
            self.heads = vec![0; buckets];
            self.shift = 64 - buckets.trailing_zeros();
            self.links.clear();
        }
    }

    #[inline]
    pub fn cover(&mut self, rows: usize, hash_of: impl Fn(usize) -> u64) {
        self.make_room_for(rows);
        let (heads, shift) = (&mut self.heads[..], self.shift);
        self.links.extend((self.links.len()..rows).map(|row| {
            std::mem::replace(&mut heads[(hash_of(row) >> shift) as usize], row as u32 + 1)
        }));
    }

    pub fn clear(&mut self) {
        if !self.links.is_empty() {
            self.heads.fill(0);
            self.links.clear();
        }
    }
}
