//! Sentences and their annotation sets.

use super::Writer;
use crate::formats::Line;
use crate::formats::layers::Mark;
use crate::formats::write::Loss;
use crate::formats::write::stream::put;
use crate::formats::write::xml::{self, Attribute, Escaped};
use crate::framenet::{FrameId, Sentence, SentenceId, Span, parse_id};

/// NLTK refuses a higher one.
const HIGHEST_RANK: usize = 3;
const LABEL: &str = "    <label";
const CLOSE_LAYER: &str = "   </layer>\n";

impl Writer<'_, '_> {
    /// The sentence of the lines with these numbers. `order` is its place in its file, from 1.
    pub(super) fn put_sentence(
        &self,
        out: &mut Vec<u8>,
        order: u32,
        numbers: impl Iterator<Item = u32>,
    ) {
        for (index, number) in numbers.enumerate() {
            let line = self.job.dataset.line(number);
            if index == 0 {
                self.open_sentence(out, [line.sentence, order, line.paragraph()], line.text);
                let id = self.first_free_set + self.lines + number;
                put_tokens(out, id, line.tagset(), line.tokens());
            }
            self.put_set(out, &line, number);
            self.job.bar.inc(1);
        }
        put!(out, " </sentence>\n");
    }

    /// A sentence of the release that has no line.
    pub(super) fn put_bare_sentence(&self, out: &mut Vec<u8>, order: u32, id: SentenceId) {
        let release = self.release;
        let Sentence {
            framenet_id,
            paragraph,
            text,
            tagset,
            ..
        } = release[id];
        self.open_sentence(out, [framenet_id, order, paragraph], &release[text]);
        let tokens = release
            .tokens(id)
            .map(|token| (token.span, &release[token.tag]));
        let tagset = tagset.map(|name| &release[name]);
        put_tokens(
            out,
            self.first_free_set + 2 * self.lines + id.0,
            tagset,
            tokens,
        );
        put!(out, " </sentence>\n");
    }

    fn open_sentence(&self, out: &mut Vec<u8>, [id, order, paragraph]: [u32; 3], text: &str) {
        self.job
            .losses
            .add(Loss::ControlCharacter, xml::forbidden(text));
        put!(
            out,
            " <sentence",
            Attribute("ID", id),
            Attribute("sentNo", order)
        );
        put!(
            out,
            Attribute("paragNo", paragraph),
            " aPos=\"0\">\n  <text>",
            Escaped(text),
            "</text>\n"
        );
    }

    fn put_set(&self, out: &mut Vec<u8>, line: &Line, number: u32) {
        let unit = self.units.of_line(number);
        self.job
            .losses
            .add(Loss::BorrowedTarget, line.is_borrowed());
        put!(
            out,
            "  <annotationSet",
            Attribute(
                "ID",
                line.annotation.unwrap_or(self.first_free_set + number)
            ),
            Attribute("status", line.status),
            Attribute("luID", unit.id),
            Attribute("luName", line.lu),
            Attribute("frameID", self.release[unit.frame].framenet_id),
            Attribute("frameName", line.frame),
        );
        if parse_id(&line.id).is_none() {
            put!(out, Attribute("lineID", line.id.as_str()));
        }
        xml::put_origin(out, line);
        put!(out, ">\n");
        open_layer(out, "Target", 1);
        for span in line.target_spans() {
            put!(out, LABEL, span, " name=\"Target\"/>\n");
        }
        put!(out, CLOSE_LAYER);
        self.put_elements(out, line, unit.frame);
        put_marks(out, line.marks());
        put!(out, "  </annotationSet>\n");
    }

    fn put_elements(&self, out: &mut Vec<u8>, line: &Line, frame: FrameId) {
        let mut ranks = xml::ranks(line);
        let too_high = ranks.split_off(ranks.len().min(HIGHEST_RANK));
        self.job
            .losses
            .add(Loss::HigherRank, too_high.concat().len());
        for (labels, rank) in ranks.into_iter().zip(1..) {
            open_layer(out, "FE", rank);
            for (name, filling) in labels {
                put!(out, LABEL, filling, Attribute("name", name));
                // pyfn finds the element by this, not by its name.
                if let Some(element) = self.release.element_named(frame, name) {
                    put!(out, Attribute("feID", self.release[element].framenet_id));
                }
                put!(out, "/>\n");
            }
            put!(out, CLOSE_LAYER);
        }
    }
}

/// NLTK needs this set first in every sentence, even with no token in it.
fn put_tokens<'a>(
    out: &mut Vec<u8>,
    id: u32,
    tagset: Option<&str>,
    tokens: impl Iterator<Item = (Span, &'a str)>,
) {
    put!(
        out,
        "  <annotationSet",
        Attribute("ID", id),
        " status=\"UNANN\">\n"
    );
    open_layer(out, tagset.unwrap_or("PENN"), 1);
    let mut before = None;
    for token in tokens {
        if before.replace(token) != Some(token) {
            put!(out, LABEL, token.0, Attribute("name", token.1), "/>\n");
        }
    }
    put!(out, CLOSE_LAYER, "  </annotationSet>\n");
}

/// NLTK refuses a label that a layer has twice, and one with neither a span nor an `itype`.
fn put_marks(out: &mut Vec<u8>, mut marks: Vec<Mark>) {
    marks.sort_by_key(|mark| mark.layer);
    for layer in marks.chunk_by(|a, b| a.layer == b.layer) {
        open_layer(out, layer[0].layer, 1);
        for (index, mark) in layer.iter().enumerate() {
            match mark.span {
                _ if layer[..index].contains(mark) => continue,
                Some(span) => put!(out, LABEL, span),
                None => put!(out, LABEL, " itype=\"\""),
            }
            put!(out, Attribute("name", mark.name), "/>\n");
        }
        put!(out, CLOSE_LAYER);
    }
}

fn open_layer(out: &mut Vec<u8>, name: &str, rank: u32) {
    put!(
        out,
        "   <layer",
        Attribute("rank", rank),
        Attribute("name", name),
        ">\n"
    );
}
