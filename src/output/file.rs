//! A single file of output, which replaces nothing but an earlier one of its kind.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::OutputFolder;

/// How to recognise a file that we wrote.
pub struct FileKind {
    /// Such as "a report".
    pub noun: &'static str,
    /// A fitting name.
    pub example: &'static str,
    pub opening: &'static str,
    /// Asked only about a text with that opening.
    pub is_unchanged: fn(&str) -> bool,
}

/// A file on its way. Dropping it without [`write`](Self::write) leaves no trace.
pub struct OutputFile {
    path: PathBuf,
    name: PathBuf,
    kind: &'static FileKind,
    folder: OutputFolder,
}

impl OutputFile {
    /// Fails at once, before any long work, if `path` may not be written.
    pub fn begin(path: &Path, kind: &'static FileKind) -> Result<Self> {
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let name = path.file_name().filter(|_| !is_folder).with_context(|| {
            let example = path.join(kind.example);
            format!(
                "{} is a folder; name a file, such as {}",
                path.display(),
                example.display()
            )
        })?;
        ensure_replaceable(path, kind)?;
        let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
        Ok(Self {
            path: path.to_owned(),
            name: name.into(),
            kind,
            folder: OutputFolder::begin_shared(parent.unwrap_or(Path::new(".")))?,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(self, text: &str) -> Result<()> {
        (self.folder.create(&self.name)?.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        ensure_replaceable(&self.path, self.kind)?;
        self.folder.commit()
    }
}

fn ensure_replaceable(path: &Path, kind: &FileKind) -> Result<()> {
    let is_ours = match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Ok(metadata) if metadata.is_file() => is_of_kind(path, kind),
        other => other.map(|_| false),
    };
    ensure!(
        is_ours.with_context(|| format!("cannot write {}", path.display()))?,
        "{} is not {} as framelog wrote it, so it stays; remove it, or choose another name",
        path.display(),
        kind.noun
    );
    Ok(())
}

fn is_of_kind(path: &Path, kind: &FileKind) -> io::Result<bool> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    // Somebody else's file may be huge.
    (Read::by_ref(&mut file).take(kind.opening.len() as u64)).read_to_end(&mut bytes)?;
    if bytes != kind.opening.as_bytes() {
        return Ok(false);
    }
    file.read_to_end(&mut bytes)?;
    Ok(str::from_utf8(&bytes).is_ok_and(kind.is_unchanged))
}
