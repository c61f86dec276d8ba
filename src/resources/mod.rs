//! The data and the model: the user's own copy where there is one, and else one download.

mod catalogue;
mod channel;
mod contents;
mod download;
mod lexicon;
mod local;
mod parallel_bzip2;
mod receipt;
mod store;
#[cfg(test)]
mod tests;
mod unpack;

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::cache::Cache;
use catalogue::Resource;
pub use contents::{TextFile, stamp, text_files};
use download::Network;
pub use lexicon::Lexicon;
use store::Store;

/// A release of FrameNet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V1_5,
    V1_7,
}

impl Version {
    fn resource(self) -> &'static Resource {
        match self {
            Self::V1_5 => &catalogue::FRAMENET_1_5,
            Self::V1_7 => &catalogue::FRAMENET_1_7,
        }
    }
}

/// Whether [`framenet`] would need no download.
pub fn framenet_at_hand(version: Version, cache: &Cache) -> bool {
    let resource = version.resource();
    local::nltk_corpus(resource.name).is_some() || Store::new(cache, catalogue::ALL).has(resource)
}

/// A release of FrameNet, as a folder or a zip.
pub fn framenet(version: Version, cache: &Cache) -> Result<PathBuf> {
    let resource = version.resource();
    match local::nltk_corpus(resource.name) {
        Some(copy) => Ok(copy),
        None => downloaded(resource, cache, &ways_to_framenet(resource.name)),
    }
}

/// The folder of spaCy's `en_core_web_sm` that holds `meta.json`.
pub fn english_model(cache: &Cache) -> Result<PathBuf> {
    let resource = &catalogue::ENGLISH_MODEL;
    match local::setting("FRAMELOG_MODEL") {
        Some(folder) => local::model_in(folder.into(), resource.name),
        None => downloaded(resource, cache, WAYS_TO_THE_MODEL),
    }
}

fn downloaded(resource: &Resource, cache: &Cache, ways_out: &str) -> Result<PathBuf> {
    Store::new(cache, catalogue::ALL)
        .obtain(resource, Network::for_user)
        .map_err(|error| explain(resource, &error, ways_out))
}

fn explain(resource: &Resource, error: &anyhow::Error, ways_out: &str) -> anyhow::Error {
    let causes = format!("{error:#}").replace('\n', "\n  ");
    anyhow!(
        "cannot get {}\n  {causes}\nTo go on without a download:\n{ways_out}",
        resource.title
    )
}

fn ways_to_framenet(name: &str) -> String {
    format!(
        "  --framenet PATH     a release that you have, as a folder or a zip
  NLTK_DATA=DIR       an NLTK data folder that holds corpora/{name}
  --framenet demo     the small built-in release
Rules that parse also need spaCy's en_core_web_sm: FRAMELOG_MODEL=DIR names your copy."
    )
}

const WAYS_TO_THE_MODEL: &str =
    "  FRAMELOG_MODEL=DIR  your copy of the model, the folder that holds meta.json
  --framenet demo     the small built-in release, which comes parsed";
