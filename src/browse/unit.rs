//! The page of a lexical unit, with the valence table that its annotations attest.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::subject::annotations_where;
use super::{Browser, paragraph};
use crate::framenet::{AnnotationId, ElementId, Release, UnitId};
use crate::style::{Columns, HEADING, NAME, counted, grouped, more, paint};

/// Each element with how it is realised, such as `NP.Ext` or `CNI`, in the frame's order.
type Pattern = Vec<(ElementId, String)>;

impl Browser<'_> {
    pub(super) fn unit(&self, out: &mut String, id: UnitId) -> fmt::Result {
        let release = &*self.corpus.release;
        let unit = &release[id];
        let annotations = annotations_where(release, |set| release[set].unit == Some(id));
        writeln!(
            out,
            "\n{} in {}: {}",
            paint(HEADING, &unit.name),
            release[unit.frame].name,
            counted(annotations.len(), "annotation")
        )?;
        out.push_str(&paragraph(&unit.definition));

        let mut patterns = BTreeMap::<Pattern, Vec<AnnotationId>>::new();
        for &set in &annotations {
            patterns.entry(pattern(release, set)).or_default().push(set);
        }
        patterns.remove(&Pattern::new());
        let mut patterns: Vec<_> = patterns.into_iter().collect();
        if patterns.is_empty() {
            return Ok(());
        }
        patterns.sort_by_key(|(_, sets)| Reverse(sets.len()));
        let shown = &patterns[..patterns.len().min(self.limit)];
        let mut elements: Vec<_> = (shown.iter().flat_map(|row| &row.0))
            .map(|slot| slot.0)
            .collect();
        elements.sort_unstable();
        elements.dedup();

        let mut table = Columns::new(0, &[0]);
        let names = elements.iter().map(|&id| paint(NAME, &release[id].name));
        table.header(["Valence".to_owned()].into_iter().chain(names));
        for (pattern, sets) in shown {
            let cells = elements.iter().map(|&element| {
                let slots = pattern.iter().filter(|slot| slot.0 == element);
                let ways: Vec<_> = slots.map(|slot| slot.1.as_str()).collect();
                ways.join(" + ")
            });
            table.row([grouped(sets.len())].into_iter().chain(cells));
        }
        write!(out, "\n{table}{}", more(patterns.len(), self.limit))?;
        let one_of_each: Vec<_> = shown.iter().map(|(_, sets)| sets[0]).collect();
        self.examples(out, &one_of_each)
    }
}

fn pattern(release: &Release, annotation: AnnotationId) -> Pattern {
    let overt = release.first_rank_labels(annotation).iter().map(|label| {
        let [phrase, function] =
            [label.phrase_type, label.function].map(|name| name.map_or("?", |name| &release[name]));
        (label.element, format!("{phrase}.{function}"))
    });
    let understood = (release.null_instantiations(annotation).iter())
        .map(|null| (null.element, release[null.kind].to_owned()));
    let mut pattern: Pattern = overt.chain(understood).collect();
    pattern.sort_unstable();
    pattern.dedup();
    pattern
}
