//! An annotation as the learner and the scorer see it, whatever it came from.

use crate::formats::{Line, Record};
use crate::framenet::{Source, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Example<'a> {
    pub text: &'a str,
    pub frame: &'a str,
    pub target: Vec<Span>,
    /// Overt labels of rank 1. An element may have several.
    pub elements: Vec<(&'a str, Span)>,
    /// The only elements that the line speaks about. `None` means all of them.
    pub mapped: Option<Vec<&'a str>>,
    /// A transfer of an exemplar is one too.
    pub is_exemplar: bool,
}

impl<'a> From<Line<'a>> for Example<'a> {
    fn from(line: Line<'a>) -> Self {
        let span = |start, end| Span { start, end };
        Self {
            text: line.text,
            frame: line.frame,
            target: (line.target.iter())
                .map(|&[start, end]| span(start, end))
                .collect(),
            elements: (line.elements.iter())
                .map(|element| (element.name, span(element.start, element.end)))
                .collect(),
            is_exemplar: line.source == Source::Exemplars,
            mapped: line.origin.map(|origin| origin.mapped),
        }
    }
}

impl<'a> From<&'a Record> for Example<'a> {
    fn from(record: &'a Record) -> Self {
        Self {
            text: &record.text,
            frame: &record.frame,
            target: record.target.clone(),
            elements: (record.elements.iter())
                .map(|label| (label.name.as_str(), label.span()))
                .collect(),
            is_exemplar: record.source == Some(Source::Exemplars),
            mapped: (record.origin.as_ref())
                .map(|origin| origin.mapped.iter().map(String::as_str).collect()),
        }
    }
}
