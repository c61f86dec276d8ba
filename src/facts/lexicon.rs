//! Frames, elements, units and their relations, as facts.

use framelog_datalog::table::Table;
use framelog_datalog::values::Values;

use super::{relation_name, table};
use crate::framenet::{Element, FrameId, Release};

pub(super) fn table_of(name: &str, release: &Release, values: &Values) -> Option<Table> {
    let symbol = |text: &str| values.symbol(text);
    let frame = |frame: FrameId| symbol(&release[frame].name);
    let about = |element: &Element, value| [frame(element.frame), symbol(&element.name), value];
    let elements = release.elements.iter();
    Some(match name {
        "frame" => table(release.frame_ids().map(|id| [frame(id)])),
        "element" => table(elements.map(|element| [frame(element.frame), symbol(&element.name)])),
        "coreness" => {
            table(elements.map(|element| about(element, symbol(element.core_type.name()))))
        }
        "position" => table(release.frames.iter().flat_map(|frame| {
            (frame.elements.iter().zip(1..))
                .map(|(&element, position)| about(&release[element], position))
        })),
        "semantic_type" => table(elements.flat_map(|element| {
            (element.semantic_types.iter()).map(|&kind| about(element, symbol(&release[kind].name)))
        })),
        "subtype" => table(release.semantic_types.iter().flat_map(|kind| {
            (kind.parents.iter()).map(|&parent| [symbol(&kind.name), symbol(&release[parent].name)])
        })),
        "unit" => table((release.units.iter()).map(|unit| {
            [
                frame(unit.frame),
                symbol(&unit.name),
                symbol(&unit.part_of_speech),
            ]
        })),
        "frame_relation" => table(release.relations.iter().map(|relation| {
            [
                symbol(&relation_name(&relation.kind)),
                frame(relation.parent),
                frame(relation.child),
            ]
        })),
        "declared_link" => table(release.relations.iter().flat_map(|relation| {
            let kind = symbol(&relation_name(&relation.kind));
            relation.links.iter().map(move |link| {
                let [parent, child] =
                    [link.parent, link.child].map(|element| symbol(&release[element].name));
                [
                    kind,
                    frame(relation.parent),
                    parent,
                    frame(relation.child),
                    child,
                ]
            })
        })),
        _ => return None,
    })
}
