//! Augments FrameNet by the fixpoint of a Datalog rule set.

pub mod cache;
pub mod cli;
pub mod corpus;
pub mod framenet;
pub mod progress;
pub mod resources;
pub mod trees;
