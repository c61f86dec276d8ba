//! Cuts text into words as spaCy does, except that whitespace only ever separates.

mod affixes;
mod spacing;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;
use serde::Deserialize;

use self::affixes::{Affixes, Patterns};
use crate::error::Cause;
use crate::{MAX_WORD_BYTES, Spacing};

/// The keys of an exception's spelling and standard spelling.
const ORTH: u8 = 65;
const NORM: u8 = 67;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    /// In bytes from the start of the text.
    pub start: usize,
    pub form: &'a str,
    /// The standard spelling, if an exception gives one: "not" for "n't".
    pub norm: Option<&'a str>,
    /// Whether whitespace parts it from a following word.
    pub space_after: bool,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.form.len()
    }
}

#[derive(Deserialize)]
pub struct Stored {
    #[serde(flatten)]
    patterns: Patterns,
    exceptions: HashMap<String, Vec<HashMap<u8, String>>>,
}

struct Part {
    length: usize,
    norm: Option<String>,
}

type Exceptions = HashMap<String, Vec<Part>>;

pub struct Tokenizer {
    spacing: Spacing,
    affixes: Affixes,
    exceptions: Exceptions,
    /// What the affix rules make of the exceptions that they would cut, by first word.
    cut_exceptions: HashMap<String, Vec<Vec<String>>>,
}

/// The words of the whitespace-free chunks met so far.
#[derive(Default)]
pub struct Chunks<'a>(HashMap<&'a str, Vec<Word<'a>>>);

impl Tokenizer {
    pub fn load(stored: Stored, spacing: Spacing) -> Result<Self, Cause> {
        let mut tokenizer = Self {
            spacing: Spacing::Ordinary,
            affixes: Affixes::compile(&stored.patterns)?,
            exceptions: Exceptions::default(),
            cut_exceptions: HashMap::default(),
        };
        // The tokenizer gets its exceptions last, so that it cuts them here like any other text.
        let mut exceptions = Exceptions::default();
        for (chunk, parts) in stored.exceptions {
            let forms = || {
                parts
                    .iter()
                    .map(|part| part.get(&ORTH).map_or("", String::as_str))
            };
            if forms().any(str::is_empty) || forms().collect::<String>() != chunk {
                return Err(format!("the parts of the exception {chunk:?} do not spell it").into());
            }
            let cut: Vec<_> = tokenizer
                .cut(&chunk)
                .iter()
                .map(|word| word.form.to_owned())
                .collect();
            if let Some(first) = cut
                .first()
                .filter(|_| cut.len() > 1 || tokenizer.has_affix(&chunk))
            {
                tokenizer
                    .cut_exceptions
                    .entry(first.clone())
                    .or_default()
                    .push(cut);
            }
            let parts = forms().zip(&parts).map(|(form, part)| Part {
                length: form.len(),
                norm: part.get(&NORM).cloned(),
            });
            exceptions.insert(chunk, parts.collect());
        }
        Ok(Self {
            spacing,
            exceptions,
            ..tokenizer
        })
    }

