//! Standard input and output, as several commands use them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde::Serialize;

use crate::progress;

/// For a result that is one report.
#[derive(Clone, Copy, Default, ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
}

impl TextOrJson {
    pub fn print(self, text: impl Display, value: &impl Serialize) -> Result<()> {
        let text = match self {
            Self::Text => text.to_string(),
            Self::Json => serde_json::to_string_pretty(value)? + "\n",
        };
        Ok(anstream::stdout().write_all(text.as_bytes())?)
    }
}

pub const STANDARD_INPUT: &str = "-";

/// A file of sentences or standard input, and what errors call it.
pub fn open(path: &Path) -> Result<(Box<dyn Read>, String)> {
    if path.as_os_str() == STANDARD_INPUT {
        if io::stdin().is_terminal() {
            progress::note("Type English text, then Ctrl-D.");
        }
        return Ok((Box::new(io::stdin()), "standard input".into()));
    }
    let name = path.display().to_string();
    ensure!(
        path.exists() || !name.contains(' '),
        "there is no file `{name}`; a sentence goes to standard input, as in `echo 'It rained.' | framelog …`"
    );
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    Ok((Box::new(file), name))
}
