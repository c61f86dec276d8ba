//! What FrameNet's XML and SemEval's have in common.

use super::stream::{Piece, put};
use crate::formats::Line;
use crate::framenet::Span;

pub const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

/// Text that is safe between tags and in an attribute. Every character keeps its offset.
#[derive(Clone, Copy)]
pub struct Escaped<'a>(pub &'a str);

impl Piece for Escaped<'_> {
    fn put(self, out: &mut Vec<u8>) {
        let is_plain =
            |byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'<' | b'>' | b'&' | b'"');
        if self.0.bytes().all(is_plain) {
            return put!(out, self.0);
        }
        for character in self.0.chars() {
            match character {
                '<' => put!(out, "&lt;"),
                '>' => put!(out, "&gt;"),
                '&' => put!(out, "&amp;"),
                '"' => put!(out, "&quot;"),
                // A parser would turn some of these into others.
                '\t' | '\n' | '\r' | '\u{85}' | '\u{2028}' => {
                    put!(out, "&#", character as u32, ";")
                }
                _ if is_forbidden(character) => put!(out, "\u{fffd}"),
                _ => put!(out, &*character.encode_utf8(&mut [0; 4])),
            }
        }
    }
}

fn is_forbidden(character: char) -> bool {
    matches!(character, '\0'..='\u{8}' | '\u{b}' | '\u{c}' | '\u{e}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}')
}

/// How many characters of `text` XML cannot hold.
pub fn forbidden(text: &str) -> usize {
    text.chars().filter(|&c| is_forbidden(c)).count()
}

/// ` key="value"`.
pub struct Attribute<T>(pub &'static str, pub T);

impl Piece for Attribute<&str> {
    fn put(self, out: &mut Vec<u8>) {
        put!(out, " ", self.0, "=\"", Escaped(self.1), "\"");
    }
}

impl Piece for Attribute<u32> {
    fn put(self, out: &mut Vec<u8>) {
        put!(out, " ", self.0, "=\"", self.1, "\"");
    }
}

/// The attributes `start` and `end`, which is inclusive.
impl Piece for Span {
    fn put(self, out: &mut Vec<u8>) {
        put!(
            out,
            " start=\"",
            self.start,
            "\" end=\"",
            self.end - 1,
            "\""
        );
    }
}

/// A label of an FE layer.
#[derive(Clone, Copy)]
pub enum Filling<'a> {
    Overt(Span),
    /// With its kind, such as `DNI`.
    Null(&'a str),
}

impl Piece for Filling<'_> {
    fn put(self, out: &mut Vec<u8>) {
        match self {
            Self::Overt(span) => put!(out, span),
            Self::Null(kind) => put!(out, Attribute("itype", kind)),
        }
    }
}

/// The labels of each rank from 1 to the line's highest. A rank between them may have none.
pub fn ranks<'a>(line: &Line<'a>) -> Vec<Vec<(&'a str, Filling<'a>)>> {
    let first = (line.elements.iter()).map(|e| (1, e.name, Filling::Overt(e.span())));
    let others = (line.other_ranks.iter()).map(|e| (e.rank, e.name, Filling::Overt(e.span())));
    let nulls = (line.null_instantiations.iter()).map(|e| (e.rank, e.name, Filling::Null(e.kind)));
    let mut ranks = vec![Vec::new()];
    for (rank, name, filling) in first.chain(others).chain(nulls) {
        let rank = usize::from(rank);
        ranks.resize(ranks.len().max(rank), Vec::new());
        ranks[rank - 1].push((name, filling));
    }
    ranks
}

/// The attributes by which our reader knows a transfer again.
pub fn put_origin(out: &mut Vec<u8>, line: &Line) {
    let Some(origin) = &line.origin else { return };
    let mapped = serde_json::to_string(&origin.mapped).expect("names are plain data");
    put!(
        out,
        Attribute(
            "realTarget",
            if origin.real_target { "true" } else { "false" }
        ),
        Attribute("originID", origin.id.as_str()),
        Attribute("originFrame", origin.frame),
        Attribute("originRule", origin.rule),
        Attribute("mapped", mapped.as_str()),
    );
    if let Some(set) = origin.annotation {
        put!(out, Attribute("originSet", set));
    }
}
