//! A program's relations, each loaded or derived when it is first wanted.

mod approach;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::batches::{Batched, SortedTable, is_sorted_by_column};
use super::crew::Crew;
use super::limits::{Limits, Stopped};
use super::stage::{Stage, Stager};
use super::supply::{Supply, SupplyError};
use super::worker::{Context, Worker};
use crate::compiled::{Catalogue, Linked};
use crate::program::{Program, RelationId};
use crate::table::Table;
use crate::values::Values;
use crate::walk::Strata;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error(transparent)]
    Supply(SupplyError),
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub limits: Limits,
    /// Generated code, which runs the strata that it has. The run-time evaluator runs the rest.
    pub generated: Catalogue,
    /// No table smaller than this starts a stage of batches.
    pub batch_threshold: usize,
    /// A batch's rows of the largest table, few enough that all it derives stays in cache.
    pub batch_rows: usize,
    /// Whether to keep relations that were not asked for, for later questions.
    pub keep_all: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            generated: &[],
            batch_threshold: 1024,
            batch_rows: 1024,
            keep_all: true,
        }
    }
}

pub struct Database<'a> {
    pub program: &'a Program,
    pub values: &'a Values,
    pub strata: Strata,
    supply: &'a dyn Supply,
    settings: Settings,
    tables: Vec<Option<Arc<Table>>>,
    /// The input rows of relations that have rules too.
    given: Vec<Option<Table>>,
    held: AtomicUsize,
    generated_strata: usize,
}

/// One call's work.
struct Job<'a> {
    wanted: &'a [RelationId],
    pending: Vec<usize>,
}

impl<'a> Database<'a> {
    pub fn new(
        program: &'a Program,
        values: &'a Values,
        supply: &'a dyn Supply,
        settings: Settings,
    ) -> Self {
        Self {
            program,
            values,
            strata: Strata::new(program),
            supply,
            settings,
            tables: vec![None; program.relations.len()],
            given: vec![None; program.relations.len()],
            held: AtomicUsize::new(0),
            generated_strata: 0,
        }
    }

    /// Works out these relations, and no more than they need.
    pub fn derive(&mut self, wanted: &[RelationId]) -> Result<(), Error> {
        let mut job = self.start(wanted)?;
        self.run(&job.pending.clone(), &mut job, false)?;
        Ok(())
    }

    /// The rows of a relation, in no fixed order.
    pub fn table(&mut self, relation: RelationId) -> Result<Arc<Table>, Error> {
        self.derive(&[relation])?;
        Ok(Arc::clone(self.known(relation).expect("it was derived")))
    }

    /// Takes a relation as another database with the same values derived it. The table keeps its
    /// indexes, so that many small databases can read one large table.
    pub fn share(&mut self, relation: RelationId, table: Arc<Table>) {
        self.tables[relation] = Some(table);
    }

    /// How many strata have run as generated code.
    pub fn generated_strata(&self) -> usize {
        self.generated_strata
    }

