//! The model's regular expressions for punctuation at the edges of a word and inside it.

use std::ops::Range;

use fancy_regex::Regex;
use serde::Deserialize;

use crate::error::Cause;
use crate::features::last_characters;

/// In characters. Only a row of dots makes a longer suffix.
const LONGEST_SUFFIX: usize = 5;

#[derive(Deserialize)]
pub struct Patterns {
    pub prefix_search: String,
    pub suffix_search: String,
    pub infix_finditer: String,
    pub url_match: String,
}

/// A search that runs into the limit on backtracking counts as finding nothing.
pub struct Affixes {
    prefix: Regex,
    suffix: Regex,
    infix: Regex,
    url: Regex,
}

impl Affixes {
    pub fn compile(patterns: &Patterns) -> Result<Self, Cause> {
        Ok(Self {
            // The outer anchor spares the engine a try at every later position.
            prefix: Regex::new(&format!("^(?:{})", patterns.prefix_search))?,
            suffix: Regex::new(&patterns.suffix_search)?,
            infix: Regex::new(&patterns.infix_finditer)?,
            url: Regex::new(&patterns.url_match)?,
        })
    }

    /// In bytes; 0 if there is none.
    pub fn prefix_length(&self, text: &str) -> usize {
        if is_plain(text) {
            return 0;
        }
        self.prefix
            .find(text)
            .ok()
            .flatten()
            .map_or(0, |found| found.end())
    }

    /// In bytes; 0 if there is none.
    pub fn suffix_length(&self, text: &str) -> usize {
        if is_plain(text) {
            return 0;
        }
        // Searching from the start would take quadratic time on "!!!!…".
        let tail = text.len() - last_characters(text, LONGEST_SUFFIX).len();
        let from = tail.min(text.trim_end_matches('.').len());
        let found = self.suffix.find_from_pos(text, from).ok().flatten();
        found.map_or(0, |found| text.len() - found.start())
    }

    pub fn infixes(&self, text: &str) -> Vec<Range<usize>> {
        if is_plain(text) {
            return Vec::new();
        }
        self.infix
            .find_iter(text)
            .map_while(Result::ok)
            .map(|found| found.range())
            .collect()
    }

    pub fn is_url(&self, text: &str) -> bool {
        text.contains('.') && self.url.is_match(text).unwrap_or(false)
    }
}

/// Every pattern needs something besides letters, so most words need no search.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphabetic())
}
