//! What a release holds. `release[id]` gives the thing behind a typed index.

use std::fmt;

use rkyv::{Archive, Deserialize, Serialize};

use super::storage::{Run, narrow};

macro_rules! indices {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Archive, Serialize, Deserialize)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            pub fn new(index: usize) -> Self {
                Self(narrow(index))
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

// These are dense positions in one release. FrameNet's own numbers are the `framenet_id` fields.
indices! {
    /// Frames are in order of name.
    FrameId;
    /// An element of one frame; a frame's elements are consecutive.
    ElementId;
    SemanticTypeId;
    UnitId;
    DocumentId;
    SentenceId;
    /// A distinct text, which many sentences may share.
    TextId;
    /// Full text comes first, then exemplars, then definitions, then the user's own.
    AnnotationId;
    /// A short recurring string, such as a status or a tag; `release[name]` spells it.
    Name;
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Frame {
    pub framenet_id: u32,
    pub name: String,
    /// Plain text, without the examples.
    pub definition: String,
    pub semantic_types: Vec<SemanticTypeId>,
    pub elements: Vec<ElementId>,
    /// Groups of core elements of which one is enough.
    pub core_sets: Vec<Vec<ElementId>>,
    pub units: Vec<UnitId>,
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Element {
    pub framenet_id: u32,
    pub frame: FrameId,
    pub name: String,
    pub abbreviation: String,
    pub core_type: CoreType,
    /// Plain text, without the examples.
    pub definition: String,
    pub semantic_types: Vec<SemanticTypeId>,
    pub requires: Vec<ElementId>,
    pub excludes: Vec<ElementId>,
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct SemanticType {
    pub framenet_id: u32,
    pub name: String,
    pub definition: String,
    pub parents: Vec<SemanticTypeId>,
}

/// A lexical unit: a word in the sense of one frame.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Unit {
    pub framenet_id: u32,
    pub frame: FrameId,
    /// As FrameNet spells it, such as `swing (into).v`.
    pub name: String,
    /// As FrameNet spells it, such as `V` or `PREP`.
    pub part_of_speech: String,
    pub status: String,
    pub definition: String,
    /// The words of the lemma, in order.
    pub lexemes: Vec<Lexeme>,
    pub semantic_types: Vec<SemanticTypeId>,
    /// The element that the word itself expresses.
    pub incorporates: Option<ElementId>,
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Lexeme {
    pub name: String,
    pub part_of_speech: String,
    pub is_head: bool,
    /// Whether other words may come before this one, as in "take it off".
    pub break_before: bool,
}

/// A relation between two frames.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Relation {
    pub framenet_id: u32,
    /// As FrameNet spells it, such as `Inheritance`, `Using` or `ReFraming_Mapping`.
    pub kind: String,
    /// FrameNet's super frame: the inherited, used, complex, causative, neutral or earlier one.
    pub parent: FrameId,
    pub child: FrameId,
    /// May be empty, and need not be one to one.
    pub links: Vec<Link>,
}

/// One of FrameNet's kinds of relation, and what it calls the two frames.
#[derive(Clone, Copy, Debug)]
pub struct RelationKind {
    pub framenet_id: u32,
    pub name: &'static str,
    pub parent: &'static str,
    pub child: &'static str,
}

pub const RELATION_KINDS: [RelationKind; 10] = {
    type Word = &'static str;
    const fn kind(framenet_id: u32, name: Word, parent: Word, child: Word) -> RelationKind {
        RelationKind {
            framenet_id,
            name,
            parent,
            child,
        }
    }
    [
        kind(1, "Inheritance", "Parent", "Child"),
        kind(2, "Subframe", "Complex", "Component"),
        kind(3, "Using", "Parent", "Child"),
        kind(4, "See_also", "MainEntry", "ReferringEntry"),
        kind(5, "ReFraming_Mapping", "Source", "Target"),
        kind(9, "Inchoative_of", "Inchoative", "Stative"),
        kind(10, "Causative_of", "Causative", "Inchoative/state"),
        kind(11, "Precedes", "Earlier", "Later"),
        kind(12, "Perspective_on", "Neutral", "Perspectivized"),
        kind(13, "Metaphor", "Source", "Target"),
    ]
};

/// FrameNet's declaration that two elements of related frames correspond.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub framenet_id: u32,
    pub parent: ElementId,
    pub child: ElementId,
}

#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Document {
    pub framenet_id: Option<u32>,
    /// The file's name without `.xml`, such as `ANC__110CYL067`.
    pub name: String,
    pub corpus: String,
    pub description: String,
}

/// One occurrence of a sentence. A text that the release repeats has several.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Sentence {
    /// Not unique. Made up for an example in a definition.
    pub framenet_id: u32,
    pub source: Source,
    /// Only full text has one.
    pub document: Option<DocumentId>,
    pub paragraph: u32,
    pub text: TextId,
    /// The layer that the tokens come from: `PENN` or `BNC`.
    pub tagset: Option<Name>,
    pub(super) tokens: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub span: Span,
    pub tag: Name,
}

