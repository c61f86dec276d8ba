//! Tells builds apart, since another may make something else of the same inputs.

use std::hash::Hash;
use std::path::PathBuf;
use std::sync::OnceLock;

use xxhash_rust::xxh3::Xxh3;

static BUILD: OnceLock<u64> = OnceLock::new();

/// Names the shared library that holds this code. Without it, that is taken to be the executable.
pub fn identify_build(library: PathBuf) {
    BUILD.get_or_init(|| stamp(Some(library)));
}

pub(crate) fn build_stamp() -> u64 {
    *BUILD.get_or_init(|| stamp(std::env::current_exe().ok()))
}

fn stamp(binary: Option<PathBuf>) -> u64 {
    let metadata = binary.and_then(|path| path.metadata().ok());
    let mut hasher = Xxh3::new();
    (metadata.map(|it| (it.len(), it.modified().ok()))).hash(&mut hasher);
    hasher.digest()
}
