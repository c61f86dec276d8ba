//! Proofs as data, with every step in words.

use std::collections::BTreeMap;

use foldhash::HashMap;
use framelog_datalog::program::{Condition, Literal, Program, Relation, RelationId, Rule};
use framelog_datalog::proof::{Fact, Proof, ProofStep};
use serde::Serialize;

use super::conditions::{Check, Instance};
use super::wording::{Statement, Wording};

/// The complete proofs of some facts. A fact has one step, however often it is used.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Derivation {
    /// The steps that were asked about.
    pub conclusions: Vec<usize>,
    pub steps: Vec<Step>,
    #[serde(skip)]
    places: HashMap<Fact, usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// In Datalog.
    pub fact: String,
    pub relation: String,
    #[serde(flatten)]
    pub statement: Statement,
    /// Where a leaf comes from. Other steps have a rule, unless the oracle left them unproved.
    pub source: Option<String>,
    pub rule: Option<RuleUse>,
    /// The step for each of the rule's positive atoms.
    pub premises: Vec<usize>,
    pub checks: Vec<Check>,
    #[serde(skip)]
    pub(super) brevity: Brevity,
    /// What stands for the proof of a `brief` fact: the relation's rule, if it has only one.
    #[serde(skip)]
    pub(super) summary: Option<String>,
    /// Whether it only rearranges the values of its one premise.
    #[serde(skip)]
    pub(super) restates: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RuleUse {
    pub name: Option<String>,
    /// `file:line`.
    pub place: String,
    /// The named variables, with their values in Datalog.
    pub bindings: BTreeMap<String, String>,
    /// The author's summary of the checks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub because: Option<String>,
}

/// What `@[brief = …]` asks of the default view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Brevity {
    Whole,
    /// One line, without its proof.
    Line,
    /// Its derived premises stand in its place.
    Skip,
}

impl Brevity {
    pub fn of(relation: &Relation) -> Self {
        match relation.notes.annotations.get("brief").map(String::as_str) {
            Some("true") => Self::Line,
            Some("skip") => Self::Skip,
            _ => Self::Whole,
        }
    }
}

impl RuleUse {
    pub(super) fn new(instance: Instance) -> Self {
        let Instance {
            wording,
            rule,
            bindings,
        } = instance;
        let named = rule
            .variables
            .iter()
            .zip(bindings)
            .filter_map(|(variable, value)| {
                Some((
                    variable.name.clone()?,
                    wording.literal(variable.kind, (*value)?),
                ))
            });
        Self {
            name: rule.given_name().map(str::to_owned),
            place: wording.program.sources.place(rule.span),
            bindings: named.collect(),
            because: (wording.of_rule(rule, "because", bindings)).map(|because| because.text),
        }
    }

    /// Such as `same_name (lexical.dl:8)`.
    pub fn citation(&self) -> String {
        match &self.name {
            Some(name) => format!("{name} ({})", self.place),
            None => format!("the rule at {}", self.place),
        }
    }
}

impl Derivation {
    pub fn new(proof: &Proof, wording: &Wording) -> Self {
        let mut derivation = Self::default();
        derivation.add(proof, wording);
        derivation
    }

    /// Adds a conclusion, which shares the steps that are here already.
    pub fn add(&mut self, proof: &Proof, wording: &Wording) {
        let mut new = Vec::new();
        let mut place = |step: &ProofStep, new: &mut Vec<usize>, index: usize| {
            *self.places.entry(step.fact.clone()).or_insert_with(|| {
                new.push(index);
                self.steps.len() + new.len() - 1
            })
        };
        let conclusion = place(&proof.steps[0], &mut new, 0);
        let mut steps = Vec::new();
        while let Some(&index) = new.get(steps.len()) {
            let step = &proof.steps[index];
            let premises = (step.inference.iter())
                .flat_map(|inference| &inference.premises)
                .map(|&premise| place(&proof.steps[premise], &mut new, premise));
            steps.push(Step::new(step, premises.collect(), wording));
        }
        self.steps.extend(steps);
        self.conclusions.push(conclusion);
    }
}

impl Step {
    fn new(step: &ProofStep, premises: Vec<usize>, wording: &Wording) -> Self {
        let program = wording.program;
        let relation = &program.relations[step.fact.relation];
        let instance = step.inference.as_ref().map(|inference| Instance {
            wording,
            rule: &program.rules[inference.rule],
            bindings: &inference.bindings,
        });
        let source = match instance {
            None => relation.is_input().then(|| source_of(relation, wording)),
            Some(stated) if stated.rule.body.is_empty() => {
                Some(program.sources.place(stated.rule.span))
            }
            Some(_) => None,
        };
        let instance = instance.filter(|_| source.is_none());
        let mut checks: Vec<_> = (instance.iter())
            .flat_map(|instance| {
                (instance.rule.body.iter()).filter_map(|part| instance.check(part))
            })
            .collect();
        // One condition in the text may be several literals, of which the last is the test.
        checks.reverse();
        checks.dedup_by(|earlier, later| earlier.statement == later.statement);
        checks.reverse();
        Self {
            fact: wording.datalog(&(&step.fact).into()),
            relation: relation.name.clone(),
            statement: wording.fact(&step.fact),
            source,
            rule: instance.map(RuleUse::new),
            premises,
            checks,
            brevity: Brevity::of(relation),
            summary: (Brevity::of(relation) == Brevity::Line && !relation.is_input())
                .then(|| summary(step.fact.relation, program)),
            restates: instance.is_some_and(|instance| restates(instance.rule, program)),
        }
    }
}

fn summary(relation: RelationId, program: &Program) -> String {
    let mut rules = program
        .rules
        .iter()
        .filter(|rule| rule.head.relation == relation);
    match (rules.next(), rules.next()) {
        (Some(rule), None) if let Some(name) = rule.given_name() => format!("by {name} …"),
        (Some(rule), None) => format!("by {} …", program.sources.place(rule.span)),
        _ => "…".to_owned(),
    }
}

pub(super) fn source_of(relation: &Relation, wording: &Wording) -> String {
    let source = relation.notes.annotations.get("source");
    source.map_or_else(
        || format!("input {}", relation.name),
        |source| wording.scene.source(source),
    )
}

/// A look at a list of exceptions does not count.
pub(super) fn restates(rule: &Rule, program: &Program) -> bool {
    let is_exception = |literal: &&Literal| match (&literal.condition, literal.nested()) {
        (Condition::Absent(_), [lone]) => {
            (lone.positive_atom()).is_some_and(|atom| program.relations[atom.relation].is_quiet())
        }
        _ => false,
    };
    let mut body = rule.body.iter().filter(|literal| !is_exception(literal));
    let (Some(premise), None) = (body.next(), body.next()) else {
        return false;
    };
    premise.positive_atom().is_some_and(|premise| {
        let (head, body) = (&rule.head.terms, &premise.terms);
        head.iter().all(|term| body.contains(term)) && body.iter().all(|term| head.contains(term))
    })
}
