//! Finds the strata that can run a few keys at a time, such as sentence by sentence.
//!
//! A rule can, if one variable stands in the key column of every stage relation that it reads, and
//! a positive atom confines that variable to the batch. If the head keeps the variable, later
//! strata of the stage may read it. If not, the relation is a *sink*: whole only at the end.

use std::sync::Arc;

use foldhash::HashMap;
use petgraph::unionfind::UnionFind;

use crate::program::{Atom, Program, RelationId, Rule, RuleId, VariableId};
use crate::table::Table;
use crate::walk::{Strata, Stratum};

#[derive(Default)]
pub(crate) struct Stage {
    pub members: Vec<Member>,
    /// Known tables that each batch sees a part of, with their key columns.
    pub slices: Vec<(RelationId, usize)>,
    /// Any inputs that come for a few keys at a time, and then the members' relations, with their
    /// key columns. Sinks have none.
    pub derived: Vec<(RelationId, Option<usize>)>,
}

pub(crate) struct Member {
    pub stratum: usize,
    /// Where the stratum's relations start in [`Stage::derived`].
    pub first: usize,
    /// Each rule with a source for each of its atoms.
    pub rules: Vec<(RuleId, Vec<Source>)>,
}

#[derive(Clone)]
pub(crate) enum Source {
    Whole(Arc<Table>),
    Slice(usize),
    Derived(usize),
}

impl Stage {
    /// The relations of the first slots, whose rows are given and not derived.
    pub fn inputs(&self) -> impl Iterator<Item = RelationId> {
        let count = (self.members.first()).map_or(self.derived.len(), |member| member.first);
        self.derived[..count].iter().map(|entry| entry.0)
    }

    pub fn slot_of(&self, relation: RelationId) -> Option<usize> {
        self.derived.iter().position(|entry| entry.0 == relation)
    }

    pub fn key_of(&self, relation: RelationId) -> Option<usize> {
        self.derived[self.slot_of(relation)?].1
    }
}

type Keys = HashMap<RelationId, usize>;

pub(crate) struct Stager<'a> {
    pub program: &'a Program,
    pub strata: &'a Strata,
    pub tables: &'a [Option<Arc<Table>>],
    /// A smaller table is looked up whole, unless a rule needs it to confine its key.
    pub worth_slicing: usize,
}

