//! Output that appears whole or not at all, and never replaces a file that we did not write.

mod file;
mod manifest;
mod moves;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, bail, ensure};

use crate::options::SUMMARY_FILE;
use crate::scratch::{self, Scratch};
use manifest::Manifest;
use moves::Moves;

pub use file::{FileKind, OutputFile};

/// Files on their way into a folder. Dropping it without [`commit`](Self::commit) leaves no trace.
#[derive(Debug)]
pub struct OutputFolder {
    /// As the user wrote it, for messages.
    shown: PathBuf,
    destination: PathBuf,
    replaces: Replaces,
    scratch: Scratch,
    created: Mutex<BTreeSet<PathBuf>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Replaces {
    EarlierOutput,
    NamedFiles,
}

impl OutputFolder {
    /// Starts output that takes the place of an earlier run's. Fails at once if `dir` is unusable.
    pub fn begin(dir: &Path) -> Result<Self> {
        Self::start(dir, Replaces::EarlierOutput).with_context(|| cannot_write(dir))
    }

    /// Soufflé's convention: replaces just the files named, whoever wrote them, and keeps no list.
    pub fn begin_shared(dir: &Path) -> Result<Self> {
        Self::start(dir, Replaces::NamedFiles).with_context(|| cannot_write(dir))
    }

    fn start(dir: &Path, replaces: Replaces) -> Result<Self> {
        // Collecting drops a trailing slash, which would hide a file or a dangling link.
        let shown: PathBuf = dir.components().collect();
        let scratch = Scratch::inside(&std::path::absolute(nearest_folder(&shown)?)?)?;
        fs::create_dir(scratch.join("new"))?;
        Ok(Self {
            destination: std::path::absolute(&shown)?,
            shown,
            replaces,
            scratch,
            created: Mutex::default(),
        })
    }

    /// Refuses now, before any long work, the names that [`commit`](Self::commit) would refuse.
    pub fn expect(&self, names: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
        let names = names.into_iter().map(|name| checked_name(name.as_ref()));
        let names = names.collect::<Result<_>>()?;
        let _turn = self.wait_for_other_runs();
        self.files_to_replace(&names, &Manifest::read(&self.destination))
            .map(drop)
    }

    /// Stages a file, which may lie in a subfolder. Flush it before committing.
    pub fn create(&self, name: impl AsRef<Path>) -> Result<File> {
        let name = checked_name(name.as_ref())?;
        let path = self.scratch.join("new").join(&name);
        let file = scratch::uninterrupted(|| {
            fs::create_dir_all(path.parent().expect("it lies in the scratch folder"))?;
            File::create_new(&path)
        })
        .with_context(|| cannot_write(&self.shown.join(&name)))?;
        self.created.lock().expect("no holder panics").insert(name);
        Ok(file)
    }

    /// Puts all the staged files in place, or none.
    pub fn commit(self) -> Result<()> {
        framelog_datalog::cancel::checkpoint();
        let names = std::mem::take(&mut *self.created.lock().expect("no holder panics"));
        let failed = || cannot_write(&self.shown);
        let manifest = self.stage_manifest(&names).with_context(failed)?;
        if !self.destination.exists() {
            match scratch::uninterrupted(|| self.become_the_folder()) {
                // Another run made the folder first.
                Err(_) if self.destination.is_dir() => {}
                outcome => return outcome.with_context(failed),
            }
        }
        let _turn = self.wait_for_other_runs();
        let earlier = Manifest::read(&self.destination);
        let old = self.files_to_replace(&names, &earlier)?;
        let both = manifest.map(|manifest| manifest.union(&earlier));
        scratch::uninterrupted(|| self.exchange(&old, &names, both)).with_context(failed)
    }

    fn stage_manifest(&self, names: &BTreeSet<PathBuf>) -> io::Result<Option<Manifest>> {
        if self.replaces == Replaces::NamedFiles {
            return Ok(None);
        }
        let staged = self.scratch.join("new");
        let manifest = Manifest::describe(&staged, names)?;
        manifest.write(&staged.join(manifest::NAME))?;
        Ok(Some(manifest))
    }

    fn become_the_folder(&self) -> io::Result<()> {
        let mut moves = Moves::default();
        moves.rename(self.scratch.join("new"), self.destination.clone())?;
        moves.keep();
        Ok(())
    }

