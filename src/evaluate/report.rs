//! Scores and comparisons, in words and tables.

use std::cmp::Reverse;
use std::fmt::{self, Display};

use super::{Comparison, Measure, RARE_BELOW, Score, Tally, Unpaired, Verdict};
use crate::style::{BAD, Columns, GOOD, HEADING, counted, grouped, paint};

const FRAMES_SHOWN: usize = 10;
const UNPAIRED_SHOWN: usize = 5;

impl Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sources: Vec<_> = self.options.sources.iter().map(|it| it.name()).collect();
        let share = match self.options.train_share {
            1.0 => String::new(),
            share => format!("{}% of ", (share * 1e6).round() / 1e4),
        };
        writeln!(
            out,
            "FrameNet {}, trained on {share}{}: {}, {}{}",
            self.options.framenet,
            sources.join(", "),
            counted(self.rows[0].originals, "original"),
            counted(self.seeds.len(), "seed"),
            if self.honours_mapped {
                ""
            } else {
                ", `mapped` ignored"
            }
        )?;
        writeln!(
            out,
            "Scored on {}, {} with gold frames, in {}\n",
            self.part.name(),
            counted(self.annotations, "annotation"),
            self.convention
        )?;
        let mut table = Columns::new(0, &[1, 2, 3, 4, 6]);
        let gain_heading = "Gain [95%]";
        table.header([
            "Rules",
            "Transfers",
            "P",
            "R",
            "F1",
            gain_heading,
            "Rare F1",
            gain_heading,
        ]);
        let gain = |measure: &Measure| measure.gain.map_or(String::new(), |it| it.to_string());
        for row in &self.rows {
            table.row([
                row.rules.clone(),
                grouped(row.transfers),
                format!("{:.2}", row.overall.precision),
                format!("{:.2}", row.overall.recall),
                format!("{:.2}", row.overall.f1),
                gain(&row.overall),
                format!("{:.2}", row.rare_frames.f1),
                gain(&row.rare_frames),
            ]);
        }
        writeln!(out, "{table}")?;
        for row in &self.rows {
            if let (Some(overall), Some(rare)) = (row.overall.verdict, row.rare_frames.verdict) {
                writeln!(
                    out,
                    "{}: {overall} overall; {rare} on rare frames.",
                    row.rules
                )?;
            }
        }
        writeln!(
            out,
            "A rare frame has under {RARE_BELOW} original annotations."
        )
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Helps => paint(GOOD, "helps").fmt(out),
            Self::Hurts => paint(BAD, "hurts").fmt(out),
            Self::NoMeasurableDifference => "no measurable difference".fmt(out),
        }
    }
}

impl Score {
    pub fn report(&self, every_frame: bool) -> impl Display {
        fmt::from_fn(move |out| {
            writeln!(
                out,
                "{}  precision {:.2}  recall {:.2}  on {}, in {}\n",
                paint(HEADING, format_args!("F1 {:.2}", self.overall.f1())),
                self.overall.precision(),
                self.overall.recall(),
                counted(self.overall.annotations, "annotation"),
                self.convention
            )?;
            let bands = (self.by_training_frequency.iter())
                .map(|band| (band.training_annotations, band.tally))
                .filter(|(_, tally)| *tally != Tally::default());
            writeln!(out, "{}", tallies("Training annotations", bands))?;
            let frames = self.by_frame.iter();
            let mut frames: Vec<_> = frames.map(|(name, &tally)| (&**name, tally)).collect();
            frames.sort_by_key(|(_, tally)| Reverse(tally.annotations));
            if !every_frame {
                frames.truncate(FRAMES_SHOWN);
            }
            let hidden = self.by_frame.len() - frames.len();
            write!(out, "{}", tallies("Frame", frames))?;
            if hidden > 0 {
                writeln!(out, "… and {} more; --by-frame lists them", grouped(hidden))?;
            }
            list(
                out,
                "Gold annotations with no prediction",
                &self.unpaired_gold,
            )?;
            list(
                out,
                "Predictions with no gold annotation",
                &self.unpaired_predictions,
            )?;
            if self.other_frame > 0 {
                let count = grouped(self.other_frame);
                writeln!(
                    out,
                    "\nPredictions with another frame than the gold one: {count}"
                )?;
            }
            if let Some(first) = self.unknown_frames.first() {
                writeln!(
                    out,
                    "\nThe release lacks {}, such as {first}, whose elements all count as core. Is --framenet right?",
                    counted(self.unknown_frames.len(), "frame")
                )?;
            }
            Ok(())
        })
    }
}

fn tallies<'a>(heading: &str, rows: impl IntoIterator<Item = (&'a str, Tally)>) -> Columns {
    let mut table = Columns::new(0, &[1, 2, 3, 4]);
    table.header([heading, "Scored", "P", "R", "F1"]);
    for (name, tally) in rows {
        let [precision, recall, f1] =
            [tally.precision(), tally.recall(), tally.f1()].map(|it| format!("{it:.2}"));
        table.row([
            name.to_owned(),
            grouped(tally.annotations),
            precision,
            recall,
            f1,
        ]);
    }
    table
}

fn list(out: &mut fmt::Formatter, heading: &str, unpaired: &[Unpaired]) -> fmt::Result {
    if unpaired.is_empty() {
        return Ok(());
    }
    let counted = unpaired.iter().filter(|one| one.counted).count();
    writeln!(
        out,
        "\n{heading}: {} ({} counted as wrong, {} skipped)",
        grouped(unpaired.len()),
        grouped(counted),
        grouped(unpaired.len() - counted)
    )?;
    for one in unpaired.iter().take(UNPAIRED_SHOWN) {
        writeln!(out, "  no. {}, {}: {}", one.number, one.frame, one.text)?;
    }
    match unpaired.len() > UNPAIRED_SHOWN {
        true => writeln!(out, "  … --format json lists them all"),
        false => Ok(()),
    }
}
