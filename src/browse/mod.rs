//! Frames, lexical units and sentences, written for reading.

pub mod inline;
