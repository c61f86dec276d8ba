//! `convert`: a corpus in another format, with nothing added or merged.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::corpus_options::CorpusOptions;
use crate::cache::Cache;
use crate::corpus::Corpus;
use crate::facts::Facts;
use crate::formats::{Borrowed, Export, Format, PARTS};
use crate::options::Options;
use crate::style::grouped;

#[derive(Args)]
pub struct Arguments {
    /// Annotation files to convert in place of the release's, as by --annotations and
    /// --annotations-only
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputOptions,
    /// Take the options that are not given from an earlier run's summary.json
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// For --format conllu: take the trees from this file, and not from the English parser
    #[arg(long, value_name = "FILE.conllu")]
    trees: Option<PathBuf>,
    #[command(flatten)]
    corpus: CorpusOptions,
}

#[derive(Args)]
pub struct OutputOptions {
    /// The folder for the train, dev and test files and summary.json
    #[arg(short = 'o', long = "output", value_name = "DIR")]
    pub folder: PathBuf,
    /// How to write the annotations
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// What to do with a transfer whose target is not a word of its new frame
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    borrowed: Borrowed,
}

impl OutputOptions {
    pub fn begin(&self) -> Result<Export> {
        Export::begin(&self.folder, self.format, self.borrowed)
    }
}

pub fn run(
    Arguments {
        files,
        output,
        from,
        trees,
        mut corpus,
    }: Arguments,
) -> Result<()> {
    corpus.annotations_only |= !files.is_empty();
    corpus.annotations.extend(files);
    let mut options = (from.as_deref().map(Options::of_run).transpose()?).unwrap_or_default();
    options.corpus = corpus.over(options.corpus);
    options.trees = trees.or(options.trees);
    "none".clone_into(&mut options.rules);
    let (export, cache) = (output.begin()?, Cache::for_user()?);
    let facts = Facts::new(
        Corpus::load_unmerged(&options.corpus, &cache)?,
        &options,
        &cache,
    )?;
    let written = export.converted(&facts, &options)?;

    let [train, dev, test] = PARTS.map(|part| grouped(written.lines[part]));
    let out = &mut io::stdout().lock();
    writeln!(
        out,
        "Converted {train} train, {dev} dev and {test} test annotations"
    )?;
    if let Some(&count) = facts.corpus.excluded_counts().get("held_out_text") {
        let count = grouped(count);
        writeln!(
            out,
            "Held out  {count} more on dev and test sentences; --split none keeps them"
        )?;
    }
    Ok(writeln!(
        out,
        "Wrote     {} in {}",
        written.files(),
        output.folder.display()
    )?)
}
