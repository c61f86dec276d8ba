//! Looks up the names that a user wrote, and suggests the one that was meant.

use anyhow::{Result, anyhow};
use framelog_datalog::diagnostic::closest;
use unicode_normalization::UnicodeNormalization;

use super::{ElementId, FrameId, Release};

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
    name.nfc().collect()
}
