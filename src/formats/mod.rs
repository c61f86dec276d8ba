//! The files that hold annotations: one module a format.

pub mod jsonl;
mod line;
mod read;
pub mod record;

pub use line::{Line, Lines};
pub use read::{parse, read, read_text};
pub use record::Record;
