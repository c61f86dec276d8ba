//! CoNLL-U: each sentence's tree once, with its annotations numbered in comments and in MISC.

use std::fs::File;
use std::io;

use anyhow::Result;
use rayon::prelude::*;

use super::conll09::Cell;
use super::stream::{Piece, put};
use super::words::{self, Placed};
use super::{Job, TreeSource};
use crate::formats::{Dataset, Line};
use crate::framenet::Span;
use crate::trees::{Tree, Trees, conllu};

/// The tree of every text of a dataset.
pub struct Forest<'a> {
    /// Sorted. `texts[i]` has the tree `trees.tree(i)`.
    texts: Vec<&'a str>,
    trees: Trees,
}

impl<'a> Forest<'a> {
    pub fn new(dataset: &Dataset<'a>, source: TreeSource) -> Result<Self> {
        let numbers = dataset.parts.par_iter().flatten();
        let mut texts: Vec<_> = numbers.map(|&number| dataset.line(number).text).collect();
        texts.dedup();
        texts.par_sort_unstable();
        texts.dedup();
        let trees = source(&texts)?;
        Ok(Self { texts, trees })
    }

    fn tree(&self, text: &str) -> Tree<'_> {
        (self.trees).tree(
            self.texts
                .binary_search(&text)
                .expect("every line's text is listed"),
        )
    }
}

pub fn write(job: &Job, forest: &Forest, numbers: &[u32], file: &mut File) -> io::Result<()> {
    let sentences = job.dataset.by_sentence(numbers);
    let groups = sentences.groups();
    job.stream(file, groups.len(), |index, out| {
        let lines = job.dataset.lines(groups[index]);
        let tree = forest.tree(lines[0].text);
        let spans: Vec<_> = (tree.tokens())
            .map(|token| Span {
                start: token.start,
                end: token.end,
            })
            .collect();
        let placed: Vec<_> = (lines.iter())
            .filter_map(|line| Some((line, words::place(line, &spans, &job.losses)?)))
            .collect();
        if placed.is_empty() {
            return lines.len();
        }
        let document = groups[index].document();
        if index == 0 || groups[index - 1].document() != document {
            put!(
                out,
                "# newdoc id = ",
                Cell(document.unwrap_or("exemplars")),
                "\n"
            );
        }
        put!(out, "# sent_id = ", Value(&placed[0].0.id), "\n");
        let (text, comments) = (placed[0].0.text, comments(&placed));
        let misc = |index, out: &mut _| put_misc(out, index, &placed);
        conllu::write_annotated(out, text, tree.spelled(), &comments, misc)
            .expect("memory takes every write");
        lines.len()
    })
}

fn comments(annotations: &[(&Line, Placed)]) -> Vec<u8> {
    let mut comments = Vec::new();
    let out = &mut comments;
    for ((line, _), number) in annotations.iter().zip(1u32..) {
        put!(
            out,
            "# annotation",
            number,
            " = ID=",
            Value(&line.id),
            "|Frame=",
            Value(line.frame)
        );
        if !line.lu.is_empty() {
            put!(out, "|LU=", Value(line.lu));
        }
        if line.origin.is_some() {
            put!(
                out,
                "|RealTarget=",
                if line.is_borrowed() { "No" } else { "Yes" }
            );
        }
        put!(out, "\n");
    }
    comments
}

fn put_misc(out: &mut Vec<u8>, token: usize, annotations: &[(&Line, Placed)]) {
    for ((line, placed), number) in annotations.iter().zip(1u32..) {
        if placed.is_target(token) {
            put!(out, "Frame", number, "=", Value(line.frame), "|");
        }
        if let Some((name, range)) = placed.element_on(token) {
            let position = if range.start == token { "=B-" } else { "=I-" };
            put!(out, "Role", number, position, Value(name), "|");
        }
    }
}

/// The value of a key, with what would end it percent-encoded.
struct Value<'a>(&'a str);

impl Piece for Value<'_> {
    fn put(self, out: &mut Vec<u8>) {
        for character in self.0.chars() {
            let mut bytes = [0; 4];
            let spelled = &*character.encode_utf8(&mut bytes);
            if matches!(character, '|' | '=' | '%') || words::is_blank(character) {
                spelled
                    .bytes()
                    .for_each(|byte| put!(out, format!("%{byte:02X}").as_str()));
            } else {
                put!(out, spelled);
            }
        }
    }
}
