//! Trains the labeller with and without each rule set's transfers.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;

use super::comparison::{Comparison, Row, Run};
use super::{
    Convention, Example, Frequencies, Inventory, Labeller, Part, RARE_BELOW, Sites, Tally, Training,
};
use crate::augment::{Augmentation, Entry};
use crate::cache::Cache;
use crate::corpus::{self, Corpus};
use crate::facts::Facts;
use crate::fixpoint::{Evaluation, Fixpoint, Reuse};
use crate::formats::{Line, Lines};
use crate::framenet::Release;
use crate::options::Options;
use crate::progress;
use crate::rule_set::RuleSet;
use crate::trees::Trees;

/// A rule set, and the relations that it follows.
pub struct Contender<'a> {
    pub name: String,
    pub rules: &'a RuleSet,
    pub relations: Vec<String>,
}

impl<'a> Contender<'a> {
    pub fn new(rules: &'a RuleSet, relations: &[String]) -> Self {
        Self {
            name: rules.name.clone(),
            rules,
            relations: relations.to_vec(),
        }
    }

    /// One for each of the relations, alone.
    pub fn by_relation(rules: &'a RuleSet, relations: &[String]) -> impl Iterator<Item = Self> {
        relations.iter().map(move |relation| Self {
            name: format!("{}, {relation}", rules.name),
            rules,
            relations: vec![relation.clone()],
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Protocol {
    pub part: Part,
    /// How many runs. Each seed orders the training lines, and draws its own share of them.
    pub seeds: u64,
    /// Whether to train as a parser would that knows nothing of `mapped`.
    pub ignore_mapped: bool,
    pub evaluation: Evaluation,
    pub training: Training,
}

/// Keeps the release and the features from one comparison to the next.
pub struct Experiment {
    options: Options,
    protocol: Protocol,
    cache: Cache,
    release: Arc<Release>,
    inventory: Inventory,
    sites: Sites,
}

impl Experiment {
    pub fn new(options: &Options, protocol: Protocol, cache: &Cache) -> Result<Self> {
        ensure!(protocol.seeds > 0, "an evaluation needs at least one seed");
        let release = options.corpus.load_release(cache)?;
        Ok(Self {
            options: options.clone(),
            protocol,
            cache: cache.clone(),
            inventory: Inventory::of(&release),
            release,
            sites: Sites::default(),
        })
    }

    /// The first row is the baseline, trained on the originals alone.
    pub fn compare(&mut self, contenders: &[Contender], train_share: f64) -> Result<Comparison> {
        let options = corpus::Options {
            train_share,
            ..self.options.corpus.clone()
        };
        let seeds = (0..self.protocol.seeds).map(|run| options.seed.wrapping_add(run));
        let seeds: Vec<_> = seeds.collect();
        let mut runs = vec![Vec::new(); 1 + contenders.len()];
        let bar = progress::bar(
            format_args!("Training {} labellers", runs.len() * seeds.len()),
            (runs.len() * seeds.len()) as u64,
        );
        // With all the data, the seeds share one training set.
        for seeds in seeds.chunks(if train_share < 1.0 { 1 } else { seeds.len() }) {
            let options = Options {
                corpus: corpus::Options {
                    seed: seeds[0],
                    ..options.clone()
                },
                ..self.options.clone()
            };
            let corpus = Corpus::new(self.release.clone(), &options.corpus)?;
            let mut facts = Facts::new(corpus, &options, &self.cache)?;
            let sides = Vec::from_iter([None].into_iter().chain(contenders.iter().map(Some)));
            // Enough training sets at a time to keep the threads busy, since each may be large.
            let batch = 2 * rayon::current_num_threads().div_ceil(seeds.len());
            for (sides, runs) in sides.chunks(batch).zip(runs.chunks_mut(batch)) {
                let augmentations = (sides.iter())
                    .map(|side| side.map(|it| self.augment(&mut facts, it)).transpose())
                    .collect::<Result<Vec<_>>>()?;
                let new = self.run(&facts, &augmentations, seeds, || bar.inc(1))?;
                for (runs, new) in runs.iter_mut().zip(new.chunks(seeds.len())) {
                    runs.extend_from_slice(new);
                }
            }
        }
        let names = contenders.iter().map(|contender| contender.name.as_str());
        let rows = (["none"].into_iter().chain(names).zip(&runs).enumerate())
            .map(|(at, (name, own))| Row::new(name, own, (at > 0).then_some(&runs[0][..])));
        Ok(Comparison {
            rows: rows.collect(),
            options,
            convention: Convention::OpenSesame,
            part: self.protocol.part,
            annotations: runs[0][0].all.iter().map(|tally| tally.annotations).sum(),
            seeds,
            honours_mapped: !self.protocol.ignore_mapped,
        })
    }

    fn augment(&self, facts: &mut Facts, contender: &Contender) -> Result<Augmentation> {
        facts.choose(&contender.relations)?;
        let evaluation = self.protocol.evaluation;
        let fixpoint = Fixpoint::new(facts, contender.rules, evaluation, Reuse::Cached)?;
        Augmentation::new(&fixpoint)
    }

    /// A run for each augmentation and seed, in that order.
    fn run(
        &mut self,
        facts: &Facts,
        augmentations: &[Option<Augmentation>],
        seeds: &[u64],
        finished: impl Fn() + Sync,
    ) -> Result<Vec<Run>> {
        let corpus = &facts.corpus;
        let (release, protocol) = (&*corpus.release, self.protocol);
        let held_out = protocol.part.examples(corpus);
        ensure!(
            !held_out.is_empty(),
            "there are no {} annotations to score; --split FILE names the documents to hold out",
            protocol.part.name()
        );
        ensure!(
            !corpus.train.is_empty(),
            "there are no annotations to train on; see --sources and --split"
        );
        let originals: Vec<Example> = (corpus.train.iter())
            .map(|&id| Line::original(release, id).into())
            .collect();
        let transfers: Vec<Vec<_>> = (augmentations.iter())
            .map(|augmentation| match augmentation {
                Some(augmentation) => transfers(release, augmentation, protocol.ignore_mapped),
                None => Vec::new(),
            })
            .collect();
        let all = (held_out.iter().chain(&originals)).chain(transfers.iter().flatten());
        (self.sites).extend(all, |texts| trees_of(texts, facts))?;

        let frequencies = Frequencies::of_corpus(corpus);
        let (inventory, sites) = (&self.inventory, &self.sites);
        let run = |(transfers, seed): (&Vec<Example>, u64)| {
            let examples = originals.iter().chain(transfers);
            let labeller = Labeller::train(examples, inventory, sites, protocol.training, seed);
            let tally = |gold: &Example| {
                let predicted = Example {
                    elements: labeller.label(gold, sites),
                    ..gold.clone()
                };
                Convention::OpenSesame.compare(Some(gold), Some(&predicted), inventory)
            };
            let (mut all, mut rare) = (Vec::new(), Vec::new());
            for sentence in held_out.chunk_by(|a, b| a.text == b.text) {
                let (rare_ones, others): (Vec<_>, Vec<_>) =
                    (sentence.iter()).partition(|gold| frequencies.of(gold.frame) < RARE_BELOW);
                let mut total: Tally = rare_ones.into_iter().map(tally).sum();
                rare.push(total);
                total += others.into_iter().map(tally).sum();
                all.push(total);
            }
            finished();
            Run {
                originals: originals.len(),
                transfers: transfers.len(),
                all,
                rare,
            }
        };
        let jobs: Vec<_> = (transfers.iter())
            .flat_map(|transfers| seeds.iter().map(move |&seed| (transfers, seed)))
            .collect();
        Ok(jobs.into_par_iter().with_max_len(1).map(run).collect())
    }
}

fn transfers<'a>(
    release: &'a Release,
    augmentation: &'a Augmentation,
    ignore_mapped: bool,
) -> Vec<Example<'a>> {
    let lines = Lines {
        release,
        augmentation,
    };
    let entries = (augmentation.transfers.kept.par_iter().map(Entry::Transfer))
        .chain((augmentation.sentences.kept.par_iter()).map(Entry::NewSentence));
    let examples = entries.map(|entry| {
        let mut example = Example::from(lines.line(entry));
        example.mapped.take_if(|_| ignore_mapped);
        example
    });
    examples.collect()
}

/// A sentence that the user's file lacks would silently teach nothing, or score nothing.
fn trees_of(texts: &[&str], facts: &Facts) -> Result<Trees> {
    let trees = facts.trees_of(texts)?;
    let lacking: Vec<_> = trees.lacking(texts).collect();
    if let Some(first) = lacking.first() {
        bail!(
            "the labeller needs a tree for every training and held-out sentence, and --trees \
             lacks {} of them, such as {first:?}",
            lacking.len()
        );
    }
    Ok(trees)
}
