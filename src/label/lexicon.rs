//! The relations that are the same for every sentence. They are derived once, and cached.

use std::hash::Hash;
use std::sync::Arc;

use anyhow::Result;
use framelog_datalog::fingerprint::fingerprints;
use framelog_datalog::portable::Portable;
use framelog_datalog::program::{Program, RelationId};
use framelog_datalog::table::Table;
use framelog_datalog::values::Values;
use framelog_datalog::walk::Strata;
use xxhash_rust::xxh3::Xxh3;

use super::Batch;
use crate::cache::Cache;
use crate::facts::Facts;
use crate::fixpoint::{Evaluation, Fixpoint, Reuse, Shelf, hash_files};
use crate::options::Options;
use crate::resources::Lexicon as Resource;
use crate::rule_set::RuleSet;

/// How many bytes of the input's words are interned before they are forgotten.
const SYMBOL_ALLOWANCE: usize = 2 << 20;

/// Lexical tables with their symbols, to which batches add their own.
pub(super) struct Lexicon {
    pub values: Values,
    pub tables: Vec<(RelationId, Arc<Table>)>,
    own_bytes: usize,
}

/// Whether each relation depends on the sentences.
pub(super) fn sentence_relations(program: &Program) -> Vec<bool> {
    let (empty, values) = (Batch::default(), Values::default());
    let mut depends: Vec<_> = (program.relations.iter())
        .map(|relation| relation.is_input() && empty.table(&relation.name, &values).is_some())
        .collect();
    for stratum in Strata::new(program).all {
        let any = (stratum.reads.iter().chain(&stratum.relations)).any(|&id| depends[id]);
        stratum.relations.iter().for_each(|&id| depends[id] = any);
    }
    depends
}

impl Lexicon {
    /// All that the rules for `wanted` read and that no sentence changes. FrameNet, VerbNet and
    /// WordNet are opened only if the cache lacks it.
    pub fn load(
        rules: &RuleSet,
        wanted: &[RelationId],
        options: &Options,
        evaluation: Evaluation,
        cache: &Cache,
    ) -> Result<Self> {
        let program = rules.program();
        let (depends, mut relations) = (sentence_relations(program), Vec::new());
        Strata::new(program).needed(wanted, |id| {
            relations.extend((!depends[id]).then_some(id));
            !depends[id]
        });
        relations.sort_unstable();
        relations.dedup();
        let (shelf, key) = (Shelf::new(cache), key(rules, &relations, options, cache)?);
        let keys = || (1..).map(|place| key.wrapping_add(place));
        let cached = keys().zip(&relations).map(|(key, _)| shelf.take(key));
        let portables = match cached.collect() {
            Some(portables) => portables,
            None => {
                let facts = Facts::load(options, cache)?.with_whole_lexicons();
                let fixpoint = Fixpoint::new(&facts, rules, evaluation, Reuse::Cached)?;
                let mut database = fixpoint.database();
                database.derive(&relations)?;
                let mut portables = Vec::new();
                for (key, &id) in keys().zip(&relations) {
                    let table = database.table(id)?;
                    let portable = || portable(program, id, &table, &fixpoint.values);
                    shelf.put(key, portable);
                    portables.push(portable());
                }
                portables
            }
        };
        Ok(Self::new(program, relations.into_iter().zip(portables)))
    }

    pub fn is_overgrown(&self) -> bool {
        self.values.bytes() > self.own_bytes + SYMBOL_ALLOWANCE
    }

    /// The same tables, without the symbols that batches have added.
    pub fn renewed(&self, program: &Program) -> Self {
        let copy =
            |(id, table): &(_, Arc<Table>)| (*id, portable(program, *id, table, &self.values));
        Self::new(program, self.tables.iter().map(copy))
    }

    fn new(program: &Program, portables: impl Iterator<Item = (RelationId, Portable)>) -> Self {
        let values = Values::default();
        let table = |id: RelationId, portable: Portable| {
            (
                id,
                Arc::new(portable.into_table(&program.relations[id], &values)),
            )
        };
        Self {
            tables: portables
                .map(|(id, portable)| table(id, portable))
                .collect(),
            own_bytes: values.bytes(),
            values,
        }
    }
}

fn portable(program: &Program, id: RelationId, table: &Table, values: &Values) -> Portable {
    Portable::new(table, &program.relations[id], program, values)
}

fn key(rules: &RuleSet, wanted: &[RelationId], options: &Options, cache: &Cache) -> Result<u128> {
    let (program, mut hasher) = (rules.program(), Xxh3::new());
    let supplied = RuleSet::library_file(crate::facts::SUPPLIED);
    let keys = fingerprints(program, |id| {
        let (relation, mut hasher) = (&program.relations[id], Xxh3::new());
        if !crate::fixpoint::is_in_vocabulary(relation, program, supplied.program())
            .unwrap_or(false)
        {
            hash_files(relation, &rules.folder, &mut hasher);
        }
        hasher.digest128()
    });
    wanted.iter().for_each(|&id| keys[id].hash(&mut hasher));
    [Resource::VerbNet, Resource::WordNet]
        .map(Resource::stamp)
        .hash(&mut hasher);
    options.corpus.framenet.stamp(cache)?.hash(&mut hasher);
    serde_json::to_string(options)?.hash(&mut hasher);
    Ok(hasher.digest128())
}
