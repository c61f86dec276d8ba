//! Runs a labelling rule set over batches of sentences.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use framelog_datalog::engine::{Database, Settings, Supply, SupplyError};
use framelog_datalog::program::{Program, RelationId};
use framelog_datalog::table::Table;
use framelog_datalog::values::Values;
use rayon::prelude::*;

use super::contract::Contract;
use super::lexicon::Lexicon;
use super::{Batch, Event, Sentence};
use crate::cache::Cache;
use crate::corpus::{self, ReleaseChoice};
use crate::fixpoint::Evaluation;
use crate::options::Options;
use crate::rule_set::{RuleSet, shipped_name};

/// Coordination and control join every subject to every verb, so a longer "sentence" is skipped.
pub const MAX_TOKENS: usize = 500;

/// A sentence and what happens in it.
#[derive(Clone, Debug)]
pub struct Labelled {
    pub sentence: Sentence,
    pub events: Vec<Event>,
}

/// Threads can share one. Its memory does not grow with what it has labelled.
pub struct Labeller {
    pub(super) rules: RuleSet,
    pub(super) contract: Contract,
    pub(super) options: Options,
    pub(super) evaluation: Evaluation,
    pub(super) cache: Cache,
    lexicon: Mutex<Arc<Lexicon>>,
}

/// What `--rules` means when labelling, where `default` is `label/default`.
pub fn rule_set_name(name: &str) -> &str {
    shipped_name(&format!("label/{name}")).unwrap_or(name)
}

impl Labeller {
    /// Frames come from `framenet`, less its standard dev and test documents.
    pub fn new(
        rules: RuleSet,
        framenet: ReleaseChoice,
        evaluation: Evaluation,
        cache: &Cache,
    ) -> Result<Self> {
        let contract = Contract::of(&rules)?;
        let options = Options {
            corpus: corpus::Options {
                framenet,
                ..corpus::Options::default()
            },
            ..Options::default()
        };
        let lexicon = Lexicon::load(&rules, &contract.relations, &options, evaluation, cache)?;
        Ok(Self {
            rules,
            contract,
            options,
            evaluation,
            cache: cache.clone(),
            lexicon: Mutex::new(Arc::new(lexicon)),
        })
    }

    /// Every sentence of the batches, in order. It works on all threads.
    pub fn label(&self, batches: Vec<Batch>) -> Result<Vec<Labelled>> {
        let lexicon = self.lexicon();
        let events: Vec<_> = (batches.par_iter())
            .map(|batch| self.events(batch, &lexicon))
            .collect();
        let mut labelled = Vec::new();
        for (batch, events) in batches.into_iter().zip(events) {
            let pairs = batch.sentences.into_iter().zip(events?);
            labelled.extend(pairs.map(|(sentence, events)| Labelled { sentence, events }));
        }
        Ok(labelled)
    }

    fn lexicon(&self) -> Arc<Lexicon> {
        let mut lexicon = self.lexicon.lock().expect("renewing does not panic");
        if lexicon.is_overgrown() {
            *lexicon = Arc::new(lexicon.renewed(self.rules.program()));
        }
        Arc::clone(&lexicon)
    }

    fn events(&self, batch: &Batch, lexicon: &Lexicon) -> Result<Vec<Vec<Event>>> {
        let program = self.rules.program();
        let settings = Settings {
            // A batch is small already.
            batch_threshold: usize::MAX,
            ..self.evaluation.settings()
        };
        let supply = Sentences { program, batch };
        let mut database = Database::new(program, &lexicon.values, &supply, settings);
        for (relation, table) in &lexicon.tables {
            database.share(*relation, Arc::clone(table));
        }
        self.contract.events(&mut database, batch)
    }
}

struct Sentences<'a> {
    program: &'a Program,
    batch: &'a Batch,
}

impl Supply for Sentences<'_> {
    fn input(&self, relation: RelationId, values: &Values) -> Result<Table, SupplyError> {
        let table = self
            .batch
            .table(&self.program.relations[relation].name, values);
        Ok(table.expect("the lexicon has every other input"))
    }
}
