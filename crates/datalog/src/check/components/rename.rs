//! Visits every name of a relation, type or branch, where it is declared and where it is used.

use crate::syntax::ast::{Atom, Definition, Field, Form, Formula, Items, Name, Term};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    Relation,
    Type,
    Branch,
}

type Visit<'a, 'v> = &'v mut dyn FnMut(Namespace, &mut Name<'a>);

pub fn rename<'a>(items: &mut Items<'a>, visit: Visit<'a, '_>) {
    for declaration in &mut items.types {
        visit(Namespace::Type, &mut declaration.name);
        match &mut declaration.definition {
            Definition::Subtype(base) => visit(Namespace::Type, base),
            Definition::Union(members) => members
                .iter_mut()
                .for_each(|member| visit(Namespace::Type, member)),
            Definition::Record(list) => fields(list, visit),
            Definition::Sum(branches) => {
                for (name, list) in branches {
                    visit(Namespace::Branch, name);
                    fields(list, visit);
                }
            }
        }
    }
    for relation in &mut items.relations {
        visit(Namespace::Relation, &mut relation.name);
        fields(&mut relation.columns, visit);
    }
    for (name, _) in &mut items.directives {
        visit(Namespace::Relation, name);
    }
    for clause in &mut items.clauses {
        clause
            .heads
            .iter_mut()
            .for_each(|(head, _)| atom(head, visit));
        formula(&mut clause.body, visit);
    }
}

fn fields<'a>(fields: &mut [Field<'a>], visit: Visit<'a, '_>) {
    fields
        .iter_mut()
        .for_each(|field| visit(Namespace::Type, &mut field.type_name));
}

fn atom<'a>(atom: &mut Atom<'a>, visit: Visit<'a, '_>) {
    visit(Namespace::Relation, &mut atom.relation);
    terms(&mut atom.terms, visit);
}

fn formula<'a>(whole: &mut Formula<'a>, visit: Visit<'a, '_>) {
    match whole {
        Formula::Atom(inner) => atom(inner, visit),
        Formula::Test(comparison) => {
            term(&mut comparison.left, visit);
            term(&mut comparison.right, visit);
        }
        Formula::Truth(..) => {}
        Formula::Not(inner, _) => formula(inner, visit),
        Formula::All(parts) | Formula::Any(parts) => {
            parts.iter_mut().for_each(|part| formula(part, visit))
        }
    }
}

fn terms<'a>(terms: &mut [Term<'a>], visit: Visit<'a, '_>) {
    terms.iter_mut().for_each(|part| term(part, visit));
}

fn term<'a>(whole: &mut Term<'a>, visit: Visit<'a, '_>) {
    match &mut whole.form {
        Form::Variable(_) | Form::Wildcard | Form::Value(_) => {}
        Form::Record(parts) | Form::Call(_, parts) => terms(parts, visit),
        Form::Branch(name, parts) => {
            visit(Namespace::Branch, name);
            terms(parts, visit);
        }
        Form::Cast(value, target) => {
            term(value, visit);
            visit(Namespace::Type, target);
        }
        Form::Aggregate(aggregate) => {
            terms(aggregate.value.as_mut_slice(), visit);
            formula(&mut aggregate.body, visit);
        }
    }
}
