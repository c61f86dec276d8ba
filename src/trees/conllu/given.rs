//! Takes the trees of given texts from a CoNLL-U file, in place of parsing them.

use std::io::BufRead;

use anyhow::{Result, bail};
use foldhash::HashMap;

use super::read;
use crate::trees::{Token, Trees, TreesBuilder, squeezed};

/// One tree for each text, in order, with offsets into that text. Errors call the file `name`.
///
/// A text takes the first sentence that equals it but for whitespace.
pub fn from_conllu(input: impl BufRead, name: &str, texts: &[&str]) -> Result<Trees> {
    let trees = matching(input, name, texts)?;
    if let Some(text) = trees.lacking(texts).next() {
        bail!("{name} has no tree for {text:?}");
    }
    Ok(trees)
}

/// As [`from_conllu`], but a text that the file lacks gets an empty tree.
pub fn matching(input: impl BufRead, name: &str, texts: &[&str]) -> Result<Trees> {
    let treebank = read(input, name)?;
    let numbered = treebank.texts.iter().enumerate().rev();
    let by_text: HashMap<_, _> = numbered
        .map(|(number, text)| (squeezed(text), number))
        .collect();
    let mut trees = TreesBuilder::default();
    for text in texts {
        let Some(&number) = by_text.get(&squeezed(text)) else {
            trees.push([]);
            continue;
        };
        let (old, new) = (
            visible_offsets(&treebank.texts[number]),
            visible_offsets(text),
        );
        let moved = |offset| new[old.partition_point(|&other| other < offset)];
        trees.push(treebank.trees.tree(number).spelled().map(|token| Token {
            start: moved(token.start),
            end: moved(token.end - 1) + 1,
            ..token
        }));
    }
    Ok(trees.finish())
}

/// Where the characters are that are not whitespace.
fn visible_offsets(text: &str) -> Vec<u32> {
    let visible = (0..)
        .zip(text.chars())
        .filter(|(_, character)| !character.is_whitespace());
    visible.map(|(offset, _)| offset).collect()
}
