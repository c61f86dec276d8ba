//! RDF: events typed by class and frame, roles and elements as properties, and offsets by NIF.

use std::fmt::Write;
use std::io;

use anyhow::{Context, Result};
use oxrdf::vocab::{rdf, rdfs, xsd};
use oxrdf::{LiteralRef, NamedNode, NamedNodeRef, TermRef, TripleRef};
use oxttl::TurtleSerializer;
use oxttl::turtle::LowLevelTurtleSerializer;

use super::fillers;
use crate::framenet::Span;
use crate::label::{Event, Labelled, Sentence};

const VERBNET: &str = "https://w3id.org/framester/vn/vn31/data/";
const ROLE: &str = "http://www.ontologydesignpatterns.org/ont/vn/abox/role/";
const FRAME: &str = "https://w3id.org/framester/framenet/abox/frame/";
const ELEMENT: &str = "https://w3id.org/framester/framenet/abox/fe/";
const OURS: &str = "urn:framelog:term:";
const NIF: &str = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#";

macro_rules! nif {
    ($name:literal) => {
        NamedNodeRef::new_unchecked(concat!(
            "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#",
            $name
        ))
    };
}

pub struct Graph {
    base: String,
    serializer: TurtleSerializer,
    /// What every serializer starts with, and the file needs once.
    pub prefixes: Vec<u8>,
}

impl Graph {
    pub fn new(base: &str) -> Result<Self> {
        let not_an_iri = || format!("the base `{base}` is not the start of an absolute IRI");
        NamedNode::new(format!("{base}s0")).with_context(not_an_iri)?;
        let mut serializer = TurtleSerializer::new();
        for (prefix, iri) in [
            ("", base),
            ("vn", VERBNET),
            ("role", ROLE),
            ("frame", FRAME),
            ("fe", ELEMENT),
            ("fl", OURS),
            ("nif", NIF),
            ("rdfs", "http://www.w3.org/2000/01/rdf-schema#"),
        ] {
            serializer = serializer
                .with_prefix(prefix, iri)
                .with_context(not_an_iri)?;
        }
        let mut sample = Vec::new();
        let triple = TripleRef::new(rdf::TYPE, rdf::TYPE, rdf::PROPERTY);
        (serializer.clone().low_level()).serialize_triple(triple, &mut sample)?;
        sample.truncate(memchr::memrchr(b'\n', &sample).map_or(0, |last| last + 1));
        Ok(Self {
            base: base.to_owned(),
            serializer,
            prefixes: sample,
        })
    }

    /// Whole statements, without the prefixes.
    pub fn spell(&self, sentences: &[Labelled]) -> io::Result<Vec<u8>> {
        let mut triples = Triples {
            base: &self.base,
            serializer: self.serializer.clone().low_level(),
            bytes: Vec::new(),
            subject: String::new(),
        };
        sentences.iter().try_for_each(|it| triples.sentence(it))?;
        triples.serializer.finish(&mut triples.bytes)?;
        Ok(Vec::from(
            triples
                .bytes
                .strip_prefix(&self.prefixes[..])
                .unwrap_or(&triples.bytes),
        ))
    }
}

struct Triples<'a> {
    base: &'a str,
    serializer: LowLevelTurtleSerializer,
    bytes: Vec<u8>,
    subject: String,
}

