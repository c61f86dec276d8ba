//! Everything that decides a run's result. `summary.json` records it, and `--from` reads it back.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize, Serializer};

use crate::corpus;
use crate::input::read_text;

pub const SUMMARY_FILE: &str = "summary.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    #[serde(flatten)]
    pub corpus: corpus::Options,
    /// The name of a shipped rule set, or the path of a file.
    pub rules: String,
    /// Kinds of frame relation, and the groups that the rules define.
    pub relations: Vec<String>,
    /// CoNLL-U trees, in place of the English parser's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "absolute")]
    pub trees: Option<PathBuf>,
    /// Boxer's formulas, in place of the logic that the rules derive from trees.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "absolute")]
    pub formulas: Option<PathBuf>,
    /// A table of accepted and rejected equivalences and transfers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "absolute")]
    pub review: Option<PathBuf>,
}

/// A recorded path must mean the same from any folder.
fn absolute<S: Serializer>(path: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
    let path = path.as_ref().map(std::path::absolute).transpose();
    path.map_err(serde::ser::Error::custom)?
        .serialize(serializer)
}

impl Default for Options {
    fn default() -> Self {
        Self {
            corpus: corpus::Options::default(),
            rules: "default".to_owned(),
            relations: vec!["all".to_owned()],
            trees: None,
            formulas: None,
            review: None,
        }
    }
}

impl Options {
    /// The options of the run that wrote this folder, or this `summary.json`.
    pub fn of_run(output: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Summary {
            options: Options,
        }
        let path = if output.is_file() {
            output.to_owned()
        } else {
            output.join(SUMMARY_FILE)
        };
        let read = || -> Result<Summary> { Ok(serde_json::from_str(&read_text(&path)?)?) };
        let summary = read().with_context(|| {
            format!(
                "--from needs a folder that `augment` wrote, and {} is none",
                output.display()
            )
        })?;
        Ok(summary.options)
    }
}
