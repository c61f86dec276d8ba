//! Where the analyses of a corpus's sentences come from.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xxhash_rust::xxh3::Xxh3;

use crate::cache::Cache;
use crate::corpus::ReleaseChoice;
use crate::framenet::demo;
use crate::options::Options;
use crate::trees::{self, Trees, conllu};

pub(super) struct Sources {
    pub trees: Option<PathBuf>,
    pub formulas: Option<PathBuf>,
    is_demo: bool,
    /// Of the two files' contents.
    pub digests: [Option<u128>; 2],
}

impl Sources {
    pub fn new(options: &Options) -> Result<Self> {
        let digest = |path: &Option<PathBuf>| {
            let path = path.as_deref()?;
            Some(digest(path).with_context(|| format!("cannot read {}", path.display())))
        };
        Ok(Self {
            digests: [
                digest(&options.trees).transpose()?,
                digest(&options.formulas).transpose()?,
            ],
            trees: options.trees.clone(),
            formulas: options.formulas.clone(),
            is_demo: options.corpus.framenet == ReleaseChoice::Demo,
        })
    }

    /// One tree for each text. It is empty if the user's file has none.
    pub fn trees(&self, texts: &[&str], cache: &Cache) -> Result<Trees> {
        match &self.trees {
            Some(path) => {
                conllu::matching(trees::open_text(path)?, &path.display().to_string(), texts)
            }
            None if self.is_demo => trees::from_conllu(demo::TREES.as_bytes(), "the demo", texts),
            None => trees::parse_cached(texts, cache),
        }
    }
}

fn digest(path: &Path) -> Result<u128> {
    ensure!(
        path.metadata()?.is_file(),
        "it is read twice, so it must be a plain file"
    );
    let mut hasher = Xxh3::new();
    std::io::copy(&mut File::open(path)?, &mut hasher)?;
    Ok(hasher.digest128())
}
