//! The words and signs of the language.

use crate::program::{Fold, Functor, Test};
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

/// Tokens with their doc comments, which stand apart so that a misplaced one breaks nothing.
#[derive(Default)]
pub struct Stream {
    pub tokens: Vec<Token>,
    pub docs: Vec<Doc>,
}

#[derive(Clone, Copy)]
pub struct Doc {
    /// The index of the token that follows.
    pub before: usize,
    /// `//!` rather than `///`.
    pub inner: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    String,
    Integer,
    Unsigned,
    Float,
    Directive(Directive),
    Qualifier(Qualifier),
    Infix(Functor),
    Prefix(Functor),
    Call(Functor),
    Fold(Fold),
    Comparison(Test),
    Predicate(Test),
    /// A word of Soufflé's that we refuse.
    Refused,
    As,
    Nil,
    True,
    False,
    ChoiceDomain,
    Underscore,
    Dollar,
    At,
    AtBang,
    Bang,
    Pipe,
    Comma,
    Colon,
    Semicolon,
    Dot,
    If,
    Subtype,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    /// A line for the C preprocessor, other than `#include` and `#pragma once`.
    Macro,
    UnclosedString,
    UnclosedComment,
    Stray,
    EndOfFile,
}

pub const EQUALS: Kind = Kind::Comparison(Test::Equal);
pub const LESS: Kind = Kind::Comparison(Test::Less);
pub const GREATER: Kind = Kind::Comparison(Test::Greater);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    Decl,
    Type,
    NumberType,
    SymbolType,
    Input,
    Output,
    PrintSize,
    LimitSize,
    Include,
    Once,
    Comp,
    Init,
    Override,
    Pragma,
    Plan,
    Functor,
    Lattice,
}

pub const DIRECTIVES: [(&str, Directive); 17] = [
    (".decl", Directive::Decl),
    (".type", Directive::Type),
    (".number_type", Directive::NumberType),
    (".symbol_type", Directive::SymbolType),
    (".input", Directive::Input),
    (".output", Directive::Output),
    (".printsize", Directive::PrintSize),
    (".limitsize", Directive::LimitSize),
    (".include", Directive::Include),
    (".once", Directive::Once),
    (".comp", Directive::Comp),
    (".init", Directive::Init),
    (".override", Directive::Override),
    (".pragma", Directive::Pragma),
    (".plan", Directive::Plan),
    (".functor", Directive::Functor),
    (".lattice", Directive::Lattice),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Qualifier {
    Input,
    Output,
    PrintSize,
    Overridable,
    Inline,
    Eqrel,
    /// Advice on storage or evaluation, which changes no answer.
    Hint,
}

pub fn classify(word: &str) -> Kind {
    match word {
        "_" => Kind::Underscore,
        "as" => Kind::As,
        "nil" => Kind::Nil,
        "true" => Kind::True,
        "false" => Kind::False,
        "band" => Kind::Infix(Functor::BitAnd),
        "bor" => Kind::Infix(Functor::BitOr),
        "bxor" => Kind::Infix(Functor::BitXor),
        "bshl" => Kind::Infix(Functor::ShiftLeft),
        "bshr" => Kind::Infix(Functor::ShiftRight),
        "bshru" => Kind::Infix(Functor::ShiftRightUnsigned),
        "land" => Kind::Infix(Functor::LogicalAnd),
        "lor" => Kind::Infix(Functor::LogicalOr),
        "lxor" => Kind::Infix(Functor::LogicalXor),
        "bnot" => Kind::Prefix(Functor::BitNot),
        "lnot" => Kind::Prefix(Functor::LogicalNot),
        "cat" => Kind::Call(Functor::Cat),
        "range" => Kind::Call(Functor::Range),
        "strlen" => Kind::Call(Functor::StringLength),
        "substr" => Kind::Call(Functor::Substring),
        "to_float" => Kind::Call(Functor::ToFloat),
        "to_number" => Kind::Call(Functor::ToNumber),
        "to_string" => Kind::Call(Functor::ToString),
        "to_unsigned" => Kind::Call(Functor::ToUnsigned),
        "count" => Kind::Fold(Fold::Count),
        "sum" => Kind::Fold(Fold::Sum),
        "min" => Kind::Fold(Fold::Min),
        "max" => Kind::Fold(Fold::Max),
        "mean" => Kind::Fold(Fold::Mean),
        "match" => Kind::Predicate(Test::Matches),
        "contains" => Kind::Predicate(Test::Contains),
        "input" => Kind::Qualifier(Qualifier::Input),
        "output" => Kind::Qualifier(Qualifier::Output),
        "printsize" => Kind::Qualifier(Qualifier::PrintSize),
        "overridable" => Kind::Qualifier(Qualifier::Overridable),
        "inline" => Kind::Qualifier(Qualifier::Inline),
        "eqrel" => Kind::Qualifier(Qualifier::Eqrel),
        "no_inline" | "magic" | "no_magic" | "brie" | "btree" | "btree_delete" => {
            Kind::Qualifier(Qualifier::Hint)
        }
        "ord"
        | "autoinc"
        | "recursive_iteration_cnt"
        | "debug_delta"
        | "stateful"
        | "__FILE__"
        | "__LINE__"
        | "__INCL__" => Kind::Refused,
        _ => Kind::Name,
    }
}

pub fn starts_word(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '_' | '?')
}

pub fn continues_word(character: char) -> bool {
    // Combining accents are not alphabetic, but a decomposed "é" holds one.
    character.is_alphanumeric() || matches!(character, '_' | '?' | '\u{300}'..='\u{36f}')
}
