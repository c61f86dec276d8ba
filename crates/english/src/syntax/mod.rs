//! Dependency trees, by greedy transitions.

mod crossing;
mod state;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Deserialize;

use self::state::{Action, CONTEXT};
pub use self::state::{Arc, State};
use crate::Boundaries;
use crate::error::{Cause, ModelError};
use crate::files::Folder;
use crate::network::{Dense, WIDTH, Weights, best};

const HIDDEN: usize = 64;
/// Each hidden unit is the higher of two.
const UNITS: usize = 2 * HIDDEN;

#[derive(Deserialize)]
struct StoredMoves {
    /// JSON: for each action, how often each label was seen in training.
    moves: String,
}

pub struct Syntax {
    moves: Vec<(Action, String)>,
    narrower: Dense,
    /// What a word adds to the hidden units from each place in the context.
    contributor: Dense,
    /// What an empty place adds.
    absent: Vec<f32>,
    biases: Vec<f32>,
    scorer: Dense,
}

impl Syntax {
    pub fn load(folder: Folder) -> Result<Self, ModelError> {
        let moves = folder.msgpack("parser/moves", numbered_moves)?;
        folder.msgpack("parser/model", |weights: Weights| {
            let linear = |nth, outputs, inputs| -> Result<_, Cause> {
                Ok(Dense::linear(
                    &weights.array("linear", nth, "W", &[outputs, inputs])?,
                    &weights.array("linear", nth, "b", &[outputs])?,
                ))
            };
            let affine = |name, shape| weights.array("precomputable_affine", 0, name, shape);
            Ok(Self {
                narrower: linear(1, HIDDEN, WIDTH)?,
                contributor: Dense::linear(
                    &affine("W", &[CONTEXT, HIDDEN, 2, HIDDEN])?,
                    &[0.0; CONTEXT * UNITS],
                ),
                absent: affine("pad", &[1, CONTEXT, HIDDEN, 2])?,
                biases: affine("b", &[HIDDEN, 2])?,
                scorer: linear(0, moves.len(), HIDDEN)?,
                moves,
            })
        })
    }

    /// Takes the vectors of several texts, which have these `lengths`, and gives their final states.
    pub fn parse(
        &self,
        vectors: &[f32],
        lengths: &[usize],
        boundaries: Boundaries,
    ) -> Vec<State<'_>> {
        let (mut narrow, mut contributions, mut scores) = (Vec::new(), Vec::new(), Vec::new());
        self.narrower.apply(vectors.chunks(WIDTH), &mut narrow);
        self.contributor
            .apply(narrow.chunks(self.narrower.stride()), &mut contributions);

        let mut states: Vec<_> = lengths
            .iter()
            .map(|&length| State::new(length, boundaries))
            .collect();
        let mut rest = contributions.as_slice();
        let own_rows = lengths.iter().map(|length| {
            rest.split_off(..length * self.contributor.stride())
                .expect("each word has a row")
        });
        // The texts move in step, so that their scores are one matrix product.
        let mut active: Vec<_> = states.iter_mut().zip(own_rows).collect();
        let mut hidden = Vec::new();
        loop {
            active.retain(|(state, _)| !state.is_final());
            if active.is_empty() {
                break;
            }
            hidden.clear();
            hidden.extend(
                active
                    .iter()
                    .map(|(state, rows)| self.hidden_units(state, rows)),
            );
            self.scorer
                .apply(hidden.iter().map(|units| &units[..]), &mut scores);
            for ((state, _), scores) in active.iter_mut().zip(scores.chunks(self.scorer.stride())) {
                let allowed = Action::ALL.map(|action| state.allows(action));
                let choices = (self.moves.iter().zip(scores).enumerate())
                    .filter(|(_, ((action, _), _))| allowed[*action as usize])
                    .map(|(place, (_, &score))| (place, score));
                let (action, label) = &self.moves[best(choices).expect("some action is allowed")];
                state.apply(*action, label);
            }
        }
        for state in &mut states {
            crossing::restore_crossing_arcs(&mut state.arcs);
        }
        states
    }

    fn hidden_units(&self, state: &State, contributions: &[f32]) -> [f32; HIDDEN] {
        let mut sums = [0.0; UNITS];
        let rows = state
            .context()
            .into_iter()
            .enumerate()
            .map(|(place, word)| {
                let row = word.map_or(&self.absent[..], |word| {
                    &contributions[word * self.contributor.stride()..]
                });
                &row[place * UNITS..]
            });
        for row in rows.chain([&self.biases[..]]) {
            for (sum, value) in sums.iter_mut().zip(&row[..UNITS]) {
                *sum += value;
            }
        }
        std::array::from_fn(|unit| sums[2 * unit].max(sums[2 * unit + 1]))
    }
}

/// The model numbers its moves by action, then by falling frequency and label.
fn numbered_moves(stored: StoredMoves) -> Result<Vec<(Action, String)>, Cause> {
    let mut counts: BTreeMap<usize, BTreeMap<String, u64>> = serde_json::from_str(&stored.moves)?;
    let mut moves = Vec::new();
    for action in Action::ALL {
        let mut labels: Vec<_> = counts
            .remove(&(action as usize))
            .into_iter()
            .flatten()
            .collect();
        if labels.is_empty() {
            return Err(format!("the action {action:?} is missing").into());
        }
        labels.sort_by_cached_key(|(label, count)| Reverse((*count, label.clone())));
        moves.extend(labels.into_iter().map(|(label, _)| (action, label)));
    }
    Ok(moves)
}
