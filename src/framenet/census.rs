//! Raw counts of a release's files, taken before anything is dropped.

use std::collections::BTreeMap;

use rkyv::{Archive, Deserialize, Serialize};

/// How often each value occurs.
#[derive(Archive, Serialize, Deserialize, serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct Tally(pub BTreeMap<String, u32>);

impl Tally {
    pub(super) fn add(&mut self, value: &str) {
        match self.0.get_mut(value) {
            Some(count) => *count += 1,
            None => drop(self.0.insert(value.to_owned(), 1)),
        }
    }
}

/// Field names follow the XML: an `fe` is a frame element, and an `lu` a lexical unit.
#[derive(Archive, Serialize, Deserialize, serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct Census {
    pub frames: u32,
    pub frames_in_index: u32,
    pub frames_without_lus: u32,
    pub fes: u32,
    pub fes_by_core_type: Tally,
    pub distinct_fe_names: u32,
    pub sem_types: u32,
    pub lus_in_frame_files: u32,
    pub lus_in_frame_files_by_pos: Tally,
    pub lus_in_frame_files_by_status: Tally,
    pub lus_in_index: u32,
    pub frame_relations: u32,
    pub frame_relations_by_type: Tally,
    pub fe_relations: u32,
    pub fe_relations_by_type: Tally,
    pub documents_in_index: u32,
    pub definition_examples: u32,
    pub fulltext: FolderCensus,
    pub lu: FolderCensus,
}

/// The files of `fulltext/` or of `lu/`.
#[derive(Archive, Serialize, Deserialize, serde::Serialize, Clone, Debug, Default, PartialEq)]
pub struct FolderCensus {
    pub files: u32,
    pub files_with_sentences: u32,
    pub sentences: u32,
    pub sentences_with_frame_set: u32,
    pub distinct_sentence_ids: u32,
    pub distinct_sentence_texts: u32,
    pub annotation_sets: u32,
    pub annotation_sets_by_status: Tally,
    /// Sets without a frame: those that hold the tokens, and constructions.
    pub pos_sets: u32,
    pub pos_sets_by_status: Tally,
    pub frame_sets: u32,
    pub frame_sets_by_status: Tally,
    pub distinct_frames: u32,
    pub target_labels: u32,
    pub fe_labels: u32,
    pub fe_labels_overt: u32,
    pub fe_labels_overt_by_rank: Tally,
    pub fe_labels_null: u32,
    pub fe_labels_null_by_itype: Tally,
    pub fe_labels_null_by_rank: Tally,
}
