//! The cache's files of trees. A run adds one at each checkpoint, and ends by merging them all.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use rkyv::{Archive, Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use crate::cache::Cache;
use crate::progress;
use crate::trees::Trees;

/// Change the number with the layout of a volume, the model, or anything that alters a parse.
const FOLDER: &str = "trees-2";
const LOCK: &str = "lock";

/// The hash of a text.
pub(super) type Key = [u8; 16];

pub(super) fn key(bytes: &[u8]) -> Key {
    xxh3_128(bytes).to_le_bytes()
}

/// One file: `keys[i]` goes with `trees.tree(i)`.
#[derive(Archive, Serialize, Deserialize)]
pub(super) struct Volume {
    pub keys: Vec<Key>,
    pub trees: Trees,
}

impl Volume {
    fn name(&self) -> String {
        format!("{:032x}", xxh3_128(self.keys.as_flattened()))
    }

    pub fn store(&self, cache: &Cache) {
        cache.store(&format!("{FOLDER}/{}", self.name()), self);
    }
}

/// All the volumes that could be read.
pub(super) struct Shelf {
    pub volumes: Vec<Volume>,
}

impl Shelf {
    pub fn load(cache: &Cache) -> Self {
        let volumes = file_names(cache).filter_map(|name| cache.load(&format!("{FOLDER}/{name}")));
        Self {
            volumes: volumes.collect(),
        }
    }

    /// For each key, its volume and its place there.
    fn places(&self) -> HashMap<&Key, (usize, usize)> {
        let mut places = HashMap::default();
        places.reserve(self.volumes.iter().map(|volume| volume.keys.len()).sum());
        for (number, volume) in self.volumes.iter().enumerate() {
            places.extend(
                volume
                    .keys
                    .iter()
                    .enumerate()
                    .map(|(index, key)| (key, (number, index))),
            );
        }
        places
    }

    /// The trees of `keys`, if they are all here.
    pub fn into_trees(mut self, keys: &[Key]) -> Option<Trees> {
        let [only] = &self.volumes[..] else {
            return self.gather(keys);
        };
        // A repeated run asks for just what the last one stored first.
        let indices: Vec<_> = match only.keys.starts_with(keys) {
            true => (0..keys.len()).collect(),
            false => self.picks(keys)?.into_iter().map(|pick| pick.1).collect(),
        };
        Some(self.volumes.pop()?.trees.select(indices.into_iter()))
    }

    fn picks(&self, keys: &[Key]) -> Option<Vec<(usize, usize)>> {
        let places = self.places();
        keys.par_iter()
            .map(|key| places.get(key).copied())
            .collect()
    }

    fn gather(&self, keys: &[Key]) -> Option<Trees> {
        let picks = self.picks(keys)?;
        let sources: Vec<_> = self.volumes.iter().map(|volume| &volume.trees).collect();
        Some(Trees::gather(&sources, &picks))
    }

    /// The same trees in one volume that starts with `first`, if those are all here.
    pub fn merged(self, first: &[Key]) -> Option<Volume> {
        let mut seen: HashSet<_> = first.iter().collect();
        let others = self
            .volumes
            .iter()
            .flat_map(|volume| &volume.keys)
            .filter(|key| seen.insert(key));
        let keys: Vec<_> = first.iter().chain(others).copied().collect();
        self.gather(&keys).map(|trees| Volume { keys, trees })
    }
}

/// The right to change the shelf. The system takes it back from a process that dies.
pub(super) struct Lock<'a> {
    cache: &'a Cache,
    _file: File,
}

impl<'a> Lock<'a> {
    pub fn acquire(cache: &'a Cache) -> io::Result<Self> {
        fs::create_dir_all(folder(cache))?;
        let file = File::create(folder(cache).join(LOCK))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                progress::note("Waiting for another run to finish parsing…");
                file.lock()?;
            }
            other => other?,
        }
        Ok(Self { cache, _file: file })
    }

    /// Stores `volume`, then removes the rest: merged volumes, damaged ones and half-written ones.
    pub fn replace_all(&self, volume: &Volume) {
        volume.store(self.cache);
        let (folder, kept) = (folder(self.cache), volume.name());
        if folder.join(&kept).is_file() {
            for name in file_names(self.cache).filter(|name| *name != kept) {
                // A file that stays costs only space, and the next merge tries again.
                let _ = fs::remove_file(folder.join(name));
            }
        }
    }
}

pub(super) fn folder(cache: &Cache) -> PathBuf {
    cache.root().join(FOLDER)
}

fn file_names(cache: &Cache) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder(cache)).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| name != LOCK)
}
