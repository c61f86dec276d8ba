//! `parse`: raw text or CoNLL-U to trees or ground atoms.

use std::io::{self, BufRead, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::error::ErrorKind;
use clap::{Args, ValueEnum};

use framelog_english::{Parser, Sentence, Spacing};

use super::run_options::load_rules;
use super::streams::{STANDARD_INPUT, open};
use crate::cache::Cache;
use crate::fixpoint::Evaluation;
use crate::input::decoded;
use crate::logic::{Formulas, LOGIC, Sentences, atom_lines};
use crate::progress;
use crate::rule_set::RuleSet;
use crate::trees::passages::{Division, Passage, Passages};
use crate::trees::{Token, TreesBuilder, conllu, load_parser};

/// How much text is read, parsed and written at a time.
const BATCH_BYTES: usize = 1 << 20;
/// The same, for trees.
const BATCH_SENTENCES: usize = 10_000;

#[derive(Args)]
pub struct Arguments {
    /// English text, with blank lines between paragraphs, or CoNLL-U [default: standard input]
    file: Option<PathBuf>,
    /// What the input is [default: conllu if the file's name ends so, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    input: Option<Input>,
    /// Take each line as one sentence
    #[arg(long)]
    lines: bool,
    /// The text has spaces around its punctuation, as FrameNet's has: "I 've won ."
    #[arg(long)]
    tokenized: bool,
    /// What to write for each sentence
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Conllu)]
    format: Format,
    /// With --format logic: derive the atoms by these rules, and also write their `.output`
    /// relations whose first column is a Sentence
    #[arg(long, value_name = "NAME|FILE.dl")]
    rules: Option<String>,
    /// With --format logic: take the logical forms from this output of `boxer --semantics fol`
    #[arg(long, value_name = "FILE")]
    formulas: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Input {
    /// English
    Text,
    /// Trees of any language, with Universal Dependencies' or spaCy's labels
    Conllu,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Its dependency tree, a token a line
    Conllu,
    /// Its ground atoms, on one line
    Logic,
}

/// A sentence's `sent_id`, text and tokens.
type Parsed<'a> = (Option<String>, &'a str, Vec<Token<&'a str>>);

pub fn run(arguments: Arguments) -> Result<()> {
    let writer = Writer::new(&arguments)?;
    let is_named_conllu = (arguments.file.as_ref().and_then(|file| file.extension()))
        .is_some_and(|extension| extension.eq_ignore_ascii_case("conllu"));
    let (input, name) = open(arguments.file.as_deref().unwrap_or(STANDARD_INPUT.as_ref()))?;
    let input = decoded(input);
    match arguments
        .input
        .map_or(is_named_conllu, |input| input == Input::Conllu)
    {
        true => from_trees(input, &name, &writer),
        false => from_text(input, &name, &arguments, &writer),
    }
}

fn from_trees(input: impl BufRead, name: &str, writer: &Writer) -> Result<()> {
    let mut reader = conllu::Reader::new(input, name);
    loop {
        let batch: Vec<_> = (reader.by_ref().take(BATCH_SENTENCES)).collect::<Result<_>>()?;
        if batch.is_empty() {
            return Ok(());
        }
        writer.write(batch.iter().map(|sentence| {
            let tokens = sentence
                .tokens
                .iter()
                .map(|token| token.map(String::as_str));
            (
                sentence.id.clone(),
                sentence.text.as_str(),
                tokens.collect(),
            )
        }))?;
    }
}

