//! The text of rule files, and places in it.

#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub files: Vec<SourceFile>,
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The path as messages and proofs cite it.
    pub name: String,
    pub text: String,
}

/// A range of bytes in one of [`Sources::files`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// From the start of this span to the end of `last`, if that follows it in the same file.
    pub fn to(self, last: Span) -> Span {
        if last.file != self.file {
            return self;
        }
        Span {
            end: last.end.max(self.end),
            ..self
        }
    }
}

impl Sources {
    /// Adds a file without its byte order mark and with plain line ends, and returns its index.
    pub fn add(&mut self, name: &str, text: &str) -> usize {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        self.files.push(SourceFile {
            name: name.to_owned(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
        });
        self.files.len() - 1
    }

    pub fn text(&self, span: Span) -> &str {
        &self.files[span.file].text[span.start..span.end]
    }

    /// `file:line`.
    pub fn place(&self, span: Span) -> String {
        let file = &self.files[span.file];
        let line = file.text[..span.start].matches('\n').count() + 1;
        format!("{}:{line}", file.name)
    }
}
