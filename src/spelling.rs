//! Finds the names in rules and queries that a release lacks. They are valid Datalog, and would
//! silently match nothing.

use std::collections::BTreeSet;

use framelog_datalog::diagnostic::closest;
use framelog_datalog::program::{Condition, Constant, Literal, Relation, Rule, Term, Test};
use framelog_datalog::source::Span;
use framelog_datalog::{Diagnostic, Loaded, SymbolUse};

use crate::facts::{VOCABULARY, relation_name};
use crate::framenet::{FrameId, Release};

/// The vocabulary's types whose values a release lists, and what a linguist calls them.
const TYPES: [(&str, &str); 5] = [
    ("Frame", "frame"),
    ("Element", "frame element"),
    ("Unit", "lexical unit"),
    ("SemanticType", "semantic type"),
    ("Relation", "kind of frame relation"),
];

/// The constants of those types, in the source files that `is_wanted` accepts, in order.
pub fn names_in(loaded: &Loaded, is_wanted: impl Fn(usize) -> bool) -> Vec<SymbolUse> {
    let program = &loaded.program;
    // Another program's `Unit` may well hold "kg".
    if !(program.sources.files.iter()).any(|file| file.name.ends_with(VOCABULARY)) {
        return Vec::new();
    }
    let mut names = loaded.symbols.clone();
    for rule in &program.rules {
        add_compared(loaded, rule, &rule.body, &mut names);
    }
    names.retain(|name| is_wanted(name.span.file) && noun(&name.type_name).is_some());
    names.sort();
    names.dedup_by_key(|name| name.span);
    names
}

/// Adds the constant of each `Frame = "Motion"`, with the type of the variable's column.
fn add_compared(loaded: &Loaded, rule: &Rule, body: &[Literal], names: &mut Vec<SymbolUse>) {
    let program = &loaded.program;
    for literal in body {
        add_compared(loaded, rule, literal.nested(), names);
        let Condition::Compare {
            test: Test::Equal | Test::NotEqual,
            left,
            right,
            ..
        } = &literal.condition
        else {
            continue;
        };
        let ((Term::Variable(variable), Term::Constant(Constant::Symbol(text)))
        | (Term::Constant(Constant::Symbol(text)), Term::Variable(variable))) = (left, right)
        else {
            continue;
        };
        let column = rule.all_atoms().into_iter().find_map(|atom| {
            Some(&program.relations[atom.relation].columns[atom.column_of(*variable)?])
        });
        let quoted = format!("\"{text}\"");
        let offset = program.sources.text(literal.span).find(&quoted);
        names.extend(column.zip(offset).map(|(column, offset)| SymbolUse {
            span: Span {
                start: literal.span.start + offset,
                end: literal.span.start + offset + quoted.len(),
                ..literal.span
            },
            text: text.clone(),
            type_name: column.type_name.clone(),
        }));
    }
}

/// A warning for each of `names` that the release lacks. An element that is written right after a
/// frame must be one of that frame's.
pub fn misspellings(loaded: &Loaded, names: &[SymbolUse], release: &Release) -> Vec<Diagnostic> {
    let known = TYPES.map(|(type_name, _)| (type_name, known_names(type_name, release)));
    let mut warnings = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let SymbolUse { text, span, .. } = name;
        let owner = (names[..index].last())
            .filter(|before| is_frame_of(loaded, before, name))
            .and_then(|frame| release.frame_named(&frame.text));
        let warning = match owner {
            Some(frame) => lacks_element(release, frame, text),
            None => (known.iter().zip(TYPES))
                .find(|((type_name, known), _)| {
                    *type_name == name.type_name && !known.contains(text)
                })
                .map(|((_, known), (_, noun))| {
                    Diagnostic::warning(format!("this FrameNet release has no {noun} `{text}`"))
                        .suggest(text, known.iter().map(String::as_str))
                }),
        };
        warnings.extend(warning.map(|warning| warning.at(*span)));
    }
    warnings
}

/// A warning for each variable of a query that stands for frames and is spelled like one.
pub fn unquoted_names(answers: &Relation, release: &Release) -> Vec<Diagnostic> {
    let columns = answers.columns.iter();
    let named =
        columns.filter(|it| it.type_name == "Frame" && release.frame_named(&it.name).is_some());
    let warn = |name: &String| {
        Diagnostic::warning(format!(
            "`{name}` is a variable here, and stands for every frame"
        ))
        .at(answers.span)
        .help(format!("the frame of that name needs quotes: `\"{name}\"`"))
    };
    named.map(|column| warn(&column.name)).collect()
}

fn is_frame_of(loaded: &Loaded, frame: &SymbolUse, element: &SymbolUse) -> bool {
    let text = &loaded.program.sources.files[element.span.file].text;
    (frame.type_name == "Frame" && element.type_name == "Element")
        && frame.span.file == element.span.file
        && (text.get(frame.span.end..element.span.start)).is_some_and(|gap| gap.trim() == ",")
}

fn lacks_element(release: &Release, frame: FrameId, name: &str) -> Option<Diagnostic> {
    let frame = &release[frame];
    let elements: Vec<_> = (frame.elements.iter())
        .map(|&element| release[element].name.as_str())
        .collect();
    if elements.contains(&name) {
        return None;
    }
    let help = match closest(name, elements.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("its elements are {}", elements.join(", ")),
    };
    Some(Diagnostic::warning(format!("{} has no element `{name}`", frame.name)).help(help))
}

fn noun(type_name: &str) -> Option<&'static str> {
    let found = TYPES.iter().find(|known| known.0 == type_name);
    found.map(|known| known.1)
}

/// Every value that the release gives one of the vocabulary's types.
pub fn known_names(type_name: &str, release: &Release) -> BTreeSet<String> {
    fn names<T>(items: &[T], name: impl Fn(&T) -> String) -> BTreeSet<String> {
        items.iter().map(name).collect()
    }
    match type_name {
        "Frame" => names(&release.frames, |frame| frame.name.clone()),
        "Element" => names(&release.elements, |element| element.name.clone()),
        "Unit" => names(&release.units, |unit| unit.name.clone()),
        "SemanticType" => names(&release.semantic_types, |kind| kind.name.clone()),
        "Relation" => names(&release.relations, |link| relation_name(&link.kind)),
        _ => BTreeSet::new(),
    }
}
