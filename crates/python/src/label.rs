//! VerbNet roles and frames for texts or trees in memory.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use clap::Args;
use framelog::cache::Cache;
use framelog::cli::EngineOptions;
use framelog::corpus::ReleaseChoice;
use framelog::explain::View;
use framelog::label::{self, Batch, Format, Input, Question, Reader, Writer, rule_set_name};
use pyo3::prelude::*;

use crate::call::call;
use crate::corpus::explanation;
use crate::error::usage;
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
            let rules = rules.among(rule_set_name).load(warnings)?;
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
    fn label(&self, py: Python, texts: Vec<String>, first: usize) -> PyResult<Vec<u8>> {
        let loaded = Arc::clone(&self.0);
        call(py, move |_| {
            loaded.write(&texts, first, Format::Jsonl, "urn:unused:")
        })
    }

    fn turtle(&self, py: Python, texts: Vec<String>, base: String) -> PyResult<String> {
        let loaded = Arc::clone(&self.0);
        call(py, move |_| {
            Ok(String::from_utf8(loaded.write(
                &texts,
                0,
                Format::Turtle,
                &base,
            )?)?)
        })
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
    fn write(&self, texts: &[String], first: usize, format: Format, base: &str) -> Result<Vec<u8>> {
        let mut writer = Writer::new(Vec::new(), format, base)?;
        self.read(texts, first, |batches| {
            Ok(writer.write(&self.labeller.label(batches)?)?)
        })?;
        Ok(writer.finish()?)
    }

    fn read(
        &self,
        texts: &[String],
        first: usize,
        take: impl FnMut(Vec<Batch>) -> Result<()>,
    ) -> Result<()> {
        match self.input {
            Input::Text | Input::Lines => self.read_english(texts, first, take),
            Input::Conllu => self.read_trees(texts, first, take),
            Input::Jsonl => Err(usage(
                "only the command reads JSONL; choose text, lines or conllu",
            )),
        }
    }

    /// Each text is an input of its own, so that errors give its lines.
    fn read_trees(
        &self,
        texts: &[String],
        first: usize,
        mut take: impl FnMut(Vec<Batch>) -> Result<()>,
    ) -> Result<()> {
        let mut reader = Reader::new(std::io::empty(), "", self.input, &self.cache);
        for (doc, text) in (first..).zip(texts) {
            reader = reader.then(text.as_bytes(), &format!("text {doc}"), self.input);
            let mut places = 0u64..;
            while let mut batches = reader.next_batches()?
                && !batches.is_empty()
            {
                let sentences = batches.iter_mut().flat_map(|batch| &mut batch.sentences);
                for (sentence, place) in sentences.zip(&mut places) {
                    (sentence.doc, sentence.sent) = (doc.into(), place.into());
                }
                take(batches)?;
            }
        }
        Ok(())
    }

    /// Reads the texts as one input, since a batch for each short text would be slow, and then
    /// gives each sentence back to its own.
    fn read_english(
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
                let offset = sentence.offset.expect("text has offsets");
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
