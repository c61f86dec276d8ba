//! The shipped rule files, and the Ascent code generated from them.

/// Each file's path within `rules/`, and its text.
pub static LIBRARY: framelog_datalog::Library = include!(concat!(env!("OUT_DIR"), "/library.rs"));

pub use generated::CATALOGUE;

#[allow(warnings, clippy::all, reason = "generated code")]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/generated.rs"));
}
