//! The lexicon's files and the indexes, as serde reads them. Other attributes are ignored.

use serde::{Deserialize, Deserializer, de};

use super::Root;
use crate::framenet::CoreType;

macro_rules! roots {
    ($($name:ident $tag:literal,)*) => {$(
        impl Root for $name {
            const TAG: &str = $tag;
        }
    )*};
}

roots! {
    Frame "frame",
    Relations "frameRelations",
    SemanticTypes "semTypes",
    FrameIndex "frameIndex",
    UnitIndex "luIndex",
    DocumentIndex "fulltextIndex",
}

#[derive(Deserialize, Default)]
pub struct Frame {
    #[serde(rename = "@ID")]
    pub id: u32,
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(default)]
    pub definition: String,
    #[serde(default, rename = "semType")]
    pub semantic_types: Vec<Reference>,
    #[serde(default, rename = "FE")]
    pub elements: Vec<Element>,
    #[serde(default, rename = "FEcoreSet")]
    pub core_sets: Vec<CoreSet>,
    #[serde(default, rename = "lexUnit")]
    pub units: Vec<Unit>,
}

#[derive(Deserialize)]
pub struct Reference {
    #[serde(rename = "@name")]
    pub name: String,
}

#[derive(Deserialize)]
pub struct Element {
    #[serde(rename = "@ID")]
    pub id: u32,
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(default, rename = "@abbrev")]
    pub abbreviation: String,
    #[serde(rename = "@coreType", deserialize_with = "core_type")]
    pub core_type: CoreType,
    #[serde(default)]
    pub definition: String,
    #[serde(default, rename = "semType")]
    pub semantic_types: Vec<Reference>,
    #[serde(default, rename = "requiresFE")]
    pub requires: Vec<Reference>,
    #[serde(default, rename = "excludesFE")]
    pub excludes: Vec<Reference>,
}

fn core_type<'de, D: Deserializer<'de>>(deserializer: D) -> Result<CoreType, D::Error> {
    let name = String::deserialize(deserializer)?;
    let found = CoreType::ALL.into_iter().find(|kind| kind.name() == name);
    found.ok_or_else(|| {
        let known = CoreType::ALL.map(CoreType::name).join(", ");
        de::Error::custom(format!(
            "coreType is `{name}`, but should be one of {known}"
        ))
    })
}

#[derive(Deserialize)]
pub struct CoreSet {
    #[serde(default, rename = "memberFE")]
    pub members: Vec<Reference>,
}

#[derive(Deserialize)]
pub struct Unit {
    #[serde(rename = "@ID")]
    pub id: u32,
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(default, rename = "@POS")]
    pub part_of_speech: String,
    #[serde(default, rename = "@status")]
    pub status: String,
    #[serde(rename = "@incorporatedFE")]
    pub incorporates: Option<String>,
    #[serde(default)]
    pub definition: String,
    #[serde(default, rename = "lexeme")]
    pub lexemes: Vec<Lexeme>,
    #[serde(default, rename = "semType")]
    pub semantic_types: Vec<Reference>,
}

#[derive(Deserialize)]
pub struct Lexeme {
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(default, rename = "@POS")]
    pub part_of_speech: String,
    #[serde(default, rename = "@order")]
    pub order: u32,
    #[serde(default, rename = "@headword")]
    pub is_head: bool,
    #[serde(default, rename = "@breakBefore")]
    pub break_before: bool,
}

#[derive(Deserialize)]
pub struct Relations {
    #[serde(default, rename = "frameRelationType")]
    pub kinds: Vec<RelationKind>,
}

#[derive(Deserialize)]
pub struct RelationKind {
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(default, rename = "frameRelation")]
    pub relations: Vec<Relation>,
}

#[derive(Deserialize)]
pub struct Relation {
    #[serde(default, rename = "@ID")]
    pub id: u32,
    #[serde(rename = "@superFrameName")]
    pub parent: String,
    #[serde(rename = "@subFrameName")]
    pub child: String,
    #[serde(default, rename = "FERelation")]
    pub links: Vec<Link>,
}

#[derive(Deserialize)]
pub struct Link {
    #[serde(default, rename = "@ID")]
    pub id: u32,
    #[serde(rename = "@superFEName")]
    pub parent: String,
    #[serde(rename = "@subFEName")]
    pub child: String,
}

#[derive(Deserialize, Default)]
pub struct SemanticTypes {
    #[serde(default, rename = "semType")]
    pub types: Vec<SemanticType>,
}

#[derive(Deserialize)]
pub struct SemanticType {
    #[serde(rename = "@ID")]
    pub id: u32,
    #[serde(rename = "@name")]
    pub name: String,
    #[serde(default)]
    pub definition: String,
    #[serde(default, rename = "superType")]
    pub parents: Vec<SuperType>,
}

#[derive(Deserialize)]
pub struct SuperType {
    #[serde(rename = "@superTypeName")]
    pub name: String,
}

#[derive(Deserialize, Default)]
pub struct FrameIndex {
    #[serde(rename = "@xml:lang")]
    pub language: Option<String>,
    #[serde(default, rename = "frame")]
    pub frames: Vec<Reference>,
}

#[derive(Deserialize, Default)]
pub struct UnitIndex {
    #[serde(default, rename = "lu")]
    pub units: Vec<Numbered>,
}

#[derive(Deserialize)]
pub struct Numbered {
    #[serde(rename = "@ID")]
    pub id: u32,
}

#[derive(Deserialize, Default)]
pub struct DocumentIndex {
    #[serde(default, rename = "corpus")]
    pub corpora: Vec<IndexedCorpus>,
}

#[derive(Deserialize)]
pub struct IndexedCorpus {
    #[serde(default, rename = "document")]
    pub documents: Vec<Numbered>,
}
