//! Answers as a table, as TSV and as JSON lines.

use std::fmt;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::{Answers, Cell};
use crate::framenet::{AnnotationId, Release};
use crate::style::{Columns, FAINT, counted, grouped, paint};

impl fmt::Display for Cell {
    /// Escapes what would break a line or a column.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(out),
            Self::Float(number) => number.fmt(out),
            Self::Text(text) => text.chars().try_for_each(|character| match character {
                '\t' | '\n' | '\r' => character.escape_default().fmt(out),
                _ => character.fmt(out),
            }),
        }
    }
}

impl Answers {
    /// For reading, with colour. An annotation's number has its ID beside it.
    pub fn table(&self, release: &Release) -> String {
        if self.columns.is_empty() {
            return if self.total > 0 { "yes\n" } else { "no\n" }.to_owned();
        }
        let mut table = Columns::new(0, &[]);
        if !self.rows.is_empty() {
            table.header(self.columns.iter().map(|column| &column.name));
        }
        let annotations = 0..release.annotations.len() as i64;
        for row in &self.rows {
            table.row(
                row.iter()
                    .zip(&self.columns)
                    .map(|(cell, column)| match cell {
                        Cell::Integer(number)
                            if column.type_name == "Annotation" && annotations.contains(number) =>
                        {
                            format!("{number} ({})", release.id_of(AnnotationId(*number as u32)))
                        }
                        _ => cell.to_string(),
                    }),
            );
        }
        let total = counted(self.total, "answer");
        let count = match self.rows.len() {
            shown if shown < self.total => format!("the first {} of {total}", grouped(shown)),
            _ => total,
        };
        format!("{table}{}\n", paint(FAINT, count))
    }

    /// No header. A query without variables gives the line `true`, or nothing.
    pub fn write_tsv(&self, out: &mut impl Write) -> io::Result<()> {
        for row in &self.rows {
            match row.split_first() {
                None => write!(out, "true")?,
                Some((first, rest)) => {
                    write!(out, "{first}")?;
                    rest.iter().try_for_each(|cell| write!(out, "\t{cell}"))?;
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// An object a line, keyed by the variables.
    pub fn write_jsonl(&self, out: &mut impl Write) -> io::Result<()> {
        struct Object<'a>(&'a Answers, &'a [Cell]);
        impl Serialize for Object<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let names = self.0.columns.iter().map(|column| &column.name);
                serializer.collect_map(names.zip(self.1))
            }
        }
        for row in &self.rows {
            serde_json::to_writer(&mut *out, &Object(self, row))?;
            writeln!(out)?;
        }
        Ok(())
    }
}
