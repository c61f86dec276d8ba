//! CoNLL-U, the format of Universal Dependencies.

mod align;
mod given;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use given::{from_conllu, matching};
pub use read::{Reader, Sentence, Treebank, read};
pub use write::{write, write_annotated};
