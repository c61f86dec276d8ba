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
    write_annotated(output, text, tokens, b"", |_, _| {})
}

/// The same, with whole lines of `comments` after the text. `misc` adds the items of a token's
/// MISC column, given its index, each followed by `|`.
pub fn write_annotated<'a>(
    output: &mut impl Write,
    text: &str,
    tokens: impl IntoIterator<Item = Token<&'a str>>,
    comments: &[u8],
    misc: impl Fn(usize, &mut Vec<u8>),
) -> io::Result<()> {
    let mut tokens = tokens.into_iter().enumerate().peekable();
    if tokens.peek().is_none() {
        return Ok(());
    }
    output.write_all(b"# text =")?;
    for word in text.split_whitespace() {
        output.write_all(b" ")?;
        output.write_all(word.as_bytes())?;
    }
    output.write_all(b"\n")?;
    output.write_all(comments)?;
    let (mut number, mut items) = (itoa::Buffer::new(), Vec::new());
    while let Some((index, token)) = tokens.next() {
        output.write_all(number.format(index + 1).as_bytes())?;
        for field in [
            token.form,
            token.lemma,
            token.pos,
            token.tag,
            token.features,
            number.format(token.head.map_or(0, |head| head + 1)),
            token.label,
        ] {
            write_field(output, field)?;
        }
        items.clear();
        misc(index, &mut items);
        if (tokens.peek()).is_some_and(|(_, next)| next.start == token.end) {
            items.extend(b"SpaceAfter=No|");
        }
        output.write_all(b"\t_\t")?;
        output.write_all(items.strip_suffix(b"|").unwrap_or(b"_"))?;
        output.write_all(b"\n")?;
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
