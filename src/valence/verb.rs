//! The words in the name of a verb's lexical unit.

/// `hand over.v` has the head "hand" and the rest "over". What FrameNet puts in brackets, as in
/// `swing (into).v`, is no part of the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verb<'a> {
    pub head: &'a str,
    pub rest: &'a str,
}

impl<'a> Verb<'a> {
    pub fn is_one(unit: &str) -> bool {
        unit.ends_with(".v")
    }

    pub fn of_unit(unit: &'a str) -> Option<Self> {
        let name = unit.strip_suffix(".v")?;
        let name = match name.strip_prefix(['(', '[']) {
            Some(bracketed) => bracketed.split_once([')', ']'])?.1,
            None => name,
        };
        let name = name.split(['(', '[']).next()?.trim_matches([' ', '_']);
        let (head, rest) = name.split_once(' ').unwrap_or((name, ""));
        (!head.is_empty()).then_some(Self { head, rest })
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.head).chain(self.rest.split_whitespace())
    }
}
