//! Cuts one file into tokens. Mistakes become tokens too, for the parser to report in context.

use super::token::{self, DIRECTIVES, Directive, Doc, Kind, Stream, Token};
use crate::program::{Functor, Test};
use crate::source::Span;

/// The last token is always [`Kind::EndOfFile`].
pub fn tokenize(file: usize, text: &str) -> Stream {
    let mut stream = Stream::default();
    let mut start = 0;
    loop {
        let rest = text[start..].trim_start_matches([' ', '\t', '\n', '\r', '\x0b', '\x0c']);
        start = text.len() - rest.len();
        let span = |length| Span {
            file,
            start,
            end: start + length,
        };
        if rest.starts_with("//") {
            let line = first_line(rest);
            let inner = line.starts_with("//!");
            if inner || line.starts_with("///") {
                stream.docs.push(Doc {
                    before: stream.tokens.len(),
                    inner,
                    span: span(line.len()),
                });
            }
            start += line.len();
        } else if let Some(end) = rest.strip_prefix("/*").and_then(|body| body.find("*/")) {
            start += end + 4;
        } else {
            let (kind, length) = next_token(rest);
            let span = span(length);
            stream.tokens.push(Token { kind, span });
            start = match kind {
                Kind::EndOfFile => return stream,
                Kind::UnclosedComment => text.len(),
                _ => span.end,
            };
        }
    }
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or(text)
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|next| !belongs(next)).unwrap_or(text.len())
}

fn next_token(text: &str) -> (Kind, usize) {
    let Some(first) = text.chars().next() else {
        return (Kind::EndOfFile, 0);
    };
    match first {
        '"' => string(text),
        '0'..='9' => number(text),
        '.' => directive(text).unwrap_or((Kind::Dot, 1)),
        '#' => preprocessor_line(text),
        'c' if text.starts_with("choice-domain") => (Kind::ChoiceDomain, "choice-domain".len()),
        _ if token::starts_word(first) => {
            let length = run(text, token::continues_word);
            (token::classify(&text[..length]), length)
        }
        _ => sign(text.as_bytes()).unwrap_or((Kind::Stray, first.len_utf8())),
    }
}

fn sign(bytes: &[u8]) -> Option<(Kind, usize)> {
    Some(match bytes {
        [b':', b'-', ..] => (Kind::If, 2),
        [b'<', b':', ..] => (Kind::Subtype, 2),
        [b'<', b'=', ..] => (Kind::Comparison(Test::LessOrEqual), 2),
        [b'>', b'=', ..] => (Kind::Comparison(Test::GreaterOrEqual), 2),
        [b'!', b'=', ..] => (Kind::Comparison(Test::NotEqual), 2),
        [b'@', b'!', ..] => (Kind::AtBang, 2),
        [b'/', b'*', ..] => (Kind::UnclosedComment, 2),
        _ => {
            let kind = match bytes.first()? {
                b'(' => Kind::OpenParen,
                b')' => Kind::CloseParen,
                b'[' => Kind::OpenBracket,
                b']' => Kind::CloseBracket,
                b'{' => Kind::OpenBrace,
                b'}' => Kind::CloseBrace,
                b',' => Kind::Comma,
                b':' => Kind::Colon,
                b';' => Kind::Semicolon,
                b'|' => Kind::Pipe,
                b'$' => Kind::Dollar,
                b'@' => Kind::At,
                b'!' => Kind::Bang,
                b'=' => token::EQUALS,
                b'<' => token::LESS,
                b'>' => token::GREATER,
                b'+' => Kind::Infix(Functor::Add),
                b'-' => Kind::Infix(Functor::Subtract),
                b'*' => Kind::Infix(Functor::Multiply),
                b'/' => Kind::Infix(Functor::Divide),
                b'%' => Kind::Infix(Functor::Remainder),
                b'^' => Kind::Infix(Functor::Power),
                _ => return None,
            };
            (kind, 1)
        }
    })
}

/// Ends with its line at the latest, so that one missing quote does not invert all that follow.
fn string(text: &str) -> (Kind, usize) {
    let mut escaped = false;
    for (index, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'\n' => break,
            b'"' if !escaped => return (Kind::String, index + 1),
            _ => escaped = byte == b'\\' && !escaped,
        }
    }
    (Kind::UnclosedString, first_line(text).len())
}

fn number(text: &str) -> (Kind, usize) {
    let digits = |text: &str, radix| run(text, |next| next.is_digit(radix));
    let prefixed = [("0x", 16), ("0b", 2)]
        .into_iter()
        .find_map(|(prefix, radix)| {
            let length = digits(text.strip_prefix(prefix)?, radix);
            (length > 0).then_some(length + 2)
        });
    let length = prefixed.unwrap_or_else(|| digits(text, 10));
    if text[length..].starts_with('u') {
        return (Kind::Unsigned, length + 1);
    }
    if prefixed.is_some() {
        return (Kind::Integer, length);
    }
    let dotted = |from: usize| {
        let length = digits(text[from..].strip_prefix('.')?, 10);
        (length > 0).then_some(from + 1 + length)
    };
    match dotted(length) {
        None => (Kind::Integer, length),
        // Four parts are an IPv4 address, which Soufflé reads as a number.
        Some(float) => match dotted(float).and_then(dotted) {
            Some(address) => (Kind::Integer, address),
            None => (Kind::Float, float),
        },
    }
}

fn directive(text: &str) -> Option<(Kind, usize)> {
    let (word, rest) = text.split_at(1 + run(&text[1..], token::continues_word));
    let &(_, directive) = DIRECTIVES.iter().find(|(name, _)| *name == word)?;
    // Without the space, `a.init(X)` names a relation of the component `a`.
    let stands_alone = rest
        .chars()
        .next()
        .is_none_or(|next| next.is_whitespace() || next == '"');
    (stands_alone || directive == Directive::Once)
        .then_some((Kind::Directive(directive), word.len()))
}

fn preprocessor_line(text: &str) -> (Kind, usize) {
    let command = text[1..].trim_start_matches([' ', '\t']);
    if let Some(rest) = command.strip_prefix("include") {
        return (Kind::Directive(Directive::Include), text.len() - rest.len());
    }
    let line = first_line(text);
    match first_line(command)
        .split_whitespace()
        .take(2)
        .eq(["pragma", "once"])
    {
        true => (Kind::Directive(Directive::Once), line.len()),
        false => (Kind::Macro, line.len()),
    }
}

/// The value of a string token, or the range of an unknown escape within it.
pub fn unescape(quoted: &str) -> Result<String, std::ops::Range<usize>> {
    let inner = &quoted[1..quoted.len() - 1];
    let mut value = String::with_capacity(inner.len());
    let mut characters = inner.char_indices();
    while let Some((index, character)) = characters.next() {
        if character != '\\' {
            value.push(character);
            continue;
        }
        value.push(match characters.next().map_or('\\', |(_, next)| next) {
            same @ ('"' | '\'' | '\\') => same,
            'a' => '\x07',
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'v' => '\x0b',
            unknown => return Err(index + 1..index + 2 + unknown.len_utf8()),
        });
    }
    Ok(value)
}
