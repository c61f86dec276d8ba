//! Finds the notion behind an equivalence: the rule that fed one of the library's hooks.

use anyhow::Result;
use framelog_datalog::program::{RelationId, RuleId, Type};
use framelog_datalog::proof::{Fact, Oracle};

use super::Pair;
use crate::fixpoint::Fixpoint;

/// Each starts with the four columns of `equivalent`. A settled pair does not compete, so it is
/// never there as a candidate.
const HOOKS: [&str; 3] = ["settled", "equivalent", "candidate"];
/// Its rules only pass on what the notions conclude.
const MATCHING: &str = "lib/matching.dl";

pub(crate) struct Credit<'a> {
    fixpoint: &'a Fixpoint<'a>,
    hooks: Vec<Hook>,
}

struct Hook {
    relation: RelationId,
    notions: Vec<RuleId>,
    /// Whether every row comes from one of `notions`.
    is_theirs_alone: bool,
}

impl<'a> Credit<'a> {
    pub fn new(fixpoint: &'a Fixpoint) -> Self {
        let program = fixpoint.program();
        let hook = |name| {
            let relation = program.relation_named(name)?;
            let (notions, others): (Vec<_>, Vec<_>) =
                program.rules_of(relation).partition(|&rule| {
                    let file = &program.sources.files[program.rules[rule].span.file];
                    !file.name.ends_with(MATCHING)
                });
            let declared = &program.relations[relation];
            let holds_pairs = declared.kinds().take(4).eq([Type::Symbol; 4]);
            (holds_pairs && !notions.is_empty()).then(|| Hook {
                relation,
                notions,
                is_theirs_alone: others.is_empty() && !declared.is_input(),
            })
        };
        Self {
            fixpoint,
            hooks: HOOKS.into_iter().filter_map(hook).collect(),
        }
    }

    /// The rule's name, or else its place.
    pub fn rule_for(&self, (left, right): Pair, oracle: &mut Oracle) -> Result<String> {
        let (program, values) = (self.fixpoint.program(), &self.fixpoint.values);
        let release = self.fixpoint.facts.release();
        let [[a, b], [c, d]] = [left, right].map(|element| {
            let element = &release[element];
            [&release[element.frame].name, &element.name].map(|name| values.symbol(name))
        });
        for hook in &self.hooks {
            let table = oracle.database.table(hook.relation)?;
            let keys = [[a, b, c, d], [c, d, a, b]];
            let mut rows: Vec<_> = (keys.iter())
                .flat_map(|key| table.matching(&[0, 1, 2, 3], key))
                .collect();
            // The candidate with the highest priority and strength is the one that won.
            let kinds = || program.relations[hook.relation].kinds().skip(4);
            rows.sort_by(|x, y| values.compare_rows(program, kinds(), &y[4..], &x[4..]));
            for row in rows {
                let fact = Fact {
                    relation: hook.relation,
                    row: row.to_vec(),
                };
                for (place, &id) in hook.notions.iter().enumerate() {
                    let is_only_one_left = hook.is_theirs_alone && place + 1 == hook.notions.len();
                    if is_only_one_left || !oracle.instances(id, &fact)?.is_empty() {
                        return Ok(program.rule_name(id));
                    }
                }
            }
        }
        Ok("(an input file)".to_owned())
    }
}
