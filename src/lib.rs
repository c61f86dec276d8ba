//! Augments FrameNet by the fixpoint of a Datalog rule set.

pub mod augment;
pub mod browse;
pub mod cache;
pub mod check;
pub mod cli;
pub mod corpus;
pub mod diff;
pub mod evaluate;
pub mod facts;
mod fingerprint;
pub mod fixpoint;
pub mod formats;
pub mod framenet;
pub mod options;
pub mod output;
pub mod progress;
pub mod query;
pub mod resources;
pub mod rule_set;
pub mod scratch;
pub mod shipped;
pub mod spelling;
pub mod style;
pub mod trees;
pub mod watch;
