//! The FrameNet data model and its reader.

mod census;
pub mod demo;
mod dropped;
mod files;
mod load;
mod locate;
mod model;
mod read;
mod release;
mod storage;
mod wording;
mod xml;

pub use census::{Census, FolderCensus, Tally};
pub use dropped::{DropCause, Dropped};
pub use model::*;
pub use release::{Release, parse_id};
pub use wording::{normalise, wording};
