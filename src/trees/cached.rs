//! Parses each text once, and keeps its tree in the cache.

use anyhow::{Result, bail};

use super::Trees;
use crate::cache::Cache;

/// One tree for each text, in order. Only texts that the cache lacks are parsed.
pub fn parse_cached(_texts: &[&str], _cache: &Cache) -> Result<Trees> {
    bail!("the English parser is not built yet")
}
