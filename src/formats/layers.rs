//! What some formats want beyond a line's JSON. It is looked up only when they ask.

use std::fmt;

use super::Line;
use crate::framenet::{AnnotationId, Release, Span};

/// The annotation of a release that a line is, or was made from.
#[derive(Clone, Copy)]
pub struct Basis<'a> {
    pub release: &'a Release,
    pub annotation: AnnotationId,
}

impl fmt::Debug for Basis<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.annotation.fmt(formatter)
    }
}

/// A label outside the target and element layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark<'a> {
    pub layer: &'a str,
    pub name: &'a str,
    pub span: Option<Span>,
}

impl<'a> Line<'a> {
    /// Whether its target is not a word of its frame.
    pub fn is_borrowed(&self) -> bool {
        (self.origin.as_ref()).is_some_and(|origin| !origin.real_target)
    }

    pub fn target_spans(&self) -> impl Iterator<Item = Span> + Clone {
        self.target.iter().map(|&[start, end]| Span { start, end })
    }

    /// Orders the sentences of a document. A line without a basis comes last.
    pub fn position(&self) -> u32 {
        (self.basis).map_or(u32::MAX, |basis| basis.release[basis.annotation].sentence.0)
    }

    pub fn paragraph(&self) -> u32 {
        self.basis.map_or(
            0,
            |Basis {
                 release,
                 annotation,
             }| { release[release[annotation].sentence].paragraph },
        )
    }

    /// FrameNet's number for the unit, unless the line is in another frame than its basis.
    pub fn unit_id(&self) -> Option<u32> {
        let Basis {
            release,
            annotation,
        } = self.basis?;
        let annotation = &release[annotation];
        let is_same = release[annotation.frame].name == self.frame
            && release[annotation.unit_name] == *self.lu;
        annotation.unit_framenet_id.filter(|_| is_same)
    }

    /// `PENN` or `BNC`, if the line has tokens.
    pub fn tagset(&self) -> Option<&'a str> {
        let Basis {
            release,
            annotation,
        } = self.same_text()?;
        Some(&release[release[release[annotation].sentence].tagset?])
    }

    /// Each token's span and part of speech, in order. They need not cover the text.
    pub fn tokens(&self) -> impl Iterator<Item = (Span, &'a str)> + use<'a> {
        (self.same_text().into_iter()).flat_map(
            |Basis {
                 release,
                 annotation,
             }| {
                let tokens = release.tokens(release[annotation].sentence);
                tokens.map(|token| (token.span, &release[token.tag]))
            },
        )
    }

    /// The GF and PT on its elements' spans and, on an original, the labels of all other layers.
    pub fn marks(&self) -> Vec<Mark<'a>> {
        let Some(Basis {
            release,
            annotation,
        }) = self.same_text()
        else {
            return Vec::new();
        };
        let is_labelled = |span| {
            self.elements.iter().any(|element| element.span() == span)
                || self.other_ranks.iter().any(|ranked| ranked.span() == span)
        };
        let labels = release.labels(annotation).iter();
        let syntax = labels
            .filter(|label| is_labelled(label.span))
            .flat_map(|label| {
                [("GF", label.function), ("PT", label.phrase_type)].map(|(layer, name)| {
                    Some(Mark {
                        layer,
                        name: &release[name?],
                        span: Some(label.span),
                    })
                })
            });
        let others = release.marks(annotation).iter().map(|mark| Mark {
            layer: &release[mark.layer],
            name: &release[mark.name],
            span: mark.span,
        });
        let is_its_basis = release[release[annotation].frame].name == self.frame;
        syntax
            .flatten()
            .chain(others.filter(|_| is_its_basis))
            .collect()
    }

    /// The basis's offsets mean nothing in a text that was rewritten.
    fn same_text(&self) -> Option<Basis<'a>> {
        (self.basis)
            .filter(|basis| basis.release[basis.release[basis.annotation].text] == *self.text)
    }
}
