//! The command line: one file a command, each a thin caller of the library.

mod parse;

mod augment;
mod corpus_options;
mod facts;
mod run;
mod run_options;
mod stats;

use std::io;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use framelog_datalog::Diagnostics;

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
    /// Write the facts that the rules see, by Soufflé's conventions
    Facts(facts::Arguments),
    /// Run any Datalog program on fact files, as Soufflé would
    Run(run::Arguments),
    /// Parse English text into dependency trees
    Parse(parse::Arguments),
    /// Count what a release holds; with --split, --sources or --train-share, also what they leave
    Stats(stats::Arguments),
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // `framelog … | head` has all that it asked for.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            match error.downcast_ref::<Diagnostics>() {
                Some(diagnostics) => anstream::eprintln!("{}", diagnostics.render(true)),
                None => eprintln!("error: {error:#}"),
            }
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: Arguments) -> Result<()> {
    crate::scratch::remove_on_signals()?;
    rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.threads.map_or(0, NonZeroUsize::get))
        .build_global()?;
    match arguments.command {
        Command::Augment(arguments) => augment::run(arguments),
        Command::Facts(arguments) => facts::run(arguments),
        Command::Run(arguments) => run::run(arguments),
        Command::Parse(arguments) => parse::run(arguments),
        Command::Stats(arguments) => stats::run(arguments),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
