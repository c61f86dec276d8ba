//! A subset of Soufflé's Datalog: checks, evaluation and proofs.

pub mod program;
pub mod source;
