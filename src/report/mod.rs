//! A run as one page to browse. This side gathers the data, and the scripts in `page/` draw it.

mod html;
mod lexicon;
mod lines;
mod pairs;
mod patterns;
mod proofs;
mod sample;
mod verdicts;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::augment::{Augmentation, Contract, Summary};
use crate::cache::Cache;
use crate::diff::Diff;
use crate::explain::Explainer;
use crate::facts::Facts;
use crate::fixpoint::{Evaluation, Fixpoint, Reuse};
use crate::options::Options;
use crate::output::FileKind;
use crate::rule_set::RuleSet;
use crate::valence::Dictionary;
use proofs::{Proofs, Prover};
use sample::Scope;

pub const REPORT: FileKind = FileKind {
    noun: "a report",
    example: "report.html",
    opening: html::OPENING,
    is_unchanged: html::is_unchanged,
};

pub const DEFAULT_SAMPLE: usize = 3_000;

/// What to show. The rule sets are loaded already, so `options.rules` is not read.
pub struct Request<'a> {
    pub options: &'a Options,
    pub rules: &'a RuleSet,
    /// The rules before a change.
    pub against: Option<&'a RuleSet>,
    /// A valence rule set, whose patterns get a tab.
    pub valence: Option<&'a RuleSet>,
    /// Only what concerns these frames is sampled. Empty means all.
    pub frames: &'a [String],
    /// The most transfers to show.
    pub sample: usize,
    pub evaluation: Evaluation,
}

/// The page's data. Frames and elements are given by their places in the lists.
#[derive(Serialize)]
pub struct Report {
    run: Value,
    #[serde(flatten)]
    lexicon: lexicon::Lexicon,
    pairs: Vec<pairs::Pair>,
    lines: Vec<lines::Line>,
    /// How many transfers `lines` were chosen from.
    in_scope: usize,
    diff: Option<Diff>,
    valence: Option<patterns::Patterns>,
    review: verdicts::Verdicts,
    proofs: Proofs,
}

/// One rule set, evaluated.
struct Side<'a> {
    augmentation: Augmentation,
    prover: Prover<'a>,
}

impl<'a> Side<'a> {
    fn new(fixpoint: &'a Fixpoint) -> Result<Self> {
        let mut explainer = Explainer::new(fixpoint);
        Ok(Self {
            augmentation: Augmentation::with_oracle(fixpoint, &mut explainer.oracle)?,
            prover: Prover::new(explainer),
        })
    }
}

impl Report {
    pub fn new(request: &Request, cache: &Cache) -> Result<Self> {
        let rule_sets = || [request.rules].into_iter().chain(request.against);
        rule_sets().try_for_each(|rules| Contract::of(rules).map(drop))?;
        request.valence.map(Dictionary::check).transpose()?;
        let facts = Facts::load(request.options, cache)?;
        let scope = Scope::new(request.frames, facts.release())?;
        let evaluation = request.evaluation;
        let fixpoints: Vec<_> = rule_sets()
            .map(|rules| Fixpoint::new(&facts, rules, evaluation, Reuse::Cached))
            .collect::<Result<_>>()?;
        let mut sides: Vec<_> = fixpoints.iter().map(Side::new).collect::<Result<_>>()?;
        let diff = (request.against)
            .map(|before| Diff::new(&facts, [before, request.rules], evaluation, 0))
            .transpose()?;

        let mut proofs = Proofs::default();
        let (lines, in_scope) =
            lines::sampled(&facts, &mut sides, &scope, request.sample, &mut proofs)?;
        let pairs = pairs::all(&facts, &mut sides, &lines, request.sample, &mut proofs)?;
        let valence = (request.valence)
            .map(|rules| patterns::sampled(request, rules, &scope, cache, &mut proofs))
            .transpose()?;
        let summary = Summary::new(request.options, &facts, &sides[0].augmentation);
        Ok(Self {
            // Not the whole summary, whose paths are of no use to those whom the page is sent.
            run: json!({
                "framelog": summary.framelog,
                "release": facts.release_name,
                "rules": request.rules.name,
                "relations": facts.chosen,
                "sources": request.options.corpus.sources,
                "frames": request.frames,
                "lines": summary.lines,
                "transfers": summary.transfers,
                "equivalences": summary.equivalences,
                "coverage": summary.coverage,
            }),
            lexicon: lexicon::Lexicon::new(&facts, &sides),
            pairs,
            lines,
            in_scope,
            diff,
            valence,
            review: verdicts::Verdicts::new(&facts),
            proofs,
        })
    }

    /// The whole page.
    pub fn html(&self) -> String {
        html::page(self)
    }

    /// How many transfers the page shows, and how many it chose them from.
    pub fn shown(&self) -> (usize, usize) {
        (self.lines.len(), self.in_scope)
    }
}
