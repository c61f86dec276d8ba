//! The markup inside a definition: prose, and examples with a target and elements.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::framenet::{NULL_KINDS, Span};

#[derive(Debug, Default, PartialEq)]
pub struct Definition {
    pub prose: String,
    pub examples: Vec<Example>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Example {
    pub text: String,
    pub target: Vec<Span>,
    /// Each under the name or abbreviation that the markup uses, inner ones first.
    pub elements: Vec<(String, Span)>,
    /// Written as `<fex name="Goal">INI</fex>`, which is no part of the sentence.
    pub nulls: Vec<(String, &'static str)>,
}

/// `None` if the markup is broken.
pub fn parse(markup: &str) -> Option<Definition> {
    let mut reader = Reader::from_str(markup);
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    let mut parser = Parser::default();
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => parser.open(&tag)?,
            Event::End(_) => parser.close()?,
            Event::Text(text) => parser.words().push(&text.xml10_content()),
            Event::CData(text) => parser.words().push(&text.xml10_content()),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.xml10_content());
                let resolved = unescape(&reference);
                parser
                    .words()
                    .push(resolved.as_deref().unwrap_or(&reference));
            }
            Event::Eof => break,
            _ => {}
        }
    }
    parser.open.is_empty().then_some(Definition {
        prose: parser.prose.text,
        examples: parser.examples,
    })
}

/// Text whose whitespace is single spaces between words.
#[derive(Default)]
struct Words {
    text: String,
    characters: u32,
    owes_space: bool,
}

impl Words {
    fn push(&mut self, text: &str) {
        for character in text.chars() {
            if character.is_whitespace() {
                self.owes_space = self.characters > 0;
                continue;
            }
            if std::mem::take(&mut self.owes_space) {
                self.text.push(' ');
                self.characters += 1;
            }
            self.text.push(character);
            self.characters += 1;
        }
    }
}

enum Role {
    Example,
    Target,
    Element(String),
    /// Emphasis, mentions and the like.
    Plain,
}

/// A tag that is not yet closed, and how much text came before it.
struct Open {
    role: Role,
    bytes: usize,
    characters: u32,
}

#[derive(Default)]
struct Parser {
    prose: Words,
    examples: Vec<Example>,
    current: Option<(Example, Words)>,
    open: Vec<Open>,
}

impl Parser {
    fn words(&mut self) -> &mut Words {
        (self.current.as_mut()).map_or(&mut self.prose, |current| &mut current.1)
    }

    fn open(&mut self, tag: &BytesStart) -> Option<()> {
        let role = match (tag.name().into_inner(), self.current.is_some()) {
            ("ex", false) => {
                self.prose.push(" ");
                self.current = Some(Default::default());
                Role::Example
            }
            ("t" | "target", true) => Role::Target,
            ("fex", true) => Role::Element(match tag.try_get_attribute("name").ok()? {
                Some(name) => (name.normalized_value(XmlVersion::Implicit1_0).ok()?.trim()).into(),
                None => String::new(),
            }),
            ("br", _) => {
                self.words().push(" ");
                Role::Plain
            }
            _ => Role::Plain,
        };
        let words = self.words();
        let (bytes, characters) = (words.text.len(), words.characters);
        self.open.push(Open {
            role,
            bytes,
            characters,
        });
        Some(())
    }

    fn close(&mut self) -> Option<()> {
        let open = self.open.pop()?;
        let Some((example, words)) = &mut self.current else {
            return Some(());
        };
        let inside = &words.text[open.bytes..];
        let span = Span {
            start: open.characters + u32::from(inside.starts_with(' ')),
            end: words.characters,
        };
        match open.role {
            Role::Example => {
                let (example, Words { text, .. }) = self.current.take()?;
                self.examples.push(Example { text, ..example });
            }
            _ if inside.is_empty() => {}
            Role::Target => example.target.push(span),
            Role::Element(name) => {
                let bare = inside.trim_matches(|c: char| !c.is_alphanumeric());
                let Some(kind) = NULL_KINDS.into_iter().find(|&kind| kind == bare) else {
                    example.elements.push((name, span));
                    return Some(());
                };
                example.nulls.push((name, kind));
                words.owes_space |= inside.starts_with(' ');
                words.text.truncate(open.bytes);
                words.characters = open.characters;
                words.owes_space &= words.characters > 0;
                example.target.retain(|span| span.end <= open.characters);
                example
                    .elements
                    .retain(|label| label.1.end <= open.characters);
            }
            Role::Plain => {}
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_leaves_the_prose_and_keeps_its_spans() {
        let definition = parse(
            "<def-root>A <fen>Cook</fen> &amp; more.\n<ex> <fex name = \"ck\" >Zoë </fex>\n\
             <t>baked</t> it . <fex name=\"Food\">INI</fex></ex> End.</def-root>",
        )
        .unwrap();
        assert_eq!(definition.prose, "A Cook & more. End.");
        let expected = Example {
            text: "Zoë baked it .".into(),
            target: vec![Span { start: 4, end: 9 }],
            elements: vec![("ck".into(), Span { start: 0, end: 3 })],
            nulls: vec![("Food".into(), "INI")],
        };
        assert_eq!(definition.examples, [expected]);
    }

    #[test]
    fn broken_markup_is_refused() {
        assert_eq!(parse("<def-root><ex>open</def-root>"), None);
        assert_eq!(parse("<def-root>open"), None);
    }
}
