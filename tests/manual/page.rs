//! Finds the examples in a page of Markdown.

use std::fs;
use std::path::Path;

use regex::Regex;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Page {
    pub name: String,
    pub examples: Vec<Example>,
}

/// A fenced block, or a command in backticks.
pub struct Example {
    pub line: usize,
    /// What follows the fence, or `inline`.
    pub info: String,
    pub body: String,
}

/// The README, the other pages beside it, and the manual.
pub fn all() -> Vec<Page> {
    let mut names = Vec::new();
    for folder in ["", "docs/"] {
        for entry in fs::read_dir(Path::new(ROOT).join(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            names.extend(name.ends_with(".md").then(|| format!("{folder}{name}")));
        }
    }
    names.sort();
    let read = |name: String| Page {
        examples: examples(&fs::read_to_string(Path::new(ROOT).join(&name)).unwrap()),
        name,
    };
    names.into_iter().map(read).collect()
}

pub fn examples(text: &str) -> Vec<Example> {
    let code = Regex::new(r"(?s)```([^\n]*)\n(.*?)```|`([^`]+)`").unwrap();
    let command = Regex::new(r"^(\w+=\S+ )*(framelog|python3?|cargo|pytest|pip)\s").unwrap();
    let example = |found: regex::Captures| {
        let line = text[..found.get(0)?.start()].matches('\n').count() + 1;
        let (info, body) = match found.get(3).map(|it| it.as_str()) {
            None => (&found[1], found[2].to_owned()),
            Some(words) if command.is_match(words) => {
                ("inline", words.replace('\n', " ").replace("\\|", "|"))
            }
            Some(_) => return None,
        };
        let info = info.to_owned();
        Some(Example { line, info, body })
    };
    code.captures_iter(text).filter_map(example).collect()
}

impl Example {
    /// Each command, with its output if the page shows any.
    pub fn commands(&self) -> Vec<(String, Option<&str>)> {
        let mut commands: Vec<(String, Option<&str>)> = Vec::new();
        if self.info == "console" {
            let starts = Regex::new(r"(?m)^\$ ").unwrap();
            for session in starts.split(&self.body).skip(1) {
                let (line, shown) = session.split_once('\n').unwrap();
                commands.push((line.to_owned(), Some(shown)));
            }
        } else {
            let joined = self.body.replace("\\\n", "");
            let lines = joined.lines().map(str::trim);
            let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
            commands.extend(lines.map(|line| (line.to_owned(), None)));
        }
        commands
    }
}

/// The first of the pieces between the `…` of `shown` that is not printed after those before it.
pub fn missing_piece<'a>(shown: &'a str, printed: &str) -> Option<&'a str> {
    let mut rest = printed;
    (shown.split('…').map(str::trim))
        .find(|piece| rest.split_once(piece).map(|it| rest = it.1).is_none())
}
