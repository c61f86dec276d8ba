//! `completions`: a script that teaches a shell our commands and options.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

#[derive(Args)]
#[command(after_help = "For bash, add to ~/.bashrc:  source <(framelog completions bash)")]
pub struct Arguments {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(Arguments { shell }: Arguments) -> Result<()> {
    // The generator panics on a closed pipe, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut super::Arguments::command(),
        "framelog",
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}
