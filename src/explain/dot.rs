//! Explanations for Graphviz. Arrows lead from premises to conclusions.

use std::fmt::Write;

use foldhash::{HashMap, HashSet};

use super::outline::{Node, Status};

pub(super) fn graph(title: &str, trees: &[Node]) -> String {
    let mut graph = Graph::default();
    _ = writeln!(
        graph.text,
        "digraph why {{\n  label=\"{}\"; labelloc=t; rankdir=BT;\n  node [shape=box, fontname=Helvetica];",
        escaped(title)
    );
    for tree in trees {
        graph.add(tree);
    }
    graph.text + "}\n"
}

#[derive(Default)]
struct Graph<'a> {
    text: String,
    /// A fact is one box, wherever the text repeats it.
    facts: HashMap<&'a str, usize>,
    justified: HashSet<usize>,
    count: usize,
}

impl<'a> Graph<'a> {
    fn add(&mut self, node: &'a Node) -> usize {
        let fresh = self.count;
        let id =
            (node.fact.as_deref()).map_or(fresh, |fact| *self.facts.entry(fact).or_insert(fresh));
        let is_proof = node.rule.is_some() && self.justified.insert(id);
        self.count += usize::from(id == fresh);
        if id == fresh || is_proof {
            self.declare(id, node);
        }
        for child in &node.children {
            let child = self.add(child);
            _ = writeln!(self.text, "  n{child} -> n{id};");
        }
        id
    }

    fn declare(&mut self, id: usize, node: &Node) {
        let status = (node.status).map_or(String::new(), |status| format!("{}: ", status.name()));
        let mut lines = vec![status + &node.statement.text];
        lines.extend(
            node.statement
                .witnesses
                .iter()
                .map(|witness| witness.marked()),
        );
        lines.extend(node.rule.iter().map(|rule| rule.citation()));
        lines.extend(node.note.iter().map(|note| format!("[{note}]")));
        let style = match node.status {
            Some(Status::Missing) => ", color=red, style=dashed",
            Some(Status::Blocks | Status::Fails) => ", color=red",
            _ if node.rule.is_none() => ", style=filled, fillcolor=gray93",
            _ => "",
        };
        let label = escaped(&lines.join("\n"));
        _ = writeln!(self.text, "  n{id} [label=\"{label}\"{style}];");
    }
}

fn escaped(text: &str) -> String {
    (text.replace('\\', "\\\\").replace('"', "\\\"")).replace('\n', "\\n")
}
