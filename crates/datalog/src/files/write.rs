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
    let mut cells = table.cells().to_vec();
    let spellings: Vec<_> = (kinds.iter().enumerate())
        .map(|(column, &kind)| {
            let cells = cells.iter_mut().skip(column).step_by(kinds.len());
            match kind {
                Type::Unsigned => {}
                Type::Number => cells.for_each(|cell| *cell ^= SIGN_BIT),
                _ => {
                    let distinct: HashSet<_> = table.rows().map(|row| row[column]).collect();
                    let mut sorted = Vec::from_iter(distinct);
                    sorted.par_sort_unstable_by(|&left, &right| {
                        values.compare(program, kind, left, right)
                    });
                    let ranks: HashMap<_, _> = sorted.iter().copied().zip(0..).collect();
                    cells.for_each(|cell| *cell = ranks[cell]);
                    return sorted
                        .par_iter()
                        .map(|&value| field(program, values, layout, kind, value))
                        .collect();
                }
            }
            Vec::new()
        })
        .collect();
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
