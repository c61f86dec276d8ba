//! CoNLL-U, the format of Universal Dependencies.

mod align;
mod read;
mod write;

pub use read::{Reader, Sentence, Treebank, read};
pub use write::write;
