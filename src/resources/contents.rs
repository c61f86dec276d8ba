//! The text files of a small corpus, which may be a folder or a zip.

use std::fs::{self, File};
use std::hash::Hash;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xxhash_rust::xxh3::Xxh3;
use zip::ZipArchive;

pub struct TextFile {
    /// What messages call it. In a zip, it continues the zip's own path.
    pub path: PathBuf,
    pub text: String,
}

/// The files whose last name `is_wanted` accepts, sorted by path.
pub fn text_files(corpus: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<TextFile>> {
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    // Hidden files are the litter of editors and of macOS.
    let is_wanted = |path: &Path| {
        let name = path.file_name().and_then(|name| name.to_str());
        name.is_some_and(|name| !name.starts_with('.') && is_wanted(name))
    };
    let mut files = Vec::new();
    let mut add = |path: PathBuf, text: io::Result<String>| {
        let text = text.with_context(|| unreadable(&path))?;
        files.push(TextFile { path, text });
        anyhow::Ok(())
    };
    if corpus.is_dir() {
        for entry in fs::read_dir(corpus).with_context(|| unreadable(corpus))? {
            let path = entry?.path();
            if is_wanted(&path) {
                add(path.clone(), fs::read_to_string(path))?;
            }
        }
    } else {
        let file = File::open(corpus).with_context(|| unreadable(corpus))?;
        let mut zip = ZipArchive::new(BufReader::new(file))
            .with_context(|| format!("{} is neither a folder nor a whole zip", corpus.display()))?;
        for index in 0..zip.len() {
            let member = zip.by_index(index).with_context(|| unreadable(corpus))?;
            let path = corpus.join(&*member.name()?);
            if member.is_file() && is_wanted(&path) {
                add(path, io::read_to_string(member))?;
            }
        }
    }
    files.sort_by(|left, right| left.path.cmp(&right.path));
    Ok(files)
}

/// Changes when the corpus is moved or one of its files is edited.
pub fn stamp(corpus: &Path) -> u128 {
    let inside = fs::read_dir(corpus).into_iter().flatten().flatten();
    let mut paths: Vec<_> = inside.map(|entry| entry.path()).collect();
    paths.push(corpus.to_owned());
    paths.sort();
    let mut hasher = Xxh3::new();
    for path in paths {
        let file = fs::metadata(&path).ok();
        (path, file.map(|file| (file.len(), file.modified().ok()))).hash(&mut hasher);
    }
    hasher.digest128()
}
