//! `check`: static errors and warnings.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use framelog_datalog::Severity;

use crate::check::findings;
use crate::corpus::ReleaseChoice;
use crate::options::Options;
use crate::rule_set::RuleSet;
use crate::style::counted;

#[derive(Args)]
pub struct Arguments {
    /// Any Datalog program, or the name of a shipped rule set
    #[arg(value_name = "FILE.dl")]
    program: String,
    /// The release to check names against. It is never downloaded [default: 1.7]
    #[arg(long, value_name = "1.7|1.5|demo|PATH")]
    framenet: Option<ReleaseChoice>,
    /// Take --framenet from an earlier run's summary.json
    #[arg(long, value_name = "DIR")]
    from: Option<std::path::PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let earlier = arguments.from.as_deref().map(Options::of_run).transpose()?;
    let framenet = (arguments.framenet).unwrap_or(earlier.unwrap_or_default().corpus.framenet);
    let rules = RuleSet::load(&arguments.program)?;
    let findings = findings(&rules, &framenet)?;
    if findings.count(Severity::Error) > 0 {
        return Err(findings.into());
    }
    if !findings.is_empty() {
        anstream::eprintln!("{}\n", findings.render(true));
    }
    let warnings = counted(findings.len(), "warning");
    Ok(writeln!(
        anstream::stdout(),
        "{}: no errors, {warnings}",
        rules.name
    )?)
}
