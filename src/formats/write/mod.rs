//! Writes a dataset in any format: one module a format.

pub(super) mod conll09;
mod conllu;
mod framenet;
mod jsonl;
mod losses;
mod semeval;
mod spanfinder;
mod stream;
mod words;
mod xml;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde::Serialize;

use super::dataset::{Dataset, PARTS};
use crate::output::OutputFolder;
use crate::progress;
use crate::trees::Trees;

pub use losses::Loss;
use losses::Losses;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// One annotation a line, with nothing left out
    #[default]
    Jsonl,
    /// Open-SESAME's CoNLL-09
    #[value(alias = "conll")]
    Conll09,
    /// A whole release in FrameNet's XML, for NLTK, pyfn and frame-semantic-transformer
    Framenet,
    /// The JSON lines of span-finder and LOME
    Spanfinder,
    /// SemEval-07 XML
    Semeval,
    /// Dependency trees, with frames in the MISC column
    Conllu,
}

impl Format {
    /// The files of train, dev and test. A release has none such.
    pub fn files(self) -> Option<[String; 3]> {
        let extension = match self {
            Self::Jsonl | Self::Spanfinder => "jsonl",
            Self::Conll09 => "conll",
            Self::Semeval => "xml",
            Self::Conllu => "conllu",
            Self::Framenet => return None,
        };
        Some(PARTS.map(|part| format!("{part}.{extension}")))
    }

    /// Files that it is sure to write.
    pub fn known_files(self) -> Vec<String> {
        let indexes = || framenet::INDEXES.map(str::to_owned).to_vec();
        self.files().map_or_else(indexes, Vec::from)
    }
}

/// Gives a tree for each text, in order. Only CoNLL-U asks.
pub type TreeSource<'a> = &'a dyn Fn(&[&str]) -> Result<Trees>;

/// What every writer works with.
struct Job<'j, 'a> {
    dataset: &'j Dataset<'a>,
    losses: Losses,
    /// Counts lines.
    bar: ProgressBar,
}

/// Stages the dataset's files in `folder`, and counts what the format could not hold.
pub fn write(
    dataset: &Dataset,
    format: Format,
    folder: &OutputFolder,
    trees: TreeSource,
) -> Result<BTreeMap<Loss, usize>> {
    let forest = match format {
        Format::Conllu => Some(conllu::Forest::new(dataset, trees)?),
        _ => None,
    };
    let job = Job {
        dataset,
        losses: Losses::default(),
        bar: progress::bar("Writing", dataset.sizes().iter().sum::<usize>() as u64),
    };
    let Some(files) = format.files() else {
        framenet::write(&job, folder)?;
        return Ok(job.losses.counts());
    };
    for ((name, part), numbers) in files.iter().zip(PARTS).zip(&dataset.parts) {
        let out = &mut folder.create(name)?;
        match (format, &forest) {
            (_, Some(forest)) => conllu::write(&job, forest, numbers, out),
            (Format::Conll09, _) => conll09::write(&job, numbers, out),
            (Format::Spanfinder, _) => spanfinder::write(&job, numbers, out),
            (Format::Semeval, _) => semeval::write(&job, part, numbers, out),
            _ => jsonl::write(&job, numbers, out),
        }
        .with_context(|| format!("cannot write {name}"))?;
    }
    Ok(job.losses.counts())
}
