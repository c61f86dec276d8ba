//! Everything that starts with a dot.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{Parsed, Parser};
use crate::diagnostic::Diagnostic;
use crate::program::{self, DirectiveKind, Notes};
use crate::source::Span;
use crate::syntax::ast::{
    Component, Definition, Field, Instance, Items, Name, RelationDeclaration, Signature,
    TypeDeclaration,
};
use crate::syntax::limits;
use crate::syntax::token::{DIRECTIVES, Directive, EQUALS, GREATER, Kind, LESS, Qualifier};

/// Pragmas that change what Soufflé reads or writes, so that ignoring one would misread the program.
const REFUSED_PRAGMAS: [&str; 4] = ["fact-dir", "output-dir", "include-dir", "provenance"];

impl<'a> Parser<'a, '_> {
    pub(super) fn declaration(
        &mut self,
        directive: Directive,
        notes: Notes,
        in_component: bool,
        items: &mut Items<'a>,
    ) -> Parsed<()> {
        let start = self.advance().span;
        let first = self.position;
        let misplaced =
            |place| Diagnostic::error(format!("`{}` belongs {place}", self.text(start))).at(start);
        let outcome = match directive {
            Directive::Decl => self.relations(start, notes, items),
            Directive::Type | Directive::NumberType | Directive::SymbolType => self
                .type_declaration(directive)
                .map(|declared| items.types.push(declared)),
            Directive::Comp => self
                .component(start)
                .map(|component| items.components.push(component)),
            Directive::Init => self
                .instance()
                .map(|instance| items.instances.push(instance)),
            Directive::Input => return self.directives(DirectiveKind::Input, start, items),
            Directive::Output => return self.directives(DirectiveKind::Output, start, items),
            Directive::PrintSize => return self.directives(DirectiveKind::PrintSize, start, items),
            Directive::Pragma => return self.pragma(),
            Directive::Override if in_component => {
                return self
                    .name("the name of a relation")
                    .map(|name| items.overrides.push(name));
            }
            Directive::Override => return self.fail(misplaced("in a component")),
            Directive::Plan => return self.fail(misplaced("after a rule")),
            Directive::Include | Directive::Once => return self.fail(misplaced("in a rule file")),
            Directive::LimitSize | Directive::Functor | Directive::Lattice => {
                return self.fail(Diagnostic::unsupported(
                    &format!("`{}`", self.text(start)),
                    start,
                ));
            }
        };
        if outcome.is_err() {
            self.note_broken(first, items);
        }
        outcome
    }

    /// Notes the names that a failed declaration lists from the token `first` on.
    fn note_broken(&self, first: usize, items: &mut Items<'a>) {
        let listed = self.tokens[first..].iter();
        for token in listed.take_while(|token| matches!(token.kind, Kind::Name | Kind::Comma)) {
            let text = Cow::Borrowed(self.text(token.span));
            items.broken.push(Name {
                text,
                span: token.span,
            });
        }
    }

    pub(super) fn unknown_directive(&mut self, items: &mut Items<'a>) -> Parsed<()> {
        let dot = self.advance().span;
        if !self.is_word() || !self.touches_previous() {
            return self.fail(Diagnostic::error("this `.` ends nothing").at(dot));
        }
        let span = dot.to(self.advance().span);
        let written = self.text(span);
        self.note_broken(self.position, items);
        let known = DIRECTIVES.map(|(name, _)| name);
        let error = match known.contains(&written) {
            true => Diagnostic::error(format!("`{written}` needs a space after it")),
            false => {
                Diagnostic::error(format!("unknown directive `{written}`")).suggest(written, known)
            }
        };
        self.fail(error.at(span))
    }

    fn relations(&mut self, start: Span, notes: Notes, items: &mut Items<'a>) -> Parsed<()> {
        let names = self.separated(Kind::Comma, |parser| parser.name("the name of a relation"))?;
        if self.kind() == EQUALS && self.kind_at(1) == Kind::Refused {
            let span = self.token_at(1).span;
            return self.fail(Diagnostic::unsupported(
                &format!("`{}`", self.text(span)),
                span,
            ));
        }
        let columns = self.parenthesised(Self::field)?;
        let mut qualifiers = Vec::new();
        while let Kind::Qualifier(qualifier) = self.kind() {
            qualifiers.push((qualifier, self.advance().span));
        }
        let choice_domains = match self.eat(Kind::ChoiceDomain) {
            true => self.separated(Kind::Comma, Self::choice_domain)?,
            false => Vec::new(),
        };
        let has = |wanted| qualifiers.iter().any(|&(qualifier, _)| qualifier == wanted);
        for name in names {
            for &(qualifier, span) in &qualifiers {
                let kind = match qualifier {
                    Qualifier::Input => DirectiveKind::Input,
                    Qualifier::Output => DirectiveKind::Output,
                    Qualifier::PrintSize => DirectiveKind::PrintSize,
                    _ => continue,
                };
                let parameters = BTreeMap::new();
                items.directives.push((
                    name.clone(),
                    program::Directive {
                        kind,
                        parameters,
                        span,
                    },
                ));
            }
            items.relations.push(RelationDeclaration {
                name,
                columns: columns.clone(),
                choice_domains: choice_domains.clone(),
                eqrel: has(Qualifier::Eqrel),
                inline: has(Qualifier::Inline),
                overridable: has(Qualifier::Overridable),
                notes: notes.clone(),
                span: self.since(start),
            });
        }
        Ok(())
    }

    fn choice_domain(&mut self) -> Parsed<Vec<Name<'a>>> {
        let column = |parser: &mut Self| parser.name("the name of a column");
        match self.kind() == Kind::OpenParen && self.kind_at(1) != Kind::CloseParen {
            true => self.parenthesised(column),
            false => Ok(vec![column(self)?]),
        }
    }

    fn field(&mut self) -> Parsed<Field<'a>> {
        self.notes()?;
        let name = self.name("a name, as in `name: symbol`")?;
        self.expect(Kind::Colon, "`:` and a type")?;
        let type_name = self.qualified_name("a type")?;
        if self.kind() == LESS && self.kind_at(1) == GREATER {
            let span = type_name.span.to(self.token_at(1).span);
            return self.fail(Diagnostic::unsupported("a lattice column (`<>`)", span));
        }
        Ok(Field { name, type_name })
    }

    fn type_declaration(&mut self, directive: Directive) -> Parsed<TypeDeclaration<'a>> {
        let name = self.name("the name of a type")?;
        let subtype_of = |base| {
            let text = Cow::Borrowed(base);
            Definition::Subtype(Name {
                text,
                span: name.span,
            })
        };
        let definition = match directive {
            Directive::NumberType => subtype_of("number"),
            Directive::Type if self.eat(Kind::Subtype) => {
                Definition::Subtype(self.qualified_name("a type")?)
            }
            Directive::Type if self.eat(EQUALS) => self.type_definition()?,
            _ => subtype_of("symbol"),
        };
        Ok(TypeDeclaration { name, definition })
    }

    fn type_definition(&mut self) -> Parsed<Definition<'a>> {
        if self.eat(Kind::OpenBracket) {
            return self
                .list(Kind::CloseBracket, Self::field)
                .map(Definition::Record);
        }
        if self.kind() != Kind::At && self.kind_at(1) != Kind::OpenBrace {
            let members = self.separated(Kind::Pipe, |parser| parser.qualified_name("a type"));
            return members.map(Definition::Union);
        }
        let branches = self.separated(Kind::Pipe, |parser| {
            let mut notes = parser.notes()?;
            let name = parser.name("the name of a branch")?;
            parser.expect(Kind::OpenBrace, "`{`")?;
            parser.inner_notes(&mut notes)?;
            Ok((name, parser.list(Kind::CloseBrace, Self::field)?))
        });
        branches.map(Definition::Sum)
    }

    fn directives(
        &mut self,
        kind: DirectiveKind,
        start: Span,
        items: &mut Items<'a>,
    ) -> Parsed<()> {
        let names = self.separated(Kind::Comma, |parser| {
            parser.qualified_name("the name of a relation")
        })?;
        let parameters = match self.kind() {
            Kind::OpenParen => self.parenthesised(Self::parameter)?.into_iter().collect(),
            _ => BTreeMap::new(),
        };
        let span = self.since(start);
        let directive = program::Directive {
            kind,
            parameters,
            span,
        };
        items
            .directives
            .extend(names.into_iter().map(|name| (name, directive.clone())));
        Ok(())
    }

    fn parameter(&mut self) -> Parsed<(String, String)> {
        let key = self.name("a parameter, as in `filename=\"edge.tsv\"`")?;
        self.expect(EQUALS, "`=`")?;
        let value = match self.kind() {
            Kind::String => self.string()?,
            Kind::Name | Kind::Integer | Kind::True | Kind::False => {
                let span = self.advance().span;
                self.text(span).to_owned()
            }
            _ => return self.unexpected("the parameter's value"),
        };
        Ok((key.text.into_owned(), value))
    }

    fn pragma(&mut self) -> Parsed<()> {
        let key = self.string()?;
        if REFUSED_PRAGMAS.contains(&key.as_str()) {
            return self.fail(Diagnostic::unsupported(
                &format!("the pragma `{key}`"),
                self.previous(),
            ));
        }
        self.eat(Kind::String);
        Ok(())
    }

    fn component(&mut self, start: Span) -> Parsed<Component<'a>> {
        let signature = self.signature()?;
        let mut bases = Vec::new();
        while self.eat(Kind::Colon) || self.eat(Kind::Comma) {
            bases.push(self.signature()?);
        }
        self.expect(Kind::OpenBrace, "`{`")?;
        if self.depth == limits::COMPONENT_DEPTH {
            let message = format!("components nest more than {} deep", limits::COMPONENT_DEPTH);
            return self.fail(Diagnostic::error(message).at(signature.name.span));
        }
        self.inner_notes(&mut Notes::default())?;
        let items = self.nested(|parser| Ok(parser.items(true)))?;
        self.notes()?;
        if !self.eat(Kind::CloseBrace) {
            return self.fail(
                Diagnostic::error("this component has no closing `}`").at(signature.name.span),
            );
        }
        let span = self.since(start);
        Ok(Component {
            signature,
            bases,
            items,
            span,
        })
    }

    fn signature(&mut self) -> Parsed<Signature<'a>> {
        let name = self.name("the name of a component")?;
        let parameters = match self.eat(LESS) {
            true => self.list(GREATER, |parser| parser.name("a type or a component"))?,
            false => Vec::new(),
        };
        Ok(Signature { name, parameters })
    }

    fn instance(&mut self) -> Parsed<Instance<'a>> {
        let name = self.name("a name for the instance")?;
        self.expect(EQUALS, "`=` and a component")?;
        let component = self.signature()?;
        Ok(Instance { name, component })
    }
}
