//! Reads annotations from JSONL and CoNLL-09, without a release.

mod blocks;
mod conll09;
mod jsonl;

use std::io::BufRead;
use std::path::Path;

use anyhow::Result;

use super::Record;
use crate::input::{decoded, open_text};

pub use blocks::{Block, Blocks};

/// The annotations of a JSONL or CoNLL-09 file, in order. Errors name the file and the line.
pub fn read(path: &Path) -> Result<Vec<Record>> {
    all(open_text(path)?, &path.display().to_string())
}

/// As [`read`], for a text that errors call `name`.
pub fn parse(text: &str, name: &str) -> Result<Vec<Record>> {
    all(decoded(text.as_bytes()), name)
}

fn all(input: impl BufRead, name: &str) -> Result<Vec<Record>> {
    let (mut blocks, mut records) = (Blocks::new(input, name), Vec::new());
    while let Some(block) = blocks.next_block()? {
        records.extend(block.records(name)?);
    }
    Ok(records)
}

/// A line's number, and what is wrong there.
type Mistake = (usize, anyhow::Error);
