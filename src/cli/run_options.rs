//! The options that every command on rules shares.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use framelog_datalog::engine::Limits;

use super::corpus_options::CorpusOptions;
use crate::fixpoint::{Engine, Evaluation};
use crate::options::Options;
use crate::rule_set::{RuleSet, shipped_name};
use crate::valence;

#[derive(Args, Clone, Debug)]
pub struct RunOptions {
    /// A shipped rule set (default, none, links, lexical, syntactic, semantic, syntactic-semantic) or
    /// your own file [default: default]
    #[arg(long, value_name = "NAME|FILE.dl", help_heading = "Rules")]
    pub rules: Option<String>,
    #[command(flatten)]
    pub facts: FactOptions,
    #[command(flatten)]
    pub engine: EngineOptions,
}

/// All that decides the facts.
#[derive(Args, Clone, Debug)]
pub struct FactOptions {
    /// Which frame relations to follow: all, strong, weak, or names such as inheritance,using
    /// [default: all]
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        help_heading = "Rules"
    )]
    pub relations: Option<Vec<String>>,
    /// Take the options that are not given from an earlier run's summary.json
    #[arg(long, value_name = "DIR", help_heading = "Rules")]
    pub from: Option<PathBuf>,
    /// Take the sentences' trees from this file, with Universal Dependencies' or spaCy's labels,
    /// and not from the English parser
    #[arg(long, value_name = "FILE.conllu", help_heading = "Rules")]
    pub trees: Option<PathBuf>,
    /// Take the sentences' logical forms from this output of `boxer --semantics fol`
    #[arg(long, value_name = "FILE", help_heading = "Rules")]
    pub formulas: Option<PathBuf>,
    /// Obey this table of accepted and rejected equivalences and transfers, as `report` saves it
    #[arg(long, value_name = "FILE.csv", help_heading = "Rules")]
    pub review: Option<PathBuf>,
    #[command(flatten)]
    pub corpus: CorpusOptions,
}

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Engine")]
pub struct EngineOptions {
    /// What evaluates the rules. The results are the same
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    engine: Engine,
    /// Stop a rule once derived facts take this many MiB
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().bytes >> 20)]
    max_memory: usize,
    /// Stop a recursion after this many rounds
    #[arg(long, value_name = "N", default_value_t = Limits::default().rounds)]
    max_rounds: usize,
}

impl RunOptions {
    pub fn options(&self) -> Result<Options> {
        self.over(Options::default())
    }

    /// A question about a shipped dictionary of patterns sees the sources that `valence` does.
    pub fn question_options(&self) -> Result<Options> {
        match self.rules.as_deref().is_some_and(valence::is_dictionary) {
            true => self.over(valence::default_options()),
            false => self.options(),
        }
    }

    /// `defaults` gives what neither an option nor `--from` does.
    pub fn over(&self, defaults: Options) -> Result<Options> {
        let options = self.facts.over(defaults)?;
        Ok(Options {
            rules: self.rules.clone().unwrap_or(options.rules),
            ..options
        })
    }
}

impl FactOptions {
    pub fn options(&self) -> Result<Options> {
        self.over(Options::default())
    }

    /// `defaults` gives what neither an option nor `--from` does.
    pub fn over(&self, defaults: Options) -> Result<Options> {
        let earlier = self.from.as_deref().map(Options::of_run).transpose()?;
        let base = earlier.unwrap_or(defaults);
        Ok(Options {
            corpus: self.corpus.clone().over(base.corpus),
            relations: self.relations.clone().unwrap_or(base.relations),
            rules: nearby(base.rules),
            trees: self.trees.clone().or(base.trees),
            formulas: self.formulas.clone().or(base.formulas),
            review: self.review.clone().or(base.review),
        })
    }
}

impl EngineOptions {
    pub fn evaluation(&self) -> Evaluation {
        Evaluation {
            engine: self.engine,
            limits: Limits {
                bytes: self.max_memory.saturating_mul(1 << 20),
                rounds: self.max_rounds,
            },
        }
    }
}

/// Loads a rule set, and shows its warnings.
pub fn load_rules(name: &str) -> Result<RuleSet> {
    let rules = RuleSet::load(name)?;
    if !rules.loaded.warnings.is_empty() {
        anstream::eprintln!("{}", rules.loaded.warnings.render(true));
    }
    Ok(rules)
}

/// A recorded path as the user would type it here, since proofs cite it.
fn nearby(rules: String) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = Path::new(&rules)
        .strip_prefix(here)
        .ok()
        .and_then(Path::to_str);
    relative
        .filter(|path| shipped_name(path).is_none())
        .map_or(rules.clone(), str::to_owned)
}
