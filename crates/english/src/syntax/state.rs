//! The non-monotonic arc-eager transition system.

use std::iter::successors;

use crate::Boundaries;

/// How many words of a state the model looks at.
pub const CONTEXT: usize = 8;

/// In the order in which the model numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Shift,
    Reduce,
    Left,
    Right,
    Break,
}

impl Action {
    pub const ALL: [Self; 5] = [
        Self::Shift,
        Self::Reduce,
        Self::Left,
        Self::Right,
        Self::Break,
    ];
}

/// The arc that leads to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arc<'a> {
    pub head: usize,
    pub label: &'a str,
}

#[derive(Clone, Default)]
struct Node {
    last_left_child: Option<usize>,
    last_right_child: Option<usize>,
    /// What the head's last right child was before this word.
    previous_sibling: Option<usize>,
    /// It went back to the buffer, and must take part in an arc before it is shifted again.
    returned: bool,
    starts_sentence: bool,
}

pub struct State<'a> {
    boundaries: Boundaries,
    stack: Vec<usize>,
    /// The next word is last.
    buffer: Vec<usize>,
    nodes: Vec<Node>,
    pub arcs: Vec<Option<Arc<'a>>>,
    pub sentence_ends: Vec<usize>,
}

impl<'a> State<'a> {
    pub fn new(length: usize, boundaries: Boundaries) -> Self {
        Self {
            boundaries,
            stack: Vec::new(),
            buffer: (0..length).rev().collect(),
            nodes: vec![Node::default(); length],
            arcs: vec![None; length],
            sentence_ends: Vec::new(),
        }
    }

    pub fn is_final(&self) -> bool {
        self.stack.is_empty() && self.buffer.is_empty()
    }

    pub fn context(&self) -> [Option<usize>; CONTEXT] {
        let (next, top) = (from_end(&self.buffer, 0), from_end(&self.stack, 0));
        [
            next,
            from_end(&self.buffer, 1),
            top,
            from_end(&self.stack, 1),
            from_end(&self.stack, 2),
            next.and_then(|word| self.nodes[word].last_left_child),
            top.and_then(|word| self.nodes[word].last_left_child),
            top.and_then(|word| self.nodes[word].last_right_child),
        ]
    }

    /// Every state that is not final allows some action.
    pub fn allows(&self, action: Action) -> bool {
        let Some(next) = from_end(&self.buffer, 0) else {
            return action == Action::Reduce && !self.stack.is_empty();
        };
        let may_split = self.boundaries == Boundaries::Predicted;
        let Node {
            returned,
            starts_sentence,
            ..
        } = self.nodes[next];
        match action {
            Action::Shift => {
                self.stack.is_empty() || (self.buffer.len() > 1 && !starts_sentence && !returned)
            }
            Action::Reduce => self.stack.len() > 1 || (self.stack.len() == 1 && may_split),
            Action::Left | Action::Right => !self.stack.is_empty() && !starts_sentence,
            Action::Break => {
                may_split
                    && from_end(&self.buffer, 1) == Some(next + 1)
                    && !self.nodes[next + 1].starts_sentence
            }
        }
    }

    /// The action must be allowed.
    pub fn apply(&mut self, action: Action, label: &'a str) {
        match (action, from_end(&self.stack, 0), from_end(&self.buffer, 0)) {
            (Action::Shift, ..) => self.stack.extend(self.buffer.pop()),
            (Action::Reduce, Some(top), _) => {
                self.stack.pop();
                if self.stack.is_empty() {
                    let right_edge =
                        successors(Some(top), |&word| self.nodes[word].last_right_child);
                    self.sentence_ends
                        .extend(right_edge.last().map(|word| word + 1));
                } else if self.arcs[top].is_none() {
                    self.nodes[top].returned = true;
                    self.buffer.push(top);
                }
            }
            (Action::Left, Some(top), Some(next)) => {
                if let Some(old) = self.arcs[top].replace(Arc { head: next, label }) {
                    self.nodes[old.head].last_right_child = self.nodes[top].previous_sibling;
                }
                self.nodes[next].last_left_child = Some(top);
                self.nodes[next].returned = false;
                self.stack.pop();
            }
            (Action::Right, Some(top), Some(next)) => {
                self.arcs[next] = Some(Arc { head: top, label });
                self.nodes[next].previous_sibling = self.nodes[top].last_right_child.replace(next);
                self.stack.extend(self.buffer.pop());
            }
            (Action::Break, _, Some(next)) => self.nodes[next + 1].starts_sentence = true,
            _ => unreachable!("{action:?} is not allowed"),
        }
    }
}

fn from_end(words: &[usize], depth: usize) -> Option<usize> {
    words.iter().rev().nth(depth).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::crossing::restore_crossing_arcs;

    #[test]
    fn any_allowed_actions_end_soon_in_one_tree_a_sentence() {
        let mut random = fastrand::Rng::with_seed(3);
        for case in 0..5000 {
            let boundaries = [Boundaries::Given, Boundaries::Predicted][case % 2];
            let length = random.usize(1..30);
            let mut state = State::new(length, boundaries);
            let mut steps = 0;
            while !state.is_final() {
                let allowed: Vec<_> = Action::ALL
                    .into_iter()
                    .filter(|&action| state.allows(action))
                    .collect();
                state.apply(
                    random.choice(allowed).unwrap(),
                    random.choice(["a", "b", "a||b"]).unwrap(),
                );
                steps += 1;
                assert!(steps <= 8 * length, "case {case}");
            }
            restore_crossing_arcs(&mut state.arcs);
            assert!(boundaries == Boundaries::Predicted || state.sentence_ends.len() == 1);
            let mut start = 0;
            for &end in &state.sentence_ends {
                let roots = state.arcs[start..end].iter().filter(|arc| arc.is_none());
                assert_eq!(roots.count(), 1, "case {case}");
                for word in start..end {
                    let climb =
                        successors(Some(word), |&word| state.arcs[word].map(|arc| arc.head));
                    let path: Vec<_> = climb.take(length + 1).collect();
                    assert!(
                        path.len() <= length && path.iter().all(|word| (start..end).contains(word))
                    );
                }
                start = end;
            }
            assert_eq!(start, length);
        }
    }
}
