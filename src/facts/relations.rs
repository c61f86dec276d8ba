//! The words of `--relations`.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use framelog_datalog::diagnostic::closest;

use crate::framenet::Release;

/// `rules/lib/neighbours.dl` says what these hold.
const GROUPS: [&str; 3] = ["all", "strong", "weak"];

/// FrameNet's kinds, which a small release need not have, and other names that people use for them.
const KINDS: [(&str, &[&str]); 10] = [
    ("inheritance", &["inherits"]),
    ("subframe", &[]),
    ("using", &["use", "uses"]),
    ("perspective_on", &["perspective"]),
    ("precedes", &["precedence"]),
    ("causative_of", &["causative"]),
    ("inchoative_of", &["inchoative"]),
    ("see_also", &[]),
    ("metaphor", &[]),
    ("reframing_mapping", &["reframing"]),
];

/// A kind of relation as the rules spell it.
pub fn relation_name(kind: &str) -> String {
    kind.trim().to_lowercase().replace(['-', ' '], "_")
}

pub(super) fn chosen(words: &[String], release: &Release) -> Result<Vec<String>> {
    let mut known: BTreeSet<_> = release
        .relations
        .iter()
        .map(|relation| relation_name(&relation.kind))
        .collect();
    known.extend(KINDS.map(|kind| kind.0.to_owned()));
    let known = GROUPS.into_iter().chain(known.iter().map(String::as_str));
    let mut chosen = BTreeSet::new();
    for word in words {
        let name = relation_name(word);
        let by_alias = KINDS.iter().find(|kind| kind.1.contains(&name.as_str()));
        let Some(found) = known
            .clone()
            .find(|known| *known == name)
            .or(by_alias.map(|kind| kind.0))
        else {
            bail!(
                "--relations has no `{word}`{}\nChoose among {}.",
                closest(&name, known.clone())
                    .map_or(String::new(), |near| format!("; did you mean `{near}`?")),
                known.collect::<Vec<_>>().join(", ")
            );
        };
        chosen.insert(found.to_owned());
    }
    Ok(chosen.into_iter().collect())
}
