//! Runs one rule on given rows, with a plan that suits their sizes.

use foldhash::HashMap;
use rayon::prelude::*;

use super::calculator::Calculator;
use super::collector::Collector;
use super::crew::Crew;
use super::machine::{Memory, Sink, execute};
use super::view::View;
use crate::plan::estimate::{Rows, Sampled};
use crate::plan::{Plan, Request, Step, plan};
use crate::program::{Atom, Rule, Term, VariableId};
use crate::table::Table;
use crate::values::{Value, hash};

/// About how many rows a rule must visit before threads pay.
const WORTH_THREADS: f64 = 100_000.0;
const MAX_CHUNK_ROWS: usize = 16_384;

pub(crate) struct RuleRunner<'a> {
    rule: &'a Rule,
    pub atoms: Vec<&'a Atom>,
    given: Vec<VariableId>,
    output: Vec<Term>,
    /// The places in `atoms` of those that must hold.
    positive: Vec<usize>,
    /// By the magnitudes of the tables.
    plans: HashMap<u64, (Plan, Memory)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    /// The rule runs once, or once a round, and may use every thread.
    Alone,
    /// It runs for many batches or questions, so indexes pay.
    Repeated,
}

pub(crate) enum Interruption {
    OutOfMemory {
        /// Those that threads had found, besides the rows in the rule's collector.
        unmerged_rows: usize,
    },
    Fault(String),
}

impl Interruption {
    pub const OUT_OF_MEMORY: Self = Self::OutOfMemory { unmerged_rows: 0 };
}

impl<'a> RuleRunner<'a> {
    pub fn new(rule: &'a Rule, given: Vec<VariableId>, output: Vec<Term>) -> Self {
        let atoms = rule.all_atoms();
        let is_positive = |&at: &usize| {
            rule.positive_atoms()
                .any(|atom| std::ptr::eq(atom, atoms[at]))
        };
        Self {
            rule,
            positive: (0..atoms.len()).filter(is_positive).collect(),
            atoms,
            given,
            output,
            plans: HashMap::default(),
        }
    }

    /// To be called when a table that an aggregate reads has changed.
    pub fn forget_aggregates(&mut self) {
        for (_, memory) in self.plans.values_mut() {
            memory.aggregates.iter_mut().for_each(HashMap::clear);
        }
    }

    /// `rows` has an entry for each atom. Unless `sink` asks to check for repeats, they are
    /// checked for only if the plan can make some.
    pub fn run(
        &mut self,
        rows: &[Rows],
        given: &[Value],
        setting: Setting,
        calculator: &Calculator,
        mut sink: Sink,
    ) -> Result<(), Interruption> {
        if self
            .positive
            .iter()
            .any(|&atom| rows[atom].range.is_empty())
        {
            return Ok(());
        }
        let magnitude = |rows: &Rows| (rows.range.len() | 15).ilog2() / 2;
        let entry = self.plans.entry(hash(rows.iter().map(magnitude)));
        let (plan, memory) = entry.or_insert_with(|| {
            let request = Request {
                rule: self.rule,
                given: &self.given,
                output: &self.output,
            };
            let mut costs = Sampled::new(&self.atoms, rows, calculator.values);
            let mut plan = plan(&request, &mut costs);
            // An index that serves one lookup costs more than a scan.
            if let (Setting::Alone, Some(Step::Join(first))) = (setting, plan.steps.first())
                && rows[plan.probes[first.probe].atom].index_share >= 1.0
            {
                plan.probes[first.probe].columns.clear();
            }
            let memory = Memory::new(&plan, calculator.values);
            (plan, memory)
        });
        for (&variable, &value) in self.given.iter().zip(given) {
            memory.registers[variable] = value;
        }
        let views: Vec<_> = (plan.probes.iter())
            .map(|probe| {
                let Rows { table, range, .. } = &rows[probe.atom];
                View::new(table, range.clone(), &probe.columns)
            })
            .collect();
        sink.check_repeats |= !plan.never_repeats;
        // Threads would each work out the same aggregates.
        let shares_well = matches!(plan.steps.first(), Some(Step::Join(_)))
            && views[0].index.is_none()
            && plan.aggregate_count == 0
            && plan.cost > WORTH_THREADS;
        if setting == Setting::Alone && shares_well && rayon::current_num_threads() > 1 {
            in_parallel(plan, memory, &views, calculator, sink)
        } else {
            outcome(execute(plan, memory, &views, calculator, sink), calculator)
        }
    }
}

fn outcome(finished: bool, calculator: &Calculator) -> Result<(), Interruption> {
    match calculator.take_fault() {
        Some(fault) => Err(Interruption::Fault(fault)),
        None if finished => Ok(()),
        None => Err(Interruption::OUT_OF_MEMORY),
    }
}

/// Shares out the first join's rows, in waves, so that little waits to be merged.
fn in_parallel(
    plan: &Plan,
    memory: &Memory,
    views: &[View],
    calculator: &Calculator,
    sink: Sink,
) -> Result<(), Interruption> {
    let Sink {
        collector,
        settled,
        check_repeats,
        exceeds,
        ..
    } = sink;
    let (values, rows) = (calculator.values, views[0].rows.clone());
    let wave = 2 * rayon::current_num_threads();
    let chunk_rows = rows.len().div_ceil(8 * wave).clamp(1, MAX_CHUNK_ROWS);
    let starts: Vec<_> = rows.clone().step_by(chunk_rows).collect();
    let nothing = Table::new(settled.arity());
    for starts in starts.chunks(wave) {
        let held = collector.bytes(settled);
        let crew = Crew::of(wave);
        let run_chunk = |&start: &usize| {
            let share = crew.join();
            let mut views: Vec<_> = views
                .iter()
                .map(|view| view.narrowed(view.rows.clone()))
                .collect();
            views[0].rows = start..rows.end.min(start + chunk_rows);
            let (mut part, calculator) = (Collector::new(settled.arity()), Calculator::new(values));
            let sink = Sink {
                collector: &mut part,
                settled: &nothing,
                elsewhere: Some((collector, settled)),
                check_repeats,
                exceeds: &|bytes| exceeds(held + share.total(bytes)),
            };
            let finished = execute(plan, &mut memory.clone(), &views, &calculator, sink);
            (part.fresh, outcome(finished, &calculator))
        };
        let (parts, outcomes): (Vec<_>, Vec<_>) = starts.par_iter().map(run_chunk).unzip();
        if let Err(mut interruption) = outcomes.into_iter().collect::<Result<(), _>>() {
            if let Interruption::OutOfMemory { unmerged_rows } = &mut interruption {
                *unmerged_rows = parts.iter().map(Table::len).sum();
            }
            return Err(interruption);
        }
        for mut part in parts {
            match check_repeats {
                true => collector.insert_all(settled, &part),
                false => collector.fresh.append(&mut part),
            }
        }
        if exceeds(collector.bytes(settled)) {
            return Err(Interruption::OUT_OF_MEMORY);
        }
    }
    Ok(())
}
