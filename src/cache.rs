//! The disposable cache. An entry appears whole or not at all, and a damaged one counts as absent.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use memmap2::Mmap;
use rkyv::api::high::{HighDeserializer, HighSerializer, HighValidator};
use rkyv::bytecheck::CheckBytes;
use rkyv::rancor::Error;
use rkyv::ser::allocator::ArenaHandle;
use rkyv::util::AlignedVec;
use xxhash_rust::xxh3::xxh3_128;

use crate::progress;
use crate::scratch::Scratch;

#[derive(Clone, Debug)]
pub struct Cache {
    root: PathBuf,
}

impl Cache {
    /// `FRAMELOG_CACHE`, or else the platform's cache folder.
    pub fn for_user() -> Result<Self> {
        if let Some(root) = std::env::var_os("FRAMELOG_CACHE").filter(|root| !root.is_empty()) {
            return Ok(Self::at(root));
        }
        let folders = etcetera::choose_base_strategy()
            .context("cannot find a home folder for the cache; set FRAMELOG_CACHE")?;
        Ok(Self::at(folders.cache_dir().join("framelog")))
    }

    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Reads the entry `name`, a relative path that should change whenever the layout of `T` does.
    pub fn load<T>(&self, name: &str) -> Option<T>
    where
        T: rkyv::Archive,
        T::Archived: for<'a> CheckBytes<HighValidator<'a, Error>>
            + rkyv::Deserialize<T, HighDeserializer<Error>>,
    {
        let file = File::open(self.root.join(name)).ok()?;
        // SAFETY: entries are replaced by renaming, never written in place.
        let bytes = unsafe { Mmap::map(&file) }.ok()?;
        let (body, checksum) = bytes.split_last_chunk()?;
        if xxh3_128(body).to_le_bytes() != *checksum {
            return None;
        }
        rkyv::from_bytes::<T, Error>(body).ok()
    }

    /// Writes the entry `name`. A failure costs only time, so it is a note and not an error.
    pub fn store<T>(&self, name: &str, value: &T)
    where
        T: for<'a> rkyv::Serialize<HighSerializer<AlignedVec, ArenaHandle<'a>, Error>>,
    {
        let path = self.root.join(name);
        let write = || -> Result<()> {
            let body = rkyv::to_bytes::<Error>(value)?;
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            // What a killed run leaves there goes with the next entry that is written.
            let scratch = Scratch::inside(&self.root)?;
            let mut file = File::create_new(scratch.join("entry"))?;
            file.write_all(&body)?;
            file.write_all(&xxh3_128(&body).to_le_bytes())?;
            drop(file);
            Ok(fs::rename(scratch.join("entry"), &path)?)
        };
        if let Err(error) = write() {
            progress::note(format_args!(
                "note: cannot cache {}: {error:#}; FRAMELOG_CACHE moves the cache",
                path.display()
            ));
        }
    }
}
