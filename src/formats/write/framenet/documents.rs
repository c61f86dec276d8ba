//! The files of `fulltext/`, and their index.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use rayon::prelude::*;

use super::Writer;
use crate::formats::dataset::Group;
use crate::formats::write::stream::put;
use crate::formats::write::xml::Attribute;
use crate::framenet::SentenceId;

/// NLTK finds a document's file as `<corpus>__<name>.xml`, so one without a corpus gets this.
const OWN_CORPUS: &str = "Own";
/// Leaves room within the 255 bytes of a file's name.
const NAME_BYTES: usize = 200;

struct Document<'g, 'a> {
    id: u32,
    full_name: &'a str,
    corpus: String,
    name: String,
    description: &'a str,
    /// By position.
    sentences: Vec<(u32, Passage<'g, 'a>)>,
}

#[derive(Clone, Copy)]
enum Passage<'g, 'a> {
    Annotated(Group<'g, 'a>),
    Bare(SentenceId),
}

impl<'a> Writer<'_, 'a> {
    pub(super) fn write_documents(&self, groups: &[Group<'_, 'a>]) -> Result<()> {
        let documents = self.documents(groups);
        let mut corpora: BTreeMap<&str, Vec<&Document>> = BTreeMap::new();
        for document in &documents {
            corpora.entry(&document.corpus).or_default().push(document);
        }
        self.file("fulltextIndex.xml", "fulltextIndex", |out| {
            put!(out, ">\n");
            for (documents, id) in corpora.values().zip(1..) {
                put_corpus(out, id, documents);
            }
        })?;
        let numbered = (corpora.values().zip(1..))
            .flat_map(|(documents, id)| documents.iter().map(move |&document| (id, document)));
        (Vec::from_iter(numbered).into_par_iter())
            .try_for_each(|(corpus, document)| self.write_document(corpus, document))
    }

    fn write_document(&self, corpus_id: u32, document: &Document) -> Result<()> {
        let name = format!("fulltext/{}__{}.xml", document.corpus, document.name);
        self.file(&name, "fullTextAnnotation", |out| {
            put!(out, ">\n <header>\n");
            put_corpus(out, corpus_id, &[document]);
            put!(out, " </header>\n");
            for (&(_, passage), order) in document.sentences.iter().zip(1..) {
                match passage {
                    Passage::Annotated(group) => self.put_sentence(out, order, group.numbers()),
                    Passage::Bare(id) => self.put_bare_sentence(out, order, id),
                }
            }
        })
    }

    fn documents<'g>(&self, groups: &[Group<'g, 'a>]) -> Vec<Document<'g, 'a>> {
        let release = self.release;
        let mut passages: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for &group in groups {
            let of_document = passages
                .entry(group.document().unwrap_or_default())
                .or_default();
            of_document.push((group.position(), Passage::Annotated(group)));
        }
        let annotated: BTreeSet<_> = groups.iter().map(|group| group.position()).collect();
        for (document, id) in self.job.dataset.corpus.context_sentences() {
            if !annotated.contains(&id.0) {
                let of_document = passages.entry(&release[document].name).or_default();
                of_document.push((id.0, Passage::Bare(id)));
            }
        }

        let known: BTreeMap<_, _> =
            (release.documents.iter().map(|d| (d.name.as_str(), d))).collect();
        let mut highest = (known.values().filter_map(|d| d.framenet_id).max()).unwrap_or(0);
        let (mut ids, mut files) = (BTreeSet::new(), BTreeSet::new());
        let documents = passages.into_iter().map(|(full_name, mut sentences)| {
            sentences.sort_by_key(|sentence| sentence.0);
            let known = known.get(full_name);
            let id = known
                .and_then(|known| known.framenet_id)
                .filter(|&id| ids.insert(id));
            let (corpus, name) = file_name(full_name, &mut files);
            Document {
                id: id.unwrap_or_else(|| {
                    highest = highest.saturating_add(1);
                    highest
                }),
                full_name,
                corpus,
                name,
                description: known.map_or("", |known| &known.description),
                sentences,
            }
        });
        documents.collect()
    }
}

/// A corpus and a name that any file system takes, and that differ from those `taken` in any case.
fn file_name(full_name: &str, taken: &mut BTreeSet<String>) -> (String, String) {
    let is_unsafe = |c: char| c.is_control() || "/\\:*?\"<>|".contains(c);
    let short = &full_name[..full_name.floor_char_boundary(NAME_BYTES)];
    let safe = short.replace(is_unsafe, "-").replace("..", "-");
    let parts = safe.split_once("__");
    let parts = parts.filter(|(corpus, _)| !corpus.is_empty() && !corpus.starts_with(['.', '~']));
    let (corpus, stem) = parts.unwrap_or((OWN_CORPUS, &safe));
    let (mut name, mut namesakes) = (stem.to_owned(), 1);
    while !taken.insert(format!("{corpus}__{name}").to_lowercase()) {
        namesakes += 1;
        name = format!("{stem}-{namesakes}");
    }
    (corpus.to_owned(), name)
}

fn put_corpus(out: &mut Vec<u8>, id: u32, documents: &[&Document]) {
    let corpus = documents[0].corpus.as_str();
    put!(
        out,
        "  <corpus",
        Attribute("ID", id),
        Attribute("name", corpus)
    );
    put!(out, Attribute("description", corpus), ">\n");
    for document in documents {
        put!(
            out,
            "   <document",
            Attribute("ID", document.id),
            Attribute("name", document.name.as_str())
        );
        put!(out, Attribute("description", document.description));
        if document.full_name != format!("{corpus}__{}", document.name) {
            put!(out, Attribute("fullName", document.full_name));
        }
        put!(out, "/>\n");
    }
    put!(out, "  </corpus>\n");
}
