//! Scores VerbNet roles against a gold standard.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;
use std::io::BufRead;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::input::{Lines, json_mistake, open_text};
use crate::style::{Columns, grouped};

/// Each role with those directly beneath it. TakeFive's paper gives its weights but no hierarchy.
const HIERARCHY: [(&str, &[&str]); 13] = [
    ("actor", &["causer"]),
    ("causer", &["agent", "stimulus", "precondition", "affector"]),
    ("agent", &["co-agent"]),
    (
        "undergoer",
        &[
            "theme",
            "patient",
            "pivot",
            "instrument",
            "attribute",
            "beneficiary",
            "predicate",
        ],
    ),
    ("theme", &["co-theme", "topic"]),
    ("patient", &["co-patient", "experiencer"]),
    (
        "place",
        &["location", "source", "goal", "trajectory", "path", "value"],
    ),
    ("source", &["initial-location", "initial-state", "material"]),
    ("goal", &["destination", "result"]),
    ("destination", &["recipient"]),
    ("result", &["product"]),
    ("value", &["extent", "asset"]),
    ("time", &["final-time", "duration"]),
];

/// The labels of one verb.
#[derive(Debug, Deserialize)]
#[serde(expecting = "an object with `doc`, `sent`, `verb` and `args`")]
struct Verb {
    doc: Value,
    sent: Value,
    verb: usize,
    class: Option<String>,
    #[serde(default)]
    args: Vec<Filler>,
}

#[derive(Debug, Deserialize)]
struct Filler {
    role: String,
    head: usize,
    start: Option<usize>,
    end: Option<usize>,
    /// Other spans of the same argument, such as a relative pronoun.
    #[serde(default)]
    alt: Vec<(usize, usize)>,
}

/// A file of labels, by document, sentence and verb.
#[derive(Debug, Default)]
pub struct Labels(BTreeMap<(String, String, usize), Verb>);

impl Labels {
    pub fn open(path: &Path) -> Result<Self> {
        Self::read(open_text(path)?, &path.display().to_string())
    }

    /// Whether the file's first line holds roles, and not a FrameNet annotation.
    pub fn are_in(path: &Path) -> bool {
        let lines = open_text(path).into_iter().flat_map(BufRead::lines);
        let first = lines.map_while(Result::ok).find(|it| !it.trim().is_empty());
        let first = first.and_then(|line| serde_json::from_str::<Value>(&line).ok());
        first.is_some_and(|line| line.get("verb").is_some() && line.get("args").is_some())
    }

    /// Errors call the input `name`.
    pub fn read(input: impl BufRead, name: &str) -> Result<Self> {
        let mut labels = Self::default();
        let mut lines = Lines::new(input, name);
        while let Some(line) = lines.next_line()? {
            let place = || format!("{name}:{}", lines.number);
            let line = line.trim();
            if line.is_empty() {
                continue;
            }
            let mut verb: Verb = serde_json::from_str(line).map_err(|error| {
                anyhow!("{}:{}: {}", place(), error.column(), json_mistake(&error))
            })?;
            for filler in &mut verb.args {
                filler.role = match filler.role.trim().to_lowercase().replace('_', "-") {
                    cause if cause == "cause" => "causer".to_owned(),
                    role => role,
                };
            }
            match labels
                .0
                .entry((verb.doc.to_string(), verb.sent.to_string(), verb.verb))
            {
                Entry::Vacant(entry) => entry.insert(verb),
                Entry::Occupied(entry) => {
                    let (doc, sent, verb) = entry.key();
                    bail!(
                        "{}: a second line for verb {verb} of sentence {sent} of {doc}",
                        place()
                    )
                }
            };
        }
        Ok(labels)
    }
}

/// Percentages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Measure {
    pub p: f64,
    pub r: f64,
    pub f1: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Score {
    pub verbs: usize,
    pub gold_args: usize,
    pub predicted_args: usize,
    /// Predicted verbs that the gold lacks. The gold may be partial, so they are not errors.
    pub unscored_verbs: usize,
    /// The same role, with the predicted head inside the gold span.
    pub strict: Measure,
    /// The same role and the same head.
    pub head: Measure,
    /// As strict, but an ancestor or descendant earns a half, and a sibling a quarter.
    pub weighted: Measure,
    /// Any weighted credit counts in full.
    pub lenient: Measure,
    pub unlabelled: Measure,
    /// The share of gold verbs that got the right top-level class.
    pub class: f64,
}

