//! Frames, elements, units, semantic types and relations.

use anyhow::{Result, bail};
use foldhash::{HashMap, HashSet};

use super::examples::Pending;
use super::{Builder, optional, parse_all};
use crate::framenet::files::{Files, RELATIONS};
use crate::framenet::storage::narrow;
use crate::framenet::xml::{Root, markup, schema};
use crate::framenet::*;

impl Builder {
    /// Frames without files, in order of name.
    pub(super) fn add_frames(&mut self, types: schema::SemanticTypes, frames: Vec<schema::Frame>) {
        self.lexicon_of(types, frames);
        self.index_lexicon();
    }

    /// Returns the definitions' examples, since they come last among the annotations.
    pub(super) fn add_lexicon(&mut self, files: &Files, names: &[&str]) -> Result<Vec<Pending>> {
        let frames = parse_all(files, names, schema::Frame::parse)?;
        let mut frames: Vec<_> = frames.into_iter().zip(names).collect();
        frames.sort_by(|a, b| a.0.name.cmp(&b.0.name));
        if let Some([a, b]) = frames.array_windows().find(|[a, b]| a.0.name == b.0.name) {
            let (first, second) = (files.place(a.1), files.place(b.1));
            bail!("{first} and {second} both define the frame {}", a.0.name);
        }

        let frames = frames.into_iter().map(|frame| frame.0).collect();
        let mut lexicon = self.lexicon_of(optional(files, "semTypes.xml")?, frames);
        for kind in files.parse(RELATIONS, schema::Relations::parse)?.kinds {
            for relation in kind.relations {
                lexicon.add_relation(&kind.name, relation);
            }
        }
        let examples = lexicon.examples;
        self.index_lexicon();
        Ok(examples)
    }

    fn lexicon_of(
        &mut self,
        types: schema::SemanticTypes,
        frames: Vec<schema::Frame>,
    ) -> Lexicon<'_> {
        let mut lexicon = Lexicon {
            release: &mut self.release,
            types: HashMap::default(),
            examples: Vec::new(),
        };
        lexicon.add_semantic_types(types);
        for frame in frames {
            lexicon.add_frame(frame);
        }
        lexicon
    }

    pub(super) fn index_lexicon(&mut self) {
        let release = &mut self.release;
        let element_names: HashSet<_> = release.elements.iter().map(|e| &e.name).collect();
        release.census.distinct_fe_names = narrow(element_names.len());
        self.units_by_id = (release.unit_ids().map(|id| (release[id].framenet_id, id))).collect();
    }
}

struct Lexicon<'a> {
    release: &'a mut Release,
    types: HashMap<String, SemanticTypeId>,
    examples: Vec<Pending>,
}

