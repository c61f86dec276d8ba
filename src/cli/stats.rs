//! `stats`: what a release holds, and what the options leave of it.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use anyhow::Result;
use clap::Args;

use serde::Serialize;

use super::corpus_options::CorpusOptions;
use super::streams::TextOrJson;
use crate::cache::Cache;
use crate::corpus::{Corpus, Counts, ReleaseChoice};
use crate::framenet::{Census, DropCause, Release, Source};
use crate::options::Options;
use crate::style::grouped;

#[derive(Args)]
pub struct Arguments {
    /// `json` adds the raw counts of the files, taken before anything is dropped
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    /// Take the options that are not given from an earlier run's summary.json
    #[arg(long, value_name = "DIR")]
    from: Option<std::path::PathBuf>,
    #[command(flatten)]
    corpus: CorpusOptions,
}

#[derive(Serialize)]
struct Stats<'a> {
    framenet: &'a ReleaseChoice,
    sources: BTreeMap<Source, Counts>,
    all: Counts,
    dropped: BTreeMap<DropCause, u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    split: Option<SplitStats>,
    census: &'a Census,
}

#[derive(Serialize)]
struct SplitStats {
    train: Counts,
    evidence_only: Counts,
    dev: Counts,
    test: Counts,
    excluded: BTreeMap<&'static str, usize>,
}

pub fn run(
    Arguments {
        format,
        from,
        corpus,
    }: Arguments,
) -> Result<()> {
    let selects = from.is_some()
        || corpus.sources.is_some()
        || corpus.split.is_some()
        || corpus.train_share.is_some();
    let earlier = from.as_deref().map(Options::of_run).transpose()?;
    let options = corpus.over(earlier.unwrap_or_default().corpus);
    let release = options.load_release(&Cache::for_user()?)?;
    let corpus = (selects.then(|| Corpus::new(release.clone(), &options))).transpose()?;
    let of_source = |source| {
        let annotations = release.annotation_ids();
        let counts = Counts::of(
            &release,
            annotations.filter(|&id| release[id].source == source),
        );
        (source, counts)
    };
    let stats = Stats {
        framenet: &options.framenet,
        sources: Source::ALL.map(of_source).into(),
        all: Counts::of(&release, release.annotation_ids()),
        dropped: release.dropped.counts(),
        split: corpus.map(|corpus| SplitStats {
            train: Counts::of(&release, corpus.train.iter().copied()),
            evidence_only: Counts::of(&release, corpus.evidence_only.iter().copied()),
            dev: Counts::of(&release, corpus.dev.iter().copied()),
            test: Counts::of(&release, corpus.test.iter().copied()),
            excluded: corpus.excluded_counts(),
        }),
        census: &release.census,
    };
    let mut text = String::new();
    write_text(&mut text, &stats, &release)?;
    format.print(text, &stats)
}

fn write_text(output: &mut impl Write, stats: &Stats, release: &Release) -> fmt::Result {
    let links = release
        .relations
        .iter()
        .map(|relation| relation.links.len());
    write_list(
        output,
        &format!("FrameNet {}", stats.framenet),
        [
            (release.frames.len(), "frames"),
            (release.elements.len(), "frame elements"),
            (release.units.len(), "lexical units"),
            (release.semantic_types.len(), "semantic types"),
            (release.documents.len(), "full-text documents"),
            (release.relations.len(), "frame relations"),
            (links.sum(), "element links"),
        ],
    )?;
    let mut kinds = BTreeMap::new();
    for relation in &release.relations {
        *kinds.entry(relation.kind.as_str()).or_default() += 1;
    }
    write_list(
        output,
        "\nRelations",
        kinds.into_iter().map(|(kind, count)| (count, kind)),
    )?;
    let sources = (stats.sources.iter()).map(|(source, counts)| (source.name(), counts));
    write_table(
        output,
        "Source",
        release,
        sources.chain([("all", &stats.all)]),
    )?;
    let dropped = (stats.dropped.iter()).map(|(cause, &count)| (count as usize, cause.describe()));
    write_list(output, "\nDropped in reading", dropped)?;

    let Some(split) = &stats.split else {
        return Ok(());
    };
    let parts = [
        ("train", &split.train),
        ("evidence only", &split.evidence_only),
        ("dev", &split.dev),
        ("test", &split.test),
    ];
    write_table(output, "Split", release, parts)?;
    let excluded = (split.excluded.iter()).map(|(&cause, &count)| (count, cause));
    write_list(output, "\nExcluded annotations", excluded)
}

/// Writes nothing if there are no rows.
fn write_list<'a>(
    output: &mut impl Write,
    title: &str,
    rows: impl IntoIterator<Item = (usize, &'a str)>,
) -> fmt::Result {
    for (position, (count, label)) in rows.into_iter().enumerate() {
        if position == 0 {
            writeln!(output, "{title}")?;
        }
        writeln!(output, "{:>9}  {label}", grouped(count))?;
    }
    Ok(())
}

fn write_table<'a>(
    output: &mut impl Write,
    title: &str,
    release: &Release,
    rows: impl IntoIterator<Item = (&'a str, &'a Counts)>,
) -> fmt::Result {
    writeln!(
        output,
        "\n{title:<15}    texts  annotations     labels   frames with an annotation"
    )?;
    for (name, counts) in rows {
        let [texts, annotations, labels, frames] = [
            counts.texts,
            counts.annotations,
            counts.labels,
            counts.frames,
        ]
        .map(grouped);
        let share = 100.0 * counts.frames as f64 / release.frames.len() as f64;
        writeln!(
            output,
            "  {name:<13}{texts:>9}{annotations:>13}{labels:>11}{frames:>9}  {share:>5.1}%"
        )?;
    }
    Ok(())
}
