//! What an experiment found.

use serde::Serialize;

use super::{Convention, Gain, Part, Tally, Verdict};
use crate::corpus;

#[derive(Debug, Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    pub options: corpus::Options,
    pub convention: Convention,
    pub part: Part,
    /// How many annotations were scored.
    pub annotations: usize,
    pub seeds: Vec<u64>,
    pub honours_mapped: bool,
    /// The baseline comes first.
    pub rows: Vec<Row>,
}

/// One training set. Counts and measures are means over the seeds.
#[derive(Debug, Serialize)]
pub struct Row {
    pub rules: String,
    pub originals: usize,
    pub transfers: usize,
    #[serde(flatten)]
    pub overall: Measure,
    pub rare_frames: Measure,
}

#[derive(Debug, Serialize)]
pub struct Measure {
    pub precision: f64,
    pub recall: f64,
    pub f1: f64,
    pub f1_by_seed: Vec<f64>,
    /// Over the baseline, which has none.
    pub gain: Option<Gain>,
    pub verdict: Option<Verdict>,
}

/// One labeller's tallies, sentence by sentence.
#[derive(Clone)]
pub(super) struct Run {
    pub originals: usize,
    pub transfers: usize,
    pub all: Vec<Tally>,
    pub rare: Vec<Tally>,
}

impl Row {
    pub(super) fn new(rules: &str, runs: &[Run], baseline: Option<&[Run]>) -> Self {
        let mean = |count: fn(&Run) -> usize| runs.iter().map(count).sum::<usize>() / runs.len();
        Self {
            rules: rules.to_owned(),
            originals: mean(|run| run.originals),
            transfers: mean(|run| run.transfers),
            overall: Measure::new(runs, baseline, |run| &run.all),
            rare_frames: Measure::new(runs, baseline, |run| &run.rare),
        }
    }
}

impl Measure {
    fn new(runs: &[Run], baseline: Option<&[Run]>, tallies: fn(&Run) -> &[Tally]) -> Self {
        let own: Vec<_> = runs.iter().map(tallies).collect();
        let totals: Vec<Tally> = own.iter().map(|run| run.iter().copied().sum()).collect();
        let mean = |measure: fn(Tally) -> f64| {
            totals.iter().copied().map(measure).sum::<f64>() / totals.len() as f64
        };
        let gain =
            baseline.map(|runs| Gain::between(&Vec::from_iter(runs.iter().map(tallies)), &own));
        Self {
            precision: mean(Tally::precision),
            recall: mean(Tally::recall),
            f1: mean(Tally::f1),
            f1_by_seed: totals.iter().map(|total| total.f1()).collect(),
            gain,
            verdict: gain.map(Gain::verdict),
        }
    }
}
