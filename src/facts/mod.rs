//! A corpus as the relations of `rules/lib/vocabulary.dl`.

mod annotations;
mod lexicon;
mod relations;
mod trees;

use std::hash::Hash;
use std::sync::OnceLock;

use anyhow::Result;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};
use xxhash_rust::xxh3::Xxh3;

use crate::cache::Cache;
use crate::corpus::{Corpus, ReleaseChoice};
use crate::framenet::{AnnotationId, Release, TextId};
use crate::options::Options;

pub use relations::relation_name;
pub use trees::Analyses;

pub const VOCABULARY: &str = "lib/vocabulary.dl";

/// Annotations and sentences are numbered by [`AnnotationId`] and [`TextId`].
pub struct Facts {
    pub corpus: Corpus,
    pub cache: Cache,
    /// The words of `--relations`, as the rules spell them.
    pub chosen: Vec<String>,
    /// The training annotations and the examples in definitions, in order.
    pub evidence: Vec<AnnotationId>,
    is_demo: bool,
    analyses: OnceLock<Analyses>,
}

impl Facts {
    pub fn load(options: &Options, cache: &Cache) -> Result<Self> {
        Self::new(Corpus::load(&options.corpus, cache)?, options, cache)
    }

    pub fn new(corpus: Corpus, options: &Options, cache: &Cache) -> Result<Self> {
        let mut evidence = [&corpus.train[..], &corpus.evidence_only].concat();
        evidence.sort();
        let mut facts = Self {
            chosen: Vec::new(),
            corpus,
            cache: cache.clone(),
            evidence,
            is_demo: options.corpus.framenet == ReleaseChoice::Demo,
            analyses: OnceLock::new(),
        };
        facts.choose(&options.relations)?;
        Ok(facts)
    }

    /// Takes another `--relations`, and keeps the trees.
    pub fn choose(&mut self, words: &[String]) -> Result<()> {
        self.chosen = relations::chosen(words, self.release())?;
        Ok(())
    }

    pub fn release(&self) -> &Release {
        &self.corpus.release
    }

    /// The texts that the rules see, in order.
    pub fn texts(&self) -> Vec<TextId> {
        let mut texts: Vec<_> = self
            .evidence
            .iter()
            .map(|&id| self.release()[id].text)
            .collect();
        texts.sort();
        texts.dedup();
        texts
    }

    /// Parses what is not cached. Call it before threads ask for relations that [need it](needs_trees).
    pub fn analyses(&self) -> Result<&Analyses> {
        if let Some(analyses) = self.analyses.get() {
            return Ok(analyses);
        }
        let analyses = Analyses::load(self)?;
        Ok(self.analyses.get_or_init(|| analyses))
    }

    /// The trees, if anything has needed them.
    pub fn loaded_analyses(&self) -> Option<&Analyses> {
        self.analyses.get()
    }

    /// `None` if the vocabulary has no such relation.
    pub fn table(&self, name: &str, values: &Values) -> Result<Option<Table>> {
        Ok(match name {
            "chosen" => Some(table(self.chosen.iter().map(|word| [values.symbol(word)]))),
            _ if needs_trees(name) => self.analyses()?.table(name, self, values),
            _ => lexicon::table_of(name, self.release(), values)
                .or_else(|| annotations::table_of(name, self, values)),
        })
    }

    /// Changes whenever a relation other than `chosen` may.
    pub fn fingerprint(&self) -> u128 {
        let mut hasher = Xxh3::new();
        self.corpus.fingerprint().hash(&mut hasher);
        hasher.digest128()
    }
}

pub fn needs_trees(relation: &str) -> bool {
    trees::RELATIONS.contains(&relation)
}

fn table<const ARITY: usize>(rows: impl IntoIterator<Item = [Value; ARITY]>) -> Table {
    let mut table = Table::new(ARITY);
    rows.into_iter().for_each(|row| table.push(row));
    table
}

/// The symbols of each element's frame and name, by [`ElementId`](crate::framenet::ElementId).
pub fn element_symbols(release: &Release, values: &Values) -> Vec<[Value; 2]> {
    let names = release
        .elements
        .iter()
        .map(|element| [&release[element.frame].name, &element.name]);
    names
        .map(|names| names.map(|name| values.symbol(name)))
        .collect()
}
