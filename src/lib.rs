//! Augments FrameNet by the fixpoint of a Datalog rule set.

pub mod cache;
pub mod cli;
pub mod corpus;
mod fingerprint;
pub mod framenet;
pub mod output;
pub mod progress;
pub mod resources;
pub mod scratch;
pub mod trees;
