//! Why no fact fits a pattern: the rule that comes nearest, followed down to a cause.
//!
//! A relation's `@[stop = "absent"]` or `@[stop = "present"]` says that its absence, or its
//! presence, is cause enough.

use std::cmp::Reverse;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::partial::Partial;
use super::{Bindings, Oracle, Pattern, Proof};
use crate::engine::Error;
use crate::program::{Condition, Fold, Literal, RelationId, Rule, RuleId, Term, Variable};
use crate::values::Value;

/// Recursion through arithmetic can lack one fact after another without end.
const MAX_DEPTH: usize = 48;
const MAX_PATTERNS: usize = 400;
/// How many of a body's partial solutions are followed.
const MAX_SOLUTIONS: usize = 4;

/// A pattern that no fact fits.
#[derive(Debug)]
pub struct Miss {
    pub pattern: Pattern,
    /// One for each rule whose head fits, nearest first. Empty where the search ends.
    pub attempts: Vec<Attempt>,
    distance: Distance,
}

#[derive(Debug)]
pub struct Attempt {
    pub rule: RuleId,
    /// A solution of the literals that hold.
    pub bindings: Bindings,
    /// Places in the body, in order.
    pub held: Vec<usize>,
    /// The one with the most direct cause is first. Empty if the whole body holds, and a
    /// `choice-domain` kept another row.
    pub failures: Vec<Failure>,
    /// How many other solutions fail at the same literals, with other values.
    pub other_cases: usize,
    distance: Distance,
}

#[derive(Debug)]
pub struct Failure {
    /// A place in the body.
    pub literal: usize,
    pub reason: Reason,
    distance: Distance,
}

#[derive(Debug)]
pub enum Reason {
    Missing(Rc<Miss>),
    /// What a negation forbids is so.
    Blocked {
        /// With values for the negation's own variables.
        bindings: Bindings,
        /// Of the negation's first atom.
        proof: Option<Proof>,
        /// If the proof's last rule rests on one absence, that absence.
        absence: Option<Rc<Miss>>,
    },
    /// An aggregate has another value than the rule needs, or none.
    Aggregate {
        actual: Option<Value>,
        /// The solution at which a `min` or `max` is reached.
        winner: Option<Bindings>,
    },
    /// A comparison, calculation or record.
    Test,
}

/// Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// How many things would have to change.
    causes: usize,
    ending: Ending,
    /// The atoms that hold on the way to the cause.
    support: Reverse<usize>,
    length: usize,
}

/// A rule that was stopped came nearer than one that lacks a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    Blocked,
    Test,
    Missing,
}

impl Distance {
    fn of(ending: Ending) -> Self {
        Self {
            causes: 1,
            ending,
            support: Reverse(0),
            length: 0,
        }
    }
}

impl Miss {
    /// This miss, and each beneath it on the way to the cause.
    pub fn chain(&self) -> impl Iterator<Item = &Miss> {
        std::iter::successors(Some(self), |miss| miss.attempts.first()?.next())
    }
}

impl Attempt {
    /// The miss behind the first failure.
    pub fn next(&self) -> Option<&Miss> {
        self.failures.first()?.next()
    }
}

impl Failure {
    fn next(&self) -> Option<&Miss> {
        match &self.reason {
            Reason::Missing(miss) => Some(miss),
            Reason::Blocked { absence, .. } => absence.as_deref(),
            _ => None,
        }
    }
}

impl Oracle<'_> {
    /// `None` if some fact fits the pattern.
    pub fn nearest_miss(&mut self, pattern: &Pattern) -> Result<Option<Rc<Miss>>, Error> {
        if !self.matching(pattern.relation, &pattern.row)?.is_empty() {
            return Ok(None);
        }
        let mut search = Search {
            oracle: self,
            seen: HashMap::default(),
            depth: 0,
        };
        search.miss(pattern.clone())
    }
}

struct Search<'o, 'a> {
    oracle: &'o mut Oracle<'a>,
    /// `None` while the pattern is being searched.
    seen: HashMap<Pattern, Option<Rc<Miss>>>,
    depth: usize,
}

