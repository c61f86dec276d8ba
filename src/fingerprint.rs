//! Recognises a file that we wrote, wherever it has been copied since.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

/// Guards against accidents, not forgery, so a hash as fast as reading the file will do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    pub bytes: u64,
    xxh3: String,
}

impl Fingerprint {
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut file = BufReader::with_capacity(1 << 17, File::open(path)?);
        let mut hasher = Xxh3Default::new();
        let bytes = io::copy(&mut file, &mut hasher)?;
        let xxh3 = format!("{:032x}", hasher.digest128());
        Ok(Self { bytes, xxh3 })
    }

    /// A link never matches: we write none, so it is the user's.
    pub fn matches(&self, path: &Path) -> bool {
        fs::symlink_metadata(path).is_ok_and(|file| file.is_file() && file.len() == self.bytes)
            && Self::of(path).is_ok_and(|found| found == *self)
    }
}
