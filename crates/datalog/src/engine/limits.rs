//! Guards against rules that never end or that outgrow memory.

use std::fmt;

use crate::program::{Program, Rule};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For derived rows, symbols and records. Inputs do not count.
    pub bytes: usize,
    /// How often one recursion may feed on its own results.
    pub rounds: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            bytes: 2 << 30,
            rounds: 3_000_000,
        }
    }
}

/// Why evaluation stopped.
#[derive(Debug, thiserror::Error)]
#[error("{rule} {cause}")]
pub struct Stopped {
    /// Its name, if it has one, and its place.
    pub rule: String,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    Memory {
        relation: String,
        rows: usize,
        limit: usize,
    },
    Rounds {
        relation: String,
        limit: usize,
    },
    /// A functor failed, as this clause says.
    Fault(String),
}

impl Stopped {
    pub(crate) fn new(program: &Program, rule: &Rule, cause: Cause) -> Self {
        let place = program.sources.place(rule.span);
        let rule = match rule.given_name() {
            Some(name) => format!("rule `{name}` ({place})"),
            None => format!("the rule at {place}"),
        };
        Self { rule, cause }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory {
                relation,
                rows,
                limit,
            } => write!(
                formatter,
                "passed the memory limit of {} MiB while `{relation}` grew to {rows} rows. Look \
                 for atoms that share no variable, or for a recursion with no bound",
                limit >> 20
            ),
            Self::Rounds { relation, limit } => write!(
                formatter,
                "still makes `{relation}` grow after {limit} rounds, and may never end. Give the \
                 recursion a bound"
            ),
            Self::Fault(clause) => formatter.write_str(clause),
        }
    }
}
