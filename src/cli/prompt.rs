//! The interactive prompt of `query`. Each line reads the rules afresh, so edits show at once.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use framelog_datalog::diagnostic::closest;
use framelog_datalog::program::{Program, Relation};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::query::{Arguments, answer};
use crate::facts::Facts;
use crate::fixpoint::signature;
use crate::framenet::Release;
use crate::progress;
use crate::query::{Completions, Query};
use crate::style::{FAINT, paint};

const HELP: &str = "\
Type the body of a rule, such as  neighbours(\"Motion\", Other), !unit(Other, \"move.v\", _)
Tab completes relations and, within quotes, the names that suit the column.
  :relations [WORD]  the relations, or those with WORD in their name
  :help              this text
  :quit              leave, as Ctrl-D does";
const HISTORY: &str = "query-history";
const ANSWERS_ON_A_SCREEN: usize = 40;

struct Completer {
    program: Program,
    release: Arc<Release>,
}

impl rustyline::completion::Completer for Completer {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (program, release) = (&self.program, &*self.release);
        Ok(Completions { program, release }.after(&line[..at]))
    }
}

impl rustyline::hint::Hinter for Completer {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completer {}
impl rustyline::validate::Validator for Completer {}
impl rustyline::Helper for Completer {}

/// With standard input from a file or a pipe, it answers each line and fails if any did.
pub fn run(mut arguments: Arguments, rules: &str, load: impl Fn() -> Result<Facts>) -> Result<()> {
    let program = program_of(rules)?;
    let facts = load()?;
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .auto_add_history(true);
    let mut editor = Editor::<_, FileHistory>::with_config(config.build())?;
    editor.set_helper(Some(Completer {
        program,
        release: facts.corpus.release.clone(),
    }));
    let (is_typed, history) = (io::stdin().is_terminal(), facts.cache.root().join(HISTORY));
    if is_typed {
        // History is a convenience: a cache that cannot hold it stops nothing.
        _ = std::fs::create_dir_all(facts.cache.root());
        _ = editor.load_history(&history);
        arguments.limit.get_or_insert(ANSWERS_ON_A_SCREEN);
        progress::note(HELP);
    }
    let mut failures = 0;
    loop {
        let line = match editor.readline(if is_typed { "?- " } else { "" }) {
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => break,
            line => line?,
        };
        if is_typed {
            _ = editor.append_history(&history);
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        let outcome = match line.split_once(' ').unwrap_or((line, "")) {
            ("", _) => Ok(()),
            (":quit" | ":q" | "quit" | "exit", "") => break,
            (":help" | "help", "") => writeln!(io::stdout(), "{HELP}").map_err(Into::into),
            (":relations", word) => list_relations(rules, word.trim()),
            (command, _) if command.starts_with(':') => unknown_command(command),
            _ => Query::new(rules, line).and_then(|query| {
                let completer = editor.helper_mut().expect("it was set");
                completer.program = query.rules.program().clone();
                answer(&query, &facts, &arguments)
            }),
        };
        match outcome {
            Err(error) if super::is_broken_pipe(&error) => return Err(error),
            Err(error) => {
                super::report(&error);
                failures += 1;
            }
            Ok(()) => {}
        }
    }
    ensure!(
        is_typed || failures == 0,
        "{failures} of the queries failed"
    );
    Ok(())
}

/// The rules together with the vocabulary, as a query sees them.
fn program_of(rules: &str) -> Result<Program> {
    let with_vocabulary = Query::new(rules, "frame(_)");
    let query = with_vocabulary.or_else(|_| Query::new(rules, "true"))?;
    Ok(query.rules.loaded.program)
}

fn list_relations(rules: &str, word: &str) -> Result<()> {
    let program = program_of(rules)?;
    let is_wanted = |relation: &&Relation| {
        relation.name.starts_with(char::is_alphabetic) && relation.name.contains(word)
    };
    let mut relations: Vec<_> = program.relations.iter().filter(is_wanted).collect();
    ensure!(
        !relations.is_empty(),
        "no relation has `{word}` in its name"
    );
    relations.sort_by_key(|relation| &relation.name);
    let mut out = anstream::stdout();
    for relation in relations {
        writeln!(out, "{}", signature(relation))?;
        for line in relation.notes.doc.lines() {
            writeln!(out, "    {}", paint(FAINT, line.trim()))?;
        }
    }
    Ok(())
}

fn unknown_command(command: &str) -> Result<()> {
    let near = closest(command, [":relations", ":help", ":quit"]).unwrap_or(":help");
    bail!("there is no command `{command}`; try `{near}`")
}
