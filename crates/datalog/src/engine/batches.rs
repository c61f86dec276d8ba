//! Cuts a stage's tables into batches of keys, and runs those on all threads.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::crew::Crew;
use super::limits::Stopped;
use super::rule::Interruption;
use super::stage::Stage;
use super::worker::{Context, Worker};
use crate::compiled::Linked;
use crate::table::Table;
use crate::values::Value;

const WORTH_MOVING: usize = 1 << 20;

/// A stage that is ready to run.
pub(crate) struct Batched {
    pub stage: Stage,
    pub linked: Vec<Option<Linked>>,
    /// One for each of the stage's slices.
    pub sorted: Vec<SortedTable>,
}

pub(crate) struct SortedTable {
    table: Arc<Table>,
    column: usize,
}

impl SortedTable {
    pub fn new(table: &Arc<Table>, column: usize) -> Self {
        let mut table = Arc::clone(table);
        if !is_sorted_by_column(&table, column) {
            let entry =
                |(index, row): (usize, &[Value])| u64::from(row[column]) << 32 | index as u64;
            let mut order: Vec<u64> = table.rows().enumerate().map(entry).collect();
            order.par_sort_unstable();
            table = Arc::new(table.picked(order.into_iter().map(|entry| entry as u32 as usize)));
        }
        Self { table, column }
    }
}

pub(crate) fn is_sorted_by_column(table: &Table, column: usize) -> bool {
    table
        .cells()
        .iter()
        .skip(column)
        .step_by(table.arity())
        .is_sorted()
}

impl Batched {
    /// Every derived table, for these keys alone. `inputs` has their rows of the stage's inputs.
    pub fn run_keys(
        &self,
        context: &Context,
        keys: &[Value],
        inputs: Vec<Table>,
    ) -> Result<Vec<Table>, Stopped> {
        let alone = Crew::of(1);
        let mut worker = Worker::new(context, &self.stage, &self.linked, &alone);
        keys.iter()
            .for_each(|&key| self.fill(&mut worker, &(key..=key)));
        (inputs.into_iter().enumerate()).for_each(|(slot, rows)| worker.give(slot, rows));
        worker.run()?;
        Ok(worker.derived)
    }

    /// The whole tables of these slots.
    pub fn run_all(
        &self,
        context: &Context,
        kept: &[usize],
        max_rows: usize,
    ) -> Result<Vec<Table>, Stopped> {
        let batches = self.batches(max_rows);
        let next = AtomicUsize::new(0);
        let held_before = context.held.load(Relaxed);
        let threads = rayon::current_num_threads().min(batches.len());
        let crew = Crew::of(threads);
        let work = |_| {
            let parts = self.work(context, kept, &batches, &next, &crew);
            parts.inspect_err(|_| next.store(batches.len(), Relaxed))
        };

        let parts: Result<Vec<_>, _> = (0..threads).into_par_iter().map(work).collect();
        context.held.store(held_before, Relaxed);
        let mut parts: Vec<Part> = parts?.into_iter().flatten().collect();
        parts.sort_unstable_by_key(|part| part.batch);
        let arity = |&slot: &usize| {
            context.program.relations[self.stage.derived[slot].0]
                .columns
                .len()
        };
        let mut tables: Vec<_> = kept.iter().map(arity).map(Table::new).collect();
        for mut part in parts {
            tables[part.kept].append(&mut part.rows);
        }
        for (table, &slot) in tables.iter_mut().zip(kept) {
            if self.stage.derived[slot].1.is_none() && threads > 1 {
                table.make_set();
            }
        }
        Ok(tables)
    }

    fn work(
        &self,
        context: &Context,
        kept: &[usize],
        batches: &[RangeInclusive<Value>],
        next: &AtomicUsize,
        crew: &Crew,
    ) -> Result<Vec<Part>, Stopped> {
        let mut worker = Worker::new(context, &self.stage, &self.linked, crew);
        let mut parts = Vec::new();
        let (sinks, keyed): (Vec<_>, Vec<_>) = (kept.iter().copied().enumerate())
            .partition(|&(_, slot)| self.stage.derived[slot].1.is_none());
        let mut row_counts = vec![0; kept.len()];
        loop {
            let batch = next.fetch_add(1, Relaxed);
            let Some(keys) = batches.get(batch) else {
                break;
            };
            worker.clear_batch();
            self.fill(&mut worker, keys);
            worker.run()?;
            for &(kept, slot) in &keyed {
                let table = &mut worker.derived[slot];
                // A small table's memory serves the next batch.
                let rows = match table.bytes() < WORTH_MOVING {
                    true => table.clone(),
                    false => std::mem::replace(table, Table::new(table.arity())),
                };
                row_counts[kept] += rows.len();
                context.held.fetch_add(rows.bytes(), Relaxed);
                parts.push(Part { batch, kept, rows });
            }
            // With a margin, so that the blame falls on what is kept and not on the next rule.
            if let Some(&(largest, slot)) = keyed.iter().max_by_key(|entry| row_counts[entry.0])
                && context.exceeds(context.limits.bytes / 8)
            {
                let relation = self.stage.derived[slot].0;
                let rules = context.strata.of(relation).rules.iter();
                let mut rules = rules.map(|&rule| &context.program.rules[rule]);
                let rule = rules
                    .rfind(|rule| rule.head.relation == relation)
                    .expect("a keyed relation has a rule");
                return Err(context.stopped(
                    rule,
                    row_counts[largest],
                    Interruption::OUT_OF_MEMORY,
                ));
            }
        }
        parts.extend(sinks.into_iter().map(|(kept, slot)| Part {
            batch: batches.len(),
            kept,
            rows: std::mem::take(&mut worker.derived[slot]),
        }));
        Ok(parts)
    }

    fn fill(&self, worker: &mut Worker, keys: &RangeInclusive<Value>) {
        for (slice, sorted) in worker.slices.iter_mut().zip(&self.sorted) {
            slice.extend(
                &sorted.table,
                sorted.table.rows_between(sorted.column, keys),
            );
        }
    }

    /// Ranges that cover every value, each with about as many rows of the largest table.
    fn batches(&self, max_rows: usize) -> Vec<RangeInclusive<Value>> {
        let largest = self.sorted.iter().max_by_key(|sorted| sorted.table.len());
        let SortedTable { table, column } = largest.expect("a batched stage has a slice");
        let rows = (table.len() / 64).clamp(1, max_rows);
        let mut starts = vec![0];
        starts.extend(
            (rows..table.len())
                .step_by(rows)
                .map(|row| table.row(row)[*column]),
        );
        starts.dedup();
        let ends = starts[1..].iter().map(|next| next - 1).chain([Value::MAX]);
        starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| start..=end)
            .collect()
    }
}

struct Part {
    batch: usize,
    /// A place in the list of kept slots.
    kept: usize,
    rows: Table,
}
