//! Rules, facts and the conditions in their bodies.

use super::{Parsed, Parser};
use crate::diagnostic::Diagnostic;
use crate::program::{Notes, Test};
use crate::syntax::ast::{Atom, Clause, Comparison, Formula};
use crate::syntax::token::{Directive, EQUALS, Kind};

impl<'a> Parser<'a, '_> {
    pub(super) fn clause(&mut self, notes: Notes) -> Parsed<Clause<'a>> {
        if !self.is_word() {
            return self.unexpected("a rule, a fact or a declaration");
        }
        let start = self.token().span;
        let mut heads = vec![(self.atom()?, notes)];
        if self.kind() == Kind::Comparison(Test::LessOrEqual) {
            let error =
                Diagnostic::unsupported("subsumption (`<=` between heads)", self.token().span);
            return self.fail(
                error.help("keep the best tuples in a second relation, with `min`, `max` or `!`"),
            );
        }
        while self.eat(Kind::Comma) {
            // What stands above the rule describes all its heads, unless one says otherwise.
            let mut notes = heads[0].1.clone();
            let own = self.notes()?;
            notes.annotations.extend(own.annotations);
            if !own.doc.is_empty() {
                notes.doc = own.doc;
            }
            heads.push((self.atom()?, notes));
        }
        if heads.len() == 1 && self.eat(Kind::Dot) {
            let (body, span) = (Formula::All(Vec::new()), self.since(start));
            return Ok(Clause { heads, body, span });
        }
        self.expect(
            Kind::If,
            if heads.len() == 1 {
                "`.` or `:-`"
            } else {
                "`:-`"
            },
        )?;
        self.inner_notes(&mut heads[0].1)?;
        let body = self.disjunction()?;
        self.expect(Kind::Dot, "`,` or `.`")?;
        let span = self.since(start);
        if self.eat(Kind::Directive(Directive::Plan)) {
            self.separated(Kind::Comma, Self::join_order)?;
        }
        Ok(Clause { heads, body, span })
    }

    /// One entry of a `.plan`. The planner chooses its own order.
    fn join_order(&mut self) -> Parsed<()> {
        self.expect(Kind::Integer, "the number of a version of the rule")?;
        self.expect(Kind::Colon, "`:`")?;
        self.parenthesised(|parser| parser.expect(Kind::Integer, "the number of an atom"))?;
        Ok(())
    }

    pub(super) fn atom(&mut self) -> Parsed<Atom<'a>> {
        let relation = self.qualified_name("the name of a relation")?;
        let terms = self.parenthesised(Self::term)?;
        let span = self.since(relation.span);
        Ok(Atom {
            relation,
            terms,
            span,
        })
    }

    pub(super) fn disjunction(&mut self) -> Parsed<Formula<'a>> {
        let mut alternatives = self.separated(Kind::Semicolon, |parser| {
            parser
                .separated(Kind::Comma, Self::condition)
                .map(Formula::All)
        })?;
        Ok(match alternatives.len() {
            1 => alternatives.remove(0),
            _ => Formula::Any(alternatives),
        })
    }

    fn condition(&mut self) -> Parsed<Formula<'a>> {
        let start = self.token().span;
        match self.kind() {
            Kind::Bang => {
                self.advance();
                Ok(Formula::Not(Box::new(self.nested(Self::condition)?), start))
            }
            Kind::True | Kind::False => {
                Ok(Formula::Truth(self.advance().kind == Kind::True, start))
            }
            Kind::Predicate(test) => self.predicate(test),
            Kind::Name if self.is_at_atom() => self.atom().map(Formula::Atom),
            Kind::Name if self.text(start) == "not" && self.kind_at(1) == Kind::Name => {
                self.fail(Diagnostic::error("negation is written `!`").at(start))
            }
            Kind::OpenParen
                if !matches!(
                    self.look_past_parentheses().0,
                    Kind::Infix(_) | Kind::Comparison(_)
                ) =>
            {
                self.advance();
                let inner = self.nested(Self::disjunction)?;
                self.expect(Kind::CloseParen, "`,`, `;` or `)`")?;
                Ok(inner)
            }
            Kind::Dot | Kind::Comma | Kind::CloseBrace | Kind::CloseParen | Kind::EndOfFile => {
                self.unexpected("a condition")
            }
            _ => self.comparison(),
        }
    }

    fn is_at_atom(&self) -> bool {
        let mut ahead = 1;
        while self.kind_at(ahead) == Kind::Dot && self.kind_at(ahead + 1) == Kind::Name {
            ahead += 2;
        }
        self.kind_at(ahead) == Kind::OpenParen
    }

    fn predicate(&mut self, test: Test) -> Parsed<Formula<'a>> {
        let start = self.advance().span;
        self.expect(Kind::OpenParen, "`(`")?;
        let left = self.term()?;
        self.expect(Kind::Comma, "`,`")?;
        let right = self.term()?;
        self.expect(Kind::CloseParen, "`)`")?;
        let span = self.since(start);
        Ok(Formula::Test(Box::new(Comparison {
            test,
            left,
            right,
            span,
        })))
    }

    fn comparison(&mut self) -> Parsed<Formula<'a>> {
        let start = self.token().span;
        let left = self.term()?;
        let Kind::Comparison(test) = self.kind() else {
            return self.unexpected("a comparison such as `=`");
        };
        let sign = self.advance().span;
        if test == Test::Equal && self.kind() == EQUALS {
            return self
                .fail(Diagnostic::error("equality is written `=`").at(sign.to(self.token().span)));
        }
        let right = self.term()?;
        let span = self.since(start);
        Ok(Formula::Test(Box::new(Comparison {
            test,
            left,
            right,
            span,
        })))
    }
}
