//! Output appears whole or not at all, and spares the user's files.
#![cfg(unix)]

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::{fs::symlink, process::ExitStatusExt};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use common::Sandbox;
use framelog::output::OutputFolder;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MANIFEST: &str = ".framelog-manifest";

fn stage(output: OutputFolder, files: &[(&str, &str)]) -> OutputFolder {
    for (name, text) in files {
        write!(output.create(name).unwrap(), "{text}").unwrap();
    }
    output
}

fn write(dir: &Path, files: &[(&str, &str)]) -> Result<()> {
    stage(OutputFolder::begin(dir)?, files).commit()
}

/// Everything but the manifest, as `name=text`, with an empty folder as `name/`.
fn contents(dir: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(dir).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), entry.file_name().into_string().unwrap());
        if path.is_dir() {
            let inner = contents(&path);
            found.extend(inner.is_empty().then(|| format!("{name}/")));
            found.extend(inner.iter().map(|inner| format!("{name}/{inner}")));
        } else if name != MANIFEST {
            found.push(format!("{name}={}", fs::read_to_string(path).unwrap()));
        }
    }
    found.sort();
    found
}

fn message(sandbox: &Sandbox, error: anyhow::Error) -> String {
    format!("{error:#}\n").replace(sandbox.path("").to_str().unwrap(), "")
}

#[test]
fn a_new_folder_appears_only_on_commit() {
    let sandbox = Sandbox::new();
    let dir = sandbox.path("deep/out");
    drop(stage(OutputFolder::begin(&dir).unwrap(), &[("a", "1")]));
    assert_eq!(contents(&sandbox.path("")), [""; 0]);

    let output = OutputFolder::begin(&dir).unwrap();
    std::thread::scope(|scope| {
        for name in ["x/a", "x/b"] {
            let output = &output;
            scope.spawn(move || write!(output.create(name).unwrap(), "1").unwrap());
        }
    });
    assert!(!dir.exists());
    output.commit().unwrap();
    let expected = ["deep/out/x/a=1", "deep/out/x/b=1"];
    assert_eq!(contents(&sandbox.path("")), expected);
}

#[test]
fn a_link_to_an_empty_folder_stays_a_link() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("real")).unwrap();
    symlink("real", sandbox.path("link")).unwrap();
    write(&sandbox.path("link"), &[("a", "1")]).unwrap();
    assert!(sandbox.path("link").is_symlink());
    assert_eq!(contents(&sandbox.path("real")), ["a=1"]);
}

#[test]
fn a_copy_of_earlier_output_is_still_ours() {
    let sandbox = Sandbox::new();
    let (out, copy) = (sandbox.path("out"), sandbox.path("copy"));
    write(&out, &[("a", "1"), ("x/y/stale", "1")]).unwrap();
    let copied = Command::new("cp").arg("-r").args([&out, &copy]).status();
    assert!(copied.unwrap().success());
    write(&copy, &[("a", "2")]).unwrap();
    assert_eq!(contents(&copy), ["a=2"]);
}

#[test]
fn refusals_come_early_and_name_the_cause() {
    let sandbox = Sandbox::new();
    let dir = sandbox.path("out");
    write(&dir, &[("edited", "1"), ("kept", "1")]).unwrap();
    for name in ["out/edited", "out/mine", "out/folder/file", "out/flat"] {
        sandbox.write(name, "2");
    }
    symlink("nowhere", sandbox.path("dangling")).unwrap();
    let before = contents(&dir);
    let names = ["edited", "kept", "mine", "folder", "flat/a", "fresh"];
    let expect = |names: &[&str]| OutputFolder::begin(&dir)?.expect(names);
    let begin = |name| OutputFolder::begin(&sandbox.path(name)).map(drop);
    let refusals = [
        expect(&names),
        expect(&["../a"]),
        begin("out/mine/"),
        begin("out/mine/deeper"),
        begin("dangling"),
    ];
    let messages = refusals.map(|outcome| message(&sandbox, outcome.unwrap_err()));
    common::snapshot("output_refusals", &messages.join("\n"));

    let late = write(&dir, &names.map(|name| (name, "3"))).unwrap_err();
    assert_eq!(message(&sandbox, late), messages[0]);
    assert_eq!(contents(&dir), before);
}

