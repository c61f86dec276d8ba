//! The FrameNet data model and its reader.
#![allow(dead_code)]

mod census;
mod dropped;
mod model;
mod release;
mod storage;
mod wording;

pub use census::{Census, FolderCensus, Tally};
pub use dropped::{DropCause, Dropped};
pub use model::*;
pub use release::{Release, parse_id};
pub use wording::{normalise, wording};
