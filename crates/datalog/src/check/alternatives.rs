//! Multiplies out disjunctions, and pushes negation down to atoms and tests.

use super::inline::Inlined;
use super::schema::Schema;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::program::{RelationId, Test};
use crate::source::Span;
use crate::syntax::ast::{Atom, Comparison, Formula};

#[derive(Clone)]
pub enum Goal<'a> {
    Holds(&'a Atom<'a>),
    Absent(&'a Atom<'a>, Span),
    Test(Test, &'a Comparison<'a>),
    False(Span),
    /// One alternative of an inlined relation in place of `call`. If `negated`, it must fail.
    Inlined {
        call: &'a Atom<'a>,
        head: &'a Atom<'a>,
        goals: Vec<Goal<'a>>,
        negated: bool,
    },
}

/// Conjunctions, any of which may hold.
pub type Alternatives<'a> = Vec<Vec<Goal<'a>>>;

pub struct Expander<'a, 's> {
    schema: &'s Schema<'a>,
    inlined: &'s Inlined<'a>,
    /// The inlined relations being expanded.
    open: Vec<RelationId>,
    depth: usize,
    /// Goals copied so far.
    work: usize,
    span: Span,
}

/// `span` takes the blame if there are too many.
pub fn alternatives<'a>(
    body: &'a Formula<'a>,
    span: Span,
    schema: &Schema<'a>,
    inlined: &Inlined<'a>,
) -> Result<Alternatives<'a>, Diagnostic> {
    let mut expander = Expander {
        schema,
        inlined,
        open: Vec::new(),
        depth: 0,
        work: 0,
        span,
    };
    expander.expand(body, None)
}

impl<'a> Expander<'a, '_> {
    /// `negation` is the place of the `!` in force, if an odd number are.
    fn expand(
        &mut self,
        formula: &'a Formula<'a>,
        negation: Option<Span>,
    ) -> Result<Alternatives<'a>, Diagnostic> {
        let negated = negation.is_some();
        let goal = match formula {
            Formula::Atom(atom) => match (self.inlined.relation(atom, self.schema), negation) {
                (Some(relation), _) => return self.inline(atom, relation, negated),
                (None, Some(bang)) if bang.end == atom.span.start => {
                    Goal::Absent(atom, bang.to(atom.span))
                }
                (None, Some(_)) => Goal::Absent(atom, atom.span),
                (None, None) => Goal::Holds(atom),
            },
            Formula::Test(comparison) if negated => {
                Goal::Test(opposite(comparison.test), comparison)
            }
            Formula::Test(comparison) => Goal::Test(comparison.test, comparison),
            &Formula::Truth(value, span) if value == negated => Goal::False(span),
            Formula::Truth(..) => return Ok(vec![Vec::new()]),
            Formula::Not(inner, bang) => return self.deeper(inner, (!negated).then_some(*bang)),
            Formula::All(parts) | Formula::Any(parts) => {
                return match matches!(formula, Formula::All(_)) != negated {
                    true => self.product(parts, negation),
                    false => self.union(parts, negation),
                };
            }
        };
        Ok(vec![vec![goal]])
    }

    fn deeper(
        &mut self,
        formula: &'a Formula<'a>,
        negation: Option<Span>,
    ) -> Result<Alternatives<'a>, Diagnostic> {
        // The parser bounds one rule's depth, but inlining stacks rules.
        if self.depth > 2 * limits::NESTING + 2 {
            return Err(Diagnostic::error("inlined relations nest too deep here").at(self.span));
        }
        self.depth += 1;
        let expanded = self.expand(formula, negation);
        self.depth -= 1;
        expanded
    }

    fn union(
        &mut self,
        parts: &'a [Formula<'a>],
        negation: Option<Span>,
    ) -> Result<Alternatives<'a>, Diagnostic> {
        let mut all = Vec::new();
        for part in parts {
            all.extend(self.deeper(part, negation)?);
            self.admit(all.len(), 0)?;
        }
        Ok(all)
    }

    fn product(
        &mut self,
        parts: &'a [Formula<'a>],
        negation: Option<Span>,
    ) -> Result<Alternatives<'a>, Diagnostic> {
        let mut all = vec![Vec::new()];
        for part in parts {
            let endings = self.deeper(part, negation)?;
            let total = |alternatives: &Alternatives| {
                alternatives.iter().map(|goals| size(goals)).sum::<usize>()
            };
            let mut copied = all.len() * total(&endings);
            if let [ending] = &endings[..] {
                self.admit(all.len(), copied)?;
                all.iter_mut()
                    .for_each(|goals| goals.extend_from_slice(ending));
                continue;
            }
            copied += endings.len() * total(&all);
            self.admit(all.len() * endings.len(), copied)?;
            let extended = |goals: &Vec<_>| {
                endings
                    .iter()
                    .map(|ending| [&goals[..], ending].concat())
                    .collect::<Vec<_>>()
            };
            all = all.iter().flat_map(extended).collect();
        }
        Ok(all)
    }

    fn inline(
        &mut self,
        call: &'a Atom<'a>,
        relation: RelationId,
        negated: bool,
    ) -> Result<Alternatives<'a>, Diagnostic> {
        if self.open.contains(&relation) {
            let message = format!(
                "the `inline` relation `{}` is defined by itself",
                call.relation.text
            );
            return Err(Diagnostic::error(message).at(call.span));
        }
        if self.open.len() == limits::INLINE_DEPTH {
            let message = format!(
                "inlined relations nest more than {} deep",
                limits::INLINE_DEPTH
            );
            return Err(Diagnostic::error(message).at(self.span));
        }
        self.open.push(relation);
        let mut ways = Vec::new();
        for &(head, clause) in self.inlined.clauses(relation) {
            let bodies = self.deeper(&clause.body, None)?;
            ways.extend(bodies.into_iter().map(|goals| Goal::Inlined {
                call,
                head,
                goals,
                negated,
            }));
            self.admit(ways.len(), 1)?;
        }
        self.open.pop();
        Ok(match negated {
            true => vec![ways],
            false => ways.into_iter().map(|way| vec![way]).collect(),
        })
    }

    fn admit(&mut self, alternatives: usize, copied: usize) -> Result<(), Diagnostic> {
        self.work += copied;
        let message = if alternatives > limits::ALTERNATIVES {
            format!(
                "this rule multiplies out to more than {} alternatives",
                limits::ALTERNATIVES
            )
        } else if self.work > limits::EXPANSION {
            "this rule is too large when its alternatives are multiplied out".to_owned()
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(message)
            .at(self.span)
            .help("give some disjunctions relations of their own"))
    }
}

fn size(goals: &[Goal]) -> usize {
    let inner = |goal: &Goal| match goal {
        Goal::Inlined { goals, .. } => size(goals),
        _ => 0,
    };
    goals.len() + goals.iter().map(inner).sum::<usize>()
}

fn opposite(test: Test) -> Test {
    match test {
        Test::Equal => Test::NotEqual,
        Test::NotEqual => Test::Equal,
        Test::Less => Test::GreaterOrEqual,
        Test::GreaterOrEqual => Test::Less,
        Test::Greater => Test::LessOrEqual,
        Test::LessOrEqual => Test::Greater,
        Test::Matches => Test::NotMatches,
        Test::NotMatches => Test::Matches,
        Test::Contains => Test::NotContains,
        Test::NotContains => Test::Contains,
    }
}
