//! One table, as a spreadsheet saves it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use csv::{ReaderBuilder, StringRecord, Trim};
use unicode_normalization::UnicodeNormalization;

/// Titles and notes may stand above the header, but not without end.
const HEADER_WITHIN: usize = 50;
const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

#[derive(Clone, Copy)]
pub struct Column {
    /// The documented name first, then others that people use.
    pub names: &'static [&'static str],
    pub need: Need,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Required,
    /// Required, but an empty cell means the one above, as merged cells are saved. Once a row
    /// fills one such column, it must fill the later ones.
    Carried,
    /// The header must have it, but a cell may be empty.
    Sparse,
    Optional,
}

pub struct Sheet<const N: usize> {
    path: PathBuf,
    /// The line of each row, and its cells in the order that was asked for.
    pub rows: Vec<(usize, [String; N])>,
}

impl<const N: usize> Sheet<N> {
    pub fn empty() -> Self {
        Self {
            path: PathBuf::new(),
            rows: Vec::new(),
        }
    }

    pub fn parse(path: &Path, text: &str, columns: [Column; N]) -> Result<Self> {
        let mut sheet = Self {
            path: path.to_owned(),
            rows: Vec::new(),
        };
        let text = &text.replace("\r\n", "\n");
        let Some((delimiter, skip, header)) = find_header(text, &columns) else {
            let needed = columns
                .iter()
                .filter(|column| column.need != Need::Optional);
            bail!(
                "{}: no row is a header with the columns {}",
                path.display(),
                Vec::from_iter(needed.map(|column| column.names[0])).join(", ")
            );
        };
        let has_lone_quote = text.matches('"').count() % 2 == 1;
        let places = columns.map(|column| column.find(&header));
        for (line, record) in records(text, delimiter).skip(skip + 1) {
            if record.iter().all(str::is_empty) || record == header {
                continue;
            }
            let mut cells = places.map(|place| {
                let cell = place.and_then(|place| record.get(place));
                cell.unwrap_or_default().nfc().collect()
            });
            let checked = sheet.complete(&mut cells, &columns).and_then(|()| {
                ensure!(
                    record.iter().skip(header.len()).all(str::is_empty),
                    "the row has more cells than the header; put quotes around a cell that holds `{}`",
                    (delimiter as char).escape_default()
                );
                // An open quote swallows the rows below it, and they would be lost in silence.
                let is_rows = |cell: &str| {
                    has_lone_quote && cell.contains('\n') && cell.contains(delimiter as char)
                };
                ensure!(!record.iter().any(is_rows), "a quote opens here and is not closed");
                Ok(())
            });
            checked.map_err(|error| sheet.error(line, error))?;
            sheet.rows.push((line, cells));
        }
        Ok(sheet)
    }

    pub fn error(&self, line: usize, cause: impl Display) -> anyhow::Error {
        anyhow!("{}:{line}: {cause}", self.path.display())
    }

    fn complete(&self, cells: &mut [String; N], columns: &[Column; N]) -> Result<()> {
        let mut is_new = false;
        for (index, (cell, column)) in cells.iter_mut().zip(columns).enumerate() {
            match (cell.is_empty(), column.need, self.rows.last()) {
                (false, Need::Carried, _) => is_new = true,
                (false, ..) | (true, Need::Optional | Need::Sparse, _) => {}
                (true, Need::Carried, Some((_, above))) if !is_new => {
                    cell.clone_from(&above[index])
                }
                (true, ..) => bail!("the column `{}` is empty", column.names[0]),
            }
        }
        Ok(())
    }
}

impl Column {
    fn find(self, header: &StringRecord) -> Option<usize> {
        let place = |name: &&str| header.iter().position(|cell| fold(cell) == fold(name));
        self.names.iter().find_map(place)
    }
}

/// `Core type`, `core_type` and `coreType` are one word.
pub fn fold(word: &str) -> String {
    let letters = word.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// The delimiter, and the number and cells of the row that names the most columns.
fn find_header(text: &str, columns: &[Column]) -> Option<(u8, usize, StringRecord)> {
    let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
        let rows = records(text, delimiter).take(HEADER_WITHIN).enumerate();
        rows.map(move |(number, (_, record))| (delimiter, number, record))
    });
    let is_header = |record: &StringRecord| {
        (columns.iter())
            .all(|column| column.need == Need::Optional || column.find(record).is_some())
    };
    candidates
        .filter(|(_, _, record)| is_header(record))
        .min_by_key(|(_, number, record)| {
            let absent = columns
                .iter()
                .filter(|column| column.find(record).is_none());
            (absent.count(), std::cmp::Reverse(record.len()), *number)
        })
}

/// The rows of a text whose lines end in LF, each with the line on which it starts.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All);
    builder
        .from_reader(text.as_bytes())
        .into_records()
        .map(|record| {
            let record = record.expect("a string has neither read errors nor bad UTF-8");
            let position = record.position().expect("a record that was read has one");
            // The position lies before any empty lines that the reader passed over.
            let rest = text.as_bytes()[position.byte() as usize..].iter();
            let empty = rest.take_while(|&&byte| byte == b'\n').count();
            (position.line() as usize + empty, record)
        })
}
