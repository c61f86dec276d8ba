//! Dependency trees: their store, their cache, and CoNLL-U.

mod cached;
pub mod conllu;
mod store;

pub use cached::parse_cached;
pub use store::{Symbol, Token, Tree, Trees, TreesBuilder};
