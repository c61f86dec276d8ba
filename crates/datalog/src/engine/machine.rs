//! The run-time evaluator's inner loop: runs one plan, a row at a time.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::calculator::{Accumulator, Calculator};
use super::collector::{Collector, GROUP_ROWS};
use super::view::View;
use crate::cancel::checkpoint;
use crate::plan::{Aggregate, Join, Plan, Register, Step};
use crate::table::Table;
use crate::values::{Value, Values, hash};

/// An aggregate that visited fewer rows is cheaper to repeat than to remember.
const WORTH_REMEMBERING: u64 = 16;
const ROWS_BETWEEN_CHECKS: usize = 4096;

type Key = SmallVec<[Value; 4]>;

/// A plan's registers, and the aggregates that it remembers while its tables stay the same.
#[derive(Clone)]
pub(crate) struct Memory {
    pub registers: Vec<Value>,
    pub aggregates: Vec<HashMap<Key, Option<Value>>>,
}

impl Memory {
    pub fn new(plan: &Plan, values: &Values) -> Self {
        let mut registers = vec![0; plan.register_count];
        for (register, constant) in &plan.constants {
            registers[*register] = values.constant(constant);
        }
        Self {
            registers,
            aggregates: vec![HashMap::default(); plan.aggregate_count],
        }
    }
}

/// Where solutions go.
pub(crate) struct Sink<'a> {
    pub collector: &'a mut Collector,
    pub settled: &'a Table,
    /// Rows that another collector has, which need not be collected here.
    pub elsewhere: Option<(&'a Collector, &'a Table)>,
    pub check_repeats: bool,
    /// Whether a relation of so many bytes is too much.
    pub exceeds: &'a (dyn Fn(usize) -> bool + Sync),
}

/// Says whether the plan ran to its end, which it does unless memory runs out.
pub(crate) fn execute(
    plan: &Plan,
    memory: &mut Memory,
    views: &[View],
    calculator: &Calculator,
    sink: Sink,
) -> bool {
    let mut machine = Machine {
        registers: &mut memory.registers,
        aggregates: &mut memory.aggregates,
        views,
        calculator,
        output: &plan.output,
        group: Table::from_cells(
            plan.output.len(),
            0,
            Vec::with_capacity(GROUP_ROWS * plan.output.len()),
        ),
        unseen: Table::new(plan.output.len()),
        sink,
        accumulators: Vec::new(),
        visited: 0,
    };
    !machine.run::<EMIT>(&plan.steps) && !machine.flush()
}

// What a solution is for.
const EMIT: u8 = 0;
const WITNESS: u8 = 1;
const ACCUMULATE: u8 = 2;

struct Machine<'a, 'b> {
    registers: &'a mut [Value],
    aggregates: &'a mut [HashMap<Key, Option<Value>>],
    views: &'a [View<'a>],
    calculator: &'a Calculator<'a>,
    output: &'a [Register],
    /// Solutions that wait to be checked for repeats.
    group: Table,
    unseen: Table,
    sink: Sink<'b>,
    accumulators: Vec<(Accumulator, Option<Register>)>,
    visited: u64,
}

/// Methods that return a `bool` say whether to stop.
impl Machine<'_, '_> {
    #[inline(always)]
    fn proceed<const GOAL: u8>(&mut self, steps: &[Step]) -> bool {
        match steps {
            [] => self.solution::<GOAL>(),
            _ => self.run::<GOAL>(steps),
        }
    }

