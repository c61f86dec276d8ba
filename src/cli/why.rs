//! `why`: the derivation of an annotation or a fact.

use std::io::Write;

use anyhow::Result;
use clap::{ArgGroup, Args, ValueEnum};

use super::run_options::{RunOptions, load_rules};
use crate::cache::Cache;
use crate::explain::{Answer, Explainer, View};
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};
use crate::label::{Input, Labeller, Reader, rule_set_name};

#[derive(Args)]
#[command(group(ArgGroup::new("asked").required(true).multiple(true).args(["question", "text", "label"])))]
pub struct Arguments {
    /// An ID, such as ft1:Residence, or a fact, such as 'equivalent("Colonization", "Colonists",
    /// "Residence", _)'
    #[arg(value_name = "ID|FACT")]
    pub(super) question: Option<String>,
    /// Ask about the sentences that have these words
    #[arg(long, value_name = "WORDS", conflicts_with = "question")]
    pub(super) text: Option<String>,
    /// Ask about what `label` finds in this text: all of it, or else a word, a name or a fact
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["text", "frame"])]
    label: Option<String>,
    /// The frame that the annotation is transferred to
    #[arg(long, value_name = "FRAME")]
    pub(super) frame: Option<String>,
    /// Show every step, to so many rules deep [default: any depth, without bookkeeping]
    #[arg(long, value_name = "N|all", value_parser = depth)]
    depth: Option<View>,
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    /// One line for each answer, with every step
    Json,
    /// For Graphviz
    Dot,
}

fn depth(text: &str) -> Result<View, &'static str> {
    match text {
        "all" => Ok(View::ALL),
        _ => (text.parse().map(View::Depth)).map_err(|_| "give a number, or `all`"),
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let frame = arguments.frame.as_deref();
    arguments.answer(|explainer| match (&arguments.question, &arguments.text) {
        (Some(question), _) => Ok(vec![explainer.why(question, frame)?]),
        (None, words) => explainer.why_words(words.as_deref().unwrap_or_default(), frame),
    })
}

impl Arguments {
    /// Prints what `ask` finds.
    pub(super) fn answer(
        &self,
        ask: impl FnOnce(&mut Explainer) -> Result<Vec<Answer>>,
    ) -> Result<()> {
        let (options, cache) = (self.run.question_options()?, Cache::for_user()?);
        let evaluation = self.run.engine.evaluation();
        let view = self.depth.unwrap_or(match self.format {
            Format::Json => View::ALL,
            Format::Text | Format::Dot => View::Short,
        });
        let answers = match &self.label {
            Some(text) => {
                let rules = load_rules(rule_set_name(
                    self.run.rules.as_deref().unwrap_or("default"),
                ))?;
                let labeller = Labeller::new(rules, options.corpus.framenet, evaluation, &cache)?;
                let batches =
                    Reader::new(text.as_bytes(), "--label", Input::Text, &cache).next_batches()?;
                labeller.why(&batches, self.question.as_deref().into(), view)?
            }
            None => {
                let rules = load_rules(&options.rules)?;
                let facts = Facts::load(&options, &cache)?;
                let fixpoint = Fixpoint::new(&facts, &rules, evaluation, Reuse::Cached)?;
                let mut explainer = Explainer::new(&fixpoint);
                explainer.view = view;
                explainer.oracle.proves_lemmas = view != View::Short;
                ask(&mut explainer)?
            }
        };
        let mut out = anstream::stdout().lock();
        for (place, answer) in answers.iter().enumerate() {
            match self.format {
                Format::Text if place > 0 => write!(out, "\n\n{}", answer.coloured(view))?,
                Format::Text => write!(out, "{}", answer.coloured(view))?,
                Format::Json => writeln!(out, "{}", serde_json::to_string(answer)?)?,
                Format::Dot => write!(out, "{}", answer.dot(view))?,
            }
        }
        Ok(())
    }
}
