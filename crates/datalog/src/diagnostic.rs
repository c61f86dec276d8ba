//! Errors and warnings about rule files, and how they are shown.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::limits;
use crate::source::{Sources, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    /// The first is the place of the mistake; the others explain it.
    pub labels: Vec<Label>,
    pub help: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub text: String,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            labels: Vec::new(),
            help: Vec::new(),
        }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(message)
        }
    }

    /// The refusal of something that Soufflé has and we lack.
    pub(crate) fn unsupported(feature: &str, span: Span) -> Self {
        Self::error(format!("{feature} is not supported")).at(span)
    }

    pub fn at(self, span: Span) -> Self {
        self.label(span, "")
    }

    pub fn label(mut self, span: Span, text: impl Into<String>) -> Self {
        let text = text.into();
        self.labels.push(Label { span, text });
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }

    /// Adds "did you mean" if a candidate is close to `written`.
    pub fn suggest<'a>(self, written: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(written, candidates) {
            Some(name) => self.help(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.span)
    }

    fn group<'a>(&'a self, sources: &'a Sources) -> Group<'a> {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut files = Vec::new();
        for label in &self.labels {
            if !files.contains(&label.span.file) {
                files.push(label.span.file);
            }
        }
        let snippets = files.into_iter().map(|file| {
            let labels = self.labels.iter().enumerate();
            let here = labels.filter(|(_, label)| label.span.file == file);
            Snippet::source(&sources.files[file].text)
                .path(&sources.files[file].name)
                .annotations(here.map(|(index, label)| {
                    let kind = match index {
                        0 => AnnotationKind::Primary,
                        _ => AnnotationKind::Context,
                    };
                    kind.span(label.span.start..label.span.end)
                        .label((!label.text.is_empty()).then_some(&label.text))
                }))
        });
        Group::with_title(level.primary_title(&self.message))
            .elements(snippets)
            .elements(self.help.iter().map(|help| Level::HELP.message(help)))
    }
}

/// The candidate that `written` is most likely a misspelling of. Ties go to the first by name.
pub fn closest<'a>(
    written: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // Edit distance is quadratic, and nobody types a name this long.
    if written.len() > 200 {
        return None;
    }
    let allowed = (written.chars().count() + 1) / 3;
    let folded = written.to_lowercase();
    candidates
        .into_iter()
        .filter(|name| *name != written && name.len().abs_diff(written.len()) <= 2 * allowed)
        .map(|name| (strsim::osa_distance(&folded, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, name)| name)
}

/// Diagnostics with the text that they point into.
#[derive(Clone, Default)]
pub struct Diagnostics {
    pub items: Vec<Diagnostic>,
    sources: Sources,
}

impl Diagnostics {
    pub fn new(sources: &Sources, items: Vec<Diagnostic>) -> Self {
        let mut diagnostics = Self::default();
        for item in items {
            diagnostics.push(sources, item);
        }
        diagnostics
    }

    /// Every item must point into the same `sources`.
    pub fn push(&mut self, sources: &Sources, item: Diagnostic) {
        if self.items.is_empty() {
            self.sources = sources.clone();
        }
        self.items.push(item);
    }

    /// Every file that was read, unless there are no items.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn count(&self, severity: Severity) -> usize {
        let items = self.items.iter();
        items.filter(|item| item.severity == severity).count()
    }

    /// The items with a blank line between them, and no final line break.
    pub fn render(&self, colour: bool) -> String {
        let renderer = match colour {
            true => Renderer::styled(),
            false => Renderer::plain(),
        };
        let items = self.items.iter();
        let shown = items.map(|item| renderer.render(&[item.group(&self.sources)]));
        shown.collect::<Vec<_>>().join("\n\n")
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(false))
    }
}

impl fmt::Debug for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Diagnostics {}

/// Collects diagnostics while a program loads.
#[derive(Default)]
pub(crate) struct Report {
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    /// Counts repeats too, so that a stage can tell whether it failed.
    failures: usize,
}

impl Report {
    pub fn add(&mut self, item: Diagnostic) {
        let list = match item.severity {
            Severity::Error => {
                self.failures += 1;
                &mut self.errors
            }
            Severity::Warning => &mut self.warnings,
        };
        // Disjunctions, several heads and components check the same text more than once.
        let repeats = |old: &Diagnostic| old.span() == item.span() && old.message == item.message;
        if list.len() < limits::DIAGNOSTICS && !list.iter().any(repeats) {
            list.push(item);
        }
    }

    pub fn failures(&self) -> usize {
        self.failures
    }

    /// Whether further errors would go unshown, so that looking for them is wasted.
    pub fn is_full(&self) -> bool {
        self.errors.len() == limits::DIAGNOSTICS
    }

    /// Errors and then warnings, each in the order of the text.
    pub fn finish(self, sources: &Sources) -> Diagnostics {
        let cut = self
            .is_full()
            .then(|| Diagnostic::error(format!("stopped after {} errors", limits::DIAGNOSTICS)));
        let (mut errors, mut warnings) = (self.errors, self.warnings);
        // A place that an error already explains needs no warning of its own.
        warnings.retain(|warning| {
            let mut labels = errors.iter().flat_map(|error| &error.labels);
            !labels.any(|label| Some(label.span) == warning.span())
        });
        errors.sort_by_key(Diagnostic::span);
        warnings.sort_by_key(Diagnostic::span);
        errors.extend(cut);
        errors.extend(warnings);
        Diagnostics::new(sources, errors)
    }
}

/// "1 column", "2 columns".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
