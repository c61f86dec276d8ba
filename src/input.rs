//! A user's files as text: UTF-8, or whatever a byte order mark declares, in lines that end in LF
//! or CRLF.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Split};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Bytes that are not UTF-8 pass through, so that their reader can say where they are.
pub fn decoded<Bytes: Read>(bytes: Bytes) -> impl BufRead + use<Bytes> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    let text = decoder.utf8_passthru(true).strip_bom(true).build(bytes);
    BufReader::new(LoneReturns(BufReader::new(text)))
}

/// Turns each CR that no LF follows into an LF, which moves no offset.
struct LoneReturns<Input>(Input);

impl<Input: BufRead> Read for LoneReturns<Input> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let (count, mut start) = (self.0.read(bytes)?, 0);
        while let Some(found) = memchr::memchr(b'\r', &bytes[start..count]) {
            start += found + 1;
            let next = match start < count {
                true => Some(bytes[start]),
                false => self.0.fill_buf()?.first().copied(),
            };
            if next != Some(b'\n') {
                bytes[start - 1] = b'\n';
            }
        }
        Ok(count)
    }
}

pub fn open_text(path: &Path) -> Result<impl BufRead + use<>> {
    Ok(decoded(File::open(path).with_context(|| unreadable(path))?))
}

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    (open_text(path)?.read_to_end(&mut bytes)).with_context(|| unreadable(path))?;
    utf8(bytes, &path.display().to_string(), 1, 0)
}

/// The lines of a text, numbered from 1 and without their ends.
pub struct Lines<Input> {
    lines: Split<Input>,
    /// What errors call the text.
    pub name: String,
    /// That of the last line read.
    pub number: usize,
}

impl<Input: BufRead> Lines<Input> {
    pub fn new(input: Input, name: &str) -> Self {
        Self {
            lines: input.split(b'\n'),
            name: name.to_owned(),
            number: 0,
        }
    }

    pub fn next_line(&mut self) -> Result<Option<String>> {
        let Some(bytes) = self.lines.next() else {
            return Ok(None);
        };
        self.number += 1;
        let mut bytes = bytes.with_context(|| format!("cannot read {}", self.name))?;
        bytes.pop_if(|last| *last == b'\r');
        let mut line = utf8(bytes, &self.name, self.number, 0)?;
        // Files that were joined together have a byte order mark at each seam.
        line.drain(..line.len() - line.trim_start_matches('\u{feff}').len());
        Ok(Some(line))
    }
}

/// `bytes` as text, or else an error with the place. They follow `earlier_columns` of `line`.
pub fn utf8(bytes: Vec<u8>, name: &str, line: usize, earlier_columns: usize) -> Result<String> {
    String::from_utf8(bytes).map_err(|error| {
        let (good, bad) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        let good = String::from_utf8_lossy(good);
        let (before, own) = match good.rsplit_once('\n') {
            Some((_, own)) => (0, own),
            None => (earlier_columns, &*good),
        };
        anyhow!(
            "{name}:{}:{}: the byte 0x{:02X} is not UTF-8; save the file as UTF-8",
            line + good.matches('\n').count(),
            before + own.chars().count() + 1,
            bad[0]
        )
    })
}

/// What is wrong with one line of JSON, without serde's count of lines, which is always 1.
pub fn json_mistake(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = (message.rsplit_once(" at line ")).map_or(&*message, |parts| parts.0);
    cause.to_owned()
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn lines_end_in_lf_crlf_or_cr_wherever_the_reads_do(
            text in "[a月\r\n]{0,20}",
            size in 1..6_usize,
        ) {
            let input = BufReader::with_capacity(size, LoneReturns(text.as_bytes()));
            let mut lines = Lines::new(input, "in");
            let read = Vec::from_iter(std::iter::from_fn(|| lines.next_line().unwrap()));
            let plain = text.replace("\r\n", "\n").replace('\r', "\n");
            prop_assert_eq!(read, Vec::from_iter(plain.lines()));
        }
    }
}
