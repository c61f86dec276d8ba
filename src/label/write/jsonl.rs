//! One event a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use crate::formats::AUTOMATIC;
use crate::label::{Argument, Event, Labelled, Sentence};

/// Counts tokens, as the role gold does. The annotation counts characters, as FrameNet's do.
#[derive(Serialize)]
struct Line<'a> {
    doc: &'a Value,
    sent: &'a Value,
    tokens: &'a [&'a str],
    verb: usize,
    lemma: &'a str,
    class: Option<&'a str>,
    args: &'a [Argument],
    others: &'a [Argument],
    offset: Option<u64>,
    #[serde(flatten)]
    annotation: Annotation<'a>,
}

#[derive(Serialize)]
struct Annotation<'a> {
    text: &'a str,
    frame: Option<&'a str>,
    lu: Option<&'a str>,
    target: Vec<[u32; 2]>,
    elements: Vec<Element<'a>>,
    status: &'a str,
}

#[derive(Serialize)]
struct Element<'a> {
    name: &'a str,
    start: u32,
    end: u32,
}

pub fn events(out: &mut impl Write, labelled: &Labelled) -> io::Result<()> {
    let Labelled { sentence, events } = labelled;
    let tokens = sentence.words();
    events.iter().try_for_each(|event| {
        let line = Line {
            doc: &sentence.doc,
            sent: &sentence.sent,
            tokens: &tokens,
            verb: event.verb,
            lemma: &event.lemma,
            class: event.class.as_deref(),
            args: &event.args,
            others: &event.others,
            offset: sentence.offset,
            annotation: annotation(sentence, event),
        };
        serde_json::to_writer(&mut *out, &line)?;
        out.write_all(b"\n")
    })
}

fn annotation<'a>(sentence: &'a Sentence, event: &'a Event) -> Annotation<'a> {
    let frame = event.frame.as_ref();
    // FrameNet may list the plain verb where VerbNet has it with its particle.
    let particle = event
        .particle
        .filter(|_| frame.is_none_or(|it| it.unit.contains(' ')));
    let pieces = [event.verb].into_iter().chain(particle);
    let pieces = pieces.map(|token| sentence.tokens[token]);
    let elements = frame.iter().flat_map(|frame| &frame.elements).map(|it| {
        let span = sentence.span(it.start, it.end);
        Element {
            name: &it.role,
            start: span.start,
            end: span.end,
        }
    });
    Annotation {
        text: &sentence.text,
        frame: frame.map(|frame| frame.name.as_str()),
        lu: frame.map(|frame| frame.unit.as_str()),
        target: pieces.map(|span| [span.start, span.end]).collect(),
        elements: elements.collect(),
        status: AUTOMATIC,
    }
}
