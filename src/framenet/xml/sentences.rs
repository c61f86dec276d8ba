//! The files of `fulltext/` and `lu/`. They are 98% of a release's bytes, so they are read
//! event by event into flat vectors, not through serde.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use foldhash::fast::RandomState;
use lasso::{Rodeo, Spur};
use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Fault, explain, open_root};
use crate::framenet::Origin;
use crate::framenet::storage::Run;

/// One file. Its `Spur`s are keys of its own `names`.
pub struct File {
    pub names: Rodeo<Spur, RandomState>,
    pub header: Header,
    pub sentences: Vec<Sentence>,
    pub sets: Vec<Set>,
    pub layers: Vec<Layer>,
    pub labels: Vec<Label>,
}

#[derive(Default)]
pub struct Header {
    pub corpus: String,
    pub document_id: Option<u32>,
    pub description: String,
    /// Our XML gives it where a document's name could not be its file's.
    pub full_name: Option<String>,
    pub language: Option<String>,
    /// What an exemplar file says once for all of its sets.
    pub unit: Unit,
}

#[derive(Clone, Copy, Default)]
pub struct Unit {
    pub frame: Option<Spur>,
    pub name: Option<Spur>,
    pub id: Option<u32>,
}

pub struct Sentence {
    pub id: u32,
    pub paragraph: u32,
    pub text: String,
    pub sets: Run,
}

pub struct Set {
    pub id: u32,
    pub status: Spur,
    pub unit: Unit,
    pub is_construction: bool,
    pub layers: Run,
    /// The byte at which its tag starts.
    pub offset: u64,
    /// Only our XML has these.
    pub given_id: Option<String>,
    pub origin: Option<Box<Origin>>,
}

pub struct Layer {
    pub name: Spur,
    pub rank: u8,
    pub labels: Run,
}

pub struct Label {
    pub name: Spur,
    pub first: Option<i32>,
    /// Inclusive.
    pub last: Option<i32>,
    pub null_kind: Option<Spur>,
    pub offset: u64,
}

pub fn parse_fulltext(text: &str) -> Result<File, Fault> {
    Parser::new(text).file("fullTextAnnotation")
}

pub fn parse_exemplars(text: &str) -> Result<File, Fault> {
    Parser::new(text).file("lexUnit")
}

/// A file of either kind. Only an exemplar file has a frame in its header.
pub fn parse_either(text: &str) -> Result<File, Fault> {
    match open_root(text, &mut Reader::from_str(text), "lexUnit") {
        Ok(_) => parse_exemplars(text),
        Err(_) => parse_fulltext(text),
    }
}

/// An opening tag, and the byte at which it starts.
struct Tag<'a> {
    start: BytesStart<'a>,
    has_content: bool,
    offset: u64,
}

impl Tag<'_> {
    fn name(&self) -> &str {
        self.start.name().into_inner()
    }

    fn fault(&self, cause: impl Display) -> Fault {
        Fault::at(self.offset, format_args!("<{}>: {cause}", self.name()))
    }

    fn required<T>(&self, key: &str, value: Option<T>) -> Result<T, Fault> {
        value.ok_or_else(|| self.fault(format_args!("the attribute {key} is missing")))
    }

    fn each_attribute(
        &self,
        mut take: impl FnMut(&str, &Attribute) -> Result<(), String>,
    ) -> Result<(), Fault> {
        for attribute in self.start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| self.fault(error))?;
            take(attribute.key.into_inner(), &attribute).map_err(|cause| self.fault(cause))?;
        }
        Ok(())
    }
}

fn number<T: FromStr>(attribute: &Attribute) -> Result<T, String> {
    let (key, value) = (attribute.key.into_inner(), &attribute.value);
    (value.trim_ascii().parse()).map_err(|_| format!("{key}=\"{value}\" is not a valid number"))
}

