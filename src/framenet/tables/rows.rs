//! What the rows of each table mean.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use framelog_datalog::diagnostic::closest;

use super::sheet::Need::{Carried, Optional, Required};
use super::sheet::{Column, Need, Sheet, fold};
use crate::framenet::storage::narrow;
use crate::framenet::xml::schema;
use crate::framenet::{CoreType, Link, RELATION_KINDS, Relation, Release, declare_language};

const fn column(names: &'static [&'static str], need: Need) -> Column {
    Column { names, need }
}

const FRAME: Column = column(&["frame", "frame name"], Carried);
const DEFINITION: Column = column(&["definition", "description"], Optional);

pub const FRAMES: [Column; 3] = [
    column(&["frame", "frame name", "name"], Required),
    DEFINITION,
    column(&["language", "lang"], Optional),
];
pub const ELEMENTS: [Column; 6] = [
    FRAME,
    column(
        &[
            "element",
            "frame element",
            "element name",
            "fe",
            "role",
            "name",
        ],
        Required,
    ),
    column(&["core_type", "coreness", "type"], Optional),
    column(&["abbreviation", "abbrev"], Optional),
    column(&["semantic_type", "semtype"], Optional),
    DEFINITION,
];
pub const UNITS: [Column; 4] = [
    FRAME,
    column(&["unit", "lexical unit", "lu", "lemma", "name"], Required),
    column(&["pos", "part of speech"], Optional),
    DEFINITION,
];
pub const RELATIONS: [Column; 5] = [
    column(&["relation", "relation type", "type", "kind"], Carried),
    column(&["parent", "parent frame", "super frame"], Carried),
    column(&["child", "child frame", "sub frame"], Carried),
    column(&["parent_element", "parent fe", "super fe"], Optional),
    column(&["child_element", "child fe", "sub fe"], Optional),
];

/// Frames, elements and units are numbered in order of name and row, as XML needs numbers.
#[derive(Default)]
pub struct Lexicon {
    language: Option<String>,
    frames: BTreeMap<String, schema::Frame>,
    types: Vec<schema::SemanticType>,
}

impl Lexicon {
    /// Without a table of frames, the elements say which there are.
    pub fn new(frames: &Sheet<3>, elements: &Sheet<6>) -> Result<Self> {
        let mut lexicon = Self::default();
        for (line, [name, definition, language]) in &frames.rows {
            (lexicon.add_frame(name, definition, language)).map_err(|e| frames.error(*line, e))?;
        }
        for ((line, cells), id) in elements.rows.iter().zip(1..) {
            if frames.rows.is_empty() && !lexicon.frames.contains_key(&cells[0]) {
                (lexicon.add_frame(&cells[0], "", "")).map_err(|e| elements.error(*line, e))?;
            }
            (lexicon.add_element(id, cells)).map_err(|error| elements.error(*line, error))?;
        }
        Ok(lexicon)
    }

    pub fn add_units(&mut self, units: &Sheet<4>) -> Result<()> {
        for ((line, cells), id) in units.rows.iter().zip(1..) {
            (self.add_unit(id, cells)).map_err(|error| units.error(*line, error))?;
        }
        Ok(())
    }

    pub fn finish(self) -> (Option<String>, schema::SemanticTypes, Vec<schema::Frame>) {
        let frames = self.frames.into_values().zip(1..);
        let frames = frames.map(|(frame, id)| schema::Frame { id, ..frame });
        let types = schema::SemanticTypes { types: self.types };
        (self.language, types, frames.collect())
    }

    fn add_frame(&mut self, name: &str, definition: &str, language: &str) -> Result<()> {
        // A frame's name becomes a file's name, and the end of a transfer's ID.
        ensure!(
            !name.contains(|c: char| c.is_control() || "/\\:".contains(c))
                && !name.starts_with('.'),
            "a frame's name cannot start with a dot, or hold a slash, a colon, a tab or a line break: {name:?}"
        );
        ensure!(
            !self.frames.contains_key(name),
            "the frame {name} is defined twice"
        );
        if !language.is_empty() {
            declare_language(&mut self.language, language)?;
        }
        let frame = schema::Frame {
            name: name.to_owned(),
            definition: markup(definition),
            ..schema::Frame::default()
        };
        self.frames.insert(name.to_owned(), frame);
        Ok(())
    }

    fn frame(&mut self, name: &str) -> Result<&mut schema::Frame> {
        if !self.frames.contains_key(name) {
            let help = match closest(name, self.frames.keys().map(String::as_str)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "add it to the table of frames".to_owned(),
            };
            bail!("there is no frame `{name}`; {help}");
        }
        Ok(self.frames.get_mut(name).expect("it was just found"))
    }

