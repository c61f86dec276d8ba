//! The rows of `rewritten`, spelled out and rid of leaks and repeats.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use foldhash::{HashMap, HashSet};
use framelog_datalog::program::RelationId;
use framelog_datalog::proof::Oracle;
use framelog_datalog::values::Value;
use rayon::prelude::*;

use super::rows::{FirstRules, Names};
use super::{Filler, Transfer, Transfers};
use crate::corpus::{Corpus, Fate};
use crate::fixpoint::Fixpoint;
use crate::framenet::{AnnotationId, FrameId, Release, Span, UnitId};
use crate::rule_set::RuleSet;
use crate::valence::{Form, Rewrite, Site, Verb};

const DEFINITIONS: &str = "lib/rewriting.dl";

/// An annotation, and the verb to put in its sentence.
pub type SentenceKey = (AnnotationId, UnitId);

#[derive(Clone, Debug)]
pub struct NewSentence {
    pub annotation: AnnotationId,
    pub unit: UnitId,
    /// What gives the elements, if the unit is of another frame than the annotation.
    pub transfer: Option<Transfer>,
    /// A place in [`NewSentences::rule_names`].
    pub rule: u32,
    pub rewrite: Rewrite,
}

/// Why a row of `rewritten` gives no line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoLine,
    UnknownForm,
    HeldOutText,
    Repeat,
}

#[derive(Default)]
pub struct NewSentences {
    /// In order of annotation and unit.
    pub kept: Vec<NewSentence>,
    pub refused: BTreeMap<SentenceKey, Refusal>,
    /// Each rule's name, or else its place.
    pub rule_names: Vec<String>,
}

impl Refusal {
    /// The key under which it is counted.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoLine => "no_line_in_the_frame",
            Self::UnknownForm => "unknown_form",
            Self::HeldOutText => "held_out_text",
            Self::Repeat => "repeat",
        }
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::NoLine => "the annotation has no training line in that frame",
            Self::UnknownForm => "its target is not a form of its own verb, with all its words",
            Self::HeldOutText => "the new text is that of a held-out sentence",
            Self::Repeat => "another line has the same text, frame, target and elements",
        }
    }
}

/// The original's ID, the frame and the new verb, with colons between them.
pub fn sentence_id(release: &Release, (annotation, unit): SentenceKey) -> String {
    let (id, unit) = (release.id_of(annotation), &release[unit]);
    format!("{id}:{}:{}", release[unit.frame].name, unit.name)
}

impl NewSentence {
    pub fn key(&self) -> SentenceKey {
        (self.annotation, self.unit)
    }

    /// In the new text, in order of span.
    pub fn fillers(&self, release: &Release, transfers: &Transfers) -> Vec<Filler> {
        let old = fillers(release, transfers, self.annotation, self.transfer.as_ref());
        let moved = |it: Filler| {
            Some(Filler {
                span: self.rewrite.moved(it.span)?,
                ..it
            })
        };
        old.into_iter().filter_map(moved).collect()
    }
}

fn fillers(
    release: &Release,
    transfers: &Transfers,
    id: AnnotationId,
    transfer: Option<&Transfer>,
) -> Vec<Filler> {
    match transfer {
        Some(transfer) => transfers.fillers(transfer).to_vec(),
        None => Filler::of_original(release, id),
    }
}

impl NewSentences {
    /// `rewritten` and the two relations that guide the rewriting, if the rules make sentences.
    pub fn relations(rules: &RuleSet) -> Result<Option<[RelationId; 3]>> {
        let names = ["rewritten", "target_inflection", "particle_place"];
        if (names.iter()).any(|name| rules.program().relation_named(name).is_none()) {
            return Ok(None);
        }
        let otherwise = "give your relation another name";
        (rules.require(names, DEFINITIONS, "cannot make new sentences", otherwise)).map(Some)
    }

