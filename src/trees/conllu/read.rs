//! Reads CoNLL-U, checks each tree, and aligns its tokens to its text.

use std::io::BufRead;

use anyhow::{Error, Result, anyhow};

use super::align::{Cursor, divide};
use crate::input::Lines;
use crate::trees::{Token, Trees, TreesBuilder};

/// All the sentences of a file: `texts[i]` goes with `trees.tree(i)`.
#[derive(Debug)]
pub struct Treebank {
    pub texts: Vec<String>,
    pub trees: Trees,
}

/// Reads a whole file, which errors call `name`.
pub fn read(input: impl BufRead, name: &str) -> Result<Treebank> {
    let mut texts = Vec::new();
    let mut trees = TreesBuilder::default();
    for sentence in Reader::new(input, name) {
        let sentence = sentence?;
        trees.push(
            sentence
                .tokens
                .iter()
                .map(|token| token.map(String::as_str)),
        );
        texts.push(sentence.text);
    }
    Ok(Treebank {
        texts,
        trees: trees.finish(),
    })
}

#[derive(Debug, PartialEq, Eq)]
pub struct Sentence {
    /// From `# sent_id`.
    pub id: Option<String>,
    /// From `# text`, or else put together from the forms and `SpaceAfter=No`.
    pub text: String,
    pub tokens: Vec<Token<String>>,
}

/// Reads a sentence at a time.
pub struct Reader<Input> {
    lines: Lines<Input>,
}

/// A line number, and what is wrong there.
struct Fault(usize, String);

impl<Input: BufRead> Reader<Input> {
    pub fn new(input: Input, name: &str) -> Self {
        Self {
            lines: Lines::new(input, name),
        }
    }

    fn sentence(&mut self) -> Result<Option<Sentence>> {
        let mut block = Block::default();
        while let Some(line) = self.lines.next_line()? {
            let at_line = |cause| self.error(Fault(self.lines.number, cause));
            let line = line.trim();
            if let Some(comment) = line.strip_prefix('#') {
                block.add_comment(comment);
            } else if !line.is_empty() {
                block.add_row(line, self.lines.number).map_err(at_line)?;
            } else if !block.surface.is_empty() {
                break;
            }
        }
        let sentence = match (block.surface.is_empty(), &block.text) {
            (true, None) => return Ok(None),
            (true, Some(_)) => Err(Fault(
                self.lines.number,
                "the file ends before the words of its last `# text`".into(),
            )),
            (false, _) => block.check_tree().and_then(|()| block.align()),
        };
        sentence.map(Some).map_err(|fault| self.error(fault))
    }

    fn error(&self, Fault(line, cause): Fault) -> Error {
        anyhow!("{}:{line}: {cause}", self.lines.name)
    }
}

impl<Input: BufRead> Iterator for Reader<Input> {
    type Item = Result<Sentence>;

    fn next(&mut self) -> Option<Self::Item> {
        self.sentence().transpose()
    }
}

/// A token as the text spells it: one word, or the several words of a multiword token.
struct Surface {
    line: usize,
    form: String,
    words: std::ops::Range<usize>,
    space_after: bool,
}

/// The lines of one sentence.
#[derive(Default)]
struct Block {
    id: Option<String>,
    text: Option<String>,
    surface: Vec<Surface>,
    words: Vec<Token<String>>,
    word_lines: Vec<usize>,
}

impl Block {
    fn add_comment(&mut self, comment: &str) {
        match comment
            .split_once('=')
            .map(|(key, value)| (key.trim(), value.trim()))
        {
            Some(("text", text)) => self.text = Some(text.to_owned()),
            Some(("sent_id", id)) => self.id = Some(id.to_owned()),
            _ => {}
        }
    }

