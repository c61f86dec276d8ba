//! An annotation as a file gives it. It owns its strings and needs no release.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

pub use crate::framenet::Origin;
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
    #[serde(default, deserialize_with = "whole_or_null")]
    pub sentence: Option<u32>,
    #[serde(default, deserialize_with = "whole_or_null")]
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
    /// Such as `MANUAL` or `UNANN`.
    pub status: Option<String>,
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
    #[serde(deserialize_with = "whole")]
    pub start: u32,
    #[serde(deserialize_with = "whole")]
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
    #[serde(default = "first_rank")]
    pub rank: u8,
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
        for &span in &self.target {
            check_span("the target", span, &self.text, false)?;
        }
        for label in self.elements.iter().chain(&self.other_ranks) {
            check_span(&label.name, label.span(), &self.text, false)?;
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

/// Refuses a span that `text` cannot have. Messages give ends as the file does.
pub fn check_span(what: &str, span: Span, text: &str, ends_are_inclusive: bool) -> Result<()> {
    let Span { start, end } = span;
    let show =
        |start: usize, end: usize| format!("{start}..{}", end - usize::from(ends_are_inclusive));
    let (start, end, length) = (start as usize, end as usize, text.chars().count());
    let characters_before = |byte| text.get(..byte).map(|part: &str| part.chars().count());
    let fault = match (characters_before(start), characters_before(end)) {
        _ if start < end && end <= length => return Ok(()),
        _ if start == end => format!(
            "is empty; ends are exclusive, so did you mean {}?",
            show(start, end + 1)
        ),
        _ if start > end => format!("ends before it starts; did you mean {}?", show(end, start)),
        in_characters => {
            let help = match in_characters {
                (Some(start), Some(end)) => {
                    format!(
                        "offsets count characters, not bytes, so did you mean {}?",
                        show(start, end)
                    )
                }
                _ if start < length => format!("did you mean {}?", show(start, length)),
                _ => "does it belong to another sentence?".to_owned(),
            };
            format!("lies outside the text, which has {length} characters; {help}")
        }
    };
    bail!("the span {} of {what} {fault}", show(start, end))
}

fn first_rank() -> u8 {
    1
}

fn pairs<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Span>, D::Error> {
    #[derive(Deserialize)]
    #[serde(expecting = "a pair [start, end], as in \"target\": [[7, 16]]")]
    struct Pair(Whole, Whole);
    let pairs = Vec::<Pair>::deserialize(input)?.into_iter();
    Ok(pairs
        .map(|Pair(Whole(start), Whole(end))| Span { start, end })
        .collect())
}

/// pandas writes `null` where some lines lack a field.
fn null_as_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    input: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(input)?.unwrap_or_default())
}

/// A number that may be written `7.0`, as by pandas, or `"7"`.
struct Whole(u32);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let written = Value::deserialize(input)?;
        let number = written.as_f64().or_else(|| written.as_str()?.parse().ok());
        match number {
            Some(number) if f64::from(number as u32) == number => Ok(Self(number as u32)),
            _ => Err(serde::de::Error::custom(format!(
                "{written} is not a whole number from 0 to {}",
                u32::MAX
            ))),
        }
    }
}

fn whole<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    Ok(Whole::deserialize(input)?.0)
}

fn whole_or_null<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u32>, D::Error> {
    Ok(Option::<Whole>::deserialize(input)?.map(|number| number.0))
}

fn string_or_number<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    match Value::deserialize(input)? {
        Value::Null => Ok(None),
        Value::String(string) => Ok(Some(string)),
        Value::Number(number) => Ok(Some(number.to_string())),
        other => Err(serde::de::Error::custom(format!("{other} is not a name"))),
    }
}
