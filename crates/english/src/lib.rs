//! Tokens and dependency trees for English, from the weights of spaCy's `en_core_web_sm` 3.8.0.
//!
//! A text's analysis depends on that text alone: not on its neighbours, nor on the thread count.

mod error;
mod features;
mod files;
mod lemmatizer;
mod network;
mod parser;
mod pipeline;
mod ruler;
mod strings;
mod syntax;
mod tagger;
mod tokenizer;

pub use error::{ModelError, TooLong};
pub use parser::Parser;

/// The most text that is parsed in one piece, as each word takes about 8 KB meanwhile.
pub const MAX_SENTENCE_BYTES: usize = 20_000;

/// A longer stretch without whitespace is one token.
pub const MAX_WORD_BYTES: usize = 1_000;

/// A tree with exactly one root, unless the text is blank and there are no tokens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence<'a> {
    /// A slice of the text that was given.
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// A token and the arc that leads to it. It holds no whitespace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// In Unicode characters from the start of [`Sentence::text`].
    pub start: u32,
    /// Exclusive.
    pub end: u32,
    pub form: &'a str,
    pub lemma: String,
    /// The universal part of speech, such as `VERB`.
    pub pos: &'a str,
    /// The Penn Treebank tag, such as `VBD`.
    pub tag: &'a str,
    /// Such as `Tense=Past|VerbForm=Fin`, or empty.
    pub features: &'a str,
    /// Such as `nsubj`, or `ROOT`.
    pub label: &'a str,
    /// The head's index in the sentence, from 0. The root has none.
    pub head: Option<u32>,
}

/// How a text uses spaces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// "I've won." The analysis is spaCy's.
    #[default]
    Ordinary,
    /// "I 've won ." Spaces around punctuation and before clitics are hidden from the model.
    Tokenized,
}

/// Who says where sentences end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Boundaries {
    Given,
    Predicted,
}
