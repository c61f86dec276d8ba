//! Doc comments and annotations.

use super::{Parsed, Parser};
use crate::diagnostic::Diagnostic;
use crate::program::Notes;
use crate::syntax::token::{EQUALS, Kind};

impl Parser<'_, '_> {
    /// `///` and `@[...]` before an item, a head, a column or a branch.
    pub(super) fn notes(&mut self) -> Parsed<Notes> {
        let mut notes = Notes::default();
        self.add_notes(Kind::At, &mut notes)?;
        Ok(notes)
    }

    /// `//!` and `@![...]` after `:-` or `{`.
    pub(super) fn inner_notes(&mut self, notes: &mut Notes) -> Parsed<()> {
        self.add_notes(Kind::AtBang, notes)
    }

    fn add_notes(&mut self, marker: Kind, notes: &mut Notes) -> Parsed<()> {
        loop {
            self.add_docs(marker == Kind::AtBang, notes);
            if self.kind() != marker || self.kind_at(1) != Kind::OpenBracket {
                return Ok(());
            }
            self.position += 2;
            loop {
                let (key, value, is_last) = self.annotation()?;
                match key.as_str() {
                    "doc" => add_line(notes, &value),
                    _ => _ = notes.annotations.insert(key, value),
                }
                if is_last {
                    break;
                }
            }
        }
    }

    fn add_docs(&mut self, inner: bool, notes: &mut Notes) {
        let mut last_misplaced = None;
        while let [doc, rest @ ..] = self.docs {
            let is_here = doc.before == self.position;
            if doc.before > self.position || (is_here && inner && !doc.inner) {
                break;
            }
            self.docs = rest;
            let (marker, line) = self.text(doc.span).split_at(3);
            if is_here && doc.inner == inner {
                // A row of slashes is a ruler, not prose.
                if !line.starts_with('/') {
                    add_line(notes, line.strip_prefix(' ').unwrap_or(line));
                }
            } else if last_misplaced.replace(doc.before) != Some(doc.before) {
                self.report.add(
                    Diagnostic::warning(format!(
                        "Soufflé does not accept a `{marker}` comment here"
                    ))
                    .at(doc.span)
                    .help("start it with `//`"),
                );
            }
        }
    }

    /// Drops the comments of text that did not parse.
    pub(super) fn skip_docs(&mut self) {
        let passed = self.docs.partition_point(|doc| doc.before < self.position);
        self.docs = &self.docs[passed..];
    }

    /// After `@[`: a key, its value, and whether the bracket closed. A comma may follow a string,
    /// and any other value is kept as it is written.
    fn annotation(&mut self) -> Parsed<(String, String, bool)> {
        if !self.is_word() {
            return self.unexpected("the annotation's name");
        }
        let key = self.advance().span;
        let key = self.text(key).to_owned();
        if self.eat(EQUALS)
            && self.kind() == Kind::String
            && (self.kind_at(1) == Kind::CloseBracket
                || (self.kind_at(1) == Kind::Comma && self.kind_at(3) == EQUALS))
        {
            let value = self.string()?;
            let is_last = self.kind() == Kind::CloseBracket;
            self.advance();
            return Ok((key, value, is_last));
        }
        let (first, start) = (self.position, self.token().span);
        let mut open = 0_usize;
        while open > 0 || self.kind() != Kind::CloseBracket {
            match self.kind() {
                Kind::OpenParen | Kind::OpenBracket | Kind::OpenBrace => open += 1,
                Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace if open > 0 => open -= 1,
                Kind::CloseParen | Kind::CloseBrace | Kind::EndOfFile | Kind::UnclosedString => {
                    return self.unexpected("`]`");
                }
                Kind::Name if open == 0 && self.starts_line() => return self.unexpected("`]`"),
                _ => {}
            }
            self.advance();
        }
        let value = if self.position == first {
            ""
        } else {
            self.text(self.since(start))
        };
        self.advance();
        self.skip_docs();
        Ok((key, value.to_owned(), true))
    }
}

fn add_line(notes: &mut Notes, line: &str) {
    if !notes.doc.is_empty() {
        notes.doc.push('\n');
    }
    notes.doc.push_str(line.trim_end());
}
