//! VerbNet 3.3 and 3.4: classes of verbs, their roles and their syntactic frames.

mod read;

use std::path::Path;

use anyhow::{Result, ensure};

use crate::resources::text_files;

pub struct VerbNet {
    /// Each comes before its subclasses.
    pub classes: Vec<Class>,
}

/// Holds only what its own element lists, without what it inherits.
pub struct Class {
    /// Such as `give-13.1-1`.
    pub name: String,
    pub parent: Option<String>,
    pub members: Vec<Member>,
    pub roles: Vec<Role>,
    pub constructions: Vec<Construction>,
}

pub struct Member {
    /// With a space before a particle, as FrameNet writes it.
    pub verb: String,
    /// WordNet's keys, such as `give%2:40:00`.
    pub senses: Vec<String>,
    /// OntoNotes' coarse senses, such as `give.01`.
    pub groupings: Vec<String>,
    /// FrameNet's, which only 3.4 gives.
    pub frames: Vec<String>,
}

pub struct Role {
    pub name: String,
    pub restrictions: Vec<Restriction>,
}

pub struct Restriction {
    pub is_required: bool,
    pub feature: String,
}

/// What VerbNet calls a syntactic frame. The word "frame" is FrameNet's here.
pub struct Construction {
    /// Such as `NP V NP PP.recipient`.
    pub description: String,
    pub example: String,
    pub slots: Vec<Slot>,
}

pub struct Slot {
    /// Counted from the verb, so that the subject's is -1.
    pub position: i32,
    /// `NP`, `PP`, `VP`, `ADJ`, `ADV` or `LEX`.
    pub category: String,
    /// The role, or the word of a `LEX`. It may be empty.
    pub value: String,
    pub prepositions: Vec<String>,
    /// Kinds of preposition, such as `+src`.
    pub preposition_restrictions: Vec<Restriction>,
    /// On the phrase, such as `+that_comp`.
    pub restrictions: Vec<Restriction>,
}

impl VerbNet {
    /// `path` is a folder of class files, or a zip of them.
    pub fn read(path: &Path) -> Result<Self> {
        let mut classes = Vec::new();
        for file in text_files(path, |name| name.ends_with(".xml"))? {
            read::add_classes(&file, &mut classes)?;
        }
        ensure!(
            !classes.is_empty(),
            "{} is not VerbNet: it holds no class file, such as give-13.1.xml",
            path.display()
        );
        Ok(Self { classes })
    }
}
