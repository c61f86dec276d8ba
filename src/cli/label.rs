//! `label`: raw text to VerbNet roles, FrameNet frames and a graph.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::run_options::{EngineOptions, load_rules};
use super::streams::{STANDARD_INPUT, open};
use crate::cache::Cache;
use crate::corpus::ReleaseChoice;
use crate::explain::{Answer, View};
use crate::label::{Format, Input, Labeller, Question, Reader, Writer, rule_set_name};

#[derive(Args)]
pub struct Arguments {
    /// What to label [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// What the input holds [default: by its extension, and else text]
    #[arg(long, value_enum, ignore_case = true)]
    input: Option<Input>,
    /// Take each line as one sentence, as --input lines does
    #[arg(long, conflicts_with = "input")]
    lines: bool,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Print the proofs of the labels: all, those that involve a word or a name, or any fact's
    #[arg(long, value_name = "WORD|FACT", num_args = 0..=1, require_equals = true, conflicts_with = "format")]
    #[allow(
        clippy::option_option,
        reason = "clap's way to say that a value is optional"
    )]
    why: Option<Option<String>>,
    /// In Turtle, what the names of sentences and words start with
    #[arg(long, value_name = "IRI", default_value = "urn:framelog:text:")]
    base: String,
    /// default, takefive, or your own file
    #[arg(long, value_name = "NAME|FILE.dl", default_value = "default")]
    rules: String,
    /// Where frames and elements come from: a release by name, the demo, or a folder or zip
    #[arg(long, value_name = "1.7|1.5|demo|PATH", default_value = "1.7")]
    framenet: ReleaseChoice,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let cache = Cache::for_user()?;
    let mut rules = Some(load_rules(rule_set_name(&arguments.rules))?);
    let out: Box<dyn Write> = match arguments.format {
        Format::Text => Box::new(anstream::stdout().lock()),
        _ => Box::new(io::stdout().lock()),
    };
    let mut writer = Writer::new(out, arguments.format, &arguments.base)?;
    let mut labeller = None;
    let mut reader = Reader::new(io::empty(), "", Input::Text, &cache);
    let standard_input = arguments
        .files
        .is_empty()
        .then_some(Path::new(STANDARD_INPUT));
    for path in arguments
        .files
        .iter()
        .map(PathBuf::as_path)
        .chain(standard_input)
    {
        let (bytes, name) = open(path)?;
        let input = arguments.input.or(arguments.lines.then_some(Input::Lines));
        let input = input.unwrap_or(Input::of_file(path));
        reader = reader.then(bytes, &name, input);
        while let batches = reader.next_batches()?
            && !batches.is_empty()
        {
            // Empty or unreadable input should start no download.
            if let Some(rules) = rules.take() {
                let (framenet, engine) = (arguments.framenet.clone(), &arguments.engine);
                labeller = Some(Labeller::new(rules, framenet, engine.evaluation(), &cache)?);
            }
            let labeller = labeller.as_ref().expect("it was just made");
            match &arguments.why {
                None => writer.write(&labeller.label(batches)?)?,
                Some(question) => {
                    let question = Question::from(question.as_deref());
                    print(&labeller.why(&batches, question, View::Short)?)?;
                }
            }
        }
    }
    writer.finish()?;
    Ok(())
}

fn print(answers: &[Answer]) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    (answers.iter()).try_for_each(|answer| writeln!(out, "{}", answer.coloured(View::Short)))
}
