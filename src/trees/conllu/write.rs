//! Writes one tree as CoNLL-U.

use std::io::{self, Write};

use crate::trees::Token;

/// Writes a sentence and the blank line after it, or nothing if it has no tokens.
///
/// Whitespace inside `text` is written as single spaces, since a comment is one line.
pub fn write<'a>(
    output: &mut impl Write,
    text: &str,
    tokens: impl IntoIterator<Item = Token<&'a str>>,
) -> io::Result<()> {
    let mut tokens = tokens.into_iter().peekable();
    if tokens.peek().is_none() {
        return Ok(());
    }
    output.write_all(b"# text =")?;
    for word in text.split_whitespace() {
        output.write_all(b" ")?;
        output.write_all(word.as_bytes())?;
    }
    output.write_all(b"\n")?;
    let mut number = 0;
    while let Some(token) = tokens.next() {
        number += 1;
        write!(output, "{number}")?;
        for field in [
            token.form,
            token.lemma,
            token.pos,
            token.tag,
            token.features,
        ] {
            write_field(output, field)?;
        }
        write!(output, "\t{}", token.head.map_or(0, |head| head + 1))?;
        write_field(output, token.label)?;
        let glued = tokens.peek().is_some_and(|next| next.start == token.end);
        output.write_all(if glued {
            b"\t_\tSpaceAfter=No\n"
        } else {
            b"\t_\t_\n"
        })?;
    }
    output.write_all(b"\n")
}

fn write_field(output: &mut impl Write, field: &str) -> io::Result<()> {
    output.write_all(b"\t")?;
    output.write_all(if field.is_empty() {
        b"_"
    } else {
        field.as_bytes()
    })
}
