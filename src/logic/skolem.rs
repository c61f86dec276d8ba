//! Removes quantifiers: skolemization, then grounding.

use foldhash::HashMap;

use super::formula::{Argument, Formula};

/// A formula in negation normal form, with no quantifier. Its variables are read universally.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Matrix {
    Literal(Literal<Term>),
    And(Vec<Matrix>),
    Or(Vec<Matrix>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Literal<Term> {
    pub negated: bool,
    pub symbol: String,
    pub arguments: Vec<Term>,
}

/// Quantifiers are numbered from 0 as they are met, so variables of one name stay apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Universal(u32),
    /// An existential quantifier's function, of the universals in whose scope it lies.
    Skolem(u32, Vec<u32>),
    Constant(String),
    /// A variable that no quantifier binds.
    Free(String),
}

/// The result is satisfiable in a structure, for some choice of functions, just if `formula` is true there.
pub fn skolemize(formula: &Formula) -> Matrix {
    Scope::default().matrix(formula, false)
}

#[derive(Default)]
struct Scope<'a> {
    bound: Vec<(&'a str, Term)>,
    quantifiers: u32,
}

impl<'a> Scope<'a> {
    fn matrix(&mut self, formula: &'a Formula, negated: bool) -> Matrix {
        let join = |conjunction: bool, parts| match conjunction != negated {
            true => Matrix::And(parts),
            false => Matrix::Or(parts),
        };
        match formula {
            Formula::Atom(symbol, arguments) => Matrix::Literal(Literal {
                negated,
                symbol: symbol.clone(),
                arguments: arguments.iter().map(|one| self.term(one)).collect(),
            }),
            Formula::Not(inner) => self.matrix(inner, !negated),
            Formula::And(parts) | Formula::Or(parts) => {
                let mut matrices = Vec::with_capacity(parts.len());
                for part in parts {
                    matrices.push(self.matrix(part, negated));
                }
                join(matches!(formula, Formula::And(_)), matrices)
            }
            Formula::Implies(premise, conclusion) => {
                let premise = self.matrix(premise, !negated);
                join(false, vec![premise, self.matrix(conclusion, negated)])
            }
            Formula::Some(variable, body) | Formula::All(variable, body) => {
                self.bind(variable, matches!(formula, Formula::All(..)) != negated);
                let body = self.matrix(body, negated);
                self.bound.pop();
                body
            }
        }
    }

    fn bind(&mut self, variable: &'a str, universal: bool) {
        let universals = self.bound.iter().filter_map(|(_, term)| match term {
            Term::Universal(number) => Some(*number),
            _ => None,
        });
        let term = match universal {
            true => Term::Universal(self.quantifiers),
            false => Term::Skolem(self.quantifiers, universals.collect()),
        };
        self.quantifiers += 1;
        self.bound.push((variable, term));
    }

    fn term(&self, argument: &Argument) -> Term {
        match argument {
            Argument::Constant(name) => Term::Constant(name.clone()),
            Argument::Variable(name) => (self.bound.iter())
                .rfind(|(bound, _)| bound == name)
                .map_or_else(|| Term::Free(name.clone()), |(_, term)| term.clone()),
        }
    }
}

impl Matrix {
    /// In the order of the formula.
    pub fn literals(&self) -> Vec<&Literal<Term>> {
        let (mut literals, mut pending) = (Vec::new(), vec![self]);
        while let Some(matrix) = pending.pop() {
            match matrix {
                Matrix::Literal(literal) => literals.push(literal),
                Matrix::And(parts) | Matrix::Or(parts) => pending.extend(parts.iter().rev()),
            }
        }
        literals
    }

    /// The literals of one instance, in which each universal is a constant of its own.
    ///
    /// Constants are numbered from 0 by first use. A literal with a free variable is left out.
    pub fn ground(&self) -> Vec<Literal<usize>> {
        let mut constants = HashMap::default();
        let mut literals = self.literals();
        literals.retain(|literal| {
            !(literal.arguments.iter()).any(|term| matches!(term, Term::Free(_)))
        });
        let mut constant = |term| {
            let next = constants.len();
            *constants.entry(term).or_insert(next)
        };
        (literals.into_iter())
            .map(|literal| Literal {
                negated: literal.negated,
                symbol: literal.symbol.clone(),
                arguments: literal.arguments.iter().map(&mut constant).collect(),
            })
            .collect()
    }
}
