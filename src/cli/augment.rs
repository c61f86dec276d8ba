//! `augment`: the main job.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use indicatif::HumanCount;

use super::run_options::{RunOptions, load_rules, recordable};
use crate::augment::{Augmentation, Contract, Entry, Summary, transfer_id};
use crate::cache::Cache;
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};
use crate::formats::{Lines, jsonl};
use crate::framenet::AnnotationId;
use crate::options::SUMMARY_FILE;
use crate::output::OutputFolder;
use crate::progress;

#[derive(Args)]
pub struct Arguments {
    /// The folder for train.jsonl, dev.jsonl, test.jsonl and summary.json
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[arg(long, value_enum, default_value = "jsonl", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Jsonl,
}

const FILES: [&str; 3] = ["train.jsonl", "dev.jsonl", "test.jsonl"];

pub fn run(
    Arguments {
        output,
        format: Format::Jsonl,
        run,
    }: Arguments,
) -> Result<()> {
    let mut options = run.options()?;
    let rules = load_rules(&options.rules)?;
    Contract::of(&rules)?;
    options.rules = recordable(&options.rules)?;
    let folder = OutputFolder::begin(&output)?;
    folder.expect(FILES.into_iter().chain([SUMMARY_FILE]))?;

    let facts = Facts::load(&options, &Cache::for_user()?)?;
    progress::note(format_args!("Evaluating {}…", rules.name));
    let augmentation = Augmentation::new(&Fixpoint::new(
        &facts,
        &rules,
        run.engine.evaluation(),
        Reuse::Nothing,
    )?)?;
    if let [first, rest @ ..] = &augmentation.equivalences.unknown[..] {
        let more = if rest.is_empty() {
            String::new()
        } else {
            format!(" and {} more", rest.len())
        };
        progress::note(format_args!(
            "warning: `equivalent` names {first}{more}, which the release lacks"
        ));
    }

    let (corpus, release) = (&facts.corpus, facts.release());
    let originals = |ids: &[AnnotationId]| ids.iter().copied().map(Entry::Original).collect();
    let parts: [Vec<_>; 3] = [
        augmentation.training_set(corpus),
        originals(&corpus.dev),
        originals(&corpus.test),
    ];
    let lines = Lines {
        release,
        augmentation: &augmentation,
    };
    let bar = progress::bar("Writing", parts.iter().map(|part| part.len() as u64).sum());
    let cannot_write = |name| format!("cannot write {}", output.join(name).display());
    for (name, entries) in FILES.into_iter().zip(&parts) {
        jsonl::write(
            &mut folder.create(name)?,
            entries,
            |&entry| lines.line(entry),
            |count| bar.inc(count as u64),
        )
        .with_context(|| cannot_write(name))?;
    }
    drop(bar);
    let summary = Summary::new(&options, &facts, &augmentation);
    let json = serde_json::to_string_pretty(&summary)? + "\n";
    (folder.create(SUMMARY_FILE)?.write_all(json.as_bytes()))
        .with_context(|| cannot_write(SUMMARY_FILE))?;
    folder.commit()?;

    let example = (augmentation.transfers.kept.first())
        .map(|first| transfer_id(release, first.annotation, first.frame));
    Ok(report(
        &mut io::stdout().lock(),
        &summary,
        &rules.name,
        &output,
        example,
    )?)
}

fn report(
    out: &mut impl Write,
    summary: &Summary,
    rules: &str,
    folder: &Path,
    example: Option<String>,
) -> io::Result<()> {
    let n = |count: usize| HumanCount(count as u64);
    let Summary {
        read,
        lines,
        equivalences,
        coverage,
        ..
    } = summary;
    let excluded = |cause| n(summary.excluded.get(cause).copied().unwrap_or(0));
    writeln!(
        out,
        "Read      FrameNet {}: {} frames and {} annotations",
        summary.options.corpus.framenet,
        n(read.frames),
        n(read.annotations)
    )?;
    writeln!(
        out,
        "Held out  {} dev and {} test annotations, and {} more on the same sentences",
        n(lines.dev),
        n(lines.test),
        excluded("held_out_text")
    )?;
    writeln!(
        out,
        "Mapped    {} pairs of elements by {rules}: {} are FrameNet's own links, {} contradict one",
        n(equivalences.total()),
        n(equivalences.agree),
        n(equivalences.contradict)
    )?;
    writeln!(
        out,
        "Added     {} transfers to {} originals; {} have a target of their new frame",
        n(lines.transfers),
        n(lines.originals),
        n(summary.transfers.with_real_target)
    )?;
    let (before, after) = (coverage.before, coverage.after);
    writeln!(
        out,
        "Coverage  frames with an annotation: {} → {} ({:.1}% → {:.1}%); with ten or more: {} → {}",
        n(before.frames_with_an_annotation),
        n(after.frames_with_an_annotation),
        100.0 * before.share_of_frames,
        100.0 * after.share_of_frames,
        n(before.frames_with_ten_or_more),
        n(after.frames_with_ten_or_more)
    )?;
    writeln!(
        out,
        "Wrote     {} and {SUMMARY_FILE} in {}",
        FILES.join(", "),
        folder.display()
    )?;
    let quote = |word: &str| shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into);
    let from = quote(&folder.to_string_lossy());
    writeln!(out, "\nTry next")?;
    if let Some(id) = example {
        writeln!(out, "  framelog why {} --from {from}", quote(&id))?;
    }
    let other = if rules == "lexical" {
        "default"
    } else {
        "lexical"
    };
    writeln!(
        out,
        "  framelog diff {} {other} --from {from}",
        quote(rules)
    )?;
    writeln!(out, "  framelog rules new mine.dl")
}
