//! Ascent code for strata: printed by a build script, and found again at run time by its text.
//!
//! The text holds no names and no constants. So strata of one shape share their code, and a user's
//! stratum that differs from a shipped one only in a constant still runs as generated code.

mod generate;
mod link;

pub use generate::module;
pub(crate) use link::Linked;

/// All that generated code refers to.
pub mod runtime {
    pub use super::link::{Catalogue, Emit, Inputs};
    pub use crate::engine::calculator::Accumulator;
    pub use crate::program::{Fold, Functor, Test, Type};
}

pub use runtime::Catalogue;
