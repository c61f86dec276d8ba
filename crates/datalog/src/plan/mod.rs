//! A rule as a list of steps over registers: what the interpreter runs and the generator prints.

mod build;
pub(crate) mod estimate;
mod order;

use crate::program::{Constant, Fold, Functor, Test, Type};

pub(crate) use build::{Request, plan};
pub(crate) use order::Costs;

/// The rule's variables come first, under their own numbers.
pub(crate) type Register = usize;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub steps: Vec<Step>,
    pub output: Vec<Register>,
    pub register_count: usize,
    pub constants: Vec<(Register, Constant)>,
    pub probes: Vec<Probe>,
    pub aggregate_count: usize,
    /// Whether each solution gives another row.
    pub never_repeats: bool,
    /// About how many rows the steps will visit.
    pub cost: f64,
}

/// How one join reads its table.
#[derive(Clone, Debug)]
pub(crate) struct Probe {
    /// A place in [`Rule::all_atoms`](crate::program::Rule::all_atoms).
    pub atom: usize,
    /// The columns of the index to use; none for a scan.
    pub columns: Vec<usize>,
}

/// Each step runs the later ones once for each of its solutions.
#[derive(Clone, Debug)]
pub(crate) enum Step {
    Join(Join),
    /// Passes once, if whether `steps` have a solution is as `expected`.
    Exists {
        steps: Vec<Step>,
        expected: bool,
    },
    Test {
        test: Test,
        kind: Type,
        left: Register,
        right: Register,
    },
    Copy {
        from: Register,
        to: Register,
    },
    Apply {
        functor: Functor,
        kind: Type,
        /// Padded with the first.
        arguments: [Register; 3],
        result: Register,
    },
    Range {
        kind: Type,
        from: Register,
        to: Register,
        step: Option<Register>,
        result: Register,
    },
    Pack {
        fields: Vec<Register>,
        record: Register,
    },
    Unpack {
        record: Register,
        fields: Vec<Register>,
    },
    Aggregate(Box<Aggregate>),
}

#[derive(Clone, Debug)]
pub(crate) struct Join {
    pub probe: usize,
    /// Columns that must equal registers.
    pub key: Vec<(usize, Register)>,
    /// Columns that fill registers.
    pub binds: Vec<(usize, Register)>,
    /// Registers that must then differ. As steps, such tests would cost several times as much.
    pub differ: Vec<(Register, Register)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Aggregate {
    /// Numbers the plan's aggregates.
    pub id: usize,
    pub fold: Fold,
    pub kind: Type,
    /// The outer registers that decide the result.
    pub inputs: Vec<Register>,
    pub steps: Vec<Step>,
    pub value: Option<Register>,
    pub result: Register,
}
