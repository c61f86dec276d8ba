//! Answers about new sentences, whose IDs name an annotation, a frame and a verb.

use anyhow::{Result, bail};
use framelog_datalog::diagnostic::closest;
use framelog_datalog::proof::Pattern;

use super::answer::Answer;
use super::explainer::Explainer;
use super::question::FROM_HINT;
use super::scene::{Excerpt, Mark};
use super::wording::quoted;
use crate::augment::{Augmentation, NewSentences, sentence_id};
use crate::framenet::{AnnotationId, FrameId, Span};
use crate::style::did_you_mean;

/// A transfer's ID and a unit's name, if the question is such as `lu49:Getting:obtain.v`.
pub(super) fn split_id(question: &str) -> Option<(&str, &str)> {
    let (line, unit) = question.trim().rsplit_once(':')?;
    (line.contains(':') && !line.contains('(')).then_some((line, unit))
}

impl Explainer<'_> {
    /// Why the annotation is written with this verb of the frame, or why it is not.
    pub fn about_new_sentence(
        &mut self,
        annotation: AnnotationId,
        frame: FrameId,
        unit: &str,
    ) -> Result<Answer> {
        let (release, values, rules) = (self.release(), self.wording.values, self.fixpoint.rules);
        let (frame_name, units) = (&release[frame].name, release[frame].units.iter().copied());
        let Some(unit_id) = units.clone().find(|&id| release[id].name == unit) else {
            let near = closest(unit, units.map(|id| release[id].name.as_str()));
            let hint = did_you_mean(near);
            bail!("{frame_name} has no lexical unit `{unit}`{hint}");
        };
        let key = (annotation, unit_id);
        let question = sentence_id(release, key);
        let Some([relation, ..]) = NewSentences::relations(rules)? else {
            bail!(
                "the current options do not produce {question}: {} makes no new sentences, as `--rules sentences` does\n{FROM_HINT}",
                rules.name
            );
        };
        let row = [annotation.0, values.symbol(frame_name), values.symbol(unit)];
        let answer = self.about(&Pattern {
            relation,
            row: row.map(Some).to_vec(),
        })?;
        if !answer.holds {
            return Ok(Answer { question, ..answer });
        }
        let Augmentation {
            sentences,
            transfers,
            ..
        } = Augmentation::with_oracle(self.fixpoint, &mut self.oracle)?;
        let old = release.id_of(annotation);
        let Some(sentence) = sentences.find(key) else {
            let cause = sentences.refused[&key].describe();
            return Ok(Answer {
                question,
                sentence: answer.sentence,
                answer: format!("The rules put {unit} in {old}, but that is not written: {cause}."),
                ..Answer::default()
            });
        };
        let (text, fillers) = (
            &sentence.rewrite.text,
            sentence.fillers(release, &transfers),
        );
        let mark = |element, Span { start, end }| Mark {
            element,
            start,
            end,
        };
        let marks = (sentence.rewrite.target.iter().map(|&span| mark(None, span))).chain(
            (fillers.iter()).map(|it| mark(Some(release[it.element].name.clone()), it.span)),
        );
        let details = (fillers.iter()).map(|it| {
            format!(
                "{} is {frame_name}.{}",
                quoted(it.span.of(text)),
                release[it.element].name
            )
        });
        Ok(Answer {
            sentence: Some(Excerpt {
                id: question.clone(),
                text: text.clone(),
                marks: marks.collect(),
            }),
            question,
            answer: format!(
                "{unit} of {frame_name} takes the place of {} of {} in {old}:",
                &release[release[annotation].unit_name], release[release[annotation].frame].name
            ),
            details: details.collect(),
            ..answer
        })
    }
}
