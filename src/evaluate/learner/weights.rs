//! The linear model: hashed weights at three levels of sharing, trained by AdaGrad.

use std::cmp::Reverse;

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::features::{BY_FRAME, BY_NAME, Features};
use crate::evaluate::{Inventory, Role};

const SLOTS: usize = 1 << 22;
const CORENESS_SLOTS: usize = 1 << 20;
/// Most gradients are tiny, and skipping them halves the work.
const SMALLEST_GRADIENT: f32 = 0.01;

/// Where a frame's weights lie.
pub(super) struct Frame<'a> {
    pub roles: &'a [Role],
    salt: u32,
    /// Common names are numbered first, so that their weights share cache lines.
    names: Vec<usize>,
}

impl<'a> Frame<'a> {
    pub fn all(inventory: &'a Inventory) -> HashMap<&'a str, Self> {
        let mut uses = HashMap::<&str, usize>::default();
        for role in inventory.0.values().flatten() {
            *uses.entry(&role.name).or_default() += 1;
        }
        let mut names: Vec<_> = uses.keys().copied().collect();
        names.sort_by_key(|&name| (Reverse(uses[name]), name));
        let numbers: HashMap<_, _> = names.into_iter().zip(0..).collect();
        let frames = inventory.0.iter().map(|(name, roles)| {
            let frame = Self {
                roles,
                salt: xxh3_64(name.as_bytes()) as u32,
                names: roles.iter().map(|role| numbers[&*role.name]).collect(),
            };
            (name.as_str(), frame)
        });
        frames.collect()
    }

    fn slot(&self, feature: u32) -> usize {
        (feature ^ self.salt) as usize % SLOTS
    }
}

struct Table {
    weights: Vec<f32>,
    squared_gradients: Vec<f32>,
}

impl Table {
    fn new(slots: usize) -> Self {
        Self {
            weights: vec![0.0; slots],
            squared_gradients: vec![0.0; slots],
        }
    }

    fn step(&mut self, slot: usize, gradient: f32, rate: f32) {
        // Without it, a feature's first gradient would take a full step however small it is.
        const DAMPING: f32 = 0.1;
        self.squared_gradients[slot] += gradient * gradient;
        self.weights[slot] -= rate * gradient / (DAMPING + self.squared_gradients[slot]).sqrt();
    }
}

pub(super) struct Weights {
    by_frame: Table,
    by_name: Table,
    /// For each feature: any role, the non-core roles, the core roles.
    by_coreness: Table,
}

impl Weights {
    pub fn new(inventory: &Inventory) -> Self {
        let roles: usize = inventory.0.values().map(Vec::len).sum();
        Self {
            by_frame: Table::new(SLOTS + roles),
            by_name: Table::new(SLOTS + roles),
            by_coreness: Table::new(CORENESS_SLOTS + 3),
        }
    }

    /// Each role's odds against the span's being no argument.
    pub fn odds(&self, frame: &Frame, features: &Features, odds: &mut Vec<f32>) {
        let mut shared = [0.0; 3];
        for &feature in features {
            let weights = &self.by_coreness.weights[feature as usize % CORENESS_SLOTS..][..3];
            (shared.iter_mut().zip(weights)).for_each(|(sum, weight)| *sum += weight);
        }
        let named: [_; BY_NAME] = std::array::from_fn(|index| features[index] as usize % SLOTS);
        odds.clear();
        odds.extend(frame.roles.iter().zip(&frame.names).map(|(role, &name)| {
            let weights = &self.by_name.weights[name..][..SLOTS];
            let by_name: f32 = named.iter().map(|&slot| weights[slot]).sum();
            shared[0] + shared[1 + usize::from(role.is_core)] + by_name
        }));
        for &feature in &features[..BY_FRAME] {
            let weights = &self.by_frame.weights[frame.slot(feature)..];
            (odds.iter_mut().zip(weights)).for_each(|(sum, weight)| *sum += weight);
        }
        (odds.iter_mut()).for_each(|score| *score = score.clamp(-30.0, 30.0).exp());
    }

    pub fn update(&mut self, frame: &Frame, features: &Features, gradients: &[f32], rate: f32) {
        let mut shared = [0.0; 3];
        for (role, &gradient) in gradients.iter().enumerate() {
            shared[0] += gradient;
            shared[1 + usize::from(frame.roles[role].is_core)] += gradient;
            if gradient.abs() < SMALLEST_GRADIENT {
                continue;
            }
            for &feature in &features[..BY_FRAME] {
                (self.by_frame).step(frame.slot(feature) + role, gradient, rate);
            }
            for &feature in &features[..BY_NAME] {
                let slot = feature as usize % SLOTS + frame.names[role];
                self.by_name.step(slot, gradient, rate);
            }
        }
        for (class, gradient) in shared.into_iter().enumerate() {
            if gradient.abs() >= SMALLEST_GRADIENT {
                for &feature in features {
                    let slot = feature as usize % CORENESS_SLOTS + class;
                    self.by_coreness.step(slot, gradient, rate);
                }
            }
        }
    }
}
