//! The trees of a corpus for which the user gives none.

use anyhow::{Result, bail};

use super::{Trees, conllu, parse_cached};
use crate::cache::Cache;
use crate::framenet::{demo, is_english};

/// One tree for each text, from the English parser. The demo brings those of its own sentences.
pub fn of_corpus(
    texts: &[&str],
    language: Option<&str>,
    is_demo: bool,
    cache: &Cache,
) -> Result<Trees> {
    if let Some(other) = language.filter(|tag| !is_english(tag)) {
        bail!(
            "this needs dependency trees, but the data is in `{other}` and the built-in parser \
             knows only English; give trees with --trees FILE.conllu, or choose rules that need \
             none, such as --rules lexical"
        );
    }
    if !is_demo {
        return parse_cached(texts, cache);
    }
    let given = conllu::matching(demo::TREES.as_bytes(), "the demo", texts)?;
    let (mut others, mut picks) = (Vec::new(), Vec::new());
    for (index, (text, tree)) in texts.iter().zip(given.iter()).enumerate() {
        if tree.is_empty() {
            picks.push((1, others.len()));
            others.push(*text);
        } else {
            picks.push((0, index));
        }
    }
    if others.is_empty() {
        return Ok(given);
    }
    Ok(Trees::gather(
        &[&given, &parse_cached(&others, cache)?],
        &picks,
    ))
}
