//! An explanation as it is read: a tree of lines.

use std::fmt::Write;

use anstyle::Style;
use serde::Serialize;

use super::derivation::RuleUse;
use super::wording::Statement;
use crate::style::{BAD, CHANGED, FAINT, GOOD, HEADING, NAME, plain};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Node {
    /// Only the lines of a miss have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    #[serde(flatten)]
    pub statement: Statement,
    /// In Datalog.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fact: Option<String>,
    /// A leaf's source, or where to find a proof that is not shown here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<RuleUse>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Holds,
    Missing,
    /// A fact that the rule forbids.
    Blocks,
    /// A comparison.
    Fails,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Holds => "holds",
            Self::Missing => "missing",
            Self::Blocks => "blocks",
            Self::Fails => "fails",
        }
    }

    fn style(self) -> Style {
        match self {
            Self::Holds => GOOD,
            _ => BAD.bold(),
        }
    }
}

impl From<Statement> for Node {
    fn from(statement: Statement) -> Self {
        Self {
            statement,
            ..Self::default()
        }
    }
}

impl Node {
    /// Without colour.
    pub fn text(&self) -> String {
        plain(&self.coloured())
    }

    /// With ANSI colours.
    pub fn coloured(&self) -> String {
        let mut text = String::new();
        self.write_line(&mut text, HEADING);
        self.write_beneath(&mut text, "  ");
        text
    }

    fn write_line(&self, text: &mut String, style: Style) {
        if let Some(status) = self.status {
            let colour = status.style();
            _ = write!(text, "{colour}{:<7}{colour:#}  ", status.name());
        }
        _ = write!(text, "{style}{}{style:#}", self.statement.text);
        if let Some(note) = &self.note {
            _ = write!(text, "  {FAINT}[{note}]{FAINT:#}");
        }
        text.push('\n');
    }

    pub(super) fn write_beneath(&self, text: &mut String, margin: &str) {
        let faint = format!("{FAINT}{margin}{FAINT:#}");
        for witness in &self.statement.witnesses {
            _ = writeln!(text, "{faint}  {CHANGED}{}{CHANGED:#}", witness.marked());
        }
        if let Some(rule) = &self.rule {
            let opening = match self.status {
                Some(Status::Missing) if rule.name.is_none() => "closest:",
                Some(Status::Missing) => "closest rule:",
                _ => "by",
            };
            _ = writeln!(text, "{faint}{opening} {NAME}{}{NAME:#}", rule.citation());
        }
        for (place, child) in self.children.iter().enumerate() {
            let is_last = place + 1 == self.children.len();
            let (branch, stem) = [("├─ ", "│  "), ("└─ ", "   ")][usize::from(is_last)];
            _ = write!(text, "{FAINT}{margin}{branch}{FAINT:#}");
            child.write_line(text, Style::new());
            child.write_beneath(text, &format!("{margin}{stem}"));
        }
    }
}
