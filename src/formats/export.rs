//! An output folder: the data in one format, and `summary.json`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use serde::Serialize;

use super::write::{Format, Loss, write};
use super::{Dataset, Lines, PARTS};
use crate::augment::{Augmentation, Entry, FORMAT_VERSION, Summary};
use crate::corpus::Corpus;
use crate::facts::Facts;
use crate::framenet::{AnnotationId, DropCause, Input};
use crate::input::read_text;
use crate::options::{Options, SUMMARY_FILE};
use crate::output::OutputFolder;
use crate::progress;
use crate::rule_set::RuleSet;
use crate::style::grouped;

/// What becomes of a transfer whose target is not a word of its new frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Borrowed {
    /// Write it, marked as far as the format allows
    #[default]
    Keep,
    /// Leave it out, for a trainer that learns frames from every line
    Omit,
}

/// A folder that is known to be usable, before the long work that fills it.
pub struct Export {
    folder: OutputFolder,
    format: Format,
    borrowed: Borrowed,
}

/// `output` in `summary.json`.
#[derive(Debug, Serialize)]
pub struct Written {
    pub format: Format,
    pub borrowed: Borrowed,
    /// The annotations of train, dev and test.
    pub lines: BTreeMap<&'static str, usize>,
    pub borrowed_omitted: usize,
    /// What the format could not hold as it was.
    pub losses: BTreeMap<Loss, usize>,
}

/// `summary.json`: what one command has to say, and then what both have.
#[derive(Serialize)]
struct SummaryFile<'a, T> {
    #[serde(flatten)]
    head: T,
    language: Option<&'a str>,
    inputs: Vec<Input>,
    /// Where the user's own annotations went.
    own_annotations: BTreeMap<&'static str, usize>,
    output: &'a Written,
}

#[derive(Serialize)]
struct Conversion<'a> {
    format_version: u32,
    framelog: &'static str,
    options: &'a Options,
    dropped: BTreeMap<DropCause, u32>,
    excluded: BTreeMap<&'static str, usize>,
}

impl Export {
    pub fn begin(dir: &Path, format: Format, borrowed: Borrowed) -> Result<Self> {
        let folder = OutputFolder::begin(dir)?;
        folder.expect(
            format
                .known_files()
                .into_iter()
                .chain([SUMMARY_FILE.to_owned()]),
        )?;
        Ok(Self {
            folder,
            format,
            borrowed,
        })
    }

    /// Adds a file that the run needs in order to be repeated.
    pub fn enclose(&self, name: &str, text: &str) -> Result<()> {
        (self.folder.create(name)?.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {name}"))
    }

    /// Writes the originals and their transfers. `summary` is of the same run.
    pub fn augmented(
        self,
        facts: &Facts,
        rules: &RuleSet,
        augmentation: &Augmentation,
        summary: &Summary,
    ) -> Result<Written> {
        let (corpus, release) = (&facts.corpus, facts.release());
        let originals =
            |ids: &[AnnotationId]| Vec::from_iter(ids.iter().copied().map(Entry::Original));
        let (dev, test) = (originals(&corpus.dev), originals(&corpus.test));
        let lines = Lines {
            release,
            augmentation,
        };
        let parts = [&augmentation.training_set(corpus)[..], &dev, &test];
        let dataset = Dataset::new(corpus, parts, move |entry| lines.line(entry));
        // The version stands for the shipped rules.
        let rule_files = (rules.loaded.files.iter())
            .map(|path| Ok(Input::new("rules", path, &read_text(path)?)))
            .collect::<Result<_>>()?;
        self.finish(dataset, facts, summary, rule_files)
    }

    /// Writes the corpus as it is. [`Corpus::load_unmerged`] gives one with nothing merged.
    pub fn converted(self, facts: &Facts, options: &Options) -> Result<Written> {
        let corpus: &Corpus = &facts.corpus;
        let head = Conversion {
            format_version: FORMAT_VERSION,
            framelog: env!("CARGO_PKG_VERSION"),
            options,
            dropped: corpus.release.dropped.counts(),
            excluded: corpus.excluded_counts(),
        };
        let dataset = Dataset::of_originals(corpus);
        self.finish(dataset, facts, head, Vec::new())
    }

    fn finish(
        self,
        mut dataset: Dataset,
        facts: &Facts,
        head: impl Serialize,
        rule_files: Vec<Input>,
    ) -> Result<Written> {
        let corpus = dataset.corpus;
        let borrowed_omitted = match self.borrowed {
            Borrowed::Keep => 0,
            Borrowed::Omit => dataset.retain(|line| !line.is_borrowed()),
        };
        let written = Written {
            format: self.format,
            borrowed: self.borrowed,
            lines: PARTS.into_iter().zip(dataset.sizes()).collect(),
            borrowed_omitted,
            losses: write(&dataset, self.format, &self.folder, &|texts| {
                facts.trees_of(texts)
            })?,
        };
        let summary = SummaryFile {
            head,
            language: corpus.language(),
            inputs: corpus
                .inputs()
                .cloned()
                .chain(facts.inputs())
                .chain(rule_files)
                .collect(),
            own_annotations: corpus.own_counts(),
            output: &written,
        };
        let json = serde_json::to_string_pretty(&summary)? + "\n";
        (self.folder.create(SUMMARY_FILE)?.write_all(json.as_bytes()))
            .with_context(|| format!("cannot write {SUMMARY_FILE}"))?;
        self.folder.commit()?;
        written.note_losses();
        Ok(written)
    }
}

impl Written {
    /// What is in the folder, as a phrase.
    pub fn files(&self) -> String {
        let files = self.format.files();
        let data = files.map_or_else(|| "a FrameNet release".to_owned(), |files| files.join(", "));
        format!("{data} and {SUMMARY_FILE}")
    }

    fn note_losses(&self) {
        if self.borrowed_omitted > 0 {
            let count = grouped(self.borrowed_omitted);
            progress::note(format_args!(
                "note: left out {count} lines with a borrowed target"
            ));
        }
        if !self.losses.is_empty() {
            progress::note("note: the format does not hold everything as it is:");
        }
        for (loss, &count) in &self.losses {
            progress::note(format_args!("{:>11}  {}", grouped(count), loss.describe()));
        }
    }
}
