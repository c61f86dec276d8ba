//! The review list, as facts.

use framelog_datalog::table::Table;
use framelog_datalog::values::Values;

use super::{Facts, table};
use crate::corpus::Fate;
use crate::framenet::{ElementId, FrameId};
use crate::review::{Subject, Verdict, kept_twin};

pub const RELATIONS: [&str; 5] = [
    "accepted_pair",
    "rejected_pair",
    "accepted_transfer",
    "rejected_transfer",
    "accepted_label",
];

pub(super) fn table_of(name: &str, facts: &Facts, values: &Values) -> Table {
    let (release, corpus, review) = (facts.release(), &facts.corpus, &facts.review);
    let frame = |id: FrameId| values.symbol(&release[id].name);
    let element = |id: ElementId| values.symbol(&release[id].name);
    let wanted = match name.starts_with("accepted") {
        true => Verdict::Accept,
        false => Verdict::Reject,
    };
    let rows = (review.rows.iter())
        .filter(|row| row.verdict == Some(wanted))
        .map(|row| (&row.subject, values.symbol(&review.place(row))));
    if name.ends_with("pair") {
        return table(rows.filter_map(|(subject, place)| {
            let &Subject::Pair(left, right) = subject else {
                return None;
            };
            let [one, other] = [left, right].map(|id| frame(release[id].frame));
            Some([one, element(left), other, element(right), place])
        }));
    }
    let transfers = rows.filter_map(|(subject, place)| {
        let Subject::Transfer {
            annotation,
            frame: new,
            mapping,
        } = subject
        else {
            return None;
        };
        let annotation = kept_twin(*annotation, corpus);
        (corpus.fate(annotation) == Fate::Train)
            .then(|| (annotation.0, frame(*new), mapping, place))
    });
    if name.ends_with("transfer") {
        return table(transfers.map(|(annotation, frame, _, place)| [annotation, frame, place]));
    }
    table(transfers.flat_map(|(annotation, frame, mapping, place)| {
        (mapping.iter())
            .map(move |&(old, new)| [annotation, element(old), frame, element(new), place])
    }))
}
