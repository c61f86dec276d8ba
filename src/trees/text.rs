//! What the readers of trees and formulas share.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;

/// A file as UTF-8.
pub fn open_text(path: &Path) -> Result<impl BufRead + use<>> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(BufReader::new(DecodeReaderBytes::new(file)))
}

/// A text without its whitespace: the key by which an analysis finds its sentence, however it
/// was tokenized.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
