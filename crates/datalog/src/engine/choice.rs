//! `choice-domain`: of rows that share a key, the first rule's least row wins.

use foldhash::HashSet;
use smallvec::SmallVec;

use crate::program::{Program, Relation};
use crate::table::Table;
use crate::values::{Value, Values};

pub(crate) struct Chooser<'a> {
    relation: &'a Relation,
    taken: HashSet<(usize, SmallVec<[Value; 4]>)>,
    pub chosen: Table,
}

impl<'a> Chooser<'a> {
    pub fn new(relation: &'a Relation) -> Option<Self> {
        (!relation.choice_domains.is_empty()).then(|| Self {
            relation,
            taken: HashSet::default(),
            chosen: Table::new(relation.columns.len()),
        })
    }

    pub fn offer(&mut self, candidates: &Table, program: &Program, values: &Values) {
        let relation = self.relation;
        let sorted = candidates
            .sorted_by(|left, right| values.compare_rows(program, relation.kinds(), left, right));
        for row in sorted.rows() {
            let keys = (relation.choice_domains.iter())
                .map(|columns| columns.iter().map(|&column| row[column]).collect())
                .enumerate();
            if !keys.clone().any(|key| self.taken.contains(&key)) {
                self.taken.extend(keys);
                self.chosen.push(row.iter().copied());
            }
        }
    }
}
