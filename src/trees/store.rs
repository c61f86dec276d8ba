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
    /// Below [`Trees::symbol_count`].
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

/// A list of trees.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default)]
pub struct Trees {
    spellings: String,
    spelling_ends: Vec<u32>,
    analyses: Vec<Analysis>,
    occurrences: Vec<Occurrence>,
    tree_ends: Vec<u32>,
    /// The stored trees that make up the list, if not all of them in order.
    #[rkyv(with = rkyv::with::Skip)]
    selection: Option<Vec<u32>>,
}

impl PartialEq for Trees {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len()
            && (self.iter().zip(other.iter())).all(|(a, b)| a.spelled().eq(b.spelled()))
    }
}

impl Trees {
    pub fn len(&self) -> usize {
        self.selection.as_ref().unwrap_or(&self.tree_ends).len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Panics if there is no such tree.
    pub fn tree(&self, index: usize) -> Tree<'_> {
        Tree {
            store: self,
            occurrences: &self.occurrences[range(&self.tree_ends, self.stored_at(index))],
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Tree<'_>> {
        (0..self.len()).map(|index| self.tree(index))
    }

    /// Of the texts that these trees go with, those that have words and an empty tree.
    pub fn lacking<'a>(&self, texts: &[&'a str]) -> impl Iterator<Item = &'a str> {
        (texts.iter().zip(self.iter()))
            .filter(|(text, tree)| tree.is_empty() && !text.trim().is_empty())
            .map(|(text, _)| *text)
    }

    /// No [`Symbol::index`] is as high.
    pub fn symbol_count(&self) -> usize {
        self.spelling_ends.len()
    }

    /// The distinct tokens, apart from their places: far fewer than the trees have.
    pub fn token_types(&self) -> impl Iterator<Item = Token> {
        let mut is_used = vec![false; self.analyses.len()];
        for occurrence in self.iter().flat_map(|tree| tree.occurrences) {
            is_used[occurrence.analysis as usize] = true;
        }
        (self.analyses.iter().zip(is_used))
            .filter(|entry| entry.1)
            .map(|(analysis, _)| analysis.at(0, NO_HEAD))
    }

    /// The trees at these indices. It copies none, and so is no store for the cache.
    pub(super) fn select(self, indices: impl Iterator<Item = usize>) -> Self {
        Self {
            selection: Some(indices.map(|index| self.stored_at(index) as u32).collect()),
            ..self
        }
    }

    fn stored_at(&self, index: usize) -> usize {
        (self.selection.as_ref()).map_or(index, |selection| selection[index] as usize)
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
                    builder.analysis(Analysis { strings, ..old })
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
        *self.analyses.entry(analysis).or_insert_with(|| {
            self.trees.analyses.push(analysis);
            self.trees.analyses.len() as u32 - 1
        })
    }

    fn end_tree(&mut self) {
        self.trees
            .tree_ends
            .push(self.trees.occurrences.len() as u32);
    }
}
