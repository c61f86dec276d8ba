//! One annotation a line, as JSON.

use std::io::{self, Write};

use rayon::prelude::*;

use super::Line;

const CHUNK_LINES: usize = 1024;

/// Writes one wave of chunks while threads spell the next.
pub fn write<'a, T: Sync>(
    out: &mut (impl Write + Send),
    items: &[T],
    line: impl Fn(&T) -> Line<'a> + Sync,
    written: impl Fn(usize),
) -> io::Result<()> {
    let spell = |chunk: &[T]| {
        let mut bytes = Vec::with_capacity(chunk.len() * 768);
        for item in chunk {
            serde_json::to_writer(&mut bytes, &line(item)).expect("a line is plain data");
            bytes.push(b'\n');
        }
        bytes
    };
    let mut ready: Vec<Vec<u8>> = Vec::new();
    for wave in items
        .chunks(CHUNK_LINES * 8 * rayon::current_num_threads())
        .chain([&[][..]])
    {
        let (outcome, next) = rayon::join(
            || ready.iter().try_for_each(|bytes| out.write_all(bytes)),
            || wave.par_chunks(CHUNK_LINES).map(spell).collect(),
        );
        outcome?;
        written(wave.len());
        ready = next;
    }
    Ok(())
}