impl Lexicon<'_> {
    fn add_semantic_types(&mut self, schema::SemanticTypes { types }: schema::SemanticTypes) {
        self.release.census.sem_types = narrow(types.len());
        self.types = (types.iter().enumerate())
            .map(|(index, kind)| (kind.name.clone(), SemanticTypeId::new(index)))
            .collect();
        for kind in types {
            let parents = kind
                .parents
                .iter()
                .map(|p| self.types.get(&p.name).copied());
            let parents = self.defined(parents.collect());
            self.release.semantic_types.push(SemanticType {
                framenet_id: kind.id,
                name: kind.name,
                definition: kind.definition,
                parents,
            });
        }
    }

    fn add_frame(&mut self, mut frame: schema::Frame) {
        frame.units.retain(|unit| unit.status != BORROWED_UNIT);
        let census = &mut self.release.census;
        census.frames += 1;
        census.frames_without_lus += u32::from(frame.units.is_empty());
        for element in &frame.elements {
            census.fes += 1;
            census.fes_by_core_type.add(element.core_type.name());
        }
        let (listed, mut seen) = (frame.elements.len(), HashSet::default());
        (frame.elements).retain(|element| seen.insert(element.name.clone()));
        (self.release.dropped).add(DropCause::ElementDefinedTwice, listed - seen.len());

        let id = FrameId::new(self.release.frames.len());
        let first = self.release.elements.len();
        let elements: HashMap<_, _> = (frame.elements.iter().zip(first..))
            .map(|(element, index)| (element.name.clone(), ElementId::new(index)))
            .collect();
        let resolve = |references: &[schema::Reference]| -> Vec<_> {
            (references.iter().map(|r| elements.get(&r.name).copied())).collect()
        };
        let definition = self.prose(&frame.definition, id, None);
        for element in frame.elements {
            let element = Element {
                framenet_id: element.id,
                frame: id,
                definition: self.prose(&element.definition, id, Some(elements[&element.name])),
                name: element.name,
                abbreviation: element.abbreviation,
                core_type: element.core_type,
                semantic_types: self.semantic_types(&element.semantic_types),
                requires: self.defined(resolve(&element.requires)),
                excludes: self.defined(resolve(&element.excludes)),
            };
            self.release.elements.push(element);
        }
        let frame = Frame {
            framenet_id: frame.id,
            name: frame.name,
            definition,
            semantic_types: self.semantic_types(&frame.semantic_types),
            elements: (first..first + elements.len())
                .map(ElementId::new)
                .collect(),
            core_sets: (frame.core_sets.iter())
                .map(|set| self.defined(resolve(&set.members)))
                .collect(),
            units: (frame.units.into_iter())
                .map(|unit| self.add_unit(unit, id, &elements))
                .collect(),
        };
        self.release.frames.push(frame);
    }

    fn add_unit(
        &mut self,
        mut unit: schema::Unit,
        frame: FrameId,
        elements: &HashMap<String, ElementId>,
    ) -> UnitId {
        let census = &mut self.release.census;
        census.lus_in_frame_files += 1;
        census.lus_in_frame_files_by_pos.add(&unit.part_of_speech);
        census.lus_in_frame_files_by_status.add(&unit.status);

        unit.lexemes.sort_by_key(|lexeme| lexeme.order);
        let lexemes = unit.lexemes.into_iter().map(|lexeme| Lexeme {
            name: lexeme.name,
            part_of_speech: lexeme.part_of_speech,
            is_head: lexeme.is_head,
            break_before: lexeme.break_before,
        });
        let incorporated = (unit.incorporates.iter()).map(|name| elements.get(name).copied());
        let unit = Unit {
            framenet_id: unit.id,
            frame,
            incorporates: self.defined(incorporated.collect()).pop(),
            name: unit.name,
            part_of_speech: unit.part_of_speech,
            status: unit.status,
            definition: unit.definition,
            lexemes: lexemes.collect(),
            semantic_types: self.semantic_types(&unit.semantic_types),
        };
        self.release.units.push(unit);
        UnitId::new(self.release.units.len() - 1)
    }

    fn add_relation(&mut self, kind: &str, relation: schema::Relation) {
        let release = &mut *self.release;
        release.census.frame_relations += 1;
        release.census.frame_relations_by_type.add(kind);
        for _ in &relation.links {
            release.census.fe_relations += 1;
            release.census.fe_relations_by_type.add(kind);
        }
        let ends = [&relation.parent, &relation.child].map(|name| release.frame_named(name));
        let [Some(parent), Some(child)] = ends else {
            return release.dropped.add(DropCause::RelationToUndefinedFrame, 1);
        };
        let links = relation.links.iter().filter_map(|link| {
            Some(Link {
                framenet_id: link.id,
                parent: release.element_named(parent, &link.parent)?,
                child: release.element_named(child, &link.child)?,
            })
        });
        let links: Vec<_> = links.collect();
        let undefined = relation.links.len() - links.len();
        (release.dropped).add(DropCause::LinkToUndefinedElement, undefined);
        release.relations.push(Relation {
            framenet_id: relation.id,
            kind: kind.to_owned(),
            parent,
            child,
            links,
        });
    }

    /// A definition's plain text. Its examples are put aside.
    fn prose(&mut self, markup: &str, frame: FrameId, owner: Option<ElementId>) -> String {
        let Some(definition) = markup::parse(markup) else {
            self.release.dropped.add(DropCause::DefinitionMalformed, 1);
            return markup.to_owned();
        };
        let pending = definition.examples.into_iter().map(|example| Pending {
            frame,
            owner,
            example,
        });
        self.examples.extend(pending);
        definition.prose
    }

    fn semantic_types(&mut self, references: &[schema::Reference]) -> Vec<SemanticTypeId> {
        let found = references.iter().map(|r| self.types.get(&r.name).copied());
        self.defined(found.collect())
    }

    /// Keeps the references that led somewhere, and counts the others.
    fn defined<T>(&mut self, found: Vec<Option<T>>) -> Vec<T> {
        let undefined = found.iter().filter(|item| item.is_none()).count();
        (self.release.dropped).add(DropCause::UndefinedReference, undefined);
        found.into_iter().flatten().collect()
    }
}
