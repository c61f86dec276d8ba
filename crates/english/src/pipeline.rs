//! Runs a batch of texts through every stage, on one thread.

use std::ops::Range;
use std::path::Path;

use crate::error::ModelError;
use crate::files::Folder;
use crate::lemmatizer::Lemmatizer;
use crate::network::{Embedder, Embeddings, Encoder, Weights};
use crate::ruler::{Evidence, Ruler};
use crate::syntax::{Arc, Syntax};
use crate::tagger::Tagger;
use crate::tokenizer::{Chunks, Tokenizer, Word};
use crate::{Boundaries, Sentence, Spacing, Token};

pub struct Pipeline {
    tokenizer: Tokenizer,
    embedder: Embedder,
    encoder: Encoder,
    tagger: Tagger,
    syntax: Syntax,
    ruler: Ruler,
    lemmatizer: Lemmatizer,
}

/// Work that a thread need not do twice. It never changes a result.
#[derive(Default)]
pub struct Memo<'a> {
    chunks: Chunks<'a>,
    embeddings: Embeddings<'a>,
}

impl Pipeline {
    pub fn load(path: &Path, spacing: Spacing) -> Result<Self, ModelError> {
        let folder = Folder::open(path)?;
        let norms = folder.msgpack("vocab/lookups.bin", Ok)?;
        let (embedder, encoder) = folder.msgpack("tok2vec/model", |weights: Weights| {
            Ok((Embedder::load(&weights, norms)?, Encoder::load(&weights)?))
        })?;
        let tagger = Tagger::load(folder)?;
        Ok(Self {
            tokenizer: folder.msgpack("tokenizer", |stored| Tokenizer::load(stored, spacing))?,
            syntax: Syntax::load(folder)?,
            ruler: folder.msgpack("attribute_ruler/patterns", |rules| {
                Ruler::load(rules, &tagger.tags)
            })?,
            lemmatizer: folder.msgpack("lemmatizer/lookups/lookups.bin", Ok)?,
            embedder,
            encoder,
            tagger,
        })
    }

    /// The sentences of each text. A blank text has none.
    pub fn run<'a>(
        &'a self,
        texts: &[&'a str],
        boundaries: Boundaries,
        memo: &mut Memo<'a>,
    ) -> Vec<Vec<Sentence<'a>>> {
        let words: Vec<_> = texts
            .iter()
            .map(|text| self.tokenizer.words(text, &mut memo.chunks))
            .collect();
        let lengths: Vec<_> = words.iter().map(Vec::len).collect();
        let embedded = self
            .embedder
            .embed(words.iter().flatten().copied(), &mut memo.embeddings);
        let vectors = self.encoder.encode(embedded, &lengths);
        let mut tags = self.tagger.tag(&vectors).into_iter();
        let states = self.syntax.parse(&vectors, &lengths, boundaries);
        (texts.iter().zip(&words).zip(states))
            .map(|((text, words), state)| {
                let mut tokens = self.tokens(words, &mut tags, &state.arcs).into_iter();
                let mut first = 0;
                let sentences = state.sentence_ends.iter().map(|&end| {
                    let own = std::mem::replace(&mut first, end)..end;
                    let span = match boundaries {
                        Boundaries::Given => 0..text.len(),
                        Boundaries::Predicted => words[own.start].start..words[end - 1].end(),
                    };
                    let mut tokens: Vec<_> = tokens.by_ref().take(own.len()).collect();
                    locate(&mut tokens, words, own, text, span.start);
                    Sentence {
                        text: &text[span],
                        tokens,
                    }
                });
                sentences.collect()
            })
            .collect()
    }

    /// Tokens that have no offsets yet, and whose heads count from the start of the text.
    fn tokens<'a>(
        &'a self,
        words: &[Word<'a>],
        tags: impl Iterator<Item = usize>,
        arcs: &[Option<Arc<'a>>],
    ) -> Vec<Token<'a>> {
        let evidence: Vec<_> = (words.iter().zip(arcs).zip(tags))
            .map(|((word, arc), tag)| Evidence {
                tag,
                label: arc.map_or("ROOT", |arc| arc.label),
                lower_case: word.form.to_lowercase(),
            })
            .collect();
        let verdicts: Vec<_> = (0..words.len())
            .map(|place| self.ruler.judge(&evidence, place))
            .collect();
        (words.iter().zip(arcs).zip(evidence).zip(verdicts))
            .map(|(((word, arc), evidence), verdict)| Token {
                start: 0,
                end: 0,
                form: word.form,
                lemma: match verdict.lemma {
                    Some(lemma) => lemma.to_owned(),
                    None => self.lemmatizer.lemma(
                        word.form,
                        evidence.lower_case,
                        verdict.pos,
                        verdict.features,
                    ),
                },
                pos: verdict.pos,
                tag: &self.tagger.tags[evidence.tag],
                features: verdict.features,
                label: evidence.label,
                head: arc.map(|arc| arc.head as u32),
            })
            .collect()
    }
}

/// Counts offsets and heads from the start of a sentence, which has the words `own` and begins at `byte`.
fn locate(tokens: &mut [Token], words: &[Word], own: Range<usize>, text: &str, mut byte: usize) {
    let mut characters = 0;
    for (token, word) in tokens.iter_mut().zip(&words[own.clone()]) {
        token.start = characters + text[byte..word.start].chars().count() as u32;
        token.end = token.start + word.form.chars().count() as u32;
        token.head = token.head.map(|head| head - own.start as u32);
        (byte, characters) = (word.end(), token.end);
    }
}
