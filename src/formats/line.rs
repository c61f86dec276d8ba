//! An annotation as every format sees it. Its fields are those of the JSONL.

use serde::{Serialize, Serializer};

use super::Basis;
use crate::augment::{Augmentation, Entry, NewSentence, Transfer, sentence_id, transfer_id};
use crate::framenet::{AnnotationId, ElementId, Release, Source, Span};

#[derive(Debug, Serialize)]
pub struct Line<'a> {
    pub id: String,
    pub source: Source,
    /// An exemplar's is written as "", since `datasets` cannot type a column that starts as nulls.
    #[serde(serialize_with = "or_empty")]
    pub document: Option<&'a str>,
    pub sentence: u32,
    pub annotation: Option<u32>,
    pub text: &'a str,
    pub frame: &'a str,
    pub lu: &'a str,
    pub target: Vec<[u32; 2]>,
    pub elements: Vec<Element<'a>>,
    pub other_ranks: Vec<Ranked<'a>>,
    pub null_instantiations: Vec<Null<'a>>,
    /// FrameNet's, such as `MANUAL` or `UNANN`; on a transfer, `TRANSFER` or `BORROWED`.
    pub status: &'a str,
    pub origin: Option<Origin<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<&'a str>,
    #[serde(skip)]
    pub basis: Option<Basis<'a>>,
}

#[derive(Debug, Serialize)]
pub struct Element<'a> {
    pub name: &'a str,
    pub start: u32,
    pub end: u32,
}

#[derive(Debug, Serialize)]
pub struct Ranked<'a> {
    pub name: &'a str,
    pub start: u32,
    pub end: u32,
    pub rank: u8,
}

#[derive(Debug, Serialize)]
pub struct Null<'a> {
    pub name: &'a str,
    #[serde(rename = "type")]
    pub kind: &'a str,
    pub rank: u8,
}

#[derive(Debug, Serialize)]
pub struct Origin<'a> {
    /// The original's line.
    pub id: String,
    pub annotation: Option<u32>,
    pub frame: &'a str,
    pub rule: &'a str,
    pub real_target: bool,
    pub mapped: Vec<&'a str>,
}

/// Makes lines.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub release: &'a Release,
    pub augmentation: &'a Augmentation,
}

impl<'a> Lines<'a> {
    pub fn line(self, entry: Entry<'a>) -> Line<'a> {
        match entry {
            Entry::Original(annotation) => Line::original(self.release, annotation),
            Entry::Transfer(transfer) => self.transfer(transfer),
            Entry::NewSentence(sentence) => self.new_sentence(sentence),
        }
    }

    fn new_sentence(self, sentence: &'a NewSentence) -> Line<'a> {
        let (release, id, rewrite) = (self.release, sentence.annotation, &sentence.rewrite);
        let old = match &sentence.transfer {
            Some(transfer) => self.transfer(transfer),
            None => Line::original(release, id),
        };
        let mapped = old.origin.map_or_else(
            || {
                let elements = release[release[id].frame].elements.iter();
                elements.map(|&it| release[it].name.as_str()).collect()
            },
            |origin| origin.mapped,
        );
        let fillers = sentence.fillers(release, &self.augmentation.transfers);
        let other_ranks = old.other_ranks.into_iter().filter_map(|ranked| {
            let Span { start, end } = rewrite.moved(ranked.span())?;
            Some(Ranked {
                start,
                end,
                ..ranked
            })
        });
        Line {
            id: sentence_id(release, sentence.key()),
            annotation: None,
            status: transfer_status(true),
            text: &rewrite.text,
            lu: &release[sentence.unit].name,
            target: Vec::from_iter(rewrite.target.iter().map(|it| [it.start, it.end])),
            elements: Vec::from_iter(
                fillers
                    .iter()
                    .map(|it| element(release, it.element, it.span)),
            ),
            other_ranks: other_ranks.collect(),
            origin: Some(Origin {
                id: release.id_of(id),
                annotation: Some(release[id].set_id),
                frame: &release[release[id].frame].name,
                rule: &self.augmentation.sentences.rule_names[sentence.rule as usize],
                real_target: true,
                mapped,
            }),
            ..old
        }
    }

    fn transfer(self, transfer: &Transfer) -> Line<'a> {
        let Self {
            release,
            augmentation:
                Augmentation {
                    equivalences,
                    transfers,
                    ..
                },
        } = self;
        let (id, frame) = (transfer.annotation, transfer.frame);
        let fillers = transfers.fillers(transfer);
        let sole_equivalent = |element| {
            let mut equivalents = equivalences.of(element, frame, release);
            equivalents.next().filter(|_| equivalents.next().is_none())
        };
        let is_overt = |element| fillers.iter().any(|filler| filler.element == element);
        let has_counterpart = |&element: &ElementId| {
            is_overt(element)
                || equivalences
                    .of(element, release[id].frame, release)
                    .next()
                    .is_some()
        };
        let mapped = release[frame]
            .elements
            .iter()
            .copied()
            .filter(has_counterpart);
        let original = Line::renamed(release, id, sole_equivalent, is_overt);
        Line {
            id: transfer_id(release, id, frame),
            annotation: None,
            status: transfer_status(transfer.real_target),
            frame: &release[frame].name,
            elements: fillers
                .iter()
                .map(|filler| element(release, filler.element, filler.span))
                .collect(),
            origin: Some(Origin {
                id: original.id,
                annotation: Some(release[id].set_id),
                frame: original.frame,
                rule: transfers
                    .rule_names
                    .get(transfer.rule as usize)
                    .map_or("", String::as_str),
                real_target: transfer.real_target,
                mapped: mapped
                    .map(|element| release[element].name.as_str())
                    .collect(),
            }),
            ..original
        }
    }
}

impl<'a> Line<'a> {
    pub fn original(release: &'a Release, id: AnnotationId) -> Self {
        let labels = release.first_rank_labels(id).iter();
        let line = Self::renamed(release, id, Some, |_| false);
        let origin = release.origin(id).map(|origin| Origin {
            id: origin.id.clone(),
            annotation: origin.annotation,
            frame: &origin.frame,
            rule: &origin.rule,
            real_target: origin.real_target,
            mapped: origin.mapped.iter().map(String::as_str).collect(),
        });
        Self {
            elements: labels
                .map(|label| element(release, label.element, label.span))
                .collect(),
            annotation: line.annotation.filter(|_| origin.is_none()),
            status: (origin.as_ref()).map_or(line.status, |it| transfer_status(it.real_target)),
            origin,
            ..line
        }
    }

