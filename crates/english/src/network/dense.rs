//! Matrix products, where the parser spends nearly all of its time.
//!
//! Each output is summed in the order of the inputs, in a lane of its own. So its bits do not
//! depend on which rows are multiplied with it, or on how wide the vectors are.

use pulp::{Arch, Simd, WithSimd};

/// A tile is 3 rows by 3 vectors. A fourth row would spill a register of AVX2, and halve the speed.
const TILE_ROWS: usize = 3;
/// Also the number of a maxout's pieces, so their maximum is taken in registers.
pub const PIECES: usize = 3;

/// A linear or maxout layer.
pub struct Dense {
    arch: Arch,
    inputs: usize,
    outputs: usize,
    maxout: bool,
    /// For each tile's columns: [`PIECES`] vectors of biases, then as many for each input.
    panels: Vec<f32>,
    /// Floats to skip in `panels`, so that no vector straddles two cache lines.
    misalignment: usize,
}

impl Dense {
    /// `weights` has a row for each bias.
    pub fn linear(weights: &[f32], biases: &[f32]) -> Self {
        Self::new(Arch::new(), weights, biases, false)
    }

    /// Each output is the highest of [`PIECES`] consecutive rows.
    pub fn maxout(weights: &[f32], biases: &[f32]) -> Self {
        Self::new(Arch::new(), weights, biases, true)
    }

    fn new(arch: Arch, weights: &[f32], biases: &[f32], maxout: bool) -> Self {
        let lanes = arch.dispatch(Lanes);
        let inputs = weights.len() / biases.len();
        let columns = PIECES * lanes;
        let panel_count = biases.len().div_ceil(columns);
        let mut panels = vec![0.0; panel_count * (inputs + 1) * columns + lanes];
        let misalignment = panels.as_ptr().align_offset(lanes * size_of::<f32>()) % lanes;
        for (row, (weights, bias)) in weights.chunks(inputs).zip(biases).enumerate() {
            let (panel, place) = (row / columns, row % columns);
            let column = if maxout {
                place % PIECES * lanes + place / PIECES
            } else {
                place
            };
            for (input, &weight) in [bias].into_iter().chain(weights).enumerate() {
                panels[misalignment + (panel * (inputs + 1) + input) * columns + column] = weight;
            }
        }
        let outputs = panel_count * if maxout { lanes } else { columns };
        Self {
            arch,
            inputs,
            outputs,
            maxout,
            panels,
            misalignment,
        }
    }

    /// The length of an output row: the layer's outputs, then zeros up to a whole tile.
    pub fn stride(&self) -> usize {
        self.outputs
    }

    /// Replaces `output` with a row for each of `rows`.
    pub fn apply<'a>(&self, rows: impl IntoIterator<Item = &'a [f32]>, output: &mut Vec<f32>) {
        let rows: Vec<_> = rows.into_iter().collect();
        output.resize(rows.len() * self.outputs, 0.0);
        self.arch.dispatch(Product {
            layer: self,
            rows: &rows,
            output,
        });
    }
}

struct Lanes;

impl WithSimd for Lanes {
    type Output = usize;

    fn with_simd<S: Simd>(self, _: S) -> usize {
        S::F32_LANES
    }
}

struct Product<'a> {
    layer: &'a Dense,
    rows: &'a [&'a [f32]],
    output: &'a mut [f32],
}

impl WithSimd for Product<'_> {
    type Output = ();

    // Only code that is inlined here is compiled with the chosen instructions.
    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        /// This many rows stay in the cache while the panels pass over them.
        const BLOCK_ROWS: usize = 16 * TILE_ROWS;
        let Self {
            layer,
            rows,
            output,
        } = self;
        let (vectors, _) = S::as_simd_f32s(&layer.panels[layer.misalignment..]);
        let (panels, _) = vectors.as_chunks::<PIECES>();
        let (output, _) = S::as_mut_simd_f32s(output);
        let stride = layer.outputs / S::F32_LANES;
        for (rows, output) in rows
            .chunks(BLOCK_ROWS)
            .zip(output.chunks_mut(BLOCK_ROWS * stride))
        {
            for (index, panel) in panels.chunks_exact(layer.inputs + 1).enumerate() {
                for (rows, output) in rows
                    .chunks(TILE_ROWS)
                    .zip(output.chunks_mut(TILE_ROWS * stride))
                {
                    let sums = tile(simd, rows, panel);
                    for (&[a, b, c], output) in sums.iter().zip(output.chunks_exact_mut(stride)) {
                        if layer.maxout {
                            output[index] = simd.max_f32s(simd.max_f32s(a, b), c);
                        } else {
                            output[index * PIECES..][..PIECES].copy_from_slice(&[a, b, c]);
                        }
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn tile<S: Simd>(
    simd: S,
    rows: &[&[f32]],
    panel: &[[S::f32s; PIECES]],
) -> [[S::f32s; PIECES]; TILE_ROWS] {
    let (biases, weights) = (panel[0], &panel[1..]);
    // A short tile repeats its last row.
    let row = |index: usize| &rows[index.min(rows.len() - 1)][..weights.len()];
    let [mut first, mut second, mut third] = [biases; TILE_ROWS];
    // Zipping leaves no bounds check in the loop.
    let inputs = row(0).iter().zip(row(1)).zip(row(2));
    for (((&a, &b), &c), &weights) in inputs.zip(weights) {
        first = add_products(simd, first, a, weights);
        second = add_products(simd, second, b, weights);
        third = add_products(simd, third, c, weights);
    }
    [first, second, third]
}

#[inline(always)]
fn add_products<S: Simd>(
    simd: S,
    sums: [S::f32s; PIECES],
    input: f32,
    weights: [S::f32s; PIECES],
) -> [S::f32s; PIECES] {
    let input = simd.splat_f32s(input);
    [
        simd.mul_add_e_f32s(input, weights[0], sums[0]),
        simd.mul_add_e_f32s(input, weights[1], sums[1]),
        simd.mul_add_e_f32s(input, weights[2], sums[2]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_equal_plain_sums_whatever_the_batch() {
        let mut random = fastrand::Rng::with_seed(1);
        for case in 0..200 {
            let (maxout, pieces) = if case % 2 == 0 {
                (true, PIECES)
            } else {
                (false, 1)
            };
            let arch = if case % 4 < 2 {
                Arch::new()
            } else {
                Arch::Scalar
            };
            let [inputs, outputs, rows] = [40, 40, 80].map(|most| random.usize(1..most));
            let [weights, biases, values] =
                [outputs * pieces * inputs, outputs * pieces, rows * inputs]
                    .map(|count| (0..count).map(|_| random.f32() - 0.5).collect::<Vec<_>>());
            let layer = Dense::new(arch, &weights, &biases, maxout);
            let (mut together, mut alone) = (Vec::new(), Vec::new());
            layer.apply(values.chunks(inputs), &mut together);
            assert_eq!(together.len(), rows * layer.stride());
            for (row, found) in values.chunks(inputs).zip(together.chunks(layer.stride())) {
                layer.apply([row], &mut alone);
                assert_eq!(alone, found);
                let sums: Vec<f32> = (weights.chunks(inputs).zip(&biases))
                    .map(|(weights, bias)| {
                        bias + weights.iter().zip(row).map(|(w, x)| w * x).sum::<f32>()
                    })
                    .collect();
                for (sums, found) in sums.chunks(pieces).zip(found) {
                    let expected = sums.iter().copied().fold(f32::MIN, f32::max);
                    assert!((expected - found).abs() < 1e-4, "case {case}");
                }
            }
        }
    }
}
