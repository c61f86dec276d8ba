use std::path::PathBuf;

use crate::MAX_SENTENCE_BYTES;

/// A file of the model is missing, damaged or from another model.
#[derive(Debug, thiserror::Error)]
#[error("cannot load {}: {cause}", path.display())]
pub struct ModelError {
    pub path: PathBuf,
    pub cause: String,
}

/// A text that was given as one sentence has more than [`MAX_SENTENCE_BYTES`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the sentence has {bytes} bytes, and the limit is {MAX_SENTENCE_BYTES}")]
pub struct TooLong {
    /// The text's place among those given.
    pub index: usize,
    pub bytes: usize,
}

/// What is wrong with a file, before its path is attached.
pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;
