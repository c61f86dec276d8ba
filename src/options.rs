//! Everything that decides a run's result. `summary.json` records it, and `--from` reads it back.

use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::corpus;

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
}

impl Default for Options {
    fn default() -> Self {
        Self {
            corpus: corpus::Options::default(),
            rules: "default".to_owned(),
            relations: vec!["all".to_owned()],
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
        let read =
            || -> Result<Summary> { Ok(serde_json::from_str(&std::fs::read_to_string(&path)?)?) };
        let summary = read().with_context(|| {
            format!(
                "--from needs a folder that `augment` wrote, but cannot read {}",
                path.display()
            )
        })?;
        Ok(summary.options)
    }
}
