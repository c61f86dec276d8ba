//! The built-in argument labeller: given a target and its frame, a log-linear model gives each
//! candidate span one of the frame's roles, or none.

mod candidates;
mod features;
mod sentence;
mod sites;
mod weights;

use foldhash::HashMap;

use super::{Example, Inventory};
use crate::framenet::Span;
use sites::Site;
pub use sites::Sites;
use weights::{Frame, Weights};

/// A candidate that is labelled this well is looked at less often.
const LEARNED_ERROR: f32 = 0.005;

/// The defaults were chosen on dev, for the learner without transfers.
#[derive(Clone, Copy, Debug)]
pub struct Training {
    pub epochs: usize,
    /// Exemplars were picked to show one word, and are unlike running text. Where there is full
    /// text, the epochs after these see it alone.
    pub exemplar_epochs: usize,
    pub rate: f32,
    /// The least probability at which a label is given.
    pub threshold: f32,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            epochs: 5,
            exemplar_epochs: 2,
            rate: 0.05,
            threshold: 0.25,
        }
    }
}

pub struct Labeller<'a> {
    frames: HashMap<&'a str, Frame<'a>>,
    weights: Weights,
    threshold: f32,
}

/// An example, in the model's terms.
struct Lesson<'a> {
    site: &'a Site,
    frame: &'a Frame<'a>,
    /// Candidates and their roles.
    labels: Vec<(usize, usize)>,
    /// The roles that an unlabelled span may have all the same.
    unmapped: Vec<usize>,
    is_exemplar: bool,
    /// The candidates that the next epoch skips, as bits.
    learned: u64,
}

impl<'a> Labeller<'a> {
    /// Examples of unknown frames teach nothing. `sites` must have seen every example.
    pub fn train<'e>(
        examples: impl IntoIterator<Item = &'e Example<'e>>,
        inventory: &'a Inventory,
        sites: &Sites,
        training: Training,
        seed: u64,
    ) -> Self {
        let frames = Frame::all(inventory);
        let mut lessons: Vec<_> = (examples.into_iter())
            .filter_map(|example| Some(Lesson::new(example, frames.get(example.frame)?, sites)))
            .collect();
        let mut weights = Weights::new(inventory);
        let mut random = fastrand::Rng::with_seed(seed);
        let mut buffer = Vec::new();
        for epoch in 0..training.epochs {
            if epoch == training.exemplar_epochs && !lessons.iter().all(|it| it.is_exemplar) {
                lessons.retain(|lesson| !lesson.is_exemplar);
            }
            random.shuffle(&mut lessons);
            for lesson in &mut lessons {
                framelog_datalog::cancel::checkpoint();
                lesson.teach(&mut weights, training.rate, &mut buffer);
            }
        }
        Self {
            frames,
            weights,
            threshold: training.threshold,
        }
    }

    /// The likeliest labels that neither overlap nor repeat a role.
    pub fn label(&self, example: &Example, sites: &Sites) -> Vec<(&'a str, Span)> {
        let Some(frame) = self.frames.get(example.frame) else {
            return Vec::new();
        };
        let site = sites.of(example);
        let (mut odds, mut likely) = (Vec::new(), Vec::new());
        for (features, &span) in site.features.iter().zip(&site.spans) {
            self.weights.odds(frame, features, &mut odds);
            let total = 1.0 + odds.iter().sum::<f32>();
            for (role, odds) in frame.roles.iter().zip(&odds) {
                if odds / total >= self.threshold {
                    likely.push((odds / total, role.name.as_str(), span));
                }
            }
        }
        likely.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut labels: Vec<(&str, Span)> = Vec::new();
        for (_, role, span) in likely {
            let clashes = |&(other, taken): &(&str, Span)| {
                other == role || (span.start < taken.end && taken.start < span.end)
            };
            if !labels.iter().any(clashes) {
                labels.push((role, span));
            }
        }
        labels
    }
}

impl<'a> Lesson<'a> {
    fn new(example: &Example, frame: &'a Frame, sites: &'a Sites) -> Self {
        let site = sites.of(example);
        let labels = example.elements.iter().filter_map(|(name, span)| {
            let candidate = site.spans.iter().position(|other| other == span)?;
            let role = frame.roles.iter().position(|role| role.name == *name)?;
            Some((candidate, role))
        });
        let is_unmapped = |&role: &usize| {
            let name = frame.roles[role].name.as_str();
            (example.mapped.as_ref()).is_some_and(|mapped| !mapped.contains(&name))
        };
        Self {
            site,
            frame,
            labels: labels.collect(),
            unmapped: (0..frame.roles.len()).filter(is_unmapped).collect(),
            is_exemplar: example.is_exemplar,
            learned: 0,
        }
    }

    fn teach(&mut self, weights: &mut Weights, rate: f32, gradients: &mut Vec<f32>) {
        let skipped = std::mem::take(&mut self.learned);
        for (candidate, features) in self.site.features.iter().enumerate() {
            let bit = 1u64.checked_shl(candidate as u32).unwrap_or(0);
            if skipped & bit != 0 {
                continue;
            }
            let label = self.labels.iter().find(|label| label.0 == candidate);
            weights.odds(self.frame, features, gradients);
            if label.is_none() {
                (self.unmapped.iter()).for_each(|&role| gradients[role] = 0.0);
            }
            let total = 1.0 + gradients.iter().sum::<f32>();
            gradients.iter_mut().for_each(|odds| *odds /= total);
            let error = match label {
                Some(&(_, role)) => {
                    gradients[role] -= 1.0;
                    -gradients[role]
                }
                None => 1.0 - 1.0 / total,
            };
            match error < LEARNED_ERROR {
                true => self.learned |= bit,
                false => weights.update(self.frame, features, gradients, rate),
            }
        }
    }
}
