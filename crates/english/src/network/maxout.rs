//! A maxout layer followed by layer normalisation.

use super::dense::PIECES;
use super::{Dense, WIDTH, Weights};
use crate::error::Cause;

pub struct NormalisedMaxout {
    maxout: Dense,
    gains: Vec<f32>,
    biases: Vec<f32>,
}

impl NormalisedMaxout {
    pub fn load(weights: &Weights, nth: usize, inputs: usize) -> Result<Self, Cause> {
        Ok(Self {
            maxout: Dense::maxout(
                &weights.array("maxout", nth, "W", &[WIDTH, PIECES, inputs])?,
                &weights.array("maxout", nth, "b", &[WIDTH, PIECES])?,
            ),
            gains: weights.array("layernorm", nth, "G", &[WIDTH])?,
            biases: weights.array("layernorm", nth, "b", &[WIDTH])?,
        })
    }

    /// Replaces `output` with [`WIDTH`] numbers for each of `rows`.
    pub fn apply<'a>(&self, rows: impl IntoIterator<Item = &'a [f32]>, output: &mut Vec<f32>) {
        self.maxout.apply(rows, output);
        for row in output.as_chunks_mut::<WIDTH>().0 {
            let centre = mean(row, |value| value);
            let variance = mean(row, |value| (value - centre) * (value - centre));
            let scale = (variance + 1e-8).sqrt().recip();
            for ((value, gain), bias) in row.iter_mut().zip(&self.gains).zip(&self.biases) {
                *value = (*value - centre) * scale * gain + bias;
            }
        }
    }
}

/// Keeps eight partial sums, as the compiler may not reorder a single one to vectorise it.
fn mean(row: &[f32; WIDTH], term: impl Fn(f32) -> f32) -> f32 {
    let mut sums = [0.0; 8];
    for values in row.as_chunks::<8>().0 {
        for (sum, &value) in sums.iter_mut().zip(values) {
            *sum += term(value);
        }
    }
    sums.iter().sum::<f32>() / WIDTH as f32
}
