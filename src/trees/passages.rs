//! Divides raw text into the passages that the parser takes one by one.

use std::io::BufRead;

use anyhow::Result;

use crate::input::Lines;

/// What no sentence crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Division {
    Lines,
    /// Blank lines part them.
    Paragraphs,
}

/// A line or a paragraph. It is not blank.
#[derive(Debug, PartialEq, Eq)]
pub struct Passage {
    /// Where it starts, from 1.
    pub line: usize,
    pub text: String,
}

pub struct Passages<Input> {
    lines: Lines<Input>,
    division: Division,
}

impl<Input: BufRead> Passages<Input> {
    /// Errors call the input `name`.
    pub fn new(input: Input, name: &str, division: Division) -> Self {
        Self {
            lines: Lines::new(input, name),
            division,
        }
    }

    /// The next passages, until they hold `bytes` of text. There are none at the end of the input.
    pub fn next_batch(&mut self, bytes: usize) -> Result<Vec<Passage>> {
        let (mut batch, mut held) = (Vec::new(), 0);
        while held < bytes
            && let Some(passage) = self.passage()?
        {
            held += passage.text.len();
            batch.push(passage);
        }
        Ok(batch)
    }

    fn passage(&mut self) -> Result<Option<Passage>> {
        let mut passage: Option<Passage> = None;
        while let Some(line) = self.lines.next_line()? {
            match (&mut passage, line.trim().is_empty()) {
                (None, true) => continue,
                (Some(_), true) => break,
                (None, false) => {
                    passage = Some(Passage {
                        line: self.lines.number,
                        text: line,
                    })
                }
                (Some(passage), false) => passage.text.extend(["\n", &line]),
            }
            if self.division == Division::Lines {
                break;
            }
        }
        Ok(passage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn divided(input: &[u8], division: Division) -> Result<Vec<(usize, String)>> {
        let batch = Passages::new(input, "in.txt", division).next_batch(usize::MAX)?;
        Ok(batch
            .into_iter()
            .map(|passage| (passage.line, passage.text))
            .collect())
    }

    #[test]
    fn passages_know_their_first_line() {
        let input = "\u{feff}\na\r\nb\n \n\nc".as_bytes();
        assert_eq!(
            divided(input, Division::Lines).unwrap(),
            [(2, "a".into()), (3, "b".into()), (6, "c".into())]
        );
        assert_eq!(
            divided(input, Division::Paragraphs).unwrap(),
            [(2, "a\nb".into()), (6, "c".into())]
        );
    }

    #[test]
    fn batches_lose_nothing() {
        let mut passages = Passages::new(&b"a\nbb\nc\n"[..], "in.txt", Division::Lines);
        assert_eq!(
            [(); 3].map(|()| passages.next_batch(2).unwrap().len()),
            [2, 1, 0]
        );
    }

    #[test]
    fn bad_bytes_are_located() {
        let error = divided(b"a\ncaf\xe9\n", Division::Lines).unwrap_err();
        assert_eq!(
            format!("{error:#}"),
            "in.txt:2:4: the byte 0xE9 is not UTF-8; save the file as UTF-8"
        );
    }
}
