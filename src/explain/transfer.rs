//! Answers about the lines of a training set, where more than the rules has a say.

use anyhow::Result;
use framelog_datalog::program::RelationId;
use framelog_datalog::proof::{Fact, Pattern};
use framelog_datalog::values::Value;

use super::answer::Answer;
use super::derivation::Derivation;
use super::explainer::{Explainer, listed};
use super::scene::{Excerpt, Mark};
use super::wording::{Statement, quoted};
use crate::augment::{Contract, transfer_id};
use crate::corpus::Fate;
use crate::framenet::{AnnotationId, FrameId, Span};

/// A span and the name of its element.
type Filler<'a> = (Span, &'a str);

impl<'a> Explainer<'a> {
    /// Where an annotation of the release went.
    pub fn about_original(&mut self, annotation: AnnotationId) -> Result<Answer> {
        let (release, name) = (self.release(), self.name(annotation));
        let frame = &release[release[annotation].frame].name;
        let fate = self.fixpoint.facts.corpus.fate(annotation);
        let is_users = release.is_own(annotation);
        let whose = if is_users { "your" } else { "FrameNet's" };
        let own = format!("{name} is {whose} own annotation of {frame}");
        let answer = match fate {
            Fate::Train => format!("{own}, from the {}.", release[annotation].source),
            Fate::Dev | Fate::Test => {
                format!("{own}; {}.", self.unseen(annotation).unwrap_or_default())
            }
            Fate::EvidenceOnly => format!(
                "{name} is an example in a definition: evidence for the rules, and never written."
            ),
            Fate::Excluded(cause) => format!("{name} is left out: {}.", cause.describe(release)),
        };
        let mut remarks = Vec::new();
        if fate == Fate::Train {
            let frames = self.frames_reached(annotation)?;
            let ids = frames.iter().map(|&frame| self.id(annotation, frame));
            remarks.push(match frames.is_empty() {
                true => format!("It transfers nowhere; `framelog why-not {} --frame F` says what keeps it from a frame.", release.id_of(annotation)),
                false => format!("It transfers as {}", listed(ids)),
            });
        }
        let source = (self.wording.scene).source(if is_users { "annotation" } else { "FrameNet" });
        let fillers = self.own_fillers(annotation).into_iter();
        let details = fillers.map(|(span, element)| {
            format!(
                "{} is {frame}.{element}  [{source}]",
                self.words(annotation, span)
            )
        });
        Ok(Answer {
            question: release.id_of(annotation),
            holds: matches!(fate, Fate::Train | Fate::Dev | Fate::Test),
            sentence: self.wording.excerpt(annotation.0, None),
            answer,
            details: details.collect(),
            remarks,
            ..Answer::default()
        })
    }

    /// Why the annotation is written as an example of the frame, or why it is not.
    pub fn about_transfer(&mut self, annotation: AnnotationId, frame: FrameId) -> Result<Answer> {
        let release = self.release();
        if release[annotation].frame == frame {
            return self.about_original(annotation);
        }
        let contract = self.contract()?;
        let (name, frame_name) = (self.name(annotation), &release[frame].name);
        let refusal = Answer {
            question: self.id(annotation, frame),
            sentence: self.wording.excerpt(annotation.0, None),
            ..Answer::default()
        };
        let is_example = self.fixpoint.facts.corpus.fate(annotation) == Fate::EvidenceOnly;
        let example = is_example.then(|| "an example in a definition is evidence only".to_owned());
        if let Some(cause) = self.unseen(annotation).or(example) {
            let answer = format!("{name} does not transfer to {frame_name}: {cause}.");
            return Ok(Answer { answer, ..refusal });
        }
        for relation in [contract.transferred, contract.transferred_label] {
            let pattern = self.about_pair(relation, annotation, frame);
            if let Some(miss) = self.oracle.nearest_miss(&pattern)? {
                let mut answer = Answer::of_miss(&miss, &self.wording, self.view);
                answer.remarks.extend(self.mapping(annotation, frame)?);
                (answer.question, answer.sentence) = (refusal.question, refusal.sentence);
                return Ok(answer);
            }
        }
        if let Some(winner) = self.repeated_line(annotation, frame)? {
            let winner = self.id(winner, frame);
            let answer = format!(
                "The rules transfer {name} to {frame_name}, but that is not written: it repeats {winner}, which has the same text, frame, target and elements."
            );
            return Ok(Answer { answer, ..refusal });
        }
        self.written(annotation, frame)
    }

