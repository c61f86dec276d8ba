//! Reads annotations from JSONL and CoNLL-09, without a release.

mod conll09;
mod jsonl;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Record;

/// The annotations of a JSONL or CoNLL-09 file, in order. Errors name the file and the line.
pub fn read(path: &Path) -> Result<Vec<Record>> {
    parse(&read_text(path)?, &path.display().to_string())
}

/// As [`read`], for a text that errors call `name`.
pub fn parse(text: &str, name: &str) -> Result<Vec<Record>> {
    let records = match text.trim_start().starts_with(['{', '[']) {
        true => jsonl::parse(text),
        false => conll09::parse(text),
    };
    records.map_err(|(line, error)| anyhow!("{name}:{line}: {error:#}"))
}

/// A user's file in UTF-8, or in whatever its byte order mark declares.
pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true);
    File::open(path)
        .and_then(|file| decoder.build(file).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = memchr::memchr_iter(b'\n', valid).count() + 1;
        anyhow!(
            "{}:{line}: this is not UTF-8; save the file as UTF-8",
            path.display()
        )
    })
}

/// A line's number, and what is wrong there.
type Mistake = (usize, anyhow::Error);

/// Lines that end in LF, CRLF or CR, numbered from 1.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}
