//! Which documents are dev and test.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::SplitChoice;
use crate::framenet::{DocumentId, Release};
use crate::input::read_text;
use crate::progress;

/// The lists of Open-SESAME, which most work on 1.5 and 1.7 reports on.
const STANDARD: &str = include_str!("standard-split.json");
const DEMO: &str = r#"{"dev": ["Demo__Harbour"], "test": ["Demo__Valley"]}"#;

/// The documents that are held out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Split {
    pub dev: Vec<DocumentId>,
    pub test: Vec<DocumentId>,
}

/// A split file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lists {
    #[serde(default)]
    dev: Vec<String>,
    #[serde(default)]
    test: Vec<String>,
}

impl Lists {
    fn parse(text: &str) -> Result<Self> {
        // serde would take an array too, and guess the parts from their order.
        ensure!(
            text.trim_start().starts_with('{'),
            "it does not start with `{{`"
        );
        Ok(serde_json::from_str(text)?)
    }
}

impl Split {
    pub fn choose(choice: &SplitChoice, release: &Release) -> Result<Self> {
        match choice {
            SplitChoice::None => Ok(Self::default()),
            SplitChoice::Standard => Ok(Self::standard(release)),
            SplitChoice::File(path) => Self::from_file(path, release),
        }
    }

    fn standard(release: &Release) -> Self {
        for lists in [STANDARD, DEMO] {
            let lists = Lists::parse(lists).expect("the built-in lists are valid");
            let (split, absent) = Self::find(&lists, release);
            let found = split.dev.len() + split.test.len();
            if found == 0 {
                continue;
            }
            if !absent.is_empty() {
                progress::note(format_args!(
                    "note: this release has only {found} of the standard split's {} dev and test \
                     documents",
                    found + absent.len()
                ));
            }
            return split;
        }
        progress::note(
            "note: this release has none of the standard split's documents, so dev and test are \
             empty; name your own with --split FILE, or pass --split none",
        );
        Self::default()
    }

    fn from_file(path: &Path, release: &Release) -> Result<Self> {
        let file = path.display();
        ensure!(
            path.exists(),
            "cannot read {file}; --split takes standard, none or a file"
        );
        let lists = Lists::parse(&read_text(path)?).with_context(|| {
            format!(
                "{file} is not a split file, which is JSON such as \
                 {{\"dev\": [\"ANC__110CYL072\"], \"test\": [\"KBEval__atm\"]}}"
            )
        })?;
        let (split, absent) = Self::find(&lists, release);
        if !absent.is_empty() {
            let lines: String = absent.iter().map(|name| suggest(name, release)).collect();
            bail!("{file} names documents that the release lacks:{lines}");
        }
        if let Some(&both) = split.dev.iter().find(|id| split.test.contains(id)) {
            bail!("{file} puts {} in both dev and test", release[both].name);
        }
        if split == Self::default() {
            bail!("{file} names no document; to hold nothing out, pass --split none");
        }
        Ok(split)
    }

    /// The listed documents that the release has, and the names of those that it lacks.
    fn find<'a>(lists: &'a Lists, release: &Release) -> (Self, Vec<&'a str>) {
        let mut absent = Vec::new();
        let [dev, test] = [&lists.dev, &lists.test].map(|names| {
            let mut documents = Vec::new();
            for name in names {
                let name = name.trim();
                let name = name.strip_suffix(".xml").unwrap_or(name);
                match release.document_ids().find(|&id| release[id].name == name) {
                    Some(document) => documents.push(document),
                    None => absent.push(name),
                }
            }
            documents.sort_unstable();
            documents.dedup();
            documents
        });
        (Self { dev, test }, absent)
    }
}

/// A line with `name`, and the document that was probably meant.
fn suggest(name: &str, release: &Release) -> String {
    let wanted = name.to_lowercase();
    let distance = |other: &str| {
        let other = other.to_lowercase();
        let without_corpus = other.split_once("__").map_or("", |parts| parts.1);
        strsim::levenshtein(&wanted, &other).min(strsim::levenshtein(&wanted, without_corpus))
    };
    let nearest = (release
        .documents
        .iter()
        .map(|d| (distance(&d.name), &d.name)))
    .min();
    match nearest.filter(|nearest| nearest.0 <= name.len() / 3) {
        Some((_, nearest)) => format!("\n  `{name}`; did you mean `{nearest}`?"),
        None => format!("\n  `{name}`"),
    }
}
