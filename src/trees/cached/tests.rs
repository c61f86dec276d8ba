use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::ensure;
use tempfile::TempDir;

use super::*;
use crate::trees::Token;

/// Stands in for the parser: each word depends on the one before.
fn chains(texts: &[&str]) -> Trees {
    let mut trees = TreesBuilder::default();
    for text in texts {
        trees.push(
            (0..)
                .zip(text.split_whitespace())
                .map(|(index, form): (u32, _)| Token {
                    start: index,
                    end: index + 1,
                    form,
                    lemma: form,
                    pos: "X",
                    tag: "XX",
                    features: "",
                    label: "dep",
                    head: index.checked_sub(1),
                }),
        );
    }
    trees.finish()
}

/// Checks the trees of a run, and tells how many texts it parsed.
fn parsed_by_run(texts: &[&str], cache: &Cache) -> usize {
    let parsed = AtomicUsize::new(0);
    let parse = |texts: &[&str]| {
        parsed.fetch_add(texts.len(), Relaxed);
        Ok(chains(texts))
    };
    assert!(cached(texts, cache, || Ok(parse)).unwrap() == chains(texts));
    parsed.into_inner()
}

fn volumes(cache: &Cache) -> Vec<PathBuf> {
    let paths = fs::read_dir(shelf::folder(cache))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths.filter(|path| !path.ends_with("lock")).collect()
}

fn empty_cache() -> (TempDir, Cache) {
    let folder = TempDir::new().unwrap();
    let cache = Cache::at(folder.path());
    (folder, cache)
}

#[test]
fn each_text_is_parsed_once_whatever_is_asked() {
    let (_folder, cache) = empty_cache();
    let pool: Vec<_> = (0..60)
        .map(|number| format!("w{} ", number % 13).repeat(number % 5))
        .collect();
    let mut random = fastrand::Rng::with_seed(4);
    let mut seen = HashSet::default();
    for _ in 0..40 {
        let texts: Vec<_> = (0..random.usize(1..9))
            .map(|_| random.choice(&pool).unwrap().as_str())
            .collect();
        let new = texts.iter().filter(|&&text| seen.insert(text)).count();
        assert_eq!(parsed_by_run(&texts, &cache), new);
        assert_eq!(volumes(&cache).len(), 1);
    }
}

#[test]
fn the_model_is_loaded_only_if_needed() {
    let (_folder, cache) = empty_cache();
    parsed_by_run(&["a b", "c"], &cache);
    let no_model = || Err::<fn(&[&str]) -> Result<Trees>, _>(anyhow!("no model"));
    for texts in [&["a b", "c"][..], &["a b"], &["c", "c"], &[]] {
        assert_eq!(cached(texts, &cache, no_model).unwrap(), chains(texts));
    }
    assert_eq!(
        cached(&["d"], &cache, no_model).unwrap_err().to_string(),
        "no model"
    );
}

#[test]
fn an_interrupted_run_keeps_its_checkpoints() {
    let (_folder, cache) = empty_cache();
    let numbers: Vec<_> = (0..CHECKPOINT_TEXTS + 5)
        .map(|number| number.to_string())
        .collect();
    let texts: Vec<_> = numbers.iter().map(String::as_str).collect();
    let first_only = |texts: &[&str]| {
        ensure!(texts[0] == "0", "interrupted");
        Ok(chains(texts))
    };
    assert!(cached(&texts, &cache, || Ok(first_only)).is_err());
    assert_eq!(parsed_by_run(&texts, &cache), 5);
    assert_eq!(volumes(&cache).len(), 1);
}

#[test]
fn a_damaged_volume_is_parsed_again_and_removed() {
    let (_folder, cache) = empty_cache();
    let mut random = fastrand::Rng::with_seed(5);
    for texts in [["a b", "c"], ["c", "a b"], ["c", "a b"]].repeat(10) {
        assert_eq!(parsed_by_run(&texts, &cache), 2);
        let [path] = &volumes(&cache)[..] else {
            panic!("one volume is left")
        };
        let mut bytes = fs::read(path).unwrap();
        let place = random.usize(..bytes.len());
        if random.bool() {
            bytes.truncate(place)
        } else {
            bytes[place] ^= 1
        }
        fs::write(path, bytes).unwrap();
    }
}

#[test]
fn concurrent_runs_share_the_work() {
    let (_folder, cache) = empty_cache();
    let parsed: usize = std::thread::scope(|scope| {
        let runs = [["a", "b"], ["b", "c"], ["c", "a"], ["a", "b"]].map(|texts| {
            let cache = &cache;
            scope.spawn(move || parsed_by_run(&texts, cache))
        });
        runs.into_iter().map(|run| run.join().unwrap()).sum()
    });
    assert_eq!(parsed, 3);
}

#[test]
fn an_unwritable_cache_costs_only_time() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for _ in 0..2 {
        assert_eq!(parsed_by_run(&["a b", "c"], &Cache::at(file.path())), 2);
    }
}

#[test]
fn an_overlong_text_is_quoted_before_any_work() {
    let (_folder, cache) = empty_cache();
    let error = parse_cached(&["a", &"moon ".repeat(5000)], &cache).unwrap_err();
    assert_eq!(
        format!("{error:#}"),
        "cannot parse \"moon moon moon moon moon moon moon moon …\": the sentence has 25000 bytes, and the limit is 20000"
    );
}
