//! Runs every command and example of the README and the manual.
//!
//! A page's blocks run in order in one folder, and each command in backticks in a folder of its own.
//!
//! | Block | Test |
//! |---|---|
//! | `sh`, or in backticks | Each command succeeds |
//! | `console` | Each also prints what is shown, where `…` stands for anything |
//! | `prolog` | `framelog check` finds no error |
//! | `KIND write FILE`, `KIND append FILE`, `diff edit FILE` | It changes the file, for the blocks below |
//!
//! Commands read the demo. `list.rs` has every exception, and what tests any other block.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod from_rust;
mod list;
mod page;
mod shell;

use std::path::Path;

use rayon::prelude::*;
use serde_json::Value;

use list::{BLOCKS, Block, DEMO_WITH_DOWNLOADS, NOT_RUN, REAL};
use page::{Example, Page, ROOT, missing_piece};
use shell::{Data, Shell};

type Verdict = Result<(), String>;

fn data_of(example: &Example) -> Data {
    let is_in = |list: &[(&str, &str)]| list.iter().any(|(mark, _)| example.body.contains(mark));
    match (is_in(REAL), is_in(DEMO_WITH_DOWNLOADS)) {
        (true, _) => Data::Real,
        (_, true) => Data::DemoWithDownloads,
        _ => Data::Demo,
    }
}

/// The failures of the examples that need `data`.
fn follow(page: &Page, data: Data) -> Vec<String> {
    let shared = Shell::new(data);
    let failure = |example: &Example| {
        let verdict = match example.info.as_str() {
            "inline" => test(example, &Shell::new(data)),
            _ => test(example, &shared),
        };
        (verdict.err()).map(|cause| format!("{}:{}: {cause}", page.name, example.line))
    };
    let is_ours = |it: &&Example| data_of(it) == data && !list::is_elsewhere(page, it);
    (page.examples.iter().filter(is_ours).filter_map(failure)).collect()
}

fn test(example: &Example, shell: &Shell) -> Verdict {
    let (sandbox, body) = (&shell.sandbox, example.body.as_str());
    match example.info.split_whitespace().collect::<Vec<_>>()[..] {
        ["sh" | "console" | "inline"] => {
            for (line, shown) in example.commands() {
                command(&line, shown, shell)?;
            }
        }
        [_, "write", file] => _ = sandbox.write(file, body),
        [_, "append", file] => _ = sandbox.write(file, sandbox.read(file) + body),
        ["diff", "edit", file] => {
            let side = |sign| body.lines().find_map(|it| it.strip_prefix(sign)).unwrap();
            let text = sandbox.read(file);
            if text.matches(side('-')).count() != 1 {
                return Err(format!("{file} does not have just one `{}`", side('-')));
            }
            sandbox.write(file, text.replace(side('-'), side('+')));
        }
        _ => return block(example, shell),
    }
    Ok(())
}

fn command(line: &str, shown: Option<&str>, shell: &Shell) -> Verdict {
    if NOT_RUN.iter().any(|(mark, _)| line.contains(mark)) {
        let is_ours = |word: &&str| word.ends_with(".py");
        let mut files = line.split(' ').filter(is_ours);
        return match files.find(|file| !Path::new(ROOT).join(file).exists()) {
            Some(file) => Err(format!("there is no {file}")),
            None => Ok(()),
        };
    }
    let words: Vec<_> = line.split_whitespace().collect();
    if !words.contains(&"framelog") || ["python", "python3", "cargo", "pip"].contains(&words[0]) {
        return Err(format!(
            "`{line}` is no framelog command; add it to NOT_RUN"
        ));
    }
    let outcome = shell.run(line)?;
    // Prose names a command by its first two words.
    if words.len() == 2 && outcome.stderr.contains("required arguments") {
        return Ok(());
    }
    let printed = outcome.stdout + &outcome.stderr;
    let status = i32::from(shown.is_some_and(|it| it.contains("error:")));
    if outcome.status != Some(status) {
        return Err(format!(
            "`{line}` ends with {:?}:\n{printed}",
            outcome.status
        ));
    }
    match missing_piece(shown.unwrap_or_default(), &printed) {
        Some(piece) => Err(format!("`{line}` prints\n{printed}\nwhich lacks\n{piece}")),
        None => Ok(()),
    }
}

