//! The review list that the page starts from, so that saving keeps the earlier verdicts.

use serde::Serialize;

use crate::augment::transfer_id;
use crate::facts::Facts;
use crate::framenet::Release;
use crate::review::{self, Subject, Verdict};

#[derive(Serialize)]
pub(super) struct Verdicts {
    /// Without its folder.
    file: Option<String>,
    digest: Option<String>,
    columns: [&'static str; 9],
    rows: Vec<Row>,
}

/// The fields are the list's columns.
#[derive(Default, Serialize)]
struct Row {
    verdict: Option<Verdict>,
    frame: String,
    element: String,
    other_frame: String,
    other_element: String,
    id: String,
    mapping: String,
    text: String,
    note: String,
}

impl Verdicts {
    pub fn new(facts: &Facts) -> Self {
        let review = &facts.review;
        let file = std::path::Path::new(&review.name).file_name();
        Self {
            file: file.map(|name| name.to_string_lossy().into_owned()),
            digest: review.input.as_ref().map(|input| input.xxh3.clone()),
            columns: review::column_names(),
            rows: (review.rows.iter())
                .map(|row| Row::new(row, facts.release()))
                .collect(),
        }
    }
}

impl Row {
    fn new(row: &review::Row, release: &Release) -> Self {
        let decided = Self {
            verdict: row.verdict,
            note: row.note.clone(),
            ..Self::default()
        };
        match row.subject {
            Subject::Pair(left, right) => Self {
                frame: release[release[left].frame].name.clone(),
                element: release[left].name.clone(),
                other_frame: release[release[right].frame].name.clone(),
                other_element: release[right].name.clone(),
                ..decided
            },
            Subject::Transfer {
                annotation,
                frame,
                ref mapping,
            } => {
                let parts = (mapping.iter())
                    .map(|&(old, new)| format!("{}={}", release[old].name, release[new].name));
                Self {
                    frame: release[release[annotation].frame].name.clone(),
                    other_frame: release[frame].name.clone(),
                    id: transfer_id(release, annotation, frame),
                    mapping: Vec::from_iter(parts).join(", "),
                    text: release[release[annotation].text].to_owned(),
                    ..decided
                }
            }
        }
    }
}
