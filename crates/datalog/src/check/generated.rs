//! Relations and rules that the author did not write.

use super::schema::Schema;
use crate::program::{
    Atom, Column, Condition, Literal, Notes, Relation, RelationId, Rule, Term, Variable,
};
use crate::source::Span;

/// Its relations follow those of the schema.
#[derive(Default)]
pub struct Generated {
    pub relations: Vec<Relation>,
    pub rules: Vec<Rule>,
}

impl Generated {
    /// The relation that holds the `kept` columns of `source`.
    pub fn projection(
        &mut self,
        source: RelationId,
        kept: Vec<usize>,
        span: Span,
        schema: &Schema,
    ) -> RelationId {
        let Relation { name, columns, .. } = &schema.relations[source];
        let kept_columns: Vec<_> = kept.iter().map(|&column| columns[column].clone()).collect();
        let names: Vec<_> = kept_columns.iter().map(|column| &*column.name).collect();
        let name = format!("{name}[{}]", names.join(","));
        let known = self
            .relations
            .iter()
            .position(|relation| relation.name == name);
        let id = schema.relations.len() + known.unwrap_or(self.relations.len());
        if known.is_none() {
            let all: Vec<_> = (0..columns.len()).collect();
            let variables = columns
                .iter()
                .map(|column| variable(&column.name, column))
                .collect();
            self.add_rule(
                "projection",
                atom(id, &kept),
                &[atom(source, &all)],
                variables,
                span,
            );
            self.relations
                .push(plain_relation(name, kept_columns, span));
        }
        id
    }

    pub fn equivalence(&mut self, id: RelationId, relation: &Relation) {
        let pair = |left, right| atom(id, &[left, right]);
        let rules = [
            ("eqrel_reflexive", pair(0, 0), vec![pair(0, 1)]),
            ("eqrel_symmetric", pair(1, 0), vec![pair(0, 1)]),
            ("eqrel_transitive", pair(0, 2), vec![pair(0, 1), pair(1, 2)]),
        ];
        for (name, head, body) in rules {
            let names = &["X", "Y", "Z"][..=body.len()];
            let variables = names
                .iter()
                .map(|name| variable(name, &relation.columns[0]))
                .collect();
            self.add_rule(name, head, &body, variables, relation.span);
        }
    }

    fn add_rule(
        &mut self,
        name: &str,
        head: Atom,
        body: &[Atom],
        variables: Vec<Variable>,
        span: Span,
    ) {
        let literal = |atom: &Atom| Literal {
            condition: Condition::Holds(atom.clone()),
            span,
        };
        let body = body.iter().map(literal).collect();
        let mut notes = Notes::default();
        notes.annotations.insert("name".to_owned(), name.to_owned());
        self.rules.push(Rule {
            head,
            body,
            variables,
            span,
            notes,
        });
    }
}

pub fn plain_relation(name: String, columns: Vec<Column>, span: Span) -> Relation {
    Relation {
        name,
        columns,
        span,
        notes: Notes::default(),
        choice_domains: Vec::new(),
        directives: Vec::new(),
    }
}

fn atom(relation: RelationId, variables: &[usize]) -> Atom {
    let terms = variables.iter().copied().map(Term::Variable).collect();
    Atom { relation, terms }
}

fn variable(name: &str, column: &Column) -> Variable {
    Variable {
        name: Some(name.to_owned()),
        kind: column.kind,
    }
}
