//! A sentence with an annotation written into it: `[Colonists Humans] {colonized} …`.

use std::cmp::Reverse;

use crate::framenet::{AnnotationId, ElementId, Release, Span};
use crate::style::{HEADING, NAME, paint};

/// An annotation's sentence with its own rank-1 labels.
pub fn original(release: &Release, annotation: AnnotationId) -> String {
    let labels = release.first_rank_labels(annotation).iter();
    relabelled(
        release,
        annotation,
        labels.map(|label| (label.span, label.element)),
    )
}

/// An annotation's sentence and target with other labels, such as those of a transfer.
pub fn relabelled(
    release: &Release,
    annotation: AnnotationId,
    labels: impl IntoIterator<Item = (Span, ElementId)>,
) -> String {
    let labels = labels.into_iter().map(|(span, element)| {
        let open = paint(NAME, format_args!("[{}", release[element].name)) + " ";
        (span, open, paint(NAME, ']'))
    });
    let targets = (release.target(annotation).iter())
        .map(|&span| (span, format!("{HEADING}{{"), format!("}}{HEADING:#}")));
    bracket(
        &release[release[annotation].text],
        labels.chain(targets).collect(),
    )
}

/// Puts each pair of marks around its span, the wider outside.
fn bracket(text: &str, mut marks: Vec<(Span, String, String)>) -> String {
    marks.sort_by_key(|(span, ..)| (span.start, Reverse(span.end)));
    let mut marked = String::new();
    for (offset, character) in (0..).zip(text.chars()) {
        let opening = marks.iter().filter(|mark| mark.0.start == offset);
        marked.extend(opening.map(|mark| mark.1.as_str()));
        marked.push(if character.is_control() {
            ' '
        } else {
            character
        });
        let closing = marks.iter().rev().filter(|mark| mark.0.end == offset + 1);
        marked.extend(closing.map(|mark| mark.2.as_str()));
    }
    marked.trim().to_owned()
}
