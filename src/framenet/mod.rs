//! The FrameNet data model and its reader.

mod census;
pub mod demo;
mod dropped;
mod entry;
mod files;
mod language;
mod load;
mod locate;
mod lookup;
mod model;
mod own;
mod read;
mod release;
mod storage;
mod tables;
mod wording;
mod xml;

pub use census::{Census, FolderCensus, Tally};
pub use dropped::{DropCause, Dropped};
pub use language::{declare_language, is_english, language_tag};
pub use model::*;
pub use own::{Input, Own};
pub use release::{Release, parse_id};
pub(crate) use tables::sheet;
pub use wording::{normalise, wording};
