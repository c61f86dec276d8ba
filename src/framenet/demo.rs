//! The built-in release: a few of FrameNet's frames, with sentences written for this project.

use include_dir::{Dir, include_dir};
use indicatif::ProgressBar;
use xxhash_rust::xxh3::Xxh3;

use super::files::Files;
use super::{Release, load, read};

/// A tree for every text of the release, as CoNLL-U with spaCy's labels.
pub const TREES: &str = include_str!("../../demo/trees.conllu");

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/demo/release");

pub fn release() -> Release {
    let mut release = Files::embedded("demo", &FILES)
        .and_then(|files| read::read(&files, &ProgressBar::hidden()))
        .expect("the demo is a valid release");
    let mut hasher = Xxh3::new();
    for file in FILES.files().chain(FILES.dirs().flat_map(Dir::files)) {
        hasher.update(file.contents());
    }
    release.fingerprint = load::with_reader(hasher.digest128());
    release
}
