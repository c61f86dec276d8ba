//! Reads a release from disk, through the cache.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::files::{self, Files};
use super::locate::locate;
use super::{DropCause, Release, read, tables};
use crate::cache::Cache;
use crate::progress;

/// The code that decides what an entry holds. Hashing it leaves no version number to forget.
const READER: &[&str] = &[
    include_str!("census.rs"),
    include_str!("dropped.rs"),
    include_str!("entry.rs"),
    include_str!("files.rs"),
    include_str!("lookup.rs"),
    include_str!("model.rs"),
    include_str!("own.rs"),
    include_str!("read/annotations.rs"),
    include_str!("read/examples.rs"),
    include_str!("read/lexicon.rs"),
    include_str!("read/mod.rs"),
    include_str!("read/own.rs"),
    include_str!("release.rs"),
    include_str!("storage.rs"),
    include_str!("tables/rows.rs"),
    include_str!("tables/sheet.rs"),
    include_str!("wording.rs"),
    include_str!("xml/markup.rs"),
    include_str!("xml/schema.rs"),
    include_str!("xml/sentences.rs"),
];

impl Release {
    /// A hash of the sizes and times of the files that [`Self::load`] would read.
    pub fn stamp(path: &Path) -> Result<u128> {
        match tables::is_table(path) || tables::are_in(path) {
            true => Ok(crate::resources::stamp(path)),
            false => files::fingerprint(&locate(path)?),
        }
    }

    /// The release in the folder or zip `path`, or up to two folders below it, or the lexicon
    /// in a folder of tables.
    pub fn load(path: &Path, cache: &Cache) -> Result<Self> {
        ensure!(
            !tables::is_table(path),
            "{} is one table; --framenet takes the folder that holds all of them",
            path.display()
        );
        if tables::are_in(path) {
            return tables::release(path);
        }
        let path = locate(path)?;
        let absolute =
            (path.canonicalize()).with_context(|| format!("cannot read {}", path.display()))?;
        // One entry a place, so that editing a release does not fill the disk.
        let place = xxh3_64(absolute.as_os_str().as_encoded_bytes());
        let entry = format!("releases/{place:016x}");
        // The files are stamped before they are read, so an edit during the read shows next time.
        let fingerprint = with_reader(files::fingerprint(&path)?);
        let release = match Self::recall(fingerprint, &entry, cache) {
            Some(release) => release,
            None => {
                let files = Files::open(&path)?;
                let mut release = read::read(&files, &progress::bar("Reading FrameNet", 0))?;
                release.fingerprint = fingerprint;
                release.store(fingerprint, &entry, cache);
                release
            }
        };
        if let Some(count) = release.dropped.counts().get(&DropCause::IndexedFileAbsent) {
            progress::note(format_args!(
                "note: {} lacks {count} of the files that its indexes list",
                path.display()
            ));
        }
        Ok(release)
    }
}

/// Ties a fingerprint of the files to this version of the reader.
pub(super) fn with_reader(files: u128) -> u128 {
    let mut hasher = Xxh3::new();
    hasher.update(&files.to_le_bytes());
    for source in READER {
        hasher.update(source.as_bytes());
    }
    hasher.digest128()
}
