//! Each feature through the library, for `benches/all.py`.
//!
//! Each line of standard input is a feature, its rules and its question, as a JSON list. The answer
//! is the seconds that it took.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, BufWriter};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::Parser;
use framelog::augment::{Augmentation, Summary};
use framelog::cache::Cache;
use framelog::cli::FactOptions;
use framelog::corpus::Corpus;
use framelog::diff::Diff;
use framelog::evaluate::{Contender, Experiment, Part, Protocol, Training};
use framelog::explain::{Explainer, View};
use framelog::facts::Facts;
use framelog::fixpoint::{Evaluation, Fixpoint, Reuse};
use framelog::formats::{Borrowed, Export, Format};
use framelog::framenet::Source;
use framelog::label::{self, Input, Labeller, Reader, Writer};
use framelog::options::Options;
use framelog::query::Query;
use framelog::report::{DEFAULT_SAMPLE, Report, Request};
use framelog::rule_set::RuleSet;
use framelog::trees::{conllu, load_parser};
use framelog::valence::{self, Dictionary};
use framelog_english::Spacing;

#[derive(Parser)]
struct Arguments {
    /// Where features write
    output: PathBuf,
    /// Sentences to parse and label, one a line
    text: PathBuf,
    #[command(flatten)]
    facts: FactOptions,
}

struct Features {
    output: PathBuf,
    text: PathBuf,
    options: Options,
    cache: Cache,
    evaluation: Evaluation,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let features = Features {
        options: arguments.facts.options()?,
        output: arguments.output,
        text: arguments.text,
        cache: Cache::for_user()?,
        evaluation: Evaluation::default(),
    };
    let mut facts = None;
    for line in io::stdin().lines() {
        let [name, rules, question]: [String; 3] = serde_json::from_str(&line?)?;
        facts = facts.filter(|_| name != "load");
        let start = Instant::now();
        match &facts {
            None => facts = Some(Facts::load(&features.options, &features.cache)?),
            Some(facts) => features.run(facts, &name, &rules, &question)?,
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}

impl Features {
    fn run(&self, facts: &Facts, name: &str, rules: &str, question: &str) -> Result<()> {
        let load = || RuleSet::load(rules);
        match name {
            "augment" => self.augment(facts, &load()?)?,
            "why" | "why-not" => {
                let rules = load()?;
                let fixpoint = Fixpoint::new(facts, &rules, self.evaluation, Reuse::Cached)?;
                let mut explainer = Explainer::new(&fixpoint);
                let answer = match name {
                    "why" => explainer.why(question, None)?,
                    _ => explainer.why_not(question, None)?,
                };
                black_box(answer.text(View::Short));
            }
            "query" => {
                let answers = Query::new(rules, question)?.answer(facts, self.evaluation, None)?;
                answers.write_tsv(&mut self.file()?)?;
            }
            "diff" => {
                let sides = [&load()?, &RuleSet::load(question)?];
                black_box(Diff::new(facts, sides, self.evaluation, 3)?.text(10));
            }
            "convert" => self.convert()?,
            "report" => self.report(&load()?)?,
            "valence" => self.valence(facts, &RuleSet::load(valence::rule_set_name(rules))?)?,
            "evaluate" => self.evaluate(&load()?)?,
            "parse" => self.parse()?,
            "label" => self.label(RuleSet::load(label::rule_set_name(rules))?)?,
            _ => bail!("there is no feature `{name}`"),
        }
        Ok(())
    }

    fn file(&self) -> Result<BufWriter<File>> {
        let file = File::create(&self.output).context("cannot write the output")?;
        Ok(BufWriter::new(file))
    }

    fn augment(&self, facts: &Facts, rules: &RuleSet) -> Result<()> {
        let export = Export::begin(&self.output, Format::Jsonl, Borrowed::Keep)?;
        let fixpoint = Fixpoint::new(facts, rules, self.evaluation, Reuse::Nothing)?;
        let added = Augmentation::new(&fixpoint)?;
        drop(fixpoint);
        let summary = Summary::new(&self.options, facts, &added);
        export.augmented(facts, rules, &added, &summary).map(drop)
    }

    fn convert(&self) -> Result<()> {
        let export = Export::begin(&self.output, Format::Conll09, Borrowed::Keep)?;
        let corpus = Corpus::load_unmerged(&self.options.corpus, &self.cache)?;
        let facts = Facts::new(corpus, &self.options, &self.cache)?;
        export.converted(&facts, &self.options).map(drop)
    }

    fn report(&self, rules: &RuleSet) -> Result<()> {
        let request = Request {
            options: &self.options,
            rules,
            against: None,
            valence: None,
            frames: &[],
            sample: DEFAULT_SAMPLE,
            evaluation: self.evaluation,
        };
        let page = Report::new(&request, &self.cache)?.html();
        Ok(fs::write(&self.output, page)?)
    }

    fn valence(&self, facts: &Facts, rules: &RuleSet) -> Result<()> {
        let mut options = self.options.clone();
        options.corpus.sources = valence::default_options().corpus.sources;
        let corpus = Corpus::new(facts.corpus.release.clone(), &options.corpus)?;
        let facts = Facts::new(corpus, &options, &self.cache)?;
        let fixpoint = Fixpoint::new(&facts, rules, self.evaluation, Reuse::Cached)?;
        let entries = Dictionary::new(&fixpoint)?.entries;
        Ok(serde_json::to_writer(self.file()?, &entries)?)
    }

    fn evaluate(&self, rules: &RuleSet) -> Result<()> {
        let mut options = self.options.clone();
        (options.corpus.sources, options.corpus.train_share) = (vec![Source::Fulltext], 0.1);
        let protocol = Protocol {
            part: Part::Dev,
            seeds: 1,
            ignore_mapped: false,
            evaluation: self.evaluation,
            training: Training::default(),
        };
        let contenders = [Contender::new(rules, &self.options.relations)];
        let mut experiment = Experiment::new(&options, protocol, &self.cache)?;
        black_box(
            experiment
                .compare(&contenders, options.corpus.train_share)?
                .to_string(),
        );
        Ok(())
    }

    fn parse(&self) -> Result<()> {
        let (text, mut out) = (fs::read_to_string(&self.text)?, self.file()?);
        let parser = load_parser(&self.cache, Spacing::Ordinary)?;
        for sentence in parser.parse_sentences(&Vec::from_iter(text.lines()))? {
            let tokens = sentence.tokens.iter().map(Into::into);
            conllu::write(&mut out, sentence.text, tokens)?;
        }
        Ok(())
    }

    fn label(&self, rules: RuleSet) -> Result<()> {
        let framenet = self.options.corpus.framenet.clone();
        let labeller = Labeller::new(rules, framenet, self.evaluation, &self.cache)?;
        let mut reader = Reader::new(File::open(&self.text)?, "text", Input::Lines, &self.cache);
        let mut writer = Writer::new(self.file()?, label::Format::Jsonl, "urn:unused:")?;
        while let batches = reader.next_batches()?
            && !batches.is_empty()
        {
            writer.write(&labeller.label(batches)?)?;
        }
        Ok(writer.finish().map(drop)?)
    }
}
