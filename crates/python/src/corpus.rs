//! A loaded release, and what can be asked of it.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use clap::Args;
use framelog::augment::Contract;
use framelog::browse::{Browser, Subject};
use framelog::cache::Cache;
use framelog::cli::{EngineOptions, FactOptions};
use framelog::corpus;
use framelog::diff::Diff;
use framelog::evaluate::{Contender, Experiment, Part, Protocol, Training};
use framelog::explain::{Answer, Explainer, View};
use framelog::facts::Facts;
use framelog::fixpoint::{Evaluation, Fixpoint, Reuse};
use framelog::options::Options;
use framelog::output::OutputFile;
use framelog::report::{DEFAULT_SAMPLE, REPORT, Report, Request};
use framelog::style::plain;
use pyo3::prelude::*;
use serde_json::json;

use crate::augmentation::Augmentation;
use crate::call::call;
use crate::error::exception;
use crate::lines::{Lines, Selection};
use crate::rules::{Rules, warn_of};
use crate::{lexicon, options, valence};

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    facts: FactOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub struct Loaded {
    pub options: Options,
    pub evaluation: Evaluation,
    pub facts: Facts,
    /// Valence has other default sources.
    pub valence_options: Options,
    valence_facts: OnceLock<Facts>,
}

impl Loaded {
    /// A question about a shipped dictionary of patterns sees the sources that `valence` does.
    fn facts_for(&self, rules: &Rules) -> Result<&Facts> {
        match rules.1.is_none() && framelog::valence::is_dictionary(&rules.0) {
            true => self.valence_facts(),
            false => Ok(&self.facts),
        }
    }

    pub fn valence_facts(&self) -> Result<&Facts> {
        if self.valence_options == self.options {
            return Ok(&self.facts);
        }
        if let Some(facts) = self.valence_facts.get() {
            return Ok(facts);
        }
        let (options, release) = (&self.valence_options, &self.facts.corpus.release);
        let corpus = corpus::Corpus::new(Arc::clone(release), &options.corpus)?;
        let facts = Facts::new(corpus, options, &self.facts.cache)?;
        Ok(self.valence_facts.get_or_init(|| facts))
    }
}

#[pyclass(frozen, module = "framelog._native")]
pub struct Corpus(pub Arc<Loaded>);

/// A result as JSON, and as the command prints it.
pub type Shown = (String, String);

#[pymethods]
impl Corpus {
    #[new]
    fn new(py: Python, words: Vec<String>) -> PyResult<Self> {
        call(py, move |_| {
            let Arguments { facts, engine } = options::parse(&words)?;
            let options = facts.options()?;
            Ok(Self(Arc::new(Loaded {
                facts: Facts::load(&options, &Cache::for_user()?)?,
                evaluation: engine.evaluation(),
                options,
                valence_options: facts.over(framelog::valence::default_options())?,
                valence_facts: OnceLock::new(),
            })))
        })
    }

    fn options(&self) -> String {
        json!(self.0.options).to_string()
    }

    fn frame_names(&self) -> Vec<&str> {
        let frames = self.0.facts.release().frames.iter();
        frames.map(|frame| frame.name.as_str()).collect()
    }

    fn frame(&self, name: &str) -> PyResult<String> {
        let release = self.0.facts.release();
        let frame = release.require_frame(name).map_err(exception)?;
        Ok(lexicon::frame(release, frame).to_string())
    }

    fn units(&self, name: Option<&str>) -> String {
        lexicon::units(self.0.facts.release(), name).to_string()
    }

    /// `part` is `train`, `dev` or `test`, or else the whole release.
    fn lines(&self, part: Option<&str>) -> Lines {
        let corpus = &self.0.facts.corpus;
        let ids = match part {
            Some("train") => corpus.train.clone(),
            Some("dev") => corpus.dev.clone(),
            Some("test") => corpus.test.clone(),
            _ => corpus.release.annotation_ids().collect(),
        };
        Lines(Selection::originals(&self.0, ids))
    }

    fn show(&self, py: Python, name: String, limit: usize) -> PyResult<String> {
        let loaded = Arc::clone(&self.0);
        call(py, move |_| {
            let browser = Browser {
                corpus: &loaded.facts.corpus,
                augmentation: None,
                limit,
            };
            let subject = Subject::named(&name, loaded.facts.release())?;
            Ok(plain(&browser.page(&subject)))
        })
    }

    fn augment(&self, py: Python, rules: Rules) -> PyResult<Augmentation> {
        let loaded = Arc::clone(&self.0);
        call(py, |warnings| Augmentation::new(loaded, rules, warnings))
    }

    /// The columns' names and types, and the rows.
    fn query(
        &self,
        py: Python,
        rules: Rules,
        question: String,
        limit: Option<usize>,
    ) -> PyResult<String> {
        let loaded = Arc::clone(&self.0);
        call(py, move |warnings| {
            let query = rules.query(&question, warnings)?;
            let answers = query.answer(loaded.facts_for(&rules)?, loaded.evaluation, limit)?;
            warn_of(&answers.warnings, warnings);
            let names = Vec::from_iter(answers.columns.iter().map(|column| &column.name));
            Ok(serde_json::to_string(&(names, answers.rows))?)
        })
    }

