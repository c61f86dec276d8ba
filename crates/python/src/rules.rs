//! A rule set as Python gives it: by name or path, or as text.

use anyhow::Result;
use framelog::query::Query;
use framelog::rule_set::RuleSet;
use framelog_datalog::Diagnostics;
use pyo3::FromPyObject;

use crate::call::Warnings;

/// The name, and the text if there is no file.
#[derive(Clone, FromPyObject)]
pub struct Rules(pub String, pub Option<String>);

impl Rules {
    /// For a command in which names such as `default` mean its own rule sets.
    pub fn among(self, full_name: fn(&str) -> &str) -> Self {
        match self {
            Self(name, None) => Self(full_name(&name).to_owned(), None),
            text => text,
        }
    }

    pub fn load(&self, warnings: &Warnings) -> Result<RuleSet> {
        let rules = match self {
            Self(name, Some(text)) => RuleSet::of_text(name, text)?,
            Self(name, None) => RuleSet::load(name)?,
        };
        warn_of(&rules.loaded.warnings, warnings);
        Ok(rules)
    }

    pub fn query(&self, question: &str, warnings: &Warnings) -> Result<Query> {
        let query = match self {
            Self(name, Some(text)) => Query::of_text(name, text, question)?,
            Self(name, None) => Query::new(name, question)?,
        };
        warn_of(&query.rules.loaded.warnings, warnings);
        Ok(query)
    }
}

pub fn warn_of(diagnostics: &Diagnostics, warnings: &Warnings) {
    if !diagnostics.is_empty() {
        warnings.add(diagnostics.render(false));
    }
}
