//! Reads fact files, a block of lines to a thread.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use foldhash::HashMap;
use rayon::prelude::*;

use super::layout::{Layout, Place};
use super::nested;
use crate::engine::{Supply, SupplyError};
use crate::program::{DirectiveKind, Program, Relation, RelationId, Type};
use crate::table::Table;
use crate::text::{parse_float, parse_number, parse_unsigned};
use crate::values::{Value, Values};

const BLOCK_BYTES: u64 = 1 << 19;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
}

/// Supplies each `.input` from its file.
pub struct FactFolder<'a> {
    pub program: &'a Program,
    pub folder: PathBuf,
}

impl Supply for FactFolder<'_> {
    fn input(&self, relation: RelationId, values: &Values) -> Result<Table, SupplyError> {
        let (program, relation) = (self.program, &self.program.relations[relation]);
        let mut table = Table::new(relation.columns.len());
        for directive in relation.directives_of(DirectiveKind::Input) {
            let layout = Layout::new(relation, directive)?;
            let (name, source): (_, io::Result<Box<dyn Read + Send>>) = match &layout.place {
                Place::Terminal => ("standard input".into(), Ok(Box::new(io::stdin()))),
                Place::File(name) => {
                    let path = self.folder.join(name);
                    (
                        path.display().to_string(),
                        File::open(path).map(|file| Box::new(file) as _),
                    )
                }
            };
            let rows = source
                .map_err(ReadError::from)
                .and_then(|source| read(source, &layout, program, relation, values));
            table.append(&mut rows.map_err(|error| {
                format!("cannot read `{}` from {name}: {error}", relation.name)
            })?);
        }
        Ok(table)
    }
}

pub fn read(
    source: impl Read + Send,
    layout: &Layout,
    program: &Program,
    relation: &Relation,
    values: &Values,
) -> Result<Table, ReadError> {
    let mut source = BufReader::new(source);
    if source.fill_buf()?.starts_with("\u{feff}".as_bytes()) {
        source.consume(3);
    }
    let gathered = Mutex::new(Gathered {
        lines: usize::from(layout.has_header && source.skip_until(b'\n')? > 0),
        table: Table::new(relation.columns.len()),
        next: 0,
        early: BTreeMap::new(),
    });
    // A quoted field may hold line breaks, so such a file is one block.
    let block_bytes = if layout.quoted { u64::MAX } else { BLOCK_BYTES };
    let source = Mutex::new((source, 0..));
    let next_block = |block: &mut Vec<u8>| -> io::Result<Option<usize>> {
        let (source, numbers) = &mut *source.lock().expect("reading does not panic");
        block.clear();
        source.by_ref().take(block_bytes).read_to_end(block)?;
        source.read_until(b'\n', block)?;
        Ok(numbers.next().filter(|_| !block.is_empty()))
    };
    let has_failed = AtomicBool::new(false);
    (0..rayon::current_num_threads())
        .into_par_iter()
        .try_for_each(|_| {
            let mut parser = Parser {
                layout,
                program,
                relation,
                values,
                symbols: HashMap::default(),
                short_symbols: HashMap::default(),
            };
            let mut block = Vec::new();
            while !has_failed.load(Relaxed)
                && let Some(number) = next_block(&mut block)?
            {
                let rows = parser.block(&block);
                has_failed.fetch_or(rows.is_err(), Relaxed);
                let end = rows.as_ref().map_or_else(|error| error.0, |_| block.len());
                let lines = memchr::memchr_iter(b'\n', &block[..end]).count();
                let mut gathered = gathered.lock().expect("gathering does not panic");
                gathered.add(number, lines, rows.map_err(|error| error.1))?;
            }
            Ok::<_, ReadError>(())
        })?;
    Ok(gathered
        .into_inner()
        .expect("gathering does not panic")
        .table)
}

/// Joins blocks in the order of the file, which is often sorted and which numbers the lines.
struct Gathered {
    table: Table,
    lines: usize,
    next: usize,
    early: BTreeMap<usize, (usize, Result<Table, String>)>,
}

impl Gathered {
    /// `lines` counts the block's lines, up to its error if it has one.
    fn add(
        &mut self,
        number: usize,
        lines: usize,
        rows: Result<Table, String>,
    ) -> Result<(), ReadError> {
        self.early.insert(number, (lines, rows));
        while let Some((lines, rows)) = self.early.remove(&self.next) {
            self.lines += lines;
            let line = self.lines + 1;
            self.table
                .append(&mut rows.map_err(|cause| ReadError::Line { line, cause })?);
            self.next += 1;
        }
        Ok(())
    }
}

struct Parser<'a> {
    layout: &'a Layout,
    program: &'a Program,
    relation: &'a Relation,
    values: &'a Values,
    /// Spares most symbols the shared store's lock.
    symbols: HashMap<&'a str, Value>,
    /// The same for symbols that fit a number, which compares with no visit to their text.
    short_symbols: HashMap<u64, Value>,
}