    /// Without its `elements`. Other ranks and null instantiations go where `rename` finds nothing.
    fn renamed(
        release: &'a Release,
        id: AnnotationId,
        rename: impl Fn(ElementId) -> Option<ElementId>,
        cannot_be_null: impl Fn(ElementId) -> bool,
    ) -> Self {
        let annotation = &release[id];
        let sentence = &release[annotation.sentence];
        // Both are put in the order in which a reader would give them.
        let others = release.labels(id)[release.first_rank_labels(id).len()..].iter();
        let mut others: Vec<_> = others
            .filter_map(|label| Some((label.rank, label.span, rename(label.element)?)))
            .collect();
        others.sort_unstable();
        others.dedup();
        let ranked = others.into_iter().map(|(rank, span, element)| Ranked {
            name: &release[element].name,
            start: span.start,
            end: span.end,
            rank,
        });
        let mut nulls: Vec<_> = (release.null_instantiations(id).iter())
            .filter_map(|null| Some((null.rank, rename(null.element)?, &release[null.kind])))
            .filter(|null| !cannot_be_null(null.1))
            .collect();
        nulls.sort_unstable();
        nulls.dedup();
        let nulls = nulls.into_iter().map(|(rank, element, kind)| Null {
            name: &release[element].name,
            kind,
            rank,
        });
        Self {
            id: release.id_of(id),
            source: annotation.source,
            document: sentence
                .document
                .map(|document| release[document].name.as_str()),
            sentence: sentence.framenet_id,
            annotation: Some(annotation.set_id),
            text: &release[annotation.text],
            frame: &release[annotation.frame].name,
            lu: &release[annotation.unit_name],
            target: release
                .target(id)
                .iter()
                .map(|span| [span.start, span.end])
                .collect(),
            elements: Vec::new(),
            other_ranks: ranked.collect(),
            null_instantiations: nulls.collect(),
            status: &release[annotation.status],
            origin: None,
            language: None,
            basis: Some(Basis {
                release,
                annotation: id,
            }),
        }
    }
}

impl Element<'_> {
    pub fn span(&self) -> Span {
        Span {
            start: self.start,
            end: self.end,
        }
    }
}

impl Ranked<'_> {
    pub fn span(&self) -> Span {
        Span {
            start: self.start,
            end: self.end,
        }
    }
}

fn or_empty<S: Serializer>(name: &Option<&str>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(name.unwrap_or_default())
}

fn transfer_status(real_target: bool) -> &'static str {
    if real_target { "TRANSFER" } else { "BORROWED" }
}

fn element(release: &Release, element: ElementId, Span { start, end }: Span) -> Element<'_> {
    Element {
        name: &release[element].name,
        start,
        end,
    }
}
