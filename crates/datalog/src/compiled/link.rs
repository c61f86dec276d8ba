//! Runs a stratum's generated code on the engine's tables.

use std::cell::Cell;

use super::generate::Generated;
use crate::engine::calculator::Calculator;
use crate::engine::view::View;
use crate::plan::Probe;
use crate::program::Program;
use crate::table::Table;
use crate::values::{Value, Values};
use crate::walk::Stratum;

/// Takes a row, and the place of its relation in the stratum.
pub type Emit<'a> = &'a mut dyn FnMut(usize, &[Value]);

/// Generated functions, sorted by the hash of their text.
pub type Catalogue = &'static [(u128, fn(&Inputs, Emit))];

/// What a row costs in Ascent's vector and indexes, roughly.
const ROW_BYTES: usize = 48;
const ROWS_BETWEEN_CHECKS: usize = 4096;

pub struct Inputs<'a> {
    pub views: &'a [View<'a>],
    pub constants: &'a [Value],
    pub calculator: &'a Calculator<'a>,
    exceeds: &'a dyn Fn(usize) -> bool,
    solutions: Cell<usize>,
    gave_up: Cell<bool>,
}

impl Inputs<'_> {
    /// Counts a solution, and says whether it may be kept. Ascent hides which ones are repeats.
    #[inline(always)]
    pub fn admits(&self) -> bool {
        let solutions = self.solutions.replace(self.solutions.get() + 1);
        if solutions.is_multiple_of(ROWS_BETWEEN_CHECKS) && (self.exceeds)(solutions * ROW_BYTES) {
            self.gave_up.set(true);
        }
        !self.gave_up.get()
    }
}

pub(crate) struct Linked {
    function: fn(&Inputs, Emit),
    /// Each with the place of its rule in the stratum.
    probes: Vec<(usize, Probe)>,
    constants: Vec<Value>,
}

impl Linked {
    pub fn new(
        program: &Program,
        stratum: &Stratum,
        values: &Values,
        catalogue: Catalogue,
    ) -> Option<Self> {
        if catalogue.is_empty() {
            return None;
        }
        let generated = Generated::new(program, stratum)?;
        let found = catalogue
            .binary_search_by_key(&generated.key(), |entry| entry.0)
            .ok()?;
        Some(Self {
            function: catalogue[found].1,
            probes: generated.probes,
            constants: generated
                .constants
                .iter()
                .map(|constant| values.constant(constant))
                .collect(),
        })
    }

    /// `table` takes the places of a rule and of its atom. Says whether the code ran to its end
    /// with no fault. If not, the run-time evaluator can tell which rule is to blame.
    pub fn run<'a>(
        &self,
        table: impl Fn(usize, usize) -> &'a Table,
        calculator: &Calculator,
        exceeds: &dyn Fn(usize) -> bool,
        emit: Emit,
    ) -> bool {
        let view = |(rule, probe): &(usize, Probe)| {
            let table = table(*rule, probe.atom);
            View::new(table, 0..table.len(), &probe.columns)
        };
        let inputs = Inputs {
            views: &self.probes.iter().map(view).collect::<Vec<_>>(),
            constants: &self.constants,
            calculator,
            exceeds,
            solutions: Cell::new(0),
            gave_up: Cell::new(false),
        };
        let is_sound = || !inputs.gave_up.get() && !calculator.has_fault();
        (self.function)(&inputs, &mut |relation, row| {
            if is_sound() {
                emit(relation, row);
            }
        });
        let finished = is_sound();
        calculator.take_fault();
        finished
    }
}
