//! Open-SESAME's CoNLL-09: a block of 15 columns for each annotation.

use std::fs::File;
use std::io;

use super::stream::{Piece, put};
use super::words::{self, Placed, Word};
use super::{Job, Loss};
use crate::formats::Line;

/// What column 8, which Open-SESAME does not read, says on the target of a transfer.
pub const TRANSFER: &str = "transfer";
pub const BORROWED: &str = "borrowed";

pub(super) fn write(job: &Job, numbers: &[u32], file: &mut File) -> io::Result<()> {
    let sentences = job.dataset.by_sentence(numbers);
    let groups = sentences.groups();
    // Open-SESAME gives adjacent blocks with one number the same words, so it counts the groups.
    job.stream(file, groups.len(), |sentence, out| {
        let lines = job.dataset.lines(groups[sentence]);
        let words = words::words(&lines, &job.losses);
        let spans: Vec<_> = words.iter().map(|word| word.span).collect();
        for line in &lines {
            if let Some(placed) = words::place(line, &spans, &job.losses) {
                let unit = unit(line, &words, &placed);
                job.losses.add(Loss::UnitMadeUp, unit != line.lu);
                put_block(out, sentence, line, &unit, &words, &placed);
            }
        }
        lines.len()
    })
}

fn put_block(
    out: &mut Vec<u8>,
    sentence: usize,
    line: &Line,
    unit: &str,
    words: &[Word],
    placed: &Placed,
) {
    let mark = match line.origin {
        None => "_",
        Some(_) if line.is_borrowed() => BORROWED,
        Some(_) => TRANSFER,
    };
    for (index, word) in words.iter().enumerate() {
        let (form, tag) = (word.form, Cell(word.tag));
        put!(
            out,
            index + 1,
            "\t",
            form,
            "\t_\t",
            form,
            "\t",
            tag,
            "\t",
            tag,
            "\t",
            sentence
        );
        match placed.is_target(index) {
            true => put!(
                out,
                "\t",
                mark,
                "\t_\t_\t_\t_\t",
                Cell(unit),
                "\t",
                Cell(line.frame)
            ),
            false => put!(out, "\t_\t_\t_\t_\t_\t_\t_"),
        }
        match placed.element_on(index) {
            None => put!(out, "\tO\n"),
            Some((name, range)) if range.len() == 1 => put!(out, "\tS-", Cell(name), "\n"),
            Some((name, range)) if range.start == index => put!(out, "\tB-", Cell(name), "\n"),
            Some((name, _)) => put!(out, "\tI-", Cell(name), "\n"),
        }
    }
    put!(out, "\n");
}

/// Open-SESAME's reader fails on a unit without a dot.
fn unit(line: &Line, words: &[Word], placed: &Placed) -> String {
    match line.lu {
        "" => {
            let target = placed.target.iter().flat_map(|piece| &words[piece.clone()]);
            let forms: Vec<_> = target.map(|word| word.form.to_lowercase()).collect();
            forms.join(" ") + ".x"
        }
        name if name.contains('.') => name.to_owned(),
        name => format!("{name}.x"),
    }
}

/// A column's text, on one line and without tabs.
#[derive(Clone, Copy)]
pub struct Cell<'a>(pub &'a str);

impl Piece for Cell<'_> {
    fn put(self, out: &mut Vec<u8>) {
        match self.0 {
            "" => put!(out, "_"),
            plain if plain.bytes().all(|byte| byte.is_ascii_graphic()) => put!(out, plain),
            other => put!(out, other.replace(words::is_blank, " ").as_str()),
        }
    }
}
