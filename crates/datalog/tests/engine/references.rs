//! Random programs give what a naive evaluator and clingo give.

use std::io::Write;
use std::process::{Command, Stdio};

use framelog_datalog::engine::{Database, Settings};
use framelog_datalog::proof::{Fact, Oracle};
use framelog_datalog::text::{Quoting, Speller};
use framelog_datalog::values::Values;

use crate::random::{DOMAIN, Dialect, RandomProgram};
use crate::{facts, naive, no_inputs, program, tiny_batches};

fn ours(random: &RandomProgram, settings: Settings) -> Vec<String> {
    let names = random.names();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    facts(&program(&random.text(Dialect::Souffle)), &names, settings).unwrap()
}

#[test]
fn whole_and_batched_evaluation_equal_the_naive_one() {
    let mut derived = 0;
    for seed in 0..500 {
        let random = RandomProgram::new(seed);
        let (expected, text) = (naive::evaluate(&random), random.text(Dialect::Souffle));
        assert_eq!(ours(&random, Settings::default()), expected, "{text}");
        assert_eq!(ours(&random, tiny_batches()), expected, "{text}");
        // Asked for alone, the last relation lets a stage drop all beneath it.
        let last = random.names().pop().unwrap();
        let frugal = Settings {
            keep_all: false,
            ..tiny_batches()
        };
        let its_own: Vec<_> = expected
            .iter()
            .filter(|fact| fact.starts_with(&format!("{last}(")))
            .cloned()
            .collect();
        assert_eq!(
            facts(&program(&text), &[&last], frugal).unwrap(),
            its_own,
            "{text}"
        );
        derived += its_own.len();
    }
    assert!(
        derived > 500,
        "the programs derive too little to test: {derived}"
    );
}

#[test]
fn questions_about_a_few_keys_agree_with_the_whole_fixpoint() {
    let mut proved = 0;
    for seed in 1000..1200 {
        let random = RandomProgram::new(seed);
        let (expected, text) = (naive::evaluate(&random), random.text(Dialect::Souffle));
        let (program, values) = (&program(&text), &Values::default());
        let supply = no_inputs(program);
        let mut oracle = Oracle::new(Database::new(program, values, &supply, tiny_batches()));
        let mut whole = Oracle::new(Database::new(program, values, &supply, Settings::default()));
        let mut dice = fastrand::Rng::with_seed(seed);
        for relation in (0..program.relations.len())
            .rev()
            .flat_map(|relation| [relation; 4])
        {
            let row = program.relations[relation]
                .kinds()
                .map(|_| dice.u32(..DOMAIN as u32));
            let fact = Fact {
                relation,
                row: row.collect(),
            };
            let spelled = Speller {
                program,
                values,
                quoting: Quoting::Quoted,
            }
            .fact(relation, &fact.row);
            let proof = oracle.prove(&fact).unwrap();
            assert_eq!(
                proof.is_some(),
                expected.contains(&spelled),
                "{spelled}\n{text}"
            );
            assert_eq!(
                format!("{proof:?}"),
                format!("{:?}", whole.prove(&fact).unwrap()),
                "{spelled}\n{text}"
            );
            proved += usize::from(proof.is_some());
        }
    }
    assert!(proved > 1000, "too few facts hold to test: {proved}");
}

#[test]
#[ignore = "needs clingo on PATH"]
fn evaluation_equals_clingos() {
    for seed in 2000..2200 {
        let random = RandomProgram::new(seed);
        let text = random.text(Dialect::Clingo);
        let mut clingo = Command::new("clingo")
            .args(["--verbose=0", "--warn=none"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("clingo is on PATH");
        clingo
            .stdin
            .take()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
        let output = String::from_utf8(clingo.wait_with_output().unwrap().stdout).unwrap();
        let model = output
            .trim_end()
            .strip_suffix("SATISFIABLE")
            .unwrap_or_else(|| panic!("{output}\n{text}"));
        let respell = |atom: &str| match atom.contains('(') {
            true => atom.replace(',', ", "),
            false => format!("{atom}()"),
        };
        let mut expected: Vec<_> = model.split_whitespace().map(respell).collect();
        expected.sort();
        assert_eq!(ours(&random, tiny_batches()), expected, "{text}");
    }
}

#[test]
fn threads_that_share_one_rule_find_every_row_once() {
    let program = program(
        ".decl n(x: number)  n(x) :- x = range(0, 600).
         .decl pair(x: number, y: number)  pair(x, y) :- n(x), n(y).
         .decl total(z: number)  total(x + y) :- pair(x, y).
         .decl sizes(pairs: number, totals: number)
         sizes(p, t) :- p = count : { pair(_, _) }, t = count : { total(_) }.",
    );
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(4)
        .build()
        .unwrap();
    let unbatched = Settings {
        batch_threshold: usize::MAX,
        ..Settings::default()
    };
    let sizes = pool
        .install(|| facts(&program, &["sizes"], unbatched))
        .unwrap();
    assert_eq!(sizes, ["sizes(360000, 1199)"]);
}