    fn written(&mut self, annotation: AnnotationId, frame: FrameId) -> Result<Answer> {
        let (release, contract) = (self.release(), self.contract()?);
        let (old, new) = (
            &release[release[annotation].frame].name,
            &release[frame].name,
        );
        let mut proof = Derivation::default();
        for relation in [contract.transferred, contract.transferred_label] {
            let mut rows = self.rows(relation, annotation, frame)?;
            rows.sort_by_key(|row| row.get(3).copied());
            for row in rows {
                proof.add(&self.prove(&Fact { relation, row })?, &self.wording);
            }
        }
        let (fillers, own) = (
            self.fillers(annotation, frame)?,
            self.own_fillers(annotation),
        );
        let mut details: Vec<_> = (fillers.iter())
            .map(|&(span, element)| {
                let before: Vec<_> = own
                    .iter()
                    .filter(|own| own.0 == span)
                    .map(|own| own.1)
                    .collect();
                let words = self.words(annotation, span);
                match before.is_empty() {
                    true => format!("{words} is {new}.{element}"),
                    false => format!("{words} is {new}.{element}, from {}", before.join(" and ")),
                }
            })
            .collect();
        let unit = &release[release[annotation].unit_name];
        let unit = if unit.is_empty() { "The target" } else { unit };
        details.push(match self.rows(contract.real_target, annotation, frame)?.is_empty() {
            true => format!("{unit} is no lexical unit of {new}, so the line must not train frame identification."),
            false => format!("{unit} is a lexical unit of {new} too."),
        });
        let id = self.id(annotation, frame);
        let sentence = self.wording.excerpt(annotation.0, None).map(|original| {
            let target = original
                .marks
                .into_iter()
                .filter(|mark| mark.element.is_none());
            let labels = fillers.iter().map(|&(Span { start, end }, element)| Mark {
                element: Some(element.to_owned()),
                start,
                end,
            });
            Excerpt {
                id: id.clone(),
                text: original.text,
                marks: target.chain(labels).collect(),
            }
        });
        Ok(Answer {
            question: id,
            holds: true,
            sentence,
            answer: format!(
                "{} is an example of {old}, and becomes one of {new}:",
                self.name(annotation)
            ),
            details,
            proof: Some(proof),
            ..Answer::default()
        })
    }

    /// The frames in which the annotation is written again.
    pub fn frames_reached(&mut self, annotation: AnnotationId) -> Result<Vec<FrameId>> {
        let release = self.release();
        if self.fixpoint.facts.corpus.fate(annotation) != Fate::Train {
            return Ok(Vec::new());
        }
        let transferred = self.contract()?.transferred;
        let mut frames = Vec::new();
        for row in self
            .oracle
            .matching(transferred, &[Some(annotation.0), None])?
        {
            if let Some(frame) = release.frame_named(self.wording.values.text(row[1]))
                && frame != release[annotation].frame
                && !self.fillers(annotation, frame)?.is_empty()
                && self.repeated_line(annotation, frame)?.is_none()
            {
                frames.push(frame);
            }
        }
        Ok(frames)
    }

    /// The annotation behind the line that is written instead. It gives the verdict of
    /// [`Transfers::repeats`](crate::augment::Transfers::repeats) without listing every transfer.
    fn repeated_line(
        &mut self,
        annotation: AnnotationId,
        frame: FrameId,
    ) -> Result<Option<AnnotationId>> {
        let release = self.release();
        let has_target = |&id: &AnnotationId| release.target(id) == release.target(annotation);
        let mut rivals: Vec<_> = self.train_by_text(annotation).filter(has_target).collect();
        rivals.sort_by_key(|&id| (release[id].frame != frame, release[id].set_id));
        let (line, transferred) = (
            self.fillers(annotation, frame)?,
            self.contract()?.transferred,
        );
        for rival in rivals.into_iter().take_while(|&rival| rival != annotation) {
            let is_same = match release[rival].frame == frame {
                true => self.own_fillers(rival) == line,
                false => {
                    !self.rows(transferred, rival, frame)?.is_empty()
                        && self.fillers(rival, frame)? == line
                }
            };
            if is_same {
                return Ok(Some(rival));
            }
        }
        Ok(None)
    }

