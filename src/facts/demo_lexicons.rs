//! The few facts of VerbNet and WordNet that the demo has built in.

use std::collections::BTreeMap;

use crate::verbnet::{Class, Member, VerbNet};
use crate::wordnet::{Sense, Synset, WordNet};

/// Each verb, its synset and its classes.
fn verbs() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("../../demo/verbs.txt").lines();
    (lines.filter(|line| !line.starts_with('#'))).map(|line| line.split('\t').collect())
}

pub(super) fn verbnet() -> VerbNet {
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for fields in verbs() {
        for class in &fields[2..] {
            members.entry(*class).or_default().push(Member {
                verb: fields[0].to_owned(),
                senses: Vec::new(),
                groupings: Vec::new(),
                frames: Vec::new(),
            });
        }
    }
    let classes = members.into_iter().map(|(name, members)| Class {
        name: name.to_owned(),
        parent: None,
        members,
        roles: Vec::new(),
        constructions: Vec::new(),
    });
    VerbNet {
        classes: classes.collect(),
    }
}

pub(super) fn wordnet() -> WordNet {
    let (synsets, senses) = (verbs().enumerate())
        .map(|(place, fields)| {
            let synset = Synset {
                name: fields[1].to_owned(),
                field: "verb".to_owned(),
                hypernyms: Vec::new(),
            };
            let sense = Sense {
                lemma: fields[0].to_owned(),
                is_verb: true,
                key: String::new(),
                rank: 1,
                count: 0,
                synset: place,
            };
            (synset, sense)
        })
        .unzip();
    WordNet {
        synsets,
        senses,
        irregular_verbs: Vec::new(),
    }
}
