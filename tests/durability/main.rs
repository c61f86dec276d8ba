//! Kills, full disks and simultaneous runs leave no damaged cache, and no part that looks whole.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod job;
mod release;

use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Child;
use std::thread::sleep;
use std::time::{Duration, Instant};

use framelog::cache::Cache;
use framelog::resources::{Version, english_model, framenet};

use common::Outcome;
use job::{Job, SUMMARY, bytes_under};

const KILLS: usize = 20;

/// Polls until the child has ended or `is_time` says so, and kills it.
fn kill_when(mut child: Child, mut is_time: impl FnMut() -> bool) -> bool {
    while child.try_wait().unwrap().is_none() && !is_time() {
        sleep(Duration::from_micros(100));
    }
    child.kill().unwrap();
    child.wait().unwrap().signal() == Some(libc::SIGKILL)
}

/// Writing takes too little of a run for the clock to find it, so most kills follow the disk.
fn survives_kills(job: &Job) {
    let (mut dice, mut torn) = (fastrand::Rng::with_seed(1), 0);
    let (cache, place) = (job.sandbox.cache(), job.sandbox.path("place"));
    for round in 0..KILLS {
        let (share, has_earlier) = (dice.f64(), dice.bool());
        let starts_cold = round % 5 < 2;
        if starts_cold {
            job.empty_the_cache();
        }
        job.reset_output(has_earlier || round % 5 == 4);
        let (before, child) = (bytes_under(&place), job.start("out"));
        let start = Instant::now();
        let portion = |bytes: u64| (bytes as f64 * share) as u64;
        let was_killed = match round % 5 {
            0 => kill_when(child, || start.elapsed() > job.cold_time.mul_f64(share)),
            1 => kill_when(child, || bytes_under(&cache) > portion(job.cache_bytes) / 2),
            2 | 3 => kill_when(child, || {
                bytes_under(&place) > before + portion(job.output_bytes)
            }),
            _ => kill_when(child, || job.earlier_output_is_going()),
        };
        torn += usize::from(was_killed && job.litter() > 0);
        job.assert_the_cache_is_sound();
        let found = job.files("out");
        let is_whole = found == job.expected || found == job.earlier;
        assert!(
            is_whole || !found.contains_key(SUMMARY),
            "round {round}: a part has a summary"
        );
        assert!(
            [&job.expected, &job.earlier]
                .iter()
                .any(|run| found.iter().all(|(name, it)| run.get(name) == Some(it))),
            "round {round}: a file is cut short, or two runs are mixed"
        );
        job.assert_the_next_run_succeeds();
        assert_eq!(job.litter(), 0, "round {round}: unfinished work stays");
    }
    println!("{torn} of {KILLS} kills came in the middle of a write");
    assert!(torn >= KILLS / 4, "only {torn} kills interrupted a write");
}

/// Past a limit on the size of files, a write fails part of the way, as it does on a full disk.
fn survives_a_full_disk(job: &Job) {
    let mut dice = fastrand::Rng::with_seed(2);
    let largest = job.expected.values().map(|it| it.0).max().unwrap();
    for (round, limit) in [0, dice.u64(1..4096), dice.u64(4096..largest), largest - 1]
        .into_iter()
        .enumerate()
    {
        if round % 2 == 0 {
            job.empty_the_cache();
        }
        job.reset_output(round > 1);
        let before = job.files("out");
        let mut command = job.command("out");
        // SAFETY: both calls are safe after a fork.
        unsafe {
            command.pre_exec(move || {
                libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
                let (rlim_cur, rlim_max) = (limit, limit);
                libc::setrlimit(libc::RLIMIT_FSIZE, &libc::rlimit { rlim_cur, rlim_max });
                Ok(())
            })
        };
        let message = Outcome::of(&mut command).failure();
        let error = message.lines().last().unwrap();
        assert!(error.starts_with("error: cannot write"), "{message}");
        assert!(error.contains("too large"), "{message}");
        assert!(job.files("out") == before, "the output changed at {limit}");
        assert_eq!(job.litter(), 0);
        job.assert_the_cache_is_sound();
        job.assert_the_next_run_succeeds();
    }
}

/// On an empty cache, into two folders and into one, and then with one of the two killed.
fn survives_company(job: &Job) {
    for (other, is_killed) in [("other", false), ("out", false), ("out", true)] {
        job.empty_the_cache();
        job.reset_output(false);
        let (mut first, mut second) = (job.start("out"), job.start(other));
        if is_killed {
            kill_when(second, || bytes_under(&job.sandbox.cache()) > 0);
        } else {
            assert!(second.wait().unwrap().success());
        }
        assert!(first.wait().unwrap().success());
        assert!(job.files("out") == job.expected && job.files(other) == job.expected);
        job.assert_the_cache_is_sound();
        job.assert_the_next_run_succeeds();
    }
}

fn generated(format: &str) -> Job {
    Job::new(
        release::generate,
        &["--rules", "lexical", "--format", format],
    )
}

#[test]
fn kills_leave_no_part_that_looks_whole() {
    survives_kills(&generated("jsonl"));
}

#[test]
fn kills_leave_no_part_of_a_release_that_looks_whole() {
    survives_kills(&generated("framenet"));
}

#[test]
fn a_full_disk_fails_the_run_and_keeps_the_earlier_output() {
    survives_a_full_disk(&generated("jsonl"));
    survives_a_full_disk(&generated("framenet"));
}

#[test]
fn two_runs_share_a_cache() {
    survives_company(&generated("jsonl"));
}

fn survives_everything(job: &Job) {
    survives_kills(job);
    survives_a_full_disk(job);
    survives_company(job);
}

#[test]
#[ignore = "needs the real model"]
fn the_cache_of_trees_survives_everything() {
    let model = english_model(&Cache::for_user().unwrap()).unwrap();
    let words = ["--rules", "syntactic"];
    survives_everything(&Job::with_model(release::generate, &words, Some(model)));
}

#[test]
#[ignore = "needs the real release"]
fn the_real_release_survives_everything() {
    let release = framenet(Version::V1_7, &Cache::for_user().unwrap()).unwrap();
    let release = fs::canonicalize(release).unwrap();
    survives_everything(&Job::new(|_| release, &["--rules", "lexical"]));
}
