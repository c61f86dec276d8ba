//! Spares a question the index of a large table, which costs more than a few scans do.

use foldhash::HashMap;

use crate::program::RelationId;
use crate::table::Table;
use crate::values::Value;

/// Smaller tables are indexed at once.
const LARGE_ROWS: usize = 4096;
/// About what an index costs, in scans.
const MAX_SCANS: usize = 16;

#[derive(Default)]
pub(super) struct Narrower {
    scans: HashMap<RelationId, usize>,
}

impl Narrower {
    /// The rows that fit the pattern, or `None` where an index serves better.
    pub fn narrow(
        &mut self,
        relation: RelationId,
        table: &Table,
        is_sorted: bool,
        pattern: &[Option<Value>],
    ) -> Option<Table> {
        if table.len() < LARGE_ROWS {
            return None;
        }
        let column = pattern.iter().position(Option::is_some)?;
        let key = pattern[column]?;
        let mut rows = 0..table.len();
        if is_sorted && column == 0 {
            rows = table.rows_between(0, &(key..=key));
        }
        if rows.len() >= LARGE_ROWS {
            let scans = self.scans.entry(relation).or_default();
            *scans += 1;
            if *scans > MAX_SCANS {
                return None;
            }
        }
        let arity = table.arity();
        let fits = |row: &&[Value]| {
            row[column] == key
                && (row.iter().zip(pattern))
                    .all(|(&value, wanted)| wanted.is_none_or(|wanted| wanted == value))
        };
        let mut narrowed = Table::new(arity);
        (table.cells()[rows.start * arity..rows.end * arity].chunks_exact(arity))
            .filter(fits)
            .for_each(|row| narrowed.push(row.iter().copied()));
        Some(narrowed)
    }
}
