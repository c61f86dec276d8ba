//! FrameNet's XML as it is written. Nothing here looks at a second file.

pub(super) mod markup;
pub(super) mod schema;
pub(super) mod sentences;

use std::fmt::Display;

use anyhow::anyhow;
use quick_xml::Reader;
use quick_xml::de::{DeError, Deserializer};
use quick_xml::errors::{Error, IllFormedError};
use quick_xml::events::{BytesStart, Event};
use serde::de::DeserializeOwned;

/// What is wrong in a file, and at which byte.
#[derive(Debug)]
pub(super) struct Fault {
    offset: usize,
    cause: String,
}

impl Fault {
    pub fn at(offset: u64, cause: impl Display) -> Self {
        Self {
            offset: offset as usize,
            cause: cause.to_string(),
        }
    }

    fn cut_short(text: &str) -> Self {
        let cause = "the file ends in the middle of its XML; was it cut short?";
        Self::at(text.len() as u64, cause)
    }

    fn of_reader(text: &str, reader: &Reader<&[u8]>, error: &Error) -> Self {
        match error {
            Error::IllFormed(IllFormedError::MissingEndTag(_)) => Self::cut_short(text),
            // In a whole file, an unclosed quote also reads on to the end.
            Error::Syntax(_) if !text.trim_end().ends_with('>') => Self::cut_short(text),
            Error::IllFormed(IllFormedError::UnclosedReference) if reader.get_ref().is_empty() => {
                Self::cut_short(text)
            }
            Error::Syntax(cause) => Self::at(reader.error_position(), cause),
            Error::IllFormed(cause) => Self::at(reader.error_position(), cause),
            _ => Self::at(reader.buffer_position(), explain(error)),
        }
    }

    pub fn into_error(self, file: &str, bytes: &[u8]) -> anyhow::Error {
        let before = String::from_utf8_lossy(&bytes[..self.offset.min(bytes.len())]);
        let line = before.split('\n').count();
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        anyhow!("{file}:{line}:{column}: {}", self.cause)
    }
}

/// quick-xml's own message names only the kind of error.
fn explain(error: &Error) -> String {
    std::error::Error::source(error).map_or_else(|| error.to_string(), ToString::to_string)
}

pub(super) fn decode(bytes: &[u8]) -> Result<&str, Fault> {
    str::from_utf8(bytes).map_err(|error| {
        let cause = match error.error_len() {
            Some(_) => "the file is not UTF-8",
            None => "the file ends in the middle of a character; was it cut short?",
        };
        Fault::at(error.valid_up_to() as u64, cause)
    })
}

/// A file that serde reads whole.
pub(super) trait Root: DeserializeOwned {
    const TAG: &str;

    fn parse(text: &str) -> Result<Self, Fault> {
        open_root(text, &mut Reader::from_str(text), Self::TAG)?;
        let mut deserializer = Deserializer::from_str(text);
        Self::deserialize(&mut deserializer).map_err(|error| {
            let reader = deserializer.get_ref().get_ref();
            match error {
                DeError::InvalidXml(error) => Fault::of_reader(text, reader, &error),
                DeError::UnexpectedEof => Fault::cut_short(text),
                error => Fault::at(reader.buffer_position(), error),
            }
        })
    }
}

/// Reads up to the root element, which must be `tag`, and says whether it has content.
fn open_root<'a>(
    text: &'a str,
    reader: &mut Reader<&'a [u8]>,
    tag: &str,
) -> Result<(BytesStart<'a>, bool), Fault> {
    loop {
        let start = reader.buffer_position();
        let (root, has_content) = match reader.read_event() {
            Ok(Event::Start(root)) => (root, true),
            Ok(Event::Empty(root)) => (root, false),
            Ok(Event::Eof) => {
                let cause = format!("the file ends before any <{tag}>; was it cut short?");
                return Err(Fault::at(start, cause));
            }
            Ok(_) => continue,
            Err(error) => return Err(Fault::of_reader(text, reader, &error)),
        };
        let found = root.local_name().into_inner();
        if found != tag {
            return Err(Fault::at(
                start,
                format!("expected <{tag}>, found <{found}>"),
            ));
        }
        return Ok((root, has_content));
    }
}
