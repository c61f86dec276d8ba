//! Which steps of a proof are shown.

use std::collections::VecDeque;

use super::conditions::CheckKind;
use super::derivation::{Brevity, Derivation, Step};
use super::outline::Node;
use super::wording::Statement;

/// A deeper step is folded, or where every step is wanted, starts a tree of its own.
const MAX_INDENT: usize = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// Without bookkeeping.
    #[default]
    Short,
    /// Every step, to so many rules deep.
    Depth(usize),
}

impl View {
    pub const ALL: Self = Self::Depth(usize::MAX);
}

impl Derivation {
    /// A tree for each conclusion. No step is proved twice.
    pub fn outline(&self, view: View) -> Vec<Node> {
        let mut folder = Folder {
            steps: &self.steps,
            view,
            stated: vec![false; self.steps.len()],
            proved: vec![false; self.steps.len()],
            pending: self.conclusions.iter().map(|&step| (step, 0)).collect(),
        };
        let mut trees = Vec::new();
        while let Some((step, depth)) = folder.pending.pop_front() {
            if !folder.proved[step] || depth == 0 {
                trees.push(folder.node(step, depth, 0));
            }
        }
        trees
    }

    /// The outline as plain text.
    pub fn text(&self, view: View) -> String {
        let trees: Vec<_> = self.outline(view).iter().map(Node::text).collect();
        trees.join("\n")
    }
}

impl Step {
    fn is_bookkeeping(&self) -> bool {
        self.brevity == Brevity::Line && self.statement.witnesses.is_empty()
    }
}

struct Folder<'a> {
    steps: &'a [Step],
    view: View,
    /// The conclusions and their own premises, which later conclusions take as read.
    stated: Vec<bool>,
    proved: Vec<bool>,
    /// Steps that start a tree, and their depths.
    pending: VecDeque<(usize, usize)>,
}

impl Folder<'_> {
    fn node(&mut self, place: usize, depth: usize, indent: usize) -> Node {
        let step = &self.steps[place];
        let mut node = Node {
            fact: Some(step.fact.clone()),
            note: step.source.clone(),
            ..step.statement.clone().into()
        };
        if let Some(summary) = &step.summary
            && depth > 0
            && (self.view == View::Short || (step.rule.is_none() && step.source.is_none()))
        {
            node.note = Some(summary.clone());
            return node;
        }
        let Some(rule) = &step.rule else {
            return node;
        };
        let is_folded = match self.view {
            View::Short => depth > 0 && (step.brevity != Brevity::Whole || indent == MAX_INDENT),
            View::Depth(limit) => depth >= limit,
        };
        if is_folded {
            let name = rule.name.as_ref().unwrap_or(&rule.place);
            node.note = Some(format!("by {name} …"));
        } else if self.proved[place] {
            node.note = Some("see above".to_owned());
        } else if indent == MAX_INDENT {
            node.note = Some("see below".to_owned());
            self.pending.push_back((place, depth));
        } else {
            self.proved[place] = true;
            self.justify(&mut node, place, depth, indent);
        }
        node
    }

    fn justify(&mut self, node: &mut Node, place: usize, depth: usize, indent: usize) {
        let (steps, is_short) = (self.steps, self.view == View::Short);
        let mut step = &steps[place];
        let is_open = |step: &Step| step.rule.is_some() && step.brevity != Brevity::Line;
        while is_short && step.restates && is_open(&steps[step.premises[0]]) {
            step = &steps[step.premises[0]];
        }
        let mut premises = step.premises.clone();
        if is_short {
            premises = self.without_skipped(&premises);
            if depth > 0
                && !premises
                    .iter()
                    .all(|&premise| steps[premise].is_bookkeeping())
            {
                premises.retain(|&premise| !steps[premise].is_bookkeeping());
            }
            if depth == 0 {
                premises.retain(|&premise| !std::mem::replace(&mut self.stated[premise], true));
                self.stated[place] = true;
            }
        }
        node.rule = step.rule.clone();
        for premise in premises {
            if !(is_short && depth == 0 && self.proved[premise]) {
                node.children
                    .push(self.node(premise, depth + 1, indent + 1));
            }
        }
        match step.rule.as_ref().and_then(|rule| rule.because.clone()) {
            Some(because) if is_short => node.children.push(Node::from(Statement::from(because))),
            _ => node.children.extend(
                (step.checks.iter())
                    .filter(|check| {
                        let is_minor =
                            matches!(check.kind, CheckKind::Calculation | CheckKind::NoException);
                        !is_short || !is_minor
                    })
                    .map(|check| Node::from(check.statement.clone())),
            ),
        }
    }

    /// A skipped step gives way to those of its premises that have a proof or a sentence to show.
    fn without_skipped(&self, premises: &[usize]) -> Vec<usize> {
        let (mut shown, mut seen) = (Vec::new(), Vec::new());
        let mut pending: Vec<_> = premises.iter().rev().copied().collect();
        while let Some(place) = pending.pop() {
            let step = &self.steps[place];
            if seen.contains(&place) {
                continue;
            }
            seen.push(place);
            if step.brevity == Brevity::Skip {
                let matters = |premise: &&usize| {
                    let premise = &self.steps[**premise];
                    !premise.is_bookkeeping()
                        && (premise.rule.is_some() || !premise.statement.witnesses.is_empty())
                };
                pending.extend(step.premises.iter().rev().filter(matters));
            } else {
                shown.push(place);
            }
        }
        shown
    }
}
