//! The sentence templates of relations and rules: their syntax, and what can be wrong with one.

use framelog_datalog::Diagnostic;
use framelog_datalog::program::{Column, Notes, Program, Rule, Type, Variable};
use framelog_datalog::source::Span;

pub(super) const RELATION_TEMPLATES: [&str; 2] = ["says", "denies"];
pub(super) const RULE_TEMPLATES: [&str; 2] = ["because", "fails"];
pub(super) const BETWEEN_ALTERNATIVES: &str = " | ";
const SETTINGS: [(&str, &[&str]); 3] = [
    ("quiet", &["true", "false"]),
    ("brief", &["true", "skip", "false"]),
    ("stop", &["absent", "present"]),
];

/// The numbers are places among the columns.
#[derive(Debug, PartialEq)]
pub(super) enum Part<'a> {
    Text(&'a str),
    /// `{column}`
    Value(usize),
    /// `{column:gloss}`
    Gloss(usize),
    /// `{annotation:element}`
    Excerpt(usize, usize),
    /// `{annotation:start:end}` or `{sentence:first:last}`
    Quote(usize, usize, usize),
}

impl Part<'_> {
    pub fn columns(&self) -> Vec<usize> {
        match *self {
            Part::Text(_) => Vec::new(),
            Part::Value(column) | Part::Gloss(column) => vec![column],
            Part::Excerpt(annotation, element) => vec![annotation, element],
            Part::Quote(whole, from, to) => vec![whole, from, to],
        }
    }
}

pub(super) fn parse<'a>(
    template: &'a str,
    columns: &[Column],
) -> Result<Vec<Part<'a>>, Diagnostic> {
    let (mut parts, mut rest) = (Vec::new(), template);
    while let Some(at) = rest.find(['{', '}']) {
        parts.push(Part::Text(&rest[..at]));
        let (brace, after) = rest[at..].split_at(1);
        rest = match (after.strip_prefix(brace), after.split_once('}')) {
            (Some(after), _) => {
                parts.push(Part::Text(brace));
                after
            }
            (None, Some((inside, after))) if brace == "{" => {
                parts.push(placeholder(inside, columns)?);
                after
            }
            _ => {
                return Err(Diagnostic::warning(format!("a `{brace}` has no partner"))
                    .help(format!("write `{brace}{brace}` for the brace itself")));
            }
        };
    }
    parts.push(Part::Text(rest));
    Ok(parts)
}

fn placeholder(inside: &str, columns: &[Column]) -> Result<Part<'static>, Diagnostic> {
    let names = || columns.iter().map(|column| column.name.as_str());
    let place = |name: &str| {
        names().position(|known| known == name).ok_or_else(|| {
            let known: Vec<_> = names().filter(|name| !name.is_empty()).collect();
            Diagnostic::warning(format!("there is no `{name}` to fill in"))
                .suggest(name, known.iter().copied())
                .help(format!("the names here are {}", known.join(", ")))
        })
    };
    if let Some(name) = inside.strip_suffix(":gloss")
        && let column = place(name)?
        && columns[column].kind == Type::Symbol
    {
        return Ok(Part::Gloss(column));
    }
    let places: Vec<_> = (inside.split(':').map(str::trim).map(place)).collect::<Result<_, _>>()?;
    let is = |place: usize, name: &str| columns[place].type_name == name;
    let is_number = |place: usize| matches!(columns[place].kind, Type::Number | Type::Unsigned);
    match places[..] {
        [column] => Ok(Part::Value(column)),
        [annotation, element]
            if is(annotation, "Annotation") && columns[element].kind == Type::Symbol =>
        {
            Ok(Part::Excerpt(annotation, element))
        }
        [whole, from, to]
            if (is(whole, "Annotation") || is(whole, "Sentence"))
                && is_number(from)
                && is_number(to) =>
        {
            Ok(Part::Quote(whole, from, to))
        }
        _ => Err(
            Diagnostic::warning(format!("`{{{inside}}}` has the wrong types")).help(
                "the forms with colons are {symbol:gloss}, {Annotation:Element}, {Annotation:start:end} and {Sentence:first:last}",
            ),
        ),
    }
}

/// A rule's variables, each with the type of the first column that it stands in.
pub(super) fn variables_of(rule: &Rule, program: &Program) -> Vec<Column> {
    let atoms: Vec<_> = [&rule.head].into_iter().chain(rule.all_atoms()).collect();
    let column = |(id, variable): (usize, &Variable)| {
        let declared = atoms.iter().find_map(|atom| {
            Some(&program.relations[atom.relation].columns[atom.column_of(id)?].type_name)
        });
        Column {
            name: variable.name.clone().unwrap_or_default(),
            kind: variable.kind,
            type_name: declared.cloned().unwrap_or_default(),
        }
    };
    rule.variables.iter().enumerate().map(column).collect()
}

/// A warning for each template or setting that explanations will ignore.
pub fn check_templates(program: &Program) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    let mut check = |notes: &Notes, keys: [&str; 2], columns: &[Column], span: Span| {
        for key in keys {
            let template = notes.annotations.get(key);
            if let Some(mut warning) = template.and_then(|text| parse(text, columns).err()) {
                warning.message = format!("in the `{key}` template, {}", warning.message);
                warnings.push(warning.label(span, "explanations of this will do without it"));
            }
        }
    };
    for relation in &program.relations {
        check(
            &relation.notes,
            RELATION_TEMPLATES,
            &relation.columns,
            relation.span,
        );
    }
    for rule in &program.rules {
        if (RULE_TEMPLATES.iter()).any(|key| rule.notes.annotations.contains_key(*key)) {
            check(
                &rule.notes,
                RULE_TEMPLATES,
                &variables_of(rule, program),
                rule.span,
            );
        }
    }
    for relation in &program.relations {
        for (key, allowed) in SETTINGS {
            let value = relation.notes.annotations.get(key);
            if let Some(value) = value.filter(|value| !allowed.contains(&value.as_str())) {
                let warning = Diagnostic::warning(format!("`{key}` cannot be \"{value}\""));
                let help = format!("choose among {}", allowed.join(", "));
                warnings.push(warning.at(relation.span).help(help));
            }
        }
    }
    warnings.dedup();
    warnings
}