impl Search<'_, '_> {
    /// `None` if the search has come round to the pattern again.
    fn miss(&mut self, pattern: Pattern) -> Result<Option<Rc<Miss>>, Error> {
        if let Some(seen) = self.seen.get(&pattern) {
            return Ok(seen.clone());
        }
        self.seen.insert(pattern.clone(), None);
        let mut attempts = Vec::new();
        let stops = self.depth > 0 && self.stops(pattern.relation, "absent");
        if !stops && self.depth < MAX_DEPTH && self.seen.len() <= MAX_PATTERNS {
            self.depth += 1;
            let strata = &self.oracle.database.strata;
            for rule in strata.of(pattern.relation).rules.clone() {
                attempts.extend(self.attempt(rule, &pattern)?);
            }
            self.depth -= 1;
        }
        attempts.sort_by_key(|attempt| attempt.distance);
        let distance = attempts.first().map(|attempt| attempt.distance);
        let miss = Rc::new(Miss {
            pattern: pattern.clone(),
            distance: distance.unwrap_or(Distance::of(Ending::Missing)),
            attempts,
        });
        self.seen.insert(pattern, Some(miss.clone()));
        Ok(Some(miss))
    }

    fn stops(&self, relation: RelationId, when: &str) -> bool {
        let notes = &self.oracle.database.program.relations[relation].notes;
        (notes.annotations.get("stop")).is_some_and(|stop| stop == when)
    }

    fn attempt(&mut self, id: RuleId, pattern: &Pattern) -> Result<Option<Attempt>, Error> {
        let rule = &self.oracle.database.program.rules[id];
        let Some(given) = self.oracle.unify_pattern(rule, pattern) else {
            return Ok(None);
        };
        let partial = self.oracle.partial(rule, &given)?;
        let relations = &self.oracle.database.program.relations;
        let mut lacking = (partial.failed.iter()).filter_map(|&at| rule.body[at].positive_atom());
        if !relations[pattern.relation].is_quiet()
            && lacking.any(|atom| relations[atom.relation].is_quiet())
        {
            return Ok(None);
        }
        let failing: Vec<_> = (partial.failed.iter())
            .flat_map(|&place| rule.body[place].variables())
            .collect();
        let (mut cases, mut attempts) = (HashSet::default(), Vec::new());
        for bindings in &partial.solutions {
            let values: Vec<_> = failing.iter().map(|&variable| bindings[variable]).collect();
            if cases.insert(values) && cases.len() <= MAX_SOLUTIONS {
                attempts.extend(self.follow(id, &partial, bindings)?);
            }
        }
        let nearest = attempts.into_iter().min_by_key(|attempt| attempt.distance);
        Ok(nearest.map(|attempt| Attempt {
            other_cases: cases.len() - 1,
            ..attempt
        }))
    }

    /// `None` if the rule needs the very thing that is being explained.
    fn follow(
        &mut self,
        id: RuleId,
        partial: &Partial,
        bindings: &Bindings,
    ) -> Result<Option<Attempt>, Error> {
        let rule = &self.oracle.database.program.rules[id];
        let mut failures = Vec::new();
        for &literal in &partial.failed {
            let Some(reason) = self.reason(rule, &rule.body[literal], bindings)? else {
                return Ok(None);
            };
            let distance = match &reason {
                Reason::Missing(miss)
                | Reason::Blocked {
                    absence: Some(miss),
                    ..
                } => miss.distance,
                Reason::Blocked { .. } => Distance::of(Ending::Blocked),
                Reason::Aggregate { .. } | Reason::Test => Distance::of(Ending::Test),
            };
            failures.push(Failure {
                literal,
                reason,
                distance,
            });
        }
        // A `stop` gives a summary, and the other failures may be what it sums up.
        failures.sort_by_key(|failure| {
            let end = failure.next().and_then(|miss| miss.chain().last());
            let is_summary = end.is_some_and(|end| self.stops(end.pattern.relation, "absent"));
            (is_summary, failure.distance.length)
        });
        let mut held = partial.held.clone();
        held.sort_unstable();
        let atoms = (held.iter()).filter_map(|&place| rule.body[place].positive_atom());
        let first =
            (failures.first()).map_or(Distance::of(Ending::Blocked), |first| first.distance);
        let causes = failures.iter().map(|failure| failure.distance.causes);
        let distance = Distance {
            causes: causes.fold(0, usize::saturating_add),
            ending: first.ending,
            support: Reverse(first.support.0 + atoms.count()),
            length: first.length + 1,
        };
        Ok(Some(Attempt {
            rule: id,
            bindings: bindings.clone(),
            held,
            failures,
            other_cases: 0,
            distance,
        }))
    }

