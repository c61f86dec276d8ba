//! What a name that the user typed stands for.

use anyhow::{Result, bail};
use framelog_datalog::diagnostic::closest;

use crate::framenet::{AnnotationId, ElementId, FrameId, Release, TextId, UnitId};
use crate::style::did_you_mean;

#[derive(Debug, PartialEq, Eq)]
pub enum Subject {
    Frame(FrameId),
    Element(ElementId),
    /// One word has a unit in each frame that it can evoke.
    Units(Vec<UnitId>),
    Sentences(Vec<TextId>),
}

impl Subject {
    /// Takes `Frame`, `Frame.Element`, `unit.v`, `Frame.unit.v`, a lemma, an annotation's ID, a
    /// sentence's number, or several words of a sentence.
    pub fn named(name: &str, release: &Release) -> Result<Self> {
        let name = name.trim();
        let all_units = || release.unit_ids();
        let found = (release.frame_named(name).map(Self::Frame))
            .or_else(|| Self::numbered(name, release))
            .or_else(|| Self::units(name, all_units(), release))
            .or_else(|| release.frame_typed(name).map(Self::Frame));
        if let Some(subject) = found {
            return Ok(subject);
        }
        let inside = (name.split_once('.'))
            .and_then(|(frame, part)| Some((release.frame_typed(frame)?, part)));
        if let Some((frame, part)) = inside {
            return Self::part_of(frame, part, release);
        }
        if name.contains(' ') {
            return Self::containing(name, release);
        }
        let frames = release.frames.iter().map(|frame| frame.name.as_str());
        let units = all_units().map(|id| release[id].name.as_str());
        bail!(
            "there is no frame, lexical unit, annotation or sentence `{name}`{}",
            match closest(name, frames.chain(units)) {
                Some(near) => format!("; did you mean `{near}`?"),
                None => "; --text looks for words in the sentences".to_owned(),
            }
        )
    }

    /// The sentences that have these words in a row, as `why --text` finds them.
    pub fn containing(words: &str, release: &Release) -> Result<Self> {
        release.texts_with_words(words).map(Self::Sentences)
    }

    fn numbered(name: &str, release: &Release) -> Option<Self> {
        let original = name.split(':').next()?;
        if let Some(annotation) = release.annotation_with_id(original) {
            return Some(Self::Sentences(vec![release[annotation].text]));
        }
        let number: u32 = name.parse().ok()?;
        let sentences = release.sentences.iter();
        let mut texts: Vec<_> = (sentences.filter(|sentence| sentence.framenet_id == number))
            .map(|sentence| sentence.text)
            .collect();
        texts.sort_unstable();
        texts.dedup();
        (!texts.is_empty()).then_some(Self::Sentences(texts))
    }

    fn units(name: &str, among: impl Iterator<Item = UnitId>, release: &Release) -> Option<Self> {
        let is_meant = |&id: &UnitId| {
            let unit = release[id].name.as_str();
            unit == name || unit.rsplit_once('.').is_some_and(|unit| unit.0 == name)
        };
        let units: Vec<_> = among.filter(is_meant).collect();
        (!units.is_empty()).then_some(Self::Units(units))
    }

    fn part_of(id: FrameId, part: &str, release: &Release) -> Result<Self> {
        let frame = &release[id];
        let found = (release.element_named(id, part).map(Self::Element))
            .or_else(|| Self::units(part, frame.units.iter().copied(), release));
        if let Some(subject) = found {
            return Ok(subject);
        }
        let elements = frame.elements.iter().map(|&id| release[id].name.as_str());
        let units = frame.units.iter().map(|&id| release[id].name.as_str());
        bail!(
            "{} has no element or lexical unit `{part}`{}",
            frame.name,
            did_you_mean(closest(part, elements.chain(units)))
        )
    }
}

/// In the order of the release.
pub(super) fn annotations_where(
    release: &Release,
    is_wanted: impl Fn(AnnotationId) -> bool,
) -> Vec<AnnotationId> {
    (release.annotation_ids().filter(|&id| is_wanted(id))).collect()
}