    pub(super) fn new(
        fixpoint: &Fixpoint,
        transfers: &Transfers,
        oracle: &mut Oracle,
    ) -> Result<Self> {
        let Some(relations @ [rewritten, inflection, place]) = Self::relations(fixpoint.rules)?
        else {
            return Ok(Self::default());
        };
        oracle.database.derive(&relations)?;
        let (values, corpus) = (&fixpoint.values, &fixpoint.facts.corpus);
        let (release, names) = (&*corpus.release, Names::new(fixpoint));
        let key_of = |row: &[Value]| -> Result<SentenceKey> {
            let ((annotation, frame), name) = (names.pair(row)?, values.text(row[2]));
            let unit = (release[frame].units.iter())
                .find(|&&unit| release[unit].name == name && Verb::of_unit(name).is_some());
            Ok((
                annotation,
                *unit.ok_or_else(|| anyhow!("the frame has no such verb"))?,
            ))
        };
        let mut wanted = names.read(rewritten, oracle, key_of)?;
        wanted.par_sort_unstable();
        // Sorted, so that the same row wins on every run where the rules give several.
        let mut forms = names.read(inflection, oracle, |row| Ok((row[0], values.text(row[1]))))?;
        let mut places = names.read(place, oracle, |row| Ok((row[0], row[1])))?;
        forms.sort_unstable();
        places.sort_unstable();
        let (forms, places) = (HashMap::from_iter(forms), HashMap::from_iter(places));

        let spell = |&(annotation, unit): &SentenceKey| {
            let frame = release[unit].frame;
            let transfer = transfers.find(annotation, frame).cloned();
            let is_own =
                release[annotation].frame == frame && corpus.fate(annotation) == Fate::Train;
            if transfer.is_none() && !is_own {
                return Err(Refusal::NoLine);
            }
            let rewrite = || {
                let site = Site {
                    text: &release[release[annotation].text],
                    target: release.target(annotation),
                    verb: Verb::of_unit(&release[release[annotation].unit_name])?,
                    form: forms.get(&annotation.0).and_then(|tag| Form::of_tag(tag)),
                    particle_place: places.get(&annotation.0).copied(),
                };
                Rewrite::new(site, Verb::of_unit(&release[unit].name)?)
            };
            match rewrite().ok_or(Refusal::UnknownForm)? {
                rewrite if corpus.is_held_out(&rewrite.text) => Err(Refusal::HeldOutText),
                rewrite => Ok(NewSentence {
                    annotation,
                    unit,
                    transfer,
                    rule: 0,
                    rewrite,
                }),
            }
        };
        let rules = FirstRules::new(rewritten, oracle, key_of)?;
        let mut sentences = Self {
            rule_names: rules.names.clone(),
            ..Self::default()
        };
        let spelled: Vec<_> = wanted.par_iter().map(spell).collect();
        for (key, sentence) in wanted.into_iter().zip(spelled) {
            let rule = rules.of(&key);
            match sentence {
                Ok(sentence) => sentences.kept.push(NewSentence { rule, ..sentence }),
                Err(refusal) => _ = sentences.refused.insert(key, refusal),
            }
        }
        sentences.refuse_repeats(corpus, transfers);
        Ok(sentences)
    }

    pub fn find(&self, key: SentenceKey) -> Option<&NewSentence> {
        Some(
            &self.kept[self
                .kept
                .binary_search_by_key(&key, NewSentence::key)
                .ok()?],
        )
    }

    /// Of equal lines an original or a transfer wins, then the sentence from the lowest set ID.
    fn refuse_repeats(&mut self, corpus: &Corpus, transfers: &Transfers) {
        let release = &*corpus.release;
        let texts: HashSet<&str> = self
            .kept
            .iter()
            .map(|it| it.rewrite.text.as_str())
            .collect();
        let originals = (corpus.train.iter()).map(|&id| (id, release[id].frame, None));
        let moved = (transfers.kept.iter()).map(|it| (it.annotation, it.frame, Some(it)));
        let mut lines: HashSet<(&str, FrameId, &[Span], Vec<Filler>)> = (originals.chain(moved))
            .filter(|&(id, ..)| texts.contains(&release[release[id].text]))
            .map(|(id, frame, transfer)| {
                let fillers = fillers(release, transfers, id, transfer);
                (
                    &release[release[id].text],
                    frame,
                    release.target(id),
                    fillers,
                )
            })
            .collect();
        let mut rivals: Vec<_> = self.kept.iter().collect();
        rivals.sort_by_key(|it| release[it.annotation].set_id);
        for it in rivals {
            let Rewrite { text, target, .. } = &it.rewrite;
            if !lines.insert((
                text,
                release[it.unit].frame,
                target,
                it.fillers(release, transfers),
            )) {
                self.refused.insert(it.key(), Refusal::Repeat);
            }
        }
        self.kept.retain(|it| !self.refused.contains_key(&it.key()));
    }
}
