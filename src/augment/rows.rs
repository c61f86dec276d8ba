//! Rows of the fixpoint as things of the release, and the rules that concluded them.

use std::hash::Hash;

use anyhow::{Result, anyhow, ensure};
use foldhash::HashMap;
use framelog_datalog::program::RelationId;
use framelog_datalog::proof::Oracle;
use framelog_datalog::text::{Quoting, Speller};
use framelog_datalog::values::Value;

use super::Filler;
use crate::facts::element_symbols;
use crate::fixpoint::Fixpoint;
use crate::framenet::{AnnotationId, ElementId, FrameId, Span};

/// The first of a relation's rules to conclude each of its rows.
pub(super) struct FirstRules<Key> {
    /// Each rule's name, or else its place.
    pub names: Vec<String>,
    /// What no earlier rule concludes is the last one's, so a lone rule is not run again.
    before_the_last: HashMap<Key, u32>,
}

impl<Key: Hash + Eq> FirstRules<Key> {
    pub fn new(
        relation: RelationId,
        oracle: &mut Oracle,
        key_of: impl Fn(&[Value]) -> Result<Key>,
    ) -> Result<Self> {
        let program = oracle.database.program;
        let rules = Vec::from_iter(program.rules_of(relation));
        let mut before_the_last = HashMap::default();
        for (place, &rule) in (0..).zip(&rules[..rules.len().saturating_sub(1)]) {
            let rule = &program.rules[rule];
            for solution in oracle.solve(rule, &vec![None; rule.variables.len()])? {
                let fact =
                    (oracle.ground(&rule.head, &solution)).expect("a solution binds the head");
                before_the_last.entry(key_of(&fact.row)?).or_insert(place);
            }
        }
        Ok(Self {
            names: rules.iter().map(|&rule| program.rule_name(rule)).collect(),
            before_the_last,
        })
    }

    /// A place in `names`.
    pub fn of(&self, key: &Key) -> u32 {
        let last = self.names.len().saturating_sub(1) as u32;
        self.before_the_last.get(key).copied().unwrap_or(last)
    }
}

/// Finds what the engine's values name, and refuses a row that names nothing.
pub(super) struct Names<'a> {
    fixpoint: &'a Fixpoint<'a>,
    frames: HashMap<Value, FrameId>,
    elements: HashMap<[Value; 2], ElementId>,
}

type Pair = (AnnotationId, FrameId);

impl<'a> Names<'a> {
    pub fn new(fixpoint: &'a Fixpoint) -> Self {
        let (release, values) = (fixpoint.facts.release(), &fixpoint.values);
        Self {
            fixpoint,
            frames: release
                .frame_ids()
                .map(|id| (values.symbol(&release[id].name), id))
                .collect(),
            elements: element_symbols(release, values)
                .into_iter()
                .zip(release.element_ids())
                .collect(),
        }
    }

    pub fn pairs(&self, relation: RelationId, oracle: &mut Oracle) -> Result<Vec<Pair>> {
        self.read(relation, oracle, |row| self.pair(row))
    }

    pub fn labels(&self, relation: RelationId, oracle: &mut Oracle) -> Result<Vec<(Pair, Filler)>> {
        let release = self.fixpoint.facts.release();
        self.read(relation, oracle, |row| {
            let pair @ (annotation, _) = self.pair(row)?;
            let element = *self
                .elements
                .get(&[row[1], row[2]])
                .ok_or_else(|| anyhow!("the frame has no such element"))?;
            let span = Span {
                start: row[3],
                end: row[4],
            };
            let is_inside = || {
                span.start < span.end
                    && span.end as usize <= release[release[annotation].text].chars().count()
            };
            let is_copied = release
                .first_rank_labels(annotation)
                .iter()
                .any(|label| label.span == span);
            ensure!(is_copied || is_inside(), "that is no span of the sentence");
            Ok((pair, Filler { span, element }))
        })
    }

    pub fn pair(&self, row: &[Value]) -> Result<Pair> {
        ensure!(
            (row[0] as usize) < self.fixpoint.facts.release().annotations.len(),
            "there is no such annotation"
        );
        let frame = self
            .frames
            .get(&row[1])
            .ok_or_else(|| anyhow!("there is no such frame"))?;
        Ok((AnnotationId(row[0]), *frame))
    }

    pub fn read<T>(
        &self,
        relation: RelationId,
        oracle: &mut Oracle,
        convert: impl Fn(&[Value]) -> Result<T>,
    ) -> Result<Vec<T>> {
        let speller = Speller {
            program: self.fixpoint.program(),
            values: &self.fixpoint.values,
            quoting: Quoting::Quoted,
        };
        let explain = |row, cause| {
            anyhow!(
                "the rules conclude {}, but {cause}",
                speller.fact(relation, row)
            )
        };
        let table = oracle.database.table(relation)?;
        table
            .rows()
            .map(|row| convert(row).map_err(|cause| explain(row, cause)))
            .collect()
    }
}
