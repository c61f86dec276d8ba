//! From text to a syntax tree: files are read and spliced as tokens, and then parsed as one stream.

pub mod ast;
pub mod include;
mod lexer;
pub mod limits;
pub mod parser;
mod token;

pub use self::token::Stream;
use crate::diagnostic::Report;
use crate::source::Sources;

/// Adds a query or a fact to `sources`, and returns its tokens. It can include nothing.
pub fn add_lone_text(
    sources: &mut Sources,
    name: &str,
    mut text: &str,
    report: &mut Report,
) -> Stream {
    if text.len() > limits::SOURCE_BYTES {
        report.add(include::too_large(name));
        text = "";
    }
    let file = sources.add(name, text);
    lexer::tokenize(file, &sources.files[file].text)
}
