//! VerbNet roles and FrameNet frames for raw text.
//!
//! A [`Reader`] makes batches of parsed sentences, a [`Labeller`] finds their events by the rules of
//! `rules/label/`, and a [`Writer`] spells them.

mod batch;
mod contract;
mod event;
mod labeller;
mod lexicon;
mod phrase;
mod read;
pub mod score;
mod why;
mod write;

pub use batch::{Batch, Sentence};
pub use event::{Argument, Event, Evoked};
pub use labeller::{Labelled, Labeller, MAX_TOKENS, rule_set_name};
pub use read::{Input, Reader};
pub use why::Question;
pub use write::{Format, Writer, framester_class};
