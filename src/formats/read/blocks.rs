//! Cuts a file between its annotations, so that a large one is never in memory whole.

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result, anyhow, bail};
use xxhash_rust::xxh3::Xxh3;

use super::{conll09, jsonl};
use crate::formats::Record;
use crate::input::utf8;

const BLOCK_BYTES: u64 = 2 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Jsonl,
    Conll09,
    Xml,
}

/// Whole annotations. A file of XML is one block.
pub struct Block {
    pub text: String,
    first_line: usize,
    syntax: Syntax,
}

impl Block {
    pub fn is_xml(&self) -> bool {
        self.syntax == Syntax::Xml
    }

    /// Errors call the file `name`.
    pub fn records(&self, name: &str) -> Result<Vec<Record>> {
        let lines = (self.first_line..).zip(self.text.lines());
        let records = match self.syntax {
            Syntax::Jsonl => jsonl::parse(lines),
            Syntax::Conll09 => conll09::parse(lines),
            Syntax::Xml => bail!("{name} is XML; `framelog convert` turns it into JSONL"),
        };
        records.map_err(|(line, error)| anyhow!("{name}:{line}: {error:#}"))
    }
}

pub struct Blocks<'a, Input> {
    input: Input,
    name: &'a str,
    block_bytes: u64,
    /// Known from the first character that is not blank.
    syntax: Option<Syntax>,
    next_line: usize,
    hasher: Xxh3,
}

impl<'a, Input: BufRead> Blocks<'a, Input> {
    pub fn new(input: Input, name: &'a str) -> Self {
        Self {
            input,
            name,
            block_bytes: BLOCK_BYTES,
            syntax: None,
            next_line: 1,
            hasher: Xxh3::new(),
        }
    }

    pub fn next_block(&mut self) -> Result<Option<Block>> {
        let (name, first_line) = (self.name, self.next_line);
        let bytes = (self.next_bytes()).with_context(|| format!("cannot read {name}"))?;
        self.hasher.update(&bytes);
        let text = utf8(bytes, name, first_line, 0)?;
        self.next_line += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        Ok((!text.is_empty()).then(|| Block {
            text,
            first_line,
            syntax: self.syntax.unwrap_or(Syntax::Jsonl),
        }))
    }

    /// Of all the text so far.
    pub fn digest(&self) -> u128 {
        self.hasher.digest128()
    }

    fn next_bytes(&mut self) -> io::Result<Vec<u8>> {
        let (input, mut bytes) = (&mut self.input, Vec::new());
        input.take(self.block_bytes).read_to_end(&mut bytes)?;
        input.read_until(b'\n', &mut bytes)?;
        let first = bytes.trim_ascii_start().first();
        self.syntax = self.syntax.or(first.map(|first| match first {
            b'{' | b'[' => Syntax::Jsonl,
            b'<' => Syntax::Xml,
            _ => Syntax::Conll09,
        }));
        match self.syntax {
            Some(Syntax::Xml) => _ = input.read_to_end(&mut bytes)?,
            Some(Syntax::Conll09) => {
                while let start = bytes.len()
                    && input.read_until(b'\n', &mut bytes)? > 0
                    && !bytes[start..].trim_ascii().is_empty()
                {}
            }
            Some(Syntax::Jsonl) | None => {}
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read(text: &str, block_bytes: u64) -> (Vec<Record>, u128) {
        let mut blocks = Blocks {
            block_bytes,
            ..Blocks::new(text.as_bytes(), "in")
        };
        let all = std::iter::from_fn(|| blocks.next_block().unwrap());
        let records = all.flat_map(|block| block.records("in").unwrap()).collect();
        (records, blocks.digest())
    }

    fn annotation(word: &str, is_json: bool) -> String {
        let row = |at, word, frame| format!("{at}\t{word}{}\t{frame}\tO\n", "\t_".repeat(11));
        match is_json {
            true => format!(
                r#"{{"text": "{word} ran", "frame": "F", "target": [[0, 1]], "elements": []}}"#
            ),
            false => row(1, word, "F") + &row(2, "ran", "_"),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_size_of_a_block_changes_no_record_line_or_digest(
            parts in prop::collection::vec(("[aé月]{1,5}", "\n{1,3}"), 0..6),
            is_json: bool,
            ending in "\n|\r\n",
            block_bytes in 1..200_u64,
        ) {
            let spell = |(word, gap): &(String, String)| annotation(word, is_json) + gap;
            let text = String::from_iter(parts.iter().map(spell)).replace('\n', &ending);
            let (records, digest) = read(&text, block_bytes);
            prop_assert_eq!(records.len(), parts.len());
            prop_assert_eq!(digest, xxhash_rust::xxh3::xxh3_128(text.as_bytes()));
            prop_assert_eq!(records, read(&text, BLOCK_BYTES).0);
        }
    }
}
