//! The declared relations.

use foldhash::{HashMap, HashSet};

use super::types::{Signature, Types, redeclared};
use crate::diagnostic::{Diagnostic, Report, closest, counted};
use crate::program::{Column, Relation, RelationId};
use crate::source::Span;
use crate::syntax::ast::{Atom, Items, Name, RelationDeclaration};

pub struct Schema<'a> {
    pub types: Types<'a>,
    pub relations: Vec<Relation>,
    /// One for each of `relations`.
    pub signatures: Vec<Signature>,
    pub declarations: Vec<&'a RelationDeclaration<'a>>,
    by_name: HashMap<&'a str, RelationId>,
    broken: HashSet<&'a str>,
}

impl<'a> Schema<'a> {
    pub fn new(items: &'a Items<'a>, report: &mut Report) -> Self {
        let mut schema = Self {
            types: Types::new(items, report),
            relations: Vec::new(),
            signatures: Vec::new(),
            declarations: Vec::new(),
            by_name: HashMap::default(),
            broken: items.broken.iter().map(|name| &*name.text).collect(),
        };
        for declaration in &items.relations {
            schema.declare(declaration, report);
        }
        for (name, directive) in &items.directives {
            if let Some(id) = schema.find(name, report) {
                schema.relations[id].directives.push(directive.clone());
            }
        }
        schema
    }

    fn declare(&mut self, declaration: &'a RelationDeclaration<'a>, report: &mut Report) {
        let name = &declaration.name;
        if let Some(first) = self.id(name) {
            return report.add(redeclared(
                "relation",
                name,
                self.declarations[first].name.span,
            ));
        }
        let (columns, signature) = self.types.columns(&declaration.columns, report);
        let mut position = |key: &Name| {
            let found = columns.iter().position(|column| column.name == key.text);
            if found.is_none() {
                let error =
                    Diagnostic::error(format!("`{}` has no column `{}`", name.text, key.text));
                report.add(
                    error
                        .at(key.span)
                        .suggest(&key.text, columns.iter().map(|column| &*column.name)),
                );
            }
            found
        };
        let domains = declaration.choice_domains.iter();
        let choice_domains = domains
            .map(|keys| keys.iter().filter_map(&mut position).collect())
            .collect();
        let is_pair = match signature[..] {
            [Some(left), Some(right)] => {
                self.types.get(left).members == self.types.get(right).members
            }
            _ => signature.len() == 2,
        };
        if declaration.eqrel && !is_pair {
            report.add(
                Diagnostic::error("an `eqrel` needs two columns of one type").at(declaration.span),
            );
        }
        if declaration.eqrel && !declaration.choice_domains.is_empty() {
            report.add(Diagnostic::unsupported(
                "`choice-domain` on an `eqrel`",
                declaration.span,
            ));
        }
        self.by_name.insert(&name.text, self.relations.len());
        self.signatures.push(signature);
        self.declarations.push(declaration);
        self.relations.push(Relation {
            name: name.text.to_string(),
            columns,
            span: declaration.span,
            notes: declaration.notes.clone(),
            choice_domains,
            directives: Vec::new(),
        });
    }

    pub fn id(&self, name: &Name) -> Option<RelationId> {
        self.by_name.get(&*name.text).copied()
    }

    fn find(&self, name: &Name, report: &mut Report) -> Option<RelationId> {
        let id = self.id(name);
        if id.is_none() && !self.broken.contains(&*name.text) && !report.is_full() {
            report.add(unknown_relation(name, &self.relations));
        }
        id
    }

    /// The atom's relation, if it exists and has as many columns.
    pub fn relation_of(&self, atom: &Atom, report: &mut Report) -> Option<RelationId> {
        let id = self.find(&atom.relation, report)?;
        let Relation {
            name,
            columns,
            span,
            ..
        } = &self.relations[id];
        if columns.len() != atom.terms.len() {
            let error = wrong_arity(name, "column", columns, atom.terms.len(), atom.span);
            report.add(error.label(*span, "declared here"));
            return None;
        }
        Some(id)
    }
}

pub fn unknown_relation(name: &Name, relations: &[Relation]) -> Diagnostic {
    let error = Diagnostic::error(format!("unknown relation `{}`", name.text)).at(name.span);
    error.help(
        match closest(&name.text, relations.iter().map(|relation| &*relation.name)) {
            Some(known) => format!("did you mean `{known}`?"),
            None => format!(
                "declare it with `.decl {}(...)`, or include the file that does",
                name.text
            ),
        },
    )
}

/// `part` is "column" or "field".
pub fn wrong_arity(
    name: &str,
    part: &str,
    columns: &[Column],
    given: usize,
    span: Span,
) -> Diagnostic {
    let names: Vec<_> = columns.iter().map(|column| &*column.name).collect();
    let error = Diagnostic::error(format!("`{name}` has {}", counted(columns.len(), part)))
        .label(span, format!("given {given}"));
    match names.is_empty() {
        true => error,
        false => error.help(format!("in order: {}", names.join(", "))),
    }
}
