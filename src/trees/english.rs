//! The English parser, as a source of trees.

use anyhow::Result;
use framelog_english::{Parser, Spacing};

use super::Token;
use crate::cache::Cache;
use crate::resources;

/// Finds or fetches the model, and loads it.
pub fn load_parser(cache: &Cache, spacing: Spacing) -> Result<Parser> {
    Ok(Parser::load(&resources::english_model(cache)?, spacing)?)
}

impl<'a> From<&'a framelog_english::Token<'_>> for Token<&'a str> {
    fn from(token: &'a framelog_english::Token<'_>) -> Self {
        Self {
            start: token.start,
            end: token.end,
            form: token.form,
            lemma: &token.lemma,
            pos: token.pos,
            tag: token.tag,
            features: token.features,
            label: token.label,
            head: token.head,
        }
    }
}
