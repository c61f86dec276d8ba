//! VerbNet roles and frames for texts in memory.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use clap::Args;
use framelog::cache::Cache;
use framelog::cli::EngineOptions;
use framelog::corpus::ReleaseChoice;
use framelog::explain::View;
use framelog::label::{self, Batch, Format, Input, Question, Reader, Writer, rule_set_name};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::call::call;
use crate::corpus::explanation;
use crate::options;
use crate::rules::Rules;

/// No sentence crosses it.
const SEPARATOR: &str = "\n\n";

#[derive(Args)]
struct Arguments {
    #[arg(long, value_enum, ignore_case = true)]
    input: Input,
    #[arg(long)]
    framenet: ReleaseChoice,
    #[command(flatten)]
    engine: EngineOptions,
}

struct Loaded {
    labeller: label::Labeller,
    input: Input,
    cache: Cache,
    /// The models that no call is using.
    idle: Mutex<Vec<framelog_english::Parser>>,
}

#[pyclass(frozen, module = "framelog._native")]
pub struct Labeller(Arc<Loaded>);

#[pymethods]
impl Labeller {
    #[new]
    fn new(py: Python, rules: Rules, words: Vec<String>) -> PyResult<Self> {
        call(py, move |warnings| {
            let arguments: Arguments = options::parse(&words)?;
            let rules = Rules(rule_set_name(&rules.0).to_owned(), rules.1).load(warnings)?;
            let (evaluation, cache) = (arguments.engine.evaluation(), Cache::for_user()?);
            Ok(Self(Arc::new(Loaded {
                labeller: label::Labeller::new(rules, arguments.framenet, evaluation, &cache)?,
                input: arguments.input,
                cache,
                idle: Mutex::default(),
            })))
        })
    }

    /// JSONL, in which `doc` is a text's place in `texts` plus `first`.
    fn label<'py>(
        &self,
        py: Python<'py>,
        texts: Vec<String>,
        first: usize,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let loaded = Arc::clone(&self.0);
        let bytes = call(py, move |_| {
            let mut writer = Writer::new(Vec::new(), Format::Jsonl, "urn:unused:")?;
            loaded.read(&texts, first, |batches| {
                Ok(writer.write(&loaded.labeller.label(batches)?)?)
            })?;
            Ok(writer.finish()?)
        })?;
        Ok(PyBytes::new(py, &bytes))
    }

    fn why(
        &self,
        py: Python,
        text: String,
        about: Option<String>,
    ) -> PyResult<Vec<(String, String, String)>> {
        let loaded = Arc::clone(&self.0);
        call(py, move |_| {
            let mut all = Vec::new();
            loaded.read(&[text], 0, |batches| {
                all.extend(batches);
                Ok(())
            })?;
            let answers =
                (loaded.labeller).why(&all, Question::from(about.as_deref()), View::Short)?;
            (answers.iter().map(|it| explanation(it, View::Short))).collect()
        })
    }
}

impl Loaded {
    /// Reads the texts as one input, since a batch for each short text would be slow, and then
    /// gives each sentence back to its own.
    fn read(
        &self,
        texts: &[String],
        first: usize,
        mut take: impl FnMut(Vec<Batch>) -> Result<()>,
    ) -> Result<()> {
        // A reader skips the first byte order mark, and so counts all that follows.
        let joined = format!("\u{feff}{}", texts.join(SEPARATOR));
        let mut end = 0;
        let starts = Vec::from_iter(texts.iter().map(|text| {
            let start = end;
            end += (text.chars().count() + SEPARATOR.len()) as u64;
            start
        }));
        let mut sentence_counts = vec![0u64; texts.len()];
        let idle = || self.idle.lock().expect("no holder panics");
        let parser = idle().pop();
        let mut reader =
            Reader::new(joined.as_bytes(), "the text", self.input, &self.cache).with_parser(parser);
        while let mut batches = reader.next_batches()?
            && !batches.is_empty()
        {
            for sentence in batches.iter_mut().flat_map(|batch| &mut batch.sentences) {
                let offset = sentence.offset.expect("Python gives only text");
                let text = starts.partition_point(|&start| start <= offset) - 1;
                sentence.doc = (first + text).into();
                sentence.sent = sentence_counts[text].into();
                sentence.offset = Some(offset - starts[text]);
                sentence_counts[text] += 1;
            }
            take(batches)?;
        }
        idle().extend(reader.into_parser());
        Ok(())
    }
}