impl Stager<'_> {
    /// One stratum, evaluated at once.
    pub fn whole(&self, stratum: usize) -> Stage {
        let mut stage = Stage::default();
        let variables = vec![None; self.strata.all[stratum].rules.len()];
        self.admit(&mut stage, stratum, &Keys::default(), &variables);
        stage
    }

    /// `seed` with its key, and the tables of like size that `pending` joins with it on that key.
    pub fn seeds(&self, seed: RelationId, column: usize, pending: &[usize]) -> Keys {
        let relations = &self.program.relations;
        let starts: Vec<usize> = (relations.iter())
            .scan(0, |next, relation| {
                Some(std::mem::replace(next, *next + relation.columns.len()))
            })
            .collect();
        let total = relations
            .iter()
            .map(|relation| relation.columns.len())
            .sum();
        let mut joined = UnionFind::<usize>::new(total);
        for &rule in pending
            .iter()
            .flat_map(|&index| &self.strata.all[index].rules)
        {
            let rule = &self.program.rules[rule];
            let mut first_use = vec![None; rule.variables.len()];
            for atom in rule.all_atoms().into_iter().chain([&rule.head]) {
                for (at, term) in atom.terms.iter().enumerate() {
                    let place = starts[atom.relation] + at;
                    if let Some(variable) = term.variable() {
                        joined.union(*first_use[variable].get_or_insert(place), place);
                    }
                }
            }
        }
        let mut seeds: Keys = (0..relations.len())
            .filter(|&relation| self.len(relation) * 4 >= self.len(seed))
            .filter_map(|relation| {
                let same = |at: &usize| joined.equiv(starts[relation] + at, starts[seed] + column);
                Some((relation, (0..relations[relation].columns.len()).find(same)?))
            })
            .collect();
        seeds.insert(seed, column);
        seeds
    }

    /// As many of `pending` as can run in batches of the seeds' keys.
    pub fn grow(&self, seeds: &Keys, pending: &[usize]) -> Stage {
        self.extend(Stage::default(), seeds, pending)
    }

    /// As many of `pending` as can run on the rows of `inputs` for some values of their first column.
    pub fn grow_on_inputs(&self, inputs: &[RelationId], pending: &[usize]) -> Stage {
        let stage = Stage {
            derived: inputs.iter().map(|&input| (input, Some(0))).collect(),
            ..Stage::default()
        };
        self.extend(stage, &Keys::default(), pending)
    }

    fn extend(&self, mut stage: Stage, seeds: &Keys, pending: &[usize]) -> Stage {
        let mut keys: Keys = stage.inputs().map(|input| (input, 0)).collect();
        for &index in pending {
            let stratum = &self.strata.all[index];
            let is_ready =
                |read: &RelationId| self.tables[*read].is_some() || keys.contains_key(read);
            let must_be_whole = |&relation: &RelationId| {
                let relation = &self.program.relations[relation];
                relation.is_input() || !relation.choice_domains.is_empty()
            };
            if !stratum.reads.iter().all(is_ready) || stratum.relations.iter().any(must_be_whole) {
                continue;
            }
            let variables = self.keep_key(stratum, seeds, &mut keys).or_else(|| {
                for relation in &stratum.relations {
                    keys.remove(relation);
                }
                let variable = |rule| self.confined(rule, key_variable(rule, &keys, seeds)?, &keys);
                let variables = self.rules(stratum).map(|rule| variable(rule).map(Some));
                variables
                    .collect::<Option<_>>()
                    .filter(|_| !stratum.is_recursive)
            });
            if let Some(variables) = variables {
                self.admit(&mut stage, index, &keys, &variables);
            }
        }
        stage
    }

    /// Gives the stratum's relations key columns, if its rules keep the key, and returns each
    /// rule's key variable.
    fn keep_key(
        &self,
        stratum: &Stratum,
        seeds: &Keys,
        keys: &mut Keys,
    ) -> Option<Vec<Option<VariableId>>> {
        while stratum
            .relations
            .iter()
            .any(|relation| !keys.contains_key(relation))
        {
            let open = self
                .rules(stratum)
                .filter(|rule| !keys.contains_key(&rule.head.relation));
            let (relation, column) = open.into_iter().find_map(|rule| {
                let column = rule.head.column_of(key_variable(rule, keys, seeds)?)?;
                Some((rule.head.relation, column))
            })?;
            keys.insert(relation, column);
        }
        let variable = |rule: &Rule| {
            let variable = rule.head.terms[keys[&rule.head.relation]].variable()?;
            self.confined(rule, variable, keys).map(Some)
        };
        self.rules(stratum).map(variable).collect()
    }

    /// `variable`, if the rule can take it as its key.
    fn confined(&self, rule: &Rule, variable: VariableId, keys: &Keys) -> Option<VariableId> {
        let agrees = |atom: &&Atom| {
            (keys.get(&atom.relation))
                .is_none_or(|&key| atom.terms[key].variable() == Some(variable))
        };
        let anchors = |atom: &Atom| atom.column_of(variable).is_some();
        (rule.all_atoms().iter().all(agrees) && rule.positive_atoms().any(anchors))
            .then_some(variable)
    }

    fn admit(
        &self,
        stage: &mut Stage,
        index: usize,
        keys: &Keys,
        variables: &[Option<VariableId>],
    ) {
        let stratum = &self.strata.all[index];
        let first = stage.derived.len();
        let with_key = |&relation| (relation, keys.get(&relation).copied());
        stage.derived.extend(stratum.relations.iter().map(with_key));
        let rules = (stratum.rules.iter().zip(variables))
            .map(|(&rule, &key)| (rule, self.sources(stage, &self.program.rules[rule], key)))
            .collect();
        stage.members.push(Member {
            stratum: index,
            first,
            rules,
        });
    }

    fn sources(&self, stage: &mut Stage, rule: &Rule, key: Option<VariableId>) -> Vec<Source> {
        let key_column = |atom: &Atom| atom.column_of(key?);
        let anchor = (rule
            .positive_atoms()
            .filter(|atom| key_column(atom).is_some()))
        .max_by_key(|atom| {
            (
                stage.slot_of(atom.relation).is_some(),
                self.len(atom.relation),
            )
        });
        let source = |atom: &Atom| {
            if let Some(slot) = stage.slot_of(atom.relation) {
                return Source::Derived(slot);
            }
            let table = self.tables[atom.relation]
                .as_ref()
                .expect("lower strata are known");
            let is_anchor = anchor.is_some_and(|anchor| std::ptr::eq(anchor, atom));
            match key_column(atom).filter(|_| is_anchor || table.len() >= self.worth_slicing) {
                Some(column) => {
                    let slice = (atom.relation, column);
                    let known = stage.slices.iter().position(|other| *other == slice);
                    Source::Slice(known.unwrap_or_else(|| {
                        stage.slices.push(slice);
                        stage.slices.len() - 1
                    }))
                }
                None => Source::Whole(Arc::clone(table)),
            }
        };
        rule.all_atoms().into_iter().map(source).collect()
    }

    fn rules(&self, stratum: &Stratum) -> impl Iterator<Item = &Rule> {
        stratum.rules.iter().map(|&rule| &self.program.rules[rule])
    }

    fn len(&self, relation: RelationId) -> usize {
        self.tables[relation]
            .as_ref()
            .map_or(0, |table| table.len())
    }
}

/// The variable in the key column of a stage relation, or else of a seed.
fn key_variable(rule: &Rule, keys: &Keys, seeds: &Keys) -> Option<VariableId> {
    let atoms = rule.all_atoms();
    [keys, seeds].into_iter().find_map(|keys| {
        (atoms.iter()).find_map(|atom| atom.terms[*keys.get(&atom.relation)?].variable())
    })
}
