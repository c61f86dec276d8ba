//! Reads a user's `.test` file: a keyword a line, and what it applies to.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use framelog_datalog::diagnostic::closest;

use crate::input::read_text;

const OPTIONS: &str = "options";
const KEYWORDS: [(&str, Kind); 6] = [
    ("holds", Kind::Holds),
    ("never", Kind::Never),
    ("query", Kind::Query),
    ("why", Kind::Why),
    ("why-not", Kind::WhyNot),
    ("diff", Kind::Diff),
];

const SAMPLE: &str = r#"  options --framenet demo
  holds   equivalent("Colonization", "Time", "Residence", "Time")
  never   equivalent("Colonization", "Colonists", "Residence", "Location")
  why     equivalent("Colonization", "Time", "Residence", "Time")"#;

#[derive(Debug, PartialEq, Eq)]
pub struct TestFile {
    pub path: PathBuf,
    /// The words of its `options` lines.
    pub options: Vec<String>,
    pub cases: Vec<Case>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Case {
    pub line: usize,
    pub kind: Kind,
    pub argument: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Holds,
    Never,
    Query,
    Why,
    WhyNot,
    Diff,
}

impl Case {
    /// Names the case in reports, and its snapshot.
    pub fn title(&self) -> String {
        let keyword = KEYWORDS.iter().find(|keyword| keyword.1 == self.kind);
        format!(
            "{} {}",
            keyword.expect("each kind has one").0,
            self.argument
        )
    }
}

impl TestFile {
    /// The tests of `rules.dl` are in `rules.test`.
    pub fn beside(rules: &Path) -> Result<Self> {
        let path = rules.with_extension("test");
        ensure!(
            path.exists(),
            "{} has no tests yet. Write them in {}, such as\n{SAMPLE}",
            rules.display(),
            path.display()
        );
        Self::parse(&read_text(&path)?, path)
    }

    fn parse(text: &str, path: PathBuf) -> Result<Self> {
        let (mut options, mut cases) = (Vec::new(), Vec::<Case>::new());
        let mut mistakes = Vec::new();
        for (line, text) in (1..).zip(text.lines()) {
            let text = without_comment(text).trim();
            let mut complain = |mistake: String| {
                mistakes.push(format!("{}:{line}: {mistake}", path.display()));
            };
            if let Some(open) = cases
                .last_mut()
                .filter(|case| case.argument.ends_with([',', ';']))
            {
                open.argument = format!("{} {text}", open.argument).trim().to_owned();
                continue;
            }
            let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            let (keyword, argument) = (word.to_lowercase(), rest.trim().to_owned());
            match KEYWORDS.iter().find(|known| known.0 == keyword) {
                None if text.is_empty() => {}
                None if keyword == OPTIONS => match shlex::split(&argument) {
                    Some(words) => options.extend(words),
                    None => complain("a quote is not closed".to_owned()),
                },
                None => complain(unknown_keyword(word)),
                Some(_) if argument.is_empty() => complain(format!("nothing follows `{word}`")),
                Some(&(_, kind)) => cases.push(Case {
                    line,
                    kind,
                    argument,
                }),
            }
        }
        if !mistakes.is_empty() {
            bail!(mistakes.join("\n"));
        }
        ensure!(
            !cases.is_empty(),
            "{} has no tests. They look like this:\n{SAMPLE}",
            path.display()
        );
        Ok(Self {
            path,
            options,
            cases,
        })
    }
}

fn unknown_keyword(word: &str) -> String {
    let keywords = || KEYWORDS.iter().map(|known| known.0).chain([OPTIONS]);
    match closest(word, keywords()) {
        Some(near) => format!("no test starts with `{word}`; did you mean `{near}`?"),
        None => format!(
            "a line starts with one of {}, and not with `{word}`",
            keywords().collect::<Vec<_>>().join(", ")
        ),
    }
}

/// `//` starts a comment where it starts a word outside quotes.
fn without_comment(line: &str) -> &str {
    let (mut is_quoted, mut before) = (false, ' ');
    let mut characters = line.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' if is_quoted => _ = characters.next(),
            '"' => is_quoted = !is_quoted,
            '/' if !is_quoted && before.is_whitespace() && line[at..].starts_with("//") => {
                return &line[..at];
            }
            _ => {}
        }
        before = character;
    }
    line
}
