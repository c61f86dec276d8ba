//! Dependency trees, and the tokens under annotations, as facts.

use anyhow::Result;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};

use super::{Facts, element_symbols, table};
use crate::framenet::{AnnotationId, Span, TextId, demo};
use crate::trees::{self, Symbol, Token, Tree, Trees};

pub(super) const RELATIONS: [&str; 6] = [
    "dependency",
    "word",
    "tag",
    "form",
    "target_tokens",
    "label_tokens",
];

/// The tree of each text that the rules see.
pub struct Analyses {
    /// Sorted. `texts[i]` has the tree `trees.tree(i)`.
    texts: Vec<TextId>,
    pub trees: Trees,
}

impl Analyses {
    pub(super) fn load(facts: &Facts) -> Result<Self> {
        let texts = facts.texts();
        let spelled: Vec<_> = texts.iter().map(|&text| &facts.release()[text]).collect();
        let trees = match facts.is_demo {
            true => trees::from_conllu(demo::TREES.as_bytes(), "the demo", &spelled)?,
            false => trees::parse_cached(&spelled, &facts.cache)?,
        };
        Ok(Self { texts, trees })
    }

    pub fn tree(&self, text: TextId) -> Option<Tree<'_>> {
        Some(self.trees.tree(self.texts.binary_search(&text).ok()?))
    }

    pub(super) fn table(&self, name: &str, facts: &Facts, values: &Values) -> Option<Table> {
        let release = facts.release();
        let mut symbols = vec![None; self.trees.symbols().len()];
        let mut symbol = |symbol: Symbol| {
            *symbols[symbol.index()].get_or_insert_with(|| values.symbol(&self.trees[symbol]))
        };
        let tokens = self
            .texts
            .iter()
            .zip(self.trees.iter())
            .flat_map(|(text, tree)| {
                tree.tokens()
                    .zip(1..)
                    .map(|(token, number): (Token, Value)| (text.0, number, token))
            });
        Some(match name {
            "dependency" => table(tokens.map(|(text, number, token)| {
                [
                    text,
                    number,
                    symbol(token.label),
                    token.head.map_or(0, |head| head + 1),
                ]
            })),
            "word" => table(tokens.map(|(text, number, token)| {
                [text, number, symbol(token.lemma), symbol(token.pos)]
            })),
            "tag" => table(tokens.map(|(text, number, token)| [text, number, symbol(token.tag)])),
            "form" => table(tokens.map(|(text, number, token)| [text, number, symbol(token.form)])),
            "target_tokens" => table(self.annotated(facts).flat_map(|(text, id, tree)| {
                let pieces = release
                    .target(id)
                    .iter()
                    .filter_map(move |&span| touched(tree, span));
                pieces.map(move |[first, last]| [text.0, id.0, first, last])
            })),
            "label_tokens" => {
                let elements = &element_symbols(release, values);
                table(self.annotated(facts).flat_map(|(text, id, tree)| {
                    release
                        .first_rank_labels(id)
                        .iter()
                        .filter_map(move |label| {
                            let [first, last] = touched(tree, label.span)?;
                            Some([
                                text.0,
                                id.0,
                                elements[label.element.index()][1],
                                first,
                                last,
                            ])
                        })
                }))
            }
            _ => return None,
        })
    }

    /// In order of text.
    fn annotated(&self, facts: &Facts) -> impl Iterator<Item = (TextId, AnnotationId, Tree<'_>)> {
        let mut annotations: Vec<_> = facts
            .evidence
            .iter()
            .map(|&id| (facts.release()[id].text, id))
            .collect();
        annotations.sort();
        (annotations.into_iter()).filter_map(|(text, id)| Some((text, id, self.tree(text)?)))
    }
}

/// The first and last token that the span touches, counted from 1.
fn touched(tree: Tree, span: Span) -> Option<[Value; 2]> {
    let before = tree
        .tokens()
        .take_while(|token| token.end <= span.start)
        .count();
    let inside = (before..tree.len())
        .take_while(|&index| tree.token(index).start < span.end)
        .count();
    (inside > 0).then_some([before as Value + 1, (before + inside) as Value])
}
