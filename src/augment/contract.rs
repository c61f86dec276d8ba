//! The relations that an augmenting rule set must define.

use anyhow::Result;
use framelog_datalog::program::RelationId;

use crate::rule_set::RuleSet;

const DEFINITIONS: &str = "lib/transfer.dl";

#[derive(Clone, Copy, Debug)]
pub struct Contract {
    pub equivalent: RelationId,
    pub transferred: RelationId,
    pub transferred_label: RelationId,
    pub real_target: RelationId,
}

impl Contract {
    pub fn of(rules: &RuleSet) -> Result<Self> {
        let names = [
            "equivalent",
            "transferred",
            "transferred_label",
            "real_target",
        ];
        let otherwise = "include a shipped rule set such as \"lexical.dl\"";
        let [equivalent, transferred, transferred_label, real_target] =
            rules.require(names, DEFINITIONS, "cannot augment", otherwise)?;
        Ok(Self {
            equivalent,
            transferred,
            transferred_label,
            real_target,
        })
    }

    pub fn relations(self) -> [RelationId; 4] {
        [
            self.equivalent,
            self.transferred,
            self.transferred_label,
            self.real_target,
        ]
    }
}
