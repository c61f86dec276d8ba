//! A dictionary and its coverage, for a reader.

use std::cmp::Reverse;

use super::coverage::WELL_EXEMPLIFIED;
use super::{Coverage, Entry, Report, UnitKey};
use crate::framenet::Release;
use crate::style::{Columns, FAINT, HEADING, NAME, counted, grouped, paint};

/// The patterns of one unit: its own, commonest first, then those that it received.
pub fn unit((frame, name): UnitKey, entries: &[Entry], release: &Release) -> String {
    let own = entries.iter().filter(|it| it.attested > 0).count();
    let mut text = format!(
        "{} in {}: {} of its own, {} received\n",
        paint(HEADING, name),
        paint(NAME, frame),
        counted(own, "pattern"),
        entries.len() - own
    );
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by_key(|entry| Reverse(entry.attested));
    let mut table = Columns::new(2, &[1]);
    if !entries.is_empty() {
        table.header(["Pattern", "Examples", "From", "ID", "Sentence"]);
    }
    for entry in entries {
        let mut cells = vec![entry.name.to_owned(), entry.attested.to_string()];
        if let Some(example) = &entry.example {
            let sentence = &release[release[example.annotation].text];
            let target = release.target(example.annotation)[0].start as usize;
            let lender = if entry.attested > 0 { "" } else { example.lu };
            cells.extend([
                lender.to_owned(),
                paint(FAINT, &example.id),
                excerpt(sentence, target),
            ]);
        }
        table.row(cells);
    }
    text += &table.to_string();
    text
}

/// The words around the character at `offset`.
fn excerpt(sentence: &str, offset: usize) -> String {
    const BEFORE: usize = 5;
    const AFTER: usize = 8;
    let before: String = sentence.chars().take(offset).collect();
    let at = before.split_whitespace().count();
    let words: Vec<_> = sentence.split_whitespace().collect();
    let (first, end) = (at.saturating_sub(BEFORE), words.len().min(at + AFTER));
    let cut = |is_cut: bool| is_cut.then_some("…");
    let kept = (cut(first > 0).into_iter())
        .chain(words[first..end].iter().copied())
        .chain(cut(end < words.len()));
    kept.collect::<Vec<_>>().join(" ")
}

pub fn report(report: &Report) -> String {
    let mut table = Columns::new(0, &[1, 2, 3, 4, 5, 6, 7, 8]);
    let headings = ["Has", "Seen", "Ratio", "Pairs", "Units", "P", "R", "F1"];
    table.header(["Method"].into_iter().chain(headings));
    let mut row = |name: &str, it: Coverage| {
        let share = |share: Option<f64>| share.map_or("–".to_owned(), |it| format!("{it:.1}"));
        let cells = ([name.to_owned()].into_iter())
            .chain([it.has, it.seen, it.ratio].map(share))
            .chain([it.pairs, it.units].map(grouped))
            .chain([it.precision, it.recall, it.f1].map(share));
        table.row(cells);
    };
    row("No sharing", report.no_sharing);
    row(&report.rules, report.shared);
    row("  tuning units", report.tuning_units);
    row("  other units", report.other_units);
    let notes = format!(
        "Patterns come from {}, and are scored on {} of the full text.
Has: % of those whose unit has any pattern. Seen: % whose unit has their pattern. Ratio: Seen/Has.
P, R, F1: the patterns of each of {} with {WELL_EXEMPLIFIED} or more examples, predicted from the others.
The default's settings were chosen on the tuning units.",
        counted(report.training_annotations, "verb annotation"),
        grouped(report.shared.annotations),
        counted(report.shared.left_out, "unit"),
    );
    format!("{table}\n{}\n", paint(FAINT, notes))
}
