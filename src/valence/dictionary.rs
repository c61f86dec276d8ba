//! The rows of `valence`: which lexical unit takes which pattern, and on whose evidence.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, bail};
use foldhash::{HashMap, HashSet};
use framelog_datalog::diagnostic::closest;
use framelog_datalog::engine::Database;
use framelog_datalog::program::RelationId;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};
use serde::Serialize;

use crate::fixpoint::Fixpoint;
use crate::framenet::{AnnotationId, Release};
use crate::rule_set::RuleSet;
use crate::style::did_you_mean;

const DEFINITIONS: &str = "lib/valence.dl";

/// A frame's name and a unit's.
pub type UnitKey<'a> = (&'a str, &'a str);

/// As the rules spell it, such as `{subj/Creator, obj/Original}`.
pub type Pattern<'a> = &'a str;

pub struct Dictionary<'a> {
    /// In order of frame, unit and pattern.
    pub entries: Vec<Entry<'a>>,
    /// What each unit would receive if it had no example of its own.
    pub(super) predicted: HashSet<(UnitKey<'a>, Pattern<'a>)>,
}

/// A line of the JSONL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry<'a> {
    pub frame: &'a str,
    pub lu: &'a str,
    /// Slot and element: the subject, the object, then the others in order of slot.
    pub pattern: Vec<[&'a str; 2]>,
    /// The pattern as a fact spells it.
    pub name: Pattern<'a>,
    /// How many of the unit's own annotations show it. With none, the unit received it.
    pub attested: usize,
    /// The first of those annotations, or else one of the verb that lends it.
    pub example: Option<Example<'a>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Example<'a> {
    pub id: String,
    pub lu: &'a str,
    #[serde(skip)]
    pub annotation: AnnotationId,
}

impl<'a> Entry<'a> {
    pub fn unit(&self) -> UnitKey<'a> {
        (self.frame, self.lu)
    }
}

pub fn defines_patterns(rules: &RuleSet) -> bool {
    (["valence", "shows"].iter()).all(|name| rules.program().relation_named(name).is_some())
}

/// The rule set's relations of these names, if they have the library's columns.
pub(super) fn relations<const N: usize>(
    rules: &RuleSet,
    names: [&str; N],
) -> Result<[RelationId; N]> {
    rules.require(
        names,
        DEFINITIONS,
        "shares no valence patterns",
        "choose --rules default or bauer-rambow",
    )
}

/// The unit and the pattern in a row that starts with them.
pub(super) fn pair<'a>(row: &[Value], values: &'a Values) -> (UnitKey<'a>, Pattern<'a>) {
    let [frame, unit, pattern] = [0, 1, 2].map(|column| values.text(row[column]));
    ((frame, unit), pattern)
}

impl<'a> Dictionary<'a> {
    /// Refuses a rule set that shares no patterns, before any corpus is read.
    pub fn check(rules: &RuleSet) -> Result<()> {
        relations(rules, ["valence"]).map(drop)
    }

    pub fn new(fixpoint: &'a Fixpoint) -> Result<Self> {
        Self::with_database(fixpoint, &mut fixpoint.database())
    }

