//! What the cells of a review list mean.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use foldhash::HashMap;
use framelog_datalog::diagnostic::closest;

use super::{Row, Subject, Verdict, kept_twin};
use crate::corpus::Corpus;
use crate::framenet::sheet::Need::{Optional, Sparse};
use crate::framenet::sheet::{Column, Need, Sheet, fold};
use crate::framenet::{AnnotationId, ElementId, FrameId, Release};

const fn column(names: &'static [&'static str], need: Need) -> Column {
    Column { names, need }
}

const COLUMNS: [Column; 9] = [
    column(&["verdict", "decision"], Sparse),
    column(&["frame", "source frame"], Optional),
    column(&["element", "source element", "fe"], Optional),
    column(&["other_frame", "new frame", "target frame"], Optional),
    column(
        &[
            "other_element",
            "new element",
            "target element",
            "other",
            "other fe",
        ],
        Optional,
    ),
    column(&["id", "transfer"], Optional),
    column(&["mapping"], Optional),
    column(&["text", "sentence"], Optional),
    column(&["note", "notes", "comment"], Optional),
];

const VERDICTS: [(Verdict, [&str; 3]); 2] = [
    (Verdict::Accept, ["accept", "accepted", "yes"]),
    (Verdict::Reject, ["reject", "rejected", "no"]),
];

/// The header that the report writes.
pub fn column_names() -> [&'static str; 9] {
    COLUMNS.map(|column| column.names[0])
}

/// What two rows must share to be about the same thing.
#[derive(PartialEq, Eq, Hash)]
enum Topic {
    Pair(ElementId, ElementId),
    Transfer(AnnotationId, FrameId),
}

pub(super) fn rows(path: &Path, text: &str, corpus: &Corpus) -> Result<Vec<Row>> {
    let sheet = Sheet::parse(path, text, COLUMNS)?;
    let (mut rows, mut decided) = (Vec::<Row>::new(), HashMap::default());
    for (line, cells) in &sheet.rows {
        let cells = cells.each_ref().map(|cell| unguarded(cell));
        let row = row(*line, cells, &corpus.release)
            .map_err(|error| sheet.error(*line, format_args!("{error:#}")))?;
        if row.verdict.is_some() {
            let first = *decided.entry(topic(&row, corpus)).or_insert(rows.len());
            if let Some(earlier) = rows.get(first).filter(|earlier| disagree(earlier, &row)) {
                let cause = format!("this row contradicts line {}; keep one", earlier.line);
                return Err(sheet.error(*line, cause));
            }
        }
        rows.push(row);
    }
    Ok(rows)
}

/// The report puts an apostrophe before what a spreadsheet would take for a formula.
fn unguarded(cell: &str) -> &str {
    let is_formula =
        |rest: &&str| (rest.trim_start_matches('\'')).starts_with(['=', '+', '-', '@']);
    cell.strip_prefix('\'').filter(is_formula).unwrap_or(cell)
}

fn topic(row: &Row, corpus: &Corpus) -> Topic {
    match row.subject {
        Subject::Pair(left, right) => Topic::Pair(left.min(right), left.max(right)),
        Subject::Transfer {
            annotation, frame, ..
        } => Topic::Transfer(kept_twin(annotation, corpus), frame),
    }
}

fn disagree(earlier: &Row, later: &Row) -> bool {
    let labels = |row: &Row| match &row.subject {
        Subject::Transfer { mapping, .. } if row.verdict == Some(Verdict::Accept) => {
            mapping.clone()
        }
        _ => Vec::new(),
    };
    earlier.verdict != later.verdict || labels(earlier) != labels(later)
}

fn row(line: usize, cells: [&str; 9], release: &Release) -> Result<Row> {
    let [
        word,
        frame,
        element,
        other_frame,
        other,
        id,
        labels,
        _text,
        note,
    ] = cells;
    let verdict = verdict(word)?;
    let subject = if id.is_empty() {
        ensure!(
            labels.is_empty(),
            "a `mapping` needs the `id` of a transfer"
        );
        pair([frame, element, other_frame, other], release)?
    } else {
        ensure!(
            element.is_empty() && other.is_empty(),
            "the row has both an `id` and an element; give the transfer and the pair a row each"
        );
        let (annotation, frame) = transfer(id, [frame, other_frame], release)?;
        let mapping = mapping(labels, annotation, frame, release)?;
        Subject::Transfer {
            annotation,
            frame,
            mapping,
        }
    };
    Ok(Row {
        line,
        verdict,
        subject,
        note: note.to_owned(),
    })
}

