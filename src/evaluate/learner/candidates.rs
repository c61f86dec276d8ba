//! The spans that may be arguments of a target: phrases that hang near it in the tree.

use std::ops::Range;

use super::sentence::Sentence;

/// How many heads above the target are searched.
const HIGHEST_ANCESTOR: usize = 5;

/// How a span was found. A span that is found twice keeps the first.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Target,
    Subtree,
    /// A subtree without its last dependents, or without its first.
    Shortened,
    /// An ancestor, with what lies on its side of the target.
    Remainder,
    ShortenedRemainder,
    /// Two sisters, which the parser may have failed to join.
    Pair,
    AdjacentWord,
}

pub(super) struct Candidate {
    pub words: Range<usize>,
    pub head: usize,
    pub shape: Shape,
}

pub(super) fn candidates(sentence: &Sentence, target: &Range<usize>) -> Vec<Candidate> {
    let mut search = Search {
        sentence,
        target,
        found: Vec::new(),
    };
    let head = sentence.head_of(target.clone());
    search.found.push(Candidate {
        words: target.clone(),
        head,
        shape: Shape::Target,
    });
    for word in target.clone().filter(|&word| word != head) {
        search.dependents(word, head, 0);
    }
    let mut below = head;
    for (height, ancestor) in sentence.ancestry(head).enumerate() {
        if height > HIGHEST_ANCESTOR {
            break;
        }
        search.dependents(ancestor, below, height);
        if (1..=3).contains(&height) {
            search.remainder(ancestor, below, height);
        }
        below = ancestor;
    }
    let after = Some(target.end).filter(|&word| word < sentence.words.len());
    for word in target.start.checked_sub(1).into_iter().chain(after) {
        search.add(word..word + 1, word, Shape::AdjacentWord);
    }
    search.found
}

struct Search<'a> {
    sentence: &'a Sentence<'a>,
    target: &'a Range<usize>,
    found: Vec<Candidate>,
}

impl Search<'_> {
    fn dependents(&mut self, word: usize, below: usize, height: usize) {
        let words = &self.sentence.words;
        let mut previous: Option<usize> = None;
        for &child in &words[word].children {
            let label = words[child].token.label;
            let is_minor = matches!(label, "punct" | "cc" | "mark" | "aux" | "auxpass")
                || (height > 0 && matches!(label, "det" | "case" | "neg"));
            let is_too_far =
                height > 2 && !matches!(label, "nsubj" | "nsubjpass" | "dobj" | "poss");
            if child == below || is_minor || is_too_far {
                previous = None;
                continue;
            }
            self.add(words[child].subtree.clone(), child, Shape::Subtree);
            if height <= 1 {
                self.parts(child, height);
            }
            if let Some(sister) = previous.filter(|&sister| {
                height == 0 && words[sister].subtree.end == words[child].subtree.start
            }) {
                let both = words[sister].subtree.start..words[child].subtree.end;
                self.add(both, if child < word { child } else { sister }, Shape::Pair);
            }
            previous = Some(child);
        }
    }

    /// What the parser may have attached too low, and the phrase without it.
    fn parts(&mut self, word: usize, height: usize) {
        let words = &self.sentence.words;
        let whole = words[word].subtree.clone();
        let object = self.sentence.child(word, &["pobj", "pcomp"]);
        if let Some(object) = object.filter(|_| height == 0) {
            self.add(words[object].subtree.clone(), object, Shape::Subtree);
        }
        let noun = object.unwrap_or(word);
        for &child in words[noun].children.iter().filter(|&&child| child > noun) {
            let label = words[child].token.label;
            let is_phrase = matches!(label, "prep" | "acl" | "relcl" | "advcl");
            if label == "appos" || (height == 0 && (is_phrase || label == "cc")) {
                let shortened = whole.start..words[child].subtree.start;
                self.add(shortened, word, Shape::Shortened);
            }
            if height == 0 && is_phrase && words[child].form != words[word].form {
                self.add(words[child].subtree.clone(), child, Shape::Subtree);
            }
        }
        // "want [him] [to go]" is often parsed as one clause.
        if height == 0
            && words[word].token.label == "ccomp"
            && self.sentence.child(word, &["mark"]).is_none()
            && let Some(subject) = self.sentence.child(word, &["nsubj", "nsubjpass"])
        {
            self.add(words[subject].subtree.clone(), subject, Shape::Subtree);
            let rest = words[subject].subtree.end..whole.end;
            self.add(rest, word, Shape::Shortened);
        }
    }

    /// "red [house on the hill]", "[the house] that Jack built".
    fn remainder(&mut self, ancestor: usize, below: usize, height: usize) {
        let words = &self.sentence.words;
        let (whole, branch) = (&words[ancestor].subtree, &words[below].subtree);
        let is_noun = matches!(words[ancestor].token.pos, "NOUN" | "PROPN" | "PRON" | "NUM");
        if height > 1 && !is_noun {
            return;
        }
        if below < ancestor {
            self.add(
                branch.end..ancestor + 1,
                ancestor,
                Shape::ShortenedRemainder,
            );
            self.add(branch.end..whole.end, ancestor, Shape::Remainder);
        } else {
            self.add(whole.start..branch.start, ancestor, Shape::Remainder);
            self.add(
                whole.start..ancestor + 1,
                ancestor,
                Shape::ShortenedRemainder,
            );
        }
        if height == 1 {
            self.add(ancestor..ancestor + 1, ancestor, Shape::AdjacentWord);
        }
    }

    fn add(&mut self, mut range: Range<usize>, head: usize, shape: Shape) {
        let is_separator = |word: usize| {
            let form = self.sentence.words[word].token.form;
            matches!(form, "," | "." | ";" | ":" | "-" | "--" | "?" | "!" | "...")
        };
        while !range.is_empty() && is_separator(range.start) {
            range.start += 1;
        }
        while !range.is_empty() && is_separator(range.end - 1) {
            range.end -= 1;
        }
        let overlaps_target = range.start < self.target.end && self.target.start < range.end;
        let is_new = self.found.iter().all(|other| other.words != range);
        if range.contains(&head) && !overlaps_target && is_new {
            self.found.push(Candidate {
                words: range,
                head,
                shape,
            });
        }
    }
}
