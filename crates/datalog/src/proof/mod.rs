//! Proofs on demand. The fixpoint stores no provenance; a proof is searched for backwards.

mod miss;
mod narrow;
mod oracle;
mod partial;
mod shortest;

pub use miss::{Attempt, Failure, Miss, Reason};
pub use oracle::Oracle;

use crate::program::{RelationId, RuleId};
use crate::values::Value;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub relation: RelationId,
    pub row: Vec<Value>,
}

/// A fact in which some columns may be anything.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub relation: RelationId,
    pub row: Vec<Option<Value>>,
}

impl From<&Fact> for Pattern {
    fn from(fact: &Fact) -> Self {
        Self {
            relation: fact.relation,
            row: fact.row.iter().copied().map(Some).collect(),
        }
    }
}

/// A value for each variable of a rule. Those inside a negation or aggregate have none.
pub type Bindings = Vec<Option<Value>>;

/// The first step concludes the fact that was asked about. A fact has one step, however often it
/// is used.
#[derive(Clone, Debug)]
pub struct Proof {
    pub steps: Vec<ProofStep>,
}

#[derive(Clone, Debug)]
pub struct ProofStep {
    pub fact: Fact,
    /// `None` for a row of an `.input`, and for a lemma that [`Oracle::proves_lemmas`] left unproved.
    pub inference: Option<Inference>,
}

#[derive(Clone, Debug)]
pub struct Inference {
    pub rule: RuleId,
    pub bindings: Bindings,
    /// The step for each of the rule's positive atoms, in order.
    pub premises: Vec<usize>,
}