fn verdict(word: &str) -> Result<Option<Verdict>> {
    let folded = fold(word);
    match VERDICTS.iter().find(|known| known.1.contains(&&*folded)) {
        Some(known) => Ok(Some(known.0)),
        None if word.is_empty() => Ok(None),
        None => match closest(&folded, ["accept", "reject"]) {
            Some(near) => bail!("`{word}` is no verdict; did you mean `{near}`?"),
            None => bail!("`{word}` is no verdict; write `accept` or `reject`, or leave it empty"),
        },
    }
}

fn pair(cells: [&str; 4], release: &Release) -> Result<Subject> {
    if let Some(empty) = cells.iter().position(|cell| cell.is_empty()) {
        bail!(
            "`{}` is missing; a row needs the `id` of a transfer, or else frame, element, other_frame and other_element",
            column_names()[1 + empty]
        );
    }
    let element = |frame, name| release.require_element(release.require_frame(frame)?, name);
    let (left, right) = (element(cells[0], cells[1])?, element(cells[2], cells[3])?);
    ensure!(
        cells[0] != cells[2],
        "both elements are of {}; a pair joins two frames",
        cells[0]
    );
    Ok(Subject::Pair(left, right))
}

/// The frames' own columns are optional here, but must agree with the ID.
fn transfer(id: &str, [old, new]: [&str; 2], release: &Release) -> Result<(AnnotationId, FrameId)> {
    let find = |id| release.annotation_with_id(id);
    // A user's own ID may hold a colon, and a frame's name may not.
    let (original, frame) = match id.rsplit_once(':') {
        Some(parts) if find(parts.0).is_some() || find(id).is_none() => parts,
        _ => (id, new),
    };
    let annotation = find(original).ok_or_else(|| {
        let meant = [original.to_lowercase(), format!("ft{original}"), format!("lu{original}")];
        match meant.iter().find(|id| release.annotation_with_id(id).is_some()) {
            Some(near) => anyhow!("there is no annotation `{original}`; did you mean `{near}`?"),
            None => anyhow!(
                "there is no annotation `{original}`; is the list for another release? --framenet chooses one"
            ),
        }
    })?;
    ensure!(
        !frame.is_empty(),
        "`{id}` is an original; a transfer's ID adds its frame, as in `{id}:FRAME`"
    );
    let (frame_id, own) = (
        release.require_frame(frame)?,
        &release[release[annotation].frame].name,
    );
    ensure!(own != frame, "{original} is an annotation of {own} already");
    ensure!(
        old.is_empty() || old == own,
        "{original} is an annotation of {own}, not of `{old}`"
    );
    ensure!(
        new.is_empty() || new == frame,
        "{id} goes to {frame}, not to `{new}`"
    );
    Ok((annotation, frame_id))
}

/// Reads `Colonists=Resident, New_area=Location`.
fn mapping(
    cell: &str,
    annotation: AnnotationId,
    frame: FrameId,
    release: &Release,
) -> Result<Vec<(ElementId, ElementId)>> {
    let mut pairs = Vec::new();
    for part in cell
        .split([',', ';'])
        .map(str::trim)
        .filter(|part| !part.is_empty())
    {
        let (old, new) = (part.split_once('=')).with_context(|| {
            format!("`{part}` is no mapping; write it as Element=Other_element")
        })?;
        let old = release.require_element(release[annotation].frame, old.trim())?;
        ensure!(
            (release.first_rank_labels(annotation).iter()).any(|label| label.element == old),
            "{} has no overt {}; take it out of the mapping",
            release.id_of(annotation),
            release[old].name
        );
        pairs.push((old, release.require_element(frame, new.trim())?));
    }
    pairs.sort_unstable();
    pairs.dedup();
    Ok(pairs)
}
