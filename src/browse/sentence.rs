//! Sentences, with their annotations inline.

use std::fmt::{self, Write};

use super::subject::annotations_where;
use super::{Browser, inline};
use crate::augment::transfer_id;
use crate::corpus::Fate;
use crate::framenet::{AnnotationId, TextId};
use crate::style::{Columns, FAINT, GOOD, HEADING, more, paint};

impl Browser<'_> {
    pub(super) fn sentences(&self, out: &mut String, texts: &[TextId]) -> fmt::Result {
        let release = &*self.corpus.release;
        for &text in texts.iter().take(self.limit) {
            writeln!(out, "\n{}", paint(HEADING, release[text].trim()))?;
            let annotations = annotations_where(release, |set| release[set].text == text);
            if annotations.is_empty() {
                writeln!(out, "  It has no annotations.")?;
            }
            (annotations.into_iter()).try_for_each(|set| self.annotation(out, set))?;
        }
        out.write_str(&more(texts.len(), self.limit))
    }

    fn annotation(&self, out: &mut String, id: AnnotationId) -> fmt::Result {
        let release = &*self.corpus.release;
        let annotation = &release[id];
        let place = match release[annotation.sentence].document {
            Some(document) => &release[document].name,
            None => annotation.source.name(),
        };
        let fate = match self.corpus.fate(id) {
            Fate::Train => "train".to_owned(),
            Fate::EvidenceOnly => "evidence only".to_owned(),
            Fate::Dev => "dev".to_owned(),
            Fate::Test => "test".to_owned(),
            Fate::Excluded(cause) => format!("left out, as {}", cause.describe(release)),
        };
        let sense = [
            &release[annotation.frame].name,
            &release[annotation.unit_name],
        ]
        .join(" ");
        let notes = paint(FAINT, format_args!("({place}; {fate})"));
        writeln!(out, "  {}  {}  {notes}", release.id_of(id), sense.trim())?;
        write!(out, "    {}", inline::original(release, id))?;
        for label in &release.labels(id)[release.first_rank_labels(id).len()..] {
            let (name, words) = (
                &release[label.element].name,
                label.span.of(&release[annotation.text]),
            );
            write!(out, "  rank {}: [{name} {words}]", label.rank)?;
        }
        for null in release.null_instantiations(id) {
            write!(
                out,
                "  [{} {}]",
                release[null.element].name, &release[null.kind]
            )?;
        }
        writeln!(out)?;

        let Some(transfers) = self.augmentation.map(|added| &added.transfers) else {
            return Ok(());
        };
        for transfer in transfers.kept.iter().filter(|kept| kept.annotation == id) {
            let labels = transfers.fillers(transfer).iter();
            let labels = labels.map(|filler| (filler.span, filler.element));
            let sentence = inline::relabelled(release, id, labels);
            let id = transfer_id(release, id, transfer.frame);
            writeln!(out, "  {} {id}\n    {sentence}", paint(GOOD, '+'))?;
        }
        Ok(())
    }

    /// A line for each of the first annotations.
    pub(super) fn examples(&self, out: &mut String, annotations: &[AnnotationId]) -> fmt::Result {
        if annotations.is_empty() {
            return Ok(());
        }
        let release = &*self.corpus.release;
        let mut table = Columns::new(2, &[]);
        for &id in annotations.iter().take(self.limit) {
            table.row([
                paint(FAINT, release.id_of(id)),
                inline::original(release, id),
            ]);
        }
        let (title, rest) = (
            paint(HEADING, "Examples"),
            more(annotations.len(), self.limit),
        );
        write!(out, "\n{title}\n{table}{rest}")
    }
}
