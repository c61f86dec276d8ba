//! Events in each format, written as they come.

mod dot;
mod jsonl;
mod terminal;
mod turtle;

use std::io::{self, Write};

use anyhow::Result;
use rayon::prelude::*;

use super::Labelled;

pub use turtle::framester_class;

const CHUNK_SENTENCES: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For reading
    #[default]
    Text,
    /// A line for each verb, with its class, roles, frame and elements; `augment` reads it
    Jsonl,
    /// For Graphviz
    Dot,
    /// RDF, with Framester's names
    Turtle,
}

pub struct Writer<Out> {
    out: Out,
    format: Format,
    turtle: turtle::Graph,
}

impl<Out: Write> Writer<Out> {
    /// In Turtle, the names of sentences and words start with `base`.
    pub fn new(mut out: Out, format: Format, base: &str) -> Result<Self> {
        let turtle = turtle::Graph::new(base)?;
        match format {
            Format::Dot => out.write_all(dot::OPENING.as_bytes())?,
            Format::Turtle => out.write_all(&turtle.prefixes)?,
            _ => {}
        }
        Ok(Self {
            out,
            format,
            turtle,
        })
    }

    /// `Format::Text` has ANSI colours.
    pub fn write(&mut self, sentences: &[Labelled]) -> io::Result<()> {
        let (format, turtle) = (self.format, &self.turtle);
        let spell = |chunk: &[Labelled]| {
            let mut bytes = Vec::new();
            if format == Format::Turtle {
                return turtle.spell(chunk);
            }
            for labelled in chunk {
                match format {
                    Format::Jsonl => jsonl::events(&mut bytes, labelled)?,
                    Format::Dot => dot::sentence(&mut bytes, labelled)?,
                    _ => terminal::sentence(&mut bytes, labelled)?,
                }
            }
            Ok(bytes)
        };
        for wave in sentences.chunks(CHUNK_SENTENCES * 4 * rayon::current_num_threads()) {
            let spelled: Vec<_> = wave.par_chunks(CHUNK_SENTENCES).map(spell).collect();
            for bytes in spelled {
                self.out.write_all(&bytes?)?;
            }
        }
        self.out.flush()
    }

    pub fn finish(mut self) -> io::Result<Out> {
        if self.format == Format::Dot {
            self.out.write_all(b"}\n")?;
        }
        self.out.flush()?;
        Ok(self.out)
    }
}

/// On one line, and with nothing that a terminal would obey.
fn one_line(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

/// Each filler once, by its head, with its shortest extent: events share it.
fn fillers(labelled: &Labelled) -> Vec<&super::Argument> {
    let events = &labelled.events;
    let all = events.iter().flat_map(|event| {
        let elements = event.frame.iter().flat_map(|frame| &frame.elements);
        event.args.iter().chain(&event.others).chain(elements)
    });
    let is_event = |head| events.iter().any(|event| event.verb == head);
    let mut fillers: Vec<_> = all.filter(|filler| !is_event(filler.head)).collect();
    fillers.sort_by_key(|filler| (filler.head, filler.end - filler.start));
    fillers.dedup_by_key(|filler| filler.head);
    fillers
}