    /// Moves the `old` files out and only then the `new` ones in, so two runs never lie side by side.
    fn exchange(
        &self,
        old: &BTreeSet<PathBuf>,
        new: &BTreeSet<PathBuf>,
        both: Option<Manifest>,
    ) -> io::Result<()> {
        let (staged, retired) = (self.scratch.join("new"), self.scratch.join("old"));
        let manifest = self.destination.join(manifest::NAME);
        let mut moves = Moves::default();
        if let Some(both) = &both {
            // If the process is killed half way, the next run must know both sets as ours.
            both.write(&self.scratch.join("both"))?;
            match manifest.is_file() {
                true => fs::rename(self.scratch.join("both"), &manifest)?,
                false => moves.rename(self.scratch.join("both"), manifest.clone())?,
            }
        }
        for name in in_order_of_arrival(old).rev() {
            moves.rename(self.destination.join(name), retired.join(name))?;
        }
        for name in in_order_of_arrival(new) {
            moves.rename(staged.join(name), self.destination.join(name))?;
        }
        if both.is_some() {
            moves.rename(staged.join(manifest::NAME), manifest)?;
        }
        moves.keep();
        for subfolder in old.difference(new).flat_map(|name| subfolders(name)) {
            // Fails, as it should, unless our stale files were all that it held.
            let _ = fs::remove_dir(self.destination.join(subfolder));
        }
        Ok(())
    }

    /// The files that make way for `names`, or an error that lists whatever else is in the way.
    fn files_to_replace(
        &self,
        names: &BTreeSet<PathBuf>,
        earlier: &Manifest,
    ) -> Result<BTreeSet<PathBuf>> {
        let entry = |name: &Path| fs::symlink_metadata(self.destination.join(name)).ok();
        let is_file = |name: &&PathBuf| entry(name).is_some_and(|entry| !entry.is_dir());
        let replaceable = match self.replaces {
            Replaces::EarlierOutput => earlier.unchanged_in(&self.destination),
            Replaces::NamedFiles => names.iter().filter(is_file).cloned().collect(),
        };
        let mut clashes = BTreeSet::new();
        let mut refuse = |name: &Path, reason: &str| {
            clashes.insert(format!("{} {reason}", self.shown.join(name).display()));
        };
        for name in names.difference(&replaceable) {
            match entry(name) {
                Some(entry) if entry.is_dir() => refuse(name, "is a folder"),
                Some(_) if earlier.lists(name) => {
                    refuse(name, "has changed since framelog wrote it")
                }
                Some(_) => refuse(name, "was not written by framelog"),
                None => subfolders(name)
                    .filter(|name| entry(name).is_some() && !self.destination.join(name).is_dir())
                    .for_each(|name| refuse(name, "is not a folder")),
            }
        }
        ensure!(
            clashes.is_empty(),
            "refusing to replace what is in {}\n  {}\nMove or delete {}, or choose another output folder.",
            self.shown.display(),
            Vec::from_iter(clashes.iter().map(String::as_str)).join("\n  "),
            if clashes.len() == 1 { "it" } else { "them" },
        );
        Ok(replaceable)
    }

    /// Locks the folder itself, which leaves no lock file. Without locks, runs go unguarded.
    fn wait_for_other_runs(&self) -> Option<File> {
        let folder = File::open(&self.destination).ok()?;
        folder.lock().ok().map(|()| folder)
    }
}

/// A release's indexes come after the files that they list, and the summary last. Files leave in
/// the opposite order, so a folder that has a summary is whole.
fn in_order_of_arrival(names: &BTreeSet<PathBuf>) -> impl DoubleEndedIterator<Item = &PathBuf> {
    let mut names = Vec::from_iter(names);
    names.sort_by_key(|name| (subfolders(name).count() == 0, **name == *SUMMARY_FILE));
    names.into_iter()
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write to {}", path.display())
}

/// `dir` itself, or else the closest folder above it that exists.
fn nearest_folder(dir: &Path) -> Result<&Path> {
    use io::ErrorKind::{NotADirectory, NotFound};
    for path in dir.ancestors().filter(|path| *path != Path::new("")) {
        match fs::symlink_metadata(path) {
            Ok(_) if path.is_dir() => return Ok(path),
            Ok(_) if !path.exists() => bail!("{} is a link to nothing", path.display()),
            Ok(_) => bail!("{} is not a folder", path.display()),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(Path::new("."))
}

/// The folders that a relative name passes through, innermost first.
fn subfolders(name: &Path) -> impl Iterator<Item = &Path> {
    name.ancestors()
        .skip(1)
        .filter(|path| *path != Path::new(""))
}

/// Names can come from a rule file or an edited manifest, so none may lead out of the folder.
fn checked_name(name: &Path) -> Result<PathBuf> {
    let parts = || name.components().filter(|part| *part != Component::CurDir);
    let plain: PathBuf = parts().collect();
    ensure!(
        parts().all(|part| matches!(part, Component::Normal(_)))
            && plain != Path::new("")
            && plain != Path::new(manifest::NAME),
        "`{}` cannot name a file inside the output folder",
        name.display()
    );
    Ok(plain)
}
