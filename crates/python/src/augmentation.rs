//! What a rule set added to a corpus.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use framelog::augment::{self, Summary};
use framelog::fixpoint::{Fixpoint, Reuse};
use framelog::formats::{Borrowed, Export, Format};
use framelog::options::Options;
use framelog::rule_set::RuleSet;
use framelog::rule_set::recordable;
use pyo3::prelude::*;

use crate::call::{Warnings, call};
use crate::corpus::Loaded;
use crate::lines::{Lines, Selection};
use crate::options;
use crate::rules::Rules;

/// Where rules that were given as text go, so that `--from` finds them.
const RULES_FILE: &str = "rules.dl";

pub struct Augmented {
    pub loaded: Arc<Loaded>,
    pub added: augment::Augmentation,
    rules: RuleSet,
    text: Option<String>,
    options: Options,
}

#[pyclass(frozen, module = "framelog._native")]
pub struct Augmentation(Arc<Augmented>);

#[derive(Args)]
struct Output {
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    borrowed: Borrowed,
}

impl Augmentation {
    pub fn new(loaded: Arc<Loaded>, given: Rules, warnings: &Warnings) -> Result<Self> {
        let rules = given.load(warnings)?;
        let fixpoint = Fixpoint::new(&loaded.facts, &rules, loaded.evaluation, Reuse::Nothing)?;
        let added = augment::Augmentation::new(&fixpoint)?;
        drop(fixpoint);
        (added.warnings(&loaded.facts).into_iter()).for_each(|message| warnings.add(message));
        let Rules(name, text) = given;
        let options = Options {
            rules: if text.is_some() {
                name
            } else {
                recordable(&name)?
            },
            ..loaded.options.clone()
        };
        Ok(Self(Arc::new(Augmented {
            loaded,
            added,
            rules,
            text,
            options,
        })))
    }
}

#[pymethods]
impl Augmentation {
    fn lines(&self, with_originals: bool) -> Lines {
        Lines(Selection::training(&self.0, with_originals))
    }

    fn summary(&self, py: Python) -> PyResult<String> {
        let run = Arc::clone(&self.0);
        call(py, move |_| {
            let summary = Summary::new(&run.options, &run.loaded.facts, &run.added);
            Ok(serde_json::to_string(&summary)?)
        })
    }

    fn write(&self, py: Python, folder: PathBuf, words: Vec<String>) -> PyResult<()> {
        let run = Arc::clone(&self.0);
        call(py, move |_| {
            let Output { format, borrowed } = options::parse(&words)?;
            let export = Export::begin(&folder, format, borrowed)?;
            let (facts, mut options) = (&run.loaded.facts, run.options.clone());
            if let Some(text) = &run.text {
                export.enclose(RULES_FILE, text)?;
                options.rules = recordable(&folder.join(RULES_FILE).to_string_lossy())?;
            }
            let summary = Summary::new(&options, facts, &run.added);
            export.augmented(facts, &run.rules, &run.added, &summary)?;
            Ok(())
        })
    }
}
