//! The user's own annotations, added to a release.

use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rkyv::{Archive, Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use super::files::{EXEMPLARS, FULLTEXT, RELATIONS};
use super::{AnnotationId, Release, SentenceId, read};
use crate::cache::{Cache, build_stamp};
use crate::progress;

const FOLDER: &str = "annotations";
/// Fewer bytes are read in a twentieth of a second, which is not worth a copy of the release.
const WORTH_CACHING: u64 = 4 << 20;
/// What the entries besides the newest may take.
const OTHERS_BYTES: u64 = 1 << 30;

/// A file of the user's that decides the result.
#[derive(Archive, Serialize, Deserialize, serde::Serialize, Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// What it holds, such as `annotations` or `elements`.
    pub role: String,
    pub path: String,
    /// Of its content.
    pub xxh3: String,
}

impl Input {
    pub fn new(role: &str, path: &Path, text: &str) -> Self {
        Self::with_digest(role, path, xxh3_128(text.as_bytes()))
    }

    pub fn with_digest(role: &str, path: &Path, digest: u128) -> Self {
        Self {
            role: role.to_owned(),
            path: path.display().to_string(),
            xxh3: format!("{digest:032x}"),
        }
    }
}

/// Where the user's part of a release begins.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub struct Own {
    /// Whether the release's annotations made way for them.
    pub is_alone: bool,
    pub first_annotation: AnnotationId,
    pub first_sentence: SentenceId,
}

impl Release {
    /// The release that `base` reads, with the annotations in these files and folders. With
    /// `is_alone` they replace the release's, whose sentences stay so that the leak guard still
    /// knows them. `base_stamp` must change whenever the base does.
    pub fn with_own(
        base: impl FnOnce() -> Result<Self>,
        base_stamp: impl FnOnce() -> Result<u128>,
        paths: &[PathBuf],
        is_alone: bool,
        cache: &Cache,
    ) -> Result<Self> {
        let files = paths.iter().map(|path| files_of(path));
        let files = files.collect::<Result<Vec<_>>>()?.concat();
        // The files are stamped before they are read, so an edit during the read shows next time.
        let Some(stamps) = stamps_if_large(&files) else {
            return base()?.add_own(&files, is_alone);
        };
        let base_stamp = base_stamp()?;
        // One entry for a list of paths, so that editing a file does not fill the disk.
        let entry = format!("{FOLDER}/{:032x}", digest((base_stamp, paths, is_alone)));
        let stamp = digest((build_stamp(), &files, stamps));
        if let Some(release) = Self::recall(stamp, &entry, cache) {
            cache.touch(&entry);
            return Ok(release);
        }
        let base = base()?;
        progress::note("Reading your annotations…");
        let mut release = base.add_own(&files, is_alone)?;
        cache.trim(FOLDER, OTHERS_BYTES, usize::MAX);
        release.store(stamp, &entry, cache);
        Ok(release)
    }

    fn add_own(mut self, files: &[PathBuf], is_alone: bool) -> Result<Self> {
        if is_alone {
            self.annotations.clear();
            self.given_ids.clear();
            self.origins.clear();
        }
        self.own = Some(Own {
            is_alone,
            first_annotation: AnnotationId::new(self.annotations.len()),
            first_sentence: SentenceId::new(self.sentences.len()),
        });
        let mut release = read::add_own(self, files)?;

        let mut hasher = Xxh3::new();
        hasher.update(&release.fingerprint.to_le_bytes());
        hasher.update(&[u8::from(is_alone)]);
        // A file's name is the document of the lines that name none.
        for input in &release.inputs {
            hasher.update(input.path.as_bytes());
            hasher.update(input.xxh3.as_bytes());
        }
        release.fingerprint = hasher.digest128();
        Ok(release)
    }

    pub fn is_own(&self, annotation: AnnotationId) -> bool {
        (self.own.as_ref()).is_some_and(|own| annotation >= own.first_annotation)
    }
}

/// `None` unless all are plain files, and together worth caching.
fn stamps_if_large(files: &[PathBuf]) -> Option<Vec<[u64; 4]>> {
    let plain = |path: &PathBuf| path.metadata().ok().filter(fs::Metadata::is_file);
    let files: Vec<_> = files.iter().map(plain).collect::<Option<_>>()?;
    let bytes: u64 = files.iter().map(fs::Metadata::len).sum();
    (bytes >= WORTH_CACHING).then(|| files.iter().map(super::files::stamp).collect())
}

fn digest(value: impl Hash) -> u128 {
    let mut hasher = Xxh3::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

/// `path` itself, or the annotation files in it and in its `fulltext/` and `lu/`.
fn files_of(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    // The XML at the top of a release is its lexicon.
    let mut files = match path.join(RELATIONS).exists() {
        true => list(path, &["jsonl", "conll"])?,
        false => list(path, &["jsonl", "conll", "xml"])?,
    };
    for folder in [FULLTEXT, EXEMPLARS].map(|name| path.join(name)) {
        if folder.is_dir() {
            files.extend(list(&folder, &["xml"])?);
        }
    }
    ensure!(
        !files.is_empty(),
        "{} holds no annotations: no *.jsonl, *.conll or *.xml, and no {FULLTEXT}/ or {EXEMPLARS}/",
        path.display()
    );
    Ok(files)
}

/// The files of `folder` with these extensions, in order. Hidden ones and Excel's locks are litter.
pub(super) fn list(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let entries = (fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>))
        .with_context(|| format!("cannot list {}", folder.display()))?;
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default();
        !name.starts_with(['.', '~'])
            && (extensions.iter()).any(|wanted| extension.eq_ignore_ascii_case(wanted))
    };
    let mut files: Vec<_> = (entries.iter().map(|entry| entry.path()).filter(is_wanted)).collect();
    files.sort();
    Ok(files)
}
