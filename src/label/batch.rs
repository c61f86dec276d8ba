//! Parsed sentences, a few hundred at a time.

use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};
use rayon::prelude::*;

use super::MAX_TOKENS;
use crate::facts::Analysed;
use crate::framenet::Span;
use crate::progress;
use crate::trees::{Token, Trees, TreesBuilder};

/// Enough to repay planning the rules, and few enough to keep what they derive in the cache.
const BATCH_SENTENCES: usize = 512;

#[derive(Clone, Debug, Default)]
pub struct Sentence {
    /// Any JSON, as the input gives it.
    pub doc: serde_json::Value,
    pub sent: serde_json::Value,
    /// Counts the input's sentences from 0.
    pub number: u64,
    pub text: String,
    /// How many characters of the input come before it, if the input is text.
    pub offset: Option<u64>,
    /// The user's tokens where they are given, and else the tree's. Events count these.
    pub tokens: Vec<Span>,
    /// The only tokens to label, if the input names some.
    pub verbs: Vec<usize>,
}

/// What one thread labels at a time. `sentences[i]` has the tree `trees.tree(i)`.
#[derive(Debug, Default)]
pub struct Batch {
    pub sentences: Vec<Sentence>,
    pub trees: Trees,
}

impl Sentence {
    /// Each token's text.
    pub fn words(&self) -> Vec<&str> {
        let bytes = self.byte_offsets();
        let word = |span: &Span| &self.text[bytes[span.start as usize]..bytes[span.end as usize]];
        self.tokens.iter().map(word).collect()
    }

    /// The characters of the tokens from `start` up to `end`.
    pub fn span(&self, start: usize, end: usize) -> Span {
        Span {
            start: self.tokens[start].start,
            end: self.tokens[end - 1].end,
        }
    }

    fn byte_offsets(&self) -> Vec<usize> {
        let starts = self.text.char_indices().map(|(byte, _)| byte);
        starts.chain([self.text.len()]).collect()
    }
}

impl Batch {
    /// Divides sentences among batches. `tokens` spells the tree that goes with each.
    pub(super) fn divide<T: Sync + Send>(
        sentences: Vec<(Sentence, T)>,
        tokens: impl Fn(&T) -> Vec<Token<&str>> + Sync,
    ) -> Vec<Self> {
        let batch = |chunk: Vec<(Sentence, T)>| {
            let (mut sentences, mut trees) = (Vec::new(), TreesBuilder::default());
            for (mut sentence, tree) in chunk {
                let mut tokens = tokens(&tree);
                if sentence.tokens.is_empty() {
                    let span = |&Token { start, end, .. }: &Token<&str>| Span { start, end };
                    sentence.tokens = tokens.iter().map(span).collect();
                }
                if tokens.len() > MAX_TOKENS {
                    tokens.clear();
                }
                trees.push(tokens);
                sentences.push(sentence);
            }
            let trees = trees.finish();
            Self { sentences, trees }
        };
        let chunks = sentences.into_par_iter().chunks(BATCH_SENTENCES);
        let batches: Vec<_> = chunks.map(batch).collect();
        warn_of_skipped(&batches);
        batches
    }

    pub(super) fn joined(batches: &[Self]) -> Self {
        let mut trees = TreesBuilder::default();
        let all = batches.iter().flat_map(|batch| batch.trees.iter());
        all.for_each(|tree| trees.push(tree.spelled()));
        Self {
            sentences: batches.iter().flat_map(|it| it.sentences.clone()).collect(),
            trees: trees.finish(),
        }
    }

    /// `None` unless the relation is about sentences. They are numbered from 0.
    pub(super) fn table(&self, relation: &str, values: &Values) -> Option<Table> {
        let numbers: Vec<_> = (0..self.sentences.len() as Value).collect();
        if relation == "sentence" {
            let mut table = Table::new(2);
            for (&number, sentence) in numbers.iter().zip(&self.sentences) {
                table.push([number, values.symbol(&sentence.text)]);
            }
            return Some(table);
        }
        let analysed = Analysed {
            numbers: &numbers,
            trees: &self.trees,
            forms: None,
        };
        analysed.table(relation, values)
    }
}

fn warn_of_skipped(batches: &[Batch]) {
    let mut skipped = (batches.iter())
        .flat_map(|batch| batch.sentences.iter().zip(batch.trees.iter()))
        .filter(|(sentence, tree)| tree.is_empty() && !sentence.text.trim().is_empty());
    if let Some((Sentence { doc, sent, .. }, _)) = skipped.next() {
        let others = match skipped.count() {
            0 => String::new(),
            count => format!("; the same goes for {count} more after it"),
        };
        progress::note(format_args!(
            "warning: sentence {sent} of {doc} is not labelled, since it has over {MAX_TOKENS} tokens{others}"
        ));
    }
}
