//! Dependency trees: their store, their cache, and CoNLL-U.

mod cached;
pub mod conllu;
mod english;
mod of_corpus;
pub mod passages;
mod store;
mod text;

pub use cached::parse_cached;
pub use conllu::from_conllu;
pub use english::load_parser;
pub use of_corpus::of_corpus;
pub use store::{Symbol, Token, Tree, Trees, TreesBuilder};
pub use text::squeezed;
