//! The disposable cache. An entry appears whole or not at all, and a damaged one counts as absent.

mod build;
mod pieces;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use crate::progress;
use crate::scratch::Scratch;

pub(crate) use build::build_stamp;
pub use build::identify_build;
pub use pieces::{PieceReader, PieceWriter, Storable};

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
    pub fn load<T: Storable>(&self, name: &str) -> Option<T> {
        let file = File::open(self.root.join(name)).ok()?;
        pieces::read(&file, 0, file.metadata().ok()?.len())
    }

    pub fn store<T: Storable>(&self, name: &str, value: &T) {
        self.replace(name, |file| pieces::write(file, &value.to_bytes()?));
    }

    /// Opens an entry that [`Self::store_pieces`] wrote.
    pub fn load_pieces(&self, name: &str) -> Option<PieceReader> {
        PieceReader::new(File::open(self.root.join(name)).ok()?)
    }

    /// For a value too large to hold twice, once as itself and once as bytes.
    pub fn store_pieces(&self, name: &str, write: impl FnOnce(&mut PieceWriter) -> Result<()>) {
        self.replace(name, |file| write(&mut PieceWriter::new(file)));
    }

    /// Marks an entry as used. A failure only makes it go sooner.
    pub fn touch(&self, name: &str) {
        let file = File::options().append(true).open(self.root.join(name));
        _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    }

    /// Removes the least recently used entries of a folder. Another run may be doing so too, so
    /// failures are ignored.
    pub fn trim(&self, folder: &str, max_bytes: u64, max_entries: usize) {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten();
        let mut entries: Vec<_> = (entries.flatten())
            .filter_map(|entry| {
                let metadata = entry.metadata().ok()?;
                Some((metadata.modified().ok()?, metadata.len(), entry.path()))
            })
            .collect();
        entries.sort_unstable_by(|left, right| right.cmp(left));
        let mut total = 0;
        for (count, (_, bytes, path)) in entries.into_iter().enumerate() {
            total += bytes;
            if total > max_bytes || count >= max_entries {
                _ = fs::remove_file(path);
            }
        }
    }

    /// A failure costs only time, so it is a note and not an error.
    fn replace(&self, name: &str, write: impl FnOnce(&mut File) -> Result<()>) {
        let path = self.root.join(name);
        let attempt = || -> Result<()> {
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            // What a killed run leaves there goes with the next entry that is written.
            let scratch = Scratch::inside(&self.root)?;
            write(&mut File::create_new(scratch.join("entry"))?)?;
            Ok(fs::rename(scratch.join("entry"), &path)?)
        };
        if let Err(error) = attempt() {
            progress::note(format_args!(
                "note: cannot cache {}: {error:#}; FRAMELOG_CACHE moves the cache",
                path.display()
            ));
        }
    }
}