    fn reason(
        &mut self,
        rule: &Rule,
        literal: &Literal,
        bindings: &Bindings,
    ) -> Result<Option<Reason>, Error> {
        Ok(match &literal.condition {
            Condition::Holds(atom) => {
                let pattern = self.oracle.pattern(atom, bindings);
                // With a variable twice, the atom fails where its pattern has rows.
                match (self.oracle.matching(pattern.relation, &pattern.row)?).is_empty() {
                    true => self.miss(pattern)?.map(Reason::Missing),
                    false => Some(Reason::Test),
                }
            }
            Condition::Absent(body) => Some(self.blocked(rule, body, bindings)?),
            Condition::Aggregate { .. } => Some(self.aggregate(rule, literal, bindings)?),
            _ => Some(Reason::Test),
        })
    }

    fn blocked(
        &mut self,
        rule: &Rule,
        body: &[Literal],
        given: &Bindings,
    ) -> Result<Reason, Error> {
        let solutions = self.oracle.solve_body(rule, body.to_vec(), given)?;
        let bindings = (solutions.into_iter().next()).expect("a negation fails by a solution");
        let atom = body.iter().find_map(Literal::positive_atom);
        let proof = match atom.and_then(|atom| self.oracle.ground(atom, &bindings)) {
            Some(fact) => self.oracle.prove(&fact)?,
            None => None,
        };
        let absence = match proof.as_ref().and_then(|proof| self.sole_absence(proof)) {
            Some(pattern) => self.miss(pattern)?,
            None => None,
        };
        Ok(Reason::Blocked {
            bindings,
            proof,
            absence,
        })
    }

    /// Datalog says "every element maps" as "no element fails to map", so the cause lies beneath
    /// two negations.
    fn sole_absence(&mut self, proof: &Proof) -> Option<Pattern> {
        let conclusion = &proof.steps[0];
        let inference = conclusion.inference.as_ref()?;
        let body = &self.oracle.database.program.rules[inference.rule].body;
        let negations: Vec<_> = (body.iter())
            .filter(|literal| matches!(literal.condition, Condition::Absent(_)))
            .collect();
        match negations[..] {
            [only] if !self.stops(conclusion.fact.relation, "present") => match only.nested() {
                [lone] => Some(
                    self.oracle
                        .pattern(lone.positive_atom()?, &inference.bindings),
                ),
                _ => None,
            },
            _ => None,
        }
    }

    fn aggregate(
        &mut self,
        rule: &Rule,
        literal: &Literal,
        given: &Bindings,
    ) -> Result<Reason, Error> {
        let (mut rule, mut open, mut given) = (rule.clone(), literal.clone(), given.clone());
        let Condition::Aggregate {
            fold,
            kind,
            value,
            body,
            result,
        } = &mut open.condition
        else {
            unreachable!("the caller has an aggregate");
        };
        let (is_extreme, value, body) = (
            matches!(fold, Fold::Min | Fold::Max),
            value.clone(),
            body.clone(),
        );
        let fresh = rule.variables.len();
        *result = Term::Variable(fresh);
        (rule.variables).push(Variable {
            name: None,
            kind: *kind,
        });
        given.push(None);
        let solutions = self.oracle.solve_body(&rule, vec![open], &given)?;
        let actual = solutions.first().and_then(|solution| solution[fresh]);
        let mut winner = None;
        if let Some(value) = value.filter(|_| is_extreme) {
            let solutions = self.oracle.solve_body(&rule, body, &given)?;
            winner = (solutions.into_iter())
                .find(|solution| self.oracle.value_of(&value, solution) == actual);
        }
        Ok(Reason::Aggregate { actual, winner })
    }
}
