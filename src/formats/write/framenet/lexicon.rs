//! Frames, units, relations and semantic types.

use anyhow::Result;
use rayon::prelude::*;

use super::Writer;
use super::units::Entry;
use crate::formats::write::stream::put;
use crate::formats::write::xml::{Attribute, Escaped};
use crate::framenet::{Element, ElementId, Frame, RELATION_KINDS, Relation, SemanticTypeId};

impl Writer<'_, '_> {
    pub(super) fn write_lexicon(&self) -> Result<()> {
        let frames = &self.release.frames;
        let mut units = vec![Vec::new(); frames.len()];
        for unit in self.units.all.iter().filter(|unit| unit.is_in_frame()) {
            units[unit.frame.index()].push(unit);
        }
        (frames.par_iter().zip(units))
            .try_for_each(|(frame, units)| self.write_frame(frame, &units))?;
        self.file("frameIndex.xml", "frameIndex", |out| {
            put!(out, ">\n");
            for frame in frames {
                put!(
                    out,
                    " <frame",
                    Attribute("ID", frame.framenet_id),
                    name(&frame.name),
                    "/>\n"
                );
            }
        })?;
        self.write_unit_index()?;
        self.write_relations()?;
        self.write_semantic_types()
    }

    /// Each exemplar has a sentence to itself, since NLTK sees one annotation a sentence.
    pub(super) fn write_exemplars(&self, unit: &Entry) -> Result<()> {
        let frame = &self.release[unit.frame];
        self.file(&format!("lu/lu{}.xml", unit.id), "lexUnit", |out| {
            put!(
                out,
                Attribute("frame", frame.name.as_str()),
                Attribute("frameID", frame.framenet_id)
            );
            put!(
                out,
                Attribute("totalAnnotated", unit.exemplars.len() as u32)
            );
            self.put_unit(out, unit);
            put!(out, " <subCorpus name=\"all\">\n");
            for (&number, order) in unit.exemplars.iter().zip(1..) {
                self.put_sentence(out, order, [number].into_iter());
            }
            put!(out, " </subCorpus>\n");
        })
    }

    fn write_frame(&self, frame: &Frame, units: &[&Entry]) -> Result<()> {
        self.file(&format!("frame/{}.xml", frame.name), "frame", |out| {
            put!(
                out,
                Attribute("ID", frame.framenet_id),
                name(&frame.name),
                ">\n"
            );
            put_markup(out, &frame.definition);
            self.put_types(out, &frame.semantic_types);
            for &element in &frame.elements {
                self.put_element(out, &self.release[element]);
            }
            for members in &frame.core_sets {
                put!(out, " <FEcoreSet>\n");
                self.put_references(out, "memberFE", members);
                put!(out, " </FEcoreSet>\n");
            }
            for unit in units {
                let count = unit.exemplars.len() as u32;
                put!(out, " <lexUnit");
                self.put_unit(out, unit);
                put!(
                    out,
                    "  <sentenceCount",
                    Attribute("annotated", count),
                    Attribute("total", count)
                );
                put!(out, "/>\n </lexUnit>\n");
            }
        })
    }

    fn put_element(&self, out: &mut Vec<u8>, element: &Element) {
        put!(
            out,
            " <FE",
            Attribute("ID", element.framenet_id),
            name(&element.name)
        );
        put!(out, Attribute("abbrev", element.abbreviation.as_str()));
        put!(out, Attribute("coreType", element.core_type.name()), ">\n");
        put_markup(out, &element.definition);
        self.put_types(out, &element.semantic_types);
        self.put_references(out, "requiresFE", &element.requires);
        self.put_references(out, "excludesFE", &element.excludes);
        put!(out, " </FE>\n");
    }

    /// The attributes of an open `<lexUnit`, and its first children.
    fn put_unit(&self, out: &mut Vec<u8>, entry: &Entry) {
        put!(
            out,
            Attribute("ID", entry.id),
            name(entry.name),
            Attribute("status", entry.status)
        );
        let Some(unit) = entry.listed else {
            let (lemma, pos) = entry.name.rsplit_once('.').unwrap_or((entry.name, ""));
            let pos = pos.to_uppercase();
            put!(
                out,
                Attribute("POS", pos.as_str()),
                ">\n  <lexeme order=\"1\""
            );
            return put!(out, Attribute("POS", pos.as_str()), name(lemma), "/>\n");
        };
        put!(out, Attribute("POS", unit.part_of_speech.as_str()));
        if let Some(element) = unit.incorporates {
            put!(
                out,
                Attribute("incorporatedFE", self.release[element].name.as_str())
            );
        }
        put!(out, ">\n");
        put_definition(out, &unit.definition);
        for (lexeme, order) in unit.lexemes.iter().zip(1u32..) {
            put!(
                out,
                "  <lexeme",
                Attribute("order", order),
                flag("headword", lexeme.is_head)
            );
            put!(out, flag("breakBefore", lexeme.break_before));
            put!(
                out,
                Attribute("POS", lexeme.part_of_speech.as_str()),
                name(&lexeme.name),
                "/>\n"
            );
        }
        self.put_types(out, &unit.semantic_types);
    }

