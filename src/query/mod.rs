//! Questions about any relation of a rule set: the body of a rule, and its solutions.

mod completion;
mod write;

use anyhow::Result;
use framelog_datalog::program::{Column, RelationId, Type};
use framelog_datalog::text::{Quoting, Speller};
use framelog_datalog::{Diagnostics, Severity};
use serde::Serialize;

use crate::facts::Facts;
use crate::fixpoint::{Evaluation, Fixpoint, Reuse};
use crate::rule_set::RuleSet;
use crate::spelling;

pub use completion::Completions;

/// A checked query. Making one reads no corpus, so mistakes show at once.
pub struct Query {
    pub rules: RuleSet,
    relation: RelationId,
}

#[derive(Debug)]
pub struct Answers {
    /// The variables in order of first use. With none, one empty row means yes.
    pub columns: Vec<Column>,
    /// Sorted, and cut at the limit.
    pub rows: Vec<Vec<Cell>>,
    /// How many rows there were before the cut.
    pub total: usize,
    /// Names that the release lacks, in a query that has answers all the same.
    pub warnings: Diagnostics,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Integer(i64),
    Float(f32),
    /// A symbol, or a record as a rule would spell it.
    Text(String),
}

impl Query {
    /// `text` may read the vocabulary, whether or not `rules` includes it.
    pub fn new(rules: &str, text: &str) -> Result<Self> {
        let (rules, relation) = RuleSet::load_with_query(rules, text)?;
        Ok(Self { rules, relation })
    }

    /// As [`Self::new`], for rules that are in no file.
    pub fn of_text(name: &str, rules: &str, text: &str) -> Result<Self> {
        let (rules, relation) = RuleSet::of_text_with_query(name, rules, text)?;
        Ok(Self { rules, relation })
    }

    /// Fails, in place of an empty result, if the query names something that the release lacks.
    pub fn answer(
        &self,
        facts: &Facts,
        evaluation: Evaluation,
        limit: Option<usize>,
    ) -> Result<Answers> {
        let fixpoint = Fixpoint::new(facts, &self.rules, evaluation, Reuse::Cached)?;
        let (program, values) = (self.rules.program(), &fixpoint.values);
        let relation = &program.relations[self.relation];
        let table = fixpoint.database().table(self.relation)?;

        let loaded = &self.rules.loaded;
        let names = spelling::names_in(loaded, |file| file == relation.span.file);
        let mut misspelt = spelling::misspellings(loaded, &names, facts.release());
        if table.is_empty() && !misspelt.is_empty() {
            (misspelt.iter_mut()).for_each(|item| item.severity = Severity::Error);
            return Err(Diagnostics::new(&program.sources, misspelt).into());
        }

        misspelt.extend(spelling::unquoted_names(relation, facts.release()));
        let speller = Speller {
            program,
            values,
            quoting: Quoting::Quoted,
        };
        let cell = |(kind, &value): (Type, _)| match kind {
            Type::Symbol => Cell::Text(values.text(value).to_owned()),
            Type::Number => Cell::Integer((value as i32).into()),
            Type::Unsigned => Cell::Integer(value.into()),
            Type::Float => Cell::Float(f32::from_bits(value)),
            Type::Record(_) | Type::Sum(_) => Cell::Text(speller.value(kind, value)),
        };
        let sorted = table.sorted_by(|a, b| values.compare_rows(program, relation.kinds(), a, b));
        Ok(Answers {
            columns: relation.columns.clone(),
            rows: (sorted.rows().take(limit.unwrap_or(usize::MAX)))
                .map(|row| relation.kinds().zip(row).map(cell).collect())
                .collect(),
            total: table.len(),
            warnings: Diagnostics::new(&program.sources, misspelt),
        })
    }
}
