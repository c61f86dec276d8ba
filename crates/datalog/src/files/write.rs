//! Writes a relation, sorted by content.

use std::io::{self, Write};

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::layout::Layout;
use crate::program::{Program, Relation, Type};
use crate::table::Table;
use crate::text::{Quoting, Speller};
use crate::values::{Value, Values};

const SIGN_BIT: Value = 1 << 31;
const CHUNK_ROWS: usize = 16_384;

/// Returns the number of distinct rows.
pub fn write(
    out: &mut impl Write,
    table: &Table,
    layout: &Layout,
    program: &Program,
    relation: &Relation,
    values: &Values,
) -> io::Result<usize> {
    out.write_all(layout.header(relation).as_bytes())?;
    if relation.columns.is_empty() {
        out.write_all("()\n".repeat(table.len()).as_bytes())?;
        return Ok(table.len());
    }
    let kinds: Vec<_> = relation.kinds().collect();
    // Each cell becomes a number that sorts as its content does, and is spelled only once.
    let rank_column = |(column, &kind): (usize, &Type)| {
        if matches!(kind, Type::Unsigned | Type::Number) {
            return Default::default();
        }
        let distinct: HashSet<_> = table.rows().map(|row| row[column]).collect();
        let mut sorted = Vec::from_iter(distinct);
        sorted.par_sort_unstable_by(|&left, &right| values.compare(program, kind, left, right));
        let spell = |&value| field(program, values, layout, kind, value);
        (
            sorted.iter().copied().zip(0..).collect(),
            sorted.par_iter().map(spell).collect(),
        )
    };
    let (ranks, spellings): (Vec<HashMap<Value, Value>>, Vec<Vec<String>>) =
        kinds.par_iter().enumerate().map(rank_column).unzip();
    let mut cells = vec![0; table.cells().len()];
    let rows = table.cells().par_chunks(kinds.len());
    cells
        .par_chunks_mut(kinds.len())
        .zip(rows)
        .for_each(|(ranked, row)| {
            for (column, (cell, value)) in ranked.iter_mut().zip(row).enumerate() {
                *cell = match kinds[column] {
                    Type::Unsigned => *value,
                    Type::Number => value ^ SIGN_BIT,
                    _ => ranks[column][value],
                };
            }
        });
    let mut ranked = Table::from_cells(kinds.len(), table.len(), cells);
    ranked.make_set();
    let spell = |rows: &[Value]| {
        let (mut text, mut digits) = (String::new(), itoa::Buffer::new());
        for row in rows.chunks(kinds.len()) {
            for (column, &cell) in row.iter().enumerate() {
                text.push_str(match kinds[column] {
                    Type::Unsigned => digits.format(cell),
                    Type::Number => digits.format((cell ^ SIGN_BIT) as i32),
                    _ => &spellings[column][cell as usize],
                });
                text.push_str(if column + 1 < row.len() {
                    &layout.delimiter
                } else {
                    "\n"
                });
            }
        }
        text
    };
    let chunk = CHUNK_ROWS * kinds.len();
    for wave in ranked
        .cells()
        .chunks(chunk * 4 * rayon::current_num_threads())
    {
        let texts: Vec<_> = wave.par_chunks(chunk).map(spell).collect();
        texts
            .iter()
            .try_for_each(|text| out.write_all(text.as_bytes()))?;
    }
    Ok(ranked.len())
}

fn field(program: &Program, values: &Values, layout: &Layout, kind: Type, value: Value) -> String {
    let quoting = if layout.quoted && kind != Type::Symbol {
        Quoting::Quoted
    } else {
        Quoting::Bare
    };
    let text = Speller {
        program,
        values,
        quoting,
    }
    .value(kind, value);
    match layout.quoted && kind != Type::Float {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text,
    }
}
