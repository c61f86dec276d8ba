//! A file of Boxer's formulas, as the logical forms of given sentences.

use std::path::Path;

use anyhow::{Result, bail};
use foldhash::HashMap;

use super::skolem::{Literal, skolemize};
use super::{LogicalForm, boxer};
use crate::input::read_text;
use crate::trees::{Trees, squeezed};

pub struct Formulas {
    ground: Vec<Vec<Literal<usize>>>,
    /// Each comment, without its whitespace, and the first formula that has it.
    by_text: HashMap<String, usize>,
}

impl Formulas {
    pub fn open(path: &Path) -> Result<Self> {
        Self::read(&read_text(path)?, &path.display().to_string())
    }

    /// Errors call the file `name`.
    pub fn read(text: &str, name: &str) -> Result<Self> {
        let (mut ground, mut by_text) = (Vec::new(), HashMap::default());
        for entry in boxer::read(text, name)? {
            if entry.comments.is_empty() {
                bail!(
                    "{name}:{}: the formula needs its sentence in a comment before it, as in `%%% Humans left .`",
                    entry.line
                );
            }
            for comment in &entry.comments {
                by_text.entry(squeezed(comment)).or_insert(ground.len());
            }
            ground.push(skolemize(&entry.formula).ground());
        }
        Ok(Self { ground, by_text })
    }

    /// For each text, the form of the formula whose comment equals it but for whitespace.
    /// `trees` gives the texts' tokens and lemmas.
    pub fn forms(&self, texts: &[&str], trees: &Trees) -> Vec<Option<LogicalForm>> {
        let form = |(text, tree): (&&str, crate::trees::Tree)| {
            let &index = self.by_text.get(&squeezed(text))?;
            (!tree.is_empty()).then(|| LogicalForm::align(&self.ground[index], tree))
        };
        texts.iter().zip(trees.iter()).map(form).collect()
    }
}