    pub fn words<'a>(&'a self, text: &'a str, known: &mut Chunks<'a>) -> Vec<Word<'a>> {
        const MOST_KNOWN: usize = 1 << 16;
        if known.0.len() > MOST_KNOWN {
            known.0.clear();
        }
        let mut words = Vec::new();
        for chunk in text.split_whitespace() {
            let offset = chunk.as_ptr().addr() - text.as_ptr().addr();
            let cut = known.0.entry(chunk).or_insert_with(|| self.cut(chunk));
            words.extend(cut.iter().map(|&word| Word {
                start: offset + word.start,
                ..word
            }));
        }
        self.restore_exceptions(text, &mut words);
        for next in 1..words.len() {
            words[next - 1].space_after = words[next - 1].end() < words[next].start;
        }
        if self.spacing == Spacing::Tokenized {
            spacing::close_up(&mut words, &self.exceptions);
        }
        words
    }

    fn has_affix(&self, text: &str) -> bool {
        self.affixes.prefix_length(text) > 0
            || self.affixes.suffix_length(text) > 0
            || !self.affixes.infixes(text).is_empty()
    }

    /// Peels affixes from both ends until an exception or a bare core is left.
    fn cut<'a>(&'a self, chunk: &'a str) -> Vec<Word<'a>> {
        if chunk.len() > MAX_WORD_BYTES
            || (self.spacing == Spacing::Tokenized && spacing::stays_whole(chunk))
        {
            return vec![word(chunk, 0..chunk.len())];
        }
        let is_exception = |span: Range<usize>| self.exceptions.contains_key(&chunk[span]);
        let (mut words, mut suffixes) = (Vec::new(), Vec::new());
        let (mut start, mut end) = (0, chunk.len());
        while start < end && !is_exception(start..end) {
            let mut inner_start = start + self.affixes.prefix_length(&chunk[start..end]);
            let mut inner_end = end;
            if !is_exception(inner_start..end) {
                inner_end -= self.affixes.suffix_length(&chunk[inner_start..end]);
                if is_exception(start..inner_end) {
                    inner_start = start;
                }
            }
            if (inner_start, inner_end) == (start, end) {
                break;
            }
            words.extend((start < inner_start).then(|| word(chunk, start..inner_start)));
            suffixes.extend((inner_end < end).then(|| word(chunk, inner_end..end)));
            (start, end) = (inner_start, inner_end);
        }
        match self.exception(chunk, start..end) {
            Some(parts) => words.extend(parts),
            None => words.extend(self.cut_core(chunk, start..end)),
        }
        words.extend(suffixes.iter().rev());
        words
    }

    fn cut_core<'a>(&self, chunk: &'a str, core: Range<usize>) -> Vec<Word<'a>> {
        let text = &chunk[core.clone()];
        let mut infixes = self.affixes.infixes(text);
        if !infixes.is_empty() && self.affixes.is_url(text) {
            infixes.clear();
        }
        let inner = infixes.iter().filter(|infix| infix.start > 0);
        let mut edges = vec![core.start];
        edges.extend(inner.flat_map(|infix| [core.start + infix.start, core.start + infix.end]));
        edges.push(core.end);
        edges.dedup();
        edges
            .windows(2)
            .map(|pair| word(chunk, pair[0]..pair[1]))
            .collect()
    }

    fn exception<'a>(
        &'a self,
        text: &'a str,
        span: Range<usize>,
    ) -> Option<impl Iterator<Item = Word<'a>>> {
        let mut end = span.start;
        let parts = self.exceptions.get(&text[span])?;
        Some(parts.iter().map(move |part| {
            end += part.length;
            Word {
                norm: part.norm.as_deref(),
                ..word(text, end - part.length..end)
            }
        }))
    }

    /// Mends exceptions that were cut because they stood inside a longer chunk, as in "fine:-)".
    fn restore_exceptions<'a>(&'a self, text: &'a str, words: &mut Vec<Word<'a>>) {
        let mut found = Vec::new();
        for (first, word) in words.iter().enumerate() {
            for cut in self.cut_exceptions.get(word.form).into_iter().flatten() {
                if words[first..]
                    .iter()
                    .map(|word| word.form)
                    .take(cut.len())
                    .eq(cut)
                {
                    found.push(first..first + cut.len());
                }
            }
        }
        // As in spaCy, a match blocks shorter and later ones even if it is not used itself.
        found.sort_by_key(|span| (Reverse(span.len()), span.start));
        let mut blocked = vec![false; words.len()];
        found.retain(|span| {
            let free = !blocked[span.start] && !blocked[span.end - 1];
            blocked[span.clone()].fill(true);
            free
        });
        found.sort_by_key(|span| Reverse(span.start));
        for span in found {
            if let Some(parts) =
                self.exception(text, words[span.start].start..words[span.end - 1].end())
            {
                words.splice(span, parts);
            }
        }
    }
}

fn word(text: &str, span: Range<usize>) -> Word<'_> {
    Word {
        start: span.start,
        form: &text[span],
        norm: None,
        space_after: false,
    }
}
