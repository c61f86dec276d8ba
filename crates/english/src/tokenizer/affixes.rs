//! The model's regular expressions for punctuation at the edges of a word and inside it.

use std::iter::successors;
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
        let letters = leading_letters(text);
        if letters > 0 && !text[letters..].starts_with('$') {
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
        // Searching from the start would take quadratic time on "!!!!…".
        let tail = text.len() - last_characters(text, LONGEST_SUFFIX).len();
        let from = tail
            .min(text.trim_end_matches('.').len())
            .max(leading_letters(text));
        first_match(&self.suffix, text, from).map_or(0, |found| found.len())
    }

    /// None of the model's infixes is empty.
    pub fn infixes(&self, text: &str) -> Vec<Range<usize>> {
        let next = |from| {
            first_match(&self.infix, text, from + leading_letters(&text[from..]))
                .filter(|found| !found.is_empty())
        };
        successors(next(0), |previous| next(previous.end)).collect()
    }

    pub fn is_url(&self, text: &str) -> bool {
        text.contains('.') && self.url.is_match(text).unwrap_or(false)
    }
}

/// Searches skip these, as the only affixes that start with a letter are currencies ("US$")
/// and suffixes after a digit ("5km"). So most words need no search at all.
fn leading_letters(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_alphabetic).count()
}

fn first_match(regex: &Regex, text: &str, from: usize) -> Option<Range<usize>> {
    if from == text.len() {
        return None;
    }
    Some(regex.find_from_pos(text, from).ok()??.range())
}
