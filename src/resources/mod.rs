//! The data and the model: the user's own copy where there is one.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::cache::Cache;

/// A release of FrameNet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V1_5,
    V1_7,
}

/// A release of FrameNet, as a folder or a zip.
pub fn framenet(version: Version, _cache: &Cache) -> Result<PathBuf> {
    let name = match version {
        Version::V1_5 => "framenet_v15",
        Version::V1_7 => "framenet_v17",
    };
    let listed = std::env::var_os("NLTK_DATA").unwrap_or_default();
    std::env::split_paths(&listed)
        .chain(std::env::home_dir().map(|home| home.join("nltk_data")))
        .map(|folder| folder.join("corpora").join(name))
        .flat_map(|path| [path.clone(), path.with_extension("zip")])
        .find(|path| path.exists())
        .with_context(|| format!("cannot find {name}; set NLTK_DATA"))
}

/// The folder of spaCy's `en_core_web_sm` that holds `meta.json`.
pub fn english_model(_cache: &Cache) -> Result<PathBuf> {
    std::env::var_os("FRAMELOG_MODEL")
        .map(PathBuf::from)
        .context("cannot find en_core_web_sm; set FRAMELOG_MODEL")
}
