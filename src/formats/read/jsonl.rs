//! Our JSONL, and the shorter lines that people and parsers write in its shape.

use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;

use super::Mistake;
use crate::formats::{AUTOMATIC, Record};
use crate::input::json_mistake;

pub fn parse<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Record>, Mistake> {
    let lines = lines.filter(|line| !line.1.trim().is_empty());
    let outcomes: Vec<_> = (Vec::from_iter(lines).into_par_iter())
        .filter(|(_, json)| !is_label_without_frame(json))
        .map(|(line, json)| record(line, json).map_err(|error| (line, error)))
        .collect();
    // Collected in order, so that the first mistake is reported whatever the threads.
    outcomes.into_iter().collect()
}

/// `label` writes a line for every verb, also for one that FrameNet lacks.
fn is_label_without_frame(json: &str) -> bool {
    json.contains(AUTOMATIC)
        && serde_json::from_str::<serde_json::Value>(json)
            .is_ok_and(|line| line["status"] == AUTOMATIC && line["frame"].is_null())
}

fn record(line: usize, json: &str) -> Result<Record> {
    const SHAPE: &str = "JSON Lines has one whole object on each line";
    ensure!(
        json.trim_start().starts_with('{'),
        "the line does not start with `{{`; {SHAPE}"
    );
    let record: Record = serde_json::from_str(json).map_err(|error| {
        let cause = json_mistake(&error);
        match error.is_eof() {
            true => anyhow!("the line ends before its object does; {SHAPE}"),
            false => anyhow!("{cause}, at column {}", error.column()),
        }
    })?;
    Record { line, ..record }.checked()
}
