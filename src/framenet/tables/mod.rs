//! A lexicon kept as CSV or TSV tables of frames, elements, units and relations.

mod rows;
pub(crate) mod sheet;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use xxhash_rust::xxh3::Xxh3;

use super::files::RELATIONS;
use super::{Input, Release, load, own, read};
use crate::input::read_text;
use crate::progress;
use sheet::{Column, Sheet};

const TABLES: [&str; 4] = ["frames", "elements", "units", "relations"];

/// Whether `folder` holds tables, and no release in XML.
pub(super) fn are_in(folder: &Path) -> bool {
    let has = |table| files_of(folder, table).is_ok_and(|files| !files.is_empty());
    !folder.join(RELATIONS).exists() && TABLES.into_iter().any(has)
}

/// Whether `path` names one table, where its folder should have been named.
pub(super) fn is_table(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["csv", "tsv"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
        && path.is_file()
}

pub(super) fn release(folder: &Path) -> Result<Release> {
    let mut inputs = Vec::new();
    let frames = sheet(folder, "frames", rows::FRAMES, &mut inputs)?;
    let elements = sheet(folder, "elements", rows::ELEMENTS, &mut inputs)?;
    let units = sheet(folder, "units", rows::UNITS, &mut inputs)?;
    let relations = sheet(folder, "relations", rows::RELATIONS, &mut inputs)?;
    ensure!(
        !elements.rows.is_empty(),
        "{} needs elements.csv or elements.tsv, with a row for each frame element",
        folder.display()
    );
    let mut lexicon = rows::Lexicon::new(&frames, &elements)?;
    lexicon.add_units(&units)?;
    let (language, types, frames) = lexicon.finish();
    for frame in frames.iter().filter(|frame| frame.elements.is_empty()) {
        progress::note(format_args!(
            "note: the frame `{}` has no elements",
            frame.name
        ));
    }
    let mut spellings = foldhash::HashMap::default();
    for name in frames.iter().map(|frame| &frame.name) {
        if let Some(other) = spellings.insert(sheet::fold(name), name) {
            progress::note(format_args!(
                "warning: `{other}` and `{name}` are read as two frames; is one a slip?"
            ));
        }
    }
    let mut release = read::of_frames(types, frames);
    rows::add_relations(&mut release, &relations)?;

    let mut hasher = Xxh3::new();
    for input in &inputs {
        hasher.update(input.xxh3.as_bytes());
    }
    release.fingerprint = load::with_reader(hasher.digest128());
    (release.language, release.inputs) = (language, inputs);
    Ok(release)
}

fn sheet<const N: usize>(
    folder: &Path,
    table: &str,
    columns: [Column; N],
    inputs: &mut Vec<Input>,
) -> Result<Sheet<N>> {
    match &files_of(folder, table)?[..] {
        [] => Ok(Sheet::empty()),
        [path] => {
            let text = read_text(path)?;
            inputs.push(Input::new(table, path, &text));
            Sheet::parse(path, &text, columns)
        }
        [first, second, ..] => bail!(
            "{} and {} are both the table of {table}; keep one",
            first.display(),
            second.display()
        ),
    }
}

/// Google Sheets and Numbers put the workbook's name first, as in `Lexicon - Frames.csv`.
fn files_of(folder: &Path, table: &str) -> Result<Vec<PathBuf>> {
    let mut files = own::list(folder, &["csv", "tsv", "txt"])?;
    files.retain(|path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let last = stem.rsplit(['-', '_', ' ']).next().unwrap_or_default();
        last.eq_ignore_ascii_case(table)
    });
    Ok(files)
}
