//! The neural layers, which turn words into vectors that know their context.

mod dense;
mod embedder;
mod encoder;
mod maxout;
mod weights;

pub use dense::Dense;
pub use embedder::{Embedder, Embeddings};
pub use encoder::Encoder;
pub use weights::Weights;

/// The length of a token's vector.
pub const WIDTH: usize = 96;

/// The place of the highest score; the first of equals.
pub fn best(scores: impl IntoIterator<Item = (usize, f32)>) -> Option<usize> {
    let higher = |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
    scores.into_iter().reduce(higher).map(|(place, _)| place)
}
