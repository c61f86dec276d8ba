//! Many trees in a few flat vectors.

use std::ops::{Index, Range};

use foldhash::HashMap;
use foldhash::fast::RandomState;
use lasso::{Key, Rodeo, Spur};
use rkyv::{Archive, Deserialize, Serialize};

/// A string of one [`Trees`]: `&trees[symbol]` spells it.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    /// The symbol's place in [`Trees::symbols`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A token and the arc that leads to it. It is never whitespace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<Text = Symbol> {
    /// In Unicode characters from the start of the sentence.
    pub start: u32,
    /// Exclusive.
    pub end: u32,
    pub form: Text,
    pub lemma: Text,
    /// The universal part of speech, such as `VERB`.
    pub pos: Text,
    /// The Penn Treebank tag, such as `VBD`.
    pub tag: Text,
    /// Such as `Tense=Past|VerbForm=Fin`, or empty.
    pub features: Text,
    /// The dependency label. The parser calls its roots `ROOT`.
    pub label: Text,
    /// The head's index in the sentence, from 0. The root has none.
    pub head: Option<u32>,
}

impl<Text> Token<Text> {
    /// The same token, with its strings in another representation.
    pub fn map<'a, Other>(&'a self, mut convert: impl FnMut(&'a Text) -> Other) -> Token<Other> {
        Token {
            start: self.start,
            end: self.end,
            form: convert(&self.form),
            lemma: convert(&self.lemma),
            pos: convert(&self.pos),
            tag: convert(&self.tag),
            features: convert(&self.features),
            label: convert(&self.label),
            head: self.head,
        }
    }
}

/// What a token shares with its other occurrences, so that each occurrence costs 12 bytes.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Analysis {
    /// Form, lemma, part of speech, tag, features and label.
    strings: [Symbol; 6],
    width: u32,
}

impl Analysis {
    #[inline]
    fn at(self, start: u32, head: u32) -> Token {
        let Analysis { strings, width } = self;
        let [form, lemma, pos, tag, features, label] = strings;
        Token {
            start,
            end: start + width,
            form,
            lemma,
            pos,
            tag,
            features,
            label,
            head: (head != NO_HEAD).then_some(head),
        }
    }
}

#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, PartialEq, Eq)]
struct Occurrence {
    analysis: u32,
    start: u32,
    head: u32,
}

const NO_HEAD: u32 = u32::MAX;

/// A list of trees. Symbols are numbered by first use, so equal lists are equal stores.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq, Eq)]
pub struct Trees {
    spellings: String,
    spelling_ends: Vec<u32>,
    analyses: Vec<Analysis>,
    occurrences: Vec<Occurrence>,
    tree_ends: Vec<u32>,
}

impl Trees {
    pub fn len(&self) -> usize {
        self.tree_ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tree_ends.is_empty()
    }

    /// Panics if there is no such tree.
    pub fn tree(&self, index: usize) -> Tree<'_> {
        Tree {
            store: self,
            occurrences: &self.occurrences[range(&self.tree_ends, index)],
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Tree<'_>> {
        (0..self.len()).map(|index| self.tree(index))
    }

    /// Every string, in the order of [`Symbol::index`].
    pub fn symbols(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.spelling_ends.len()).map(|index| &self[Symbol(index as u32)])
    }

    /// The distinct tokens, apart from their places: far fewer than the trees have.
    pub fn token_types(&self) -> impl Iterator<Item = Token> {
        self.analyses.iter().map(|analysis| analysis.at(0, NO_HEAD))
    }

    /// Keeps the first `count` trees, and only the strings that they use.
    pub fn truncate(&mut self, count: usize) {
        if count >= self.len() {
            return;
        }
        let last = |ends: &[u32]| ends.last().map_or(0, |&end| end as usize);
        self.tree_ends.truncate(count);
        self.occurrences.truncate(last(&self.tree_ends));
        let analyses = self.occurrences.iter().map(|token| token.analysis + 1);
        self.analyses.truncate(analyses.max().unwrap_or(0) as usize);
        let symbols = self.analyses.iter().flat_map(|analysis| analysis.strings);
        self.spelling_ends
            .truncate(symbols.map(|symbol| symbol.index() + 1).max().unwrap_or(0));
        self.spellings.truncate(last(&self.spelling_ends));
    }

    /// Copies trees, each named by its place in `sources` and its index there, into a new store.
    pub fn gather(sources: &[&Trees], picks: &[(usize, usize)]) -> Trees {
        let mut builder = TreesBuilder::default();
        let picked = || {
            picks
                .iter()
                .map(|&(source, index)| (source, sources[source].tree(index)))
        };
        let token_count = picked().map(|(_, tree)| tree.len()).sum();
        builder.trees.occurrences.reserve_exact(token_count);
        // Each source's analyses and symbols are looked up once, not once a token.
        let mut renumberings: Vec<_> = sources
            .iter()
            .map(|source| {
                (
                    vec![None; source.analyses.len()],
                    vec![None; source.spelling_ends.len()],
                )
            })
            .collect();
        for (source, tree) in picked() {
            let (analyses, symbols) = &mut renumberings[source];
            for occurrence in tree.occurrences {
                let analysis = *analyses[occurrence.analysis as usize].get_or_insert_with(|| {
                    let old = tree.store.analyses[occurrence.analysis as usize];
                    let strings = old.strings.map(|symbol| {
                        *symbols[symbol.index()]
                            .get_or_insert_with(|| builder.symbol(&tree.store[symbol]))
                    });
                    let analysis = Analysis { strings, ..old };
                    // One store holds no analysis twice, so there is nothing to look up.
                    if sources.len() == 1 {
                        push_analysis(&mut builder.trees, analysis)
                    } else {
                        builder.analysis(analysis)
                    }
                });
                builder.trees.occurrences.push(Occurrence {
                    analysis,
                    ..*occurrence
                });
            }
            builder.end_tree();
        }
        builder.finish()
    }
}

