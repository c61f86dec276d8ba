//! What valence patterns are made from: the phrases of verb annotations, and the words before
//! their targets. Only material that lacks FrameNet's own layers is parsed for it.

use anyhow::Result;
use foldhash::HashSet;
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};

use super::trees::touched;
use super::{Analyses, Facts, element_symbols, table};
use crate::framenet::{AnnotationId, Release, Source, Span};
use crate::trees::Tree;
use crate::valence::Verb;

pub(super) const RELATIONS: [&str; 6] = [
    "verb_unit",
    "particle",
    "in_full_text",
    "phrase",
    "parsed_phrase",
    "near_target",
];

/// The relations that may have some sentences parsed.
pub(super) const PARSED: [&str; 2] = ["parsed_phrase", "near_target"];

/// How many words before a target `near_target` gives.
const WINDOW: usize = 4;

/// The verb annotations of documents without FrameNet's functions or tags, and their trees.
pub(super) struct Unlayered {
    /// Sorted.
    annotations: Vec<AnnotationId>,
    analyses: Option<Analyses>,
}

impl Unlayered {
    /// A stray gap in a layered document is left alone, so that FrameNet itself needs no parser.
    pub(super) fn load(facts: &Facts) -> Result<Self> {
        let release = facts.release();
        let document = |id: AnnotationId| {
            let sentence = &release[release[id].sentence];
            (sentence.source, sentence.document)
        };
        let documents_with = |has: &dyn Fn(AnnotationId) -> bool| -> HashSet<_> {
            let annotations = release.annotation_ids().filter(|&id| has(id));
            annotations.map(document).collect()
        };
        let with_functions =
            documents_with(&|id| (release.labels(id).iter()).any(|it| it.function.is_some()));
        let with_tags = documents_with(&|id| {
            (release.tokens(release[id].sentence).next())
                .is_some_and(|token| !release[token.tag].is_empty())
        });
        let annotations: Vec<_> = verb_annotations(facts)
            .filter(|&id| !release.labels(id).is_empty())
            .filter(|&id| {
                !with_functions.contains(&document(id)) || !with_tags.contains(&document(id))
            })
            .collect();
        let mut texts: Vec<_> = annotations.iter().map(|&id| release[id].text).collect();
        texts.sort_unstable();
        texts.dedup();
        let analyses = (!texts.is_empty()).then(|| Analyses::of(texts, facts));
        Ok(Self {
            annotations,
            analyses: analyses.transpose()?,
        })
    }

    fn tree(&self, id: AnnotationId, release: &Release) -> Option<Tree<'_>> {
        self.annotations.binary_search(&id).ok()?;
        self.analyses.as_ref()?.tree(release[id].text)
    }
}

fn verb_annotations(facts: &Facts) -> impl Iterator<Item = AnnotationId> {
    let release = facts.release();
    (facts.evidence.iter().copied()).filter(|&id| Verb::is_one(&release[release[id].unit_name]))
}

pub(super) fn table_of(name: &str, facts: &Facts, values: &Values) -> Result<Table> {
    let release = facts.release();
    let symbol = |text: &str| values.symbol(text);
    let verbs = || {
        let names: HashSet<_> = (release.units.iter().map(|unit| unit.name.as_str()))
            .chain(verb_annotations(facts).map(|id| &release[release[id].unit_name]))
            .collect();
        (names.into_iter()).filter_map(|name| Some((name, Verb::of_unit(name)?)))
    };
    Ok(match name {
        "verb_unit" => {
            table(verbs().map(|(name, verb)| [name, &verb.lemma(), verb.head].map(symbol)))
        }
        "particle" => {
            table(verbs().filter_map(|(name, verb)| Some([name, &verb.particle()?].map(symbol))))
        }
        "in_full_text" => {
            let full_text = (release.sentences.iter()).filter(|it| it.source == Source::Fulltext);
            let wordings: HashSet<_> = full_text.map(|it| release.wording(it.text)).collect();
            let ids = facts.evidence.iter();
            let ids = ids.filter(|&&id| wordings.contains(&release.wording(release[id].text)));
            table(ids.map(|id| [id.0]))
        }
        "phrase" => phrases(facts, values),
        "parsed_phrase" => parsed_phrases(facts, facts.unlayered()?, values),
        _ => near_targets(facts, facts.unlayered()?, values),
    })
}