impl Triples<'_> {
    fn sentence(&mut self, labelled: &Labelled) -> io::Result<()> {
        let Labelled { sentence, events } = labelled;
        let words = sentence.words();
        self.subject = format!("{}s{}", self.base, sentence.number);
        self.add(rdf::TYPE, nif!("Sentence"))?;
        for (name, value) in [("doc", &sentence.doc), ("sent", &sentence.sent)] {
            let text = value.as_str().map_or_else(|| value.to_string(), Into::into);
            self.text(iri(OURS, name).as_ref(), &text)?;
        }
        let end = sentence.text.chars().count() as u32;
        self.anchor(sentence, Span { start: 0, end })?;
        for event in events {
            self.word(
                sentence,
                event.verb,
                &event.lemma,
                sentence.tokens[event.verb],
            )?;
            self.event(sentence, event)?;
        }
        for filler in fillers(labelled) {
            let span = sentence.span(filler.start, filler.end);
            self.word(sentence, filler.head, words[filler.head], span)?;
        }
        Ok(())
    }

    fn event(&mut self, sentence: &Sentence, event: &Event) -> io::Result<()> {
        let base = self.base;
        let filler = |token| NamedNode::new_unchecked(node(base, sentence, token));
        self.add(rdf::TYPE, &iri(OURS, "Event"))?;
        let class = (event.class.as_ref()).map(|class| framester_class(&event.lemma, class));
        if let Some((class, name)) = class.as_ref().zip(event.class.as_ref()) {
            self.add(rdf::TYPE, &iri(VERBNET, class))?;
            self.text(iri(OURS, "class").as_ref(), name)?;
        }
        for argument in &event.args {
            let (role, filler) = (&argument.role, filler(argument.head));
            self.add(iri(ROLE, role).as_ref(), &filler)?;
            if let Some(class) = &class {
                let specific = iri(VERBNET, &format!("{role}.{}", class.to_lowercase()));
                self.add(specific.as_ref(), &filler)?;
            }
        }
        for other in &event.others {
            self.add(iri(OURS, &other.role).as_ref(), &filler(other.head))?;
        }
        if let Some(frame) = &event.frame {
            self.add(rdf::TYPE, &iri(FRAME, &frame.name))?;
            for element in &frame.elements {
                let name = format!("{}.{}", element.role, frame.name.to_lowercase());
                self.add(iri(ELEMENT, &name).as_ref(), &filler(element.head))?;
            }
        }
        Ok(())
    }

    fn word(
        &mut self,
        sentence: &Sentence,
        token: usize,
        label: &str,
        span: Span,
    ) -> io::Result<()> {
        self.subject = node(self.base, sentence, token);
        self.text(rdfs::LABEL, label)?;
        let whole = NamedNode::new_unchecked(format!("{}s{}", self.base, sentence.number));
        self.add(nif!("sentence"), &whole)?;
        self.anchor(sentence, span)
    }

    fn anchor(&mut self, sentence: &Sentence, span: Span) -> io::Result<()> {
        self.text(nif!("anchorOf"), span.of(&sentence.text))?;
        for (predicate, at) in [
            (nif!("beginIndex"), span.start),
            (nif!("endIndex"), span.end),
        ] {
            let at = (sentence.offset.unwrap_or(0) + u64::from(at)).to_string();
            self.add(predicate, LiteralRef::new_typed_literal(&at, xsd::INTEGER))?;
        }
        Ok(())
    }

    fn text(&mut self, predicate: NamedNodeRef, text: &str) -> io::Result<()> {
        self.add(predicate, LiteralRef::new_simple_literal(text))
    }

    fn add<'a>(
        &mut self,
        predicate: NamedNodeRef,
        object: impl Into<TermRef<'a>>,
    ) -> io::Result<()> {
        let subject = NamedNodeRef::new_unchecked(&self.subject);
        let triple = TripleRef::new(subject, predicate, object.into());
        self.serializer.serialize_triple(triple, &mut self.bytes)
    }
}

fn node(base: &str, sentence: &Sentence, token: usize) -> String {
    format!("{base}s{}_{token}", sentence.number)
}

/// Names come from the user's rules and text too, so all but the safest bytes are encoded.
fn iri(namespace: &str, name: &str) -> NamedNode {
    let mut iri = String::with_capacity(namespace.len() + name.len()) + namespace;
    for byte in name.bytes() {
        match byte {
            b' ' => iri.push('_'),
            b'_' | b'-' | b'.' => iri.push(byte.into()),
            _ if byte.is_ascii_alphanumeric() => iri.push(byte.into()),
            _ => _ = write!(iri, "%{byte:02X}"),
        }
    }
    NamedNode::new_unchecked(iri)
}

/// Framester's name for a verb in a class: `conquer` in `subjugate-42.3` is `Conquer_42030000`.
///
/// The class's first three numbers take two digits each, and zeros fill the name to eight.
pub fn framester_class(lemma: &str, class: &str) -> String {
    let numbers = class
        .split(['-', '.'])
        .filter_map(|part| part.parse::<u32>().ok());
    let mut digits = String::new();
    for (place, number) in numbers.enumerate() {
        _ = write!(digits, "{number:00$}", if place < 3 { 2 } else { 1 });
    }
    let mut letters = lemma.chars();
    let first: String = letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .collect();
    format!("{first}{}_{digits:0<8}", letters.as_str().replace(' ', "_"))
}
