//! A corpus as the relations of `rules/lib/vocabulary.dl`.

mod analysed;
mod annotations;
mod definitions;
mod demo_lexicons;
mod lexicon;
mod lexicons;
mod relations;
mod review;
mod sources;
mod trees;
mod verbs;

use std::hash::Hash;
use std::sync::OnceLock;

use anyhow::Result;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};
use xxhash_rust::xxh3::Xxh3;

use crate::cache::Cache;
use crate::corpus::Corpus;
use crate::framenet::{AnnotationId, Release, TextId};
use crate::options::Options;
use crate::review::Review;

pub use analysed::Analysed;
pub use lexicons::{Lexicons, lexicon_of};
pub use relations::relation_name;
pub use trees::Analyses;

pub const VOCABULARY: &str = "lib/vocabulary.dl";
/// The vocabulary with VerbNet and WordNet.
pub const SUPPLIED: &str = "lib/supplied.dl";

/// Annotations and sentences are numbered by [`AnnotationId`] and [`TextId`].
pub struct Facts {
    pub corpus: Corpus,
    pub cache: Cache,
    /// The words of `--relations`, as the rules spell them.
    pub chosen: Vec<String>,
    /// The training annotations and the examples in definitions, in order.
    pub evidence: Vec<AnnotationId>,
    pub lexicons: Lexicons,
    pub review: Review,
    /// What proofs cite, such as `FrameNet 1.7`.
    pub release_name: String,
    sources: sources::Sources,
    analyses: OnceLock<Analyses>,
    unlayered: OnceLock<verbs::Unlayered>,
}

impl Facts {
    pub fn load(options: &Options, cache: &Cache) -> Result<Self> {
        Self::new(Corpus::load(&options.corpus, cache)?, options, cache)
    }

    pub fn new(corpus: Corpus, options: &Options, cache: &Cache) -> Result<Self> {
        let mut evidence = [&corpus.train[..], &corpus.evidence_only].concat();
        evidence.sort();
        let sources = sources::Sources::new(options, corpus.language())?;
        let mut facts = Self {
            chosen: Vec::new(),
            review: Review::load(options.review.as_deref(), &corpus)?,
            corpus,
            cache: cache.clone(),
            evidence,
            lexicons: Lexicons::for_release(&options.corpus.framenet, cache),
            release_name: match &options.corpus.framenet {
                crate::corpus::ReleaseChoice::Path(_) => "FrameNet".to_owned(),
                named => format!("FrameNet {named}"),
            },
            sources,
            analyses: OnceLock::new(),
            unlayered: OnceLock::new(),
        };
        facts.choose(&options.relations)?;
        Ok(facts)
    }

    /// With all of VerbNet and WordNet even beside the demo, for sentences that are not its own.
    pub fn with_whole_lexicons(mut self) -> Self {
        self.lexicons = Lexicons::new(&self.cache);
        self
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

    /// Parses what is not cached.
    pub fn analyses(&self) -> Result<&Analyses> {
        if let Some(analyses) = self.analyses.get() {
            return Ok(analyses);
        }
        let analyses = Analyses::load(self)?;
        Ok(self.analyses.get_or_init(|| analyses))
    }

    /// Call it before threads ask for the relation, since a parse needs the threads too.
    pub fn prepare(&self, relation: &str) -> Result<()> {
        if needs_trees(relation) {
            self.analyses()?;
        }
        self.lexicons.prepare(relation)?;
        if verbs::PARSED.contains(&relation) {
            self.unlayered()?;
        }
        Ok(())
    }

    fn unlayered(&self) -> Result<&verbs::Unlayered> {
        if let Some(unlayered) = self.unlayered.get() {
            return Ok(unlayered);
        }
        let unlayered = verbs::Unlayered::load(self)?;
        Ok(self.unlayered.get_or_init(|| unlayered))
    }

    /// A tree for each of any texts, from the same source as the rules' trees.
    pub fn trees_of(&self, texts: &[&str]) -> Result<crate::trees::Trees> {
        self.sources.trees(texts, &self.cache)
    }

    /// The user's files of trees and formulas, and the review list.
    pub fn inputs(&self) -> impl Iterator<Item = crate::framenet::Input> {
        self.sources.inputs().chain(self.review.input.clone())
    }

    /// The trees, if anything has needed them.
    pub fn loaded_analyses(&self) -> Option<&Analyses> {
        self.analyses.get()
    }

    /// `None` if the vocabulary has no such relation.
    pub fn table(&self, name: &str, values: &Values) -> Result<Option<Table>> {
        Ok(match name {
            "chosen" => Some(table(self.chosen.iter().map(|word| [values.symbol(word)]))),
            _ if is_of_review(name) => Some(review::table_of(name, self, values)),
            _ if lexicon_of(name).is_some() => self.lexicons.table(name, values)?,
            _ if verbs::RELATIONS.contains(&name) => Some(verbs::table_of(name, self, values)?),
            _ if needs_trees(name) => self.analyses()?.table(name, None, self, values),
            _ => lexicon::table_of(name, self.release(), values)
                .or_else(|| definitions::table_of(name, self.release(), values))
                .or_else(|| annotations::table_of(name, self, values)),
        })
    }

    /// The rows that some sentences have in a relation that [`is_by_sentence`].
    pub fn table_about(
        &self,
        name: &str,
        sentences: &[Value],
        values: &Values,
    ) -> Result<Option<Table>> {
        Ok(self.analyses()?.table(name, Some(sentences), self, values))
    }

    /// Changes whenever a relation may, other than `chosen` and those of the review list.
    pub fn fingerprint(&self) -> u128 {
        let mut hasher = Xxh3::new();
        self.corpus.fingerprint().hash(&mut hasher);
        self.sources.digests.hash(&mut hasher);
        hasher.digest128()
    }
}

pub fn is_of_review(relation: &str) -> bool {
    review::RELATIONS.contains(&relation)
}

fn needs_trees(relation: &str) -> bool {
    analysed::RELATIONS.contains(&relation) || trees::RELATIONS.contains(&relation)
}

/// Whether it has rows for every tree, with the sentence in its first column.
pub fn is_by_sentence(relation: &str) -> bool {
    needs_trees(relation) && !analysed::OF_ALL_SENTENCES.contains(&relation)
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
