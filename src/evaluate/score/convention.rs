//! How the labels of one annotation are counted.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;

use super::Tally;
use crate::evaluate::{Example, Inventory};
use crate::framenet::Span;

/// In both, spans must be exact, and a core element counts 1 and any other 0.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Convention {
    /// Arguments only, as in Open-SESAME's evaluation
    #[default]
    OpenSesame,
    /// A point for each frame too, as in the SemEval-07 script with exact frames
    Semeval,
}

impl fmt::Display for Convention {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::OpenSesame => "Open-SESAME's convention (arguments only)",
            Self::Semeval => "SemEval-07's convention (frames and arguments)",
        })
    }
}

impl Convention {
    /// Both must count offsets in the same way. Either may be missing.
    pub fn compare(
        self,
        gold: Option<&Example>,
        predicted: Option<&Example>,
        inventory: &Inventory,
    ) -> Tally {
        let [wanted, given] = [gold, predicted].map(|side| self.items(side));
        let [gold_frame, predicted_frame] = [gold, predicted].map(|side| side.map(|it| it.frame));
        // Open-SESAME never looks at the predicted frame.
        let (judged_frame, frame_point) = match self {
            Self::OpenSesame => (gold_frame.or(predicted_frame), 0.0),
            Self::Semeval => (predicted_frame, 1.0),
        };
        let worth = |frame: Option<&str>, items: &mut dyn Iterator<Item = &Item>| {
            frame.map_or(0.0, |frame| {
                let weights = items.map(|item| inventory.weight(frame, item.0));
                frame_point + weights.sum::<f64>()
            })
        };
        let agreed_frame = gold_frame.filter(|_| gold_frame == judged_frame);
        Tally {
            annotations: usize::from(gold.is_some()),
            correct: worth(agreed_frame, &mut wanted.intersection(&given)),
            predicted: worth(judged_frame, &mut given.iter()),
            gold: worth(gold_frame, &mut wanted.iter()),
        }
    }

    fn items<'a>(self, example: Option<&Example<'a>>) -> BTreeSet<Item<'a>> {
        let mut pieces = BTreeMap::<_, BTreeSet<_>>::new();
        for &(name, span) in example.iter().flat_map(|example| &example.elements) {
            let stands_alone = self == Self::Semeval && name == "Path";
            let group = pieces.entry((name, stands_alone.then_some(span)));
            group.or_default().insert(span);
        }
        let items = pieces.into_iter();
        items.map(|((name, _), spans)| (name, spans)).collect()
    }
}

/// An element with all of its pieces, which is right or wrong as a whole.
type Item<'a> = (&'a str, BTreeSet<Span>);
