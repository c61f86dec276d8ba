//! Fact files, by Soufflé's conventions.

mod layout;
mod nested;
mod read;
mod write;

pub use layout::{Layout, Place, Unsupported};
pub use read::{FactFolder, ReadError, read};
pub use write::write;
