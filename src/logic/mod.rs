//! Logical forms: Boxer's formulas in, ground atoms out, and rules over trees without FrameNet.
//!
//! What a tree means is decided by `rules/lib/logic.dl`, not here.

mod align;
mod atoms;
pub mod boxer;
pub mod formula;
mod formulas;
mod sentences;
pub mod skolem;

pub use align::{Concept, LogicalForm, Relation};
pub use atoms::atom_lines;
pub use formulas::Formulas;
pub use sentences::Sentences;

/// The library file that turns trees into atoms.
pub const LOGIC: &str = "lib/logic.dl";
