//! One class file.

use anyhow::{Context, Result, ensure};
use roxmltree::{Document, Node, ParsingOptions};

use super::{Class, Construction, Member, Restriction, Role, Slot};
use crate::resources::TextFile;

pub(super) fn add_classes(file: &TextFile, classes: &mut Vec<Class>) -> Result<()> {
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let read = || {
        let document = Document::parse_with_options(&file.text, options)?;
        let root = document.root_element();
        let found = root.tag_name().name();
        ensure!(found == "VNCLASS", "expected <VNCLASS>, found <{found}>");
        let is_class = |node: &Node| matches!(node.tag_name().name(), "VNCLASS" | "VNSUBCLASS");
        for node in root.descendants().filter(is_class) {
            classes.push(class(node, node.ancestors().skip(1).find(is_class))?);
        }
        Ok(())
    };
    read().with_context(|| format!("cannot read {}", file.path.display()))
}

fn class(node: Node, parent: Option<Node>) -> Result<Class> {
    let name = |node| required(node, "ID").map(str::to_owned);
    Ok(Class {
        name: name(node)?,
        parent: parent.map(name).transpose()?,
        members: listed(node, "MEMBER").map(member).collect::<Result<_>>()?,
        roles: listed(node, "THEMROLE").map(role).collect::<Result<_>>()?,
        constructions: listed(node, "FRAME").map(construction).collect(),
    })
}

fn member(node: Node) -> Result<Member> {
    let words = |name| {
        let words = node.attribute(name).unwrap_or("").split_whitespace();
        let words = words.filter(|&word| word != "None").map(without_doubt);
        words.map(str::to_owned).collect()
    };
    Ok(Member {
        verb: required(node, "name")?.replace('_', " "),
        senses: words("wn"),
        groupings: words("grouping"),
        frames: words("fn_mapping"),
    })
}

fn role(node: Node) -> Result<Role> {
    Ok(Role {
        name: without_doubt(required(node, "type")?).to_owned(),
        restrictions: restrictions(node),
    })
}

fn construction(node: Node) -> Construction {
    let first = |tag| node.descendants().find(|node| node.has_tag_name(tag));
    let text = |text: Option<&str>| Vec::from_iter(text.unwrap_or("").split_whitespace()).join(" ");
    Construction {
        description: text(first("DESCRIPTION").and_then(|node| node.attribute("primary"))),
        example: text(first("EXAMPLE").and_then(|node| node.text())),
        slots: first("SYNTAX").map(slots).unwrap_or_default(),
    }
}

/// A preposition and the phrase after it make one slot.
fn slots(syntax: Node) -> Vec<Slot> {
    let (mut slots, mut before_verb, mut preposition) = (Vec::new(), 0, None);
    for node in syntax.children().filter(Node::is_element) {
        match node.tag_name().name() {
            "VERB" => before_verb = slots.len() as i32,
            "PREP" => preposition = Some(node),
            category => slots.push(slot(node, category, preposition.take())),
        }
    }
    for (slot, index) in slots.iter_mut().zip(-before_verb..) {
        slot.position = if index < 0 { index } else { index + 1 };
    }
    slots
}

fn slot(node: Node, category: &str, preposition: Option<Node>) -> Slot {
    let listed = preposition.and_then(|node| node.attribute("value"));
    // Alternatives are set apart by bars, or else by spaces.
    let separator = match listed {
        Some(listed) if listed.contains('|') => '|',
        _ => ' ',
    };
    let prepositions = listed.unwrap_or("").split(separator).map(without_doubt);
    Slot {
        position: 0,
        category: preposition.map_or(category, |_| "PP").to_owned(),
        value: without_doubt(node.attribute("value").unwrap_or("")).to_owned(),
        prepositions: (prepositions.filter(|word| !word.is_empty()))
            .map(|word| word.replace('_', " "))
            .collect(),
        preposition_restrictions: preposition.map(restrictions).unwrap_or_default(),
        restrictions: restrictions(node),
    }
}

fn restrictions(node: Node) -> Vec<Restriction> {
    let all = node.descendants().filter_map(|node| {
        Some(Restriction {
            is_required: node.attribute("Value")? == "+",
            feature: node.attribute("type")?.to_owned(),
        })
    });
    all.collect()
}

/// The elements `tag` in the lists of a class, and not in those of its subclasses.
fn listed<'a, 'i>(class: Node<'a, 'i>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'i>> {
    let items = class.children().flat_map(|list| list.children());
    items.filter(move |node| node.has_tag_name(tag))
}

fn required<'a>(node: Node<'a, '_>, name: &str) -> Result<&'a str> {
    node.attribute(name).with_context(|| {
        let place = node.document().text_pos_at(node.range().start);
        format!("<{}> has no `{name}` at {place}", node.tag_name().name())
    })
}

/// VerbNet puts `?` before what is optional or unsure.
fn without_doubt(word: &str) -> &str {
    word.trim().trim_start_matches('?')
}
