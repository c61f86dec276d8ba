//! The valence dictionary and its coverage.

use anyhow::Result;
use framelog::facts::Facts;
use framelog::fixpoint::{Fixpoint, Reuse};
use framelog::rule_set::RuleSet;
use framelog::style::plain;
use framelog::valence::{self, Dictionary, Report};

use crate::call::Warnings;
use crate::corpus::{Loaded, Shown};
use crate::rules::Rules;

pub fn load(rules: Rules, warnings: &Warnings) -> Result<RuleSet> {
    let rules = rules.among(valence::rule_set_name).load(warnings)?;
    Dictionary::check(&rules)?;
    Ok(rules)
}

/// The chosen entries as JSONL.
pub fn patterns(
    loaded: &Loaded,
    rules: &RuleSet,
    unit: Option<&str>,
    frame: Option<&str>,
) -> Result<Vec<u8>> {
    with_dictionary(loaded, rules, |dictionary, facts| {
        let (units, mut bytes) = (dictionary.select(facts.release(), unit, frame)?, Vec::new());
        for entry in units.into_values().flatten() {
            serde_json::to_writer(&mut bytes, entry)?;
            bytes.push(b'\n');
        }
        Ok(bytes)
    })
}

pub fn coverage(loaded: &Loaded, rules: &RuleSet) -> Result<Shown> {
    with_dictionary(loaded, rules, |dictionary, facts| {
        let options = &loaded.valence_options;
        let report = Report::new(dictionary, facts, options, rules, loaded.evaluation)?;
        let text = plain(&valence::text::report(&report));
        Ok((serde_json::to_string(&report)?, text))
    })
}

fn with_dictionary<T>(
    loaded: &Loaded,
    rules: &RuleSet,
    read: impl for<'a> FnOnce(&Dictionary<'a>, &'a Facts) -> Result<T>,
) -> Result<T> {
    let facts = loaded.valence_facts()?;
    let fixpoint = Fixpoint::new(facts, rules, loaded.evaluation, Reuse::Cached)?;
    read(&Dictionary::new(&fixpoint)?, facts)
}
