//! A subset of Soufflé's Datalog: checks, evaluation and proofs.

pub mod program;
pub mod source;
pub mod compiled;
pub mod engine;
pub mod files;
mod plan;
pub mod proof;
pub mod table;
pub mod text;
pub mod values;
pub mod walk;