    pub fn with_database(fixpoint: &'a Fixpoint, database: &mut Database) -> Result<Self> {
        let (release, values) = (fixpoint.facts.release(), &fixpoint.values);
        let names = ["valence", "predicted", "example", "lends", "pattern_slot"];
        let wanted = relations(fixpoint.rules, names)?;
        database.derive(&wanted)?;
        let tables = wanted.map(|relation| database.table(relation));
        let tables: Vec<Arc<Table>> = tables.into_iter().collect::<Result<_, _>>()?;
        let [valence, predicted, examples, lends, slots] = &tables[..] else {
            unreachable!("there is a table for each name");
        };

        let mut patterns = HashMap::<_, Vec<_>>::default();
        for row in slots.rows() {
            let slot = [values.text(row[1]), values.text(row[2])];
            patterns.entry(row[0]).or_default().push(slot);
        }
        for slots in patterns.values_mut() {
            slots.sort_by_key(|&[slot, element]| (slot != "subj", slot != "obj", slot, element));
        }
        let mut shown = HashMap::<_, (usize, AnnotationId)>::default();
        for row in examples.rows() {
            if row[3] as usize >= release.annotations.len() {
                bail!("`example` names the annotation {}, which is none", row[3]);
            }
            let id = AnnotationId(row[3]);
            let (count, first) = shown.entry([row[0], row[1], row[2]]).or_insert((0, id));
            (*count, *first) = (*count + 1, id.min(*first));
        }
        // The lender that shows the pattern most often gives the example.
        let mut lent = HashMap::default();
        for row in lends.rows() {
            if let Some(&(count, id)) = shown.get(&[row[0], row[3], row[2]]) {
                let rank = (std::cmp::Reverse(count), id);
                let best = lent.entry([row[0], row[1], row[2]]).or_insert(rank);
                *best = rank.min(*best);
            }
        }

        let entry = |row: &[Value]| {
            let (((frame, lu), name), key) = (pair(row, values), [row[0], row[1], row[2]]);
            let own = shown.get(&key);
            let annotation = own.map(|it| it.1).or(lent.get(&key).map(|it| it.1));
            Entry {
                frame,
                lu,
                pattern: patterns.get(&row[2]).cloned().unwrap_or_default(),
                name,
                attested: own.map_or(0, |it| it.0),
                example: annotation.map(|annotation| Example {
                    id: release.id_of(annotation),
                    lu: &release[release[annotation].unit_name],
                    annotation,
                }),
            }
        };
        let mut entries: Vec<_> = valence.rows().map(entry).collect();
        entries.sort_unstable_by_key(|entry| (entry.frame, entry.lu, entry.name));
        Ok(Self {
            entries,
            predicted: predicted.rows().map(|row| pair(row, values)).collect(),
        })
    }

    pub fn of_unit(&self, unit: UnitKey) -> &[Entry<'a>] {
        let rest = &self.entries[self.entries.partition_point(|it| it.unit() < unit)..];
        &rest[..rest.partition_point(|it| it.unit() == unit)]
    }

    /// The entries of the units that a user's words mean: `copy`, `copy.v` or `Duplication.copy.v`,
    /// a frame's name, or a unit within `frame`.
    pub fn select(
        &self,
        release: &'a Release,
        unit: Option<&str>,
        frame: Option<&str>,
    ) -> Result<BTreeMap<UnitKey<'a>, &[Entry<'a>]>> {
        let listed = (release.units.iter())
            .map(|unit| (release[unit.frame].name.as_str(), unit.name.as_str()))
            .filter(|unit| super::Verb::is_one(unit.1));
        let mut units: Vec<_> = listed.chain(self.entries.iter().map(Entry::unit)).collect();
        if let Some(frame) = frame {
            let frame = &release[release.require_frame_typed(frame)?].name;
            units.retain(|unit| unit.0 == frame);
        }
        if let Some(asked) = unit {
            let is_meant = |&(frame, name): &UnitKey| {
                let within = (asked.strip_prefix(frame)).and_then(|rest| rest.strip_prefix('.'));
                let word = within.unwrap_or(asked);
                asked == frame || word == name || Some(word) == name.strip_suffix(".v")
            };
            if !units.iter().any(is_meant) {
                let name = format!("{}.v", asked.trim_end_matches(".v"));
                let frames = units.iter().map(|unit| unit.0);
                let near_frame =
                    closest(asked, frames).filter(|_| asked.starts_with(char::is_uppercase));
                bail!(
                    "{} has no verb `{asked}`{}",
                    frame.unwrap_or("this release"),
                    did_you_mean(
                        near_frame.or_else(|| closest(&name, units.iter().map(|unit| unit.1)))
                    )
                );
            }
            units.retain(is_meant);
        }
        Ok((units.into_iter().map(|unit| (unit, self.of_unit(unit)))).collect())
    }
}
