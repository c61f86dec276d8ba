//! WordNet's nouns and verbs: their senses, how often each was tagged, and their hypernyms.

use std::path::Path;

use anyhow::{Context, Result};
use foldhash::HashMap;

use crate::resources::{TextFile, text_files};

const FILES: [&str; 5] = [
    "data.noun",
    "data.verb",
    "index.sense",
    "lexnames",
    "verb.exc",
];

pub struct WordNet {
    pub synsets: Vec<Synset>,
    pub senses: Vec<Sense>,
    /// An irregular form of a verb, and its lemma.
    pub irregular_verbs: Vec<(String, String)>,
}

pub struct Synset {
    /// As NLTK names it, such as `person.n.01`.
    pub name: String,
    /// Its lexicographer's file, such as `noun.person`.
    pub field: String,
    /// Places in [`WordNet::synsets`]. An instance's class is among them.
    pub hypernyms: Vec<usize>,
}

pub struct Sense {
    /// In lower case, with spaces.
    pub lemma: String,
    pub is_verb: bool,
    /// As VerbNet cites it, such as `give%2:40:00`.
    pub key: String,
    /// From 1, the commonest first.
    pub rank: u32,
    /// How often it was tagged in WordNet's concordances.
    pub count: u32,
    pub synset: usize,
}

/// Whether it is a verb's, and its offset in the data file.
type Address = (bool, u32);

/// A line of a data file.
struct Entry<'a> {
    address: Address,
    field: &'a str,
    first_word: String,
    hypernyms: Vec<Address>,
}

impl WordNet {
    /// `path` is the folder of the database files, or a zip of it.
    pub fn read(path: &Path) -> Result<Self> {
        let files = text_files(path, |name| FILES.contains(&name))?;
        let [nouns, verbs, senses, fields, irregular] = FILES.map(|name| {
            (files.iter().find(|file| file.path.ends_with(name)))
                .with_context(|| format!("{} is not WordNet: it has no {name}", path.display()))
        });
        let fields = records(fields?, |mut words| words.nth(1))?;
        let mut entries = records(nouns?, |words| entry(words, &fields))?;
        entries.extend(records(verbs?, |words| entry(words, &fields))?);
        let places: HashMap<_, _> = (entries.iter().map(|entry| entry.address).zip(0..)).collect();
        let senses = records(senses?, |words| sense(words, &places))?;
        let senses: Vec<_> = senses.into_iter().flatten().collect();
        let mut ranks = vec![0; entries.len()];
        for sense in &senses {
            if entries[sense.synset].first_word == sense.key[..sense.lemma.len()] {
                ranks[sense.synset] = sense.rank;
            }
        }
        let synsets = entries.iter().zip(ranks).map(|(entry, rank)| {
            let letter = if entry.address.0 { 'v' } else { 'n' };
            let hypernyms = entry.hypernyms.iter().filter_map(|it| places.get(it));
            Synset {
                name: format!("{}.{letter}.{rank:02}", entry.first_word),
                field: entry.field.to_owned(),
                hypernyms: hypernyms.copied().collect(),
            }
        });
        let irregular = records(irregular?, |mut words| {
            let form = spaced(words.next()?);
            Some(Vec::from_iter(words.map(|it| (form.clone(), spaced(it)))))
        })?;
        Ok(Self {
            synsets: synsets.collect(),
            senses,
            irregular_verbs: irregular.concat(),
        })
    }
}

type Words<'a> = std::str::SplitAsciiWhitespace<'a>;

/// What `read` makes of each line. The lines of the licence are indented.
fn records<'a, T>(file: &'a TextFile, read: impl Fn(Words<'a>) -> Option<T>) -> Result<Vec<T>> {
    let lines = file.text.trim_start_matches('\u{feff}').lines().zip(1..);
    let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with(' '));
    let records = lines.map(|(line, number)| {
        read(line.split_ascii_whitespace())
            .with_context(|| format!("{}:{number}: not a line of WordNet", file.path.display()))
    });
    records.collect()
}

fn entry<'a>(mut words: Words, fields: &[&'a str]) -> Option<Entry<'a>> {
    let offset = words.next()?.parse().ok()?;
    let field = fields.get(words.next()?.parse::<usize>().ok()?)?;
    let is_verb = words.next()? == "v";
    let synonyms = usize::from(u8::from_str_radix(words.next()?, 16).ok()?);
    let first_word = words.next()?.to_lowercase();
    let pointers: usize = words.nth((2 * synonyms).checked_sub(1)?)?.parse().ok()?;
    let mut hypernyms = Vec::new();
    for _ in 0..pointers {
        let (kind, target, _) = (words.next()?, words.next()?, words.nth(1)?);
        if matches!(kind, "@" | "@i") {
            hypernyms.push((is_verb, target.parse().ok()?));
        }
    }
    Some(Entry {
        address: (is_verb, offset),
        field,
        first_word,
        hypernyms,
    })
}

/// `Some(None)` for an adjective or an adverb.
fn sense(mut words: Words, places: &HashMap<Address, usize>) -> Option<Option<Sense>> {
    let key = words.next()?;
    let (lemma, kind) = key.split_once('%')?;
    if !kind.starts_with(['1', '2']) {
        return Some(None);
    }
    let is_verb = kind.starts_with('2');
    let mut number = || words.next()?.parse().ok();
    Some(Some(Sense {
        lemma: spaced(lemma),
        is_verb,
        key: key.trim_end_matches(':').to_owned(),
        synset: *places.get(&(is_verb, number()?))?,
        rank: number()?,
        count: number()?,
    }))
}

fn spaced(word: &str) -> String {
    word.replace('_', " ")
}
