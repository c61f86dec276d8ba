//! The user's own annotations, added to a release.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rkyv::{Archive, Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use super::files::{EXEMPLARS, FULLTEXT, RELATIONS};
use super::{AnnotationId, Release, SentenceId, read};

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
    /// The files and folders, as they were named.
    pub paths: Vec<String>,
    /// Whether the release's annotations made way for them.
    pub is_alone: bool,
    pub first_annotation: AnnotationId,
    pub first_sentence: SentenceId,
}

impl Release {
    /// Adds the annotations in these files and folders. With `is_alone` they replace the release's,
    /// whose sentences stay so that the leak guard still knows them.
    pub fn with_own(mut self, paths: &[PathBuf], is_alone: bool) -> Result<Self> {
        ensure!(
            self.own.is_none(),
            "this release already has other annotations added; read it afresh"
        );
        if is_alone {
            self.annotations.clear();
            self.given_ids.clear();
            self.origins.clear();
        }
        self.own = Some(Own {
            paths: names(paths),
            is_alone,
            first_annotation: AnnotationId::new(self.annotations.len()),
            first_sentence: SentenceId::new(self.sentences.len()),
        });
        let files = paths.iter().map(|path| files_of(path));
        let files = files.collect::<Result<Vec<_>>>()?.concat();
        let mut release = read::add_own(self, &files)?;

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

    /// Whether [`Self::with_own`] made it from these arguments.
    pub fn has_own(&self, paths: &[PathBuf], is_alone: bool) -> bool {
        match &self.own {
            Some(own) => own.paths == names(paths) && own.is_alone == is_alone,
            None => paths.is_empty(),
        }
    }

    pub fn is_own(&self, annotation: AnnotationId) -> bool {
        (self.own.as_ref()).is_some_and(|own| annotation >= own.first_annotation)
    }
}

fn names(paths: &[PathBuf]) -> Vec<String> {
    (paths.iter().map(|path| path.display().to_string())).collect()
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