#[test]
fn a_commit_that_fails_half_way_is_undone() {
    let sandbox = Sandbox::new();
    let dir = sandbox.path("out");
    write(&dir, &[("a", "1"), ("stale", "1")]).unwrap();
    let files = [("a", "2"), ("x/b", "2"), ("z", "2")];
    let output = stage(OutputFolder::begin_shared(&dir).unwrap(), &files);
    let found = contents(&dir);
    let last = found.iter().find_map(|entry| entry.strip_suffix("z=2"));
    fs::remove_file(dir.join(last.unwrap()).join("z")).unwrap();
    assert!(output.commit().is_err());
    assert_eq!(contents(&dir), ["a=1", "stale=1"]);
}

#[test]
fn a_shared_folder_gets_just_the_named_files() {
    let sandbox = Sandbox::new();
    let dir = sandbox.path("out");
    sandbox.write("out/a.csv", "mine");
    sandbox.write("out/b.csv", "mine");
    let output = OutputFolder::begin_shared(&dir).unwrap();
    stage(output, &[("a.csv", "1")]).commit().unwrap();
    assert_eq!(contents(&dir), ["a.csv=1", "b.csv=mine"]);
    assert!(!dir.join(MANIFEST).exists());
}

#[test]
fn runs_at_once_do_not_mix() {
    let sandbox = Sandbox::new();
    for round in 0..20 {
        let dir = &sandbox.path(format!("out{}", round / 2));
        std::thread::scope(|scope| {
            for run in ["1", "2", "3"] {
                scope.spawn(move || write(dir, &[(run, run), ("a", run), ("b", run)]).unwrap());
            }
        });
        let run = fs::read_to_string(dir.join("a")).unwrap();
        let expected = [&run, "a", "b"].map(|name| format!("{name}={run}"));
        assert_eq!(contents(dir), expected);
    }
}

/// The test runs itself again as the process to be stopped, writing to `.`.
#[test]
fn a_stopped_run_leaves_earlier_output_and_no_litter() {
    const CHILD: &str = "FRAMELOG_TEST_CHILD";
    if std::env::var_os(CHILD).is_some() {
        framelog::scratch::remove_on_signals().unwrap();
        let _output = stage(OutputFolder::begin(Path::new(".")).unwrap(), &[("a", "2")]);
        eprintln!("staged");
        std::thread::sleep(std::time::Duration::from_secs(30));
        panic!("no signal came");
    }
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGKILL] {
        let sandbox = Sandbox::new();
        let dir = sandbox.path("out");
        write(&dir, &[("a", "1")]).unwrap();
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["a_stopped_run", "--nocapture"])
            .env(CHILD, "1");
        command.stdout(Stdio::null()).stderr(Stdio::piped());
        // SAFETY: `signal` is safe after a fork. A background shell passes SIGINT on as ignored.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            })
        };
        let mut child = command.current_dir(&dir).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "staged");
        // SAFETY: the child has not been waited for, so the id is still its own.
        unsafe { libc::kill(child.id() as libc::pid_t, signal) };
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        if signal == libc::SIGKILL {
            assert_ne!(contents(&dir), ["a=1"]);
            drop(OutputFolder::begin(&dir).unwrap());
        }
        assert_eq!(contents(&dir), ["a=1"]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_history_keeps_the_users_files_and_one_runs_output(
        steps in prop::collection::vec(
            (prop::bool::weighted(0.3), prop::sample::subsequence(vec!["a", "b", "x/c", "x/y/d"], 1..3)),
            1..8,
        )
    ) {
        let sandbox = Sandbox::new();
        let dir = sandbox.path("out");
        let (mut users, mut ours) = (BTreeMap::new(), BTreeMap::new());
        for (step, (by_user, names)) in steps.into_iter().enumerate() {
            let text = step.to_string();
            if by_user {
                sandbox.write(&format!("out/{}", names[0]), &text);
                ours.remove(names[0]);
                users.insert(names[0], text);
            } else {
                let files: Vec<_> = names.iter().map(|name| (*name, text.as_str())).collect();
                let clashes = names.iter().any(|name| users.contains_key(name));
                prop_assert_eq!(write(&dir, &files).is_err(), clashes);
                if !clashes {
                    ours = names.iter().map(|name| (*name, text.clone())).collect();
                }
            }
            let files = users.iter().chain(&ours);
            let mut expected: Vec<_> = files.map(|(name, text)| format!("{name}={text}")).collect();
            expected.sort();
            prop_assert_eq!(contents(&dir), expected);
        }
    }
}
