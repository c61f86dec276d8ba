//! `parse`: raw text to trees.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::{Args, ValueEnum};
use encoding_rs_io::DecodeReaderBytes;
use framelog_english::{Parser, Sentence, Spacing};

use crate::cache::Cache;
use crate::progress;
use crate::trees::passages::{Division, Passage, Passages};
use crate::trees::{conllu, load_parser};

/// How much text is read, parsed and written at a time.
const BATCH_BYTES: usize = 1 << 20;

#[derive(Args)]
pub struct Arguments {
    /// English text, with blank lines between paragraphs [default: standard input]
    file: Option<PathBuf>,
    /// Take each line as one sentence
    #[arg(long)]
    lines: bool,
    /// The text has spaces around its punctuation, as FrameNet's has: "I 've won ."
    #[arg(long)]
    tokenized: bool,
    /// What to write for each sentence
    #[arg(long, value_enum, default_value_t = Format::Conllu)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Its dependency tree, a token a line
    Conllu,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (input, name) = open(arguments.file)?;
    let division = if arguments.lines {
        Division::Lines
    } else {
        Division::Paragraphs
    };
    let mut passages = Passages::new(
        BufReader::new(DecodeReaderBytes::new(input)),
        &name,
        division,
    );
    // Unreadable input should be reported before the model is fetched.
    let mut batch = passages.next_batch(BATCH_BYTES)?;
    if batch.is_empty() {
        return Ok(());
    }
    let spacing = if arguments.tokenized {
        Spacing::Tokenized
    } else {
        Spacing::Ordinary
    };
    let parser = load_parser(&Cache::for_user()?, spacing)?;
    let mut output = BufWriter::new(io::stdout().lock());
    while !batch.is_empty() {
        for (passage, sentences) in batch.iter().zip(parse(&parser, &batch, division, &name)?) {
            match arguments.format {
                Format::Conllu => write_conllu(&mut output, passage, &sentences, division)?,
            }
        }
        output.flush()?;
        batch = passages.next_batch(BATCH_BYTES)?;
    }
    Ok(())
}

/// The input, and what errors call it.
fn open(file: Option<PathBuf>) -> Result<(Box<dyn Read>, String)> {
    let Some(path) = file.filter(|path| path.as_os_str() != "-") else {
        if io::stdin().is_terminal() {
            progress::note("Type English text, then Ctrl-D.");
        }
        return Ok((Box::new(io::stdin()), "standard input".into()));
    };
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    Ok((Box::new(file), name))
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

fn write_conllu(
    output: &mut impl Write,
    passage: &Passage,
    sentences: &[Sentence],
    division: Division,
) -> io::Result<()> {
    for (number, sentence) in (1..).zip(sentences) {
        match division {
            Division::Lines => writeln!(output, "# sent_id = {}", passage.line)?,
            Division::Paragraphs => writeln!(output, "# sent_id = {}-{number}", passage.line)?,
        }
        conllu::write(
            output,
            sentence.text,
            sentence.tokens.iter().map(Into::into),
        )?;
    }
    Ok(())
}
