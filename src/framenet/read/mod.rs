//! Puts a release together from its files.

mod annotations;
mod check;
mod examples;
mod lexicon;
mod own;

use anyhow::{Context, Result};

use foldhash::{HashMap, HashSet};
use indicatif::ProgressBar;

use rayon::prelude::*;

use super::files::{EXEMPLARS, FRAMES, FULLTEXT, Files, stem};
use super::storage::{Interner, Run, narrow, push_varint};
use super::xml::{Fault, Root, schema, sentences};
use super::*;

pub(super) use own::add_own;

/// Files parsed ahead of the one thread that merges them. More would only take memory.
const BATCH: usize = 128;

/// The result depends on the files alone, whatever the number of threads.
pub(super) fn read(files: &Files, progress: &ProgressBar) -> Result<Release> {
    let mut exemplars = files.within(EXEMPLARS);
    // This puts lu9 before lu10.
    exemplars.sort_by_key(|name| name.len());
    let (frames, documents) = (files.within(FRAMES), files.within(FULLTEXT));
    progress.set_length((frames.len() + documents.len() + exemplars.len()) as u64);

    let mut builder = Builder::default();
    let examples = builder.add_lexicon(files, &frames)?;
    progress.inc(frames.len() as u64);
    builder.add_folder(files, &documents, Source::Fulltext, progress)?;
    builder.add_folder(files, &exemplars, Source::Exemplars, progress)?;
    builder.add_examples(examples);
    builder.check_indexes(files, &exemplars)?;
    Ok(builder.finish())
}

/// A release that is only a lexicon. `frames` are in order of name.
pub(super) fn of_frames(types: schema::SemanticTypes, frames: Vec<schema::Frame>) -> Release {
    let mut builder = Builder::default();
    builder.add_frames(types, frames);
    builder.finish()
}

#[derive(Default)]
struct Builder {
    release: Release,
    names: Interner,
    texts: Interner,
    units_by_id: HashMap<u32, UnitId>,
    documents_by_name: HashMap<String, DocumentId>,
    given_ids: HashSet<String>,
}

impl Builder {
    /// Goes on with a finished release. Its indices stay valid.
    fn resume(mut release: Release) -> Self {
        let mut builder = Self {
            names: Interner::from(std::mem::take(&mut release.names)),
            texts: Interner::from(std::mem::take(&mut release.texts)),
            ..Self::default()
        };
        let documents = release.document_ids();
        builder.documents_by_name = documents.map(|id| (release[id].name.clone(), id)).collect();
        builder.given_ids = (release.given_ids.iter().map(|given| given.1.clone())).collect();
        builder.release = release;
        builder.index_lexicon();
        builder
    }

    /// Annotations that name a known document join it, and so share its place in a split.
    fn document_named(&mut self, name: &str) -> DocumentId {
        if let Some(&known) = self.documents_by_name.get(name) {
            return known;
        }
        let id = DocumentId::new(self.release.documents.len());
        self.documents_by_name.insert(name.to_owned(), id);
        self.release.documents.push(Document {
            framenet_id: None,
            name: name.to_owned(),
            corpus: name.split_once("__").map_or("", |parts| parts.0).to_owned(),
            description: String::new(),
        });
        id
    }

    /// `tokens` are in order.
    fn push_tokens(&mut self, tokens: impl IntoIterator<Item = (Span, Name)>) -> Run {
        let bytes = &mut self.release.tokens;
        let (first, mut end) = (bytes.len(), 0);
        for (span, tag) in tokens {
            push_varint(bytes, span.start.wrapping_sub(end));
            push_varint(bytes, span.end - span.start);
            push_varint(bytes, tag.0);
            end = span.end;
        }
        Run::since(first, bytes)
    }

    fn push_annotation(
        &mut self,
        annotation: Annotation,
        id: Option<String>,
        origin: Option<Origin>,
    ) {
        let place = AnnotationId::new(self.release.annotations.len());
        self.release.annotations.push(annotation);
        // Our own form of ID follows from the set's number, and a colon marks a transfer.
        let is_usable = |id: &String| {
            !id.is_empty() && parse_id(id).is_none() && id.contains(':') == origin.is_some()
        };
        if let Some(id) = id.filter(is_usable) {
            let (mut unique, mut namesakes) = (id.clone(), 1);
            while !self.given_ids.insert(unique.clone()) {
                namesakes += 1;
                unique = format!("{id}.{namesakes}");
            }
            self.release.given_ids.push((place, unique));
        }
        (self.release.origins).extend(origin.map(|origin| (place, origin)));
    }

