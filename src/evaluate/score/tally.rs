//! Weighted counts of labels, and the measures that follow from them.

use std::iter::Sum;
use std::ops::AddAssign;

use serde::ser::{Serialize, SerializeStruct, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub annotations: usize,
    pub correct: f64,
    pub predicted: f64,
    pub gold: f64,
}

/// The measures run from 0 to 100, and are 0 where nothing is counted.
impl Tally {
    pub fn precision(self) -> f64 {
        percent(self.correct, self.predicted)
    }

    pub fn recall(self) -> f64 {
        percent(self.correct, self.gold)
    }

    pub fn f1(self) -> f64 {
        percent(2.0 * self.correct, self.predicted + self.gold)
    }
}

fn percent(part: f64, whole: f64) -> f64 {
    if whole > 0.0 {
        100.0 * part / whole
    } else {
        0.0
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.annotations += other.annotations;
        self.correct += other.correct;
        self.predicted += other.predicted;
        self.gold += other.gold;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut total = Self::default();
        tallies.for_each(|tally| total += tally);
        total
    }
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Tally", 7)?;
        fields.serialize_field("precision", &self.precision())?;
        fields.serialize_field("recall", &self.recall())?;
        fields.serialize_field("f1", &self.f1())?;
        fields.serialize_field("annotations", &self.annotations)?;
        fields.serialize_field("correct", &self.correct)?;
        fields.serialize_field("predicted", &self.predicted)?;
        fields.serialize_field("gold", &self.gold)?;
        fields.end()
    }
}