    fn add_row(&mut self, row: &str, line: usize) -> Result<(), String> {
        let columns: Vec<_> = row.split('\t').map(str::trim).collect();
        let [id, form, lemma, pos, tag, features, head, label, _, misc] = columns[..] else {
            return Err(format!(
                "expected 10 columns separated by tabs, found {}",
                columns.len()
            ));
        };
        let number = |digits: &str| {
            digits
                .parse::<usize>()
                .map_err(|_| format!("`{id}` is not an ID such as 3, 3-4 or 3.1"))
        };
        if let Some((word, node)) = id.split_once('.') {
            // An empty node belongs to the enhanced graph alone.
            return number(word).and(number(node)).map(drop);
        }
        if form.is_empty() {
            return Err("the form is blank".into());
        }
        let index = self.words.len();
        let range = id.split_once('-');
        let (first, last) = range.unwrap_or((id, id));
        let (first, last) = (number(first)?, number(last)?);
        if first != index + 1 {
            let hint = if first == 1 {
                "; a blank line must end each sentence"
            } else {
                ""
            };
            return Err(format!("expected word {}, found {id}{hint}", index + 1));
        }
        let covered = self
            .surface
            .last()
            .is_some_and(|surface| surface.words.contains(&index));
        if range.is_some() && (covered || last <= first) {
            return Err(format!(
                "the range {id} must span two or more words that no other range has"
            ));
        }
        if !covered {
            let space_after = !misc.split('|').any(|item| item == "SpaceAfter=No");
            self.surface.push(Surface {
                line,
                form: form.to_owned(),
                words: index..last,
                space_after,
            });
        }
        if range.is_some() {
            return Ok(());
        }
        let head: u32 = head
            .parse()
            .map_err(|_| format!("the head `{head}` is not a word's number or 0"))?;
        let optional = |field: &str| {
            if field == "_" {
                String::new()
            } else {
                field.to_owned()
            }
        };
        self.words.push(Token {
            start: 0,
            end: 0,
            form: form.to_owned(),
            lemma: if form == "_" {
                lemma.to_owned()
            } else {
                optional(lemma)
            },
            pos: optional(pos),
            tag: optional(tag),
            features: optional(features),
            label: optional(label),
            head: head.checked_sub(1),
        });
        self.word_lines.push(line);
        Ok(())
    }

    fn check_tree(&self) -> Result<(), Fault> {
        let count = self.words.len();
        if let Some(surface) = self
            .surface
            .last()
            .filter(|surface| surface.words.end > count)
        {
            return Err(Fault(
                surface.line,
                format!("the range runs past the sentence's {count} words"),
            ));
        }
        let fault = |word: usize, cause| Err(Fault(self.word_lines[word], cause));
        let mut root = None;
        for (index, word) in self.words.iter().enumerate() {
            match (word.head, root) {
                (Some(head), _) if head as usize >= count => {
                    return fault(
                        index,
                        format!(
                            "the head is {}, but the sentence has {count} words",
                            head + 1
                        ),
                    );
                }
                (None, Some(root)) => {
                    return fault(index, format!("a second root: word {root} has head 0 too"));
                }
                (None, None) => root = Some(index + 1),
                _ => {}
            }
        }
        // A climb that meets an earlier climb goes on to the root; one that meets itself is a cycle.
        let mut climbed_from = vec![None; count];
        for start in 0..count {
            let mut next = Some(start);
            while let Some(word) = next.filter(|&word| climbed_from[word].is_none()) {
                climbed_from[word] = Some(start);
                next = self.words[word].head.map(|head| head as usize);
            }
            if let Some(word) = next.filter(|&word| climbed_from[word] == Some(start)) {
                return fault(
                    word,
                    format!("the heads form a cycle through word {}", word + 1),
                );
            }
        }
        Ok(())
    }

    fn align(mut self) -> Result<Sentence, Fault> {
        let text = self.text.unwrap_or_else(|| {
            let pieces = self.surface.iter().flat_map(|token| {
                [
                    token.form.as_str(),
                    if token.space_after { " " } else { "" },
                ]
            });
            pieces.collect::<String>().trim_end().to_owned()
        });
        let mut cursor = Cursor::new(&text);
        let excerpt = |cursor: &Cursor| cursor.rest.chars().take(20).collect::<String>();
        for Surface {
            line, form, words, ..
        } in &self.surface
        {
            let span = cursor.claim(form).ok_or_else(|| {
                Fault(
                    *line,
                    format!(
                        "the form is {form:?}, but `# text` goes on with {:?}",
                        excerpt(&cursor)
                    ),
                )
            })?;
            let words = &mut self.words[words.clone()];
            let forms: Vec<_> = words.iter().map(|word| word.form.as_str()).collect();
            let parts = divide(form, span, &forms);
            for (word, part) in words.iter_mut().zip(parts) {
                (word.start, word.end) = (part.start, part.end);
            }
        }
        cursor.skip_whitespace();
        if let Some(&line) = self.word_lines.last().filter(|_| !cursor.rest.is_empty()) {
            return Err(Fault(
                line,
                format!(
                    "the words end here, but `# text` goes on with {:?}",
                    excerpt(&cursor)
                ),
            ));
        }
        Ok(Sentence {
            id: self.id,
            text,
            tokens: self.words,
        })
    }
}
