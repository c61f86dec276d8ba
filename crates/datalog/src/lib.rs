//! A subset of Soufflé's Datalog: checks, evaluation and proofs.

pub mod cancel;
mod check;
pub mod compiled;
pub mod diagnostic;
pub mod engine;
pub mod files;
mod plan;
pub mod program;
pub mod proof;
pub mod source;
mod syntax;
pub mod table;
pub mod text;
pub mod values;
pub mod walk;

pub use check::{Ground, Loaded, SymbolUse, load, load_query, load_with, parse_fact};
pub use diagnostic::{Diagnostic, Diagnostics, Severity};
pub use syntax::include::{Entry, Library};
pub use syntax::limits;
pub mod fingerprint;
pub mod portable;
