//! Finds the prediction for each gold annotation, though formats differ in spacing and case.

use foldhash::HashMap;

use crate::evaluate::Example;
use crate::framenet::Span;

/// An example whose offsets count only characters other than whitespace.
pub(super) struct Squeezed<'a> {
    pub wording: String,
    pub example: Example<'a>,
}

impl<'a> Squeezed<'a> {
    pub fn new(example: &Example<'a>) -> Self {
        let mut offsets = vec![0];
        for character in example.text.chars() {
            offsets.push(offsets[offsets.len() - 1] + u32::from(!character.is_whitespace()));
        }
        Self::by(example, example.text, &offsets)
    }

    /// Open-SESAME writes `UNK` for the words outside its vocabulary. If that alone makes the
    /// texts differ, this is the prediction as it would be on the gold text.
    pub fn restored(predicted: &Example<'a>, gold_text: &str) -> Option<Self> {
        let (mut offsets, mut offset) = (Vec::new(), 0);
        let mut gold_words = gold_text.split_whitespace();
        for word in predicted.text.split(' ') {
            let gold = gold_words.next()?;
            if word != "UNK" && word.to_lowercase() != gold.to_lowercase() {
                return None;
            }
            let end = offset + gold.chars().count() as u32;
            offsets.extend((offset..).take(word.chars().count()).map(|at| at.min(end)));
            offsets.push(end);
            offset = end;
        }
        (gold_words.next().is_none()).then(|| Self::by(predicted, gold_text, &offsets))
    }

    fn by(example: &Example<'a>, text: &str, offsets: &[u32]) -> Self {
        let offset = |at: u32| offsets.get(at as usize).copied().unwrap_or(u32::MAX);
        let squeeze = |span: &Span| Span {
            start: offset(span.start),
            end: offset(span.end),
        };
        let mut target: Vec<_> = example.target.iter().map(squeeze).collect();
        target.sort();
        // CoNLL cannot tell one piece of two words from two pieces.
        target.dedup_by(|next, piece| {
            let touches = next.start <= piece.end;
            if touches {
                piece.end = piece.end.max(next.end);
            }
            touches
        });
        let elements = example.elements.iter();
        Self {
            wording: text.to_lowercase().split_whitespace().collect(),
            example: Example {
                target,
                elements: elements
                    .map(|(name, span)| (*name, squeeze(span)))
                    .collect(),
                mapped: None,
                ..*example
            },
        }
    }

    pub fn site(&self) -> (&str, &[Span]) {
        (&self.wording, &self.example.target)
    }
}

/// For each gold annotation, the place of its prediction: the first free one with the same text
/// and target, and if possible the same frame.
pub(super) fn pair(gold: &[Squeezed], predicted: &[Squeezed]) -> Vec<Option<usize>> {
    let mut free = HashMap::<_, Vec<usize>>::default();
    for (place, prediction) in predicted.iter().enumerate() {
        free.entry(prediction.site()).or_default().push(place);
    }
    let mut partners = vec![None; gold.len()];
    for any_frame in [false, true] {
        for (gold, partner) in gold.iter().zip(&mut partners) {
            if let Some(rivals) = free.get_mut(&gold.site()).filter(|_| partner.is_none()) {
                let suits = |&rival: &usize| {
                    any_frame || predicted[rival].example.frame == gold.example.frame
                };
                *partner = rivals.iter().position(suits).map(|at| rivals.remove(at));
            }
        }
    }
    partners
}
