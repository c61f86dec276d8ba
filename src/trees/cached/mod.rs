//! Parses each text once, and keeps its tree in the cache.

mod shelf;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, anyhow};
use foldhash::HashSet;
use framelog_english::{Spacing, TooLong};

use self::shelf::{Key, Lock, Shelf, Volume};
use super::{Trees, TreesBuilder, load_parser};
use crate::cache::Cache;
use crate::progress;
use crate::style::counted;

/// An interrupted run loses at most this many parses: a second or two of work.
const CHECKPOINT_TEXTS: usize = 8192;

/// One tree for each text, in order. Only texts that the cache lacks are parsed.
///
/// The texts are taken to be tokenized, as FrameNet's are. A blank one gets an empty tree.
pub fn parse_cached(texts: &[&str], cache: &Cache) -> Result<Trees> {
    TooLong::check(texts).map_err(|error| {
        let start: String = texts[error.index].chars().take(40).collect();
        anyhow!("cannot parse \"{start}…\": {error}")
    })?;
    cached(texts, cache, || {
        let parser = load_parser(cache, Spacing::Tokenized)?;
        Ok(move |texts: &[&str]| {
            let mut trees = TreesBuilder::default();
            for sentence in parser.parse_sentences(texts)? {
                trees.push(sentence.tokens.iter().map(Into::into));
            }
            Ok(trees.finish())
        })
    })
}

fn cached<Parse>(
    texts: &[&str],
    cache: &Cache,
    load_parser: impl FnOnce() -> Result<Parse>,
) -> Result<Trees>
where
    Parse: Fn(&[&str]) -> Result<Trees>,
{
    if texts.is_empty() {
        return Ok(Trees::default());
    }
    let keys = || Vec::from_iter(texts.iter().map(|text| shelf::key(text.as_bytes())));
    let (shelf, keys) = rayon::join(|| Shelf::load(cache), keys);
    if let Some(trees) = shelf.into_trees(&keys) {
        return Ok(trees);
    }
    let lock = Lock::acquire(cache).inspect_err(|error| {
        progress::note(format_args!(
            "note: cannot cache trees in {}: {error}; FRAMELOG_CACHE moves the cache",
            shelf::folder(cache).display()
        ));
    });
    // Another run may have done the work meanwhile.
    let mut shelf = Shelf::load(cache);
    let (new_keys, new_texts) = missing(&shelf, &keys, texts);
    if !new_texts.is_empty() {
        let parse = load_parser()?;
        let task = format!("Parsing {}", counted(new_texts.len(), "sentence"));
        let bar = progress::bar(task, new_texts.len() as u64);
        for (keys, texts) in new_keys
            .chunks(CHECKPOINT_TEXTS)
            .zip(new_texts.chunks(CHECKPOINT_TEXTS))
        {
            let volume = Volume {
                keys: keys.to_vec(),
                trees: parse(texts)?,
            };
            if lock.is_ok() {
                volume.store(cache);
            }
            shelf.volumes.push(volume);
            bar.inc(texts.len() as u64);
            framelog_datalog::cancel::checkpoint();
        }
    }
    const LOST: &str = "the parser skipped a sentence";
    if let Ok(lock) = &lock {
        let merged = shelf.merged(&keys).context(LOST)?;
        lock.replace_all(&merged);
        shelf = Shelf {
            volumes: vec![merged],
        };
    }
    shelf.into_trees(&keys).context(LOST)
}

/// The texts that the shelf lacks, each once.
fn missing<'a>(shelf: &Shelf, keys: &[Key], texts: &[&'a str]) -> (Vec<Key>, Vec<&'a str>) {
    let mut seen: HashSet<_> = shelf
        .volumes
        .iter()
        .flat_map(|volume| &volume.keys)
        .collect();
    keys.iter()
        .zip(texts)
        .filter(|(key, _)| seen.insert(key))
        .unzip()
}
