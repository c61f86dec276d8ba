//! A paired bootstrap over sentences and seeds.

use std::fmt;

use serde::Serialize;

use super::Tally;

const RESAMPLES: usize = 2000;

/// A difference in mean F1, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Gain {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    #[serde(rename = "helps")]
    Helps,
    #[serde(rename = "hurts")]
    Hurts,
    #[serde(rename = "no measurable difference")]
    NoMeasurableDifference,
}

impl Gain {
    /// Both sides hold, for each seed, a tally for each sentence. A resample draws sentences and
    /// seeds alike for both, so the interval covers the luck of the test set and that of training.
    pub fn between(baseline: &[&[Tally]], other: &[&[Tally]]) -> Self {
        let (seeds, sentences) = (baseline.len(), baseline.first().map_or(0, |run| run.len()));
        let difference = |seeds: &[usize], sentences: &[usize]| {
            let f1 = |run: &[Tally]| sentences.iter().map(|&at| run[at]).sum::<Tally>().f1();
            let gains = seeds.iter().map(|&at| f1(other[at]) - f1(baseline[at]));
            gains.sum::<f64>() / seeds.len().max(1) as f64
        };
        let mut random = fastrand::Rng::with_seed(0);
        let mut draw = |count| Vec::from_iter((0..count).map(|_| random.u32(..count) as usize));
        let mut resampled: Vec<_> = (0..RESAMPLES)
            .map(|_| difference(&draw(seeds as u32), &draw(sentences as u32)))
            .collect();
        resampled.sort_by(f64::total_cmp);
        let tail = RESAMPLES / 40;
        Self {
            mean: difference(&Vec::from_iter(0..seeds), &Vec::from_iter(0..sentences)),
            low: resampled[tail],
            high: resampled[RESAMPLES - 1 - tail],
        }
    }

    pub fn verdict(self) -> Verdict {
        match () {
            () if self.low > 0.0 => Verdict::Helps,
            () if self.high < 0.0 => Verdict::Hurts,
            () => Verdict::NoMeasurableDifference,
        }
    }
}

impl fmt::Display for Gain {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { mean, low, high } = self;
        formatter.pad(&format!("{mean:+.2} [{low:+.2}, {high:+.2}]"))
    }
}