    /// `kind` is the name of Python's method.
    fn explain(
        &self,
        py: Python,
        rules: Rules,
        question: String,
        frame: Option<String>,
        kind: String,
        whole: bool,
    ) -> PyResult<Vec<(String, String, String)>> {
        let loaded = Arc::clone(&self.0);
        call(py, move |warnings| {
            let facts = loaded.facts_for(&rules)?;
            let (rules, frame) = (rules.load(warnings)?, frame.as_deref());
            let fixpoint = Fixpoint::new(facts, &rules, loaded.evaluation, Reuse::Cached)?;
            let view = if whole { View::ALL } else { View::Short };
            let mut explainer = Explainer::new(&fixpoint);
            explainer.view = view;
            explainer.oracle.proves_lemmas = whole;
            let answers = match kind.as_str() {
                "why" => vec![explainer.why(&question, frame)?],
                "why_not" => vec![explainer.why_not(&question, frame)?],
                _ => explainer.why_words(&question, frame)?,
            };
            answers.iter().map(|it| explanation(it, view)).collect()
        })
    }

    fn diff(
        &self,
        py: Python,
        rules: [Rules; 2],
        limit: usize,
        examples: usize,
    ) -> PyResult<Shown> {
        let loaded = Arc::clone(&self.0);
        call(py, move |warnings| {
            let sides = [&rules[0].load(warnings)?, &rules[1].load(warnings)?];
            let diff = Diff::new(&loaded.facts, sides, loaded.evaluation, examples)?;
            Ok((serde_json::to_string(&diff)?, plain(&diff.text(limit))))
        })
    }

    fn evaluate(
        &self,
        py: Python,
        rules: Vec<Rules>,
        test: bool,
        seeds: u64,
        ignore_mapped: bool,
    ) -> PyResult<Shown> {
        let loaded = Arc::clone(&self.0);
        call(py, move |warnings| {
            // The baseline is always there.
            let rules = rules.iter().filter(|rules| rules.0 != "none");
            let rule_sets: Vec<_> = rules.map(|it| it.load(warnings)).collect::<Result<_>>()?;
            let mut contenders = Vec::new();
            for rules in &rule_sets {
                Contract::of(rules)?;
                contenders.push(Contender::new(rules, &loaded.options.relations));
            }
            let protocol = Protocol {
                part: if test { Part::Test } else { Part::Dev },
                seeds,
                ignore_mapped,
                evaluation: loaded.evaluation,
                training: Training::default(),
            };
            let options = &loaded.options;
            let comparison = Experiment::new(options, protocol, &loaded.facts.cache)?
                .compare(&contenders, options.corpus.train_share)?;
            let text = plain(&comparison.to_string());
            Ok((serde_json::to_string(&comparison)?, text))
        })
    }

    #[pyo3(signature = (path, rules, *, against, valence, frames, sample))]
    #[allow(clippy::too_many_arguments, reason = "Python names them")]
    fn report(
        &self,
        py: Python,
        path: PathBuf,
        rules: Rules,
        against: Option<Rules>,
        valence: Option<Rules>,
        frames: Vec<String>,
        sample: Option<usize>,
    ) -> PyResult<()> {
        let loaded = Arc::clone(&self.0);
        call(py, move |warnings| {
            let against = against.map(|it| it.load(warnings)).transpose()?;
            let valence = valence.map(|it| valence::load(it, warnings)).transpose()?;
            let request = Request {
                options: &loaded.options,
                rules: &rules.load(warnings)?,
                against: against.as_ref(),
                valence: valence.as_ref(),
                frames: &frames,
                sample: sample.unwrap_or(DEFAULT_SAMPLE),
                evaluation: loaded.evaluation,
            };
            let file = OutputFile::begin(&path, &REPORT)?;
            file.write(&Report::new(&request, &loaded.facts.cache)?.html())
        })
    }

    fn valence(
        &self,
        py: Python,
        rules: Rules,
        unit: Option<String>,
        frame: Option<String>,
    ) -> PyResult<Vec<u8>> {
        let loaded = Arc::clone(&self.0);
        call(py, move |warnings| {
            let rules = valence::load(rules, warnings)?;
            valence::patterns(&loaded, &rules, unit.as_deref(), frame.as_deref())
        })
    }

    fn valence_coverage(&self, py: Python, rules: Rules) -> PyResult<Shown> {
        let loaded = Arc::clone(&self.0);
        call(py, move |warnings| {
            valence::coverage(&loaded, &valence::load(rules, warnings)?)
        })
    }
}

/// The answer as JSON and as text, and the trees that the text draws.
pub fn explanation(answer: &Answer, view: View) -> Result<(String, String, String)> {
    let trees = serde_json::to_string(&answer.outline(view))?;
    Ok((serde_json::to_string(answer)?, answer.text(view), trees))
}
