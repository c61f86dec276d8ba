//! What the readers of trees and formulas share.

/// A text without its whitespace: the key by which an analysis finds its sentence, however it
/// was tokenized.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