    fn add_folder(
        &mut self,
        files: &Files,
        names: &[&str],
        source: Source,
        progress: &ProgressBar,
    ) -> Result<()> {
        let parser = match source {
            Source::Fulltext => sentences::parse_fulltext,
            _ => sentences::parse_exemplars,
        };
        let mut folder = annotations::Folder::new(source);
        let mut parsed: Vec<(&&str, sentences::File)> = Vec::new();
        // The empty batch at the end lets the last real one be merged.
        for batch in names.chunks(BATCH).chain([&[][..]]) {
            let merge = || {
                for (name, file) in parsed {
                    if let Some(language) = &file.header.language {
                        declare_language(&mut self.release.language, language)
                            .with_context(|| files.place(name))?;
                    }
                    self.add_file(&mut folder, stem(name), &file);
                    progress.inc(1);
                    framelog_datalog::cancel::checkpoint();
                }
                anyhow::Ok(())
            };
            let (merged, next) = rayon::join(merge, || parse_all(files, batch, parser));
            merged?;
            parsed = batch.iter().zip(next?).collect();
        }
        match source {
            Source::Fulltext => self.release.census.fulltext = folder.into_census(),
            _ => self.release.census.lu = folder.into_census(),
        }
        Ok(())
    }

    /// The folders decide what is read. The indexes only show what is missing from them.
    fn check_indexes(&mut self, files: &Files, exemplars: &[&str]) -> Result<()> {
        let schema::FrameIndex { frames, language } = optional(files, "frameIndex.xml")?;
        if let Some(language) = language {
            declare_language(&mut self.release.language, &language)
                .with_context(|| files.place("frameIndex.xml"))?;
        }
        let units = optional::<schema::UnitIndex>(files, "luIndex.xml")?.units;
        let corpora = optional::<schema::DocumentIndex>(files, "fulltextIndex.xml")?.corpora;
        let documents: Vec<_> = corpora.into_iter().flat_map(|c| c.documents).collect();

        let release = &mut self.release;
        let unit_files: HashSet<_> = exemplars.iter().map(|name| stem(name)).collect();
        let document_ids: HashSet<_> = release.documents.iter().map(|d| d.framenet_id).collect();
        let present = (frames
            .iter()
            .map(|frame| release.frame_named(&frame.name).is_some()))
        .chain(
            units
                .iter()
                .map(|unit| unit_files.contains(&*format!("lu{}", unit.id))),
        )
        .chain(
            documents
                .iter()
                .map(|document| document_ids.contains(&Some(document.id))),
        );
        let absent = present.filter(|present| !present).count();
        release.dropped.add(DropCause::IndexedFileAbsent, absent);
        release.census.frames_in_index = narrow(frames.len());
        release.census.lus_in_index = narrow(units.len());
        release.census.documents_in_index = narrow(documents.len());
        Ok(())
    }

    fn finish(self) -> Release {
        let mut release = self.release;
        release.names = self.names.into_strings();
        release.texts = self.texts.into_strings();
        let new_texts = (release.wordings.len()..release.texts.len()).into_par_iter();
        (release.wordings).par_extend(new_texts.map(|text| wording(release.texts.get(text))));

        let key = |id: &AnnotationId| (release[*id].source, release[*id].set_id);
        let mut by_set_id: Vec<_> = release.annotation_ids().collect();
        by_set_id.sort_by_cached_key(key);
        let mut namesakes: Vec<_> = (by_set_id.chunk_by(|a, b| key(a) == key(b)))
            .flat_map(|group| group[1..].iter().copied().zip(2..))
            .collect();
        namesakes.sort_unstable();
        (release.by_set_id, release.namesakes) = (by_set_id, namesakes);
        release
    }
}

/// Of several faulty files, the first is reported, whichever thread met it.
fn parse_all<T: Send>(
    files: &Files,
    names: &[&str],
    parser: fn(&str) -> Result<T, Fault>,
) -> Result<Vec<T>> {
    let parsed: Vec<_> = (names.par_iter().map(|name| files.parse(name, parser))).collect();
    parsed.into_iter().collect()
}

fn optional<T: Root + Default>(files: &Files, name: &str) -> Result<T> {
    match files.has(name) {
        true => files.parse(name, T::parse),
        false => Ok(T::default()),
    }
}

/// Sorts `items`, removes repeats, and says how many there were.
fn sort_distinct<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) -> usize {
    let before = items.len();
    items.sort_by_key(&key);
    items.dedup_by_key(|item| key(item));
    before - items.len()
}
