//! The answer to one question, in each format.

use std::fmt::Write;

use serde::Serialize;

use super::derivation::Derivation;
use super::dot;
use super::folding::View;
use super::outline::Node;
use super::scene::Excerpt;
use crate::style::{HEADING, plain};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Answer {
    /// An ID, or a fact in Datalog.
    pub question: String,
    /// Whether the fact holds, or the annotation is written.
    pub holds: bool,
    pub sentence: Option<Excerpt>,
    /// In one sentence.
    pub answer: String,
    pub details: Vec<String>,
    pub proof: Option<Derivation>,
    /// The nearest miss, followed to its cause.
    pub miss: Option<Node>,
    /// What else a reader would want to know.
    pub remarks: Vec<String>,
}

impl Answer {
    /// Without colour.
    pub fn text(&self, view: View) -> String {
        plain(&self.coloured(view))
    }

    /// With ANSI colours.
    pub fn coloured(&self, view: View) -> String {
        let mut text = String::new();
        if let Some(sentence) = &self.sentence {
            _ = writeln!(text, "{}\n", sentence.text.trim());
        }
        if self.answer_heads_its_proof() {
            text += &self.proof_trees(view).join("\n");
        } else {
            _ = writeln!(text, "{HEADING}{}{HEADING:#}", self.answer);
            (self.details.iter()).for_each(|detail| _ = writeln!(text, "  {detail}"));
            if let Some(miss) = &self.miss {
                miss.write_beneath(&mut text, "  ");
            }
            (self.proof_trees(view).iter()).for_each(|tree| _ = write!(text, "\n{tree}"));
        }
        (self.remarks.iter()).for_each(|remark| _ = writeln!(text, "  {remark}"));
        text
    }

    pub fn dot(&self, view: View) -> String {
        let mut trees = self.outline(view);
        trees.extend(self.miss.clone());
        dot::graph(&self.answer, &trees)
    }

    fn answer_heads_its_proof(&self) -> bool {
        (self.proof.iter())
            .any(|proof| proof.steps[proof.conclusions[0]].statement.text == self.answer)
    }

    fn proof_trees(&self, view: View) -> Vec<String> {
        self.outline(view).iter().map(Node::coloured).collect()
    }

    /// The proof as trees of lines.
    pub fn outline(&self, view: View) -> Vec<Node> {
        (self.proof.iter())
            .flat_map(|proof| proof.outline(view))
            .collect()
    }
}
