//! First-order formulas without function symbols, as Boxer writes them.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    Atom(String, Vec<Argument>),
    Not(Box<Formula>),
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Implies(Box<Formula>, Box<Formula>),
    Some(String, Box<Formula>),
    All(String, Box<Formula>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Variable(String),
    Constant(String),
}
