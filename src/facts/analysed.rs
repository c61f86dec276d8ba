//! Trees and formulas as facts, whether or not their sentences come from FrameNet.

use foldhash::HashSet;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};

use super::table;
use crate::logic::LogicalForm;
use crate::trees::{Symbol, Token, Trees};

pub(super) const RELATIONS: [&str; 10] = [
    "dependency",
    "word",
    "tag",
    "form",
    "features",
    "feature",
    "label_parts",
    "uses_formula",
    "formula_concept",
    "formula_relation",
];

/// Those whose first column is not a sentence.
pub(super) const OF_ALL_SENTENCES: [&str; 2] = ["feature", "label_parts"];

pub(super) trait Places: ExactSizeIterator<Item = usize> + Clone {}
impl<T: ExactSizeIterator<Item = usize> + Clone> Places for T {}

/// Sentences and their analyses, in parallel lists.
pub struct Analysed<'a> {
    /// What the rules call each sentence.
    pub numbers: &'a [Value],
    pub trees: &'a Trees,
    /// `None` unless formulas take the place of the trees' logic.
    pub forms: Option<&'a [Option<LogicalForm>]>,
}

impl Analysed<'_> {
    /// `None` if the relation is not about trees or formulas alone.
    pub fn table(&self, name: &str, values: &Values) -> Option<Table> {
        self.table_at(name, 0..self.numbers.len(), values)
    }

    /// The same, for the sentences at these places of the lists.
    pub(super) fn table_at(
        &self,
        name: &str,
        places: impl Places,
        values: &Values,
    ) -> Option<Table> {
        (self.tree_table(name, places.clone(), values))
            .or_else(|| self.formula_table(name, places, values))
    }

    fn tree_table(&self, name: &str, places: impl Places, values: &Values) -> Option<Table> {
        let trees = self.trees;
        let is_worth_a_memo = places.len() * 100 >= trees.len();
        let mut memo = vec![
            None;
            if is_worth_a_memo {
                trees.symbol_count()
            } else {
                0
            }
        ];
        let mut symbol = |symbol: Symbol| {
            let intern = || values.symbol(&trees[symbol]);
            (memo.get_mut(symbol.index()))
                .map_or_else(intern, |known| *known.get_or_insert_with(intern))
        };
        let tokens = places.flat_map(|place| {
            let sentence = self.numbers[place];
            (trees.tree(place).tokens().zip(1..))
                .map(move |(token, number)| (sentence, number, token))
        });
        let empty = values.symbol("");
        let distinct = |field: fn(Token) -> Symbol| {
            let symbols: HashSet<_> = trees.token_types().map(field).collect();
            symbols.into_iter().map(|symbol| &trees[symbol])
        };
        Some(match name {
            "dependency" => table(tokens.map(|(sentence, number, token)| {
                let head = token.head.map_or(0, |head| head + 1);
                [sentence, number, symbol(token.label), head]
            })),
            "word" => table(tokens.map(|(sentence, number, token)| {
                let lemma = match symbol(token.lemma) {
                    lemma if lemma == empty => values.symbol(&trees[token.form].to_lowercase()),
                    lemma => lemma,
                };
                [sentence, number, lemma, symbol(token.pos)]
            })),
            "tag" => table(tokens.map(|(sentence, at, token)| [sentence, at, symbol(token.tag)])),
            "form" => table(tokens.map(|(sentence, at, token)| [sentence, at, symbol(token.form)])),
            "features" => table(
                (tokens.map(|(sentence, at, token)| [sentence, at, symbol(token.features)]))
                    .filter(|row| row[2] != empty),
            ),
            "feature" => table(distinct(|token| token.features).flat_map(|bundle| {
                let pairs = bundle.split('|').filter_map(|pair| pair.split_once('='));
                pairs.flat_map(move |(name, list)| {
                    (list.split(','))
                        .map(move |value| [bundle, name, value].map(|text| values.symbol(text)))
                })
            })),
            "label_parts" => table(distinct(|token| token.label).map(|label| {
                let (base, subtype) = label.split_once(':').unwrap_or((label, ""));
                [label, base, subtype].map(|text| values.symbol(text))
            })),
            _ => return None,
        })
    }

    fn formula_table(&self, name: &str, places: impl Places, values: &Values) -> Option<Table> {
        let sentences = places.filter_map(|place| Some((self.numbers[place], &self.forms?[place])));
        let forms = (sentences.clone()).filter_map(|(number, form)| Some((number, form.as_ref()?)));
        let polarity = |negated| values.symbol(if negated { "negative" } else { "positive" });
        Some(match name {
            "uses_formula" => table(sentences.map(|(sentence, _)| [sentence])),
            "formula_concept" => table(forms.flat_map(|(sentence, form)| {
                form.concepts.iter().map(move |concept| {
                    [
                        sentence,
                        concept.constant,
                        values.symbol(concept.predicate.kind),
                        values.symbol(&concept.predicate.lemma),
                        concept.token.unwrap_or(0),
                        polarity(concept.negated),
                    ]
                })
            })),
            "formula_relation" => table(forms.flat_map(|(sentence, form)| {
                form.relations.iter().map(move |relation| {
                    let name = values.symbol(&relation.name);
                    [
                        sentence,
                        relation.from,
                        name,
                        relation.to,
                        polarity(relation.negated),
                    ]
                })
            })),
            _ => return None,
        })
    }
}
