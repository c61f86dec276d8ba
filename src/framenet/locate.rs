//! Finds the release at or below a path that the user gave.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::files::{FRAMES, RELATIONS};

/// Far enough to get from `nltk_data` to `corpora/framenet_v17`.
const SEARCH_DEPTH: usize = 2;

/// A release's own folder, or a file that should be its zip.
pub(super) fn locate(path: &Path) -> Result<PathBuf> {
    let metadata = fs::metadata(path).with_context(|| {
        format!(
            "cannot open {}, which should be 1.7, 1.5, demo, or a release's folder or zip",
            path.display()
        )
    })?;
    if !metadata.is_dir() || is_release(path) {
        return Ok(path.to_owned());
    }
    let mut level = vec![path.to_owned()];
    for _ in 0..SEARCH_DEPTH {
        level = level.iter().flat_map(|folder| children(folder)).collect();
        level.sort();
        let found: Vec<_> = (level.iter())
            .filter(|child| is_release(child) || is_packed_release(child))
            .collect();
        match found[..] {
            [] => {}
            [release] => return Ok(release.clone()),
            _ => bail!(
                "{} holds several FrameNet releases; name one of them:{}",
                path.display(),
                (found.iter().map(|path| format!("\n  {}", path.display()))).collect::<String>()
            ),
        }
    }
    bail!(not_a_release(path))
}

pub(super) fn not_a_release(path: &Path) -> String {
    format!(
        "{} is not a FrameNet release: it should hold {RELATIONS} and a folder {FRAMES}/",
        path.display()
    )
}

/// Either part will do, so that the error about a damaged release can name the other.
fn is_release(path: &Path) -> bool {
    path.join(RELATIONS).is_file() || path.join(FRAMES).is_dir() && path.join("lu").is_dir()
}

/// A zip with one of FrameNet's usual names, unless it lies unpacked beside itself.
fn is_packed_release(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    (name.starts_with("framenet") || name.starts_with("fndata"))
        && name.ends_with(".zip")
        && !is_release(&path.with_extension(""))
}

/// What cannot be listed holds no release that could be read.
fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}
