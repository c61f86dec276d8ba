//! `report`: a run as one page to browse.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::DecimalBytes;

use super::run_options::{RunOptions, load_rules};
use crate::cache::Cache;
use crate::output::OutputFile;
use crate::report::{DEFAULT_SAMPLE, REPORT, Report, Request};
use crate::style::{counted, grouped};
use crate::valence;

#[derive(Args)]
pub struct Arguments {
    /// The page to write. Only an earlier report is replaced
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
    /// Also show what --rules gains and loses, compared with these rules
    #[arg(long, value_name = "NAME|FILE.dl")]
    against: Option<String>,
    /// Also show the valence patterns that these rules share [default: default]
    #[arg(long, value_name = "NAME|FILE.dl", num_args = 0..=1, default_missing_value = "default")]
    valence: Option<String>,
    /// Show only transfers into or out of these frames
    #[arg(long = "frame", value_name = "LIST", value_delimiter = ',')]
    frames: Vec<String>,
    /// The most transfers to show, each with its proof. Counts always cover all
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SAMPLE)]
    sample: usize,
    #[command(flatten)]
    run: RunOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let options = arguments.run.options()?;
    let rules = load_rules(&options.rules)?;
    let against = arguments.against.as_deref().map(load_rules).transpose()?;
    let valence = arguments.valence.as_deref().map(valence::rule_set_name);
    let valence = valence.map(load_rules).transpose()?;
    let file = OutputFile::begin(&arguments.output, &REPORT)?;
    let request = Request {
        options: &options,
        rules: &rules,
        against: against.as_ref(),
        valence: valence.as_ref(),
        frames: &arguments.frames,
        sample: arguments.sample,
        evaluation: arguments.run.engine.evaluation(),
    };
    let report = Report::new(&request, &Cache::for_user()?)?;
    let page = report.html();
    file.write(&page)?;
    let shown = match report.shown() {
        (shown, total) if shown == total => counted(total, "transfer"),
        (shown, total) => format!(
            "a sample of {} of {}; --frame and --sample choose others",
            grouped(shown),
            counted(total, "transfer")
        ),
    };
    let (path, size) = (arguments.output.display(), DecimalBytes(page.len() as u64));
    Ok(writeln!(
        io::stdout(),
        "Wrote {path} ({size}) with {shown}"
    )?)
}
