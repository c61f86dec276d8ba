//! Lays a line's character spans over words.

use std::ops::Range;

use super::losses::{Loss, Losses};
use crate::formats::Line;
use crate::framenet::Span;

/// It holds no whitespace.
pub struct Word<'a> {
    pub span: Span,
    pub form: &'a str,
    /// The part of speech, or empty.
    pub tag: &'a str,
}

/// A line's target and elements, as ranges of words.
pub struct Placed<'a> {
    /// In order. Pieces that touch are one.
    pub target: Vec<Range<usize>>,
    /// In order, and none overlaps another.
    pub elements: Vec<(&'a str, Range<usize>)>,
}

/// Python also ends lines and words at some control characters.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

/// The words of the text that `lines` share: it is cut at whitespace, at the borders of its tokens
/// and at the borders of their spans, so that no label is lost.
pub fn words<'a>(lines: &[Line<'a>], losses: &Losses) -> Vec<Word<'a>> {
    const TOKEN: u8 = 1;
    const SPAN: u8 = 2;
    let text = lines[0].text;
    let tokens: Vec<_> = lines[0].tokens().collect();
    let mut borders = vec![0; text.len() + 1];
    let spans = (lines.iter())
        .flat_map(|line| (line.target_spans()).chain(line.elements.iter().map(|e| e.span())));
    let kinds = spans.map(|span| (span, SPAN));
    for (span, kind) in kinds.chain(tokens.iter().map(|token| (token.0, TOKEN))) {
        borders[span.start as usize] |= kind;
        borders[span.end as usize] |= kind;
    }

    let mut words = Vec::with_capacity(tokens.len());
    let mut tokens = tokens.iter().peekable();
    let mut open: Option<(u32, usize)> = None;
    for ((byte, character), offset) in text.char_indices().chain([(text.len(), ' ')]).zip(0..) {
        let (is_blank, border) = (is_blank(character), borders[offset as usize]);
        if let Some((start, first_byte)) = open.take_if(|_| is_blank || border != 0) {
            losses.add(Loss::TokenSplit, !is_blank && border == SPAN);
            while tokens.next_if(|token| token.0.end <= start).is_some() {}
            let token = tokens.peek().filter(|token| token.0.start <= start);
            words.push(Word {
                span: Span { start, end: offset },
                form: &text[first_byte..byte],
                tag: token.map_or("", |token| token.1),
            });
        }
        if !is_blank {
            open.get_or_insert((offset, byte));
        }
    }
    words
}

/// `words` are the spans of the sentence's words, in order. `None` if the target touches none.
pub fn place<'a>(line: &Line<'a>, words: &[Span], losses: &Losses) -> Option<Placed<'a>> {
    let touched = |span: Span| {
        let first = words.partition_point(|word| word.end <= span.start);
        let range = first..words.partition_point(|word| word.start < span.end);
        let inside = words.get(range.clone())?;
        let is_wider = inside.first()?.start < span.start || inside.last()?.end > span.end;
        losses.add(Loss::SpanWidened, is_wider);
        Some(range)
    };
    let mut target: Vec<Range<usize>> = Vec::new();
    for piece in line.target_spans().filter_map(touched) {
        match target.last_mut() {
            Some(last) if last.end >= piece.start => last.end = last.end.max(piece.end),
            _ => target.push(piece),
        }
    }
    if target.is_empty() {
        losses.add(Loss::TargetWithoutWord, true);
        return None;
    }
    losses.add_flattened(line);
    let mut elements: Vec<(_, Range<usize>)> = Vec::new();
    for element in &line.elements {
        let overlaps = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
        match touched(element.span()) {
            None => losses.add(Loss::BlankElement, true),
            Some(range) if elements.iter().any(|other| overlaps(&other.1, &range)) => {
                losses.add(Loss::OverlappingElement, true);
            }
            Some(range) => elements.push((element.name, range)),
        }
    }
    elements.sort_by_key(|element| element.1.start);
    Some(Placed { target, elements })
}

impl<'a> Placed<'a> {
    pub fn is_target(&self, word: usize) -> bool {
        self.target.iter().any(|piece| piece.contains(&word))
    }

    /// The element on a word, and its range.
    pub fn element_on(&self, word: usize) -> Option<&(&'a str, Range<usize>)> {
        self.elements
            .iter()
            .find(|element| element.1.contains(&word))
    }
}
