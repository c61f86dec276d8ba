//! Penn Treebank tags.

use serde::Deserialize;

use crate::error::ModelError;
use crate::files::Folder;
use crate::network::{Dense, WIDTH, Weights, best};

#[derive(Deserialize)]
struct Settings {
    labels: Vec<String>,
}

pub struct Tagger {
    pub tags: Vec<String>,
    scorer: Dense,
}

impl Tagger {
    pub fn load(folder: Folder) -> Result<Self, ModelError> {
        let tags = folder.json("tagger/cfg", |Settings { labels }| Ok(labels))?;
        let scorer = folder.msgpack("tagger/model", |weights: Weights| {
            Ok(Dense::linear(
                &weights.array("softmax", 0, "W", &[tags.len(), WIDTH])?,
                &weights.array("softmax", 0, "b", &[tags.len()])?,
            ))
        })?;
        Ok(Self { tags, scorer })
    }

    /// A place in `tags` for each word's vector.
    pub fn tag(&self, vectors: &[f32]) -> Vec<usize> {
        let mut scores = Vec::new();
        self.scorer.apply(vectors.chunks(WIDTH), &mut scores);
        (scores.chunks(self.scorer.stride()))
            .map(|scores| best(scores[..self.tags.len()].iter().copied().enumerate()).unwrap_or(0))
            .collect()
    }
}