/// An annotation set: one target, the frame that it evokes, and its labels.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Annotation {
    /// Not unique; `Release::id_of` is. Made up for an example in a definition.
    pub set_id: u32,
    pub source: Source,
    pub sentence: SentenceId,
    pub text: TextId,
    pub frame: FrameId,
    /// Such as `MANUAL` or `UNANN`.
    pub status: Name,
    /// Such as `colonize.v`. Empty for an example in a definition, which names no unit.
    pub unit_name: Name,
    pub unit_framenet_id: Option<u32>,
    /// `None` where the frame lists no such unit.
    pub unit: Option<UnitId>,
    pub(super) target: Run,
    pub(super) labels: Run,
    pub(super) nulls: Run,
    pub(super) marks: Run,
}

/// What a file says about a transfer that an earlier run wrote.
#[derive(Archive, Serialize, Deserialize, serde::Deserialize)] //
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[serde(default)]
pub struct Origin {
    pub id: String,
    pub annotation: Option<u32>,
    pub frame: String,
    pub rule: String,
    pub real_target: bool,
    pub mapped: Vec<String>,
}

/// The status of a unit that exists in our XML only to hold transfers with a borrowed target.
pub const BORROWED_UNIT: &str = "Borrowed";
pub const NULL_KINDS: [&str; 4] = ["CNI", "DNI", "INI", "INC"];

/// An overt frame element. One element may have several labels in an annotation.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub element: ElementId,
    pub span: Span,
    pub rank: u8,
    /// The grammatical function (GF) on the same span, such as `Ext`.
    pub function: Option<Name>,
    /// The phrase type (PT) on the same span, such as `NP`.
    pub phrase_type: Option<Name>,
}

/// An element that is understood but not expressed.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct NullInstantiation {
    pub element: ElementId,
    /// `CNI`, `DNI`, `INI` or `INC`.
    pub kind: Name,
    pub rank: u8,
}

/// A label of any other layer of an annotation, such as a support verb or a relative pronoun.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub layer: Name,
    pub name: Name,
    pub span: Option<Span>,
}

/// Counts Unicode characters. The end is exclusive.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug)] //
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The part of `text` that the span covers.
    pub fn of(self, text: &str) -> &str {
        fn offset(text: &str, characters: u32) -> usize {
            let found = text.char_indices().nth(characters as usize);
            found.map_or(text.len(), |(offset, _)| offset)
        }
        let rest = &text[offset(text, self.start)..];
        &rest[..offset(rest, self.end.saturating_sub(self.start))]
    }
}

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CoreType {
    Core,
    CoreUnexpressed,
    Peripheral,
    ExtraThematic,
}

impl CoreType {
    pub const ALL: [Self; 4] = [
        Self::Core,
        Self::CoreUnexpressed,
        Self::Peripheral,
        Self::ExtraThematic,
    ];

    /// As FrameNet spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Core => "Core",
            Self::CoreUnexpressed => "Core-Unexpressed",
            Self::Peripheral => "Peripheral",
            Self::ExtraThematic => "Extra-Thematic",
        }
    }
}

/// The part of a release that a sentence comes from.
#[derive(Archive, Serialize, Deserialize, serde::Serialize, serde::Deserialize)] //
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Fulltext,
    Exemplars,
    Definitions,
}

impl Source {
    pub const ALL: [Self; 3] = [Self::Fulltext, Self::Exemplars, Self::Definitions];

    pub fn name(self) -> &'static str {
        match self {
            Self::Fulltext => "fulltext",
            Self::Exemplars => "exemplars",
            Self::Definitions => "definitions",
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}
