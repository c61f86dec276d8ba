//! A series of renames that happens entirely or is undone.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// Undoes its steps when dropped, unless told to [`keep`](Self::keep) them.
#[derive(Default)]
pub struct Moves {
    done: Vec<Step>,
}

enum Step {
    MadeFolder(PathBuf),
    Renamed { from: PathBuf, to: PathBuf },
}

impl Moves {
    /// Renames `from`, making the folders that `to` lacks.
    pub fn rename(&mut self, from: PathBuf, to: PathBuf) -> io::Result<()> {
        let parents = to.ancestors().skip(1);
        let missing: Vec<&Path> = parents.take_while(|folder| !folder.exists()).collect();
        for folder in missing.into_iter().rev() {
            fs::create_dir_all(folder)?;
            self.done.push(Step::MadeFolder(folder.to_owned()));
        }
        fs::rename(&from, &to)?;
        self.done.push(Step::Renamed { from, to });
        Ok(())
    }

    pub fn keep(mut self) {
        self.done.clear();
    }
}

impl Drop for Moves {
    fn drop(&mut self) {
        for step in self.done.drain(..).rev() {
            let _ = match step {
                Step::MadeFolder(folder) => fs::remove_dir(folder),
                Step::Renamed { from, to } => fs::rename(to, from),
            };
        }
    }
}
