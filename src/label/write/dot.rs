//! Graphviz: a cluster for each sentence, with events as ellipses and fillers as boxes.

use std::io::{self, Write};

use super::{fillers, one_line};
use crate::label::Labelled;

pub const OPENING: &str = "digraph events {\n  rankdir=LR;\n  node [shape=box];\n";

/// Graphviz refuses a very long string, and a long label would dwarf its graph.
const LABEL_CHARACTERS: usize = 100;

pub fn sentence(out: &mut impl Write, labelled: &Labelled) -> io::Result<()> {
    let Labelled { sentence, events } = labelled;
    if events.is_empty() {
        return Ok(());
    }
    let node = |token: usize| format!("s{}_{token}", sentence.number);
    writeln!(out, "  subgraph cluster_{} {{", sentence.number)?;
    writeln!(out, "    label={};", label([sentence.text.as_str()]))?;
    for filler in fillers(labelled) {
        let phrase = sentence.span(filler.start, filler.end).of(&sentence.text);
        writeln!(
            out,
            "    {} [label={}];",
            node(filler.head),
            label([phrase])
        )?;
    }
    for event in events {
        let (from, frame) = (node(event.verb), event.frame.as_ref());
        let lines = [
            Some(&event.lemma),
            event.class.as_ref(),
            frame.map(|it| &it.name),
        ];
        let lines = label(lines.into_iter().flatten().map(String::as_str));
        writeln!(out, "    {from} [shape=ellipse, label={lines}];")?;
        for (fillers, style) in [(&event.args, ""), (&event.others, ", style=dashed")] {
            for filler in fillers {
                let elements = frame.iter().flat_map(|frame| &frame.elements);
                let elements = elements.filter(|element| element.head == filler.head);
                let names = [filler].into_iter().chain(elements);
                let (to, names) = (node(filler.head), label(names.map(|it| it.role.as_str())));
                writeln!(out, "    {from} -> {to} [label={names}{style}];")?;
            }
        }
    }
    writeln!(out, "  }}")
}

fn label<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let escaped = lines.into_iter().map(|line| {
        let mut line = one_line(line);
        if let Some((end, _)) = line.char_indices().nth(LABEL_CHARACTERS) {
            line.replace_range(end.., "…");
        }
        (line.replace('\\', "\\\\").replace('"', "\\\"")).replace('&', "&amp;")
    });
    format!("\"{}\"", Vec::from_iter(escaped).join("\\n"))
}