    pub(crate) fn known(&self, relation: RelationId) -> Option<&Arc<Table>> {
        self.tables[relation].as_ref()
    }

    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            program: self.program,
            strata: &self.strata,
            values: self.values,
            limits: self.settings.limits,
            held: &self.held,
        }
    }

    pub(crate) fn input_rows(&self, relation: RelationId) -> Result<Table, Error> {
        let mut table = (self.supply.input(relation, self.values)).map_err(Error::Supply)?;
        table.make_set();
        Ok(table)
    }

    /// The strata that `wanted` needs, less those that are known or that the supply recalls.
    fn pending(&mut self, wanted: &[RelationId]) -> Vec<usize> {
        self.strata.needed(wanted, |relation| {
            let table = &mut self.tables[relation];
            if table.is_none() && !self.strata.of(relation).rules.is_empty() {
                *table = self.supply.recall(relation, self.values).map(Arc::new);
            }
            table.is_some()
        })
    }

    fn start<'b>(&mut self, wanted: &'b [RelationId]) -> Result<Job<'b>, Error> {
        let mut pending = self.pending(wanted);
        let relations = pending
            .iter()
            .flat_map(|&index| &self.strata.all[index].relations);
        let inputs: Vec<_> = relations
            .copied()
            .filter(|&id| self.program.relations[id].is_input())
            .collect();
        self.supply.prepare(&inputs).map_err(Error::Supply)?;
        let loaded: Vec<_> = inputs
            .into_par_iter()
            .map(|id| (id, self.input_rows(id)))
            .collect();
        for (relation, table) in loaded {
            self.given[relation] = Some(table?);
        }
        pending.retain(|&index| {
            let stratum = &self.strata.all[index];
            let (id, relation) = (
                stratum.relations[0],
                &self.program.relations[stratum.relations[0]],
            );
            let is_done = stratum.rules.is_empty() && relation.choice_domains.is_empty();
            if is_done {
                let table = self.given[id]
                    .take()
                    .unwrap_or(Table::new(relation.columns.len()));
                self.tables[id] = Some(Arc::new(table));
            }
            !is_done
        });
        Ok(Job { wanted, pending })
    }

    /// Runs `strata`, which read only each other and known tables.
    fn run(
        &mut self,
        strata: &[usize],
        job: &mut Job,
        spare_last: bool,
    ) -> Result<Option<Batched>, Error> {
        let mut left = strata.to_vec();
        while let Some(&first) = left.first() {
            let seed = self.largest_read(&left);
            let seedings: Vec<_> = (seed.into_iter())
                .flat_map(|seed| {
                    (0..self.program.relations[seed].columns.len()).map(move |at| (seed, at))
                })
                .filter(|&(seed, column)| self.has_many_keys(seed, column))
                .map(|(seed, column)| self.stager().seeds(seed, column, &left))
                .collect();
            let is_seed = |relation| seedings.iter().any(|seeds| seeds.contains_key(&relation));
            let independent = self.independent(&left, is_seed);
            if !seedings.is_empty() && !independent.is_empty() {
                self.run(&independent, job, false)?;
            } else {
                let stages = seedings
                    .iter()
                    .rev()
                    .map(|seeds| self.stager().grow(seeds, &left));
                let keyed = |stage: &Stage| {
                    stage
                        .derived
                        .iter()
                        .filter(|entry| entry.1.is_some())
                        .count()
                };
                match stages
                    .filter(|stage| self.pays(stage))
                    .max_by_key(|stage| (keyed(stage), stage.members.len()))
                {
                    None => self.run_whole(first, job)?,
                    Some(stage) => {
                        let batched = self.prepare(stage);
                        let is_ready = |&id: &RelationId| {
                            self.known(id).is_some() || batched.stage.key_of(id).is_some()
                        };
                        if spare_last && job.wanted.iter().all(is_ready) {
                            return Ok(Some(batched));
                        }
                        self.run_batched(batched, job)?;
                    }
                }
            }
            left.retain(|index| job.pending.binary_search(index).is_ok());
        }
        Ok(None)
    }

    fn stager(&self) -> Stager<'_> {
        Stager {
            program: self.program,
            strata: &self.strata,
            tables: &self.tables,
            worth_slicing: self.settings.batch_threshold,
        }
    }

    fn largest_read(&self, strata: &[usize]) -> Option<RelationId> {
        let reads = strata
            .iter()
            .flat_map(|&index| &self.strata.all[index].reads);
        let sizes = reads.filter_map(|&read| Some((self.known(read)?.len(), read)));
        let (len, relation) = sizes.max()?;
        (len >= self.settings.batch_threshold).then_some(relation)
    }

    /// A column with one or two values would make one or two batches.
    fn has_many_keys(&self, relation: RelationId, column: usize) -> bool {
        let table = self.known(relation).expect("a seed is known");
        let sample = (0..table.len()).step_by(table.len().div_ceil(64).max(1));
        let keys: foldhash::HashSet<_> = sample.map(|row| table.row(row)[column]).collect();
        keys.len() >= self.settings.batch_threshold.min(8)
    }

    /// Those of `strata` that read no seed, even through others.
    fn independent(&self, strata: &[usize], is_seed: impl Fn(RelationId) -> bool) -> Vec<usize> {
        let mut depends = vec![false; self.strata.all.len()];
        for &index in strata {
            let mut reads = self.strata.all[index].reads.iter();
            depends[index] =
                reads.any(|&read| is_seed(read) || depends[self.strata.position[read]]);
        }
        strata
            .iter()
            .copied()
            .filter(|&index| !depends[index])
            .collect()
    }

    /// A lone pass over a table is not worth sorting it for.
    fn pays(&self, stage: &Stage) -> bool {
        let is_sorted = |&(relation, column): &(RelationId, usize)| {
            self.known(relation)
                .is_some_and(|table| is_sorted_by_column(table, column))
        };
        !stage.slices.is_empty()
            && match &stage.members[..] {
                [only] => {
                    self.strata.all[only.stratum].is_recursive || stage.slices.iter().all(is_sorted)
                }
                _ => true,
            }
    }

    fn link(&mut self, stage: &Stage) -> Vec<Option<Linked>> {
        let link = |stratum| {
            Linked::new(
                self.program,
                &self.strata.all[stratum],
                self.values,
                self.settings.generated,
            )
        };
        let linked: Vec<_> = stage
            .members
            .iter()
            .map(|member| link(member.stratum))
            .collect();
        self.generated_strata += linked.iter().flatten().count();
        linked
    }

    fn prepare(&mut self, stage: Stage) -> Batched {
        let sort = |&(relation, column): &(RelationId, usize)| {
            SortedTable::new(
                self.known(relation).expect("slices are of known tables"),
                column,
            )
        };
        Batched {
            sorted: stage.slices.par_iter().map(sort).collect(),
            linked: self.link(&stage),
            stage,
        }
    }

    fn run_whole(&mut self, stratum: usize, job: &mut Job) -> Result<(), Error> {
        let stage = self.stager().whole(stratum);
        let linked = self.link(&stage);
        let given: Vec<_> = stage
            .derived
            .iter()
            .map(|entry| self.given[entry.0].take())
            .collect();
        let context = self.context();
        let alone = Crew::of(1);
        let mut worker = Worker::new(&context, &stage, &linked, &alone);
        for (slot, rows) in given.into_iter().enumerate() {
            rows.into_iter().for_each(|rows| worker.give(slot, rows));
        }
        worker.run()?;
        let results = stage
            .derived
            .iter()
            .map(|entry| entry.0)
            .zip(worker.derived)
            .collect();
        job.pending.retain(|&index| index != stratum);
        self.store(results, job);
        Ok(())
    }

    fn run_batched(&mut self, batched: Batched, job: &mut Job) -> Result<(), Error> {
        let stage = &batched.stage;
        (job.pending).retain(|&index| stage.members.iter().all(|member| member.stratum != index));
        let needed = self.still_needed(job);
        let kept: Vec<_> = (0..stage.derived.len())
            .filter(|&slot| needed[stage.derived[slot].0])
            .collect();
        let tables = batched.run_all(&self.context(), &kept, self.settings.batch_rows)?;
        let results = kept
            .iter()
            .map(|&slot| stage.derived[slot].0)
            .zip(tables)
            .collect();
        drop(batched);
        self.store(results, job);
        Ok(())
    }

    fn still_needed(&self, job: &Job) -> Vec<bool> {
        let mut needed = vec![false; self.tables.len()];
        let reads = job
            .pending
            .iter()
            .flat_map(|&index| &self.strata.all[index].reads);
        reads
            .chain(job.wanted)
            .for_each(|&relation| needed[relation] = true);
        needed
    }

    fn store(&mut self, results: Vec<(RelationId, Table)>, job: &Job) {
        for (relation, table) in results {
            table.drop_indexes();
            self.supply.remember(relation, &table, self.values);
            self.tables[relation] = Some(Arc::new(table));
        }
        if !self.settings.keep_all {
            let needed = self.still_needed(job);
            let spare = self
                .tables
                .iter_mut()
                .zip(needed)
                .filter(|(_, needed)| !needed);
            spare.for_each(|(table, _)| *table = None);
        }
        let derived = (self.tables.iter().zip(&self.program.relations))
            .filter(|(_, relation)| !relation.is_input());
        let bytes = derived
            .filter_map(|(table, _)| table.as_deref())
            .map(Table::bytes)
            .sum();
        self.held.store(bytes, Relaxed);
    }
}
