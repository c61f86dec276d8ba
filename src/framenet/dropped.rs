//! What the reader leaves out of a release, and why.

use std::collections::BTreeMap;

use rkyv::{Archive, Deserialize, Serialize};

use super::model::Source;

#[derive(Archive, Serialize, Deserialize, serde::Serialize)] //
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "snake_case")]
pub enum DropCause {
    IndexedFileAbsent,
    ElementDefinedTwice,
    UndefinedReference,
    RelationToUndefinedFrame,
    LinkToUndefinedElement,
    ConstructionSet,
    SetOfUndefinedFrame,
    SetWithoutTarget,
    SetWithTargetOutsideText,
    LabelOfUndefinedElement,
    LabelOutsideText,
    LabelRepeated,
    TokenOutsideText,
    MarkOutsideText,
    DefinitionMalformed,
    ExampleEmpty,
    ExampleWithoutTarget,
    ExampleWithUnclearElement,
}

impl DropCause {
    /// A plural noun phrase, to follow a count.
    pub fn describe(self) -> &'static str {
        match self {
            Self::IndexedFileAbsent => "files that an index lists and the release lacks",
            Self::ElementDefinedTwice => "second definitions of an element",
            Self::UndefinedReference => "references to an undefined element or semantic type",
            Self::RelationToUndefinedFrame => "relations to an undefined frame",
            Self::LinkToUndefinedElement => "links to an element that the frame lacks",
            Self::ConstructionSet => "sets that annotate a construction, not a frame",
            Self::SetOfUndefinedFrame => "sets of an undefined frame",
            Self::SetWithoutTarget => "sets without a target",
            Self::SetWithTargetOutsideText => "sets whose target lies outside the text",
            Self::LabelOfUndefinedElement => "labels of an element that the frame lacks",
            Self::LabelOutsideText => "element labels without a valid span",
            Self::LabelRepeated => "element or target labels given twice in a set",
            Self::TokenOutsideText => "tokens without a valid span",
            Self::MarkOutsideText => "labels of other layers without a valid span",
            Self::DefinitionMalformed => "definitions with broken markup, read as plain text",
            Self::ExampleEmpty => "empty examples in definitions",
            Self::ExampleWithoutTarget => "examples in definitions without a target",
            Self::ExampleWithUnclearElement => "examples with an unknown or ambiguous element",
        }
    }
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Dropped {
    counts: Vec<(DropCause, u32)>,
    sets: Vec<(Source, u32, DropCause)>,
}

impl Dropped {
    /// Serialises as an object from cause to count.
    pub fn counts(&self) -> BTreeMap<DropCause, u32> {
        self.counts.iter().copied().collect()
    }

    /// Why the annotation set with this FrameNet ID is not in the release.
    pub fn cause_of_set(&self, source: Source, set_id: u32) -> Option<DropCause> {
        let found = (self.sets.iter()).find(|set| (set.0, set.1) == (source, set_id));
        found.map(|set| set.2)
    }

    pub(super) fn add(&mut self, cause: DropCause, count: usize) {
        match self.counts.iter_mut().find(|entry| entry.0 == cause) {
            Some(entry) => entry.1 += count as u32,
            None if count > 0 => self.counts.push((cause, count as u32)),
            None => {}
        }
    }

    pub(super) fn add_set(&mut self, cause: DropCause, source: Source, set_id: u32) {
        self.add(cause, 1);
        self.sets.push((source, set_id, cause));
    }
}
