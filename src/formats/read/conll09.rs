//! Open-SESAME's CoNLL-09: a block of 15 columns for each annotation.

use std::borrow::Cow;

use anyhow::{Result, anyhow, bail, ensure};
use rayon::prelude::*;

use super::Mistake;
use crate::formats::record::{Label, Origin, Record, Token};
use crate::formats::write::conll09::{BORROWED, TRANSFER};
use crate::framenet::Span;

const COLUMNS: usize = 15;
const EMPTY: &str = "_";

pub fn parse<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Record>, Mistake> {
    let lines: Vec<_> = (lines.filter(|line| !line.1.starts_with('#'))).collect();
    let outcomes: Vec<_> = (lines.par_split(|line| line.1.trim().is_empty()))
        .filter(|lines| !lines.is_empty())
        .map(block)
        .collect();
    outcomes.into_iter().collect()
}

struct Row<'a> {
    line: usize,
    form: Cow<'a, str>,
    tag: &'a str,
    sentence: &'a str,
    mark: &'a str,
    lu: &'a str,
    frame: &'a str,
    role: &'a str,
}

impl<'a> Row<'a> {
    fn parse(position: usize, (line, text): (usize, &'a str)) -> Result<Self> {
        let cells: Vec<_> = text
            .split('\t')
            .map(|cell| cell.trim_matches(' '))
            .collect();
        ensure!(
            cells.len() >= COLUMNS,
            "CoNLL-09 has {COLUMNS} columns with tabs between them, but this line has {}{}",
            cells.len(),
            match cells.len() {
                1 => "; are they spaces, or is it neither CoNLL-09 nor JSON Lines?",
                10 => "; is it CoNLL-U, which holds trees?",
                _ => "",
            }
        );
        ensure!(
            cells[0].parse() == Ok(position),
            "the word's number is `{}`, not {position}{}",
            cells[0].escape_debug(),
            match cells[0] {
                "1" => "; a blank line must end the block before",
                _ => "",
            }
        );
        ensure!(!cells[1].is_empty(), "column 2 holds no word");
        let given = |cell| if cell == EMPTY { "" } else { cell };
        let tags = [given(cells[4]), given(cells[5])];
        Ok(Self {
            line,
            form: cells[1].into(),
            tag: tags.into_iter().find(|tag| !tag.is_empty()).unwrap_or(""),
            sentence: cells[6],
            mark: cells[7],
            lu: given(cells[12]),
            frame: given(cells[13]),
            role: given(cells[14]),
        })
    }
}

fn block(lines: &[(usize, &str)]) -> Result<Record, Mistake> {
    let rows = (1..).zip(lines);
    let mut rows = rows
        .map(|(position, &line)| Row::parse(position, line).map_err(|error| (line.0, error)))
        .collect::<Result<Vec<_>, _>>()?;
    // On Python 3, Open-SESAME's converter writes every word as a bytes literal.
    if let Some(words) =
        (rows.iter().map(|row| bytes_literal(&row.form))).collect::<Option<Vec<_>>>()
    {
        for (row, word) in rows.iter_mut().zip(words) {
            row.form = word.into();
        }
    }
    let first = rows[0].line;
    let mut record = Record {
        line: first,
        sentence: rows[0].sentence.parse().ok(),
        ..Record::default()
    };
    for row in &rows {
        add(&mut record, row).map_err(|error| (row.line, error))?;
    }
    if record.target.is_empty() {
        let error = anyhow!("the block has no target; column 14 must name the frame on its words");
        return Err((first, error));
    }
    record.checked().map_err(|error| (first, error))
}

fn add(record: &mut Record, row: &Row) -> Result<()> {
    let end_before = record.tokens.last().map(|token| token.span.end);
    if end_before.is_some() {
        record.text.push(' ');
    }
    record.text.push_str(&row.form);
    let start = end_before.map_or(0, |end| end + 1);
    let end = start + row.form.chars().count() as u32;
    let span = Span { start, end };
    record.tokens.push(Token {
        span,
        tag: row.tag.to_owned(),
    });

    if !row.frame.is_empty() {
        if record.target.is_empty() {
            (record.frame, record.lu) = (row.frame.to_owned(), row.lu.to_owned());
            record.origin = [TRANSFER, BORROWED].contains(&row.mark).then(|| Origin {
                real_target: row.mark == TRANSFER,
                ..Origin::default()
            });
        }
        ensure!(
            record.frame == row.frame,
            "the block names both {} and {}; give each annotation a block of its own",
            record.frame,
            row.frame
        );
        match record.target.last_mut() {
            Some(piece) if Some(piece.end) == end_before => piece.end = end,
            _ => record.target.push(span),
        }
    }

    match row.role.split_once('-') {
        None if matches!(row.role, "O" | "") => {}
        Some(("S" | "B", name)) if !name.is_empty() => record.elements.push(Label {
            name: name.to_owned(),
            start,
            end,
            rank: 1,
        }),
        Some(("I", name)) => match record.elements.last_mut() {
            Some(label) if label.name == name && Some(label.end) == end_before => label.end = end,
            _ => bail!("`I-{name}` continues nothing; did you mean `B-{name}`?"),
        },
        _ => bail!(
            "`{}` is not a role; column 15 takes O, or S-, B- or I- and an element",
            row.role
        ),
    }
    Ok(())
}

/// The text within Python's `b'caf\xc3\xa9'`.
fn bytes_literal(form: &str) -> Option<String> {
    let quoted = form.strip_prefix('b')?;
    let within = |quote| quoted.strip_prefix(quote)?.strip_suffix(quote);
    let mut rest = within('\'').or_else(|| within('"'))?.as_bytes();
    let mut bytes = Vec::new();
    while let Some(&byte) = rest.split_off_first() {
        bytes.push(match byte {
            b'\\' => match *rest.split_off_first()? {
                b'x' => u8::from_str_radix(str::from_utf8(rest.split_off(..2)?).ok()?, 16).ok()?,
                b't' | b'n' | b'r' => b' ',
                escaped => escaped,
            },
            plain => plain,
        });
    }
    String::from_utf8(bytes)
        .ok()
        .filter(|word| !word.is_empty())
}
