//! The way in: reads, parses and checks a program.

use std::path::PathBuf;

use super::{Checker, SymbolUse, components, query};
use crate::diagnostic::{Diagnostics, Report};
use crate::program::{Program, RelationId};
use crate::source::Sources;
use crate::syntax::include::{Entry, Library, Reader, Spliced};
use crate::syntax::parser::Parser;
use crate::syntax::{Stream, add_lone_text};

#[derive(Clone, Debug)]
pub struct Loaded {
    pub program: Program,
    pub warnings: Diagnostics,
    /// The files read from disk, the entry first.
    pub files: Vec<PathBuf>,
    /// In the order of the text.
    pub symbols: Vec<SymbolUse>,
}

/// On failure, the warnings follow the errors.
pub fn load(entry: Entry, library: Library) -> Result<Loaded, Diagnostics> {
    load_with(entry, library, &[])
}

/// Loads as if each of `extra`, a name and a text, were included after the entry.
pub fn load_with(
    entry: Entry,
    library: Library,
    extra: &[(&str, &str)],
) -> Result<Loaded, Diagnostics> {
    load_parts(entry, library, extra, None).map(|(loaded, _)| loaded)
}

/// Adds a relation that holds the answers to `query`, the body of a rule. Its columns are the
/// variables in order of first use, without those inside aggregates or that start with `_`.
/// `extra` is as in [`load_with`].
pub fn load_query(
    entry: Entry,
    library: Library,
    extra: &[(&str, &str)],
    query: &str,
) -> Result<(Loaded, RelationId), Diagnostics> {
    load_parts(entry, library, extra, Some(query))
}

fn load_parts(
    entry: Entry,
    library: Library,
    extra: &[(&str, &str)],
    query: Option<&str>,
) -> Result<(Loaded, RelationId), Diagnostics> {
    let mut report = Report::default();
    let mut reader = Reader::new(library, &mut report);
    reader.read(entry);
    for &(name, text) in extra {
        reader.read(Entry::Text { name, text });
    }
    let Spliced {
        mut sources,
        stream,
        files,
    } = reader.finish();
    let query = query.map(|text| add_lone_text(&mut sources, "query", text, &mut report));
    let checked = check(&sources, stream, query, &mut report);
    let diagnostics = report.finish(&sources);
    let Some((program, symbols, answers)) = checked else {
        return Err(diagnostics);
    };
    let program = Program { sources, ..program };
    Ok((
        Loaded {
            program,
            warnings: diagnostics,
            files,
            symbols,
        },
        answers,
    ))
}

fn check(
    sources: &Sources,
    stream: Stream,
    query: Option<Stream>,
    report: &mut Report,
) -> Option<(Program, Vec<SymbolUse>, RelationId)> {
    let is_complete = report.failures() == 0;
    let items = Parser::new(sources, &stream, report).program()?;
    drop(stream);
    // Without a file, every name that it declares would be reported as unknown.
    if !is_complete {
        return None;
    }
    let items = components::expand(items, report)?;
    let query = query.and_then(|stream| Parser::new(sources, &stream, report).query());
    let query = query.map(|(body, span)| query::clause(body, span));
    let mut checker = Checker::new(&items, sources, report);
    let answers = query.as_ref().map(|query| checker.query(query));
    items
        .clauses
        .iter()
        .for_each(|clause| checker.clause(clause));
    let (program, symbols) = checker.finish()?;
    Some((program, symbols, answers.unwrap_or_default()))
}
