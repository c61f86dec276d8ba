//! Four residual convolutions, which show each word its neighbours.

use super::maxout::NormalisedMaxout;
use super::{WIDTH, Weights};
use crate::error::Cause;

const DEPTH: usize = 4;
const WINDOW: usize = 3 * WIDTH;

pub struct Encoder {
    layers: Vec<NormalisedMaxout>,
}

impl Encoder {
    pub fn load(weights: &Weights) -> Result<Self, Cause> {
        let layers = (1..=DEPTH).map(|nth| NormalisedMaxout::load(weights, nth, WINDOW));
        Ok(Self {
            layers: layers.collect::<Result<_, _>>()?,
        })
    }

    /// Takes the words of several texts, which have these `lengths`, and gives a row for each word.
    pub fn encode<'a>(
        &self,
        mut words: impl Iterator<Item = &'a [f32]>,
        lengths: &[usize],
    ) -> Vec<f32> {
        // The model was trained with rows of zeros around each text, which pass through the layers
        // like words. A word sees `DEPTH` rows far, so one text never sees another.
        let padded: usize = lengths.iter().map(|length| length + DEPTH).sum();
        let mut rows = Vec::with_capacity((DEPTH + padded) * WIDTH);
        rows.resize(DEPTH * WIDTH, 0.0);
        let mut texts = Vec::new();
        for &length in lengths {
            let start = rows.len() / WIDTH;
            words
                .by_ref()
                .take(length)
                .for_each(|word| rows.extend_from_slice(word));
            texts.push(start..start + length);
            rows.resize(rows.len() + DEPTH * WIDTH, 0.0);
        }
        let mut changes = Vec::new();
        for (layer, layers_left) in self.layers.iter().zip((0..DEPTH).rev()) {
            // Padding is computed only while it can still reach a word.
            let mut needed: Vec<usize> = Vec::new();
            for text in &texts {
                let done = needed.last().map_or(0, |last| last + 1);
                needed.extend((text.start - layers_left).max(done)..text.end + layers_left);
            }
            let windows = needed
                .iter()
                .map(|row| &rows[(row - 1) * WIDTH..][..WINDOW]);
            layer.apply(windows, &mut changes);
            for (row, changes) in needed.iter().zip(changes.chunks(WIDTH)) {
                for (value, change) in rows[row * WIDTH..][..WIDTH].iter_mut().zip(changes) {
                    *value += change;
                }
            }
        }
        let spans: Vec<_> = texts
            .iter()
            .map(|text| &rows[text.start * WIDTH..text.end * WIDTH])
            .collect();
        spans.concat()
    }
}
