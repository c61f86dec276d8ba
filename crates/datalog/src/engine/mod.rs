//! Evaluation: which strata to run, in what batches, by which engine.

mod batches;
pub(crate) mod calculator;
mod choice;
pub(crate) mod collector;
mod crew;
mod database;
mod limits;
pub(crate) mod machine;
pub(crate) mod rule;
mod stage;
mod supply;
pub(crate) mod view;
mod worker;

pub(crate) use batches::Batched;
pub use database::{Database, Error, Settings};
pub use limits::{Cause, Limits, Stopped};
pub use supply::{Supply, SupplyError};
