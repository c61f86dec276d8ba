//! From a filler's head to the stretch of tokens that it covers.

use std::ops::Range;

use framelog_datalog::values::Value;

use super::Sentence;
use crate::trees::{Tree, Trees};

/// The rules number the tree's tokens from 1. Results number the sentence's own tokens from 0.
pub(super) struct Phrases {
    nodes: Vec<Node>,
}

struct Node {
    head: Option<usize>,
    /// The first and the last token of its subtree.
    first: usize,
    last: usize,
    is_punctuation: bool,
    /// Among the sentence's own tokens.
    place: usize,
}

impl Phrases {
    pub fn new(sentence: &Sentence, tree: Tree, trees: &Trees) -> Self {
        let is_same = sentence.tokens.len() == tree.len()
            && (sentence.tokens.iter().zip(tree.tokens())).all(|(own, it)| own.start == it.start);
        let place = |index, start| match is_same {
            true => index,
            false => sentence.tokens.partition_point(|own| own.end <= start),
        };
        let nodes = tree.tokens().enumerate().map(|(index, token)| Node {
            head: token.head.map(|head| head as usize),
            first: index,
            last: index,
            is_punctuation: &trees[token.pos] == "PUNCT",
            place: place(index, token.start),
        });
        let mut nodes: Vec<_> = nodes.collect();
        for index in 0..nodes.len() {
            let mut above = nodes[index].head;
            while let Some(node) = above.map(|head| &mut nodes[head]) {
                (node.first, node.last) = (node.first.min(index), node.last.max(index));
                above = node.head;
            }
        }
        Self { nodes }
    }

    pub fn place(&self, token: Value) -> Option<usize> {
        Some(self.nodes[self.index(token)?].place)
    }

    /// The head and the extent of the phrase: the subtrees of `head` and of the words that it
    /// `includes`, less the branch that holds the verb. `None` if the head is the verb's own token.
    pub fn phrase(
        &self,
        head: Value,
        includes: &[Value],
        verb: Value,
    ) -> Option<(usize, Range<usize>)> {
        let (head, verb) = (self.index(head)?, self.index(verb)?);
        let words = includes.iter().filter_map(|&word| self.index(word));
        let tops: Vec<_> = words.chain([head]).collect();
        let mut first = tops.iter().map(|&top| self.nodes[top].first).min()?;
        let mut last = tops.iter().map(|&top| self.nodes[top].last).max()?;
        if (first..=last).contains(&verb) {
            let is_top = |node: Option<usize>| node.is_some_and(|node| tops.contains(&node));
            let mut above = std::iter::successors(Some(verb), |&node| self.nodes[node].head);
            let branch = above.find(|&node| is_top(self.nodes[node].head));
            let (from, to) = (branch.map(|node| (self.nodes[node].first, self.nodes[node].last)))
                .filter(|&(from, to)| !(from..=to).contains(&head))
                .unwrap_or((verb, verb));
            match head.cmp(&verb) {
                std::cmp::Ordering::Less => last = from - 1,
                std::cmp::Ordering::Greater => first = to + 1,
                std::cmp::Ordering::Equal => return None,
            }
        }
        let is_word = |&index: &usize| index == head || !self.nodes[index].is_punctuation;
        let (first, last) = (
            (first..=last).find(is_word)?,
            (first..=last).rfind(is_word)?,
        );
        let [first, head, last, verb] = [first, head, last, verb].map(|it| self.nodes[it].place);
        match head.cmp(&verb) {
            std::cmp::Ordering::Less => Some((head, first..verb.min(last + 1))),
            std::cmp::Ordering::Greater => Some((head, first.max(verb + 1)..last + 1)),
            std::cmp::Ordering::Equal => None,
        }
    }

    fn index(&self, token: Value) -> Option<usize> {
        (token as usize)
            .checked_sub(1)
            .filter(|&index| index < self.nodes.len())
    }
}
