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
use crate::trees::{Tree, Trees};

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
        put_comments(out, &placed);
        put_tokens(out, tree, &spans, &placed);
        lines.len()
    })
}

fn put_comments(out: &mut Vec<u8>, annotations: &[(&Line, Placed)]) {
    let first = annotations[0].0;
    put!(out, "# sent_id = ", Value(&first.id), "\n# text =");
    for word in first
        .text
        .split(words::is_blank)
        .filter(|word| !word.is_empty())
    {
        put!(out, " ", word);
    }
    put!(out, "\n");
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
}

fn put_tokens(out: &mut Vec<u8>, tree: Tree, spans: &[Span], annotations: &[(&Line, Placed)]) {
    for (index, token) in tree.spelled().enumerate() {
        put!(out, index + 1);
        for field in [
            token.form,
            token.lemma,
            token.pos,
            token.tag,
            token.features,
        ] {
            put!(out, "\t", Cell(field));
        }
        put!(
            out,
            "\t",
            token.head.map_or(0, |head| head + 1),
            "\t",
            Cell(token.label),
            "\t_\t"
        );
        let start = out.len();
        for ((line, placed), number) in annotations.iter().zip(1u32..) {
            if placed.is_target(index) {
                put!(out, "Frame", number, "=", Value(line.frame), "|");
            }
            if let Some((name, range)) = placed.element_on(index) {
                let position = if range.start == index { "=B-" } else { "=I-" };
                put!(out, "Role", number, position, Value(name), "|");
            }
        }
        if spans
            .get(index + 1)
            .is_some_and(|next| next.start == token.end)
        {
            put!(out, "SpaceAfter=No");
        } else if out.len() == start {
            put!(out, "_");
        } else {
            out.pop();
        }
        put!(out, "\n");
    }
    put!(out, "\n");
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
