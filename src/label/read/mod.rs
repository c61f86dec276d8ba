//! Text, CoNLL-U or JSONL, as batches of parsed sentences.

mod jsonl;
mod text;

use std::io::{BufRead, Read};
use std::path::Path;

use anyhow::{Result, anyhow};

use framelog_english::{Parser, Spacing};

use super::{Batch, Sentence};
use crate::cache::Cache;
use crate::input::decoded;
use crate::trees::{conllu, load_parser};

/// How much text each thread is given at a time.
const BYTES_A_THREAD: usize = 256 << 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Input {
    /// English, with blank lines between paragraphs
    #[default]
    Text,
    /// English, with one sentence on each line
    Lines,
    /// Dependency trees, which need no parser
    Conllu,
    /// An object with `doc`, `sent` and `tokens` on each line
    Jsonl,
}

impl Input {
    /// What the file's extension suggests.
    pub fn of_file(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("conllu") => Self::Conllu,
            Some("jsonl" | "ndjson") => Self::Jsonl,
            _ => Self::Text,
        }
    }

    /// What the parser must be loaded with, if one is needed.
    pub fn spacing(self) -> Option<Spacing> {
        match self {
            Self::Text | Self::Lines => Some(Spacing::Ordinary),
            Self::Jsonl => Some(Spacing::Tokenized),
            Self::Conllu => None,
        }
    }
}

type Bytes<'a> = Box<dyn BufRead + 'a>;

enum Source<'a> {
    Text(text::Passages<Bytes<'a>>),
    Conllu(conllu::Reader<Bytes<'a>>),
    Jsonl(jsonl::Lines<Bytes<'a>>),
}

pub struct Reader<'a> {
    source: Source<'a>,
    input: Input,
    name: String,
    cache: Cache,
    parser: Option<Parser>,
    /// The sentences of this input, and of those before it.
    own: u64,
    earlier: u64,
}

impl<'a> Reader<'a> {
    /// Errors, and the sentences that have no `doc`, call the input `name`. The model is loaded
    /// when the first sentence needs it.
    pub fn new(bytes: impl Read + 'a, name: &str, input: Input, cache: &Cache) -> Self {
        Self {
            source: Source::new(bytes, name, input),
            input,
            name: name.to_owned(),
            cache: cache.clone(),
            parser: None,
            own: 0,
            earlier: 0,
        }
    }

    /// Goes on to another input, with the same model.
    pub fn then<'b>(self, bytes: impl Read + 'b, name: &str, input: Input) -> Reader<'b> {
        Reader {
            parser: self
                .parser
                .filter(|_| input.spacing() == self.input.spacing()),
            earlier: self.earlier + self.own,
            ..Reader::new(bytes, name, input, &self.cache)
        }
    }

    /// Starts with the model that [`Self::into_parser`] kept from a reader of the same [`Input`].
    pub fn with_parser(self, parser: Option<Parser>) -> Self {
        Self { parser, ..self }
    }

    pub fn into_parser(self) -> Option<Parser> {
        self.parser
    }

    /// Enough to keep all threads busy. There are none at the end of the input.
    pub fn next_batches(&mut self) -> Result<Vec<Batch>> {
        let bytes = BYTES_A_THREAD * rayon::current_num_threads();
        let (name, input) = (self.name.as_str(), self.input);
        let (mut own, earlier) = (self.own, self.earlier);
        let mut sentence = |text: String| {
            own += 1;
            Sentence {
                doc: name.into(),
                sent: (own - 1).into(),
                number: earlier + own - 1,
                text,
                ..Sentence::default()
            }
        };
        let (slot, cache) = (&mut self.parser, &self.cache);
        let parser = move |needed: bool| {
            let slot = slot;
            if let Some(spacing) = input.spacing().filter(|_| needed && slot.is_none()) {
                *slot = Some(load_parser(cache, spacing)?);
            }
            anyhow::Ok(slot.as_ref())
        };
        let batches = match &mut self.source {
            Source::Conllu(trees) => {
                let trees = take(bytes, || trees.next().transpose(), |it| it.text.len())?;
                let trees = trees.into_iter().map(|tree| {
                    let mut sentence = sentence(tree.text);
                    sentence.sent = tree.id.map_or(sentence.sent, Into::into);
                    (sentence, tree.tokens)
                });
                Batch::divide(trees.collect(), |tokens| {
                    tokens.iter().map(|it| it.map(String::as_str)).collect()
                })
            }
            Source::Text(passages) => {
                let passages = take(bytes, || passages.next_passage(), |it| it.text.len())?;
                let mut found = Vec::new();
                if let Some(parser) = parser(!passages.is_empty())? {
                    let texts: Vec<_> = passages.iter().map(|it| it.text.as_str()).collect();
                    let parsed = match input {
                        Input::Lines => (parse_each(parser, &texts, name, |it| passages[it].line)?)
                            .into_iter()
                            .map(|it| vec![it])
                            .collect(),
                        _ => parser.parse_prose(&texts),
                    };
                    for (passage, trees) in passages.iter().zip(parsed) {
                        let offsets = passage.offsets(trees.iter().map(|tree| tree.text));
                        for (tree, offset) in trees.into_iter().zip(offsets) {
                            let (sentence, offset) = (sentence(tree.text.to_owned()), Some(offset));
                            found.push((Sentence { offset, ..sentence }, tree));
                        }
                    }
                }
                Batch::divide(found, tokens_of)
            }
            Source::Jsonl(lines) => {
                let given = take(bytes, || lines.next_sentence(), |it| it.1.text.len() + 1)?;
                let texts: Vec<_> = given.iter().map(|it| it.1.text.as_str()).collect();
                let trees = match parser(!given.is_empty())? {
                    Some(parser) => parse_each(parser, &texts, name, |it| given[it].0)?,
                    None => Vec::new(),
                };
                let given = given.iter().map(|(_, given)| Sentence {
                    number: sentence(String::new()).number,
                    ..given.clone()
                });
                Batch::divide(given.zip(trees).collect(), tokens_of)
            }
        };
        self.own = own;
        Ok(batches)
    }
}

impl<'a> Source<'a> {
    fn new(bytes: impl Read + 'a, name: &str, input: Input) -> Self {
        let bytes: Bytes = Box::new(decoded(bytes));
        match input {
            Input::Text | Input::Lines => {
                Self::Text(text::Passages::new(bytes, name, input == Input::Lines))
            }
            Input::Conllu => Self::Conllu(conllu::Reader::new(bytes, name)),
            Input::Jsonl => Self::Jsonl(jsonl::Lines::new(bytes, name)),
        }
    }
}

/// The next items, until their sizes add up to `bytes`.
fn take<T>(
    bytes: usize,
    mut next: impl FnMut() -> Result<Option<T>>,
    size: impl Fn(&T) -> usize,
) -> Result<Vec<T>> {
    let (mut items, mut held) = (Vec::new(), 0);
    while held < bytes
        && let Some(item) = next()?
    {
        held += size(&item);
        items.push(item);
    }
    Ok(items)
}

fn parse_each<'a>(
    parser: &'a Parser,
    texts: &[&'a str],
    name: &str,
    line: impl Fn(usize) -> usize,
) -> Result<Vec<framelog_english::Sentence<'a>>> {
    (parser.parse_sentences(texts))
        .map_err(|error| anyhow!("{name}:{}: {error}", line(error.index)))
}

fn tokens_of<'a>(tree: &'a framelog_english::Sentence) -> Vec<crate::trees::Token<&'a str>> {
    tree.tokens.iter().map(Into::into).collect()
}
