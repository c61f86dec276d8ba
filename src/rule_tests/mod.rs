//! A user's tests of a rule file: facts that must and must not hold, and snapshots of answers.

mod file;
mod report;
mod snapshots;

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Result, bail};
use framelog_datalog::Diagnostics;

use crate::diff::Diff;
use crate::explain::{Explainer, View};
use crate::facts::Facts;
use crate::fixpoint::{Evaluation, Fixpoint, Reuse};
use crate::query::Query;
use crate::rule_set::{RuleSet, shipped_name};
use crate::style::plain;

pub use file::{Case, Kind, TestFile};
pub use snapshots::Snapshots;

/// How many rows a failure, or a list in a `diff` snapshot, shows.
const ROWS: usize = 10;
const EXAMPLES: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// With the reason. Accepting cannot mend it.
    Failed(String),
    /// The output is not the snapshot, or there is no snapshot yet.
    Differs {
        old: Option<String>,
        new: String,
    },
}

/// Runs the cases in order.
pub fn run(
    rules: &RuleSet,
    cases: &[Case],
    snapshots: &Snapshots,
    facts: &Facts,
    evaluation: Evaluation,
) -> Result<Vec<Verdict>> {
    let fixpoint = Fixpoint::new(facts, rules, evaluation, Reuse::Cached)?;
    let mut runner = Runner {
        rules,
        facts,
        evaluation,
        explainer: Explainer::new(&fixpoint),
    };
    let verdict = |case: &Case| match runner.output(case) {
        Ok(None) => Verdict::Passed,
        Ok(Some(text)) => {
            let new = snapshots::tidy(&without_places(&plain(&text), rules));
            match snapshots.texts.get(&case.title()).cloned() {
                Some(old) if old == new => Verdict::Passed,
                old => Verdict::Differs { old, new },
            }
        }
        Err(error) => Verdict::Failed(match error.downcast_ref::<Diagnostics>() {
            Some(diagnostics) => diagnostics.render(true),
            None => format!("{error:#}"),
        }),
    };
    Ok(cases.iter().map(verdict).collect())
}

struct Runner<'a> {
    rules: &'a RuleSet,
    facts: &'a Facts,
    evaluation: Evaluation,
    explainer: Explainer<'a>,
}

impl Runner<'_> {
    /// The text to compare with a snapshot, if the case has one. A case that fails is an error.
    fn output(&mut self, Case { kind, argument, .. }: &Case) -> Result<Option<String>> {
        let ask = |limit| {
            Query::new(&self.rules.name, argument)?.answer(self.facts, self.evaluation, limit)
        };
        let release = self.facts.release();
        let (question, frame) = match argument.split_once("--frame") {
            Some((id, frame)) if !id.contains('(') => {
                (id.trim(), Some(frame[1.min(frame.len())..].trim()))
            }
            _ => (argument.as_str(), None),
        };
        Ok(match kind {
            Kind::Holds if ask(Some(0))?.total > 0 => None,
            // Only a single fact has a nearest miss.
            Kind::Holds => match self.explainer.why_not(argument, None) {
                Ok(miss) => bail!(miss.coloured(View::Short)),
                Err(_) => bail!("It has no answer."),
            },
            Kind::Never => match ask(Some(ROWS))? {
                answers if answers.total == 0 => None,
                answers => match self.explainer.why(argument, None) {
                    Ok(proof) => bail!(proof.coloured(View::Short)),
                    Err(_) => bail!(answers.table(release)),
                },
            },
            Kind::Query => Some(ask(None)?.table(release)),
            Kind::Why => Some(self.explainer.why(question, frame)?.text(View::Short)),
            Kind::WhyNot => match self.explainer.why_not(question, frame)? {
                answer if answer.holds => {
                    bail!("Nothing stops it.\n{}", answer.coloured(View::Short))
                }
                answer => Some(answer.text(View::Short)),
            },
            Kind::Diff => Some(self.diff_from(argument)?),
        })
    }

    fn diff_from(&self, name: &str) -> Result<String> {
        let before = match shipped_name(name) {
            Some(name) => RuleSet::load(name)?,
            None => RuleSet::load(&self.rules.folder.join(name).to_string_lossy())?,
        };
        let mut diff = Diff::new(self.facts, [&before, self.rules], self.evaluation, EXAMPLES)?;
        diff.before.rules = name.to_owned();
        diff.after.rules = file_name(&self.rules.name).to_owned();
        for name in (diff.by_rule.iter_mut().map(|changes| &mut changes.rule))
            .chain(diff.equivalences.iter_mut().map(|pair| &mut pair.rule))
        {
            *name = without_places(&without_places(name, self.rules), &before);
        }
        Ok(diff.text(ROWS))
    }
}

/// Cites each rule by its file's bare name, so that a snapshot depends neither on the folder that
/// the command runs in nor on the lines above the rule.
fn without_places(text: &str, rules: &RuleSet) -> String {
    let files = rules.program().sources.files.iter();
    let mut paths: Vec<_> = files.map(|file| file.name.as_str()).collect();
    // One path may be the end of another.
    paths.sort_by_key(|path| Reverse(path.len()));
    paths.into_iter().fold(text.to_owned(), |text, path| {
        let cited = format!("{path}:");
        let mut pieces = text.split(&cited);
        let mut shorter = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|digit: char| digit.is_ascii_digit());
            shorter.extend([file_name(path), rest]);
        }
        shorter
    })
}

fn file_name(path: &str) -> &str {
    let name = Path::new(path).file_name().and_then(|name| name.to_str());
    name.unwrap_or(path)
}