    fn put_types(&self, out: &mut Vec<u8>, types: &[SemanticTypeId]) {
        for kind in types.iter().map(|&id| &self.release[id]) {
            put!(
                out,
                "  <semType",
                Attribute("ID", kind.framenet_id),
                name(&kind.name),
                "/>\n"
            );
        }
    }

    fn put_references(&self, out: &mut Vec<u8>, tag: &str, elements: &[ElementId]) {
        for element in elements.iter().map(|&id| &self.release[id]) {
            put!(
                out,
                "  <",
                tag,
                Attribute("ID", element.framenet_id),
                name(&element.name),
                "/>\n"
            );
        }
    }

    fn write_unit_index(&self) -> Result<()> {
        self.file("luIndex.xml", "luIndex", |out| {
            put!(out, ">\n");
            for unit in self.units.all.iter().filter(|unit| unit.is_indexed()) {
                let (frame, count) = (&self.release[unit.frame], unit.exemplars.len() as u32);
                put!(
                    out,
                    " <lu",
                    Attribute("ID", unit.id),
                    name(unit.name),
                    Attribute("status", unit.status)
                );
                put!(
                    out,
                    Attribute("frameID", frame.framenet_id),
                    Attribute("frameName", frame.name.as_str())
                );
                put!(
                    out,
                    flag("hasAnnotation", count > 0),
                    Attribute("numAnnotInstances", count),
                    "/>\n"
                );
            }
        })
    }

    fn write_relations(&self) -> Result<()> {
        let mut kinds: Vec<&str> = Vec::new();
        for relation in &self.release.relations {
            if !kinds.contains(&relation.kind.as_str()) {
                kinds.push(&relation.kind);
            }
        }
        self.file("frRelation.xml", "frameRelations", |out| {
            put!(out, ">\n");
            for (kind, own_id) in kinds.into_iter().zip(100..) {
                let known = RELATION_KINDS.iter().find(|known| known.name == kind);
                let (id, parent, child) = known.map_or((own_id, "Parent", "Child"), |known| {
                    (known.framenet_id, known.parent, known.child)
                });
                put!(out, " <frameRelationType", Attribute("ID", id), name(kind));
                put!(
                    out,
                    Attribute("superFrameName", parent),
                    Attribute("subFrameName", child),
                    ">\n"
                );
                for relation in self.release.relations.iter().filter(|r| r.kind == kind) {
                    self.put_relation(out, relation);
                }
                put!(out, " </frameRelationType>\n");
            }
        })
    }

    fn put_relation(&self, out: &mut Vec<u8>, relation: &Relation) {
        let (parent, child) = (
            &self.release[relation.parent],
            &self.release[relation.child],
        );
        put!(
            out,
            "  <frameRelation",
            Attribute("ID", relation.framenet_id)
        );
        put!(
            out,
            Attribute("supID", parent.framenet_id),
            Attribute("superFrameName", parent.name.as_str())
        );
        put!(
            out,
            Attribute("subID", child.framenet_id),
            Attribute("subFrameName", child.name.as_str()),
            ">\n"
        );
        for link in &relation.links {
            let (parent, child) = (&self.release[link.parent], &self.release[link.child]);
            put!(out, "   <FERelation", Attribute("ID", link.framenet_id));
            put!(
                out,
                Attribute("supID", parent.framenet_id),
                Attribute("superFEName", parent.name.as_str())
            );
            put!(
                out,
                Attribute("subID", child.framenet_id),
                Attribute("subFEName", child.name.as_str()),
                "/>\n"
            );
        }
        put!(out, "  </frameRelation>\n");
    }

    fn write_semantic_types(&self) -> Result<()> {
        self.file("semTypes.xml", "semTypes", |out| {
            put!(out, ">\n");
            for kind in &self.release.semantic_types {
                put!(
                    out,
                    " <semType",
                    Attribute("ID", kind.framenet_id),
                    name(&kind.name)
                );
                put!(out, Attribute("abbrev", kind.name.as_str()), ">\n");
                put_definition(out, &kind.definition);
                for parent in kind.parents.iter().map(|&id| &self.release[id]) {
                    put!(out, "  <superType", Attribute("supID", parent.framenet_id));
                    put!(
                        out,
                        Attribute("superTypeName", parent.name.as_str()),
                        "/>\n"
                    );
                }
                put!(out, " </semType>\n");
            }
        })
    }
}

fn name(name: &str) -> Attribute<&str> {
    Attribute("name", name)
}

fn flag(key: &'static str, value: bool) -> Attribute<&'static str> {
    Attribute(key, if value { "true" } else { "false" })
}

/// NLTK takes a semantic type's empty definition for a supertype.
fn put_definition(out: &mut Vec<u8>, text: &str) {
    if !text.is_empty() {
        put!(out, "  <definition>", Escaped(text), "</definition>\n");
    }
}

/// The definition of a frame or an element is XML within XML.
fn put_markup(out: &mut Vec<u8>, prose: &str) {
    let markup = quick_xml::escape::partial_escape(prose);
    put_definition(out, &format!("<def-root>{markup}</def-root>"));
}
