//! The pages of a frame and of a frame element.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::subject::annotations_where;
use super::{Browser, paragraph};
use crate::facts::relation_name;
use crate::framenet::{ElementId, FrameId, Release, SemanticTypeId};
use crate::style::{Columns, HEADING, NAME, counted, grouped, paint};

impl Browser<'_> {
    pub(super) fn frame(&self, out: &mut String, id: FrameId) -> fmt::Result {
        let release = &*self.corpus.release;
        let frame = &release[id];
        let annotations = annotations_where(release, |set| release[set].frame == id);
        let in_training = (self.corpus.train.iter()).filter(|&&set| release[set].frame == id);
        writeln!(
            out,
            "{}: {}, {} of them for training",
            paint(HEADING, &frame.name),
            counted(annotations.len(), "annotation"),
            grouped(in_training.count())
        )?;
        out.push_str(&paragraph(&frame.definition));

        let mut elements = Columns::new(0, &[2]);
        elements.header(["Elements", "coreness", "labels", "semantic type"]);
        for &element in &frame.elements {
            let labels = (annotations.iter())
                .flat_map(|&set| release.first_rank_labels(set))
                .filter(|label| label.element == element);
            let element = &release[element];
            elements.row([
                format!("  {}", paint(NAME, &element.name)),
                element.core_type.name().to_owned(),
                grouped(labels.count()),
                type_names(release, &element.semantic_types),
            ]);
        }
        write!(out, "\n{elements}")?;
        self.relations(out, id)?;

        let mut units: Vec<_> = (frame.units.iter())
            .map(|&unit| {
                let own = (annotations.iter()).filter(|&&set| release[set].unit == Some(unit));
                format!("{} ({})", release[unit].name, grouped(own.count()))
            })
            .collect();
        units.sort_unstable();
        if !units.is_empty() {
            let title = paint(HEADING, "Lexical units, with their annotations");
            write!(out, "\n{title}\n{}", paragraph(&units.join(", ")))?;
        }
        self.received(out, id)
    }

    fn relations(&self, out: &mut String, id: FrameId) -> fmt::Result {
        let release = &*self.corpus.release;
        let mut rows = Vec::new();
        for relation in &release.relations {
            let (role, other) = match id {
                _ if id == relation.child => ("parent", relation.parent),
                _ if id == relation.parent => ("child", relation.child),
                _ => continue,
            };
            let renamings: Vec<_> = (relation.links.iter())
                .map(|link| match role {
                    "parent" => [link.child, link.parent],
                    _ => [link.parent, link.child],
                })
                .map(|pair| pair.map(|element| &release[element].name))
                .filter(|[own, other]| own != other)
                .map(|[own, other]| format!("{own} = {other}"))
                .collect();
            rows.push([
                format!("  {}", relation_name(&relation.kind)),
                format!("{role} {}", release[other].name),
                grouped(relation.links.len()),
                renamings.join(", "),
            ]);
        }
        if rows.is_empty() {
            return Ok(());
        }
        rows.sort_unstable();
        let mut table = Columns::new(0, &[2]);
        table.header(["Relations", "", "links", "links that change the name"]);
        rows.into_iter().for_each(|row| table.row(row));
        write!(out, "\n{table}")
    }

    fn received(&self, out: &mut String, id: FrameId) -> fmt::Result {
        let Some(augmentation) = self.augmentation else {
            return Ok(());
        };
        let release = &*self.corpus.release;
        let mut sources = BTreeMap::<_, usize>::new();
        for transfer in (augmentation.transfers.kept.iter()).filter(|kept| kept.frame == id) {
            *sources
                .entry(release[transfer.annotation].frame)
                .or_default() += 1;
        }
        let total = counted(sources.values().sum(), "transfer");
        let mut table = Columns::new(2, &[0]);
        for (source, count) in sources {
            table.row([grouped(count), format!("from {}", release[source].name)]);
        }
        let title = paint(HEADING, format_args!("The rules add {total}"));
        write!(out, "\n{title}\n{table}")
    }

    pub(super) fn element(&self, out: &mut String, id: ElementId) -> fmt::Result {
        let release = &*self.corpus.release;
        let full_name =
            |id: ElementId| format!("{}.{}", release[release[id].frame].name, release[id].name);
        let element = &release[id];
        let title = paint(HEADING, full_name(id));
        writeln!(out, "{title}: {}", element.core_type.name())?;
        out.push_str(&paragraph(&element.definition));

        let links = (release
            .relations
            .iter()
            .flat_map(|relation| &relation.links))
        .flat_map(|link| [(link.parent, link.child), (link.child, link.parent)]);
        let partners = |pairs: Vec<(ElementId, ElementId)>| {
            let others = pairs.into_iter().filter(|pair| pair.0 == id);
            let mut names: Vec<_> = others.map(|pair| full_name(pair.1)).collect();
            names.sort_unstable();
            names.dedup();
            names.join(", ")
        };
        let equivalences = self.augmentation.map(|added| &added.equivalences.pairs);
        let lists = [
            (
                "Semantic type",
                type_names(release, &element.semantic_types),
            ),
            ("FrameNet links it to", partners(links.collect())),
            (
                "The rules make it",
                partners(equivalences.cloned().unwrap_or_default()),
            ),
        ];
        for (title, list) in lists.iter().filter(|(_, list)| !list.is_empty()) {
            write!(out, "\n{}\n{}", paint(HEADING, title), paragraph(list))?;
        }
        let has_it = |set| (release.first_rank_labels(set).iter()).any(|label| label.element == id);
        self.examples(out, &annotations_where(release, has_it))
    }
}

fn type_names(release: &Release, types: &[SemanticTypeId]) -> String {
    let names: Vec<_> = types.iter().map(|&id| release[id].name.as_str()).collect();
    names.join(", ")
}
