//! What the rules find in a sentence. Tokens count from 0, and ends are exclusive.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    pub verb: usize,
    pub particle: Option<usize>,
    /// With its particle, as in `give up`.
    pub lemma: String,
    /// VerbNet's, such as `give-13.1-1`.
    pub class: Option<String>,
    /// With VerbNet's roles, in the order of the text.
    pub args: Vec<Argument>,
    /// The dependents that got no role, named by their grammatical function.
    pub others: Vec<Argument>,
    pub frame: Option<Evoked>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evoked {
    pub name: String,
    pub unit: String,
    pub elements: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Argument {
    pub role: String,
    pub start: usize,
    pub end: usize,
    pub head: usize,
}
