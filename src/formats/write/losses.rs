//! What a format cannot hold.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::Serialize;

use crate::formats::Line;

macro_rules! losses {
    ($($name:ident $description:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Loss {
            $($name,)*
        }

        impl Loss {
            const ALL: &[Self] = &[$(Self::$name,)*];

            /// A plural noun phrase, to follow a count.
            pub fn describe(self) -> &'static str {
                match self {
                    $(Self::$name => $description,)*
                }
            }
        }
    };
}

losses! {
    BorrowedTarget "lines with a borrowed target, which are marked but would train frame identification; --borrowed omit leaves them out",
    BorrowedUnit "units added with the status Borrowed, to hold exemplars with a borrowed target",
    AddedUnit "units added with the status Added, to hold exemplars of a word that the frame does not list",
    UnitMadeUp "lines whose unit lacked a name or a part of speech, and was completed",
    Unannotated "sets that nobody has labelled (UNANN), written as having no elements",
    HigherRank "labels of a higher rank, left out",
    NullInstantiation "null instantiations, left out",
    OverlappingElement "labels that overlap an earlier one, left out",
    TargetPiece "later pieces of a gapped target, left out",
    SharedTarget "further frames on one target, of which SemEval's scorer keeps one",
    TokenSplit "tokens split at the border of a span",
    SpanWidened "spans widened to whole tokens",
    BlankElement "labels on nothing but whitespace, left out",
    TargetWithoutWord "lines whose target is whitespace, or whose sentence has no tree, left out",
    ControlCharacter "control characters that XML cannot hold, replaced by U+FFFD",
    DefinitionExample "examples in definitions, left out",
}

#[derive(Default)]
pub struct Losses([AtomicUsize; Loss::ALL.len()]);

impl Losses {
    pub fn add(&self, loss: Loss, count: impl Into<usize>) {
        let count = count.into();
        if count > 0 {
            self.0[loss as usize].fetch_add(count, Relaxed);
        }
    }

    /// For a format that holds only a frame, a target and overt rank-1 elements.
    pub fn add_flattened(&self, line: &Line) {
        self.add(Loss::HigherRank, line.other_ranks.len());
        self.add(Loss::NullInstantiation, line.null_instantiations.len());
        self.add(
            Loss::Unannotated,
            line.status == "UNANN" && line.elements.is_empty(),
        );
        self.add(Loss::BorrowedTarget, line.is_borrowed());
    }

    pub fn counts(&self) -> BTreeMap<Loss, usize> {
        let counts = (Loss::ALL.iter()).map(|&loss| (loss, self.0[loss as usize].load(Relaxed)));
        counts.filter(|count| count.1 > 0).collect()
    }
}
