//! What the user asks about: a fact, an annotation, a frame.

use anyhow::{Result, bail};
use framelog_datalog::diagnostic::closest;
use framelog_datalog::program::{Program, RecordType, Type};
use framelog_datalog::proof::Pattern;
use framelog_datalog::values::{Value, Values};
use framelog_datalog::{Ground, parse_fact};
use rayon::prelude::*;

use crate::framenet::{AnnotationId, FrameId, Release, Source, normalise, parse_id};
use crate::spelling::known_names;

pub(super) const FROM_HINT: &str =
    "If it comes from a run with other options, give that run's folder with --from DIR.";

/// Reads a fact in which `_` is any value and, given a release, an annotation may be its ID.
pub fn parse_pattern(
    text: &str,
    program: &Program,
    values: &Values,
    release: Option<&Release>,
) -> Result<Pattern> {
    let (mut spelled, mut open) = (text.to_owned(), Vec::new());
    if let Some((name, rest)) = text.split_once('(')
        && let Some((inside, end)) = rest.rsplit_once(')')
        && let Some(relation) = program.relation_named(name.trim())
    {
        let mut cells: Vec<_> = top_level_cells(inside)
            .into_iter()
            .map(str::to_owned)
            .collect();
        let columns = &program.relations[relation].columns;
        for (place, (cell, column)) in cells.iter_mut().zip(columns).enumerate() {
            let bare = cell.trim().trim_matches('"');
            if cell.trim() == "_" {
                open.push(place);
                *cell = any_value(column.kind, program);
            } else if let Some(release) = release
                && column.type_name == "Annotation"
                && parse_id(bare).is_some()
            {
                *cell = annotations_called(bare, release)?[0].0.to_string();
            }
        }
        spelled = format!("{name}({}){end}", cells.join(","));
    }
    let (relation, cells) = parse_fact(program, &spelled)?;
    let cell = |(place, cell)| (!open.contains(&place)).then(|| value_of(cell, values));
    Ok(Pattern {
        relation,
        row: cells.iter().enumerate().map(cell).collect(),
    })
}

fn top_level_cells(text: &str) -> Vec<&str> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    let is_boundary = |character| {
        match character {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            '[' | '(' if !is_quoted => depth += 1,
            ']' | ')' if !is_quoted => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0 && !is_quoted
    };
    text.split(is_boundary).collect()
}

/// Stands in for `_` while the rest of the fact is checked.
fn any_value(kind: Type, program: &Program) -> String {
    match kind {
        Type::Symbol => "\"\"".to_owned(),
        Type::Number | Type::Unsigned | Type::Float => "0".to_owned(),
        Type::Record(_) => "nil".to_owned(),
        Type::Sum(sum) => {
            let is_flat = |branch: &&RecordType| {
                (branch.fields.iter()).all(|field| !matches!(field.kind, Type::Sum(_)))
            };
            let branch = program.sums[sum].branches.iter().find(is_flat);
            branch.map_or("_".to_owned(), |branch| {
                let fields = branch
                    .fields
                    .iter()
                    .map(|field| any_value(field.kind, program));
                format!("${}({})", branch.name, fields.collect::<Vec<_>>().join(","))
            })
        }
    }
}

fn value_of(cell: &Ground, values: &Values) -> Value {
    let (branch, fields) = match cell {
        Ground::Constant(constant) => return values.constant(constant),
        Ground::Record(fields) => (None, fields),
        Ground::Branch { index, fields } => (Some(*index as Value), fields),
    };
    let fields = fields.iter().map(|field| value_of(field, values));
    values.record(&branch.into_iter().chain(fields).collect::<Vec<_>>())
}

/// By an ID, or by FrameNet's bare set ID, which several may share. Never empty.
pub(super) fn annotations_called(id: &str, release: &Release) -> Result<Vec<AnnotationId>> {
    let found: Vec<_> = match id.parse() {
        Ok(set_id) => [Source::Fulltext, Source::Exemplars]
            .into_iter()
            .flat_map(|source| release.annotations_with_set_id(source, set_id))
            .collect(),
        Err(_) if parse_id(id).is_some() => release.annotation_with_id(id).into_iter().collect(),
        Err(_) => bail!(
            "`{id}` is neither an ID, such as ft1 or ft1:Residence, nor a fact, such as 'frame(\"Residence\")'\nTo search the sentences for words, use --text. {FROM_HINT}"
        ),
    };
    if found.is_empty() {
        bail!(
            "the current options do not produce {id}: this release has no such annotation\n{FROM_HINT}"
        );
    }
    Ok(found)
}

/// The annotations of every sentence that has these words, whatever their case and punctuation.
/// Those whose target is among the words come first.
pub(super) fn annotations_with_words(words: &str, release: &Release) -> Result<Vec<AnnotationId>> {
    let wanted = normalise(words);
    if wanted.is_empty() {
        bail!("--text needs some words");
    }
    let texts: Vec<_> = release.text_ids().collect();
    let has_words: Vec<_> = (texts.par_iter())
        .map(|&text| normalise(&release[text]).contains(&wanted))
        .collect();
    let mut found: Vec<_> = (release.annotation_ids())
        .filter(|&id| has_words[release[id].text.index()])
        .collect();
    if found.is_empty() {
        bail!("no annotated sentence has the words \"{words}\"");
    }
    found.sort_by_cached_key(|&id| {
        let target = release.target(id)[0].of(&release[release[id].text]);
        !wanted.contains(&normalise(target))
    });
    Ok(found)
}

/// A frame by its name in any case, or an error with a suggestion.
pub fn resolve_frame(name: &str, release: &Release) -> Result<FrameId> {
    let loosely = || (release.frame_ids()).find(|&id| release[id].name.eq_ignore_ascii_case(name));
    let Some(frame) = release.frame_named(name).or_else(loosely) else {
        let names = release.frames.iter().map(|frame| frame.name.as_str());
        bail!("there is no frame `{name}`{}", suggestion(name, names));
    };
    Ok(frame)
}

/// Refuses a fact about a frame or element that the release lacks.
pub(super) fn check_names(
    pattern: &Pattern,
    program: &Program,
    values: &Values,
    release: &Release,
) -> Result<()> {
    let columns = &program.relations[pattern.relation].columns;
    for (column, value) in columns.iter().zip(&pattern.row) {
        let Some(value) = value.filter(|_| column.kind == Type::Symbol) else {
            continue;
        };
        let known = known_names(&column.type_name, release);
        let (name, kind) = (values.text(value), column.type_name.to_lowercase());
        if ["frame", "element"].contains(&&*kind) && !known.contains(name) {
            let known = known.iter().map(String::as_str);
            bail!("there is no {kind} `{name}`{}", suggestion(name, known));
        }
    }
    Ok(())
}

fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    closest(name, known).map_or(String::new(), |near| format!("; did you mean `{near}`?"))
}
