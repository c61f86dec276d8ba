//! What one join reads: some rows of a table, and the index to find them by.

use std::ops::Range;
use std::sync::Arc;

use crate::table::{Index, Table};
use crate::values::{Value, hash};

pub struct View<'a> {
    pub(crate) table: &'a Table,
    pub(crate) rows: Range<usize>,
    pub(crate) index: Option<Arc<Index>>,
}

impl<'a> View<'a> {
    pub(crate) fn new(table: &'a Table, rows: Range<usize>, columns: &[usize]) -> Self {
        let index = (!columns.is_empty()).then(|| table.index(columns));
        Self { table, rows, index }
    }

    pub(crate) fn narrowed(&self, rows: Range<usize>) -> Self {
        Self {
            table: self.table,
            rows,
            index: self.index.clone(),
        }
    }

    /// For generated code: every row.
    #[inline(always)]
    pub fn scan(&self) -> impl Iterator<Item = &'a [Value]> {
        self.table.rows()
    }

    /// For generated code: the rows with these values in these columns, which are the index's.
    #[inline(always)]
    pub fn find<const N: usize>(
        &self,
        key: [(usize, Value); N],
    ) -> impl Iterator<Item = &'a [Value]> {
        let chains = &self.index.as_ref().expect("a key has an index").chains;
        let first = chains.first(hash(key.map(|(_, value)| value)));
        std::iter::successors(first, |&row| chains.after(row))
            .map(|row| self.table.row(row))
            .filter(move |row| key.iter().all(|&(column, value)| row[column] == value))
    }
}