    /// Why the rules do not see an annotation, if they do not.
    pub(super) fn unseen(&self, annotation: AnnotationId) -> Option<String> {
        let release = self.release();
        let part = match self.fixpoint.facts.corpus.fate(annotation) {
            Fate::Train | Fate::EvidenceOnly => return None,
            Fate::Excluded(cause) => return Some(cause.describe(release)),
            Fate::Dev => "dev",
            Fate::Test => "test",
        };
        let document = release[release[annotation].sentence].document?;
        Some(format!(
            "its sentence is held out, in the {part} document {}",
            release[document].name
        ))
    }

    /// The equivalences between the two frames, or that nothing joins them.
    fn mapping(&mut self, annotation: AnnotationId, frame: FrameId) -> Result<Option<String>> {
        let (release, values) = (self.release(), self.wording.values);
        let [old, new] = [release[annotation].frame, frame].map(|frame| &release[frame].name);
        let pattern = [
            Some(values.symbol(old)),
            None,
            Some(values.symbol(new)),
            None,
        ];
        let rows = self
            .oracle
            .matching(self.contract()?.equivalent, &pattern)?;
        let frames = [release[annotation].frame, frame];
        let is_related = (release.relations.iter()).any(|link| {
            frames.contains(&link.parent)
                && frames.contains(&link.child)
                && link.parent != link.child
        });
        if rows.is_empty() && !is_related {
            return Ok(Some(format!(
                "FrameNet has no relation between {old} and {new}."
            )));
        }
        let pairs = rows
            .iter()
            .map(|row| format!("{} → {}", values.text(row[1]), values.text(row[3])));
        Ok((!rows.is_empty())
            .then(|| format!("From {old} to {new}, the rules map {}", listed(pairs))))
    }

    fn fillers(&mut self, annotation: AnnotationId, frame: FrameId) -> Result<Vec<Filler<'a>>> {
        let values = self.wording.values;
        let rows = self.rows(self.contract()?.transferred_label, annotation, frame)?;
        let filler = |row: &Vec<Value>| {
            (
                Span {
                    start: row[3],
                    end: row[4],
                },
                values.text(row[2]),
            )
        };
        Ok(sorted(rows.iter().map(filler).collect()))
    }

    fn own_fillers(&self, annotation: AnnotationId) -> Vec<Filler<'a>> {
        let release = self.release();
        let labels = release.first_rank_labels(annotation).iter();
        sorted(
            labels
                .map(|label| (label.span, release[label.element].name.as_str()))
                .collect(),
        )
    }

    fn rows(
        &mut self,
        relation: RelationId,
        annotation: AnnotationId,
        frame: FrameId,
    ) -> Result<Vec<Vec<Value>>> {
        let pattern = self.about_pair(relation, annotation, frame);
        Ok(self.oracle.matching(relation, &pattern.row)?)
    }

    /// The contract's relations start with an annotation and a frame.
    fn about_pair(
        &self,
        relation: RelationId,
        annotation: AnnotationId,
        frame: FrameId,
    ) -> Pattern {
        let frame = self.wording.values.symbol(&self.release()[frame].name);
        let mut row = vec![Some(annotation.0), Some(frame)];
        row.resize(self.wording.program.relations[relation].columns.len(), None);
        Pattern { relation, row }
    }

    pub(super) fn id(&self, annotation: AnnotationId, frame: FrameId) -> String {
        match self.release()[annotation].frame == frame {
            true => self.release().id_of(annotation),
            false => transfer_id(self.release(), annotation, frame),
        }
    }

    fn name(&self, annotation: AnnotationId) -> String {
        (self
            .wording
            .annotation(annotation.0, &mut Statement::default()))
        .expect("the release has it")
    }

    fn words(&self, annotation: AnnotationId, span: Span) -> String {
        quoted(span.of(&self.release()[self.release()[annotation].text]))
    }

    /// The training annotations of the same text.
    fn train_by_text(&self, annotation: AnnotationId) -> impl Iterator<Item = AnnotationId> {
        let release = self.release();
        let sorted = self.by_text.get_or_init(|| {
            let train = self.fixpoint.facts.corpus.train.iter();
            sorted(train.map(|&id| (release[id].text, id)).collect())
        });
        let text = release[annotation].text;
        let rest = sorted[sorted.partition_point(|entry| entry.0 < text)..].iter();
        rest.take_while(move |entry| entry.0 == text)
            .map(|entry| entry.1)
    }

    fn contract(&self) -> Result<Contract> {
        if let Some(&contract) = self.contract.get() {
            return Ok(contract);
        }
        let contract = Contract::of(self.fixpoint.rules)?;
        Ok(*self.contract.get_or_init(|| contract))
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
