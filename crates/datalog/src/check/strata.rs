//! Orders the relations, and refuses recursion through negation or an aggregate.

use std::collections::VecDeque;

use petgraph::graph::{DiGraph, NodeIndex};

use super::flat::{Action, Step};
use crate::diagnostic::{Diagnostic, Report};
use crate::program::{Condition, Literal, Relation, RelationId, Rule};
use crate::source::Span;

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Plain,
    Negated,
    Aggregated,
}

#[derive(Clone, Copy)]
struct Dependency {
    head: RelationId,
    body: RelationId,
    reading: Reading,
    span: Span,
}

/// What the rules read as they are written, so that a rule with another mistake still counts.
#[derive(Default)]
pub struct Dependencies(Vec<Dependency>);

impl Dependencies {
    pub fn add(&mut self, head: RelationId, steps: &[Step]) {
        self.add_read(head, steps, Reading::Plain);
    }

    fn add_read(&mut self, head: RelationId, steps: &[Step], reading: Reading) {
        for step in steps {
            match &step.action {
                Action::Holds(tuple) => {
                    let span = step.span;
                    self.0.extend(tuple.relation.map(|body| Dependency {
                        head,
                        body,
                        reading,
                        span,
                    }));
                }
                Action::Absent(scope) => self.add_read(head, &scope.body, Reading::Negated),
                Action::Aggregate { scope, .. } => {
                    self.add_read(head, &scope.body, Reading::Aggregated)
                }
                _ => {}
            }
        }
    }

    /// Reports one cycle for each group of relations that has any.
    pub fn check(&self, relations: &[Relation], report: &mut Report) {
        let groups = groups(
            relations.len(),
            self.0.iter().map(|edge| (edge.head, edge.body)),
        );
        let mut group_of = vec![0; relations.len()];
        for (index, group) in groups.iter().enumerate() {
            group
                .iter()
                .for_each(|&relation| group_of[relation] = index);
        }
        let inner = || {
            self.0
                .iter()
                .filter(|edge| group_of[edge.head] == group_of[edge.body])
        };
        let mut reads = vec![Vec::new(); relations.len()];
        inner().for_each(|&edge| reads[edge.head].push(edge));
        let mut reported = vec![false; groups.len()];
        for &edge in inner().filter(|edge| edge.reading != Reading::Plain) {
            if !report.is_full() && !std::mem::replace(&mut reported[group_of[edge.head]], true) {
                report.add(describe(&shortest_cycle(edge, &reads), relations));
            }
        }
    }
}

fn shortest_cycle(first: Dependency, reads: &[Vec<Dependency>]) -> Vec<Dependency> {
    let mut reached_by = vec![None; reads.len()];
    let mut queue = VecDeque::from([first]);
    while let Some(edge) = queue.pop_front() {
        if reached_by[edge.body].is_none() {
            reached_by[edge.body] = Some(edge);
            queue.extend(&reads[edge.body]);
        }
    }
    let earlier = |edge: &Dependency| reached_by[edge.head].filter(|_| edge.head != first.head);
    let mut cycle: Vec<_> = std::iter::successors(reached_by[first.head], earlier).collect();
    cycle.reverse();
    cycle
}

fn describe(cycle: &[Dependency], relations: &[Relation]) -> Diagnostic {
    const SHOWN: usize = 12;
    let name = |id: RelationId| relations[id].name.as_str();
    let start = name(cycle[0].head);
    let through = if cycle[0].reading == Reading::Negated {
        "negation"
    } else {
        "an aggregate"
    };
    let mut path: Vec<_> = cycle
        .iter()
        .take(SHOWN)
        .map(|edge| name(edge.head))
        .collect();
    path.extend((cycle.len() > SHOWN).then_some("…"));
    let message = format!(
        "`{start}` depends on itself through {through}: {} → {start}",
        path.join(" → ")
    );
    let mut error = Diagnostic::error(message);
    for edge in cycle.iter().take(SHOWN) {
        let verb = match edge.reading {
            Reading::Plain => "reads",
            Reading::Negated => "negates",
            Reading::Aggregated => "aggregates",
        };
        error = error.label(
            edge.span,
            format!("`{}` {verb} `{}`", name(edge.head), name(edge.body)),
        );
    }
    let needed = name(cycle[0].body);
    error.help(format!(
        "`{needed}` must be complete first; use a relation here that does not depend on `{start}`"
    ))
}

pub fn strata(relations: usize, rules: &[Rule]) -> Vec<Vec<RelationId>> {
    fn collect(head: RelationId, body: &[Literal], edges: &mut Vec<(RelationId, RelationId)>) {
        for literal in body {
            match &literal.condition {
                Condition::Holds(atom) => edges.push((head, atom.relation)),
                Condition::Absent(body) | Condition::Aggregate { body, .. } => {
                    collect(head, body, edges)
                }
                _ => {}
            }
        }
    }
    let mut edges = Vec::new();
    rules
        .iter()
        .for_each(|rule| collect(rule.head.relation, &rule.body, &mut edges));
    groups(relations, edges.into_iter())
}

/// The strongly connected components, each after all that it has an edge to.
fn groups(
    relations: usize,
    edges: impl Iterator<Item = (RelationId, RelationId)>,
) -> Vec<Vec<RelationId>> {
    let mut graph = DiGraph::<(), ()>::new();
    (0..relations).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(edges.map(|(head, body)| (NodeIndex::new(head), NodeIndex::new(body))));
    let sorted = |group: Vec<NodeIndex>| {
        let mut group: Vec<_> = group.into_iter().map(NodeIndex::index).collect();
        group.sort_unstable();
        group
    };
    // Unlike Tarjan's algorithm in petgraph, this one does not recurse.
    petgraph::algo::kosaraju_scc(&graph)
        .into_iter()
        .map(sorted)
        .collect()
}
