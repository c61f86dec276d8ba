//! Gives a ground formula's constants the numbers of their tokens. Boxer's formulas have no offsets.

use super::boxer::Predicate;
use super::skolem::Literal;
use crate::trees::Tree;

/// A sentence's ground atoms. A constant is the number of a token, from 1, or a number beyond the
/// last token if no word was found for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogicalForm {
    pub concepts: Vec<Concept>,
    pub relations: Vec<Relation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Concept {
    pub constant: u32,
    pub predicate: Predicate,
    /// The token that has the lemma.
    pub token: Option<u32>,
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relation {
    pub from: u32,
    pub name: String,
    pub to: u32,
    pub negated: bool,
}

/// A one-place literal, and the tokens that it could stand for.
struct Mention {
    constant: usize,
    predicate: Predicate,
    negated: bool,
    candidates: Vec<u32>,
    token: Option<u32>,
}

impl LogicalForm {
    pub fn align(literals: &[Literal<usize>], tree: Tree) -> Self {
        let mut mentions = mentions(literals, tree);
        let pairs: Vec<_> = (literals.iter())
            .filter_map(|literal| {
                Some((
                    literal,
                    <[usize; 2]>::try_from(&literal.arguments[..]).ok()?,
                ))
            })
            .collect();
        // The surest go first, and the others take the token nearest to what they are joined with.
        let mut order: Vec<_> = (0..mentions.len()).collect();
        order.sort_by_key(|&index| mentions[index].candidates.len());
        for index in order {
            let mention = &mentions[index];
            let joined = |other: usize| {
                let ends = [[mention.constant, other], [other, mention.constant]];
                other == mention.constant || pairs.iter().any(|(_, pair)| ends.contains(pair))
            };
            let anchors: Vec<_> = (mentions.iter())
                .filter_map(|other| other.token.filter(|_| joined(other.constant)))
                .collect();
            let free = (mention.candidates.iter().copied())
                .filter(|&token| mentions.iter().all(|other| other.token != Some(token)));
            let distance =
                |&token: &u32| -> u32 { anchors.iter().map(|at| at.abs_diff(token)).sum() };
            mentions[index].token = free.min_by_key(distance);
        }
        let number = |constant: usize| {
            let own = mentions
                .iter()
                .filter(|mention| mention.constant == constant);
            // "run even faster" and "John Smith" have several words for one constant.
            let best = own.filter_map(|mention| {
                Some((
                    matches!(mention.predicate.kind, "n" | "v" | "name"),
                    mention.token?,
                ))
            });
            best.max()
                .map_or((tree.len() + 1 + constant) as u32, |(_, token)| token)
        };
        Self {
            concepts: (mentions.iter())
                .map(|mention| Concept {
                    constant: number(mention.constant),
                    predicate: mention.predicate.clone(),
                    token: mention.token,
                    negated: mention.negated,
                })
                .collect(),
            relations: (pairs.iter())
                .map(|&(literal, [from, to])| Relation {
                    from: number(from),
                    name: Predicate::new(&literal.symbol).lemma,
                    to: number(to),
                    negated: literal.negated,
                })
                .collect(),
        }
    }
}

fn mentions(literals: &[Literal<usize>], tree: Tree) -> Vec<Mention> {
    let spellings: Vec<_> = (tree.spelled())
        .map(|token| [token.lemma, token.form].map(str::to_lowercase))
        .collect();
    let mention = |literal: &Literal<usize>| {
        let [constant] = literal.arguments[..] else {
            return None;
        };
        let predicate = Predicate::new(&literal.symbol);
        let fits = |word: &String| match predicate.cut {
            true => word.starts_with(&predicate.lemma),
            false => *word == predicate.lemma,
        };
        let candidates = (1..)
            .zip(&spellings)
            .filter(|(_, words)| words.iter().any(fits));
        Some(Mention {
            constant,
            candidates: candidates.map(|(number, _)| number).collect(),
            predicate,
            negated: literal.negated,
            token: None,
        })
    };
    literals.iter().filter_map(mention).collect()
}
