//! Finds the `inline` relations that must be inlined: those whose rules leave a variable for the
//! caller to bind. For the others `inline` changes no answer, and they stay relations.

use std::collections::BTreeMap;

use super::alternatives::alternatives;
use super::bindings;
use super::flatten::flatten;
use super::schema::Schema;
use crate::diagnostic::Report;
use crate::program::RelationId;
use crate::syntax::ast::{Atom, Clause};

type Definition<'a> = Vec<(&'a Atom<'a>, &'a Clause<'a>)>;

#[derive(Default)]
pub struct Inlined<'a> {
    definitions: BTreeMap<RelationId, Definition<'a>>,
}

impl<'a> Inlined<'a> {
    pub fn new(clauses: &'a [Clause<'a>], schema: &Schema<'a>) -> Self {
        let mut candidates: BTreeMap<RelationId, Definition> = BTreeMap::new();
        for clause in clauses {
            for (head, _) in &clause.heads {
                if let Some(id) = schema.id(&head.relation)
                    && may_inline(id, schema)
                    && head.terms.len() == schema.signatures[id].len()
                {
                    candidates.entry(id).or_default().push((head, clause));
                }
            }
        }
        let mut inlined = Self::default();
        // A relation that calls an inlined one may lose its own bindings in turn.
        loop {
            let open: Vec<_> = candidates
                .extract_if(.., |_, rules| inlined.needs_caller(rules, schema))
                .collect();
            if open.is_empty() {
                return inlined;
            }
            inlined.definitions.extend(open);
        }
    }

    fn needs_caller(&self, definition: &Definition<'a>, schema: &Schema<'a>) -> bool {
        definition.iter().any(|&(head, clause)| {
            let bodies = alternatives(&clause.body, clause.span, schema, self).unwrap_or_default();
            bodies.iter().any(|goals| {
                let flat = flatten(
                    &head.terms,
                    goals,
                    clause.span,
                    schema,
                    self,
                    &mut Report::default(),
                );
                flat.is_some_and(|flat| !bindings::unbound(&flat).is_empty())
            })
        })
    }

    /// The atom's relation, if it is to be inlined.
    pub fn relation(&self, atom: &Atom, schema: &Schema) -> Option<RelationId> {
        if self.definitions.is_empty() {
            return None;
        }
        schema
            .id(&atom.relation)
            .filter(|id| self.definitions.contains_key(id))
    }

    pub fn clauses(&self, relation: RelationId) -> &Definition<'a> {
        &self.definitions[&relation]
    }
}

fn may_inline(id: RelationId, schema: &Schema) -> bool {
    let (declaration, relation) = (schema.declarations[id], &schema.relations[id]);
    declaration.inline
        && !declaration.eqrel
        && relation.directives.is_empty()
        && relation.choice_domains.is_empty()
}
