//! What going from one rule set to another does to the patterns and to the new sentences.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use anyhow::Result;
use foldhash::HashSet;
use serde::Serialize;

use super::Dictionary;
use crate::augment::{NewSentences, sentence_id};
use crate::diff::Change;
use crate::facts::Facts;
use crate::fixpoint::{Evaluation, Fixpoint, Reuse};
use crate::framenet::Release;
use crate::rule_set::RuleSet;
use crate::style::{BAD, Columns, GOOD, HEADING, grouped, paint};

#[derive(Debug, Serialize)]
pub struct ValenceDiff {
    /// What is compared, as a heading.
    #[serde(skip)]
    title: &'static str,
    pub before: usize,
    pub after: usize,
    /// In order of frame and unit.
    pub changes: Vec<Changed>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Changed {
    pub frame: String,
    pub lu: String,
    pub change: Change,
    /// A pattern, or a new sentence's ID and text.
    pub item: String,
}

/// A frame, a unit and an item.
type Row = [String; 3];

impl ValenceDiff {
    pub fn of_patterns(
        facts: &Facts,
        rules: [&RuleSet; 2],
        evaluation: Evaluation,
    ) -> Result<Self> {
        let [before, after] = rules.map(|rules| -> Result<_> {
            let fixpoint = Fixpoint::new(facts, rules, evaluation, Reuse::Cached)?;
            let entries = Dictionary::new(&fixpoint)?.entries.into_iter();
            Ok(entries
                .map(|it| [it.frame, it.lu, it.name].map(str::to_owned))
                .collect())
        });
        Ok(Self::new("Patterns", before?, after?))
    }

    /// `None` if neither side has any.
    pub fn of_sentences(release: &Release, sides: [&NewSentences; 2]) -> Option<Self> {
        let [before, after] = sides.map(|side| {
            HashSet::from_iter(side.kept.iter().map(|it| {
                let (id, unit) = (sentence_id(release, it.key()), &release[it.unit]);
                [
                    release[unit.frame].name.clone(),
                    unit.name.clone(),
                    format!("{id}  {}", it.rewrite.text.trim()),
                ]
            }))
        });
        (before.len() + after.len() > 0).then(|| Self::new("New sentences", before, after))
    }

    fn new(title: &'static str, before: HashSet<Row>, after: HashSet<Row>) -> Self {
        let gained = after.difference(&before).map(|row| (Change::Gained, row));
        let lost = before.difference(&after).map(|row| (Change::Lost, row));
        let mut changes = Vec::from_iter(gained.chain(lost).map(|(change, row)| {
            let [frame, lu, item] = row.clone();
            Changed {
                frame,
                lu,
                change,
                item,
            }
        }));
        changes.sort_unstable();
        Self {
            title,
            before: before.len(),
            after: after.len(),
            changes,
        }
    }

    /// With colour, and with an example from each of the `limit` frames that change most.
    pub fn text(&self, limit: usize) -> impl Display {
        fmt::from_fn(move |out| {
            let (before, after) = (grouped(self.before), grouped(self.after));
            let title = paint(HEADING, self.title);
            writeln!(out, "{title}  {before} → {after}  {}", tally(&self.changes))?;
            let frames = self.changes.chunk_by(|a, b| a.frame == b.frame);
            let frames: BTreeMap<_, _> =
                (frames.map(|it| ((std::cmp::Reverse(it.len()), &it[0].frame), it))).collect();
            let mut table = Columns::new(2, &[]);
            for changes in frames.values().take(limit) {
                let Changed {
                    frame,
                    lu,
                    change,
                    item,
                } = &changes[0];
                let sign = if *change == Change::Gained { '+' } else { '-' };
                table.row([
                    frame.clone(),
                    tally(changes),
                    format!("{sign} {lu}  {item}"),
                ]);
            }
            write!(out, "{table}")?;
            match frames.len().saturating_sub(limit) {
                0 => Ok(()),
                more => writeln!(out, "  … and {} more frames", grouped(more)),
            }
        })
    }
}

fn tally(changes: &[Changed]) -> String {
    let gained = changes
        .iter()
        .filter(|it| it.change == Change::Gained)
        .count();
    let [gained, lost] = [gained, changes.len() - gained].map(grouped);
    format!(
        "{} {}",
        paint(GOOD, format!("+{gained}")),
        paint(BAD, format!("-{lost}"))
    )
}
