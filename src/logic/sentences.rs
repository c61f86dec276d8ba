//! Rules over analysed sentences alone, with no FrameNet.

use framelog_datalog::engine::{Database, Settings, Supply, SupplyError};
use framelog_datalog::files::FactFolder;
use framelog_datalog::program::RelationId;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};

use super::LogicalForm;
use crate::facts::{Analysed, VOCABULARY};
use crate::fixpoint::is_in_vocabulary;
use crate::rule_set::RuleSet;
use crate::trees::Trees;

/// What a rule set sees of some sentences: their trees, and perhaps their formulas.
/// Sentence `n` is tree `n`, from 0. FrameNet's relations are empty.
pub struct Sentences<'a> {
    pub rules: &'a RuleSet,
    /// One for each tree, or none if no rule reads `sentence`.
    pub texts: &'a [&'a str],
    pub trees: &'a Trees,
    /// One for each tree, if formulas take the place of the trees' logic.
    pub forms: Option<&'a [Option<LogicalForm>]>,
}

impl<'a> Sentences<'a> {
    pub fn new(rules: &'a RuleSet, trees: &'a Trees) -> Self {
        Self {
            rules,
            texts: &[],
            trees,
            forms: None,
        }
    }

    /// Nothing is evaluated until the database is asked for a relation.
    pub fn database(&'a self, values: &'a Values, settings: Settings) -> Database<'a> {
        Database::new(self.rules.program(), values, self, settings)
    }
}

impl Supply for Sentences<'_> {
    fn input(&self, id: RelationId, values: &Values) -> Result<Table, SupplyError> {
        static OURS: std::sync::LazyLock<RuleSet> =
            std::sync::LazyLock::new(|| RuleSet::library_file(VOCABULARY));
        let program = self.rules.program();
        let relation = &program.relations[id];
        if !is_in_vocabulary(relation, program, OURS.program())? {
            let folder = self.rules.folder.clone();
            return FactFolder { program, folder }.input(id, values);
        }
        let numbers: Vec<_> = (0..self.trees.len() as Value).collect();
        let analysed = Analysed {
            numbers: &numbers,
            trees: self.trees,
            forms: self.forms,
        };
        Ok(analysed.table(&relation.name, values).unwrap_or_else(|| {
            let mut table = Table::new(relation.columns.len());
            if relation.name == "sentence" {
                for (number, text) in (0..).zip(self.texts) {
                    table.push([number, values.symbol(text)]);
                }
            }
            table
        }))
    }
}