fn first_word(span: Span, text: &str) -> String {
    let mut words = span.of(text).split_whitespace();
    words.next().unwrap_or_default().to_lowercase()
}

fn phrases(facts: &Facts, values: &Values) -> Table {
    let release = facts.release();
    let elements = &element_symbols(release, values);
    table(verb_annotations(facts).flat_map(|id| {
        (release.first_rank_labels(id).iter()).filter_map(move |label| {
            Some([
                id.0,
                elements[label.element.index()][1],
                values.symbol(&release[label.function?]),
                values.symbol(&release[label.phrase_type?]),
                values.symbol(&first_word(label.span, &release[release[id].text])),
            ])
        })
    }))
}

fn parsed_phrases(facts: &Facts, unlayered: &Unlayered, values: &Values) -> Table {
    let release = facts.release();
    let elements = element_symbols(release, values);
    let mut rows = Vec::new();
    for &id in &unlayered.annotations {
        let labels = release.first_rank_labels(id);
        let (Some(tree), Some(analyses)) = (unlayered.tree(id, release), &unlayered.analyses)
        else {
            continue;
        };
        if labels.iter().any(|label| label.function.is_some()) {
            continue;
        }
        let Some([target, _]) = touched(tree, release.target(id)[0]) else {
            continue;
        };
        for label in labels {
            let Some([first, last]) = touched(tree, label.span) else {
                continue;
            };
            let governor = |number: Value| tree.token(number as usize - 1).head.map(|it| it + 1);
            let heads = (first..=last).filter(|&number| {
                analyses.trees[tree.token(number as usize - 1).pos] != *"PUNCT"
                    && !governor(number).is_some_and(|it| (first..=last).contains(&it))
            });
            // Where the parser splits the phrase, the part that it attached to the target speaks.
            let Some(head) = heads.min_by_key(|&number| governor(number) != Some(target)) else {
                continue;
            };
            let place = match (first, last) {
                _ if (first..=last).contains(&target) => "around",
                _ if last < target => "before",
                _ => "after",
            };
            let token = tree.token(head as usize - 1);
            let dependency = match governor(head) == Some(target) {
                true => &analyses.trees[token.label],
                false => "",
            };
            rows.push([
                id.0,
                elements[label.element.index()][1],
                values.symbol(place),
                values.symbol(dependency),
                values.symbol(&analyses.trees[token.tag]),
                values.symbol(&first_word(label.span, &release[release[id].text])),
            ]);
        }
    }
    table(rows)
}

fn near_targets(facts: &Facts, unlayered: &Unlayered, values: &Values) -> Table {
    let release = facts.release();
    let mut rows = Table::new(4);
    let mut words = Vec::new();
    for id in verb_annotations(facts) {
        let (text, target) = (&release[release[id].text], release.target(id)[0]);
        let is_reached = |word: &(Span, &str)| word.0.start <= target.start;
        words.clear();
        match unlayered.tree(id, release) {
            Some(tree) => words.extend(
                (tree.spelled())
                    .map(|it| {
                        (
                            Span {
                                start: it.start,
                                end: it.end,
                            },
                            it.tag,
                        )
                    })
                    .take_while(is_reached),
            ),
            None => words.extend(
                (release.tokens(release[id].sentence))
                    .map(|token| (token.span, &release[token.tag]))
                    .take_while(is_reached),
            ),
        }
        if words.last().is_none_or(|word| word.0.end <= target.start) {
            words.push((target, ""));
        }
        for (distance, &(span, tag)) in (0..).zip(words.iter().rev().take(WINDOW + 1)) {
            rows.push([
                id.0,
                distance,
                values.symbol(&first_word(span, text)),
                values.symbol(&tag.to_uppercase()),
            ]);
        }
    }
    rows
}
