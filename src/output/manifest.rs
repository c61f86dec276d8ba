//! The hidden list of what the last run wrote to a folder.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::fingerprint::Fingerprint;

pub const NAME: &str = ".framelog-manifest";

/// Holds no times or absolute paths, so that equal runs give equal folders and copies stay ours.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Manifest {
    files: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    name: PathBuf,
    #[serde(flatten)]
    fingerprint: Fingerprint,
}

impl Manifest {
    pub fn describe(folder: &Path, names: &BTreeSet<PathBuf>) -> io::Result<Self> {
        let entry = |name: &PathBuf| {
            Ok(Entry {
                name: name.clone(),
                fingerprint: Fingerprint::of(&folder.join(name))?,
            })
        };
        let files = names.iter().map(entry).collect::<io::Result<_>>()?;
        Ok(Self { files })
    }

    /// A missing or damaged manifest vouches for nothing.
    pub fn read(folder: &Path) -> Self {
        let bytes = fs::read(folder.join(NAME)).unwrap_or_default();
        let mut manifest: Self = serde_json::from_slice(&bytes).unwrap_or_default();
        manifest
            .files
            .retain(|entry| super::checked_name(&entry.name).is_ok());
        manifest
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        fs::write(path, serde_json::to_string_pretty(self)? + "\n")
    }

    pub fn union(&self, other: &Self) -> Self {
        let files = [&self.files[..], &other.files[..]].concat();
        Self { files }
    }

    pub fn lists(&self, name: &Path) -> bool {
        self.files.iter().any(|entry| entry.name == name)
    }

    /// The listed files that are still as we wrote them.
    pub fn unchanged_in(&self, folder: &Path) -> BTreeSet<PathBuf> {
        self.files
            .iter()
            .filter(|entry| entry.fingerprint.matches(&folder.join(&entry.name)))
            .map(|entry| entry.name.clone())
            .collect()
    }
}
