//! Where the analyses of a corpus's sentences come from.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xxhash_rust::xxh3::Xxh3;

use crate::cache::Cache;
use crate::corpus::ReleaseChoice;
use crate::framenet::Input;
use crate::input::open_text;
use crate::options::Options;
use crate::trees::{self, Trees, conllu};

pub(super) struct Sources {
    pub trees: Option<PathBuf>,
    pub formulas: Option<PathBuf>,
    is_demo: bool,
    language: Option<String>,
    /// Of the two files' contents.
    pub digests: [Option<u128>; 2],
}

impl Sources {
    pub fn new(options: &Options, language: Option<&str>) -> Result<Self> {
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
            language: language.map(str::to_owned),
        })
    }

    /// One tree for each text. It is empty if the user's file has none.
    pub fn trees(&self, texts: &[&str], cache: &Cache) -> Result<Trees> {
        match &self.trees {
            Some(path) => conllu::matching(open_text(path)?, &path.display().to_string(), texts),
            None => trees::of_corpus(texts, self.language.as_deref(), self.is_demo, cache),
        }
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        let files = [("trees", &self.trees), ("formulas", &self.formulas)];
        (files.into_iter().zip(self.digests)).filter_map(|((role, path), digest)| {
            Some(Input::with_digest(role, path.as_deref()?, digest?))
        })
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
