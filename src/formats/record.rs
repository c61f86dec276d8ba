//! An annotation as a file gives it. It owns its strings and needs no release.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Deserializer};

use crate::framenet::{Source, Span};

/// Offsets count Unicode characters, ends are exclusive, and every span lies within `text`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(expecting = "an object with `text`, `frame`, `target` and `elements`")]
pub struct Record {
    /// Where it starts in its file, from 1.
    #[serde(skip)]
    pub line: usize,
    #[serde(default, deserialize_with = "string_or_number")]
    pub id: Option<String>,
    pub source: Option<Source>,
    #[serde(default, deserialize_with = "string_or_number")]
    pub document: Option<String>,
    #[serde(default, deserialize_with = "whole_number")]
    pub sentence: Option<u32>,
    #[serde(default, deserialize_with = "whole_number")]
    pub annotation: Option<u32>,
    /// From CoNLL, the words joined by single spaces.
    pub text: String,
    pub frame: String,
    /// Such as `colonize.v`, or empty.
    #[serde(default, deserialize_with = "null_as_default")]
    pub lu: String,
    /// In order. There is at least one piece.
    #[serde(deserialize_with = "pairs")]
    pub target: Vec<Span>,
    /// Overt rank-1 labels, in order of span.
    #[serde(deserialize_with = "null_as_default")]
    pub elements: Vec<Label>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub other_ranks: Vec<Label>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub null_instantiations: Vec<Null>,
    /// `None` on an original.
    pub origin: Option<Origin>,
    /// The language that the line declares.
    pub language: Option<String>,
    /// Only CoNLL has them.
    #[serde(skip)]
    pub tokens: Vec<Token>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(expecting = "an object with `name`, `start` and `end`")]
pub struct Label {
    pub name: String,
    pub start: u32,
    pub end: u32,
    #[serde(default = "first_rank")]
    pub rank: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(expecting = "an object with `name` and `type`")]
pub struct Null {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Origin {
    pub id: String,
    pub annotation: Option<u32>,
    pub frame: String,
    pub rule: String,
    pub real_target: bool,
    pub mapped: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub span: Span,
    /// The part of speech, or empty.
    pub tag: String,
}

impl Label {
    pub fn span(&self) -> Span {
        Span {
            start: self.start,
            end: self.end,
        }
    }
}

impl Record {
    /// Puts the spans in order, and refuses those that the text cannot have.
    pub(super) fn checked(mut self) -> Result<Self> {
        ensure!(!self.frame.trim().is_empty(), "`frame` is empty");
        ensure!(
            !self.target.is_empty(),
            "`target` is empty; give at least one [start, end]"
        );
        let length = self.text.chars().count();
        for &span in &self.target {
            check_span("the target", span, &self.text, length)?;
        }
        for label in self.elements.iter().chain(&self.other_ranks) {
            check_span(&label.name, label.span(), &self.text, length)?;
        }
        if let Some(label) = self.elements.iter().find(|label| label.rank != 1) {
            bail!(
                "{} has rank {}, so it belongs in `other_ranks`",
                label.name,
                label.rank
            );
        }
        if let Some(label) = self.other_ranks.iter().find(|label| label.rank < 2) {
            bail!(
                "{} in `other_ranks` needs a `rank` of 2 or more",
                label.name
            );
        }
        self.target.sort_unstable();
        self.elements.sort_by_key(Label::span);
        (self.other_ranks).sort_by_key(|label| (label.rank, label.span()));
        Ok(self)
    }
}

/// `length` is that of `text` in characters.
fn check_span(what: &str, Span { start, end }: Span, text: &str, length: usize) -> Result<()> {
    if start == end {
        bail!(
            "the span {start}..{end} of {what} is empty; ends are exclusive, so did you mean {start}..{}?",
            end.saturating_add(1)
        );
    }
    if start > end {
        bail!(
            "the span {start}..{end} of {what} ends before it starts; did you mean {end}..{start}?"
        );
    }
    if end as usize <= length {
        return Ok(());
    }
    let characters_before = |byte: u32| Some(text.get(..byte as usize)?.chars().count());
    let suggestion = match (characters_before(start), characters_before(end)) {
        (Some(start), Some(end)) => {
            format!("offsets count characters, not bytes, so did you mean {start}..{end}?")
        }
        _ if (start as usize) < length => {
            format!("offsets start at 0, so did you mean {start}..{length}?")
        }
        _ => "does it belong to another sentence?".to_owned(),
    };
    bail!(
        "the span {start}..{end} of {what} lies outside the text, which has {length} characters; {suggestion}"
    )
}

fn first_rank() -> u8 {
    1
}

fn pairs<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Span>, D::Error> {
    #[derive(Deserialize)]
    #[serde(expecting = "a pair [start, end], as in \"target\": [[7, 16]]")]
    struct Pair(u32, u32);
    let pairs = Vec::<Pair>::deserialize(input)?.into_iter();
    Ok(pairs.map(|Pair(start, end)| Span { start, end }).collect())
}

/// pandas writes `null` where some lines lack a field.
fn null_as_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    input: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(input)?.unwrap_or_default())
}

/// pandas writes `7.0` in a column that also holds `null`.
fn whole_number<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u32>, D::Error> {
    match Option::<f64>::deserialize(input)? {
        Some(number) if f64::from(number as u32) != number => Err(serde::de::Error::custom(
            format!("{number} is not a whole number from 0 to {}", u32::MAX),
        )),
        number => Ok(number.map(|number| number as u32)),
    }
}

fn string_or_number<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    use serde_json::Value;
    match Value::deserialize(input)? {
        Value::Null => Ok(None),
        Value::String(string) => Ok(Some(string)),
        Value::Number(number) => Ok(Some(number.to_string())),
        other => Err(serde::de::Error::custom(format!("{other} is not a name"))),
    }
}
