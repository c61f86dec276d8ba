//! A tree, in the form that candidates and features need.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use crate::framenet::Span;
use crate::trees::{Token, Tree};

pub(super) struct Word<'a> {
    pub token: Token<&'a str>,
    pub head: Option<usize>,
    pub children: Vec<usize>,
    /// From its first descendant to its last.
    pub subtree: Range<usize>,
    pub form: u64,
    pub lemma: u64,
    pub tag: u64,
    pub pos: u64,
    pub label: u64,
}

pub(super) struct Sentence<'a> {
    pub words: Vec<Word<'a>>,
}

impl<'a> Sentence<'a> {
    pub fn new(tree: Tree<'a>) -> Self {
        let hash = |text: &str| xxh3_64(text.as_bytes());
        let word = |(index, token): (usize, Token<&'a str>)| Word {
            token,
            head: token.head.map(|head| head as usize),
            children: Vec::new(),
            subtree: index..index + 1,
            form: hash(&token.form.to_lowercase()),
            lemma: hash(&token.lemma.to_lowercase()),
            tag: hash(token.tag),
            pos: hash(token.pos),
            label: hash(token.label),
        };
        let mut words: Vec<_> = tree.spelled().enumerate().map(word).collect();
        for index in 0..words.len() {
            let mut above = words[index].head;
            if let Some(head) = above {
                words[head].children.push(index);
            }
            while let Some(ancestor) = above {
                let Range { start, end } = words[ancestor].subtree;
                words[ancestor].subtree = start.min(index)..end.max(index + 1);
                above = words[ancestor].head;
            }
        }
        Self { words }
    }

    /// The word itself, its head, and so on up to the root.
    pub fn ancestry(&self, word: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(word), |&word| self.words[word].head)
    }

    pub fn child(&self, word: usize, labels: &[&str]) -> Option<usize> {
        let mut children = self.words[word].children.iter().copied();
        children.find(|&child| labels.contains(&self.words[child].token.label))
    }

    /// The highest word, and of several the last.
    pub fn head_of(&self, words: Range<usize>) -> usize {
        let highest = (words.clone().rev()).min_by_key(|&word| self.ancestry(word).count());
        highest.unwrap_or(words.start)
    }

    /// The words that the span touches, if any.
    pub fn touched(&self, span: Span) -> Option<Range<usize>> {
        let start = (self.words).partition_point(|word| word.token.end <= span.start);
        let end = (self.words).partition_point(|word| word.token.start < span.end);
        (start < end).then_some(start..end)
    }

    pub fn span(&self, words: &Range<usize>) -> Span {
        Span {
            start: self.words[words.start].token.start,
            end: self.words[words.end - 1].token.end,
        }
    }
}
