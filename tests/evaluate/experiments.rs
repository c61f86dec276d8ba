use framelog::evaluate::{Example, Gain, Inventory, Labeller, Sites, Tally, Training, Verdict};
use framelog::framenet::{Span, demo};
use framelog::trees::from_conllu;

use crate::common::{Sandbox, snapshot};
use crate::{json, on_demo, on_real_release};

fn original() -> Example<'static> {
    let span = |start, end| Span { start, end };
    Example {
        text: "Humans colonized the moon .",
        frame: "Residence",
        target: vec![span(7, 16)],
        elements: vec![("Resident", span(0, 6)), ("Location", span(17, 25))],
        mapped: None,
        is_exemplar: false,
    }
}

/// Whether a labeller that has learned the examples finds just these elements in the original.
fn teaches(examples: &[&Example], training: Training, elements: &[(&str, Span)]) -> bool {
    let mut sites = Sites::default();
    let parse = |texts: &[&str]| from_conllu(demo::TREES.as_bytes(), "the demo", texts);
    sites.extend([&original()], parse).unwrap();
    let inventory = Inventory::of(&demo::release());
    let labeller = Labeller::train(examples.iter().copied(), &inventory, &sites, training, 0);
    let mut labels = labeller.label(&original(), &sites);
    labels.sort_by_key(|(_, span)| span.start);
    labels == elements
}

#[test]
fn an_unmapped_element_is_not_taught_as_absent() {
    let original = original();
    for (mapped, found) in [(Some(vec!["Resident"]), 2), (None, 1)] {
        let partial = Example {
            elements: original.elements[..1].to_vec(),
            mapped,
            ..original.clone()
        };
        let examples = [&[&partial; 40][..], &[&original; 2]].concat();
        let found = &original.elements[..found];
        assert!(teaches(&examples, Training::default(), found));
    }
}

#[test]
fn the_full_text_has_the_last_word_over_exemplars() {
    let original = original();
    let exemplar = Example {
        elements: original.elements[..1].to_vec(),
        is_exemplar: true,
        ..original.clone()
    };
    let until = |exemplar_epochs| Training {
        exemplar_epochs,
        ..Training::default()
    };
    let both = [&[&exemplar; 100][..], &[&original; 10]].concat();
    assert!(teaches(&both, Training::default(), &original.elements));
    assert!(teaches(&both, until(usize::MAX), &exemplar.elements));
    assert!(teaches(&[&exemplar; 10], until(0), &exemplar.elements));
}

#[test]
fn the_review_list_and_the_users_trees_are_obeyed() {
    let sandbox = Sandbox::new();
    let row = |options: &str| {
        let line = format!("evaluate --rules links --seeds 1 --format json {options}");
        json(&on_demo(&sandbox, &line).success())["rows"][1].clone()
    };
    let rejection = "verdict,id\nreject,ft1:Residence\n";
    sandbox.write("review.csv", rejection);
    let transfers = |options| row(options)["transfers"].as_f64().unwrap();
    assert_eq!(transfers("--review review.csv"), transfers("") - 1.0);

    sandbox.write("all.conllu", demo::TREES);
    assert_eq!(row("--trees all.conllu"), row(""));
    let others = demo::TREES.split_inclusive("\n\n");
    let others = others.filter(|tree| !tree.contains(original().text));
    sandbox.write("some.conllu", others.collect::<String>());
    let error = on_demo(&sandbox, "evaluate --trees some.conllu").failure();
    assert!(
        error.contains("lacks 1 of them, such as \"Humans"),
        "{error}"
    );
}

#[test]
fn the_interval_tells_a_gain_from_luck() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut run = |accuracy: f64| -> Vec<_> {
        let tally = |_| Tally {
            annotations: 1,
            correct: f64::from(random.f64() < accuracy),
            predicted: 1.0,
            gold: 1.0,
        };
        (0..300).map(tally).collect()
    };
    let (fair, also_fair, good) = (run(0.5), run(0.5), run(0.7));
    let verdict = |one: &[&[Tally]], other: &[&[Tally]]| Gain::between(one, other).verdict();
    assert_eq!(verdict(&[&fair], &[&good]), Verdict::Helps);
    assert_eq!(verdict(&[&good], &[&fair]), Verdict::Hurts);
    assert_eq!(
        verdict(&[&fair], &[&also_fair]),
        Verdict::NoMeasurableDifference
    );
    let one_lucky_seed = verdict(&[&fair, &fair, &fair], &[&good, &fair, &fair]);
    assert_eq!(one_lucky_seed, Verdict::NoMeasurableDifference);
    let same = Gain::between(&[&good], &[&good]);
    assert_eq!([same.low, same.mean, same.high], [0.0; 3]);
}

#[test]
fn several_rule_sets_are_compared_whatever_the_threads() {
    let sandbox = Sandbox::new();
    let [one, two] = [1, 2].map(|threads| {
        let line = format!("evaluate --rules links,lexical --seeds 2 --threads {threads}");
        on_demo(&sandbox, &line).success()
    });
    assert_eq!(one, two);
    snapshot("evaluate_report", &one);
}

#[test]
fn test_is_scored_only_when_asked_for() {
    let sandbox = Sandbox::new();
    let line = "evaluate --rules none --seeds 1 --format json";
    assert_eq!(json(&on_demo(&sandbox, line).success())["part"], "dev");
    let test = json(&on_demo(&sandbox, &format!("{line} --test")).success());
    assert_eq!(test["part"], "test");
    let error = on_demo(&sandbox, &format!("{line} --split none")).failure();
    assert!(error.contains("no dev annotations"), "{error}");
}

#[test]
fn the_curve_replaces_only_a_curve() {
    let sandbox = Sandbox::new();
    let line = "evaluate --rules links --seeds 1 --curve curve.svg";
    for _ in 0..2 {
        on_demo(&sandbox, line).success();
    }
    let svg = sandbox.read("curve.svg");
    let drawing = roxmltree::Document::parse(&svg).unwrap();
    let points = drawing.descendants().filter(|it| it.has_tag_name("circle"));
    assert_eq!(points.count(), 10);
    sandbox.write("curve.svg", "<svg/>");
    assert!(
        on_demo(&sandbox, line)
            .failure()
            .contains("curve.svg is not a curve")
    );
    assert_eq!(sandbox.read("curve.svg"), "<svg/>");
}

#[test]
#[ignore = "needs the real release"]
fn the_baseline_reaches_open_sesames_published_scores() {
    for (release, published) in [("1.5", 59.5), ("1.7", 61.4)] {
        let options = "--sources fulltext --rules none --seeds 1 --test --format json";
        let line = format!("evaluate --framenet {release} {options}");
        let result = json(&on_real_release(&Sandbox::new(), &line));
        assert!(
            result["rows"][0]["f1"].as_f64().unwrap() >= published,
            "{result}"
        );
    }
}

#[test]
#[ignore = "needs the real release"]
fn the_default_helps_on_a_tenth_of_the_full_text() {
    let line = "evaluate --sources fulltext --train-share 0.1 --seeds 5 --format json";
    let result = json(&on_real_release(&Sandbox::new(), line));
    assert_eq!(result["rows"][1]["verdict"], "helps", "{result}");
}
