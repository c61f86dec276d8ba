//! The words in the name of a verb's lexical unit.

/// FrameNet 1.5 writes `hand_over.v`, and 1.7 `hand over.v`.
const SPACES: [char; 2] = [' ', '_'];

/// `hand over.v` has the head "hand" and the particle "over". What FrameNet puts in brackets, as in
/// `swing (into).v`, is no part of the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verb<'a> {
    pub head: &'a str,
    rest: &'a str,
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
        let name = name.split(['(', '[']).next()?.trim_matches(SPACES);
        let (head, rest) = name.split_once(SPACES).unwrap_or((name, ""));
        (!head.is_empty()).then_some(Self { head, rest })
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        let rest = self.rest.split(SPACES).filter(|word| !word.is_empty());
        std::iter::once(self.head).chain(rest)
    }

    pub fn lemma(self) -> String {
        Vec::from_iter(self.words()).join(" ")
    }

    /// All the words after the head.
    pub fn particle(self) -> Option<String> {
        (!self.rest.is_empty()).then(|| Vec::from_iter(self.words().skip(1)).join(" "))
    }
}
