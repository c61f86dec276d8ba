//! Annotations, as facts.

use foldhash::HashMap;
use framelog_datalog::table::Table;
use framelog_datalog::values::Values;
use xxhash_rust::xxh3::xxh3_64;

use super::{Facts, element_symbols, table};
use crate::framenet::{AnnotationId, ElementId, Name};

pub(super) fn table_of(name: &str, facts: &Facts, values: &Values) -> Option<Table> {
    let release = facts.release();
    let ids = facts.evidence.iter().copied();
    let labels = ids.clone().flat_map(|id| {
        release
            .first_rank_labels(id)
            .iter()
            .map(move |label| (id.0, label))
    });
    let mut names = HashMap::default();
    let mut symbol = |name: Name| {
        *names
            .entry(name)
            .or_insert_with(|| values.symbol(&release[name]))
    };
    let elements = std::cell::LazyCell::new(|| element_symbols(release, values));
    let element = |element: ElementId| elements[element.index()][1];
    Some(match name {
        "annotation" => {
            let frames: Vec<_> = release
                .frames
                .iter()
                .map(|frame| values.symbol(&frame.name))
                .collect();
            table(ids.map(|id| [id.0, release[id].text.0, frames[release[id].frame.index()]]))
        }
        "original" => table(facts.corpus.train.iter().map(|id| [id.0])),
        "annotation_id" => table(ids.map(|id| {
            [
                id.0,
                values.symbol(&release.id_of(id)),
                values.symbol(release[id].source.name()),
            ]
        })),
        "lot" => table(ids.map(|id| [id.0, (xxh3_64(release.id_of(id).as_bytes()) >> 48) as u32])),
        "annotation_unit" => {
            let named = ids.filter(|&id| !release[release[id].unit_name].is_empty());
            table(named.map(|id| [id.0, symbol(release[id].unit_name)]))
        }
        "target" => table(ids.flat_map(|id| {
            release
                .target(id)
                .iter()
                .map(move |span| [id.0, span.start, span.end])
        })),
        "label" => table(
            labels
                .map(|(id, label)| [id, element(label.element), label.span.start, label.span.end]),
        ),
        "realisation" => table(labels.filter_map(|(id, label)| {
            Some([
                id,
                element(label.element),
                symbol(label.function?),
                symbol(label.phrase_type?),
            ])
        })),
        "label_words" => {
            let mut words = HashMap::default();
            let mut word = |word| {
                *(words.entry(word)).or_insert_with(|| values.symbol(&str::to_lowercase(word)))
            };
            table(labels.filter_map(|(id, label)| {
                let text = &release[release[AnnotationId(id)].text];
                let mut filler = label.span.of(text).split_whitespace();
                let first = filler.next()?;
                let last = filler.next_back().unwrap_or(first);
                Some([id, element(label.element), word(first), word(last)])
            }))
        }
        "null_instantiation" => {
            let nulls = ids.flat_map(|id| {
                release
                    .null_instantiations(id)
                    .iter()
                    .map(move |null| (id.0, null))
            });
            table(nulls.map(|(id, null)| [id, element(null.element), symbol(null.kind)]))
        }
        "sentence" => table(
            facts
                .texts()
                .into_iter()
                .map(|text| [text.0, values.symbol(&release[text])]),
        ),
        _ => return None,
    })
}
