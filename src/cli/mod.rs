//! The command line: one file a command, each a thin caller of the library.

mod augment;
mod check;
mod completions;
mod convert;
mod corpus_options;
mod diff;
mod evaluate;
mod facts;
mod label;
mod parse;
mod prompt;
mod query;
mod report;
mod rules;
mod run;
mod run_options;
mod score;
mod show;
mod stats;
mod streams;
mod table;
mod test;
mod valence;
mod why;
mod why_not;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use framelog_datalog::Diagnostics;

use crate::style::{BAD, paint};

pub use run_options::{EngineOptions, FactOptions};

/// Augments FrameNet by the fixpoint of a Datalog rule set.
#[derive(Parser)]
#[command(name = "framelog", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    /// Write a training set that the rules have enlarged, with dev and test sets
    Augment(augment::Arguments),
    /// Show how an annotation or a fact was derived
    Why(why::Arguments),
    /// Show what stops an annotation or a fact
    WhyNot(why_not::Arguments),
    /// Ask for the rows of any relation, or open a prompt
    Query(query::Arguments),
    /// Show what a change of rules adds and removes
    Diff(diff::Arguments),
    /// Write a page on which to browse and review transfers and their proofs, offline
    Report(report::Arguments),
    /// Report a rule file's errors and likely mistakes, without running it
    Check(check::Arguments),
    /// Run the tests that lie beside a rule file, and review their snapshots
    Test(test::Arguments),
    /// Show a frame, a lexical unit with its valence table, or a sentence with its annotations
    Show(show::Arguments),
    /// List, print or copy the shipped rules
    Rules(rules::Arguments),
    /// Measure what rule sets are worth, by training a labeller with and without their transfers
    Evaluate(evaluate::Arguments),
    /// Score a parser's predictions against gold annotations
    Score(score::Arguments),
    /// Share valence patterns among the verbs of each frame, and score them on the full text
    Valence(valence::Arguments),
    /// Write a release or your own annotations in another format, with nothing added or merged
    Convert(convert::Arguments),
    /// Write the facts that the rules see, by Soufflé's conventions
    Facts(facts::Arguments),
    /// Run any Datalog program on fact files, as Soufflé would
    Run(run::Arguments),
    /// Count what each rule set adds with each set of frame relations
    Table(table::Arguments),
    /// Turn English text or CoNLL-U into dependency trees or logical forms
    Parse(parse::Arguments),
    /// Label the verbs of English text with VerbNet roles and FrameNet frames
    Label(label::Arguments),
    /// Count what a release holds; with --split, --sources or --train-share, also what they leave
    Stats(stats::Arguments),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    run(std::env::args_os()).into()
}

/// Runs a command line and gives its exit status. It takes over the process's signals and threads.
pub fn run(words: impl IntoIterator<Item = OsString>) -> u8 {
    match dispatch(Arguments::parse_from(words)) {
        Ok(()) => 0,
        // `framelog … | head` has all that it asked for.
        Err(error) if is_broken_pipe(&error) => 0,
        Err(error) => {
            report(&error);
            1
        }
    }
}

fn report(error: &anyhow::Error) {
    match error.downcast_ref::<Diagnostics>() {
        Some(diagnostics) => anstream::eprintln!("{}", diagnostics.render(true)),
        None => anstream::eprintln!("{}: {error:#}", paint(BAD.bold(), "error")),
    }
}

fn dispatch(arguments: Arguments) -> Result<()> {
    crate::scratch::remove_on_signals()?;
    rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.threads.map_or(0, NonZeroUsize::get))
        .build_global()?;
    match arguments.command {
        Command::Augment(arguments) => augment::run(arguments),
        Command::Why(arguments) => why::run(arguments),
        Command::WhyNot(arguments) => why_not::run(arguments),
        Command::Query(arguments) => query::run(arguments),
        Command::Diff(arguments) => diff::run(arguments),
        Command::Report(arguments) => report::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Show(arguments) => show::run(arguments),
        Command::Test(arguments) => test::run(arguments),
        Command::Rules(arguments) => rules::run(arguments),
        Command::Completions(arguments) => completions::run(arguments),
        Command::Evaluate(arguments) => evaluate::run(arguments),
        Command::Score(arguments) => score::run(arguments),
        Command::Valence(arguments) => valence::run(arguments),
        Command::Convert(arguments) => convert::run(arguments),
        Command::Facts(arguments) => facts::run(arguments),
        Command::Run(arguments) => run::run(arguments),
        Command::Table(arguments) => table::run(arguments),
        Command::Label(arguments) => label::run(arguments),
        Command::Parse(arguments) => parse::run(arguments),
        Command::Stats(arguments) => stats::run(arguments),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