impl Score {
    pub fn new(gold: &Labels, predicted: &Labels) -> Self {
        let pairs = || (gold.0.iter()).map(|(key, gold)| (predicted.0.get(key), gold));
        let found = || pairs().filter_map(|(predicted, gold)| Some((predicted?, gold)));
        let gold_args = gold.0.values().map(|verb| verb.args.len()).sum();
        let predicted_args = found().map(|(predicted, _)| predicted.args.len()).sum();
        let measure = |credit: &dyn Fn(&Filler, &Filler) -> f64| {
            let hits =
                found().map(|(predicted, gold)| matched(&predicted.args, &gold.args, credit));
            let hits: f64 = hits.sum();
            Measure {
                p: percent(hits, predicted_args),
                r: percent(hits, gold_args),
                f1: percent(2.0 * hits, predicted_args + gold_args),
            }
        };
        let weight = |ours: &Filler, gold: &Filler| {
            f64::from(gold.covers(ours.head)) * kinship(&ours.role, &gold.role)
        };
        let same_class = pairs().filter(|(ours, gold)| ours.and_then(top_class) == top_class(gold));
        Self {
            verbs: gold.0.len(),
            gold_args,
            predicted_args,
            unscored_verbs: predicted.0.len() - found().count(),
            strict: measure(&|ours, gold| weight(ours, gold).floor()),
            head: measure(&|ours, gold| {
                f64::from(ours.head == gold.head && ours.role == gold.role)
            }),
            weighted: measure(&weight),
            lenient: measure(&|ours, gold| weight(ours, gold).ceil()),
            unlabelled: measure(&|ours, gold| f64::from(gold.covers(ours.head))),
            class: percent(same_class.count() as f64, gold.0.len()),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut table = Columns::new(0, &[1, 2, 3]);
        table.header(["Roles", "P", "R", "F1"]);
        for (name, measure) in [
            ("strict", self.strict),
            ("exact head", self.head),
            ("weighted", self.weighted),
            ("lenient", self.lenient),
            ("unlabelled", self.unlabelled),
        ] {
            let figures = [measure.p, measure.r, measure.f1].map(|it| format!("{it:.1}"));
            table.row([name.to_owned()].into_iter().chain(figures));
        }
        let [verbs, gold, predicted, unscored] = [
            self.verbs,
            self.gold_args,
            self.predicted_args,
            self.unscored_verbs,
        ]
        .map(grouped);
        writeln!(
            out,
            "{table}\nRight class: {:.1}% of {verbs} verbs",
            self.class
        )?;
        writeln!(out, "Arguments: {gold} gold, {predicted} predicted")?;
        writeln!(
            out,
            "Predicted verbs that the gold lacks, not scored: {unscored}"
        )
    }
}

impl Filler {
    /// Without a span, it covers its head alone.
    fn covers(&self, token: usize) -> bool {
        let own = self
            .start
            .zip(self.end)
            .unwrap_or((self.head, self.head.saturating_add(1)));
        (self.alt.iter().chain([&own])).any(|&(start, end)| (start..end).contains(&token))
    }
}

/// The total credit of matching one to one, the best pairs first.
fn matched(ours: &[Filler], gold: &[Filler], credit: &dyn Fn(&Filler, &Filler) -> f64) -> f64 {
    let pairs = (0..ours.len()).flat_map(|i| (0..gold.len()).map(move |j| (i, j)));
    let mut pairs: Vec<_> = pairs
        .map(|(i, j)| (credit(&ours[i], &gold[j]), i, j))
        .collect();
    pairs.sort_by(|left, right| right.0.total_cmp(&left.0));
    let mut taken: Vec<(f64, usize, usize)> = Vec::new();
    for pair in pairs {
        if taken
            .iter()
            .all(|other| other.1 != pair.1 && other.2 != pair.2)
        {
            taken.push(pair);
        }
    }
    taken.iter().map(|pair| pair.0).sum()
}

fn kinship(one: &str, other: &str) -> f64 {
    let is_above = |upper, lower| {
        std::iter::successors(parent(lower), |&role| parent(role)).any(|role| role == upper)
    };
    match parent(one) {
        _ if one == other => 1.0,
        _ if is_above(one, other) || is_above(other, one) => 0.5,
        Some(shared) if parent(other) == Some(shared) => 0.25,
        _ => 0.0,
    }
}

fn parent(role: &str) -> Option<&'static str> {
    let family = HIERARCHY.iter().find(|family| family.1.contains(&role));
    family.map(|family| family.0)
}

/// `13.1` for `give-13.1-1`.
fn top_class(verb: &Verb) -> Option<&str> {
    let mut parts = verb.class.as_deref()?.split('-');
    parts.find(|part| part.starts_with(|first: char| first.is_ascii_digit()))
}

fn percent(part: f64, whole: usize) -> f64 {
    (1000.0 * part / whole.max(1) as f64).round().abs() / 10.0
}
