//! Valence sharing: the patterns that a frame's verbs give each other, and their new sentences.

mod coverage;
mod dictionary;
pub mod text;
mod verb;

use crate::corpus;
use crate::framenet::Source;
use crate::options::Options;

pub use coverage::{Coverage, Report};
pub use dictionary::{Dictionary, Entry, Pattern, UnitKey, defines_patterns};
pub use verb::Verb;

/// Unlike other commands, `valence` learns from the exemplars alone, and the full text scores it.
pub fn default_options() -> Options {
    Options {
        corpus: corpus::Options {
            sources: vec![Source::Exemplars],
            ..corpus::Options::default()
        },
        ..Options::default()
    }
}

/// Among valence rule sets, `default` and `none` are not the ones that transfer between frames.
pub fn rule_set_name(name: &str) -> &str {
    match name.to_ascii_lowercase().as_str() {
        "default" => "valence/default",
        "none" => "valence/none",
        _ => name,
    }
}
