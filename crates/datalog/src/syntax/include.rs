//! Finds the files of a program and splices their tokens in place of each `.include`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::lexer::{tokenize, unescape};
use super::limits;
use super::token::{Directive, Doc, Kind, Stream, Token};
use crate::diagnostic::{Diagnostic, Report};
use crate::source::{Sources, Span};

/// Embedded rule files: a relative name such as `lib/paths.dl`, and the text.
pub type Library<'a> = &'a [(&'a str, &'a str)];

/// Where a program starts.
#[derive(Clone, Copy, Debug)]
pub enum Entry<'a> {
    File(&'a Path),
    /// A name in the library, with its extension.
    Shipped(&'a str),
    /// Text from elsewhere. It can include files of the library only.
    Text {
        name: &'a str,
        text: &'a str,
    },
}

#[derive(Clone, PartialEq)]
enum Origin {
    Disk { path: PathBuf, canonical: PathBuf },
    Shipped(usize),
    Text,
}

pub struct Reader<'a> {
    library: Library<'a>,
    report: &'a mut Report,
    sources: Sources,
    /// One for each of `sources`.
    origins: Vec<Origin>,
    /// The files being read, outermost first, each with the `.include` that opened it.
    open: Vec<(usize, Option<Span>)>,
    passed_once: Vec<usize>,
    bytes: usize,
    includes: usize,
    stream: Stream,
}

/// A program's text, ready to parse.
pub struct Spliced {
    pub sources: Sources,
    pub stream: Stream,
    pub files: Vec<PathBuf>,
}

impl<'a> Reader<'a> {
    pub fn new(library: Library<'a>, report: &'a mut Report) -> Self {
        Self {
            library,
            report,
            sources: Sources::default(),
            origins: Vec::new(),
            open: Vec::new(),
            passed_once: Vec::new(),
            bytes: 0,
            includes: 0,
            stream: Stream::default(),
        }
    }

    pub fn read(&mut self, entry: Entry) {
        let file = match entry {
            Entry::File(path) => self.disk_file(path),
            Entry::Text { name, text } => Ok(self.add(name, text, Origin::Text)),
            Entry::Shipped(name) => self.shipped_file(name).ok_or_else(|| {
                Diagnostic::error(format!("no shipped rule file is named `{name}`"))
                    .suggest(name, self.library.iter().map(|(name, _)| *name))
            }),
        };
        if let Err(error) = file.and_then(|file| self.splice(file, None)) {
            self.report.add(error);
        }
    }

    pub fn finish(self) -> Spliced {
        let files = self.origins.into_iter().filter_map(|origin| match origin {
            Origin::Disk { path, .. } => Some(path),
            _ => None,
        });
        Spliced {
            sources: self.sources,
            stream: self.stream,
            files: files.collect(),
        }
    }

    fn add(&mut self, name: &str, text: &str, origin: Origin) -> usize {
        self.origins.push(origin);
        self.sources.add(name, text)
    }

    fn shipped_file(&mut self, name: &str) -> Option<usize> {
        let index = self.library.iter().position(|file| file.0 == name)?;
        let origin = Origin::Shipped(index);
        let known = self.origins.iter().position(|known| *known == origin);
        let text = self.library[index].1;
        Some(known.unwrap_or_else(|| self.add(&format!("rules/{name}"), text, origin)))
    }

