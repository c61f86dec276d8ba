//! Keyword arguments go through the command line's own parser, so that they mean the same.

use anyhow::Result;
use clap::{Args, Command, FromArgMatches};

/// `words` are such as `--framenet=demo`.
pub fn parse<Options: Args + FromArgMatches>(words: &[String]) -> Result<Options> {
    let command = (Command::new("framelog").no_binary_name(true)).disable_help_flag(true);
    let matches = Options::augment_args(command).try_get_matches_from(words)?;
    Ok(Options::from_arg_matches(&matches)?)
}
