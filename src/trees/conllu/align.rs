//! Finds tokens in their sentence's text.

use std::ops::Range;

/// The part of a text that no token has claimed yet.
pub(super) struct Cursor<'a> {
    pub rest: &'a str,
    position: u32,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            position: 0,
        }
    }

    /// Claims `form` if it comes next, and returns its characters. Whitespace need not agree.
    pub fn claim(&mut self, form: &str) -> Option<Range<u32>> {
        self.skip_whitespace();
        let start = self.position;
        let mut ahead = Self { ..*self };
        for piece in form.split_whitespace() {
            ahead.skip_whitespace();
            ahead.rest = ahead.rest.strip_prefix(piece)?;
            ahead.position += piece.chars().count() as u32;
        }
        *self = ahead;
        Some(start..self.position)
    }

    pub fn skip_whitespace(&mut self) {
        let rest = self.rest.trim_start();
        self.position += self.rest[..self.rest.len() - rest.len()].chars().count() as u32;
        self.rest = rest;
    }
}

/// Divides the span of a multiword token among its words.
///
/// Words that spell it out (do + n't) get their own parts; others (de + el for "del") share the whole.
pub(super) fn divide(surface: &str, span: Range<u32>, words: &[&str]) -> Vec<Range<u32>> {
    let mut cursor = Cursor {
        rest: surface,
        position: span.start,
    };
    let parts: Option<Vec<_>> = words.iter().map(|word| cursor.claim(word)).collect();
    parts
        .filter(|_| cursor.position == span.end)
        .unwrap_or_else(|| vec![span; words.len()])
}
