//! Valence sharing: the patterns that a frame's verbs give each other, and their new sentences.

mod coverage;
mod dictionary;
mod diff;
mod inflection;
mod rewrite;
pub mod text;
mod verb;

use crate::corpus;
use crate::framenet::Source;
use crate::options::Options;
use crate::rule_set::shipped_name;

pub use coverage::{Coverage, Report};
pub use dictionary::{Dictionary, Entry, Pattern, UnitKey, defines_patterns};
pub use diff::ValenceDiff;
pub use inflection::{Form, inflect};
pub use rewrite::{Rewrite, Site};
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

/// Whether `name` means a shipped rule set that `valence` is made for.
pub fn is_dictionary(name: &str) -> bool {
    shipped_name(name).is_some_and(|it| it.starts_with("valence/") && it != "valence/sentences")
}
