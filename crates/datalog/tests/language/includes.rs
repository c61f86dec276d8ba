//! Finding files.

use std::fs;

use framelog_datalog::{Diagnostics, Entry, Library, Loaded, load, load_with};
use tempfile::TempDir;

use crate::{entry, messages};

const LIBRARY: Library = &[
    ("base.dl", ".once\n.decl base()"),
    (
        "set.dl",
        ".include \"lib/paths.dl\"\n.include \"base.dl\"\n.decl set()",
    ),
    (
        "lib/paths.dl",
        ".include \"../base.dl\"\n.include \"steps.dl\"\n.decl paths()",
    ),
    ("lib/steps.dl", ".include \"base.dl\"\n.decl steps()"),
];

/// Loads the first of `files`.
fn load_files(files: &[(&str, &[u8])]) -> Result<Loaded, Diagnostics> {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    load(Entry::File(&folder.path().join(files[0].0)), LIBRARY)
}

fn relations(loaded: &Loaded) -> Vec<&str> {
    loaded
        .program
        .relations
        .iter()
        .map(|relation| &*relation.name)
        .collect()
}

#[test]
fn shipped_files_include_each_other_once() {
    let loaded = load(Entry::Shipped("set.dl"), LIBRARY).unwrap();
    assert_eq!(relations(&loaded), ["base", "steps", "paths", "set"]);
    assert_eq!(
        loaded
            .program
            .sources
            .place(loaded.program.relations[1].span),
        "rules/lib/steps.dl:2"
    );
    assert!(loaded.files.is_empty());
}

#[test]
fn a_file_beside_wins_over_the_library() {
    let loaded = load_files(&[
        (
            "main.dl",
            b"#include \"sub/a.dl\"\n.include \"sub/../sub/a.dl\"\n.include \"base.dl\"",
        ),
        ("sub/a.dl", b"#pragma once\n.include \"base.dl\""),
        ("sub/base.dl", b".decl own()"),
    ]);
    let loaded = loaded.unwrap();
    assert_eq!(relations(&loaded), ["own", "base"]);
    let names: Vec<_> = loaded
        .files
        .iter()
        .map(|path| path.file_name().unwrap())
        .collect();
    assert_eq!(names, ["main.dl", "a.dl", "base.dl"]);
}

#[test]
fn a_file_can_extend_its_shipped_namesake() {
    let loaded = load_files(&[("base.dl", b".include \"base.dl\"\n.decl more()")]).unwrap();
    assert_eq!(relations(&loaded), ["base", "more"]);
}

#[test]
fn a_cycle_is_an_error_unless_once_breaks_it() {
    let errors = load_files(&[
        ("a.dl", b".include \"b.dl\""),
        ("b.dl", b".include \"a.dl\""),
    ])
    .unwrap_err();
    let [message] = messages(&errors)[..] else {
        panic!("{errors}")
    };
    let files: Vec<_> = message
        .split(" → ")
        .map(|path| &path[path.len() - 4..])
        .collect();
    assert_eq!(files, ["a.dl", "b.dl", "a.dl"]);
    let loaded = load_files(&[
        ("a.dl", b".once .include \"b.dl\" .decl a()"),
        ("b.dl", b".include \"a.dl\""),
    ]);
    assert_eq!(relations(&loaded.unwrap()), ["a"]);
}

#[test]
fn a_missing_file_is_the_only_error() {
    let errors = load(entry(".include \"bsae.dl\"\nbase()."), LIBRARY).unwrap_err();
    assert_eq!(errors.len(), 1);
    assert_eq!(errors.items[0].help, ["did you mean `base.dl`?"]);
    let errors = load(Entry::File("no/such.dl".as_ref()), LIBRARY).unwrap_err();
    assert!(
        errors
            .to_string()
            .starts_with("error: cannot read no/such.dl"),
        "{errors}"
    );
}

#[test]
fn text_that_is_not_utf8_is_refused() {
    let errors = load_files(&[("a.dl", b"// caf\xe9\n")]).unwrap_err();
    assert_eq!(errors.items[0].help, ["save the file as UTF-8"]);
}

#[test]
fn extra_texts_follow_the_entry() {
    let extra = [(
        "extra",
        ".include \"base.dl\"\n.decl more()\nmore() :- base().",
    )];
    let loaded = load_with(Entry::Shipped("base.dl"), LIBRARY, &extra).unwrap();
    assert_eq!(relations(&loaded), ["base", "more"]);
    assert_eq!(
        loaded.program.sources.place(loaded.program.rules[0].span),
        "extra:3"
    );
}
