//! A sentence with another verb in place of its target.

use super::Verb;
use super::inflection::{Form, inflect};
use crate::framenet::Span;

/// A target, and what the rules know about it.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    pub text: &'a str,
    /// In order.
    pub target: &'a [Span],
    pub verb: Verb<'a>,
    /// Decides among the forms that the old word may be.
    pub form: Option<Form>,
    /// Where a particle goes, if not right after the verb.
    pub particle_place: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    pub text: String,
    pub target: Vec<Span>,
    /// Each part of the old text that went, in order, and the length of what came in its place.
    edits: Vec<(Span, u32)>,
}

impl Rewrite {
    /// `None` unless the target is a form of the old verb, with all its words.
    pub fn new(site: Site, verb: Verb) -> Option<Self> {
        let letters: Vec<char> = site.text.chars().collect();
        let spell =
            |span: Span| String::from_iter(&letters[span.start as usize..span.end as usize]);
        let words = words_in(site.target, &letters)?;
        let (&head, particles) = words.split_first()?;
        let spelled = particles.iter().map(|&word| spell(word).to_lowercase());
        if !spelled.eq(site.verb.words().skip(1)) {
            return None;
        }
        let old = spell(head);
        let forms: Vec<_> = Form::of_word(&old, site.verb.head).collect();
        let form = (site.form.filter(|form| forms.contains(form))).or(forms.first().copied())?;
        let new = cased_like(&old, &inflect(verb.head, form));
        let particle = (verb.particle()).map(|it| {
            if is_shouted(&old) {
                it.to_uppercase()
            } else {
                it
            }
        });
        let place = (site.particle_place.map(|place| place as usize))
            .filter(|&place| (head.end as usize..=letters.len()).contains(&place))
            .map(|place| place as u32)
            .filter(|&place| {
                particles
                    .iter()
                    .all(|it| place < it.start || it.end <= place)
            });

        // Each edit says whether its words are part of the new target.
        let mut edits = Vec::from_iter(article(&letters, head, &new).map(|it| (it, false)));
        match (particle, place) {
            (Some(particle), Some(place)) => {
                let gap = Span {
                    start: place,
                    end: place,
                };
                edits.extend([((head, new), true), ((gap, format!(" {particle}")), true)]);
            }
            (Some(particle), None) => edits.push(((head, format!("{new} {particle}")), true)),
            (None, _) => edits.push(((head, new), true)),
        }
        for &Span { start, end } in particles {
            let start = start - u32::from(letters[start as usize - 1].is_whitespace());
            edits.push(((Span { start, end }, String::new()), false));
        }
        edits.sort_by_key(|edit| edit.0.0);

        let mut rewrite = Self {
            text: String::with_capacity(site.text.len() + 16),
            target: Vec::new(),
            edits: Vec::new(),
        };
        let (mut read, mut written) = (0, 0);
        for ((span, words), is_target) in edits {
            rewrite
                .text
                .extend(&letters[read as usize..span.start as usize]);
            rewrite.text += &words;
            let length = words.chars().count() as u32;
            let start = written + span.start - read;
            (read, written) = (span.end, start + length);
            rewrite.edits.push((span, length));
            rewrite.target.extend(is_target.then_some(Span {
                start: start + u32::from(words.starts_with(' ')),
                end: written,
            }));
        }
        rewrite.text.extend(&letters[read as usize..]);
        Some(rewrite)
    }

    /// Where a span of the old text lies in the new one. `None` if nothing is left of it.
    pub fn moved(&self, span: Span) -> Option<Span> {
        let (start, end) = (self.offset(span.start, false), self.offset(span.end, true));
        (start < end).then_some(Span { start, end })
    }

    /// An offset inside an edit goes to the side that keeps the edit within the span. Words that
    /// are inserted at either end of a span stay outside it.
    fn offset(&self, old: u32, is_end: bool) -> u32 {
        let (mut read, mut written) = (0, 0);
        for &(span, length) in &self.edits {
            if old < span.start || old == span.start && (is_end || span.start < span.end) {
                break;
            }
            let start = written + span.start - read;
            if old < span.end {
                return if is_end { start + length } else { start };
            }
            (read, written) = (span.end, start + length);
        }
        written + old - read
    }
}

/// `None` if the pieces overlap or lie outside the text.
fn words_in(pieces: &[Span], letters: &[char]) -> Option<Vec<Span>> {
    let mut words = Vec::new();
    for piece in pieces {
        let mut start = piece.start;
        for word in
            (letters.get(start as usize..piece.end as usize)?).split(|it| it.is_whitespace())
        {
            let end = start + word.len() as u32;
            words.extend((start < end).then_some(Span { start, end }));
            start = end + 1;
        }
    }
    (words.is_sorted_by(|a, b| a.end <= b.start)).then_some(words)
}

fn is_shouted(word: &str) -> bool {
    word.chars().nth(1).is_some() && !word.chars().any(char::is_lowercase)
}

fn cased_like(old: &str, new: &str) -> String {
    let mut letters = new.chars();
    match letters.next() {
        _ if is_shouted(old) => new.to_uppercase(),
        Some(first) if old.starts_with(char::is_uppercase) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => new.to_owned(),
    }
}

/// The edit that makes "a painted wall" "an adorned wall".
fn article(letters: &[char], head: Span, new: &str) -> Option<(Span, String)> {
    let before = letters[..head.start as usize].strip_suffix(&[' '])?;
    let word = before.rsplit(|it| !it.is_alphanumeric()).next()?;
    let (old, new) = (String::from_iter(word), new.to_lowercase());
    let starts = |prefixes: &[&str]| prefixes.iter().any(|it| new.starts_with(it));
    let needs_an = starts(&["a", "e", "i", "o", "u", "hono"])
        && !starts(&["eu", "unif", "unit", "uri", "use", "usi", "usu", "uti"]);
    let article = match (old.to_lowercase().as_str(), needs_an) {
        ("a", true) => "an",
        ("an", false) => "a",
        _ => return None,
    };
    let end = before.len() as u32;
    let start = end - word.len() as u32;
    Some((Span { start, end }, cased_like(&old, article)))
}
