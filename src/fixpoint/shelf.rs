//! The cache's derived relations. Each edit of a rule adds some, so the least used ones go.

use std::fs::{self, File};
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::{Once, OnceLock};
use std::time::SystemTime;

use framelog_datalog::portable::Portable;
use xxhash_rust::xxh3::Xxh3;

use crate::cache::Cache;

const FOLDER: &str = "relations";
const MAX_BYTES: u64 = 1 << 30;
const MAX_ENTRIES: usize = 5_000;

static BUILD: OnceLock<u64> = OnceLock::new();

/// Names the shared library that holds this code. Without it, that is taken to be the executable.
pub fn identify_build(library: PathBuf) {
    BUILD.get_or_init(|| stamp(Some(library)));
}

fn stamp(binary: Option<PathBuf>) -> u64 {
    let metadata = binary.and_then(|path| fs::metadata(path).ok());
    let mut hasher = Xxh3::new();
    (metadata.map(|it| (it.len(), it.modified().ok()))).hash(&mut hasher);
    hasher.digest()
}

pub(crate) struct Shelf<'a> {
    cache: &'a Cache,
    /// Tells builds apart, since another may supply other facts for the same corpus.
    build: u64,
    tidied: Once,
}

impl<'a> Shelf<'a> {
    pub fn new(cache: &'a Cache) -> Self {
        Self {
            cache,
            build: *BUILD.get_or_init(|| stamp(std::env::current_exe().ok())),
            tidied: Once::new(),
        }
    }

    pub fn take(&self, key: u128) -> Option<Portable> {
        let portable = self.cache.load(&self.name(key))?;
        self.touch(key);
        Some(portable)
    }

    pub fn put(&self, key: u128, portable: impl FnOnce() -> Portable) {
        self.tidied.call_once(|| self.tidy());
        self.cache.store(&self.name(key), &portable());
    }

    fn name(&self, key: u128) -> String {
        format!("{FOLDER}/{:032x}", key ^ u128::from(self.build))
    }

    /// A failure only makes the entry go sooner.
    fn touch(&self, key: u128) {
        let file = File::options()
            .append(true)
            .open(self.cache.root().join(self.name(key)));
        _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    }

    /// Another run may be tidying too, so failures are ignored.
    fn tidy(&self) {
        let entries = fs::read_dir(self.cache.root().join(FOLDER))
            .into_iter()
            .flatten()
            .flatten();
        let mut entries: Vec<_> = entries
            .filter_map(|entry| {
                let metadata = entry.metadata().ok()?;
                Some((metadata.modified().ok()?, metadata.len(), entry.path()))
            })
            .collect();
        entries.sort_unstable_by(|left, right| right.cmp(left));
        let mut total = 0;
        for (count, (_, bytes, path)) in entries.into_iter().enumerate() {
            total += bytes;
            if total > MAX_BYTES || count >= MAX_ENTRIES {
                _ = fs::remove_file(path);
            }
        }
    }
}
