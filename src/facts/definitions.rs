//! The words of names and definitions, as facts.

use framelog_datalog::table::Table;
use framelog_datalog::values::Values;

use super::table;
use crate::framenet::{Element, Release};

pub(super) fn table_of(name: &str, release: &Release, values: &Values) -> Option<Table> {
    let about = |element: &Element, value| {
        let frame = values.symbol(&release[element.frame].name);
        [frame, values.symbol(&element.name), value]
    };
    let words_of = |text: fn(&Element) -> &str| {
        table(release.elements.iter().flat_map(|element| {
            let mut words: Vec<_> = words(text(element)).map(str::to_lowercase).collect();
            words.sort();
            words.dedup();
            (words.into_iter()).map(|word| about(element, values.symbol(&word)))
        }))
    };
    Some(match name {
        "name_word" => words_of(|element| &element.name),
        "abbreviation" => table(release.elements.iter().filter_map(|element| {
            let letters = element.abbreviation.trim().to_lowercase();
            (!letters.is_empty()).then(|| about(element, values.symbol(&letters)))
        })),
        "definition_word" => words_of(|element| &element.definition),
        "mention" => table(release.frames.iter().flat_map(|frame| {
            let mut mentioned = Vec::new();
            for word in (frame.definition).split(|it: char| !it.is_alphanumeric() && it != '_') {
                let mut elements = frame.elements.iter().copied();
                let named = elements.find(|&element| release[element].name == word);
                mentioned.extend(named.filter(|element| !mentioned.contains(element)));
            }
            (mentioned.into_iter().zip(1..)).map(|(element, place)| about(&release[element], place))
        })),
        _ => return None,
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    (text.split(|character: char| !character.is_alphanumeric())).filter(|word| !word.is_empty())
}
