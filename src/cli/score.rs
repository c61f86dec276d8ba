//! `score`: the scorer alone.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::corpus_options::CorpusOptions;
use super::streams::TextOrJson;
use crate::cache::Cache;
use crate::corpus::Corpus;
use crate::evaluate::{Convention, Example, Frequencies, Inventory, Score};
use crate::formats;
use crate::label::score as roles;
use crate::options::{Options, SUMMARY_FILE};

#[derive(Args)]
pub struct Arguments {
    /// The right answers, as JSONL or CoNLL-09, or VerbNet roles as `label` writes them
    gold: PathBuf,
    /// A parser's answers, in either format
    predicted: PathBuf,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    convention: Convention,
    /// List every frame, not only the ten commonest
    #[arg(long)]
    by_frame: bool,
    /// Count each frame's training annotations in this file, not in the release. Transfers do not
    /// count
    #[arg(long, value_name = "FILE")]
    train: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    /// Take the options that are not given from an earlier run's summary.json [default: the one
    /// beside GOLD]
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    #[command(flatten)]
    corpus: CorpusOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    if roles::Labels::are_in(&arguments.gold) {
        let gold = roles::Labels::open(&arguments.gold)?;
        let score = roles::Score::new(&gold, &roles::Labels::open(&arguments.predicted)?);
        return arguments.format.print(&score, &score);
    }
    let gold = formats::read(&arguments.gold)?;
    ensure!(
        !gold.is_empty(),
        "{} holds no annotations",
        arguments.gold.display()
    );
    let predicted = formats::read(&arguments.predicted)?;
    let train = arguments.train.as_deref().map(formats::read).transpose()?;
    let earlier = match &arguments.from {
        Some(folder) => Options::of_run(folder)?,
        None => run_beside(&arguments.gold).unwrap_or_default(),
    };
    let corpus = Corpus::load(&arguments.corpus.over(earlier.corpus), &Cache::for_user()?)?;
    let frequencies = match &train {
        Some(records) => Frequencies::of_records(records),
        None => Frequencies::of_corpus(&corpus),
    };
    let [gold, predicted]: [Vec<_>; 2] =
        [&gold, &predicted].map(|records| records.iter().map(Example::from).collect());
    let inventory = Inventory::of(&corpus.release);
    let score = Score::new(
        &gold,
        &predicted,
        arguments.convention,
        &inventory,
        &frequencies,
    );
    arguments
        .format
        .print(score.report(arguments.by_frame), &score)
}

fn run_beside(file: &Path) -> Option<Options> {
    Options::of_run(&file.with_file_name(SUMMARY_FILE)).ok()
}
