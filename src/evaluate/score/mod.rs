//! Span-exact scores for argument identification.

mod convention;
mod pairing;
mod tally;

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};
use serde::Serialize;

use super::{Example, Inventory};
use crate::corpus::Corpus;
use crate::formats::Record;
pub use convention::Convention;
use pairing::{Squeezed, pair};
pub use tally::Tally;

/// A frame with fewer training annotations than this is rare.
pub const RARE_BELOW: usize = 5;

const BANDS: [(&str, usize); 5] = [
    ("0", 0),
    ("1-4", 1),
    ("5-19", RARE_BELOW),
    ("20-99", 20),
    ("100+", 100),
];

/// How many original training annotations each frame has.
#[derive(Debug, Default)]
pub struct Frequencies<'a>(HashMap<&'a str, usize>);

impl<'a> FromIterator<&'a str> for Frequencies<'a> {
    fn from_iter<I: IntoIterator<Item = &'a str>>(frames: I) -> Self {
        let mut counts = HashMap::default();
        for frame in frames {
            *counts.entry(frame).or_default() += 1;
        }
        Self(counts)
    }
}

impl<'a> Frequencies<'a> {
    pub fn of_corpus(corpus: &'a Corpus) -> Self {
        let frames = corpus.train.iter().map(|&id| corpus.release[id].frame);
        frames.map(|id| corpus.release[id].name.as_str()).collect()
    }

    pub fn of_records(records: &'a [Record]) -> Self {
        let originals = records.iter().filter(|record| record.origin.is_none());
        originals.map(|record| record.frame.as_str()).collect()
    }

    pub fn of(&self, frame: &str) -> usize {
        self.0.get(frame).copied().unwrap_or(0)
    }
}

#[derive(Debug, Serialize)]
pub struct Score {
    pub convention: Convention,
    #[serde(flatten)]
    pub overall: Tally,
    pub rare_frames: Tally,
    pub by_training_frequency: Vec<Band>,
    pub by_frame: BTreeMap<String, Tally>,
    /// Gold annotations that have no prediction.
    pub unpaired_gold: Vec<Unpaired>,
    /// Predictions that have no gold annotation.
    pub unpaired_predictions: Vec<Unpaired>,
    /// Pairs whose frames differ.
    pub other_frame: usize,
    /// Gold frames that the inventory lacks.
    pub unknown_frames: BTreeSet<String>,
}

#[derive(Debug, Serialize)]
pub struct Band {
    pub training_annotations: &'static str,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Debug, Serialize)]
pub struct Unpaired {
    /// Its place among the annotations of its file, from 1.
    pub number: usize,
    pub frame: String,
    pub text: String,
    /// SemEval-07 skips a sentence that only one side has.
    pub counted: bool,
}

impl Score {
    pub fn new(
        gold: &[Example],
        predicted: &[Example],
        convention: Convention,
        inventory: &Inventory,
        frequencies: &Frequencies,
    ) -> Self {
        let predicted: Vec<_> = (predicted.iter().enumerate())
            .map(|(place, prediction)| {
                let in_place = gold.get(place).filter(|_| prediction.text.contains("UNK"));
                in_place
                    .and_then(|gold| Squeezed::restored(prediction, gold.text))
                    .unwrap_or_else(|| Squeezed::new(prediction))
            })
            .collect();
        let gold: Vec<_> = gold.iter().map(Squeezed::new).collect();
        let partners = pair(&gold, &predicted);
        let [gold_texts, predicted_texts]: [HashSet<_>; 2] =
            [&gold, &predicted].map(|side| side.iter().map(|one| &one.wording).collect());
        let unpaired = |place: usize, one: &Squeezed, other_side: &HashSet<_>| Unpaired {
            number: place + 1,
            frame: one.example.frame.to_owned(),
            text: one.example.text.to_owned(),
            counted: convention == Convention::OpenSesame || other_side.contains(&one.wording),
        };

        let mut by_frame = BTreeMap::<String, Tally>::new();
        let mut count = |frame: &str, gold, predicted| {
            *by_frame.entry(frame.to_owned()).or_default() +=
                convention.compare(gold, predicted, inventory);
        };
        let (mut unpaired_gold, mut unpaired_predictions) = (Vec::new(), Vec::new());
        let mut other_frame = 0;
        for (place, (one, partner)) in gold.iter().zip(&partners).enumerate() {
            let prediction = partner.map(|partner| &predicted[partner].example);
            let alone = (prediction.is_none()).then(|| unpaired(place, one, &predicted_texts));
            if alone.as_ref().is_none_or(|alone| alone.counted) {
                count(one.example.frame, Some(&one.example), prediction);
            }
            other_frame += usize::from(prediction.is_some_and(|it| it.frame != one.example.frame));
            unpaired_gold.extend(alone);
        }
        let taken: HashSet<_> = partners.into_iter().flatten().collect();
        for (place, one) in predicted.iter().enumerate() {
            if !taken.contains(&place) {
                let alone = unpaired(place, one, &gold_texts);
                if alone.counted {
                    count(one.example.frame, None, Some(&one.example));
                }
                unpaired_predictions.push(alone);
            }
        }

        let within = |from: usize, to: usize| {
            let frames = by_frame.iter();
            let inside = frames.filter(|(frame, _)| (from..to).contains(&frequencies.of(frame)));
            inside.map(|(_, &tally)| tally).sum()
        };
        let ends = BANDS.iter().skip(1).map(|band| band.1).chain([usize::MAX]);
        let frames = gold.iter().map(|one| one.example.frame);
        Self {
            convention,
            overall: within(0, usize::MAX),
            rare_frames: within(0, RARE_BELOW),
            by_training_frequency: (BANDS.iter().zip(ends))
                .map(|(&(name, from), to)| Band {
                    training_annotations: name,
                    tally: within(from, to),
                })
                .collect(),
            by_frame,
            unpaired_gold,
            unpaired_predictions,
            other_frame,
            unknown_frames: frames
                .filter(|&frame| !inventory.0.contains_key(frame))
                .map(str::to_owned)
                .collect(),
        }
    }
}
