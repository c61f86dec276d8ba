//! Puts a page in its file, and replaces nothing but an earlier page.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::html;
use crate::output::OutputFolder;

/// A page on its way. Dropping it without [`write`](Self::write) leaves no trace.
pub struct ReportFile {
    path: PathBuf,
    name: PathBuf,
    folder: OutputFolder,
}

impl ReportFile {
    /// Fails at once, before any long work, if `path` may not be written.
    pub fn begin(path: &Path) -> Result<Self> {
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        let name = path.file_name().filter(|_| !is_folder).with_context(|| {
            let example = path.join("report.html");
            format!(
                "{} is a folder; name a file, such as {}",
                path.display(),
                example.display()
            )
        })?;
        ensure_replaceable(path)?;
        let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
        Ok(Self {
            path: path.to_owned(),
            name: name.into(),
            folder: OutputFolder::begin_shared(parent.unwrap_or(Path::new(".")))?,
        })
    }

    pub fn write(self, page: &str) -> Result<()> {
        (self.folder.create(&self.name)?.write_all(page.as_bytes()))
            .with_context(|| format!("cannot write {}", self.path.display()))?;
        ensure_replaceable(&self.path)?;
        self.folder.commit()
    }
}

fn ensure_replaceable(path: &Path) -> Result<()> {
    let is_ours = match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Ok(metadata) if metadata.is_file() => holds_our_page(path),
        other => other.map(|_| false),
    };
    ensure!(
        is_ours.with_context(|| format!("cannot write {}", path.display()))?,
        "{} is not a report as framelog wrote it, so it stays; remove it, or choose another name",
        path.display()
    );
    Ok(())
}

fn holds_our_page(path: &Path) -> io::Result<bool> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    // Somebody else's file may be huge.
    (Read::by_ref(&mut file).take(html::OPENING.len() as u64)).read_to_end(&mut bytes)?;
    if bytes == html::OPENING.as_bytes() {
        file.read_to_end(&mut bytes)?;
    }
    Ok(str::from_utf8(&bytes).is_ok_and(html::is_unchanged))
}
