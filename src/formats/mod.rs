//! The files that hold annotations. Readers give [`Record`]s, and writers take [`Line`]s.

mod dataset;
mod export;
mod layers;
mod line;
mod read;
pub mod record;
mod write;

pub use dataset::{Dataset, PARTS};
pub use export::{Borrowed, Export, Written};
pub use layers::{Basis, Mark};
pub use line::{Line, Lines};
pub use read::{Block, Blocks, parse, read};
pub use record::Record;
pub use write::{Format, Loss, TreeSource, write};

/// The `status` of the annotations that `label` makes.
pub const AUTOMATIC: &str = "AUTOMATIC";
