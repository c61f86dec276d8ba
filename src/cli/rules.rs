//! `rules`: the shipped rule sets, and a copy of one to start from.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::shipped;
use crate::style::Columns;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// List the shipped rule sets, the examples and the library
    List,
    /// Print a shipped file, such as syntactic or lib/matching
    Show { name: String },
    /// Start a rule file of your own from a shipped rule set
    New {
        #[arg(value_name = "FILE.dl")]
        file: PathBuf,
        /// The shipped rule set or example to copy
        #[arg(long, value_name = "NAME", default_value = "default")]
        rules: String,
    },
}

pub fn run(Arguments { action }: Arguments) -> Result<()> {
    let text = match action.unwrap_or(Action::List) {
        Action::List => list(),
        Action::Show { name } => shipped::find(&name)?.text.to_owned(),
        Action::New { file, rules } => {
            let original = shipped::find(&rules)?;
            let file = original.copy_to(&file)?.display().to_string();
            let quoted = shlex::try_quote(&file)?;
            format!(
                "Wrote {file}, a copy of {name}. Edit it, and then try\n  framelog check {quoted}\n  framelog diff {name} {quoted} --watch\n",
                name = original.name
            )
        }
    };
    Ok(anstream::stdout().write_all(text.as_bytes())?)
}

fn list() -> String {
    let mut table = Columns::new(0, &[]);
    let groups = [
        ("", "Rule sets"),
        ("examples", "Examples"),
        ("lib", "Library"),
    ];
    for (folder, title) in groups {
        table.header([title]);
        let files = shipped::files().filter(|file| match file.name.split_once('/') {
            Some(("lib", _)) => folder == "lib",
            Some(("examples", _)) => folder == "examples",
            _ => folder.is_empty(),
        });
        files.for_each(|file| table.row([format!("  {}", file.name), file.summary()]));
    }
    table.to_string()
}
