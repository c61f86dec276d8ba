//! What the user asks about: a fact, an annotation, a frame.

use anyhow::{Result, bail};
use framelog_datalog::diagnostic::closest;
use framelog_datalog::program::{Program, Type};
use framelog_datalog::proof::Pattern;
use framelog_datalog::values::{Value, Values};
use framelog_datalog::{Ground, parse_fact};

use crate::framenet::{AnnotationId, Release, Source, normalise, parse_id};
use crate::spelling::known_names;
use crate::style::did_you_mean;

pub(super) const FROM_HINT: &str =
    "If it comes from a run with other options, give that run's folder with --from DIR.";

/// Reads a fact in which `_` is any value and, given a release, an annotation may be its ID.
pub fn parse_pattern(
    text: &str,
    program: &Program,
    values: &Values,
    release: Option<&Release>,
) -> Result<Pattern> {
    let mut spelled = text.to_owned();
    if let Some(release) = release
        && let Some((name, rest)) = text.split_once('(')
        && let Some((inside, end)) = rest.rsplit_once(')')
        && let Some(relation) = program.relation_named(name.trim())
    {
        let mut cells = Vec::from_iter(top_level_cells(inside).into_iter().map(str::to_owned));
        for (cell, column) in cells.iter_mut().zip(&program.relations[relation].columns) {
            let bare = cell.trim().trim_matches('"');
            let is_id = || parse_id(bare).is_some() || bare != cell.trim();
            if column.type_name == "Annotation" && is_id() {
                *cell = annotations_called(bare, release)?[0].0.to_string();
            }
        }
        spelled = format!("{name}({}){end}", cells.join(","));
    }
    let (relation, cells) = parse_fact(program, &spelled)?;
    let cell = |cell: &Option<Ground>| cell.as_ref().map(|cell| value_of(cell, values));
    Ok(Pattern {
        relation,
        row: cells.iter().map(cell).collect(),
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
    if let Some(annotation) = release.annotation_with_id(id) {
        return Ok(vec![annotation]);
    }
    let found: Vec<_> = match id.parse() {
        Ok(set_id) => [Source::Fulltext, Source::Exemplars]
            .into_iter()
            .flat_map(|source| release.annotations_with_set_id(source, set_id))
            .collect(),
        Err(_) if parse_id(id).is_some() => Vec::new(),
        Err(_) => bail!(
            "`{id}` is neither an ID, such as ft1 or ft1:Residence, nor a fact, such as 'frame(\"Residence\")'\nTo search the sentences for words, use --text. {FROM_HINT}"
        ),
    };
    if found.is_empty() {
        let dropped =
            parse_id(id).and_then(|(source, set_id)| release.dropped.cause_of_set(source, set_id));
        if let Some(cause) = dropped {
            bail!(
                "{id} was dropped in reading, with the other {}",
                cause.describe()
            );
        }
        bail!(
            "the current options do not produce {id}: this release has no such annotation\n{FROM_HINT}"
        );
    }
    Ok(found)
}

/// The annotations of every sentence that has these words, whatever their case and punctuation.
/// Those whose target is among the words come first.
pub(super) fn annotations_with_words(words: &str, release: &Release) -> Result<Vec<AnnotationId>> {
    let (wanted, texts) = (normalise(words), release.texts_with_words(words)?);
    let mut found: Vec<_> = (release.annotation_ids())
        .filter(|&id| texts.binary_search(&release[id].text).is_ok())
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
            bail!(
                "there is no {kind} `{name}`{}",
                did_you_mean(closest(name, known))
            );
        }
    }
    Ok(())
}
