//! Sentences that come as lists of tokens.

use std::io::BufRead;

use anyhow::{Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

use crate::framenet::Span;
use crate::input;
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
    lines: input::Lines<Input>,
    /// The first line of the next sentence.
    ahead: Option<(usize, Line)>,
}

impl<Input: BufRead> Lines<Input> {
    pub fn new(input: Input, name: &str) -> Self {
        Self {
            lines: input::Lines::new(input, name),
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
                self.lines.name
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
        while let Some(text) = self.lines.next_line()? {
            let (name, number) = (&self.lines.name, self.lines.number);
            if text.trim().is_empty() {
                continue;
            }
            let line: Line = serde_json::from_str(&text).map_err(|error| {
                let cause = input::json_mistake(&error); anyhow!(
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
