//! A rule set over a corpus: what feeds the engine, and what keeps its results between runs.

mod shelf;

use std::hash::Hash;
use std::path::Path;

use anyhow::{Result, bail};
use framelog_datalog::engine::{Database, Limits, Settings, Supply, SupplyError};
use framelog_datalog::files::{FactFolder, Layout, Place};
use framelog_datalog::fingerprint::fingerprints;
use framelog_datalog::portable::Portable;
use framelog_datalog::program::{DirectiveKind, Program, Relation, RelationId};
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};
use xxhash_rust::xxh3::Xxh3;

use crate::facts::{self, Facts};
use crate::fingerprint::Fingerprint;
use crate::rule_set::RuleSet;
pub(crate) use shelf::Shelf;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Engine {
    /// The faster of the two in the benchmark, which is the interpreter
    #[default]
    Auto,
    /// Code generated from the shipped rules, and the interpreter for any others
    Ascent,
    /// The run-time evaluator
    Interpreter,
}

/// How to evaluate. None of it changes a result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evaluation {
    pub engine: Engine,
    pub limits: Limits,
}

impl Evaluation {
    pub fn settings(self) -> Settings {
        Settings {
            limits: self.limits,
            generated: match self.engine {
                Engine::Ascent => framelog_rules::CATALOGUE,
                Engine::Auto | Engine::Interpreter => &[],
            },
            ..Settings::default()
        }
    }
}

/// Whether to take relations from earlier runs with the same rules and inputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reuse {
    Cached,
    /// They are still stored, for later runs.
    Nothing,
}

pub struct Fixpoint<'a> {
    pub facts: &'a Facts,
    pub rules: &'a RuleSet,
    pub values: Values,
    evaluation: Evaluation,
    reuse: Reuse,
    /// Whether each relation is one of the vocabulary's. Other inputs are the user's files.
    is_ours: Vec<bool>,
    keys: Vec<u128>,
    shelf: Shelf<'a>,
}

impl<'a> Fixpoint<'a> {
    pub fn new(
        facts: &'a Facts,
        rules: &'a RuleSet,
        evaluation: Evaluation,
        reuse: Reuse,
    ) -> Result<Self> {
        let program = rules.program();
        let vocabulary = RuleSet::library_file(facts::SUPPLIED);
        let is_ours = |relation| is_in_vocabulary(relation, program, vocabulary.program());
        let is_ours: Vec<_> = program
            .relations
            .iter()
            .map(is_ours)
            .collect::<Result<_>>()?;
        let corpus = facts.fingerprint();
        let keys = fingerprints(program, |id| {
            let (relation, mut hasher) = (&program.relations[id], Xxh3::new());
            match is_ours[id] {
                true if relation.name == "chosen" => facts.chosen.hash(&mut hasher),
                true if facts::is_of_review(&relation.name) => {
                    let digest = facts.review.input.as_ref().map(|input| &input.xxh3);
                    (corpus, &facts.review.name, digest).hash(&mut hasher);
                }
                true => (facts::lexicon_of(&relation.name))
                    .map_or(corpus, |lexicon| facts.lexicons.stamp(lexicon))
                    .hash(&mut hasher),
                false => hash_files(relation, &rules.folder, &mut hasher),
            }
            hasher.digest128()
        });
        Ok(Self {
            facts,
            rules,
            values: Values::default(),
            evaluation,
            reuse,
            is_ours,
            keys,
            shelf: Shelf::new(&facts.cache),
        })
    }

    pub fn program(&self) -> &'a Program {
        self.rules.program()
    }

    /// Nothing is evaluated until the database is asked for a relation.
    pub fn database(&self) -> Database<'_> {
        Database::new(
            self.program(),
            &self.values,
            self,
            self.evaluation.settings(),
        )
    }
}

