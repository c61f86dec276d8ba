//! The scorer of roles.

use framelog::label::score::{Labels, Score};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::common::{Sandbox, snapshot};

fn line(verb: usize, class: &str, args: &[(&str, usize)]) -> String {
    let argument = |&(role, head): &(&str, usize)| json!({"role": role, "head": head, "start": head, "end": head + 2, "alt": [[head + 100, head + 101]]});
    let args = Vec::from_iter(args.iter().map(argument));
    format!(
        "{}\n",
        json!({"doc": "d", "sent": 0, "verb": verb, "class": class, "args": args})
    )
}

#[test]
fn each_measure_gives_its_own_credit() {
    let sandbox = Sandbox::new();
    let gold = [
        ("Agent", 0),
        ("Theme", 10),
        ("Recipient", 20),
        ("Patient", 30),
        ("Source", 40),
    ];
    sandbox.write(
        "gold",
        line(5, "give-13.1-1", &gold) + &line(6, "run-51.3.2", &[("Theme", 0)]),
    );
    // Right; right in the other span; an ancestor; a sibling; unrelated.
    let ours = [
        ("agent", 0),
        ("Theme", 110),
        ("Goal", 21),
        ("Pivot", 30),
        ("Agent", 40),
    ];
    sandbox.write(
        "ours",
        line(5, "give-13.1", &ours) + &line(7, "put-9.1", &ours),
    );
    snapshot(
        "label_score",
        &sandbox.run(["score", "gold", "ours"]).success(),
    );
    sandbox.write("ours", line(5, "", &[]).repeat(2));
    assert!(
        sandbox
            .run(["score", "gold", "ours"])
            .failure()
            .contains("ours:2: a second line")
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn looser_measures_never_score_less(
        [gold, ours] in prop::array::uniform2(prop::collection::vec(
            prop::sample::select(&["Agent", "Causer", "Theme", "Patient", "Topic", "Goal"][..]), 1..6
        ))
    ) {
        let labels = |roles: &[&str]| {
            let args = Vec::from_iter(roles.iter().copied().zip((0..).step_by(2)));
            Labels::read(line(0, "a-1", &args).as_bytes(), "").unwrap()
        };
        let score = Score::new(&labels(&gold), &labels(&ours));
        prop_assert!([score.head, score.strict, score.weighted, score.lenient, score.unlabelled].is_sorted_by_key(|it| it.f1));
        prop_assert_eq!(Score::new(&labels(&gold), &labels(&gold)).strict.f1, 100.0);
    }
}
