//! A vector for each word, out of context.

use foldhash::HashMap;

use super::maxout::NormalisedMaxout;
use super::{WIDTH, Weights};
use crate::error::Cause;
use crate::features::{FEATURES, Norms};
use crate::tokenizer::Word;

const TABLE_ROWS: [usize; FEATURES] = [5000, 1000, 2500, 2500, 50, 50];
const FIRST_SEED: u64 = 8;

pub struct Embedder {
    norms: Norms,
    tables: Vec<Vec<f32>>,
    mixer: NormalisedMaxout,
}

/// The vectors of the words met so far. Most words recur, and mixing one costs half as much as
/// all four layers of context.
#[derive(Default)]
pub struct Embeddings<'a> {
    places: HashMap<(&'a str, Option<&'a str>, bool), usize>,
    vectors: Vec<f32>,
}

impl Embedder {
    pub fn load(weights: &Weights, norms: Norms) -> Result<Self, Cause> {
        let tables = (TABLE_ROWS.iter().enumerate())
            .map(|(nth, &rows)| weights.array("hashembed", nth, "E", &[rows, WIDTH]))
            .collect::<Result<_, _>>()?;
        let mixer = NormalisedMaxout::load(weights, 0, FEATURES * WIDTH)?;
        Ok(Self {
            norms,
            tables,
            mixer,
        })
    }

    pub fn embed<'a, 'known>(
        &self,
        words: impl Iterator<Item = Word<'a>>,
        known: &'known mut Embeddings<'a>,
    ) -> impl Iterator<Item = &'known [f32]> {
        /// About 25 MB a thread.
        const MOST_KNOWN: usize = 1 << 16;
        if known.places.len() > MOST_KNOWN {
            *known = Embeddings::default();
        }
        let mut unmixed = Vec::new();
        let places: Vec<_> = words
            .map(|word| {
                let next = known.places.len();
                *known
                    .places
                    .entry((word.form, word.norm, word.space_after))
                    .or_insert_with(|| {
                        unmixed.extend(self.look_up(word).as_flattened());
                        next
                    })
            })
            .collect();
        let mut mixed = Vec::new();
        self.mixer
            .apply(unmixed.chunks(FEATURES * WIDTH), &mut mixed);
        known.vectors.append(&mut mixed);
        let vectors = &known.vectors;
        places
            .into_iter()
            .map(move |place| &vectors[place * WIDTH..][..WIDTH])
    }

    fn look_up(&self, word: Word) -> [[f32; WIDTH]; FEATURES] {
        let features = self.norms.features(word);
        std::array::from_fn(|feature| {
            let mut sums = [0.0; WIDTH];
            for hash in four_hashes(features[feature], FIRST_SEED + feature as u64) {
                let row = hash as usize % TABLE_ROWS[feature];
                for (sum, value) in sums
                    .iter_mut()
                    .zip(&self.tables[feature][row * WIDTH..][..WIDTH])
                {
                    *sum += value;
                }
            }
            sums
        })
    }
}

/// The 128 bits of MurmurHash3 (x64) for an 8-byte key.
fn four_hashes(key: u64, seed: u64) -> [u32; 4] {
    let avalanche = |bits: u64| {
        let spread = |bits: u64| bits ^ (bits >> 33);
        spread(
            spread(spread(bits).wrapping_mul(0xff51afd7ed558ccd)).wrapping_mul(0xc4ceb9fe1a85ec53),
        )
    };
    let cross = |a: u64, b: u64| (a.wrapping_add(b), a.wrapping_add(b).wrapping_add(b));
    let block = key
        .wrapping_mul(0x87c37b91114253d5)
        .rotate_left(31)
        .wrapping_mul(0x4cf5ad432745937f);
    let start = seed ^ size_of::<u64>() as u64;
    let (low, high) = cross(block ^ start, start);
    let (low, high) = cross(avalanche(low), avalanche(high));
    [low, low >> 32, high, high >> 32].map(|bits| bits as u32)
}
