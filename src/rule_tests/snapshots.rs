//! The file of accepted outputs beside a rule file: each title, with its text indented below.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::input::read_text;

/// Tells our file from one of the user's that happens to have its name.
const FIRST_LINE: &str = "// Accepted with `framelog test`.";
const INDENT: &str = "    ";

pub struct Snapshots {
    pub path: PathBuf,
    pub texts: BTreeMap<String, String>,
}

impl Snapshots {
    /// Empty, if there is no file yet.
    pub fn beside(rules: &Path) -> Result<Self> {
        let path = rules.with_extension("snapshots");
        let mut texts = BTreeMap::new();
        if path.exists() {
            let file = read_text(&path)?;
            let mut lines = file.trim_start().lines().map(str::trim_end).peekable();
            ensure!(
                lines.next().is_none_or(|first| first == FIRST_LINE),
                "{} does not start with the line\n  {FIRST_LINE}\nso framelog did not write it; move it out of the way",
                path.display()
            );
            while let Some(title) = lines.find(|line| !line.is_empty()) {
                let is_inside = |line: &&str| line.is_empty() || line.starts_with(INDENT);
                let body = std::iter::from_fn(|| lines.next_if(is_inside));
                let body: Vec<_> = body
                    .map(|line| line.get(INDENT.len()..).unwrap_or(""))
                    .collect();
                texts.insert(title.to_owned(), tidy(&body.join("\n")));
            }
        }
        Ok(Self { path, texts })
    }

    /// Writes the texts that have these titles, in that order.
    pub fn save<'a>(&self, titles: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let (mut file, mut left) = (format!("{FIRST_LINE}\n"), self.texts.clone());
        for title in titles {
            let Some(text) = left.remove(title) else {
                continue;
            };
            file.extend(["\n", title, "\n"]);
            for line in text.lines() {
                file.extend([if line.is_empty() { "" } else { INDENT }, line, "\n"]);
            }
        }
        let write = || -> Result<()> {
            let folder = self.path.with_file_name(".");
            let mut draft =
                tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
            draft.write_all(file.as_bytes())?;
            draft.persist(&self.path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// Without the spaces that editors strip, so that saving the file changes no snapshot.
pub(super) fn tidy(text: &str) -> String {
    let lines = text.trim_end().lines().map(str::trim_end);
    lines.flat_map(|line| [line, "\n"]).collect()
}