impl Parser<'_> {
    /// An error has the offset of its line.
    fn block(&mut self, block: &[u8]) -> Result<Table, (usize, String)> {
        let text = str::from_utf8(block)
            .map_err(|error| (error.valid_up_to(), "the text is not UTF-8".to_owned()))?;
        let kinds: Vec<_> = self.relation.kinds().collect();
        let keeps_empty_lines = matches!(kinds[..], [] | [Type::Symbol]);
        let (mut table, mut row, mut at) = (Table::new(kinds.len()), vec![0; kinds.len()], 0);
        let plain_delimiter = match self.layout.delimiter.as_bytes() {
            &[byte] if !self.layout.quoted && byte != b',' && !byte.is_ascii_digit() => Some(byte),
            _ => None,
        };
        while at < text.len() {
            let start = at;
            if !keeps_empty_lines && matches!(block[at..], [b'\n', ..] | [b'\r', b'\n', ..]) {
                at += 1;
                continue;
            }
            let mut has_more = true;
            for (index, &column) in self.layout.fields.iter().enumerate() {
                if !has_more {
                    return Err((start, self.too_few_fields(index)));
                }
                if let (Some(delimiter), Some(column)) = (plain_delimiter, column)
                    && let Some((value, end)) = self.plain_field(text, at, delimiter, kinds[column])
                {
                    (row[column], has_more, at) = (value, block[end] == delimiter, end + 1);
                    continue;
                }
                let field;
                (field, has_more) = self
                    .field(text, &mut at)
                    .map_err(|cause| (start, cause.to_owned()))?;
                if let Some(column) = column {
                    row[column] = self.value(kinds[column], &field).ok_or_else(|| {
                        let column = &self.relation.columns[column];
                        let cause = format!(
                            "{field:?} is no {}, which the column `{}` needs",
                            column.type_name, column.name
                        );
                        (start, cause)
                    })?;
                }
            }
            // Soufflé ignores further fields.
            if has_more {
                at = memchr::memchr(b'\n', &block[at..]).map_or(text.len(), |end| at + end + 1);
            }
            table.push(row.iter().copied());
        }
        Ok(table)
    }

    fn too_few_fields(&self, found: usize) -> String {
        let Layout {
            fields, delimiter, ..
        } = self.layout;
        format!(
            "expected {} fields separated by {delimiter:?}, but found {found}",
            fields.len()
        )
    }

    /// The common case in one pass: a symbol or a small whole number, and where it ends.
    #[inline(always)]
    fn plain_field(
        &mut self,
        text: &str,
        start: usize,
        delimiter: u8,
        kind: Type,
    ) -> Option<(Value, usize)> {
        let bytes = text.as_bytes();
        let ends = |byte: u8| byte == delimiter || byte == b'\n';
        match kind {
            Type::Number | Type::Unsigned => {
                let (mut end, mut number) = (start, 0 as Value);
                while let digit @ 0..=9 = bytes.get(end)?.wrapping_sub(b'0') {
                    number = number.wrapping_mul(10).wrapping_add(digit.into());
                    end += 1;
                }
                (ends(bytes[end]) && (1..=9).contains(&(end - start))).then_some((number, end))
            }
            Type::Symbol => {
                let (mut end, mut packed) = (start, 1u64);
                while !ends(*bytes.get(end).filter(|&&byte| byte != b'\r')?) {
                    packed = packed << 8 | u64::from(bytes[end]);
                    end += 1;
                }
                let symbol = match end - start < size_of::<u64>() {
                    true => *self
                        .short_symbols
                        .entry(packed)
                        .or_insert_with(|| self.values.symbol(&text[start..end])),
                    false => self.symbol(&text[start..end]),
                };
                Some((symbol, end))
            }
            _ => None,
        }
    }

    /// The next field, and whether its line has another.
    fn field<'t>(
        &self,
        text: &'t str,
        at: &mut usize,
    ) -> Result<(Cow<'t, str>, bool), &'static str> {
        let (delimiter, rest) = (self.layout.delimiter.as_str(), &text[*at..]);
        let (field, after) = if let Some(inside) =
            rest.strip_prefix('"').filter(|_| self.layout.quoted)
        {
            let mut end = 0;
            loop {
                end += inside[end..].find('"').ok_or("a quoted field never ends")?;
                if !inside[end + 1..].starts_with('"') {
                    break (
                        inside[..end].replace("\"\"", "\"").into(),
                        &inside[end + 1..],
                    );
                }
                end += 2;
            }
        } else {
            let line = rest.lines().next().unwrap_or("");
            let brackets_count = !self.layout.quoted && delimiter.contains(',');
            let is_outside =
                |end: usize| line[..end].matches('[').count() <= line[..end].matches(']').count();
            let mut ends = line.match_indices(delimiter).map(|(end, _)| end);
            let end = ends
                .find(|&end| !brackets_count || is_outside(end))
                .unwrap_or(line.len());
            (rest[..end].into(), &rest[end..])
        };
        let next = [(delimiter, true), ("\n", false), ("\r\n", false)]
            .into_iter()
            .find(|(mark, _)| after.starts_with(mark));
        let (mark, has_more) = next
            .or(after.is_empty().then_some(("", false)))
            .ok_or("text follows a closing quote")?;
        *at = text.len() - after.len() + mark.len();
        Ok((field, has_more))
    }

    fn value(&mut self, kind: Type, field: &str) -> Option<Value> {
        match kind {
            Type::Symbol => Some(self.symbol(field)),
            Type::Number => parse_number(field),
            Type::Unsigned => parse_unsigned(field),
            Type::Float => parse_float(field),
            Type::Record(_) | Type::Sum(_) => nested::parse(self.program, self.values, kind, field),
        }
    }

    #[inline]
    fn symbol(&mut self, text: &str) -> Value {
        self.symbols.get(text).copied().unwrap_or_else(|| {
            let symbol = self.values.symbol(text);
            self.symbols.insert(self.values.text(symbol), symbol);
            symbol
        })
    }
}
