//! A release's XML files, whether they lie in a folder, in a zip or in the binary.

use std::fs::{self, DirEntry, File, Metadata};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, bail};
use include_dir::Dir;
use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;
use zip::ZipArchive;

use super::locate::not_a_release;
use super::xml::{self, Fault};

pub(super) const FRAMES: &str = "frame";
pub(super) const FULLTEXT: &str = "fulltext";
pub(super) const EXEMPLARS: &str = "lu";
pub(super) const RELATIONS: &str = "frRelation.xml";
const FOLDERS: [&str; 4] = ["", FRAMES, FULLTEXT, EXEMPLARS];

pub(super) struct Files {
    /// What messages call the release.
    root: PathBuf,
    /// Relative, with forward slashes, sorted.
    names: Vec<String>,
    store: Store,
}

type Archive = ZipArchive<BufReader<File>>;

enum Store {
    Folder,
    Zip {
        path: PathBuf,
        prefix: String,
        /// Each thread takes its own handle, so that they unpack side by side.
        idle: Mutex<Vec<Archive>>,
    },
    Embedded(&'static Dir<'static>),
}

impl Files {
    /// `path` is the release's own folder, or a zip.
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            let names = list_folder(path)?.into_iter().map(|file| file.0);
            return Self::new(path.to_owned(), names.collect(), Store::Folder);
        }
        let archive = open_zip(path)?;
        let all: Vec<_> = archive.file_names().flatten().collect();
        let prefixes: Vec<_> = (all.iter())
            .filter_map(|name| name.strip_suffix(RELATIONS))
            .filter(|prefix| prefix.is_empty() || prefix.ends_with(['/', '\\']))
            .collect();
        let prefix = match prefixes[..] {
            [] => bail!(not_a_release(path)),
            [prefix] => prefix.to_owned(),
            _ => bail!(
                "{} holds several FrameNet releases ({}); unpack it and name one",
                path.display(),
                prefixes.join(", ")
            ),
        };
        let names = (all.iter().filter_map(|name| name.strip_prefix(&prefix)))
            .filter(|name| is_wanted(name))
            .map(str::to_owned)
            .collect();
        let root = path.join(&prefix);
        let (path, idle) = (path.to_owned(), Mutex::new(vec![archive]));
        Self::new(root, names, Store::Zip { path, prefix, idle })
    }

    pub fn embedded(name: &str, folder: &'static Dir<'static>) -> Result<Self> {
        let files = folder.files().chain(folder.dirs().flat_map(Dir::files));
        let names = files.map(|file| file.path().to_string_lossy().replace('\\', "/"));
        Self::new(name.into(), names.collect(), Store::Embedded(folder))
    }

    fn new(root: PathBuf, mut names: Vec<String>, store: Store) -> Result<Self> {
        names.sort_unstable();
        let files = Self { root, names, store };
        let lacking = if !files.has(RELATIONS) {
            RELATIONS
        } else if files.within(FRAMES).is_empty() {
            "frame/*.xml"
        } else {
            return Ok(files);
        };
        let root = files.root.display();
        bail!("{root} is not a whole FrameNet release: it has no {lacking}")
    }

    pub fn has(&self, name: &str) -> bool {
        (self
            .names
            .binary_search_by(|other| other.as_str().cmp(name)))
        .is_ok()
    }

    pub fn within(&self, folder: &str) -> Vec<&str> {
        let names = self.names.iter().map(String::as_str);
        names.filter(|name| split(name).0 == folder).collect()
    }

    pub fn place(&self, name: &str) -> String {
        self.root.join(name).display().to_string()
    }

    /// Runs `parser` on a file's text, and gives a fault its file, line and column.
    pub fn parse<T>(&self, name: &str, parser: impl Fn(&str) -> Result<T, Fault>) -> Result<T> {
        let bytes =
            (self.read(name)).with_context(|| format!("cannot read {}", self.place(name)))?;
        let parsed = xml::decode(&bytes).and_then(parser);
        parsed.map_err(|fault| fault.into_error(&self.place(name), &bytes))
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        match &self.store {
            Store::Folder => Ok(fs::read(self.root.join(name))?),
            Store::Embedded(folder) => {
                Ok((folder.get_file(name).context("no such file")?.contents()).to_vec())
            }
            Store::Zip { path, prefix, idle } => {
                let spare = idle.lock().expect("no holder panics").pop();
                let mut archive = spare.map_or_else(|| open_zip(path), Ok)?;
                let mut bytes = Vec::new();
                (archive.by_name(&format!("{prefix}{name}"))?).read_to_end(&mut bytes)?;
                idle.lock().expect("no holder panics").push(archive);
                Ok(bytes)
            }
        }
    }
}

/// A hash of the name, size and times of every file that the reader would open.
pub(super) fn fingerprint(path: &Path) -> Result<u128> {
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    let mut stamps = if path.is_dir() {
        (list_folder(path)?.into_par_iter())
            .map(|(name, entry)| {
                let metadata = match entry.file_type() {
                    Ok(kind) if kind.is_symlink() => fs::metadata(entry.path()),
                    _ => entry.metadata(),
                };
                Ok((
                    name,
                    stamp(&metadata.with_context(|| unreadable(&entry.path()))?),
                ))
            })
            .collect::<Result<_>>()?
    } else {
        let metadata = fs::metadata(path).with_context(|| unreadable(path))?;
        vec![(String::new(), stamp(&metadata))]
    };
    stamps.sort_unstable();
    let mut hasher = Xxh3::new();
    for (name, numbers) in stamps {
        hasher.update(name.as_bytes());
        hasher.update(numbers.map(u64::to_le_bytes).as_flattened());
    }
    Ok(hasher.digest128())
}

pub(super) fn stamp(metadata: &Metadata) -> [u64; 4] {
    let modified = (metadata.modified().ok()).and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let modified = modified.unwrap_or_default().as_nanos() as u64;
    // An editor or `cp -p` can put the modification time back, but not the change time.
    #[cfg(unix)]
    let changed = {
        use std::os::unix::fs::MetadataExt;
        [metadata.ctime() as u64, metadata.ctime_nsec() as u64]
    };
    #[cfg(not(unix))]
    let changed = [0, 0];
    [metadata.len(), modified, changed[0], changed[1]]
}

fn list_folder(root: &Path) -> Result<Vec<(String, DirEntry)>> {
    let mut files = Vec::new();
    for folder in FOLDERS {
        let path = root.join(folder);
        let entries = match fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            entries => entries.with_context(|| format!("cannot list {}", path.display()))?,
        };
        let slash = if folder.is_empty() { "" } else { "/" };
        for entry in entries {
            let name = [folder, slash, &entry.file_name().to_string_lossy()].concat();
            if is_wanted(&name) {
                files.push((name, entry));
            }
        }
    }
    Ok(files)
}

fn open_zip(path: &Path) -> Result<Archive> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    ZipArchive::new(BufReader::new(file))
        .with_context(|| format!("{} is neither a folder nor a whole zip", path.display()))
}

/// Hidden files are the litter of editors and of macOS, such as `._Killing.xml`.
fn is_wanted(name: &str) -> bool {
    let (folder, file) = split(name);
    FOLDERS.contains(&folder) && file.ends_with(".xml") && !file.starts_with('.')
}

/// The folder and the file. Some Windows tools write backslashes into a zip.
fn split(name: &str) -> (&str, &str) {
    name.rsplit_once(['/', '\\']).unwrap_or(("", name))
}

/// A file's name without its folder and `.xml`.
pub(super) fn stem(name: &str) -> &str {
    let file = split(name).1;
    file.strip_suffix(".xml").unwrap_or(file)
}
