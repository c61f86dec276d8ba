//! Divides texts into batches, and batches among threads.

use std::path::Path;

use rayon::prelude::*;

use crate::error::{ModelError, TooLong};
use crate::pipeline::{Memo, Pipeline};
use crate::{Boundaries, MAX_SENTENCE_BYTES, Sentence, Spacing};

/// Enough rows to keep the matrix products busy, and few enough to stay in the cache.
const BATCH_BYTES: usize = 2_000;

pub struct Parser {
    pipeline: Pipeline,
}

impl Parser {
    /// `folder` is the one that holds the model's `meta.json` and `tok2vec`.
    pub fn load(folder: &Path, spacing: Spacing) -> Result<Self, ModelError> {
        Pipeline::load(folder, spacing).map(|pipeline| Self { pipeline })
    }

    /// One tree for each text, which is taken as one sentence.
    pub fn parse_sentences<'a>(&'a self, texts: &[&'a str]) -> Result<Vec<Sentence<'a>>, TooLong> {
        TooLong::check(texts)?;
        Ok(in_batches(texts, |batch, memo| {
            let parsed = self.pipeline.run(batch, Boundaries::Given, memo);
            (parsed.into_iter().zip(batch))
                .map(|(mut sentences, text)| {
                    sentences.pop().unwrap_or(Sentence {
                        text,
                        tokens: Vec::new(),
                    })
                })
                .collect()
        }))
    }

    /// The sentences that the parser finds in each text, which may have any length.
    pub fn parse_prose<'a>(&'a self, texts: &[&'a str]) -> Vec<Vec<Sentence<'a>>> {
        in_batches(texts, |batch, memo| match batch {
            [text] => vec![self.parse_in_windows(text, memo)],
            _ => self.pipeline.run(batch, Boundaries::Predicted, memo),
        })
    }

    fn parse_in_windows<'a>(&'a self, text: &'a str, memo: &mut Memo<'a>) -> Vec<Sentence<'a>> {
        let mut sentences = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let window = first_window(rest);
            let mut found = self
                .pipeline
                .run(&[window], Boundaries::Predicted, memo)
                .remove(0);
            // The window's edge may have cut the last sentence, so that is read again.
            let cut = found.len() > 1 && window.len() < rest.len();
            let done = (found.pop_if(|_| cut)).map_or(window.len(), |last| {
                last.text.as_ptr().addr() - window.as_ptr().addr()
            });
            sentences.append(&mut found);
            rest = rest[done..].trim_start();
        }
        sentences
    }
}

impl TooLong {
    /// Finds the first text that [`Parser::parse_sentences`] would refuse.
    pub fn check(texts: &[&str]) -> Result<(), Self> {
        match texts
            .iter()
            .position(|text| text.len() > MAX_SENTENCE_BYTES)
        {
            Some(index) => Err(Self {
                index,
                bytes: texts[index].len(),
            }),
            None => Ok(()),
        }
    }
}

/// As much as can be parsed at once, in whole words if possible. `text` starts with a word.
fn first_window(text: &str) -> &str {
    if text.len() <= MAX_SENTENCE_BYTES {
        return text;
    }
    let window = &text[..text.floor_char_boundary(MAX_SENTENCE_BYTES)];
    window
        .rsplit_once(char::is_whitespace)
        .map_or(window, |(words, _)| words)
}

fn in_batches<'a, Parsed: Send>(
    texts: &[&'a str],
    parse: impl Fn(&[&'a str], &mut Memo<'a>) -> Vec<Parsed> + Sync + Send,
) -> Vec<Parsed> {
    let parsed = batches(texts)
        .into_par_iter()
        .map_init(Memo::default, |memo, batch| parse(batch, memo));
    parsed.flatten_iter().collect()
}

/// A text that is longer than a batch is alone in one.
fn batches<'list, 'a>(mut texts: &'list [&'a str]) -> Vec<&'list [&'a str]> {
    let mut batches = Vec::new();
    while !texts.is_empty() {
        let mut bytes = 0;
        let fitting = texts.iter().take_while(|text| {
            bytes += text.len() + 1;
            bytes <= BATCH_BYTES
        });
        batches.extend(texts.split_off(..fitting.count().max(1)));
    }
    batches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_keep_the_order_and_isolate_long_texts() {
        let (half, long) = ("a".repeat(BATCH_BYTES / 2), "a".repeat(BATCH_BYTES));
        let texts = ["", "a", &long, "b", &half, &half];
        assert_eq!(
            batches(&texts),
            [&texts[..2], &texts[2..3], &texts[3..5], &texts[5..]]
        );
    }

    #[test]
    fn windows_end_between_words_or_else_between_characters() {
        assert!(first_window(&"moon ".repeat(MAX_SENTENCE_BYTES)).ends_with("moon"));
        assert_eq!(
            first_window(&"月".repeat(MAX_SENTENCE_BYTES)).len(),
            MAX_SENTENCE_BYTES / 3 * 3
        );
    }
}
