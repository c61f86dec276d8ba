//! Copies that the user already has.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

/// An environment variable, unless it is empty.
pub fn setting(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// The corpus `name`, from the first of NLTK's usual folders that has it.
pub fn nltk_corpus(name: &str) -> Option<PathBuf> {
    let listed = setting("NLTK_DATA").unwrap_or_default();
    let python_environments = ["VIRTUAL_ENV", "CONDA_PREFIX"]
        .into_iter()
        .filter_map(setting)
        .flat_map(|prefix| ["", "share", "lib"].map(|part| Path::new(&prefix).join(part)));
    let system = [
        "/usr/share",
        "/usr/local/share",
        "/usr/lib",
        "/usr/local/lib",
    ];
    let usual = (env::home_dir().into_iter())
        .chain(python_environments)
        .chain(system.map(PathBuf::from))
        .map(|folder| folder.join("nltk_data"));
    let listed = env::split_paths(&listed).filter(|folder| folder != Path::new(""));
    corpus_in(listed.chain(usual), name)
}

pub fn corpus_in(folders: impl IntoIterator<Item = PathBuf>, name: &str) -> Option<PathBuf> {
    let has_files = |folder: &Path| folder.read_dir().is_ok_and(|mut all| all.next().is_some());
    folders
        .into_iter()
        .map(|folder| folder.join("corpora"))
        .flat_map(|corpora| [corpora.join(name), corpora.join(format!("{name}.zip"))])
        .find(|path| path.is_file() || has_files(path))
}

/// The model in `folder`, which may also be the Python package that wraps it.
pub fn model_in(folder: PathBuf, name: &str) -> Result<PathBuf> {
    let wrapped = folder.join(name);
    let model = if wrapped.is_dir() { wrapped } else { folder };
    ensure!(
        model.join("meta.json").is_file(),
        "FRAMELOG_MODEL names {}, which holds no meta.json; \
         name the folder {name}, or unset it to download the model",
        model.display()
    );
    Ok(model)
}
