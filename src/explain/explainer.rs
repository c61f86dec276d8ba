//! Answers `why` and `why-not` about a rule set over a corpus.

use std::cell::OnceCell;

use anyhow::{Context, Result, bail};
use framelog_datalog::proof::{Fact, Oracle, Pattern, Proof};

use super::answer::Answer;
use super::derivation::Derivation;
use super::folding::View;
use super::new_sentence::split_id;
use super::question::{
    FROM_HINT, annotations_called, annotations_with_words, check_names, parse_pattern,
};
use super::wording::Wording;
use crate::augment::Contract;
use crate::corpus::Fate;
use crate::fixpoint::Fixpoint;
use crate::framenet::{AnnotationId, FrameId, Release, TextId};

/// How many of the things that fit a question are explained. The others are counted.
const MAX_ANSWERS: usize = 3;
const MAX_LISTED: usize = 12;

pub struct Explainer<'a> {
    pub fixpoint: &'a Fixpoint<'a>,
    pub oracle: Oracle<'a>,
    pub wording: Wording<'a>,
    /// How much of a miss is told. A proof is always whole, and folded when it is printed.
    pub view: View,
    pub(super) contract: OnceCell<Contract>,
    /// The training annotations, sorted.
    pub(super) by_text: OnceCell<Vec<(TextId, AnnotationId)>>,
}

impl<'a> Explainer<'a> {
    pub fn new(fixpoint: &'a Fixpoint<'a>) -> Self {
        Self {
            fixpoint,
            oracle: Oracle::new(fixpoint.database()),
            wording: Wording::new(fixpoint.program(), &fixpoint.values, fixpoint.facts),
            view: View::Short,
            contract: OnceCell::new(),
            by_text: OnceCell::new(),
        }
    }

    /// `question` is an ID or a fact. What does not hold is an error.
    pub fn why(&mut self, question: &str, frame: Option<&str>) -> Result<Answer> {
        if question.contains('(') && split_id(question).is_none() {
            let pattern = self.pattern(question)?;
            let answer = self.about(&pattern)?;
            if !answer.holds {
                bail!(
                    "{}\n`framelog why-not` shows the nearest miss.",
                    answer.answer
                );
            }
            return Ok(answer);
        }
        let answer = self.about_id(question, frame)?;
        if !answer.holds {
            bail!(
                "the current options do not produce {id}\n{}\n`framelog why-not {id}` says more. {FROM_HINT}",
                answer.answer,
                id = answer.question,
            );
        }
        Ok(answer)
    }

    /// `question` is an ID or a fact. What holds after all gets its proof.
    pub fn why_not(&mut self, question: &str, frame: Option<&str>) -> Result<Answer> {
        if question.contains('(') && split_id(question).is_none() {
            let pattern = self.pattern(question)?;
            return self.about(&pattern);
        }
        self.about_id(question, frame)
    }

    fn about_id(&mut self, id: &str, frame: Option<&str>) -> Result<Answer> {
        if let Some((line, unit)) = split_id(id)
            && let (annotation, Some(frame)) = self.annotation(line, frame)?
        {
            return self.about_new_sentence(annotation, frame, unit);
        }
        match self.annotation(id, frame)? {
            (annotation, Some(frame)) => self.about_transfer(annotation, frame),
            (annotation, None) => self.about_original(annotation),
        }
    }

    /// The first few transfers in sentences with these words, or else the annotations themselves.
    pub fn why_words(&mut self, words: &str, frame: Option<&str>) -> Result<Vec<Answer>> {
        let release = self.release();
        let frame = frame
            .map(|name| release.require_frame_typed(name))
            .transpose()?;
        let annotations = self.with_words(words)?;
        let mut found = Vec::new();
        for &annotation in &annotations {
            let frames = self.frames_reached(annotation)?.into_iter();
            let wanted = frames.filter(|&reached| frame.is_none_or(|frame| frame == reached));
            found.extend(wanted.map(|frame| (annotation, frame)));
        }
        if found.is_empty() {
            let own = annotations.iter().map(|&id| (id, release[id].frame));
            found.extend(own.filter(|own| frame.is_none_or(|frame| frame == own.1)));
        }
        if let Some(frame) = frame.filter(|_| found.is_empty()) {
            bail!(
                "no annotation of a sentence with these words transfers to {name}\n`framelog why-not {} --frame {name}` shows the nearest miss.",
                release.id_of(annotations[0]),
                name = release[frame].name
            );
        }
        self.first_few(&found)
    }

    /// What keeps the first few annotations of sentences with these words from a frame.
    pub fn why_not_words(&mut self, words: &str, frame: Option<&str>) -> Result<Vec<Answer>> {
        let release = self.release();
        let frame = frame
            .map(|name| release.require_frame_typed(name))
            .transpose()?;
        let annotations = self.with_words(words)?.into_iter();
        let asked: Vec<_> = annotations
            .map(|id| (id, frame.unwrap_or(release[id].frame)))
            .collect();
        self.first_few(&asked)
    }

