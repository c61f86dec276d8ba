//! The planner's two sources of costs: samples of the tables, or the order of the source.

use std::ops::Range;

use foldhash::HashMap;

use super::Costs;
use crate::program::{Atom, RelationId, Term};
use crate::table::Table;
use crate::values::{Values, hash};

/// The rows that one atom of a rule reads.
#[derive(Clone)]
pub(crate) struct Rows<'a> {
    pub table: &'a Table,
    pub range: Range<usize>,
    /// How much of an index's price this rule pays, from 0 to 1.
    pub index_share: f64,
}

pub(crate) struct Sampled<'a> {
    atoms: &'a [&'a Atom],
    rows: &'a [Rows<'a>],
    values: &'a Values,
    known: HashMap<(usize, Vec<usize>), f64>,
}

impl<'a> Sampled<'a> {
    /// `rows` has an entry for each of `atoms`.
    pub fn new(atoms: &'a [&'a Atom], rows: &'a [Rows<'a>], values: &'a Values) -> Self {
        Self {
            atoms,
            rows,
            values,
            known: HashMap::default(),
        }
    }

    fn position(&self, atom: &Atom) -> usize {
        let position = self
            .atoms
            .iter()
            .position(|other| std::ptr::eq(*other, atom));
        position.expect("the atom is the rule's")
    }
}

impl Costs for Sampled<'_> {
    /// The chance that two rows share a key shows in a sample of about the root of their number.
    fn fan_out(&mut self, atom: &Atom, bound: &[usize]) -> f64 {
        let position = self.position(atom);
        let Rows { table, range, .. } = &self.rows[position];
        if bound.is_empty() || range.len() < 2 {
            return range.len() as f64;
        }
        *self
            .known
            .entry((position, bound.to_vec()))
            .or_insert_with(|| {
                let (mut constants, mut variables) = (Vec::new(), Vec::new());
                for &column in bound {
                    match &atom.terms[column] {
                        Term::Constant(value) => {
                            constants.push((column, self.values.constant(value)))
                        }
                        Term::Variable(_) => variables.push(column),
                    }
                }
                let size = 6 * range.len().isqrt();
                let mut random = fastrand::Rng::with_seed(0);
                let mut matches = 0.5;
                let mut keys: Vec<u64> = (0..size)
                    .map(|_| {
                        let row = table.row(random.usize(range.clone()));
                        matches += f64::from(constants.iter().all(|&(at, value)| row[at] == value));
                        hash(variables.iter().map(|&column| row[column]))
                    })
                    .collect();
                keys.sort_unstable();
                let groups = keys.chunk_by(|left, right| left == right);
                let collisions: usize = groups.map(|same| same.len() * (same.len() - 1)).sum();
                let same_key = (collisions + 1) as f64 / (size * (size - 1) + 1) as f64;
                range.len() as f64 * same_key * matches / (size as f64 + 0.5)
            })
    }

    fn setup(&mut self, atom: &Atom, bound: &[usize]) -> f64 {
        let rows = &self.rows[self.position(atom)];
        match bound {
            [] => 0.0,
            _ => rows.range.len() as f64 * rows.index_share,
        }
    }
}

/// For generated code, which is planned before there are facts: the stratum's own relations
/// first, as Ascent iterates over their new rows, then the order of the source.
pub(crate) struct AsWritten<'a> {
    pub own: &'a [RelationId],
}

impl Costs for AsWritten<'_> {
    fn fan_out(&mut self, _: &Atom, _: &[usize]) -> f64 {
        1.0
    }

    fn setup(&mut self, _: &Atom, _: &[usize]) -> f64 {
        0.0
    }

    fn fixed_start(&self, atom: &Atom) -> Option<bool> {
        Some(self.own.contains(&atom.relation))
    }
}
