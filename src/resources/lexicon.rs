//! Where VerbNet and WordNet lie.

use std::path::PathBuf;

use anyhow::Result;

use super::catalogue::{self, Resource};
use super::{contents, downloaded, local};
use crate::cache::Cache;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lexicon {
    VerbNet,
    WordNet,
}

impl Lexicon {
    /// A folder or a zip.
    pub fn path(self, cache: &Cache) -> Result<PathBuf> {
        let (resource, variable) = self.resource();
        let ways_out = format!(
            "  {variable}=PATH  your copy, as a folder or a zip
  NLTK_DATA=DIR          an NLTK data folder that holds corpora/{}",
            resource.name
        );
        (self.own_copy()).map_or_else(|| downloaded(resource, cache, &ways_out), Ok)
    }

    /// Changes whenever the contents may. It starts no download, since a download is pinned.
    pub fn stamp(self) -> u128 {
        self.own_copy().map_or(0, |copy| contents::stamp(&copy))
    }

    /// Whether the user's variable says where it is.
    pub fn is_named(self) -> bool {
        local::setting(self.resource().1).is_some()
    }

    fn own_copy(self) -> Option<PathBuf> {
        let (resource, variable) = self.resource();
        (local::setting(variable).map(PathBuf::from)).or_else(|| local::nltk_corpus(resource.name))
    }

    fn resource(self) -> (&'static Resource, &'static str) {
        match self {
            Self::VerbNet => (&catalogue::VERBNET, "FRAMELOG_VERBNET"),
            Self::WordNet => (&catalogue::WORDNET, "FRAMELOG_WORDNET"),
        }
    }
}
