//! Finds a proof of least height. Among those, a step prefers fewer steps beneath it, then the
//! earlier rule, then the lesser values, so that no engine or thread count changes the answer.
//!
//! A fact of a relation marked `@[brief = "true"]` is a lemma: it counts as one step, and is proved
//! afterwards. So of a thousand witnesses, only the one that is cited has its sentence derived.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::{Fact, Inference, Oracle, Proof, ProofStep};
use crate::engine::Error;
use crate::program::RelationId;

/// Facts that may take part in a proof, and the inferences between them.
#[derive(Default)]
struct Graph {
    facts: Vec<Fact>,
    numbers: HashMap<Fact, usize>,
    /// Each with the fact that it concludes. `None` is a row of an input, or a lemma.
    ways: Vec<(usize, Option<Inference>)>,
}

impl Oracle<'_> {
    /// `None` if the fact does not hold.
    pub fn prove(&mut self, fact: &Fact) -> Result<Option<Proof>, Error> {
        if !self.holds(fact)? {
            return Ok(None);
        }
        let Some(mut proof) = self.shortest(fact)? else {
            return Ok(None);
        };
        let mut place = 1;
        while let Some(step) = proof.steps.get(place).filter(|_| self.proves_lemmas) {
            if step.inference.is_none() && self.is_lemma(step.fact.relation) {
                let lemma = self.shortest(&step.fact.clone())?;
                proof.graft(place, lemma.expect("a premise holds"));
            }
            place += 1;
        }
        Ok(Some(proof))
    }

    /// Within a recursion, a lemma's proof could lead back to what cites it.
    fn is_lemma(&self, id: RelationId) -> bool {
        let relation = &self.database.program.relations[id];
        (relation.notes.annotations.get("brief")).is_some_and(|brief| brief == "true")
            && !relation.is_input()
            && !self.database.strata.of(id).is_recursive
    }

    fn shortest(&mut self, fact: &Fact) -> Result<Option<Proof>, Error> {
        let mut graph = Graph::default();
        graph.number(fact.clone());
        let (mut explored, mut depth) = (0, 0usize);
        loop {
            let frontier = explored..graph.facts.len();
            explored = frontier.end;
            frontier
                .into_iter()
                .try_for_each(|fact| self.explore(&mut graph, fact))?;
            depth += 1;
            // A proof of this height uses only facts this near, so no later one can beat it.
            let is_complete = explored == graph.facts.len();
            if is_complete || depth.is_power_of_two() {
                let best = graph.best_ways(if is_complete { usize::MAX } else { depth });
                if is_complete || best[0].is_some() {
                    return Ok(graph.extract(&best));
                }
            }
        }
    }

    fn explore(&mut self, graph: &mut Graph, number: usize) -> Result<(), Error> {
        let fact = graph.facts[number].clone();
        if (number > 0 && self.is_lemma(fact.relation)) || self.is_input(&fact)? {
            graph.ways.push((number, None));
            return Ok(());
        }
        let program = self.database.program;
        for rule in self.database.strata.of(fact.relation).rules.clone() {
            for bindings in self.instances(rule, &fact)? {
                let premises = (program.rules[rule].positive_atoms())
                    .map(|atom| {
                        graph.number(
                            self.ground(atom, &bindings)
                                .expect("a solution binds its atoms"),
                        )
                    })
                    .collect();
                graph.ways.push((
                    number,
                    Some(Inference {
                        rule,
                        bindings,
                        premises,
                    }),
                ));
            }
        }
        Ok(())
    }
}

impl Proof {
    /// Proves the step at `place` by `lemma`, which shares the steps that are here already.
    fn graft(&mut self, place: usize, mut lemma: Proof) {
        let facts = self.steps.iter().map(|step| step.fact.clone());
        let mut places: HashMap<_, _> = facts.zip(0..).collect();
        let mut pending = vec![(place, 0)];
        while let Some((here, there)) = pending.pop() {
            let mut inference = lemma.steps[there].inference.take();
            for premise in inference.iter_mut().flat_map(|step| &mut step.premises) {
                let fact = lemma.steps[*premise].fact.clone();
                *premise = *places.entry(fact.clone()).or_insert_with(|| {
                    pending.push((self.steps.len(), *premise));
                    self.steps.push(ProofStep {
                        fact,
                        inference: None,
                    });
                    self.steps.len() - 1
                });
            }
            self.steps[here].inference = inference;
        }
    }
}

impl Graph {
    fn number(&mut self, fact: Fact) -> usize {
        *self.numbers.entry(fact).or_insert_with_key(|fact| {
            self.facts.push(fact.clone());
            self.facts.len() - 1
        })
    }

    fn premises(&self, way: usize) -> &[usize] {
        self.ways[way]
            .1
            .as_ref()
            .map_or(&[], |inference| &inference.premises)
    }

    /// For each fact, the way that proves it lowest, found a height at a time.
    fn best_ways(&self, max_height: usize) -> Vec<Option<usize>> {
        let mut users = vec![Vec::new(); self.facts.len()];
        let mut unproved: Vec<_> = (0..self.ways.len())
            .map(|way| self.premises(way).len())
            .collect();
        for way in 0..self.ways.len() {
            self.premises(way)
                .iter()
                .for_each(|&premise| users[premise].push(way));
        }
        let (mut best, mut sizes) = (vec![None; self.facts.len()], vec![0u64; self.facts.len()]);
        let mut ready: Vec<_> = (0..self.ways.len())
            .filter(|&way| unproved[way] == 0)
            .collect();
        let mut height = 0;
        while !ready.is_empty() && best[0].is_none() && height < max_height {
            let mut winners = BTreeMap::new();
            for way in ready
                .drain(..)
                .filter(|&way| best[self.ways[way].0].is_none())
            {
                let size = (self.premises(way).iter())
                    .fold(1u64, |size, &premise| size.saturating_add(sizes[premise]));
                let winner = winners.entry(self.ways[way].0).or_insert((size, way));
                *winner = (size, way).min(*winner);
            }
            for (fact, (size, way)) in winners {
                (best[fact], sizes[fact]) = (Some(way), size);
                for &user in &users[fact] {
                    unproved[user] -= 1;
                    ready.extend((unproved[user] == 0).then_some(user));
                }
            }
            height += 1;
        }
        best
    }

    fn extract(&self, best: &[Option<usize>]) -> Option<Proof> {
        let (mut order, mut places) = (vec![0], HashMap::from_iter([(0, 0)]));
        let mut steps = Vec::new();
        while let Some(&fact) = order.get(steps.len()) {
            let mut inference = self.ways[best[fact]?].1.clone();
            for premise in inference
                .iter_mut()
                .flat_map(|inference| &mut inference.premises)
            {
                *premise = *places.entry(*premise).or_insert_with(|| {
                    order.push(*premise);
                    order.len() - 1
                });
            }
            steps.push(ProofStep {
                fact: self.facts[fact].clone(),
                inference,
            });
        }
        Some(Proof { steps })
    }
}