fn string<'a>(attribute: &Attribute<'a>) -> Result<Cow<'a, str>, String> {
    (attribute.normalized_value(XmlVersion::Implicit1_0)).map_err(|error| explain(&error))
}

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    file: File,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().trim_text_start = true;
        let file = File {
            names: Rodeo::with_hasher(RandomState::default()),
            header: Header::default(),
            sentences: Vec::new(),
            sets: Vec::new(),
            layers: Vec::new(),
            labels: Vec::new(),
        };
        Self { text, reader, file }
    }

    fn file(mut self, root_tag: &str) -> Result<File, Fault> {
        let (start, has_content) = open_root(self.text, &mut self.reader, root_tag)?;
        let root = self.tag(start, has_content);
        root.each_attribute(|key, value| {
            if key == "xml:lang" {
                self.file.header.language = Some(string(value)?.into());
            }
            Ok(())
        })?;
        if root_tag == "lexUnit" {
            let mut unit = Unit::default();
            root.each_attribute(|key, value| {
                match key {
                    "frame" => unit.frame = Some(self.intern(value)?),
                    "name" => unit.name = Some(self.intern(value)?),
                    "ID" => unit.id = Some(number(value)?),
                    _ => {}
                }
                Ok(())
            })?;
            root.required("frame", unit.frame)?;
            self.file.header.unit = unit;
        }
        self.container(&root)?;
        Ok(self.file)
    }

    fn container(&mut self, parent: &Tag) -> Result<(), Fault> {
        while let Some(tag) = self.child(parent)? {
            match (parent.name(), tag.name()) {
                (_, "sentence") => self.sentence(&tag)?,
                ("lexUnit", "subCorpus") | ("fullTextAnnotation", "header") => {
                    self.container(&tag)?;
                }
                ("header", "corpus") | ("corpus", "document") => {
                    self.header(&tag)?;
                    self.container(&tag)?;
                }
                _ => self.skip(&tag)?,
            }
        }
        Ok(())
    }

    fn header(&mut self, tag: &Tag) -> Result<(), Fault> {
        let header = &mut self.file.header;
        tag.each_attribute(|key, value| {
            match (tag.name(), key) {
                ("corpus", "name") => header.corpus = string(value)?.into(),
                ("document", "description") => header.description = string(value)?.into(),
                ("document", "fullName") => header.full_name = Some(string(value)?.into()),
                ("document", "ID") => header.document_id = Some(number(value)?),
                _ => {}
            }
            Ok(())
        })
    }

    fn sentence(&mut self, tag: &Tag) -> Result<(), Fault> {
        let (mut id, mut paragraph, mut text) = (None, 0, None);
        tag.each_attribute(|key, value| {
            match key {
                "ID" => id = Some(number(value)?),
                "paragNo" => paragraph = number(value)?,
                _ => {}
            }
            Ok(())
        })?;
        let first = self.file.sets.len();
        while let Some(child) = self.child(tag)? {
            match child.name() {
                "text" => text = Some(self.content(&child)?),
                "annotationSet" => self.set(&child)?,
                _ => self.skip(&child)?,
            }
        }
        self.file.sentences.push(Sentence {
            id: tag.required("ID", id)?,
            paragraph,
            text: text.ok_or_else(|| tag.fault("its <text> is missing"))?,
            sets: Run::since(first, &self.file.sets),
        });
        Ok(())
    }

    fn set(&mut self, tag: &Tag) -> Result<(), Fault> {
        let (mut id, mut status, mut is_construction) = (None, None, false);
        let mut unit = Unit::default();
        let (mut given_id, mut origin) = (None, None::<Box<Origin>>);
        tag.each_attribute(|key, value| {
            match key {
                "ID" => id = Some(number(value)?),
                "status" => status = Some(self.intern(value)?),
                "frameName" => unit.frame = Some(self.intern(value)?),
                "luName" => unit.name = Some(self.intern(value)?),
                "luID" => unit.id = Some(number(value)?),
                "cxnID" => is_construction = true,
                "lineID" => given_id = Some(string(value)?.into()),
                "originID" => origin.get_or_insert_default().id = string(value)?.into(),
                "originSet" => origin.get_or_insert_default().annotation = Some(number(value)?),
                "originFrame" => origin.get_or_insert_default().frame = string(value)?.into(),
                "originRule" => origin.get_or_insert_default().rule = string(value)?.into(),
                "realTarget" => origin.get_or_insert_default().real_target = value.value == "true",
                "mapped" => {
                    let names = serde_json::from_str(&string(value)?);
                    origin.get_or_insert_default().mapped =
                        names.map_err(|_| "mapped is not a JSON list of names")?;
                }
                _ => {}
            }
            Ok(())
        })?;
        let first = self.file.layers.len();
        while let Some(child) = self.child(tag)? {
            match child.name() {
                "layer" => self.layer(&child)?,
                _ => self.skip(&child)?,
            }
        }
        self.file.sets.push(Set {
            id: tag.required("ID", id)?,
            status: status.unwrap_or_else(|| self.file.names.get_or_intern("")),
            unit,
            is_construction,
            layers: Run::since(first, &self.file.layers),
            offset: tag.offset,
            given_id,
            origin,
        });
        Ok(())
    }

    fn layer(&mut self, tag: &Tag) -> Result<(), Fault> {
        let (mut name, mut rank) = (None, 1);
        tag.each_attribute(|key, value| {
            match key {
                "name" => name = Some(self.intern(value)?),
                "rank" => rank = number::<u8>(value)?.max(1),
                _ => {}
            }
            Ok(())
        })?;
        let first = self.file.labels.len();
        while let Some(child) = self.child(tag)? {
            if child.name() == "label" {
                self.label(&child)?;
            }
            self.skip(&child)?;
        }
        self.file.layers.push(Layer {
            name: tag.required("name", name)?,
            rank,
            labels: Run::since(first, &self.file.labels),
        });
        Ok(())
    }

    fn label(&mut self, tag: &Tag) -> Result<(), Fault> {
        let (mut name, mut first, mut last, mut null_kind) = (None, None, None, None);
        tag.each_attribute(|key, value| {
            match key {
                "name" => name = Some(self.intern(value)?),
                "start" => first = Some(number(value)?),
                "end" => last = Some(number(value)?),
                "itype" => null_kind = Some(self.intern(value)?),
                _ => {}
            }
            Ok(())
        })?;
        self.file.labels.push(Label {
            name: tag.required("name", name)?,
            first,
            last,
            null_kind,
            offset: tag.offset,
        });
        Ok(())
    }

    fn intern(&mut self, attribute: &Attribute) -> Result<Spur, String> {
        Ok(self.file.names.get_or_intern(string(attribute)?))
    }

    fn tag(&self, start: BytesStart<'a>, has_content: bool) -> Tag<'a> {
        let brackets = if has_content { "<>" } else { "</>" };
        let length = (start.len() + brackets.len()) as u64;
        Tag {
            offset: self.reader.buffer_position().saturating_sub(length),
            start,
            has_content,
        }
    }

    fn event(&mut self) -> Result<Event<'a>, Fault> {
        match self.reader.read_event() {
            Ok(Event::Eof) => Err(Fault::cut_short(self.text)),
            event => event.map_err(|error| Fault::of_reader(self.text, &self.reader, &error)),
        }
    }

    /// The next element inside `parent`. The caller must read or skip it before asking again.
    fn child(&mut self, parent: &Tag) -> Result<Option<Tag<'a>>, Fault> {
        if !parent.has_content {
            return Ok(None);
        }
        loop {
            match self.event()? {
                Event::Start(start) => return Ok(Some(self.tag(start, true))),
                Event::Empty(start) => return Ok(Some(self.tag(start, false))),
                Event::End(_) => return Ok(None),
                _ => {}
            }
        }
    }

    fn skip(&mut self, tag: &Tag) -> Result<(), Fault> {
        let mut depth = usize::from(tag.has_content);
        while depth > 0 {
            match self.event()? {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }

    /// The text inside `tag`, with every space in place, since offsets count them.
    fn content(&mut self, tag: &Tag) -> Result<String, Fault> {
        let mut content = String::new();
        if !tag.has_content {
            return Ok(content);
        }
        self.reader.config_mut().trim_text_start = false;
        loop {
            match self.event()? {
                Event::Text(text) => content += &text.xml10_content(),
                Event::CData(text) => content += &text.xml10_content(),
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", name.xml10_content());
                    content += &unescape(&reference).map_err(|error| tag.fault(error))?;
                }
                Event::Start(_) | Event::Empty(_) => {
                    return Err(tag.fault("a sentence's text cannot hold tags"));
                }
                Event::End(_) => break,
                _ => {}
            }
        }
        self.reader.config_mut().trim_text_start = true;
        Ok(content)
    }
}