impl Index<Symbol> for Trees {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        &self.spellings[range(&self.spelling_ends, symbol.index())]
    }
}

fn push_analysis(trees: &mut Trees, analysis: Analysis) -> u32 {
    trees.analyses.push(analysis);
    trees.analyses.len() as u32 - 1
}

fn range(ends: &[u32], index: usize) -> Range<usize> {
    let start = index.checked_sub(1).map_or(0, |previous| ends[previous]);
    start as usize..ends[index] as usize
}

/// One sentence's tokens, in order. It has exactly one root, unless its text is blank.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    store: &'a Trees,
    occurrences: &'a [Occurrence],
}

impl<'a> Tree<'a> {
    pub fn len(self) -> usize {
        self.occurrences.len()
    }

    pub fn is_empty(self) -> bool {
        self.occurrences.is_empty()
    }

    /// Panics if there is no such token.
    #[inline]
    pub fn token(self, index: usize) -> Token {
        let Occurrence {
            analysis,
            start,
            head,
        } = self.occurrences[index];
        self.store.analyses[analysis as usize].at(start, head)
    }

    pub fn tokens(self) -> impl ExactSizeIterator<Item = Token> + Clone + 'a {
        (0..self.len()).map(move |index| self.token(index))
    }

    /// The tokens with their strings spelled out.
    pub fn spelled(self) -> impl ExactSizeIterator<Item = Token<&'a str>> + Clone {
        self.tokens()
            .map(move |token| token.map(|&symbol| &self.store[symbol]))
    }
}

#[derive(Default)]
pub struct TreesBuilder {
    trees: Trees,
    symbols: Interner,
    analyses: HashMap<Analysis, u32>,
}

struct Interner(Rodeo<Spur, RandomState>);

impl Default for Interner {
    fn default() -> Self {
        Self(Rodeo::with_hasher(RandomState::default()))
    }
}

impl TreesBuilder {
    /// Adds one sentence.
    pub fn push<'a>(&mut self, tokens: impl IntoIterator<Item = Token<&'a str>>) {
        for token in tokens {
            let strings = [
                token.form,
                token.lemma,
                token.pos,
                token.tag,
                token.features,
                token.label,
            ]
            .map(|string| self.symbol(string));
            let analysis = self.analysis(Analysis {
                strings,
                width: token.end - token.start,
            });
            self.trees.occurrences.push(Occurrence {
                analysis,
                start: token.start,
                head: token.head.unwrap_or(NO_HEAD),
            });
        }
        self.end_tree();
    }

    pub fn finish(mut self) -> Trees {
        for spelling in self.symbols.0.strings() {
            self.trees.spellings.push_str(spelling);
            self.trees
                .spelling_ends
                .push(self.trees.spellings.len() as u32);
        }
        self.trees
    }

    fn symbol(&mut self, spelling: &str) -> Symbol {
        Symbol(self.symbols.0.get_or_intern(spelling).into_usize() as u32)
    }

    fn analysis(&mut self, analysis: Analysis) -> u32 {
        *self
            .analyses
            .entry(analysis)
            .or_insert_with(|| push_analysis(&mut self.trees, analysis))
    }

    fn end_tree(&mut self) {
        self.trees
            .tree_ends
            .push(self.trees.occurrences.len() as u32);
    }
}
