//! A whole release in memory, and the ways to look things up in it.

use std::ops::Index;

use rkyv::{Archive, Deserialize, Serialize};

use super::census::Census;
use super::dropped::Dropped;
use super::model::*;
use super::own::{Input, Own};
use super::storage::{Strings, narrow, take_varint};

#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Release {
    /// Changes when a file's name, size or time does.
    pub fingerprint: u128,
    pub frames: Vec<Frame>,
    pub elements: Vec<Element>,
    pub semantic_types: Vec<SemanticType>,
    pub units: Vec<Unit>,
    pub relations: Vec<Relation>,
    pub documents: Vec<Document>,
    pub sentences: Vec<Sentence>,
    pub annotations: Vec<Annotation>,
    pub dropped: Dropped,
    pub census: Census,
    /// The language that its files declare, as a lower-case tag.
    pub language: Option<String>,
    /// The user's tables and annotation files.
    pub inputs: Vec<Input>,
    pub own: Option<Own>,
    pub(super) names: Strings,
    pub(super) texts: Strings,
    pub(super) wordings: Vec<u64>,
    /// Three varints a token: the gap after the token before, the length and the tag.
    pub(super) tokens: Vec<u8>,
    pub(super) targets: Vec<Span>,
    pub(super) labels: Vec<Label>,
    pub(super) nulls: Vec<NullInstantiation>,
    pub(super) marks: Vec<Mark>,
    /// Sorted by source, set ID and position.
    pub(super) by_set_id: Vec<AnnotationId>,
    /// Annotations whose source has an earlier one with the same set ID, and their number from 2.
    pub(super) namesakes: Vec<(AnnotationId, u32)>,
    /// The IDs that files give in a form of their own, in order of annotation.
    pub(super) given_ids: Vec<(AnnotationId, String)>,
    /// In order of annotation.
    pub(super) origins: Vec<(AnnotationId, Origin)>,
}

macro_rules! tables {
    ($($id:ident $item:ident $table:ident $ids:ident;)*) => {$(
        impl Index<$id> for Release {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$table[id.index()]
            }
        }

        impl Release {
            pub fn $ids(&self) -> impl ExactSizeIterator<Item = $id> + Clone + use<> {
                (0..narrow(self.$table.len())).map($id)
            }
        }
    )*};
}

tables! {
    FrameId Frame frames frame_ids;
    ElementId Element elements element_ids;
    SemanticTypeId SemanticType semantic_types semantic_type_ids;
    UnitId Unit units unit_ids;
    DocumentId Document documents document_ids;
    SentenceId Sentence sentences sentence_ids;
    AnnotationId Annotation annotations annotation_ids;
}

impl Index<Name> for Release {
    type Output = str;

    fn index(&self, name: Name) -> &str {
        self.names.get(name.index())
    }
}

impl Index<TextId> for Release {
    type Output = str;

    fn index(&self, text: TextId) -> &str {
        self.texts.get(text.index())
    }
}

impl Release {
    pub fn frame_named(&self, name: &str) -> Option<FrameId> {
        let found = (self.frames).binary_search_by(|frame| frame.name.as_str().cmp(name));
        found.ok().map(FrameId::new)
    }

    pub fn element_named(&self, frame: FrameId, name: &str) -> Option<ElementId> {
        let mut elements = self[frame].elements.iter().copied();
        elements.find(|&element| self[element].name == name)
    }

    pub fn text_ids(&self) -> impl ExactSizeIterator<Item = TextId> + Clone + use<> {
        (0..narrow(self.texts.len())).map(TextId)
    }

    /// The text's [`wording`](super::wording), computed once when the release is read.
    pub fn wording(&self, text: TextId) -> u64 {
        self.wordings[text.index()]
    }

