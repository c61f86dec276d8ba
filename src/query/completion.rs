//! What may come next in a query that is being typed.

use std::collections::BTreeSet;

use framelog_datalog::program::{Column, Program};

use crate::framenet::Release;
use crate::spelling::known_names;

pub struct Completions<'a> {
    pub program: &'a Program,
    pub release: &'a Release,
}

/// An atom whose parenthesis is still open.
struct OpenAtom<'a> {
    relation: &'a str,
    /// The arguments before the one being typed.
    arguments: Vec<&'a str>,
    argument_start: usize,
}

impl Completions<'_> {
    /// Where the unfinished word of `typed` starts, and what may replace it: within quotes a name
    /// that suits the column, and elsewhere a relation.
    pub fn after(&self, typed: &str) -> (usize, Vec<String>) {
        let (atom, quote) = scan(typed);
        let (start, ending, names) = match (quote, atom) {
            (Some(quote), Some(atom)) => (quote + 1, '"', self.values(&atom)),
            (Some(_), None) => return (typed.len(), Vec::new()),
            (None, _) => {
                let names = self.program.relations.iter().map(|relation| &relation.name);
                let typeable = names.filter(|name| name.chars().all(is_in_name));
                (word_start(typed), '(', typeable.cloned().collect())
            }
        };
        let begun = typed[start..].to_lowercase();
        let fitting = (names.iter()).filter(|name| name.to_lowercase().starts_with(&begun));
        (
            start,
            fitting.map(|name| format!("{name}{ending}")).collect(),
        )
    }

    fn values(&self, atom: &OpenAtom) -> BTreeSet<String> {
        let relation = self.program.relation_named(atom.relation);
        let columns = relation.map_or(&[][..], |id| &self.program.relations[id].columns);
        let Some(Column { type_name, .. }) = columns.get(atom.arguments.len()) else {
            return BTreeSet::new();
        };
        let release = self.release;
        let frame = (atom.arguments.last())
            .and_then(|before| release.frame_named(before.trim().trim_matches('"')));
        match (type_name.as_str(), frame) {
            ("Element", Some(frame)) => (release[frame].elements.iter())
                .map(|&element| release[element].name.clone())
                .collect(),
            ("Unit", Some(frame)) => (release[frame].units.iter())
                .map(|&unit| release[unit].name.clone())
                .collect(),
            _ => known_names(type_name, release),
        }
    }
}

/// The innermost open atom, and the place of a quote that is not closed.
fn scan(typed: &str) -> (Option<OpenAtom<'_>>, Option<usize>) {
    let (mut open, mut quote) = (Vec::new(), None);
    let mut characters = typed.char_indices();
    while let Some((at, character)) = characters.next() {
        match (character, quote) {
            ('\\', Some(_)) => _ = characters.next(),
            ('"', Some(_)) => quote = None,
            (_, Some(_)) => {}
            ('"', None) => quote = Some(at),
            ('(' | '[', None) => open.push(OpenAtom {
                relation: &typed[word_start(&typed[..at])..at],
                arguments: Vec::new(),
                argument_start: at + 1,
            }),
            (')' | ']', None) => _ = open.pop(),
            (',', None) => {
                if let Some(atom) = open.last_mut() {
                    atom.arguments.push(&typed[atom.argument_start..at]);
                    atom.argument_start = at + 1;
                }
            }
            _ => {}
        }
    }
    (open.pop(), quote)
}

fn word_start(text: &str) -> usize {
    text.trim_end_matches(is_in_name).len()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.')
}
