//! The analyses of a corpus's sentences, and the tokens under its annotations, as facts.

use std::sync::OnceLock;

use anyhow::Result;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};

use super::analysed::Places;
use super::{Analysed, Facts, table};
use crate::framenet::{AnnotationId, Span, TextId};
use crate::logic::{Formulas, LogicalForm};
use crate::progress;
use crate::trees::{Tree, Trees};

pub(super) const RELATIONS: [&str; 2] = ["target_tokens", "label_tokens"];

/// The tree of each text that the rules see, and its formula if the user gives formulas.
pub struct Analyses {
    /// Sorted. `texts[i]` has the tree `trees.tree(i)`.
    texts: Vec<Value>,
    pub trees: Trees,
    /// The evidence, in order of text.
    annotations: OnceLock<Vec<(Value, AnnotationId)>>,
    forms: Option<Vec<Option<LogicalForm>>>,
    /// The texts that the user's trees or formulas lack, sorted.
    pub missing: Vec<TextId>,
}

impl Analyses {
    pub(super) fn load(facts: &Facts) -> Result<Self> {
        Self::of(facts.texts(), facts)
    }

    /// `texts` are sorted.
    pub(super) fn of(texts: Vec<TextId>, facts: &Facts) -> Result<Self> {
        let spelled: Vec<_> = texts.iter().map(|&text| &facts.release()[text]).collect();
        // A malformed formula should be reported before anything is parsed.
        let formulas = facts
            .sources
            .formulas
            .as_deref()
            .map(Formulas::open)
            .transpose()?;
        let trees = facts.sources.trees(&spelled, &facts.cache)?;
        let forms = formulas.map(|formulas| formulas.forms(&spelled, &trees));
        let is_missing = |&index: &usize| match &forms {
            _ if spelled[index].trim().is_empty() => false,
            Some(forms) => forms[index].is_none(),
            None => trees.tree(index).is_empty(),
        };
        let missing: Vec<_> = (0..texts.len())
            .filter(is_missing)
            .map(|index| texts[index])
            .collect();
        warn_of_missing(&missing, texts.len(), facts);
        Ok(Self {
            texts: texts.iter().map(|text| text.0).collect(),
            annotations: OnceLock::new(),
            trees,
            forms,
            missing,
        })
    }

    pub fn tree(&self, text: TextId) -> Option<Tree<'_>> {
        Some(self.trees.tree(self.texts.binary_search(&text.0).ok()?))
    }

    /// The rows about these sentences, or else about all.
    pub(super) fn table(
        &self,
        name: &str,
        sentences: Option<&[Value]>,
        facts: &Facts,
        values: &Values,
    ) -> Option<Table> {
        let Some(sentences) = sentences else {
            return self.table_at(name, 0..self.texts.len(), facts, values);
        };
        let places = Vec::from_iter(
            sentences
                .iter()
                .flat_map(|text| self.texts.binary_search(text)),
        );
        self.table_at(name, places.iter().copied(), facts, values)
    }

    fn table_at(
        &self,
        name: &str,
        places: impl Places,
        facts: &Facts,
        values: &Values,
    ) -> Option<Table> {
        let release = facts.release();
        Some(match name {
            "target_tokens" => table(self.annotated(places, facts).flat_map(|(text, id, tree)| {
                let pieces =
                    (release.target(id).iter()).filter_map(move |&span| touched(tree, span));
                pieces.map(move |[first, last]| [text, id.0, first, last])
            })),
            "label_tokens" => table(self.annotated(places, facts).flat_map(|(text, id, tree)| {
                (release.first_rank_labels(id).iter()).filter_map(move |label| {
                    let [first, last] = touched(tree, label.span)?;
                    let element = values.symbol(&release[label.element].name);
                    Some([text, id.0, element, first, last])
                })
            })),
            _ => Analysed {
                numbers: &self.texts,
                trees: &self.trees,
                forms: self.forms.as_deref(),
            }
            .table_at(name, places, values)?,
        })
    }

    fn annotated(
        &self,
        places: impl Places,
        facts: &Facts,
    ) -> impl Iterator<Item = (Value, AnnotationId, Tree<'_>)> {
        let annotations = self.annotations.get_or_init(|| {
            let evidence = facts.evidence.iter();
            let mut annotations: Vec<_> = evidence
                .map(|&id| (facts.release()[id].text.0, id))
                .collect();
            annotations.sort();
            annotations
        });
        places.flat_map(move |place| {
            let (text, tree) = (self.texts[place], self.trees.tree(place));
            let rest = annotations[annotations.partition_point(|entry| entry.0 < text)..].iter();
            (rest.take_while(move |entry| entry.0 == text)).map(move |entry| (text, entry.1, tree))
        })
    }
}

fn warn_of_missing(missing: &[TextId], total: usize, facts: &Facts) {
    const NAMED: usize = 5;
    if missing.is_empty() {
        return;
    }
    progress::note(format_args!(
        "warning: {} of {total} sentences found no analysis, so their paths are no evidence:",
        missing.len()
    ));
    for &text in missing.iter().take(NAMED) {
        progress::note(format_args!("  {}", &facts.release()[text]));
    }
    if missing.len() > NAMED {
        progress::note("  … `augment` lists them all in summary.json, under `unanalysed`");
    }
}

/// The first and last token that the span touches, counted from 1.
pub(super) fn touched(tree: Tree, span: Span) -> Option<[Value; 2]> {
    let before = tree
        .tokens()
        .take_while(|token| token.end <= span.start)
        .count();
    let inside = (before..tree.len())
        .take_while(|&index| tree.token(index).start < span.end)
        .count();
    (inside > 0).then_some([before as Value + 1, (before + inside) as Value])
}
