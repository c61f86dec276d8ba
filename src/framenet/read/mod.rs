//! Puts a release together from its files.

mod annotations;
mod examples;
mod lexicon;

use anyhow::Result;
use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indicatif::ProgressBar;
use lasso::{Key, Rodeo, Spur};
use rayon::prelude::*;

use super::files::{EXEMPLARS, FRAMES, FULLTEXT, Files, stem};
use super::storage::narrow;
use super::xml::{Fault, Root, schema, sentences};
use super::*;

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

#[derive(Default)]
struct Builder {
    release: Release,
    names: Interner,
    texts: Interner,
    units_by_id: HashMap<u32, UnitId>,
}

struct Interner(Rodeo<Spur, RandomState>);

impl Default for Interner {
    fn default() -> Self {
        Self(Rodeo::with_hasher(RandomState::default()))
    }
}

impl Interner {
    fn index(&mut self, string: &str) -> u32 {
        narrow(self.0.get_or_intern(string).into_usize())
    }
}

impl Builder {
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
                    self.add_file(&mut folder, stem(name), &file);
                    progress.inc(1);
                }
            };
            let (_, next) = rayon::join(merge, || parse_all(files, batch, parser));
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
        let frames = optional::<schema::FrameIndex>(files, "frameIndex.xml")?.frames;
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
        release.names = self.names.0.strings().collect();
        release.texts = self.texts.0.strings().collect();
        release.wordings = ((0..release.texts.len()).into_par_iter())
            .map(|text| wording(release.texts.get(text)))
            .collect();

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