pub(crate) fn is_in_vocabulary(
    relation: &Relation,
    program: &Program,
    vocabulary: &Program,
) -> Result<bool> {
    let Some(ours) = vocabulary.relation_named(&relation.name) else {
        return Ok(false);
    };
    if !vocabulary.relations[ours].is_input()
        || relation
            .directives_of(DirectiveKind::Input)
            .all(Layout::names_its_place)
    {
        return Ok(false);
    }
    let ours = &vocabulary.relations[ours];
    if !ours.kinds().eq(relation.kinds()) {
        bail!(
            "{}: the input `{}` has other columns than the one that framelog supplies:\n  {}\nInclude \"{}\" for that one, or give yours another name.",
            program.sources.place(relation.span),
            relation.name,
            signature(ours),
            facts::lexicon_of(&ours.name).map_or(facts::VOCABULARY, |_| facts::SUPPLIED)
        );
    }
    Ok(true)
}

/// Such as `element(frame: Frame, element: Element)`.
pub fn signature(relation: &Relation) -> String {
    let columns = relation
        .columns
        .iter()
        .map(|column| format!("{}: {}", column.name, column.type_name));
    format!(
        "{}({})",
        relation.name,
        columns.collect::<Vec<_>>().join(", ")
    )
}

/// What cannot be hashed gets a random key, so that it is never answered from the cache.
pub(crate) fn hash_files(relation: &Relation, folder: &Path, hasher: &mut Xxh3) {
    for input in relation.directives_of(DirectiveKind::Input) {
        input.parameters.hash(hasher);
        let file = match Layout::new(relation, input).map(|layout| layout.place) {
            Ok(Place::File(name)) => Fingerprint::of(&folder.join(name)).ok(),
            _ => None,
        };
        match file {
            Some(file) => format!("{file:?}").hash(hasher),
            None => (std::process::id(), std::time::SystemTime::now()).hash(hasher),
        }
    }
}

impl Supply for Fixpoint<'_> {
    fn prepare(&self, inputs: &[RelationId]) -> Result<(), SupplyError> {
        for &id in inputs.iter().filter(|&&id| self.is_ours[id]) {
            (self.facts.prepare(&self.program().relations[id].name)).map_err(flatten)?;
        }
        Ok(())
    }

    fn input(&self, relation: RelationId, values: &Values) -> Result<Table, SupplyError> {
        let program = self.program();
        if self.is_ours[relation] {
            let table = self
                .facts
                .table(&program.relations[relation].name, values)
                .map_err(flatten)?;
            return Ok(table.expect("every relation of the vocabulary is supplied"));
        }
        let folder = self.rules.folder.clone();
        FactFolder { program, folder }.input(relation, values)
    }

    fn is_keyed(&self, relation: RelationId) -> bool {
        self.is_ours[relation] && facts::is_by_sentence(&self.program().relations[relation].name)
    }

    fn input_of(
        &self,
        relation: RelationId,
        keys: &[Value],
        values: &Values,
    ) -> Result<Table, SupplyError> {
        let name = &self.program().relations[relation].name;
        let table = (self.facts.table_about(name, keys, values)).map_err(flatten)?;
        Ok(table.expect("every relation of the vocabulary is supplied"))
    }

    fn recall(&self, relation: RelationId, values: &Values) -> Option<Table> {
        let portable =
            (self.reuse == Reuse::Cached).then(|| self.shelf.take(self.keys[relation]))??;
        Some(portable.into_table(&self.program().relations[relation], values))
    }

    fn remember(&self, relation: RelationId, table: &Table, values: &Values) {
        let program = self.program();
        // A list of facts is quicker to evaluate than to load.
        if (program.rules.iter())
            .any(|rule| rule.head.relation == relation && !rule.body.is_empty())
        {
            let portable = || Portable::new(table, &program.relations[relation], program, values);
            self.shelf.put(self.keys[relation], portable);
        }
    }
}

fn flatten(error: anyhow::Error) -> SupplyError {
    format!("{error:#}").into()
}
