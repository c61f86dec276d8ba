//! `augment`: the main job.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use clap::Args;

use super::convert::OutputOptions;
use super::run_options::{RunOptions, load_rules};
use crate::augment::{Augmentation, Contract, Summary, transfer_id};
use crate::cache::Cache;
use crate::facts::Facts;
use crate::fixpoint::{Fixpoint, Reuse};
use crate::formats::Written;
use crate::progress;
use crate::rule_set::recordable;
use crate::style::grouped;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    run: RunOptions,
}

pub fn run(Arguments { output, run }: Arguments) -> Result<()> {
    let mut options = run.options()?;
    let rules = load_rules(&options.rules)?;
    Contract::of(&rules)?;
    options.rules = recordable(&options.rules)?;
    let export = output.begin()?;

    let facts = Facts::load(&options, &Cache::for_user()?)?;
    progress::note(format_args!("Evaluating {}…", rules.name));
    let augmentation = Augmentation::new(&Fixpoint::new(
        &facts,
        &rules,
        run.engine.evaluation(),
        Reuse::Nothing,
    )?)?;
    for warning in augmentation.warnings(&facts) {
        progress::note(format_args!("warning: {warning}"));
    }

    let summary = Summary::new(&options, &facts, &augmentation);
    let written = export.augmented(&facts, &rules, &augmentation, &summary)?;

    let example = (augmentation.transfers.kept.first())
        .map(|first| transfer_id(facts.release(), first.annotation, first.frame));
    Ok(report(
        &mut io::stdout().lock(),
        &summary,
        &rules.name,
        &written,
        &output.folder,
        example,
    )?)
}

fn report(
    out: &mut impl Write,
    summary: &Summary,
    rules: &str,
    written: &Written,
    folder: &Path,
    example: Option<String>,
) -> io::Result<()> {
    let Summary {
        read,
        lines,
        equivalences,
        coverage,
        ..
    } = summary;
    let excluded = |cause| grouped(summary.excluded.get(cause).copied().unwrap_or(0));
    writeln!(
        out,
        "Read      FrameNet {}: {} frames and {} annotations",
        summary.options.corpus.framenet,
        grouped(read.frames),
        grouped(read.annotations)
    )?;
    writeln!(
        out,
        "Held out  {} dev and {} test annotations, and {} more on the same sentences",
        grouped(lines.dev),
        grouped(lines.test),
        excluded("held_out_text")
    )?;
    writeln!(
        out,
        "Mapped    {} pairs of elements by {rules}: {} are FrameNet's own links, {} contradict one",
        grouped(equivalences.total()),
        grouped(equivalences.agree),
        grouped(equivalences.contradict)
    )?;
    writeln!(
        out,
        "Added     {} transfers to {} originals; {} have a target of their new frame",
        grouped(lines.transfers),
        grouped(lines.originals),
        grouped(summary.transfers.with_real_target)
    )?;
    if let Some(sentences) = &summary.new_sentences {
        writeln!(
            out,
            "Rewrote   {} sentences with another verb: {} transfers get a real target, {} units a first example",
            grouped(sentences.lines),
            grouped(sentences.transfers_given_a_target),
            grouped(sentences.units_with_a_first_example)
        )?;
    }
    let (before, after) = (coverage.before, coverage.after);
    writeln!(
        out,
        "Coverage  frames with an annotation: {} → {} ({:.1}% → {:.1}%); with ten or more: {} → {}",
        grouped(before.frames_with_an_annotation),
        grouped(after.frames_with_an_annotation),
        100.0 * before.share_of_frames,
        100.0 * after.share_of_frames,
        grouped(before.frames_with_ten_or_more),
        grouped(after.frames_with_ten_or_more)
    )?;
    writeln!(out, "Wrote     {} in {}", written.files(), folder.display())?;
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