    fn run<const GOAL: u8>(&mut self, mut steps: &[Step]) -> bool {
        while let [step, rest @ ..] = steps {
            let registers = &mut *self.registers;
            match *step {
                Step::Join(ref join) => return self.join::<GOAL>(join, rest),
                Step::Exists {
                    ref steps,
                    expected,
                } => {
                    let found = match &steps[..] {
                        [Step::Join(join), rest @ ..] => self.join::<WITNESS>(join, rest),
                        _ => self.run::<WITNESS>(steps),
                    };
                    if found != expected {
                        return false;
                    }
                }
                Step::Test {
                    test,
                    kind,
                    left,
                    right,
                } => {
                    let (left, right) = (registers[left], registers[right]);
                    if self.calculator.test(test, kind, left, right) != Some(true) {
                        return false;
                    }
                }
                Step::Copy { from, to } => registers[to] = registers[from],
                Step::Apply {
                    functor,
                    kind,
                    arguments: [first, second, third],
                    result,
                } => {
                    let arguments = [registers[first], registers[second], registers[third]];
                    match self.calculator.apply(functor, kind, arguments) {
                        Some(value) => registers[result] = value,
                        None => return false,
                    }
                }
                Step::Range {
                    kind,
                    from,
                    to,
                    step,
                    result,
                } => {
                    let step = step.map(|step| registers[step]);
                    let mut range =
                        (self.calculator).range(kind, registers[from], registers[to], step);
                    return range.any(|value| {
                        checkpoint();
                        self.visited += 1;
                        self.registers[result] = value;
                        self.run::<GOAL>(rest)
                    });
                }
                Step::Pack { ref fields, record } => {
                    registers[record] = match fields[..] {
                        [a, b] => self.calculator.pack(&[registers[a], registers[b]]),
                        [a, b, c] => {
                            self.calculator
                                .pack(&[registers[a], registers[b], registers[c]])
                        }
                        _ => self.calculator.pack(
                            &fields
                                .iter()
                                .map(|&field| registers[field])
                                .collect::<Key>(),
                        ),
                    };
                }
                Step::Unpack { record, ref fields } => {
                    let Some(values) = self.calculator.unpack(registers[record], fields.len())
                    else {
                        return false;
                    };
                    (fields.iter().zip(values))
                        .for_each(|(&field, &value)| registers[field] = value);
                }
                Step::Aggregate(ref aggregate) => match self.aggregate(aggregate) {
                    Some(value) => self.registers[aggregate.result] = value,
                    None => return false,
                },
            }
            steps = rest;
        }
        self.solution::<GOAL>()
    }

    #[inline(always)]
    fn join<const GOAL: u8>(&mut self, join: &Join, rest: &[Step]) -> bool {
        checkpoint();
        let view = &self.views[join.probe];
        let Some(index) = &view.index else {
            return (view.rows.clone())
                .any(|row| self.visit::<GOAL>(join, view.table.row(row), rest));
        };
        let key = join
            .key
            .iter()
            .map(|&(_, register)| self.registers[register]);
        let mut link = index.chains.first(hash(key));
        while let Some(row) = link.filter(|&row| row >= view.rows.start) {
            link = index.chains.after(row);
            if row < view.rows.end && self.visit::<GOAL>(join, view.table.row(row), rest) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn visit<const GOAL: u8>(&mut self, join: &Join, row: &[Value], rest: &[Step]) -> bool {
        if GOAL != EMIT {
            self.visited += 1;
        }
        if (join.key.iter()).any(|&(column, register)| row[column] != self.registers[register]) {
            return false;
        }
        for &(column, register) in &join.binds {
            self.registers[register] = row[column];
        }
        let registers = &*self.registers;
        join.differ
            .iter()
            .all(|&(left, right)| registers[left] != registers[right])
            && self.proceed::<GOAL>(rest)
    }

    #[inline(always)]
    fn solution<const GOAL: u8>(&mut self) -> bool {
        match GOAL {
            EMIT => self.emit(),
            WITNESS => true,
            _ => {
                let (accumulator, value) = self.accumulators.last_mut().expect("one is under way");
                let value = value.map_or(0, |register| self.registers[register]);
                accumulator.add(self.calculator, value);
                false
            }
        }
    }

    #[inline(always)]
    fn emit(&mut self) -> bool {
        (self.group).push(self.output.iter().map(|&register| self.registers[register]));
        self.group.len() == GROUP_ROWS && self.flush()
    }

    #[inline(never)]
    fn flush(&mut self) -> bool {
        let (sink, group) = (&mut self.sink, &mut self.group);
        let checks_before = sink.collector.fresh.len() / ROWS_BETWEEN_CHECKS;
        match (sink.check_repeats, sink.elsewhere) {
            (false, _) => sink.collector.fresh.extend(group, 0..group.len()),
            (true, None) => sink.collector.insert_all(sink.settled, group),
            (true, Some((other, settled))) => {
                other.sift(settled, group, &mut self.unseen);
                sink.collector.insert_all(sink.settled, &self.unseen);
                self.unseen.clear();
            }
        }
        group.clear();
        sink.collector.fresh.len() / ROWS_BETWEEN_CHECKS > checks_before
            && (sink.exceeds)(sink.collector.bytes(sink.settled))
    }

    #[inline(never)]
    fn aggregate(&mut self, aggregate: &Aggregate) -> Option<Value> {
        let key: Key = (aggregate.inputs.iter())
            .map(|&input| self.registers[input])
            .collect();
        if let Some(&result) = self.aggregates[aggregate.id].get(&key) {
            return result;
        }
        let visited_before = self.visited;
        (self.accumulators).push((
            Accumulator::new(aggregate.fold, aggregate.kind),
            aggregate.value,
        ));
        self.run::<ACCUMULATE>(&aggregate.steps);
        let result = self.accumulators.pop()?.0.finish();
        if self.visited - visited_before > WORTH_REMEMBERING {
            self.aggregates[aggregate.id].insert(key, result);
        }
        result
    }
}