    /// FrameNet's own tokens, in order. A few sentences have none.
    pub fn tokens(&self, sentence: SentenceId) -> impl Iterator<Item = Token> {
        let mut bytes = self[sentence].tokens.of(&self.tokens);
        let mut end = 0u32;
        std::iter::from_fn(move || {
            // The gap wraps where tokens overlap.
            let start = end.wrapping_add(take_varint(&mut bytes)?);
            end = start + take_varint(&mut bytes)?;
            Some(Token {
                span: Span { start, end },
                tag: Name(take_varint(&mut bytes)?),
            })
        })
    }

    /// The pieces of the target, in order. There is at least one.
    pub fn target(&self, annotation: AnnotationId) -> &[Span] {
        self[annotation].target.of(&self.targets)
    }

    /// Overt labels of every rank, in order of rank and span.
    pub fn labels(&self, annotation: AnnotationId) -> &[Label] {
        self[annotation].labels.of(&self.labels)
    }

    /// Overt rank-1 labels, in order of span.
    pub fn first_rank_labels(&self, annotation: AnnotationId) -> &[Label] {
        let labels = self.labels(annotation);
        &labels[..labels.partition_point(|label| label.rank == 1)]
    }

    pub fn null_instantiations(&self, annotation: AnnotationId) -> &[NullInstantiation] {
        self[annotation].nulls.of(&self.nulls)
    }

    pub fn marks(&self, annotation: AnnotationId) -> &[Mark] {
        self[annotation].marks.of(&self.marks)
    }

    /// `None` unless an earlier run wrote the annotation as a transfer.
    pub fn origin(&self, annotation: AnnotationId) -> Option<&Origin> {
        let found = (self.origins).binary_search_by_key(&annotation, |origin| origin.0);
        Some(&self.origins[found.ok()?].1)
    }

    /// A unique ID that depends on the release alone: `ft`, `lu` or `def`, then the set ID.
    /// Should a source use a set ID again, the later sets end in `.2`, `.3` and so on.
    /// An annotation of the user's keeps the ID that its file gives it.
    pub fn id_of(&self, annotation: AnnotationId) -> String {
        if let Ok(found) = (self.given_ids).binary_search_by_key(&annotation, |given| given.0) {
            return self.given_ids[found].1.clone();
        }
        let (prefix, set_id) = (prefix(self[annotation].source), self[annotation].set_id);
        match (self.namesakes).binary_search_by_key(&annotation, |namesake| namesake.0) {
            Ok(found) => format!("{prefix}{set_id}.{}", self.namesakes[found].1),
            Err(_) => format!("{prefix}{set_id}"),
        }
    }

    /// The inverse of [`Self::id_of`].
    pub fn annotation_with_id(&self, id: &str) -> Option<AnnotationId> {
        if let Some(given) = self.given_ids.iter().find(|given| given.1 == id) {
            return Some(given.0);
        }
        let (source, set_id) = parse_id(id)?;
        let mut candidates = self.annotations_with_set_id(source, set_id);
        candidates.find(|&annotation| self.id_of(annotation) == id)
    }

    pub fn annotations_with_set_id(
        &self,
        source: Source,
        set_id: u32,
    ) -> impl Iterator<Item = AnnotationId> {
        let key = |annotation: &AnnotationId| (self[*annotation].source, self[*annotation].set_id);
        let first = (self.by_set_id).partition_point(|other| key(other) < (source, set_id));
        let rest = self.by_set_id[first..].iter().copied();
        rest.take_while(move |other| key(other) == (source, set_id))
    }
}

/// The source and set ID within an ID from [`Release::id_of`].
pub fn parse_id(id: &str) -> Option<(Source, u32)> {
    Source::ALL.into_iter().find_map(|source| {
        let numbers = id.strip_prefix(prefix(source))?;
        let (set_id, namesake) = numbers.split_once('.').unwrap_or((numbers, "1"));
        namesake.parse::<u32>().ok()?;
        Some((source, set_id.parse().ok()?))
    })
}

fn prefix(source: Source) -> &'static str {
    match source {
        Source::Fulltext => "ft",
        Source::Exemplars => "lu",
        Source::Definitions => "def",
    }
}
