//! Sentences that come as lists of tokens.

use std::io::{BufRead, Split};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::utf8;
use crate::framenet::Span;
use crate::label::Sentence;

#[derive(Deserialize)]
#[serde(expecting = "an object with `doc`, `sent` and `tokens`")]
struct Line {
    doc: Value,
    sent: Value,
    tokens: Vec<String>,
    verb: Option<usize>,
}

pub struct Lines<Input> {
    lines: Split<Input>,
    name: String,
    number: usize,
    /// The first line of the next sentence.
    ahead: Option<(usize, Line)>,
}

impl<Input: BufRead> Lines<Input> {
    pub fn new(input: Input, name: &str) -> Self {
        Self {
            lines: input.split(b'\n'),
            name: name.to_owned(),
            number: 0,
            ahead: None,
        }
    }

    /// A sentence and its first line. Neighbouring lines with one `doc` and `sent` are one sentence,
    /// since a file of labels has a line for each verb.
    pub fn next_sentence(&mut self) -> Result<Option<(usize, Sentence)>> {
        let first = self
            .ahead
            .take()
            .map(Ok)
            .or_else(|| self.line().transpose());
        let Some((number, first)) = first.transpose()? else {
            return Ok(None);
        };
        let mut verbs = vec![first.verb];
        while let Some((later, line)) = self.line()? {
            if (&line.doc, &line.sent) != (&first.doc, &first.sent) {
                self.ahead = Some((later, line));
                break;
            }
            ensure!(
                line.tokens == first.tokens,
                "{}:{later}: line {number} has the same `doc` and `sent`, but other `tokens`",
                self.name
            );
            verbs.push(line.verb);
        }
        let mut start = 0;
        let tokens = first.tokens.iter().map(|token| {
            let end = start + token.chars().count() as u32;
            let start = std::mem::replace(&mut start, end + 1);
            Span { start, end }
        });
        let sentence = Sentence {
            tokens: tokens.collect(),
            text: first.tokens.join(" "),
            doc: first.doc,
            sent: first.sent,
            verbs: verbs.into_iter().collect::<Option<_>>().unwrap_or_default(),
            ..Sentence::default()
        };
        Ok(Some((number, sentence)))
    }

    fn line(&mut self) -> Result<Option<(usize, Line)>> {
        for bytes in &mut self.lines {
            self.number += 1;
            let (name, number) = (&self.name, self.number);
            let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
            let text = utf8(bytes, name, number, 0)?;
            // Files that were joined together have a byte order mark at each seam.
            let text = text.trim_start_matches('\u{feff}');
            if text.trim().is_empty() {
                continue;
            }
            let line: Line = serde_json::from_str(text).map_err(|error| {
                let message = error.to_string();
                let cause = (message.rsplit_once(" at line ")).map_or(&*message, |parts| parts.0);
                anyhow!(
                    "{name}:{number}:{}: {cause}; each line needs one whole object with `doc`, `sent` and `tokens`",
                    error.column()
                )
            })?;
            if let Some(verb) = line.verb.filter(|&verb| verb >= line.tokens.len()) {
                let count = line.tokens.len();
                bail!("{name}:{number}: `verb` is {verb}, but there are {count} tokens, from 0");
            }
            return Ok(Some((number, line)));
        }
        Ok(None)
    }
}
