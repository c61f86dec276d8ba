//! Some verbs of the valence dictionary, with the proofs of the patterns that they receive.

use anyhow::Result;
use serde::Serialize;

use super::Request;
use super::proofs::{Proofs, Prover};
use super::sample::{Scope, in_turns};
use crate::cache::Cache;
use crate::explain::Explainer;
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};
use crate::progress;
use crate::rule_set::RuleSet;
use crate::valence::{self, Dictionary, Entry};

#[derive(Serialize)]
pub(super) struct Patterns {
    rules: String,
    /// Of the verbs in scope, whether they are shown or not.
    total_units: usize,
    total_own: usize,
    total_received: usize,
    units: Vec<Unit>,
}

#[derive(Serialize)]
struct Unit {
    frame: String,
    name: String,
    patterns: Vec<Pattern>,
}

#[derive(Serialize)]
struct Pattern {
    name: String,
    attested: usize,
    /// The example's verb and its figure.
    example: Option<(String, usize)>,
    proof: Vec<usize>,
}

/// Whole verbs, as long as there is room for their patterns.
pub(super) fn sampled(
    request: &Request,
    rules: &RuleSet,
    scope: &Scope,
    cache: &Cache,
    proofs: &mut Proofs,
) -> Result<Patterns> {
    let mut options = request.options.clone();
    if options.corpus.sources == crate::corpus::Options::default().sources {
        options.corpus.sources = valence::default_options().corpus.sources;
    }
    let facts = Facts::load(&options, cache)?;
    let fixpoint = Fixpoint::new(&facts, rules, request.evaluation, Reuse::Cached)?;
    let mut prover = Prover::new(Explainer::new(&fixpoint));
    let mut entries =
        Dictionary::with_database(&fixpoint, &mut prover.explainer.oracle.database)?.entries;
    entries
        .retain(|entry| (facts.release().frame_named(entry.frame)).is_some_and(|it| scope.has(it)));

    let mut chosen = in_turns(
        entries.chunk_by(|one, other| one.unit() == other.unit()),
        |entries| [entries[0].frame, entries[0].lu].join("."),
        |entries| entries[0].frame,
    );
    let (total_units, mut room) = (chosen.len(), request.sample);
    chosen.retain(|entries| {
        room.checked_sub(entries.len())
            .map(|left| room = left)
            .is_some()
    });
    chosen.sort_by_key(|entries| entries[0].unit());
    let bar = progress::bar("Proving patterns", chosen.len() as u64);
    let units = bar.wrap_iter(chosen.into_iter()).map(|entries| {
        let patterns = entries.iter().map(|it| pattern(it, &mut prover, proofs));
        Ok(Unit {
            frame: entries[0].frame.to_owned(),
            name: entries[0].lu.to_owned(),
            patterns: patterns.collect::<Result<_>>()?,
        })
    });
    let total_own = entries.iter().filter(|entry| entry.attested > 0).count();
    Ok(Patterns {
        rules: rules.name.clone(),
        total_units,
        total_own,
        total_received: entries.len() - total_own,
        units: units.collect::<Result<_>>()?,
    })
}

fn pattern(entry: &Entry, prover: &mut Prover, proofs: &mut Proofs) -> Result<Pattern> {
    let example = entry.example.as_ref().and_then(|example| {
        let excerpt = prover
            .explainer
            .wording
            .excerpt(example.annotation.0, None)?;
        Some((example.lu.to_owned(), proofs.sentence(excerpt)))
    });
    Ok(Pattern {
        name: entry.name.to_owned(),
        attested: entry.attested,
        example,
        proof: match entry.attested {
            0 => prover.fact("valence", &[entry.frame, entry.lu, entry.name], proofs)?,
            _ => Vec::new(),
        },
    })
}
