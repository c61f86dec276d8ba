//! Frames and lexical units as JSON.

use framelog::framenet::{ElementId, FrameId, Release, SemanticTypeId, UnitId};
use serde_json::{Value, json};

pub fn frame(release: &Release, id: FrameId) -> Value {
    let frame = &release[id];
    let names = |ids: &[ElementId]| Vec::from_iter(ids.iter().map(|&id| &release[id].name));
    let elements = frame.elements.iter().map(|&id| {
        let element = &release[id];
        json!({
            "name": element.name,
            "abbreviation": element.abbreviation,
            "core_type": element.core_type.name(),
            "definition": element.definition,
            "semantic_types": semantic_types(release, &element.semantic_types),
            "requires": names(&element.requires),
            "excludes": names(&element.excludes),
        })
    });
    let relations = (release.relations.iter())
        .filter(|relation| relation.parent == id || relation.child == id)
        .map(|relation| {
            let links = (relation.links.iter()).map(|link| names(&[link.parent, link.child]));
            json!({
                "kind": relation.kind,
                "parent": release[relation.parent].name,
                "child": release[relation.child].name,
                "links": Vec::from_iter(links),
            })
        });
    json!({
        "id": frame.framenet_id,
        "name": frame.name,
        "definition": frame.definition,
        "semantic_types": semantic_types(release, &frame.semantic_types),
        "elements": Vec::from_iter(elements),
        "core_sets": Vec::from_iter(frame.core_sets.iter().map(|set| names(set))),
        "units": Vec::from_iter(frame.units.iter().map(|&id| unit(release, id))),
        "relations": Vec::from_iter(relations),
    })
}

/// All of them, or those with this name or lemma.
pub fn units(release: &Release, name: Option<&str>) -> Value {
    let is_meant = |&id: &UnitId| {
        let own = release[id].name.as_str();
        name.is_none_or(|name| own == name || own.rsplit_once('.').is_some_and(|it| it.0 == name))
    };
    (release.unit_ids().filter(is_meant))
        .map(|id| unit(release, id))
        .collect()
}

fn unit(release: &Release, id: UnitId) -> Value {
    let unit = &release[id];
    json!({
        "id": unit.framenet_id,
        "name": unit.name,
        "frame": release[unit.frame].name,
        "part_of_speech": unit.part_of_speech,
        "status": unit.status,
        "definition": unit.definition,
        "semantic_types": semantic_types(release, &unit.semantic_types),
        "incorporates": unit.incorporates.map(|element| &release[element].name),
    })
}

fn semantic_types<'a>(release: &'a Release, ids: &[SemanticTypeId]) -> Vec<&'a str> {
    ids.iter().map(|&id| release[id].name.as_str()).collect()
}
