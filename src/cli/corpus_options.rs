//! The options that every command on a corpus shares.

use std::path::PathBuf;

use clap::Args;

use crate::corpus::{Options, ReleaseChoice, SplitChoice};
use crate::framenet::{Source, language_tag};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Corpus")]
pub struct CorpusOptions {
    /// A release by name, the small built-in demo, a folder or zip, or a folder of CSV tables
    /// [default: 1.7]
    #[arg(long, value_name = "1.7|1.5|demo|PATH")]
    pub framenet: Option<ReleaseChoice>,
    /// What to train on and take evidence from: any of fulltext, exemplars and definitions
    /// [default: all three]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = source)]
    pub sources: Option<Vec<Source>>,
    /// Which documents are dev and test; FILE is JSON with the lists "dev" and "test"
    /// [default: standard]
    #[arg(long, value_name = "standard|none|FILE")]
    pub split: Option<SplitChoice>,
    /// Keep this share of the training sentences, such as 0.1 [default: 1]
    #[arg(long, value_name = "X", value_parser = share, allow_negative_numbers = true)]
    pub train_share: Option<f64>,
    /// Decides which sentences --train-share keeps [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Add your own annotations: JSONL, CoNLL-09 or FrameNet XML, or a folder of them; may be
    /// repeated
    #[arg(long, value_name = "FILE|DIR")]
    pub annotations: Vec<PathBuf>,
    /// Take only the lexicon from --framenet, and no annotations but your own
    #[arg(long)]
    pub annotations_only: bool,
    /// The data's language, such as de; the English parser is refused for any other
    #[arg(long, value_name = "TAG", value_parser = language_tag)]
    pub language: Option<String>,
}

impl CorpusOptions {
    /// `base`, changed where an option was given. Paths become absolute, so that a summary that
    /// records them serves from any folder.
    pub fn over(self, base: Options) -> Options {
        let mut sources = self.sources.unwrap_or(base.sources);
        sources.sort_unstable();
        sources.dedup();
        Options {
            framenet: match self.framenet.unwrap_or(base.framenet) {
                ReleaseChoice::Path(path) => ReleaseChoice::Path(absolute(path)),
                named => named,
            },
            sources,
            split: match self.split.unwrap_or(base.split) {
                SplitChoice::File(path) => SplitChoice::File(absolute(path)),
                named => named,
            },
            train_share: self.train_share.unwrap_or(base.train_share),
            seed: self.seed.unwrap_or(base.seed),
            annotations: match self.annotations.is_empty() {
                true => base.annotations,
                false => self.annotations.into_iter().map(absolute).collect(),
            },
            annotations_only: self.annotations_only || base.annotations_only,
            language: self.language.or(base.language),
        }
    }
}

/// A path with no absolute form cannot be opened either, and that error will name it.
fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

fn source(text: &str) -> Result<Source, String> {
    let is_named = |source: &Source| source.name().eq_ignore_ascii_case(text.trim());
    let known = || format!("choose among {}", Source::ALL.map(Source::name).join(", "));
    Source::ALL.into_iter().find(is_named).ok_or_else(known)
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|&share| Options::is_share(share));
    share.ok_or("a share is a number above 0 and at most 1, such as 0.1")
}
