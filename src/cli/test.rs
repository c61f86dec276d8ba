//! `test`: the user's own tests of a rule file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Args, Parser};

use super::run_options::{EngineOptions, FactOptions, load_rules};
use crate::cache::Cache;
use crate::corpus::{ReleaseChoice, SplitChoice};
use crate::facts::Facts;
use crate::options::Options;
use crate::progress;
use crate::rule_set::shipped_name;
use crate::rule_tests::{self, Case, Snapshots, TestFile, Verdict};
use crate::style::counted;

#[derive(Args)]
#[command(after_help = "\
FILE.test has a line for each test:
  options --framenet demo    the corpus, unless the command line says otherwise
  holds QUERY                it must have an answer
  never QUERY                it must have none
  query QUERY, why ID|FACT, why-not ID|FACT, diff RULES
                             the output must be as FILE.snapshots has it")]
pub struct Arguments {
    /// A rule file, with its tests beside it in FILE.test
    #[arg(value_name = "FILE.dl")]
    rules: String,
    /// Accept every new or changed snapshot
    #[arg(long)]
    accept: bool,
    /// Ask about each new or changed snapshot
    #[arg(long, conflicts_with = "accept")]
    ask: bool,
    #[command(flatten)]
    facts: FactOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

/// The `options` lines of a test file.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true, name = "options")]
struct OwnOptions {
    #[command(flatten)]
    facts: FactOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    if let Some(name) = shipped_name(&arguments.rules) {
        bail!("tests lie beside a file; `framelog rules new mine.dl --rules {name}` makes one");
    }
    let rules = load_rules(&arguments.rules)?;
    let tests = TestFile::beside(Path::new(&arguments.rules))?;
    let mut snapshots = Snapshots::beside(Path::new(&arguments.rules))?;
    let options = arguments.facts.over(own_options(&tests, &rules.folder)?)?;
    let facts = Facts::load(&options, &Cache::for_user()?)?;
    let evaluation = arguments.engine.evaluation();
    let verdicts = rule_tests::run(&rules, &tests.cases, &snapshots, &facts, evaluation)?;

    // The exit status and the snapshots matter even if nobody reads the report to its end.
    let print = |text: &str| _ = anstream::stdout().write_all(text.as_bytes());
    let (mut passed, mut failed, mut accepted, mut pending) = (0, 0, 0, 0);
    for (case, verdict) in tests.cases.iter().zip(verdicts) {
        print(&verdict.text(case, &tests.path));
        match verdict {
            Verdict::Passed => passed += 1,
            Verdict::Failed(_) => failed += 1,
            Verdict::Differs { new, .. } if arguments.accept || arguments.ask && agrees()? => {
                snapshots.texts.insert(case.title(), new);
                accepted += 1;
            }
            Verdict::Differs { .. } => pending += 1,
        }
    }
    let titles: Vec<_> = tests.cases.iter().map(Case::title).collect();
    let unused = (snapshots.texts.keys()).filter(|title| !titles.contains(title));
    let (unused, file) = (unused.count(), snapshots.path.display());
    if accepted > 0 || arguments.accept && unused > 0 {
        snapshots.save(titles.iter().map(String::as_str))?;
    } else if unused > 0 {
        let unused = counted(unused, "snapshot");
        progress::note(format_args!(
            "note: no test uses {unused} in {file}; --accept tidies it"
        ));
    }
    print(&match accepted {
        0 => format!("{passed} passed, {} failed\n", failed + pending),
        _ => format!(
            "{passed} passed, {} failed, {accepted} accepted into {file}\n",
            failed + pending
        ),
    });
    ensure!(
        pending == 0,
        "{} not accepted; --ask goes through them, and --accept takes them all",
        counted(pending, "snapshot")
    );
    ensure!(failed == 0, "{} failed", counted(failed, "test"));
    Ok(())
}

/// Their paths start at the test file's folder.
fn own_options(tests: &TestFile, folder: &Path) -> Result<Options> {
    let OwnOptions { mut facts } = OwnOptions::try_parse_from(&tests.options).map_err(|error| {
        let error = error.to_string();
        let cause = error.split("\n\nUsage").next().unwrap_or_default();
        let cause = cause.trim_start_matches("error: ").trim_end();
        anyhow!("in the options of {}: {cause}", tests.path.display())
    })?;
    let mut paths: Vec<&mut PathBuf> = [&mut facts.from, &mut facts.trees, &mut facts.formulas]
        .into_iter()
        .chain([&mut facts.review])
        .flatten()
        .chain(&mut facts.corpus.annotations)
        .collect();
    if let Some(ReleaseChoice::Path(path)) = &mut facts.corpus.framenet {
        paths.push(path);
    }
    if let Some(SplitChoice::File(path)) = &mut facts.corpus.split {
        paths.push(path);
    }
    (paths.into_iter()).for_each(|path| *path = folder.join(&path));
    facts.options()
}

fn agrees() -> Result<bool> {
    eprint!("Accept it? [y/N] ");
    let mut reply = String::new();
    io::stdin().read_line(&mut reply)?;
    Ok(matches!(reply.trim().to_lowercase().as_str(), "y" | "yes"))
}
