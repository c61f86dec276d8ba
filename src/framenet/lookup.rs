//! Looks up the names that a user wrote, and suggests the one that was meant.

use anyhow::{Result, anyhow, ensure};
use framelog_datalog::diagnostic::closest;
use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::{ElementId, FrameId, Release, TextId, normalise};
use crate::style::did_you_mean;

impl Release {
    pub fn require_frame(&self, name: &str) -> Result<FrameId> {
        let found = self
            .frame_named(name)
            .or_else(|| self.frame_named(&composed(name)));
        found.ok_or_else(|| {
            match closest(name, self.frames.iter().map(|frame| frame.name.as_str())) {
                Some(near) => anyhow!("there is no frame `{name}`; did you mean `{near}`?"),
                None => anyhow!(
                    "there is no frame `{name}`; is it of another lexicon? --framenet chooses one"
                ),
            }
        })
    }

    /// A frame as a person types it: in any case, and with spaces for underscores.
    pub fn frame_typed(&self, name: &str) -> Option<FrameId> {
        let name = composed(name.trim()).replace(' ', "_");
        let loosely = || (self.frame_ids()).find(|&id| self[id].name.eq_ignore_ascii_case(&name));
        self.frame_named(&name).or_else(loosely)
    }

    /// As [`Self::frame_typed`], or an error with the frames that may have been meant.
    pub fn require_frame_typed(&self, name: &str) -> Result<FrameId> {
        const LISTED: usize = 8;
        self.frame_typed(name).ok_or_else(|| {
            let names = self.frames.iter().map(|frame| frame.name.as_str());
            let word = name.to_lowercase();
            let with_word: Vec<_> =
                (names.clone().filter(|it| it.to_lowercase().contains(&word))).collect();
            let help = match with_word.len() {
                1..=LISTED => format!("; did you mean `{}`?", with_word.join("`, `")),
                _ => did_you_mean(closest(name, names)),
            };
            anyhow!("there is no frame `{name}`{help}")
        })
    }

    /// The texts that have these words in a row, whatever their case, spacing and punctuation.
    pub fn texts_with_words(&self, words: &str) -> Result<Vec<TextId>> {
        let wanted = normalise(words);
        ensure!(!wanted.is_empty(), "--text needs some words");
        let texts = (0..self.text_ids().len()).into_par_iter().map(TextId::new);
        let texts: Vec<_> = texts
            .filter(|&text| normalise(&self[text]).contains(&wanted))
            .collect();
        ensure!(!texts.is_empty(), "no sentence has the words \"{words}\"");
        Ok(texts)
    }

    pub fn require_element(&self, frame: FrameId, name: &str) -> Result<ElementId> {
        let found = self
            .element_named(frame, name)
            .or_else(|| self.element_named(frame, &composed(name)));
        found.ok_or_else(|| {
            let elements = self[frame].elements.iter().map(|&element| &self[element]);
            let names = elements.clone().map(|element| element.name.as_str());
            let abbreviated = elements
                .clone()
                .find(|e| !name.is_empty() && e.abbreviation == name);
            let near = abbreviated.map(|element| element.name.as_str());
            let help = match near.or_else(|| closest(name, names.clone())) {
                Some(near) => format!("did you mean `{near}`?"),
                None if self[frame].elements.is_empty() => "it has none".to_owned(),
                None => format!("it has {}", Vec::from_iter(names).join(", ")),
            };
            anyhow!("{} has no element `{name}`; {help}", self[frame].name)
        })
    }
}

/// Tables are read with their accents composed, however a name is typed elsewhere.
pub(super) fn composed(name: &str) -> String {
    match name.is_ascii() {
        true => name.to_owned(),
        false => name.nfc().collect(),
    }
}
