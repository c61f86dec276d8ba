//! Ways to look through a checked program.

use crate::program::{
    Atom, Condition, Directive, DirectiveKind, Literal, Program, Relation, RelationId, Rule,
    RuleId, Term, Type, VariableId,
};

impl Term {
    pub fn variable(&self) -> Option<VariableId> {
        match *self {
            Term::Variable(variable) => Some(variable),
            Term::Constant(_) => None,
        }
    }
}

impl Atom {
    /// The first column in which `variable` stands.
    pub fn column_of(&self, variable: VariableId) -> Option<usize> {
        (self.terms.iter()).position(|term| term.variable() == Some(variable))
    }
}

impl Literal {
    /// The body of a negation or aggregate.
    pub fn nested(&self) -> &[Literal] {
        match &self.condition {
            Condition::Absent(body) | Condition::Aggregate { body, .. } => body,
            _ => &[],
        }
    }

    pub fn positive_atom(&self) -> Option<&Atom> {
        match &self.condition {
            Condition::Holds(atom) => Some(atom),
            _ => None,
        }
    }

    /// Every occurrence of a variable, nested ones included.
    pub fn variables(&self) -> Vec<VariableId> {
        let terms: Vec<&Term> = match &self.condition {
            Condition::Holds(atom) => atom.terms.iter().collect(),
            Condition::Absent(_) => Vec::new(),
            Condition::Compare { left, right, .. } => vec![left, right],
            Condition::Apply {
                arguments: terms,
                result: term,
                ..
            }
            | Condition::Record {
                fields: terms,
                record: term,
            } => terms.iter().chain([term]).collect(),
            Condition::Aggregate { value, result, .. } => value.iter().chain([result]).collect(),
        };
        let nested = self.nested().iter().flat_map(Literal::variables);
        (terms.into_iter().filter_map(Term::variable).chain(nested)).collect()
    }
}

impl Rule {
    /// Every atom of the body, nested ones included. A plan names an atom by its place here.
    pub fn all_atoms(&self) -> Vec<&Atom> {
        fn gather<'a>(body: &'a [Literal], atoms: &mut Vec<&'a Atom>) {
            for literal in body {
                atoms.extend(literal.positive_atom());
                gather(literal.nested(), atoms);
            }
        }
        let mut atoms = Vec::new();
        gather(&self.body, &mut atoms);
        atoms
    }

    /// The atoms that must hold, outside negations and aggregates.
    pub fn positive_atoms(&self) -> impl Iterator<Item = &Atom> + Clone {
        self.body.iter().filter_map(Literal::positive_atom)
    }

    /// What `@[name = "…"]` calls it.
    pub fn given_name(&self) -> Option<&str> {
        self.notes.annotations.get("name").map(String::as_str)
    }
}

impl Program {
    /// The rule's name, or else its place.
    pub fn rule_name(&self, rule: RuleId) -> String {
        let rule = &self.rules[rule];
        (rule.given_name()).map_or_else(|| self.sources.place(rule.span), str::to_owned)
    }

    pub fn rules_of(&self, relation: RelationId) -> impl Iterator<Item = RuleId> {
        (0..self.rules.len()).filter(move |&rule| self.rules[rule].head.relation == relation)
    }
}

impl Relation {
    /// `@[quiet = "true"]` marks a list of exceptions, whose silence explains nothing.
    pub fn is_quiet(&self) -> bool {
        (self.notes.annotations.get("quiet")).is_some_and(|quiet| quiet == "true")
    }

    pub fn kinds(&self) -> impl Iterator<Item = Type> {
        self.columns.iter().map(|column| column.kind)
    }

    pub fn directives_of(&self, kind: DirectiveKind) -> impl Iterator<Item = &Directive> {
        (self.directives.iter()).filter(move |directive| directive.kind == kind)
    }

    pub fn is_input(&self) -> bool {
        self.directives_of(DirectiveKind::Input).next().is_some()
    }
}

/// Relations that depend on each other, with their rules.
#[derive(Clone, Debug)]
pub struct Stratum {
    pub relations: Vec<RelationId>,
    pub rules: Vec<RuleId>,
    /// The relations of lower strata that the rules read.
    pub reads: Vec<RelationId>,
    pub is_recursive: bool,
}

/// A program's strata, lowest first.
#[derive(Clone, Debug)]
pub struct Strata {
    pub all: Vec<Stratum>,
    /// Each relation's place in `all`.
    pub position: Vec<usize>,
}

impl Strata {
    pub fn new(program: &Program) -> Self {
        let mut position = vec![0; program.relations.len()];
        let mut all = Vec::new();
        for (index, relations) in program.strata.iter().enumerate() {
            relations
                .iter()
                .for_each(|&relation| position[relation] = index);
            all.push(Stratum {
                relations: relations.clone(),
                rules: Vec::new(),
                reads: Vec::new(),
                is_recursive: false,
            });
        }
        for (id, rule) in program.rules.iter().enumerate() {
            let index = position[rule.head.relation];
            let stratum = &mut all[index];
            stratum.rules.push(id);
            for atom in rule.all_atoms() {
                if position[atom.relation] == index {
                    stratum.is_recursive = true;
                } else if !stratum.reads.contains(&atom.relation) {
                    stratum.reads.push(atom.relation);
                }
            }
        }
        Self { all, position }
    }

    pub fn of(&self, relation: RelationId) -> &Stratum {
        &self.all[self.position[relation]]
    }

    /// The strata of `wanted` and of all that they read, lowest first. The walk does not enter a
    /// relation that `is_known`.
    pub fn needed(
        &self,
        wanted: &[RelationId],
        mut is_known: impl FnMut(RelationId) -> bool,
    ) -> Vec<usize> {
        let mut needed = vec![false; self.all.len()];
        let mut pending = wanted.to_vec();
        while let Some(relation) = pending.pop() {
            let index = self.position[relation];
            if !needed[index] && !is_known(relation) {
                needed[index] = true;
                pending.extend(&self.all[index].reads);
            }
        }
        (0..needed.len()).filter(|&index| needed[index]).collect()
    }
}
