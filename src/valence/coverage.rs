//! What a dictionary is worth: Bauer and Rambow's coverage table, and leave-one-unit-out scores.

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::dictionary::{pair, relations};
use super::{Dictionary, Entry, Pattern, UnitKey, Verb};
use crate::corpus::{self, Corpus, SplitChoice};
use crate::facts::Facts;
use crate::fixpoint::{Evaluation, Fixpoint, Reuse};
use crate::framenet::{AnnotationId, Source};
use crate::options::Options;
use crate::rule_set::RuleSet;

/// A unit with fewer annotations shows too little of its valence to judge a prediction by.
pub const WELL_EXEMPLIFIED: usize = 20;

#[derive(Debug, Serialize)]
pub struct Report {
    pub rules: String,
    /// The verb annotations that the patterns come from.
    pub training_annotations: usize,
    pub no_sharing: Coverage,
    pub shared: Coverage,
    /// The units on which the default's settings were chosen.
    pub tuning_units: Coverage,
    pub other_units: Coverage,
}

/// Shares are percentages, and `None` where there is nothing to divide by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Coverage {
    /// The full-text verb annotations that score the dictionary.
    pub annotations: usize,
    /// Those whose unit has any pattern.
    pub has: Option<f64>,
    /// Those whose unit has their very pattern.
    pub seen: Option<f64>,
    pub ratio: Option<f64>,
    pub pairs: usize,
    pub units: usize,
    /// The well exemplified units, each of which is predicted from the others.
    pub left_out: usize,
    pub precision: Option<f64>,
    pub recall: Option<f64>,
    pub f1: Option<f64>,
}

/// Half of the units, by a hash of their names.
fn is_tuning_unit((frame, unit): UnitKey) -> bool {
    xxh3_64(format!("{frame}.{unit}").as_bytes()).is_multiple_of(2)
}

impl Report {
    /// `options` are those that `facts` was loaded with.
    pub fn new(
        dictionary: &Dictionary,
        facts: &Facts,
        options: &Options,
        rules: &RuleSet,
        evaluation: Evaluation,
    ) -> Result<Self> {
        let scoring = scoring_facts(facts, options)?;
        let fixpoint = Fixpoint::new(&scoring, rules, evaluation, Reuse::Nothing)?;
        let [shows] = relations(rules, ["shows"])?;
        let shows = fixpoint.database().table(shows)?;
        let test: Vec<_> = (shows.rows().map(|row| pair(row, &fixpoint.values))).collect();
        let part = |is_in: &dyn Fn(UnitKey) -> bool| {
            Coverage::new(
                dictionary.entries.iter().filter(|it| is_in(it.unit())),
                (dictionary.predicted.iter().copied()).filter(|it| is_in(it.0)),
                test.iter().copied().filter(|it| is_in(it.0)),
            )
        };
        let attested = dictionary.entries.iter().filter(|it| it.attested > 0);
        Ok(Self {
            rules: rules.name.clone(),
            training_annotations: attested.clone().map(|it| it.attested).sum(),
            no_sharing: Coverage {
                recall: None,
                f1: None,
                ..Coverage::new(attested, [], test.iter().copied())
            },
            shared: part(&|_| true),
            tuning_units: part(&is_tuning_unit),
            other_units: part(&|unit| !is_tuning_unit(unit)),
        })
    }
}

/// All the full text, repeats included as on the poster, or only dev and test if the rest trains.
fn scoring_facts(facts: &Facts, options: &Options) -> Result<Facts> {
    let (release, split) = (facts.release(), &facts.corpus.split);
    let trains = options.corpus.sources.contains(&Source::Fulltext);
    let scores = |&id: &AnnotationId| {
        let annotation = &release[id];
        release[annotation.sentence].document.is_some_and(|it| {
            annotation.source == Source::Fulltext
                && (!trains || split.dev.contains(&it) || split.test.contains(&it))
                && release[annotation.status] != *"UNANN"
                && Verb::is_one(&release[annotation.unit_name])
        })
    };
    let nothing = corpus::Options {
        sources: Vec::new(),
        split: SplitChoice::None,
        ..corpus::Options::default()
    };
    let mut corpus = Corpus::new(facts.corpus.release.clone(), &nothing)?;
    corpus.train = release.annotation_ids().filter(scores).collect();
    Facts::new(corpus, options, &facts.cache)
}

type Pair<'a> = (UnitKey<'a>, Pattern<'a>);

impl Coverage {
    fn new<'a>(
        entries: impl Iterator<Item = &'a Entry<'a>>,
        predicted: impl IntoIterator<Item = Pair<'a>>,
        test: impl Iterator<Item = Pair<'a>>,
    ) -> Self {
        let (mut attested, mut examples) = (HashMap::default(), HashMap::<_, usize>::default());
        for entry in entries {
            attested.insert((entry.unit(), entry.name), entry.attested > 0);
            *examples.entry(entry.unit()).or_default() += entry.attested;
        }
        let (mut annotations, mut has, mut seen) = (0, 0, 0);
        for pair in test {
            annotations += 1;
            has += usize::from(examples.contains_key(&pair.0));
            seen += usize::from(attested.contains_key(&pair));
        }
        let left_out: HashSet<_> = (examples.iter())
            .filter_map(|(&unit, &count)| (count >= WELL_EXEMPLIFIED).then_some(unit))
            .collect();
        let gold = (attested.iter()).filter(|&(pair, &own)| own && left_out.contains(&pair.0));
        let gold = gold.count();
        let (mut guessed, mut right) = (0, 0);
        for pair in predicted.into_iter().filter(|it| left_out.contains(&it.0)) {
            guessed += 1;
            right += usize::from(attested.get(&pair) == Some(&true));
        }
        let percent = |part: usize, whole: usize| {
            (whole > 0).then(|| (1e4 * part as f64 / whole as f64).round() / 100.0)
        };
        Self {
            annotations,
            has: percent(has, annotations),
            seen: percent(seen, annotations),
            ratio: percent(seen, has),
            pairs: attested.len(),
            units: examples.len(),
            left_out: left_out.len(),
            precision: percent(right, guessed),
            recall: percent(right, gold),
            f1: percent(2 * right, guessed + gold),
        }
    }
}
