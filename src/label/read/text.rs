//! Divides text into passages of bounded size, and keeps their places in it.

use std::io::{BufRead, Read};

use anyhow::{Context, Result, ensure};
use framelog_english::MAX_SENTENCE_BYTES;

use crate::input::utf8;

/// A longer paragraph is cut, so that memory is bounded and all threads have work.
const PASSAGE_BYTES: usize = MAX_SENTENCE_BYTES;

/// A paragraph, a line, or a part of a long paragraph. It is not blank.
#[derive(Debug)]
pub struct Passage {
    /// As the input has it, line breaks included.
    pub text: String,
    /// Where it starts: the line from 1, and the characters before it.
    pub line: usize,
    pub offset: u64,
}

impl Passage {
    /// The offsets in the input of some slices of the text, which must be in order.
    pub fn offsets<'a>(&self, slices: impl Iterator<Item = &'a str>) -> Vec<u64> {
        let (mut byte, mut offset) = (0, self.offset);
        let offsets = slices.map(|slice| {
            let start = slice.as_ptr().addr() - self.text.as_ptr().addr();
            offset += self.text[byte..start].chars().count() as u64;
            byte = start;
            offset
        });
        offsets.collect()
    }
}

pub struct Passages<Input> {
    input: Input,
    name: String,
    by_line: bool,
    /// What was read beyond the last cut, and its place.
    rest: Vec<u8>,
    line: usize,
    column: usize,
    offset: u64,
}

impl<Input: BufRead> Passages<Input> {
    pub fn new(input: Input, name: &str, by_line: bool) -> Self {
        Self {
            input,
            name: name.to_owned(),
            by_line,
            rest: Vec::new(),
            line: 1,
            column: 0,
            offset: 0,
        }
    }

    pub fn next_passage(&mut self) -> Result<Option<Passage>> {
        loop {
            let bytes = self.next_bytes()?;
            if bytes.is_empty() {
                return Ok(None);
            }
            let mut text = utf8(bytes, &self.name, self.line, self.column)?;
            let (line, offset) = (self.line, self.offset);
            self.line += text.matches('\n').count();
            self.offset += text.chars().count() as u64;
            self.column = match text.rsplit_once('\n') {
                Some((_, last)) => last.chars().count(),
                None => self.column + (self.offset - offset) as usize,
            };
            text.truncate(text.trim_end().len());
            if !text.is_empty() {
                return Ok(Some(Passage { text, line, offset }));
            }
        }
    }

    /// Up to and with the next blank line.
    fn next_bytes(&mut self) -> Result<Vec<u8>> {
        let mut bytes = std::mem::take(&mut self.rest);
        loop {
            let start = memchr::memrchr(b'\n', &bytes).map_or(0, |last| last + 1);
            let room = (PASSAGE_BYTES + 1 - bytes.len()) as u64;
            let read = (&mut self.input).take(room).read_until(b'\n', &mut bytes);
            let read = read.with_context(|| format!("cannot read {}", self.name))?;
            if bytes.len() > PASSAGE_BYTES {
                ensure!(
                    !self.by_line,
                    "{}:{}: the line has over {PASSAGE_BYTES} bytes, too many for one sentence; with `--input text`, the parser divides it",
                    self.name,
                    self.line
                );
                self.rest = bytes.split_off(cut(&bytes));
                return Ok(bytes);
            }
            if read == 0 || self.by_line || bytes[start..].trim_ascii().is_empty() {
                return Ok(bytes);
            }
        }
    }
}

/// The best place to cut, in the second half: before a likely sentence, a word or a character.
fn cut(bytes: &[u8]) -> usize {
    let places = || (bytes.len() / 2..bytes.len()).rev();
    let starts_word = |&at: &usize| bytes[at - 1].is_ascii_whitespace();
    let starts_sentence = |&at: &usize| {
        // Three small letters before the stop rule out most abbreviations, such as "Mr." and "U.S."
        let ends_sentence = || match bytes[..at].trim_ascii_end() {
            [.., a, b, c, b'.' | b'?' | b'!'] => [a, b, c].iter().all(|it| it.is_ascii_lowercase()),
            _ => false,
        };
        bytes[at].is_ascii_uppercase() && ends_sentence()
    };
    let starts_character = |&at: &usize| bytes[at] & 0xC0 != 0x80;
    (places().filter(starts_word).find(starts_sentence))
        .or_else(|| places().find(starts_word))
        .or_else(|| places().find(starts_character))
        .unwrap_or(bytes.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn passages(bytes: &[u8]) -> Result<Vec<Passage>> {
        let mut passages = Passages::new(bytes, "in", false);
        std::iter::from_fn(|| passages.next_passage().transpose()).collect()
    }

    #[test]
    fn a_long_paragraph_is_cut_between_sentences() {
        let text = "Mr. Li met Dr. Ito there. ".repeat(2_000);
        let found = passages(text.as_bytes()).unwrap();
        assert_eq!(found.len(), 3);
        assert!(found.iter().all(|it| it.text.ends_with("there.")));
    }

    #[test]
    fn a_bad_byte_has_its_line_and_column_even_after_a_cut() {
        let long = "é ".repeat(PASSAGE_BYTES);
        let bytes = [b"One.\n\nTwo\n", long.as_bytes(), b"caf\xE9"].concat();
        let error = passages(&bytes).unwrap_err().to_string();
        let place = format!("in:4:{}: the byte 0xE9", 2 * PASSAGE_BYTES + 4);
        assert!(error.starts_with(&place), "{error}");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 24,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn passages_are_bounded_lose_no_word_and_lie_at_their_offsets(
            runs in prop::collection::vec(("(月|a|It ran\\. | |\r?\n){1,4}", 1..9_000_usize), 0..4)
        ) {
            let text: String = runs.iter().map(|(piece, times)| piece.repeat(*times)).collect();
            let characters: Vec<_> = text.chars().collect();
            let mut kept = String::new();
            for passage in passages(text.as_bytes()).unwrap() {
                prop_assert!(passage.text.len() <= PASSAGE_BYTES);
                let own: Vec<_> = passage.text.chars().collect();
                prop_assert!(characters[passage.offset as usize..].starts_with(&own));
                kept.extend(passage.text.split_whitespace());
            }
            prop_assert_eq!(kept, text.split_whitespace().collect::<String>());
        }
    }
}
