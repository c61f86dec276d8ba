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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

impl Sources {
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