    /// The proofs of the first few facts that fit the pattern, or else its nearest miss.
    pub fn about(&mut self, pattern: &Pattern) -> Result<Answer> {
        let columns = &self.fixpoint.program().relations[pattern.relation].columns;
        let annotation = (columns.iter().zip(&pattern.row))
            .find_map(|(column, value)| value.filter(|_| column.type_name == "Annotation"));
        let sentence = annotation.and_then(|id| self.wording.excerpt(id, None));
        if let Some(miss) = self.oracle.nearest_miss(pattern)? {
            let (program, values) = (self.wording.program, self.wording.values);
            check_names(pattern, program, values, self.release())?;
            let mut answer = Answer::of_miss(&miss, &self.wording, self.view);
            let known = annotation.filter(|_| sentence.is_some()).map(AnnotationId);
            (answer.remarks).extend(
                known
                    .and_then(|id| self.unseen(id))
                    .map(|cause| format!("The rules do not see this annotation: {cause}.")),
            );
            return Ok(Answer { sentence, ..answer });
        }
        let rows = self.oracle.matching(pattern.relation, &pattern.row)?;
        let (mut proof, more) = (
            Derivation::default(),
            rows.len().saturating_sub(MAX_ANSWERS),
        );
        for row in rows.into_iter().take(MAX_ANSWERS) {
            let relation = pattern.relation;
            proof.add(&self.prove(&Fact { relation, row })?, &self.wording);
        }
        let remark = format!("{more} more fit the question; `framelog query` lists them all.");
        Ok(Answer {
            question: self.wording.datalog(pattern),
            holds: true,
            sentence,
            answer: proof.steps[0].statement.text.clone(),
            proof: Some(proof),
            remarks: Vec::from_iter((more > 0).then_some(remark)),
            ..Answer::default()
        })
    }

    pub(super) fn prove(&mut self, fact: &Fact) -> Result<Proof> {
        let proof = self.oracle.prove(fact)?;
        proof.with_context(|| format!("{} has no proof", self.wording.datalog(&fact.into())))
    }

    pub(super) fn release(&self) -> &'a Release {
        self.fixpoint.facts.release()
    }

    fn pattern(&self, text: &str) -> Result<Pattern> {
        let Wording {
            program, values, ..
        } = self.wording;
        parse_pattern(text, program, values, Some(self.release()))
    }

    /// Of annotations that share a set ID, the one that is written.
    fn annotation(&self, id: &str, frame: Option<&str>) -> Result<(AnnotationId, Option<FrameId>)> {
        let (id, own_frame) = match id.trim().split_once(':') {
            Some((id, frame)) => (id, Some(frame)),
            None => (id.trim(), None),
        };
        let found = annotations_called(id, self.release())?;
        let annotation = found
            .iter()
            .find(|&&id| !self.is_excluded(id))
            .unwrap_or(&found[0]);
        let frame = frame
            .or(own_frame)
            .map(|name| self.release().require_frame_typed(name));
        let frame = frame.transpose().map_err(|error| match own_frame {
            Some(_) => anyhow::anyhow!("{error}\n{FROM_HINT}"),
            None => error,
        })?;
        Ok((*annotation, frame))
    }

    /// Excluded annotations count only if there are no others.
    fn with_words(&self, words: &str) -> Result<Vec<AnnotationId>> {
        let mut found = annotations_with_words(words, self.release())?;
        if found.iter().any(|&id| !self.is_excluded(id)) {
            found.retain(|&id| !self.is_excluded(id));
        }
        Ok(found)
    }

    fn is_excluded(&self, annotation: AnnotationId) -> bool {
        matches!(
            self.fixpoint.facts.corpus.fate(annotation),
            Fate::Excluded(_)
        )
    }

    fn first_few(&mut self, asked: &[(AnnotationId, FrameId)]) -> Result<Vec<Answer>> {
        let (first, rest) = asked.split_at(asked.len().min(MAX_ANSWERS));
        let mut answers: Vec<_> = (first.iter())
            .map(|&(annotation, frame)| self.about_transfer(annotation, frame))
            .collect::<Result<_>>()?;
        if let Some(last) = answers.last_mut().filter(|_| !rest.is_empty()) {
            let ids = rest
                .iter()
                .map(|&(annotation, frame)| self.id(annotation, frame));
            last.remarks.push(format!(
                "{} more fit these words: {}",
                rest.len(),
                listed(ids)
            ));
        }
        Ok(answers)
    }
}

pub(super) fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let ending = if items.len() > MAX_LISTED {
        ", …"
    } else {
        "."
    };
    items.take(MAX_LISTED).collect::<Vec<_>>().join(", ") + ending
}
