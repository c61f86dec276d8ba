//! A checked program in flat form: what the front end hands to the planner and the prover.
//!
//! Nothing nests here but aggregates. An atom's arguments are variables and constants, each
//! functor call and record is a literal of its own, and each rule has one head and no disjunction.

use std::collections::BTreeMap;

use crate::source::{Sources, Span};

pub type RelationId = usize;
pub type RuleId = usize;
/// An index into [`Rule::variables`].
pub type VariableId = usize;

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub sources: Sources,
    pub relations: Vec<Relation>,
    pub rules: Vec<Rule>,
    pub records: Vec<RecordType>,
    pub sums: Vec<SumType>,
    /// The relations that depend on each other, each group after all that it reads.
    /// Every relation stands in exactly one group.
    pub strata: Vec<Vec<RelationId>>,
}

impl Program {
    pub fn relation_named(&self, name: &str) -> Option<RelationId> {
        self.relations
            .iter()
            .position(|relation| relation.name == name)
    }
}

/// What a value is at run time. Subtypes and unions are gone once the program is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Symbol,
    Number,
    Unsigned,
    Float,
    /// An index into [`Program::records`].
    Record(usize),
    /// An index into [`Program::sums`]. A value is a record of its branch's index and then its fields.
    Sum(usize),
}

#[derive(Clone, Debug)]
pub struct RecordType {
    pub name: String,
    pub fields: Vec<Column>,
}

/// An algebraic data type.
#[derive(Clone, Debug)]
pub struct SumType {
    pub name: String,
    pub branches: Vec<RecordType>,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    pub kind: Type,
    /// The type as declared, such as `Frame`.
    pub type_name: String,
}

#[derive(Clone, Debug)]
pub struct Relation {
    pub name: String,
    pub columns: Vec<Column>,
    pub span: Span,
    pub notes: Notes,
    /// Sets of columns that `choice-domain` makes keys.
    pub choice_domains: Vec<Vec<usize>>,
    /// One entry for each `.input`, `.output` and `.printsize`.
    pub directives: Vec<Directive>,
}

/// The `///` comment and the `@[key = "value"]` annotations before a rule or declaration.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub doc: String,
    pub annotations: BTreeMap<String, String>,
}

#[derive(Clone, Debug)]
pub struct Directive {
    pub kind: DirectiveKind,
    pub parameters: BTreeMap<String, String>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DirectiveKind {
    Input,
    Output,
    PrintSize,
}

/// A rule, or a fact if it reads no relation. Some order of its body gives every variable a value.
#[derive(Clone, Debug)]
pub struct Rule {
    pub head: Atom,
    pub body: Vec<Literal>,
    pub variables: Vec<Variable>,
    pub span: Span,
    pub notes: Notes,
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// `None` for `_` and for the results of nested terms.
    pub name: Option<String>,
    pub kind: Type,
}

#[derive(Clone, Debug)]
pub struct Atom {
    pub relation: RelationId,
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Variable(VariableId),
    Constant(Constant),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Symbol(String),
    Number(i32),
    Unsigned(u32),
    Float(f32),
    Nil,
}

#[derive(Clone, Debug)]
pub struct Literal {
    pub condition: Condition,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Condition {
    /// Gives each of its variables a value.
    Holds(Atom),
    /// Holds if the conjunction, most often one atom, has no solution. A variable that stands
    /// nowhere outside it is its own; all the others need values first.
    Absent(Vec<Literal>),
    /// `Equal` gives either side the other's value; the other tests need both.
    Compare {
        test: Test,
        kind: Type,
        left: Term,
        right: Term,
    },
    /// Needs its arguments; gives `result` a value, or tests the one that it has. `kind` is the
    /// type of the first argument. `Range` has many results.
    Apply {
        functor: Functor,
        kind: Type,
        arguments: Vec<Term>,
        result: Term,
    },
    /// Builds `record` from its fields, or takes it apart. A sum's first field is its branch's
    /// index, as a constant number. `nil` has no fields, so it never matches.
    Record { record: Term, fields: Vec<Term> },
    /// Folds `value` over every solution of `body`, where each `_` counts as a variable. Variables
    /// are scoped as in `Absent`. `Min`, `Max` and `Mean` fail where there is no solution.
    Aggregate {
        fold: Fold,
        kind: Type,
        value: Option<Term>,
        body: Vec<Literal>,
        result: Term,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// `match(pattern, text)`.
    Matches,
    NotMatches,
    /// `contains(part, text)`.
    Contains,
    NotContains,
}

/// `Min`, `Max` and `Cat` take two arguments; longer calls are chained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Functor {
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    BitNot,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    LogicalNot,
    LogicalAnd,
    LogicalOr,
    LogicalXor,
    Cat,
    StringLength,
    Substring,
    ToString,
    ToNumber,
    ToUnsigned,
    ToFloat,
    /// Two or three arguments.
    Range,
}

/// An aggregate's `kind` is the type of its `value`; a count's is the type of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Count,
    Sum,
    Min,
    Max,
    Mean,
}