fn from_text(
    input: impl BufRead,
    name: &str,
    arguments: &Arguments,
    writer: &Writer,
) -> Result<()> {
    let division = match arguments.lines {
        true => Division::Lines,
        false => Division::Paragraphs,
    };
    let mut passages = Passages::new(input, name, division);
    // Unreadable input should be reported before the model is fetched.
    let mut batch = passages.next_batch(BATCH_BYTES)?;
    if batch.is_empty() {
        return Ok(());
    }
    let spacing = match arguments.tokenized {
        true => Spacing::Tokenized,
        false => Spacing::Ordinary,
    };
    let parser = load_parser(&Cache::for_user()?, spacing)?;
    while !batch.is_empty() {
        let parsed = parse(&parser, &batch, division, name)?;
        writer.write(batch.iter().zip(&parsed).flat_map(|(passage, sentences)| {
            (1..).zip(sentences).map(|(number, sentence)| {
                let id = match division {
                    Division::Lines => passage.line.to_string(),
                    Division::Paragraphs => format!("{}-{number}", passage.line),
                };
                (
                    Some(id),
                    sentence.text,
                    sentence.tokens.iter().map(Into::into).collect(),
                )
            })
        }))?;
        batch = passages.next_batch(BATCH_BYTES)?;
    }
    Ok(())
}

/// The sentences of each passage.
fn parse<'a>(
    parser: &'a Parser,
    passages: &'a [Passage],
    division: Division,
    name: &str,
) -> Result<Vec<Vec<Sentence<'a>>>> {
    let texts: Vec<_> = passages
        .iter()
        .map(|passage| passage.text.as_str())
        .collect();
    if division == Division::Paragraphs {
        return Ok(parser.parse_prose(&texts));
    }
    let sentences = parser.parse_sentences(&texts).map_err(|error| {
        let line = passages[error.index].line;
        anyhow!("{name}:{line}: {error}; without --lines, the parser divides it")
    })?;
    Ok(sentences
        .into_iter()
        .map(|sentence| vec![sentence])
        .collect())
}

enum Writer {
    Conllu,
    Logic(Box<RuleSet>, Option<Formulas>),
}

impl Writer {
    fn new(arguments: &Arguments) -> Result<Self> {
        if arguments.format == Format::Conllu {
            if arguments.rules.is_some() || arguments.formulas.is_some() {
                let message = "--rules and --formulas need --format logic\n";
                clap::Error::raw(ErrorKind::ArgumentConflict, message).exit();
            }
            return Ok(Self::Conllu);
        }
        let rules = match &arguments.rules {
            Some(name) => load_rules(name)?,
            None => RuleSet::library_file(LOGIC),
        };
        let formulas = arguments.formulas.as_deref().map(Formulas::open);
        Ok(Self::Logic(Box::new(rules), formulas.transpose()?))
    }

    fn write<'a>(&self, batch: impl Iterator<Item = Parsed<'a>>) -> Result<()> {
        let mut output = BufWriter::new(io::stdout().lock());
        match self {
            Self::Conllu => {
                for (id, text, tokens) in batch {
                    if let Some(id) = id {
                        writeln!(output, "# sent_id = {id}")?;
                    }
                    conllu::write(&mut output, text, tokens)?;
                }
            }
            Self::Logic(rules, formulas) => {
                for line in logic(batch, rules, formulas.as_ref())? {
                    writeln!(output, "{line}")?;
                }
            }
        }
        Ok(output.flush()?)
    }
}

fn logic<'a>(
    batch: impl Iterator<Item = Parsed<'a>>,
    rules: &RuleSet,
    formulas: Option<&Formulas>,
) -> Result<Vec<String>> {
    let (mut texts, mut trees) = (Vec::new(), TreesBuilder::default());
    for (_, text, tokens) in batch {
        texts.push(text);
        trees.push(tokens);
    }
    let trees = trees.finish();
    let forms = formulas.map(|formulas| formulas.forms(&texts, &trees));
    for (text, form) in texts.iter().zip(forms.iter().flatten()) {
        if form.is_none() {
            progress::note(format_args!("warning: no formula for {text:?}"));
        }
    }
    let sentences = Sentences {
        rules,
        texts: &texts,
        trees: &trees,
        forms: forms.as_deref(),
    };
    atom_lines(&sentences, Evaluation::default().settings())
}
