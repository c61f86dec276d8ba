//! Finds the first set in a user's XML that the reader would drop or cut.

use anyhow::{Result, anyhow, bail, ensure};

use super::Builder;
use crate::formats::record::check_span;
use crate::framenet::xml::Fault;
use crate::framenet::xml::sentences::{File, Label, Set};
use crate::framenet::{FrameId, Span};

impl Builder {
    pub(super) fn check_file(&self, file: &File) -> Result<(), Fault> {
        for sentence in &file.sentences {
            for set in sentence.sets.of(&file.sets) {
                self.check_set(file, set, &sentence.text)?;
            }
        }
        Ok(())
    }

    fn check_set(&self, file: &File, set: &Set, text: &str) -> Result<(), Fault> {
        let layers = set.layers.of(&file.layers).iter();
        let labels: Vec<_> = (layers.map(|layer| (file.names.resolve(&layer.name), layer)))
            .filter(|(name, _)| matches!(*name, "Target" | "FE"))
            .flat_map(|(name, layer)| {
                (layer.labels.of(&file.labels).iter()).map(move |l| (name, l))
            })
            .collect();
        if set.is_construction || labels.is_empty() {
            return Ok(());
        }
        let frame = (set.unit.frame.or(file.header.unit.frame))
            .ok_or_else(|| anyhow!("the set has no frameName"))
            .and_then(|name| self.release.require_frame(file.names.resolve(&name)))
            .map_err(|error| Fault::at(set.offset, error))?;
        if labels.iter().all(|(layer, _)| *layer != "Target") {
            return Err(Fault::at(set.offset, "the set has no Target label"));
        }
        for (layer, label) in labels {
            let element_of = (layer == "FE").then_some(frame);
            (self.check_label(file.names.resolve(&label.name), label, element_of, text))
                .map_err(|error| Fault::at(label.offset, error))?;
        }
        Ok(())
    }

    fn check_label(
        &self,
        name: &str,
        label: &Label,
        element_of: Option<FrameId>,
        text: &str,
    ) -> Result<()> {
        if let Some(frame) = element_of {
            self.release.require_element(frame, name)?;
        }
        match (label.first, label.last) {
            (None, None) if element_of.is_some() && label.null_kind.is_some() => Ok(()),
            (Some(first), Some(last)) => {
                ensure!(
                    0 <= first && first <= last,
                    "{name} has start=\"{first}\" and end=\"{last}\", but needs 0 ≤ start ≤ end"
                );
                let (start, end) = (first as u32, last as u32 + 1);
                check_span(name, Span { start, end }, text, true)
            }
            _ => bail!("{name} needs both start and end, or as a null instantiation an itype"),
        }
    }
}
