//! The parameters of `.input` and `.output`.

use std::path::PathBuf;

use crate::program::{Directive, DirectiveKind, Relation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// Relative to the folder of facts or of outputs, unless it is absolute.
    File(PathBuf),
    /// Standard input or output.
    Terminal,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub place: Place,
    pub delimiter: String,
    pub has_header: bool,
    /// Whether fields may be quoted, as RFC 4180 has it.
    pub quoted: bool,
    /// For each field of a line, the column that it fills.
    pub fields: Vec<Option<usize>>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unsupported(String);

const MAX_FIELDS: usize = 10_000;

impl Layout {
    /// Whether the directive says where its rows are.
    pub fn names_its_place(directive: &Directive) -> bool {
        let get = |key| directive.parameters.get(key);
        get("filename").is_some() || get("IO").is_some_and(|io| io != "file")
    }

    /// The line of column names, or nothing.
    pub fn header(&self, relation: &Relation) -> String {
        let names = relation.columns.iter().map(|column| column.name.as_str());
        match self.has_header {
            true => names.collect::<Vec<_>>().join(&self.delimiter) + "\n",
            false => String::new(),
        }
    }

    pub fn new(relation: &Relation, directive: &Directive) -> Result<Self, Unsupported> {
        let refuse = |message: String| Err(Unsupported(message));
        let get = |key: &str| directive.parameters.get(key).map(String::as_str);
        let is_set = |key| get(key) == Some("true");
        let is_input = directive.kind == DirectiveKind::Input;
        let extension = if is_input { "facts" } else { "csv" };
        let place = match (get("IO"), get("filename")) {
            (None | Some("file"), Some(name)) => Place::File(name.into()),
            (None | Some("file"), None) => {
                Place::File(format!("{}.{extension}", relation.name).into())
            }
            (Some("stdin"), _) if is_input => Place::Terminal,
            (Some("stdout"), _) if !is_input => Place::Terminal,
            (Some(other), _) => {
                return refuse(format!("`IO={other}` is not supported; use a text file"));
            }
        };
        if let Some(key) = ["compress", "fact-dir", "output-dir"]
            .into_iter()
            .find(|key| get(key).is_some())
        {
            return refuse(format!("the parameter `{key}` is not supported"));
        }
        let quoted = is_set("rfc4180");
        let delimiter = get("delimiter").unwrap_or(if quoted { "," } else { "\t" });
        if delimiter.is_empty() || (quoted && delimiter.contains('"')) {
            return refuse(format!("{delimiter:?} cannot be a delimiter"));
        }
        let arity = relation.columns.len();
        let mut fields: Vec<_> = (0..arity).map(Some).collect();
        if let Some(list) = get("columns").filter(|list| is_input && !list.is_empty()) {
            let numbers = list
                .split(':')
                .map(|field| field.trim().parse().ok().filter(|&n| n < MAX_FIELDS));
            let numbers: Vec<usize> = numbers.collect::<Option<_>>().unwrap_or_default();
            let width = numbers.iter().max().map_or(0, |last| last + 1);
            fields = (0..width)
                .map(|field| numbers.iter().position(|&number| number == field))
                .collect();
            if numbers.len() != arity || fields.iter().flatten().count() != arity {
                return refuse(format!(
                    "`columns` must list {arity} different field numbers, as in \"0:2\""
                ));
            }
        }
        Ok(Self {
            place,
            delimiter: delimiter.to_owned(),
            has_header: is_set("headers"),
            quoted,
            fields,
        })
    }
}