    fn add_element(&mut self, id: u32, cells: &[String; 6]) -> Result<()> {
        let [frame, name, coreness, abbreviation, kind, definition] = cells;
        ensure!(
            !name.contains(char::is_control),
            "an element's name cannot hold a tab or a line break: {name:?}"
        );
        let elements = &mut self.frame(frame)?.elements;
        ensure!(
            elements.iter().all(|element| element.name != *name),
            "{frame} has the element {name} twice"
        );
        let reference = schema::Reference { name: kind.clone() };
        elements.push(schema::Element {
            id,
            name: name.clone(),
            abbreviation: abbreviation.clone(),
            core_type: core_type(coreness)?,
            definition: markup(definition),
            semantic_types: Vec::from_iter((!kind.is_empty()).then_some(reference)),
            requires: Vec::new(),
            excludes: Vec::new(),
        });
        if !kind.is_empty() && self.types.iter().all(|known| known.name != *kind) {
            self.types.push(schema::SemanticType {
                id: narrow(self.types.len() + 1),
                name: kind.clone(),
                definition: String::new(),
                parents: Vec::new(),
            });
        }
        Ok(())
    }

    fn add_unit(&mut self, id: u32, [frame, name, pos, definition]: &[String; 4]) -> Result<()> {
        let suffix = format!(".{}", pos.to_lowercase());
        let name = match pos.is_empty() || name.ends_with(&suffix) {
            true => name.clone(),
            false => format!("{name}{suffix}"),
        };
        let (lemma, pos) = name.rsplit_once('.').unwrap_or((&name, ""));
        let part_of_speech = pos.to_uppercase();
        let lexemes = (lemma.split_whitespace().zip(1..)).map(|(word, order)| schema::Lexeme {
            name: word.to_owned(),
            part_of_speech: part_of_speech.clone(),
            order,
            is_head: false,
            break_before: false,
        });
        let units = &mut self.frame(frame)?.units;
        ensure!(
            units.iter().all(|unit| unit.name != name),
            "{frame} has the unit {name} twice"
        );
        units.push(schema::Unit {
            id,
            lexemes: lexemes.collect(),
            name: name.clone(),
            part_of_speech,
            status: "Created".to_owned(),
            incorporates: None,
            definition: definition.clone(),
            semantic_types: Vec::new(),
        });
        Ok(())
    }
}

pub fn add_relations(release: &mut Release, relations: &Sheet<5>) -> Result<()> {
    for ((line, cells), id) in relations.rows.iter().zip(1..) {
        add_relation(release, id, cells).map_err(|error| relations.error(*line, error))?;
    }
    for relation in &release.relations {
        let census = &mut release.census;
        census.frame_relations += 1;
        census.frame_relations_by_type.add(&relation.kind);
        for _ in &relation.links {
            census.fe_relations += 1;
            census.fe_relations_by_type.add(&relation.kind);
        }
    }
    Ok(())
}

/// A row is a relation and at most one of its links.
fn add_relation(release: &mut Release, id: u32, cells: &[String; 5]) -> Result<()> {
    let [kind, parent, child, parent_element, child_element] = cells;
    let kind = relation_kind(kind)?;
    let (parent, child) = (
        release.require_frame(parent)?,
        release.require_frame(child)?,
    );
    ensure!(parent != child, "{} cannot be related to itself", cells[1]);
    let link = match (parent_element.is_empty(), child_element.is_empty()) {
        (true, true) => None,
        (false, false) => Some(Link {
            framenet_id: id,
            parent: release.require_element(parent, parent_element)?,
            child: release.require_element(child, child_element)?,
        }),
        _ => bail!("give both parent_element and child_element, or neither"),
    };
    let relations = &mut release.relations;
    let known =
        (relations.iter()).position(|r| (r.parent, r.child, &*r.kind) == (parent, child, kind));
    let place = known.unwrap_or_else(|| {
        relations.push(Relation {
            framenet_id: id,
            kind: kind.to_owned(),
            parent,
            child,
            links: Vec::new(),
        });
        relations.len() - 1
    });
    let links = &mut relations[place].links;
    let ends = |link: &Link| (link.parent, link.child);
    let new = link.filter(|link| links.iter().all(|known| ends(known) != ends(link)));
    links.extend(new);
    Ok(())
}

/// FrameNet's spelling of one of its kinds. Other kinds are the user's own, unless nearly FrameNet's.
fn relation_kind(written: &str) -> Result<&str> {
    let names = RELATION_KINDS.map(|kind| kind.name);
    if let Some(name) = names.into_iter().find(|name| fold(name) == fold(written)) {
        return Ok(name);
    }
    let stem = |name: &str| fold(name).chars().take(4).collect::<String>();
    let alike = names.into_iter().find(|name| stem(name) == stem(written));
    match closest(written, names)
        .or(alike)
        .or((fold(written) == "uses").then_some("Using"))
    {
        Some(near) => bail!("there is no relation `{written}`; did you mean `{near}`?"),
        None => Ok(written),
    }
}

fn core_type(written: &str) -> Result<CoreType> {
    let found = (CoreType::ALL.into_iter()).find(|kind| fold(kind.name()) == fold(written));
    match fold(written).as_str() {
        "" => Ok(CoreType::Core),
        "noncore" => Ok(CoreType::Peripheral),
        _ => found.ok_or_else(|| {
            let known = CoreType::ALL.map(CoreType::name).join(", ");
            anyhow!("`{written}` is no core type; choose among {known}")
        }),
    }
}

/// A cell is plain text, where XML's definitions are markup.
fn markup(definition: &str) -> String {
    quick_xml::escape::escape(definition).into_owned()
}
