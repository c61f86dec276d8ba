//! A program as it is written.

use std::borrow::Cow;

use crate::program::{Directive, Fold, Functor, Notes, Test};
use crate::source::Span;

/// The name of a relation, type, branch or component, perhaps with dots in it.
#[derive(Clone, Debug)]
pub struct Name<'a> {
    pub text: Cow<'a, str>,
    pub span: Span,
}

/// What stands in a program or in a component.
#[derive(Clone, Debug, Default)]
pub struct Items<'a> {
    pub types: Vec<TypeDeclaration<'a>>,
    pub relations: Vec<RelationDeclaration<'a>>,
    pub directives: Vec<(Name<'a>, Directive)>,
    pub clauses: Vec<Clause<'a>>,
    pub components: Vec<Component<'a>>,
    pub instances: Vec<Instance<'a>>,
    pub overrides: Vec<Name<'a>>,
    /// Names whose declarations did not parse. Using one is not a second mistake.
    pub broken: Vec<Name<'a>>,
}

#[derive(Clone, Debug)]
pub struct TypeDeclaration<'a> {
    pub name: Name<'a>,
    pub definition: Definition<'a>,
}

#[derive(Clone, Debug)]
pub enum Definition<'a> {
    Subtype(Name<'a>),
    /// An alias, if it has one member.
    Union(Vec<Name<'a>>),
    Record(Vec<Field<'a>>),
    Sum(Vec<(Name<'a>, Vec<Field<'a>>)>),
}

#[derive(Clone, Debug)]
pub struct Field<'a> {
    pub name: Name<'a>,
    pub type_name: Name<'a>,
}

#[derive(Clone, Debug)]
pub struct RelationDeclaration<'a> {
    pub name: Name<'a>,
    pub columns: Vec<Field<'a>>,
    pub choice_domains: Vec<Vec<Name<'a>>>,
    pub eqrel: bool,
    pub inline: bool,
    pub overridable: bool,
    pub notes: Notes,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Component<'a> {
    pub signature: Signature<'a>,
    pub bases: Vec<Signature<'a>>,
    pub items: Items<'a>,
    pub span: Span,
}

/// `Graph<Node, Weight>`.
#[derive(Clone, Debug)]
pub struct Signature<'a> {
    pub name: Name<'a>,
    pub parameters: Vec<Name<'a>>,
}

#[derive(Clone, Debug)]
pub struct Instance<'a> {
    pub name: Name<'a>,
    pub component: Signature<'a>,
}

/// A rule or a fact.
#[derive(Clone, Debug)]
pub struct Clause<'a> {
    pub heads: Vec<(Atom<'a>, Notes)>,
    pub body: Formula<'a>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Atom<'a> {
    pub relation: Name<'a>,
    pub terms: Vec<Term<'a>>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Formula<'a> {
    Atom(Atom<'a>),
    Test(Box<Comparison<'a>>),
    Truth(bool, Span),
    /// The span is that of the `!`.
    Not(Box<Formula<'a>>, Span),
    All(Vec<Formula<'a>>),
    Any(Vec<Formula<'a>>),
}

#[derive(Clone, Debug)]
pub struct Comparison<'a> {
    pub test: Test,
    pub left: Term<'a>,
    pub right: Term<'a>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Term<'a> {
    pub form: Form<'a>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Form<'a> {
    Variable(&'a str),
    Wildcard,
    Value(Value),
    Record(Vec<Term<'a>>),
    Branch(Box<Name<'a>>, Vec<Term<'a>>),
    Cast(Box<Term<'a>>, Box<Name<'a>>),
    Call(Functor, Vec<Term<'a>>),
    Aggregate(Box<Aggregate<'a>>),
}

#[derive(Clone, Debug)]
pub enum Value {
    Symbol(String),
    /// Becomes a number, an unsigned or a float, as its place demands.
    Integer(i128),
    Unsigned(i128),
    Float(f32),
    Nil,
}

#[derive(Clone, Debug)]
pub struct Aggregate<'a> {
    pub fold: Fold,
    pub value: Option<Term<'a>>,
    pub body: Formula<'a>,
}

/// Whether a walk over variables enters aggregates.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    OwnScope,
    Everywhere,
}

impl<'a> Formula<'a> {
    /// Visits each use of a variable, in the order of the text.
    pub fn variables(&self, reach: Reach, visit: &mut impl FnMut(&'a str, Span)) {
        match self {
            Formula::Atom(atom) => atom
                .terms
                .iter()
                .for_each(|term| term.variables(reach, visit)),
            Formula::Test(comparison) => {
                comparison.left.variables(reach, visit);
                comparison.right.variables(reach, visit);
            }
            Formula::Truth(..) => {}
            Formula::Not(inner, _) => inner.variables(reach, visit),
            Formula::All(parts) | Formula::Any(parts) => {
                parts.iter().for_each(|part| part.variables(reach, visit));
            }
        }
    }
}

impl<'a> Term<'a> {
    pub fn variables(&self, reach: Reach, visit: &mut impl FnMut(&'a str, Span)) {
        match &self.form {
            Form::Variable(name) => visit(name, self.span),
            Form::Aggregate(aggregate) if reach == Reach::Everywhere => {
                if let Some(value) = &aggregate.value {
                    value.variables(reach, visit);
                }
                aggregate.body.variables(reach, visit);
            }
            _ => self
                .parts()
                .iter()
                .for_each(|part| part.variables(reach, visit)),
        }
    }

    /// The terms directly inside this one, aggregates aside.
    pub fn parts(&self) -> &[Term<'a>] {
        match &self.form {
            Form::Record(parts) | Form::Branch(_, parts) | Form::Call(_, parts) => parts,
            Form::Cast(value, _) => std::slice::from_ref(value),
            Form::Variable(_) | Form::Wildcard | Form::Value(_) | Form::Aggregate(_) => &[],
        }
    }

    /// Whether this is `_`, or a record or branch with one among its fields.
    pub fn is_pattern(&self) -> bool {
        match &self.form {
            Form::Wildcard => true,
            Form::Record(fields) | Form::Branch(_, fields) => fields.iter().any(Term::is_pattern),
            _ => false,
        }
    }
}
