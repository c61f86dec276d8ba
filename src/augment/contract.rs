//! The relations that an augmenting rule set must define.

use anyhow::{Result, bail};
use framelog_datalog::program::RelationId;

use crate::fixpoint::signature;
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
        let library = RuleSet::library_file(DEFINITIONS);
        let (program, library) = (rules.program(), library.program());
        let find = |name: &str| {
            let expected =
                &library.relations[library.relation_named(name).expect("the library has it")];
            match program.relation_named(name) {
                Some(id) if program.relations[id].kinds().eq(expected.kinds()) => Ok(id),
                _ => bail!(
                    "{} cannot augment, since it does not declare\n  {}\nAdd the line `.include \"{DEFINITIONS}\"`, or include a shipped rule set such as \"lexical.dl\".",
                    rules.name,
                    signature(expected)
                ),
            }
        };
        Ok(Self {
            equivalent: find("equivalent")?,
            transferred: find("transferred")?,
            transferred_label: find("transferred_label")?,
            real_target: find("real_target")?,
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
