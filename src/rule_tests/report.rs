//! A test's verdict, for reading.

use std::path::Path;

use similar::{ChangeTag, TextDiff};

use super::{Case, Verdict};
use crate::style::{BAD, CHANGED, FAINT, GOOD, paint};

const CONTEXT_LINES: usize = 3;

impl Verdict {
    /// With colour: a line for the case, then its reason or its change.
    pub fn text(&self, case: &Case, file: &Path) -> String {
        let (style, word, detail) = match self {
            Self::Passed => return format!("{} {}\n", paint(GOOD, "ok     "), case.title()),
            Self::Failed(reason) => (BAD, "FAILED ", reason.clone()),
            Self::Differs { old: None, new } => (CHANGED, "NEW    ", new.clone()),
            Self::Differs {
                old: Some(old),
                new,
            } => (CHANGED, "CHANGED", changed_lines(old, new)),
        };
        let place = paint(FAINT, format_args!("({}:{})", file.display(), case.line));
        let mut text = format!("{} {}  {place}\n", paint(style, word), case.title());
        for line in detail.lines() {
            text.extend([format!("        {line}").trim_end(), "\n"]);
        }
        text + "\n"
    }
}

fn changed_lines(old: &str, new: &str) -> String {
    let diff = TextDiff::from_lines(old, new);
    let hunks = diff.grouped_ops(CONTEXT_LINES).into_iter().map(|hunk| {
        let changes = hunk.iter().flat_map(|step| diff.iter_changes(step));
        let lines = changes.map(|change| {
            let line = change.value().trim_end();
            match change.tag() {
                ChangeTag::Equal => format!("  {line}\n"),
                ChangeTag::Delete => paint(BAD, format_args!("- {line}")) + "\n",
                ChangeTag::Insert => paint(GOOD, format_args!("+ {line}")) + "\n",
            }
        });
        lines.collect::<String>()
    });
    hunks.collect::<Vec<_>>().join("  …\n")
}
