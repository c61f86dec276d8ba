//! Makes a relation of a query's answers.

use foldhash::HashSet;

use super::Checker;
use super::flat::{Content, Flat, Operand};
use super::flatten::flatten;
use super::generated::plain_relation;
use super::variables::{Setting, Uses};
use crate::program::{Column, Notes, RelationId};
use crate::source::Span;
use crate::syntax::ast::{Atom, Clause, Form, Formula, Name, Reach, Term};

/// No declaration can take this name.
const NAME: &str = "<query>";

/// A rule whose head lists the variables outside aggregates, but for those that start with `_`.
pub fn clause(body: Formula<'_>, span: Span) -> Clause<'_> {
    let mut seen = HashSet::default();
    let mut terms = Vec::new();
    body.variables(Reach::OwnScope, &mut |name, span| {
        if !name.starts_with('_') && seen.insert(name) {
            terms.push(Term {
                form: Form::Variable(name),
                span,
            });
        }
    });
    let relation = Name {
        text: NAME.into(),
        span,
    };
    let heads = vec![(
        Atom {
            relation,
            terms,
            span,
        },
        Notes::default(),
    )];
    Clause { heads, body, span }
}

impl<'a> Checker<'a, '_> {
    /// Comes before any rule is emitted, since generated relations are numbered after this one.
    pub(super) fn query(&mut self, clause: &'a Clause<'a>) -> RelationId {
        let id = self.schema.relations.len();
        self.schema
            .relations
            .push(plain_relation(NAME.to_owned(), Vec::new(), clause.span));
        self.schema.signatures.push(Vec::new());
        let (head, notes) = &clause.heads[0];
        let uses = Uses::new(&Clause {
            heads: Vec::new(),
            ..clause.clone()
        });
        let bodies = self.alternatives(clause);
        let setting = Setting {
            phrase: "",
            has_alternatives: bodies.len() > 1,
            is_fact: false,
        };
        for (index, goals) in bodies.iter().enumerate() {
            let flat = flatten(
                &head.terms,
                goals,
                clause.span,
                &self.schema,
                &self.inlined,
                self.report,
            );
            let Some(mut flat) = flat else { break };
            if index == 0 && !self.declare_answers(id, &flat, &uses, &setting) {
                break;
            }
            flat.head.relation = Some(id);
            if let Some((kinds, _)) = self.check(&flat, &uses, &setting) {
                self.emit(&flat, &kinds, clause.span, notes);
            }
        }
        id
    }

    /// Takes the columns from the first alternative. The others need only agree in primitive type.
    fn declare_answers(
        &mut self,
        id: RelationId,
        flat: &Flat<'a>,
        uses: &Uses,
        setting: &Setting,
    ) -> bool {
        let Some((kinds, mut narrowed)) = self.check(flat, uses, setting) else {
            return false;
        };
        let types = &self.schema.types;
        for &Operand { slot, .. } in &flat.head.operands {
            let (Content::Named(name), kind) = (flat.slots[slot].content, kinds[slot]) else {
                continue;
            };
            let type_name = match narrowed.value(slot) {
                Some((members, _)) => types.name_of(members),
                None => types.kind_name(kind).to_owned(),
            };
            self.schema.relations[id].columns.push(Column {
                name: name.to_owned(),
                kind,
                type_name,
            });
            self.schema.signatures[id].push(types.widest(kind));
        }
        true
    }
}
