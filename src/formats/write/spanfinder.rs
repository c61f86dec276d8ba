//! The JSON lines of span-finder and LOME: tokens, with a tree of labelled spans.

use std::fs::File;
use std::io;
use std::ops::Range;

use serde::Serialize;

use super::{Job, Loss, jsonl, words};
use crate::formats::Line;
use crate::framenet::Source;

#[derive(Serialize)]
struct Sentence<'s, 'a> {
    tokens: &'s [&'a str],
    annotations: Vec<Node<'a>>,
    meta: Meta<'s>,
}

#[derive(Serialize)]
struct Node<'a> {
    /// The first and the last token.
    span: [usize; 2],
    label: &'a str,
    children: Vec<Node<'a>>,
}

#[derive(Serialize)]
struct Meta<'s> {
    /// span-finder samples by it.
    #[serde(rename = "type")]
    kind: &'static str,
    /// Whether a word without a frame is known to have none.
    fully_annotated: bool,
    ids: Vec<&'s str>,
}

pub fn write(job: &Job, numbers: &[u32], file: &mut File) -> io::Result<()> {
    let sentences = job.dataset.by_sentence(numbers);
    let groups = sentences.groups();
    job.stream(file, groups.len(), |index, out| {
        let lines = job.dataset.lines(groups[index]);
        let words = words::words(&lines, &job.losses);
        let (spans, tokens): (Vec<_>, Vec<_>) = words.iter().map(|w| (w.span, w.form)).unzip();
        let mut sentences = Vec::new();
        for line in &lines {
            if let Some(placed) = words::place(line, &spans, &job.losses) {
                job.losses.add(Loss::TargetPiece, placed.target.len() - 1);
                let children = (placed.elements.iter()).map(|(name, range)| node(name, range));
                let frame = Node {
                    children: children.collect(),
                    ..node(line.frame, &placed.target[0])
                };
                add(&mut sentences, &tokens, line, frame);
            }
        }
        for sentence in &sentences {
            jsonl::put_line(out, sentence);
        }
        lines.len()
    })
}

/// span-finder drops a frame whose target overlaps another's, so such a frame gets a further copy
/// of the sentence. Only the first copy can claim to have every frame.
fn add<'s, 'a>(
    sentences: &mut Vec<Sentence<'s, 'a>>,
    tokens: &'s [&'a str],
    line: &'s Line,
    frame: Node<'a>,
) {
    let kind = match (&line.origin, line.source) {
        (Some(_), _) if line.is_borrowed() => "borrowed",
        (Some(_), _) => "transfer",
        (None, Source::Fulltext) => "full text",
        (None, _) => "exemplar",
    };
    let is_apart = |other: &Node| other.span[1] < frame.span[0] || frame.span[1] < other.span[0];
    let has_room =
        |copy: &Sentence| copy.meta.kind == kind && copy.annotations.iter().all(is_apart);
    let place = sentences.iter().position(has_room).unwrap_or_else(|| {
        let is_first = sentences.iter().all(|copy| copy.meta.kind != kind);
        sentences.push(Sentence {
            tokens,
            annotations: Vec::new(),
            meta: Meta {
                kind,
                fully_annotated: is_first && kind == "full text",
                ids: Vec::new(),
            },
        });
        sentences.len() - 1
    });
    sentences[place].annotations.push(frame);
    sentences[place].meta.ids.push(&line.id);
}

fn node<'a>(label: &'a str, words: &Range<usize>) -> Node<'a> {
    Node {
        span: [words.start, words.end - 1],
        label,
        children: Vec::new(),
    }
}
