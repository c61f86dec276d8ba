//! The files that hold annotations: one module a format.

pub mod jsonl;
mod line;

pub use line::{Line, Lines};
