//! Frames, lexical units and sentences, written for reading and with colour.

mod frame;
pub mod inline;
mod sentence;
mod subject;
mod unit;

use crate::augment::Augmentation;
use crate::corpus::Corpus;

pub use subject::Subject;

pub struct Browser<'a> {
    pub corpus: &'a Corpus,
    /// With this, frames and sentences show their transfers too.
    pub augmentation: Option<&'a Augmentation>,
    /// How many sentences or valence patterns a list may have.
    pub limit: usize,
}

impl Browser<'_> {
    pub fn page(&self, subject: &Subject) -> String {
        let mut page = String::new();
        let written = match subject {
            Subject::Frame(frame) => self.frame(&mut page, *frame),
            Subject::Element(element) => self.element(&mut page, *element),
            Subject::Units(units) => units.iter().try_for_each(|&id| self.unit(&mut page, id)),
            Subject::Sentences(texts) => self.sentences(&mut page, texts),
        };
        written.expect("a string takes anything");
        page.trim().to_owned() + "\n"
    }
}

/// Breaks `text` into indented lines, at a fixed width so that output is the same everywhere.
fn paragraph(text: &str) -> String {
    const WIDTH: usize = 100;
    let (mut lines, mut column) = (String::new(), WIDTH);
    for word in text.split_whitespace() {
        let length = word.chars().count() + 1;
        if column + length > WIDTH {
            lines += if lines.is_empty() { " " } else { "\n " };
            column = 1;
        }
        lines.extend([" ", word]);
        column += length;
    }
    if lines.is_empty() {
        lines
    } else {
        lines + "\n"
    }
}
