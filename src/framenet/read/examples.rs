//! Turns the examples inside definitions into annotations.

use std::cmp::Reverse;

use super::{Builder, sort_distinct};
use crate::framenet::storage::{Run, narrow};
use crate::framenet::xml::markup::Example;
use crate::framenet::*;

/// An example's ID is its frame's ID times this, plus its number within the frame.
const IDS_PER_FRAME: u32 = 1000;

pub(super) struct Pending {
    pub frame: FrameId,
    /// The element in whose definition the example stands.
    pub owner: Option<ElementId>,
    pub example: Example,
}

impl Builder {
    pub(super) fn add_examples(&mut self, examples: Vec<Pending>) {
        self.release.census.definition_examples = narrow(examples.len());
        for of_frame in examples.chunk_by(|a, b| a.frame == b.frame) {
            let base = (self.release[of_frame[0].frame].framenet_id).wrapping_mul(IDS_PER_FRAME);
            for (pending, number) in of_frame.iter().zip(1..) {
                let id = base.wrapping_add(number);
                if let Err(cause) = self.add_example(pending, id) {
                    self.release.dropped.add_set(cause, Source::Definitions, id);
                }
            }
        }
    }

    fn add_example(&mut self, pending: &Pending, id: u32) -> Result<(), DropCause> {
        let (release, example) = (&mut self.release, &pending.example);
        if example.text.is_empty() {
            return Err(DropCause::ExampleEmpty);
        }
        let (mut target, mut spans) = (example.target.clone(), Vec::new());
        for (name, span) in &example.elements {
            match resolve(release, pending, name) {
                Some(element) => spans.push((element, *span)),
                None if matches!(name.as_str(), "Target" | "T") => target.push(*span),
                None => return Err(DropCause::ExampleWithUnclearElement),
            }
        }
        let nulls = example.nulls.iter().map(|(name, kind)| {
            Some(NullInstantiation {
                element: resolve(release, pending, name)?,
                kind: Name(self.names.index(kind)),
                rank: 1,
            })
        });
        let nulls: Vec<_> =
            (nulls.collect::<Option<_>>()).ok_or(DropCause::ExampleWithUnclearElement)?;
        if target.is_empty() {
            return Err(DropCause::ExampleWithoutTarget);
        }
        sort_distinct(&mut target, |&span| span);

        let text = TextId(self.texts.index(&example.text));
        let annotation = Annotation {
            set_id: id,
            source: Source::Definitions,
            sentence: SentenceId::new(release.sentences.len()),
            text,
            frame: pending.frame,
            status: Name(self.names.index("MANUAL")),
            unit_name: Name(self.names.index("")),
            unit_framenet_id: None,
            unit: None,
            target: Run::append(&mut release.targets, target),
            labels: Run::append(&mut release.labels, ranked(spans)),
            nulls: Run::append(&mut release.nulls, nulls),
            marks: Run::default(),
        };
        release.annotations.push(annotation);
        release.sentences.push(Sentence {
            framenet_id: id,
            source: Source::Definitions,
            document: None,
            paragraph: 0,
            text,
            tagset: None,
            tokens: Run::default(),
        });
        Ok(())
    }
}

/// The element that markup calls `name`: by name, by abbreviation, then by either in any case.
/// Among several, an element's own definition means that element.
fn resolve(release: &Release, pending: &Pending, name: &str) -> Option<ElementId> {
    let tiers: [&dyn Fn(&Element) -> bool; 4] = [
        &|element| element.name == name,
        &|element| element.abbreviation == name,
        &|element| element.name.eq_ignore_ascii_case(name),
        &|element| element.abbreviation.eq_ignore_ascii_case(name),
    ];
    let elements = release[pending.frame].elements.iter().copied();
    let candidates: Vec<_> = (tiers.iter().filter(|_| !name.is_empty()))
        .map(|fits| elements.clone().filter(|&id| fits(&release[id])).collect())
        .find(|candidates: &Vec<_>| !candidates.is_empty())?;
    match candidates[..] {
        [only] => Some(only),
        _ => pending.owner.filter(|owner| candidates.contains(owner)),
    }
}

/// Nested markup goes to higher ranks, since labels of one rank never overlap in FrameNet.
fn ranked(mut spans: Vec<(ElementId, Span)>) -> Vec<Label> {
    spans.reverse();
    spans.sort_by_key(|(_, span)| (span.start, Reverse(span.end)));
    spans.dedup();
    let mut labels: Vec<Label> = Vec::new();
    for (element, span) in spans {
        let around = labels.iter().filter(|outer| outer.span.end > span.start);
        let rank = around.map(|outer| outer.rank).max().unwrap_or(0);
        labels.push(Label {
            element,
            span,
            rank: rank.saturating_add(1),
            function: None,
            phrase_type: None,
        });
    }
    labels.sort_by_key(|label| (label.rank, label.span));
    labels
}