    fn disk_file(&mut self, path: &Path) -> Result<usize, Diagnostic> {
        let failed = |error| Diagnostic::error(format!("cannot read {}: {error}", path.display()));
        // A pipe has no canonical path, and is readable all the same.
        let canonical = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let same = |known: &Origin| matches!(known, Origin::Disk { canonical: known, .. } if *known == canonical);
        if let Some(known) = self.origins.iter().position(same) {
            return Ok(known);
        }
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(limits::SOURCE_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(failed)?;
        if bytes.len() > limits::SOURCE_BYTES {
            return Err(too_large(&path.display().to_string()));
        }
        let text = String::from_utf8(bytes)
            .map_err(|error| failed(io::Error::other(error)).help("save the file as UTF-8"))?;
        let name = path.display().to_string();
        let path = path.to_owned();
        Ok(self.add(&name, &text, Origin::Disk { path, canonical }))
    }

    fn find(&mut self, name: &str, from: usize) -> Result<usize, Diagnostic> {
        match self.origins[from].clone() {
            Origin::Disk { path, canonical } => {
                let beside = path.with_file_name("").join(name);
                // A copy that extends the shipped file of its own name does not mean itself.
                let extends_shipped = beside.canonicalize().is_ok_and(|found| found == canonical)
                    && self.library.iter().any(|file| file.0 == name);
                if beside.exists() && !extends_shipped {
                    return self.disk_file(&beside);
                }
            }
            Origin::Shipped(index) => {
                let beside = Path::new(self.library[index].0).with_file_name(name);
                if let Some(file) = library_name(&beside).and_then(|name| self.shipped_file(&name))
                {
                    return Ok(file);
                }
            }
            Origin::Text => {}
        }
        let shipped = library_name(Path::new(name)).and_then(|name| self.shipped_file(&name));
        shipped.ok_or_else(|| {
            Diagnostic::error(format!(
                "cannot find `{name}` beside this file or among the shipped rules"
            ))
            .suggest(name, self.library.iter().map(|(name, _)| *name))
        })
    }

    fn splice(&mut self, file: usize, included_at: Option<Span>) -> Result<(), Diagnostic> {
        let source = &self.sources.files[file];
        self.bytes += source.text.len();
        if self.bytes > limits::SOURCE_BYTES {
            return Err(too_large(&source.name));
        }
        let Stream { tokens, docs } = tokenize(file, &source.text);
        self.open.push((file, included_at));
        self.stream.tokens.reserve(tokens.len());
        let mut docs = docs.into_iter().peekable();
        for (index, &token) in tokens.iter().enumerate() {
            let follows_include =
                index > 0 && tokens[index - 1].kind == Kind::Directive(Directive::Include);
            let is_spliced = matches!(
                token.kind,
                Kind::Directive(Directive::Include | Directive::Once)
            );
            while let Some(doc) = docs.next_if(|doc| doc.before == index) {
                // A comment above `.include` is not about the first item of the other file.
                if !is_spliced {
                    let before = self.stream.tokens.len();
                    self.stream.docs.push(Doc { before, ..doc });
                }
            }
            match token.kind {
                Kind::Directive(Directive::Once) if self.passed_once.contains(&file) => break,
                Kind::Directive(Directive::Once) => self.passed_once.push(file),
                Kind::Directive(Directive::Include) => self.include(token, tokens[index + 1]),
                Kind::String if follows_include => {}
                _ => self.stream.tokens.push(token),
            }
        }
        self.open.pop();
        Ok(())
    }

    fn include(&mut self, directive: Token, name: Token) {
        if self.includes > limits::INCLUDES
            || self.bytes > limits::SOURCE_BYTES
            || self.report.is_full()
        {
            return;
        }
        if let Err(error) = self.try_include(directive.span, name) {
            self.report.add(match error.span() {
                Some(_) => error,
                None => error.at(name.span),
            });
        }
    }

    fn try_include(&mut self, directive: Span, name: Token) -> Result<(), Diagnostic> {
        let path = (name.kind == Kind::String).then(|| unescape(self.sources.text(name.span)));
        let Some(Ok(path)) = path else {
            return Err(Diagnostic::error(
                "expected a file name in quotes, with `/` between folders",
            )
            .at(directive)
            .help("write `.include \"file.dl\"`"));
        };
        self.includes += 1;
        if self.includes > limits::INCLUDES {
            return Err(Diagnostic::error(format!(
                "more than {} includes",
                limits::INCLUDES
            )));
        }
        let file = self.find(&path, directive.file)?;
        if let Some(first) = self.open.iter().position(|&(open, _)| open == file) {
            return match self.passed_once.contains(&file) {
                true => Ok(()),
                false => Err(self.cycle(first, name.span)),
            };
        }
        if self.open.len() > limits::INCLUDE_DEPTH {
            let limit = limits::INCLUDE_DEPTH;
            return Err(Diagnostic::error(format!(
                "includes nest more than {limit} deep"
            )));
        }
        self.splice(file, Some(name.span))
    }

    fn cycle(&self, first: usize, closing: Span) -> Diagnostic {
        let cycle = &self.open[first..];
        let name = |&(file, _): &(usize, _)| self.sources.files[file].name.as_str();
        let names: Vec<_> = cycle.iter().chain(&cycle[..1]).map(name).collect();
        let error = Diagnostic::error(format!("files include each other: {}", names.join(" → ")))
            .label(closing, "closes the cycle")
            .help("remove one `.include`, or start the files with `.once`");
        let earlier = cycle[1..].iter().filter_map(|&(_, span)| span);
        earlier.fold(error, Diagnostic::at)
    }
}

pub(super) fn too_large(name: &str) -> Diagnostic {
    let limit = limits::SOURCE_BYTES >> 20;
    Diagnostic::error(format!("{name} takes the program past {limit} MiB of text"))
        .help("put facts in a file of their own, and read it with `.input`")
}

/// The path without `.` and `..`, unless it leaves the library.
fn library_name(path: &Path) -> Option<String> {
    let mut parts = Vec::new();
    for component in path.components() {
        match component {
            Component::Normal(part) => parts.push(part.to_str()?),
            Component::ParentDir => _ = parts.pop()?,
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    Some(parts.join("/"))
}
