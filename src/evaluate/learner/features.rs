//! A candidate as hashed features. None of them mentions the frame, so a transfer reuses those of
//! its original.

use std::ops::Range;

use super::candidates::Candidate;
use super::sentence::Sentence;

/// The first features have a weight for each role of each frame.
pub(super) const BY_FRAME: usize = 12;
/// These, and some more, have a weight for each role's name.
pub(super) const BY_NAME: usize = 18;
/// All have a weight for core roles and one for the others.
pub(super) const FEATURES: usize = 30;

pub(super) type Features = [u32; FEATURES];

pub(super) struct Target<'a> {
    sentence: &'a Sentence<'a>,
    words: Range<usize>,
    ancestry: Vec<usize>,
    /// Part of speech and voice.
    kind: u64,
    /// Whether it has a subject, and an object, of its own.
    valence: u64,
}

impl<'a> Target<'a> {
    pub fn new(sentence: &'a Sentence<'a>, words: Range<usize>) -> Self {
        let head = sentence.head_of(words.clone());
        let has = |labels| u64::from(sentence.child(head, labels).is_some());
        let word = &sentence.words[head];
        let is_passive = word.token.tag == "VBN"
            && (has(&["auxpass"]) == 1 || has(&["aux", "dobj", "nsubj"]) == 0);
        Self {
            sentence,
            words,
            ancestry: sentence.ancestry(head).collect(),
            kind: join(&[word.pos, u64::from(is_passive)]),
            valence: 2 * has(&["nsubj", "nsubjpass"]) + has(&["dobj", "ccomp", "xcomp"]),
        }
    }

    pub fn features(&self, candidate: &Candidate) -> Features {
        let words = &self.sentence.words;
        let (range, head) = (&candidate.words, &words[candidate.head]);
        let (target, kind) = (&words[self.ancestry[0]], self.kind);
        let (first, last) = (&words[range.start], &words[range.end - 1]);
        let before = range.start.checked_sub(1).map(|word| &words[word]);
        let after = words.get(range.end);
        let [tag_before, tag_after] = [before, after].map(|word| word.map_or(0, |word| word.tag));
        let (side, gap) = match () {
            () if range.end <= self.words.start => (0, self.words.start - range.end),
            () if range.start >= self.words.end => (1, range.start - self.words.end),
            () => (2, 0),
        };
        let (gap, length) = (bucket(gap), bucket(range.len()));
        let object = self.sentence.child(candidate.head, &["pobj", "pcomp"]);
        let content = object.map_or(head, |object| &words[object]);
        let is_marked = matches!(first.token.tag, "IN" | "TO" | "WRB" | "RP");
        let marker = if is_marked { first.form } else { 0 };
        let (path, meeting) = self.path(candidate.head);
        let shape = candidate.shape as u64;
        let last_step = match meeting == candidate.head {
            true => 0,
            false => head.label,
        };
        let is_subject = matches!(head.token.label, "nsubj" | "nsubjpass" | "poss");
        let templates: [&[u64]; FEATURES] = [
            &[],
            &[path],
            &[path, kind, marker],
            &[side, kind],
            &[last_step, side, marker],
            &[marker, content.pos],
            &[content.lemma],
            &[first.form],
            &[target.lemma, side],
            &[target.lemma, path, marker],
            &[head.tag, side],
            &[shape, side, gap],
            // By name
            &[marker, content.lemma],
            &[last.form],
            &[path, kind, self.valence],
            &[u64::from(is_subject), side, kind],
            &[length, head.pos],
            &[marker, spelling(content.token.form)],
            // By coreness
            &[path, shape, side],
            &[path, shape, head.pos, target.pos],
            &[path, words[meeting].lemma],
            &[shape, tag_before, first.tag],
            &[shape, last.tag, tag_after],
            &[shape, side, after.map_or(0, |word| word.form)],
            &[shape, side, before.map_or(0, |word| word.form)],
            &[gap, side, target.tag, head.pos],
            &[first.tag, last.tag, length],
            &[last_step, side, gap, self.valence, kind],
            &[target.lemma, shape, path],
            &[target.label, target.tag, side, last_step],
        ];
        std::array::from_fn(|index| (join(&[index as u64, join(templates[index])]) >> 32) as u32)
    }

    /// The labels from the target up and then down to `word`, and the word where it turns.
    fn path(&self, word: usize) -> (u64, usize) {
        let words = &self.sentence.words;
        let mut down = 0;
        for step in self.sentence.ancestry(word) {
            if let Some(height) = self.ancestry.iter().position(|&above| above == step) {
                let climbed = self.ancestry[..height].iter();
                let up = climbed.fold(0, |path, &above| join(&[path, words[above].label]));
                return (join(&[up, down]), step);
            }
            down = join(&[down, words[step].label]);
        }
        (down, word)
    }
}

fn bucket(count: usize) -> u64 {
    [0, 1, 2, 4, 7, 12, 20].partition_point(|&limit| limit < count) as u64
}

/// Numbers, names, and otherwise the ending, which often tells people from events.
fn spelling(form: &str) -> u64 {
    match form.as_bytes() {
        [b'0'..=b'9', ..] => form.len().min(5) as u64,
        [b'A'..=b'Z', ..] => 6,
        [.., one, two] => u64::from(*one) << 8 | u64::from(*two),
        _ => 7,
    }
}

fn join(parts: &[u64]) -> u64 {
    parts.iter().fold(0x243f_6a88_85a3_08d3, |hash, part| {
        (hash.rotate_left(29) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