fn block(example: &Example, shell: &Shell) -> Verdict {
    let (sandbox, body) = (&shell.sandbox, example.body.as_str());
    let listed = BLOCKS.iter().find(|(mark, _)| body.contains(mark));
    match listed.map(|it| &it.1) {
        None if example.info == "prolog" => rules(body, shell),
        None => Err(format!(
            "nothing tests this `{}`; add it to BLOCKS",
            example.info
        )),
        Some(Block::Drawing) => Ok(()),
        Some(Block::Fragment(before, after)) => rules(&format!("{before}\n{body}{after}"), shell),
        Some(Block::Input(file, line, shown)) => {
            sandbox.write(file, body);
            command(line, Some(shown), shell)
        }
        Some(Block::Output(line)) if example.info == "json" => {
            let shown: Value = serde_json::from_str(body).map_err(|it| it.to_string())?;
            let printed = shell.run(line)?.stdout;
            let mut values = serde_json::Deserializer::from_str(&printed).into_iter::<Value>();
            match values.any(|value| value.is_ok_and(|it| it == shown)) {
                true => Ok(()),
                false => Err(format!("`{line}` prints no such object:\n{printed}")),
            }
        }
        Some(Block::Output(line)) => command(line, Some(body), shell),
        Some(Block::Errors(lines)) => (lines.iter().zip(body.lines()))
            .try_for_each(|(line, shown)| command(line, Some(shown), shell)),
    }
}

fn rules(text: &str, shell: &Shell) -> Verdict {
    shell.sandbox.write("example.dl", text);
    command("framelog check example.dl", None, shell)
}

fn follow_all(data: Data) {
    let pages = page::all();
    let failures: Vec<_> = pages.par_iter().flat_map(|it| follow(it, data)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    let examples = pages.iter().flat_map(|page| &page.examples);
    assert!(examples.filter(|it| data_of(it) == data).count() > 0);
}

#[test]
fn the_examples_run_on_the_demo() {
    follow_all(Data::Demo);
}

#[test]
#[ignore = "needs the real release, model and lexicons"]
fn the_other_examples_run_on_real_data() {
    follow_all(Data::Real);
    follow_all(Data::DemoWithDownloads);
}

#[test]
fn the_rule_files_that_the_manual_points_to_have_no_error() {
    for folder in ["rules/examples", "benches"] {
        let line =
            format!("for file in \"$ROOT\"/{folder}/*.dl; do framelog check \"$file\"; done");
        command(&line, Some("no errors"), &Shell::new(Data::Demo)).unwrap();
    }
}

#[test]
fn every_listed_exception_is_in_a_page() {
    let pages = page::all();
    let examples = Vec::from_iter(pages.iter().flat_map(|page| &page.examples));
    let marks = (REAL
        .iter()
        .chain(DEMO_WITH_DOWNLOADS)
        .chain(NOT_RUN)
        .map(|it| it.0))
    .chain(BLOCKS.iter().map(|it| it.0));
    let unused = Vec::from_iter(marks.filter(|it| !examples.iter().any(|e| e.body.contains(it))));
    assert!(unused.is_empty(), "remove from list.rs: {unused:?}");
}

#[test]
fn a_wrong_or_unknown_example_fails() {
    for text in [
        "```sh\nframelog rules list\nframelog rules lisst | cat\n```",
        "Try `framelog query\n'fram(X)'`.",
        "`framelog stat`",
        "```console\n$ framelog check lexical\nwarnings…no errors\n```",
        "```prolog\nundeclared(1).\n```",
        "```yaml\na: 1\n```",
        "`python unlisted.py framelog`",
    ] {
        let (name, examples) = ("page".to_owned(), page::examples(text));
        let failures = follow(&Page { name, examples }, Data::Demo);
        assert_eq!(failures.len(), 1, "{text}");
    }
}
