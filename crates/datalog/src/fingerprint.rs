//! Keys under which derived relations can be cached.

use std::hash::Hash;

use xxhash_rust::xxh3::Xxh3;

use crate::program::{Atom, Condition, Literal, Program, RelationId};
use crate::walk::Strata;

/// For each relation, a hash of all that its rows depend on: its rules, those beneath them, and
/// the inputs. Comments, layout and other relations' rules do not count.
pub fn fingerprints(program: &Program, mut input: impl FnMut(RelationId) -> u128) -> Vec<u128> {
    let mut base = Xxh3::new();
    env!("CARGO_PKG_VERSION").hash(&mut base);
    format!("{:?}{:?}", program.records, program.sums).hash(&mut base);
    let mut keys = vec![0; program.relations.len()];
    for stratum in Strata::new(program).all {
        let mut walk = Walk {
            program,
            keys: &keys,
            hasher: base.clone(),
        };
        for &id in &stratum.relations {
            let relation = &program.relations[id];
            let kinds: Vec<_> = relation.kinds().collect();
            let rows = relation.is_input().then(|| input(id));
            (&relation.name, kinds, &relation.choice_domains, rows).hash(&mut walk.hasher);
        }
        for rule in stratum.rules.iter().map(|&rule| &program.rules[rule]) {
            walk.atom(&rule.head);
            walk.body(&rule.body);
        }
        let hasher = walk.hasher;
        for &id in &stratum.relations {
            let mut hasher = hasher.clone();
            program.relations[id].name.hash(&mut hasher);
            keys[id] = hasher.digest128();
        }
    }
    keys
}

struct Walk<'a> {
    program: &'a Program,
    keys: &'a [u128],
    hasher: Xxh3,
}

impl Walk<'_> {
    fn atom(&mut self, atom: &Atom) {
        let name = &self.program.relations[atom.relation].name;
        (name, self.keys[atom.relation], format!("{:?}", atom.terms)).hash(&mut self.hasher);
    }

    fn body(&mut self, body: &[Literal]) {
        body.len().hash(&mut self.hasher);
        for literal in body {
            match &literal.condition {
                Condition::Holds(atom) => self.atom(atom),
                Condition::Absent(_) => "absent".hash(&mut self.hasher),
                Condition::Aggregate {
                    fold,
                    kind,
                    value,
                    result,
                    ..
                } => {
                    format!("{fold:?}{kind:?}{value:?}{result:?}").hash(&mut self.hasher);
                }
                flat => format!("{flat:?}").hash(&mut self.hasher),
            }
            self.body(literal.nested());
        }
    }
}
