//! Recursive descent over Soufflé 2.5's grammar. After a mistake it resumes at the next item.

mod clauses;
mod declarations;
mod notes;
mod terms;

use std::borrow::Cow;

use super::ast::{Atom, Formula, Items, Name};
use super::limits;
use super::token::{self, Doc, Kind, Stream, Token};
use crate::diagnostic::{Diagnostic, Report};
use crate::source::{Sources, Span};

/// A failure that is already in the report.
struct Reported;

type Parsed<T> = Result<T, Reported>;

pub struct Parser<'a, 'r> {
    sources: &'a Sources,
    tokens: &'r [Token],
    /// The doc comments that nothing has taken yet.
    docs: &'r [Doc],
    position: usize,
    depth: usize,
    report: &'r mut Report,
}

impl<'a, 'r> Parser<'a, 'r> {
    pub fn new(sources: &'a Sources, stream: &'r Stream, report: &'r mut Report) -> Self {
        Self {
            sources,
            tokens: &stream.tokens,
            docs: &stream.docs,
            position: 0,
            depth: 0,
            report,
        }
    }

    /// Nothing, if the text needs the C preprocessor: unexpanded, it would only mislead the checks.
    pub fn program(mut self) -> Option<Items<'a>> {
        if let Some(line) = self.tokens.iter().find(|token| token.kind == Kind::Macro) {
            let command = self.sources.text(line.span)[1..].split_whitespace().next();
            let feature = format!("the C preprocessor's `#{}`", command.unwrap_or_default());
            self.report.add(
                Diagnostic::unsupported(&feature, line.span)
                    .help("expand the file with `cpp -P` first; comments start with `//`"),
            );
            return None;
        }
        Some(self.items(false))
    }

    /// The body of a rule on its own, and its span.
    pub fn query(mut self) -> Option<(Formula<'a>, Span)> {
        let start = self.token().span;
        let body = self.disjunction().ok()?;
        let span = self.since(start);
        self.end_of_input("`,` or the end of the query").ok()?;
        Some((body, span))
    }

    pub fn lone_atom(mut self) -> Option<Atom<'a>> {
        let atom = self.atom().ok()?;
        self.end_of_input("the end of the fact").ok()?;
        Some(atom)
    }

    fn end_of_input(&mut self, expected: &str) -> Parsed<Span> {
        self.eat(Kind::Dot);
        self.expect(Kind::EndOfFile, expected)
    }

    fn items(&mut self, in_component: bool) -> Items<'a> {
        let mut items = Items::default();
        while self.position < self.tokens.len() && !self.report.is_full() {
            let (start, depth) = (self.position, self.depth);
            let outcome = self.notes().and_then(|notes| match self.kind() {
                Kind::EndOfFile => Ok(_ = self.advance()),
                Kind::CloseBrace if in_component => Ok(()),
                Kind::Directive(directive) => {
                    self.declaration(directive, notes, in_component, &mut items)
                }
                Kind::Dot if self.kind_at(1) != Kind::EndOfFile => {
                    self.unknown_directive(&mut items)
                }
                _ => self.clause(notes).map(|clause| items.clauses.push(clause)),
            });
            if outcome.is_err() {
                self.depth = depth;
                self.recover(start, in_component);
            }
            if in_component && self.kind() == Kind::CloseBrace {
                break;
            }
        }
        items
    }

    /// Skips to where the item that began at `start` most likely ends.
    fn recover(&mut self, start: usize, in_component: bool) {
        let failed_at = self.position.max(start + 1);
        let mut braces = 0_usize;
        self.position = start;
        while self.position < self.tokens.len() {
            let ends_item = match self.kind() {
                Kind::Directive(_) | Kind::EndOfFile => true,
                Kind::Name | Kind::At => self.starts_line(),
                Kind::CloseBrace => in_component && braces == 0,
                _ => false,
            };
            if ends_item && self.position >= failed_at {
                break;
            }
            match self.advance().kind {
                Kind::OpenBrace => braces += 1,
                Kind::CloseBrace => braces = braces.saturating_sub(1),
                Kind::Dot
                    if self.position >= failed_at.max(start + 2) && !self.touches_previous() =>
                {
                    break;
                }
                _ => {}
            }
        }
        self.skip_docs();
    }

    fn starts_line(&self) -> bool {
        let span = self.token().span;
        self.sources.files[span.file].text[..span.start].ends_with('\n')
    }

    fn touches_previous(&self) -> bool {
        self.previous().end == self.token().span.start
    }

    fn token_at(&self, ahead: usize) -> Token {
        match self.tokens.get(self.position + ahead) {
            Some(&token) => token,
            None => Token {
                kind: Kind::EndOfFile,
                span: self.tokens.last().map(|last| last.span).unwrap_or_default(),
            },
        }
    }

    fn token(&self) -> Token {
        self.token_at(0)
    }

    fn kind_at(&self, ahead: usize) -> Kind {
        self.token_at(ahead).kind
    }

    fn kind(&self) -> Kind {
        self.kind_at(0)
    }

    fn text(&self, span: Span) -> &'a str {
        self.sources.text(span)
    }

    fn advance(&mut self) -> Token {
        let token = self.token();
        self.position = (self.position + 1).min(self.tokens.len());
        token
    }

    fn previous(&self) -> Span {
        self.tokens[self.position.saturating_sub(1)].span
    }

    fn since(&self, start: Span) -> Span {
        start.to(self.previous())
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.kind() == kind;
        if found {
            self.advance();
        }
        found
    }

    fn expect(&mut self, kind: Kind, expected: &str) -> Parsed<Span> {
        match self.kind() == kind {
            true => Ok(self.advance().span),
            false => self.unexpected(expected),
        }
    }

    fn fail<T>(&mut self, error: Diagnostic) -> Parsed<T> {
        self.report.add(error);
        Err(Reported)
    }

    fn unexpected<T>(&mut self, expected: &str) -> Parsed<T> {
        let Token { kind, span } = self.token();
        let text = self.text(span);
        let found = || Diagnostic::error(format!("expected {expected}, found `{text}`")).at(span);
        let error = match kind {
            Kind::UnclosedString => Diagnostic::error("this string has no closing quote")
                .at(span)
                .help("a string ends on its line; write a line break as `\\n`"),
            Kind::UnclosedComment => Diagnostic::error("this comment has no closing `*/`").at(span),
            Kind::EndOfFile => Diagnostic::error(format!("expected {expected}, but the text ends"))
                .label(self.previous(), "after this"),
            Kind::Stray if "'‘’“”".contains(text) => {
                found().help("symbols stand in straight double quotes")
            }
            Kind::Stray if !text.is_ascii() => {
                found().help(format!("this is the character {}", text.escape_unicode()))
            }
            Kind::Infix(_) if text == "%" => found().help("comments start with `//`"),
            _ if self.starts_line() && self.position > 0 => {
                found().label(self.previous(), "after this")
            }
            _ => found(),
        };
        self.fail(error)
    }

    /// Runs `parse` one level deeper. Every recursion passes through here, which bounds the stack.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            return self.too_deep();
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn too_deep<T>(&mut self) -> Parsed<T> {
        let error = Diagnostic::error(format!("this nests more than {} deep", limits::NESTING));
        self.fail(
            error
                .at(self.token().span)
                .help("give the inner parts variables or relations of their own"),
        )
    }

    fn separated<T>(
        &mut self,
        separator: Kind,
        mut parse: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut parsed = vec![parse(self)?];
        while self.eat(separator) {
            parsed.push(parse(self)?);
        }
        Ok(parsed)
    }

    /// A list with commas, perhaps empty, after its opening bracket.
    fn list<T>(
        &mut self,
        close: Kind,
        parse: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        if self.eat(close) {
            return Ok(Vec::new());
        }
        let parsed = self.separated(Kind::Comma, parse)?;
        let expected = match close {
            Kind::CloseParen => "`,` or `)`",
            Kind::CloseBracket => "`,` or `]`",
            Kind::CloseBrace => "`,` or `}`",
            _ => "`,` or `>`",
        };
        self.expect(close, expected)?;
        Ok(parsed)
    }

    fn parenthesised<T>(&mut self, parse: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.expect(Kind::OpenParen, "`(`")?;
        self.list(Kind::CloseParen, parse)
    }

    /// For the `(` at the cursor: the token after its `)`, and whether a comma stands directly inside.
    fn look_past_parentheses(&self) -> (Kind, bool) {
        let (mut open, mut comma) = (0, false);
        for ahead in 0.. {
            match self.kind_at(ahead) {
                Kind::OpenParen | Kind::OpenBracket | Kind::OpenBrace => open += 1,
                Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace => open -= 1,
                Kind::Comma => comma |= open == 1,
                Kind::If | Kind::Directive(_) | Kind::EndOfFile => break,
                Kind::Dot if self.kind_at(ahead - 1) != Kind::Name => break,
                _ => {}
            }
            if open == 0 {
                return (self.kind_at(ahead + 1), comma);
            }
        }
        (Kind::EndOfFile, comma)
    }

    fn is_word(&self) -> bool {
        self.text(self.token().span).starts_with(token::starts_word)
    }

    fn reserved<T>(&mut self) -> Parsed<T> {
        let span = self.token().span;
        let error = Diagnostic::error(format!("`{}` is a reserved word", self.text(span)));
        self.fail(error.at(span).help("choose another name"))
    }

    fn name(&mut self, expected: &str) -> Parsed<Name<'a>> {
        if self.kind() != Kind::Name && self.is_word() {
            return self.reserved();
        }
        let span = self.expect(Kind::Name, expected)?;
        let text = Cow::Borrowed(self.text(span));
        Ok(Name { text, span })
    }

    fn qualified_name(&mut self, expected: &str) -> Parsed<Name<'a>> {
        let mut name = self.name(expected)?;
        while self.kind() == Kind::Dot && self.kind_at(1) == Kind::Name && !self.starts_line() {
            self.advance();
            let part = self.advance().span;
            name.text.to_mut().extend([".", self.text(part)]);
            name.span = name.span.to(part);
        }
        Ok(name)
    }
}
