//! The rule files inside the binary, as text to read and to copy.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use framelog_datalog::diagnostic::closest;
use framelog_rules::LIBRARY;

use crate::style::did_you_mean;

/// Ends a user's copy.
const INVITATION: &str = r#"
// A notion of your own adds to `settled` the pairs that it is sure of, or to `candidate` those
// that must compete. `framelog rules show lib/vocabulary` lists the facts that it can read.
// For a start, take the slashes from this one, which pairs core elements by their place in the frame:
//
// @[name = "same_core_position"]
// candidate(Frame, Element, OtherFrame, Other, 1, 0) :-
//     neighbours(Frame, OtherFrame),
//     coreness(Frame, Element, "Core"), position(Frame, Element, Position),
//     coreness(OtherFrame, Other, "Core"), position(OtherFrame, Other, Position).
"#;

#[derive(Clone, Copy)]
pub struct ShippedFile {
    /// Such as `lexical` or `lib/paths`.
    pub name: &'static str,
    pub text: &'static str,
}

pub fn files() -> impl Iterator<Item = ShippedFile> + Clone {
    LIBRARY.iter().filter_map(|&(name, text)| {
        let name = name.strip_suffix(".dl")?;
        Some(ShippedFile { name, text })
    })
}

/// Takes a name as `rules list` gives it or as a proof cites it, with or without its folder.
pub fn find(written: &str) -> Result<ShippedFile> {
    let name = written.strip_prefix("rules/").unwrap_or(written);
    let name = name.strip_suffix(".dl").unwrap_or(name);
    let stem = |file: ShippedFile| file.name.rsplit('/').next().unwrap_or(file.name);
    let found = (files().find(|file| file.name.eq_ignore_ascii_case(name)))
        .or_else(|| files().find(|&file| stem(file).eq_ignore_ascii_case(name)));
    found.ok_or_else(|| {
        let near = closest(name, files().flat_map(|file| [file.name, stem(file)]));
        anyhow!(
            "no shipped rule file is named `{written}`{}\n`framelog rules list` lists them.",
            did_you_mean(near)
        )
    })
}

impl ShippedFile {
    /// The first sentence of its opening comment.
    pub fn summary(self) -> String {
        let lines = self.text.lines().map_while(|line| line.strip_prefix("// "));
        let comment = lines.collect::<Vec<_>>().join(" ");
        let end = comment.find(". ").map_or(comment.len(), |dot| dot + 1);
        comment[..end].to_owned()
    }

    /// Writes a copy for the user to edit, and returns its path. It replaces nothing.
    pub fn copy_to(self, path: &Path) -> Result<PathBuf> {
        ensure!(
            !self.name.starts_with("lib/"),
            "{0} is a part of the library and no rule set; `framelog rules show {0}` prints it",
            self.name
        );
        let path = match path.extension() {
            Some(_) => path.to_owned(),
            None => path.with_extension("dl"),
        };
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already; choose another name",
            path.display()
        );
        // The copy lies outside the shipped folders, and finds their files from the top.
        let mut text = self.text.replace(".include \"../", ".include \"");
        if text.contains(".include") {
            text += INVITATION;
        }
        let write = || -> Result<()> {
            let folder = path.with_file_name(".");
            std::fs::create_dir_all(path.with_file_name(""))?;
            // `File::create_new` follows the umask, as a temporary file's own mode would not.
            let mut draft =
                tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
            draft.write_all(text.as_bytes())?;
            draft.persist_noclobber(&path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}
