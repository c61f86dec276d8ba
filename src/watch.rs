//! Notices that a rule set's files have been saved. It polls, which works the same for every
//! editor's way of saving and on every file system.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use framelog_datalog::Diagnostics;

use crate::rule_set::RuleSet;

const INTERVAL: Duration = Duration::from_millis(100);

/// A file's length and time, if it exists.
type Stamp = Option<(u64, SystemTime)>;

#[derive(Default)]
pub struct Watcher {
    files: BTreeMap<PathBuf, Stamp>,
    /// Those of a rule set that failed to load, where a missing include may appear.
    folders: BTreeMap<PathBuf, Stamp>,
}

impl Watcher {
    /// Watches the files that loading `name` has read, whether or not it succeeded.
    pub fn follow(&mut self, name: &str, loaded: &Result<RuleSet>) {
        let mut paths = vec![PathBuf::from(name)];
        match loaded {
            Ok(rules) => {
                paths.extend(rules.loaded.files.iter().cloned());
                paths.extend(rules.input_files(&rules.folder));
            }
            Err(error) => {
                let diagnostics = error.downcast_ref::<Diagnostics>().into_iter();
                let files = diagnostics.flat_map(|diagnostics| &diagnostics.sources().files);
                paths.extend(files.map(|file| PathBuf::from(&file.name)));
                let folders = paths.iter().map(|path| path.with_file_name("."));
                (self.folders).extend(folders.map(|folder| (folder.clone(), stamp(&folder))));
            }
        }
        for path in paths {
            // An earlier stamp stays, so that a save during the run is not missed.
            self.files
                .entry(path)
                .or_insert_with_key(|path| stamp(path));
        }
    }

    /// Returns once something has changed and has then lain still, as a save may take several steps.
    pub fn wait(&mut self) {
        while !self.restamp() {
            std::thread::sleep(INTERVAL);
        }
        while {
            std::thread::sleep(INTERVAL);
            self.restamp()
        } {}
        self.folders.clear();
    }

    fn restamp(&mut self) -> bool {
        let mut has_changed = false;
        for (path, known) in self.files.iter_mut().chain(&mut self.folders) {
            has_changed |= std::mem::replace(known, stamp(path)) != *known;
        }
        has_changed
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}
