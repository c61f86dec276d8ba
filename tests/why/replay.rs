//! The shipped rule sets' proofs, under the independent checker and on both engines.

use framelog::augment::{Augmentation, Contract};
use framelog::cache::Cache;
use framelog::corpus::ReleaseChoice;
use framelog::explain::{Explainer, View};
use framelog::facts::Facts;
use framelog::fixpoint::{Engine, Evaluation, Fixpoint, Reuse};
use framelog::options::Options;
use framelog::rule_set::RuleSet;
use framelog_datalog::proof::{Fact, Oracle, Proof};

use crate::checker::Checker;
use crate::common::Sandbox;

const RULE_SETS: [&str; 5] = [
    "default",
    "lexical",
    "syntactic",
    "semantic",
    "syntactic-semantic",
];

fn demo(sandbox: &Sandbox) -> Facts {
    let mut options = Options::default();
    options.corpus.framenet = ReleaseChoice::Demo;
    Facts::load(&options, &Cache::at(sandbox.cache())).unwrap()
}

fn fixpoint<'a>(facts: &'a Facts, rules: &'a RuleSet, engine: Engine) -> Fixpoint<'a> {
    let evaluation = Evaluation {
        engine,
        ..Evaluation::default()
    };
    Fixpoint::new(facts, rules, evaluation, Reuse::Nothing).unwrap()
}

/// Checks the proofs of a sample of transfers and of all their labels. Returns the sample's size.
fn replay(facts: &Facts, name: &str, sample: usize) -> usize {
    let rules = RuleSet::load(name).unwrap();
    let contract = Contract::of(&rules).unwrap();
    let interpreted = fixpoint(facts, &rules, Engine::Interpreter);
    let generated = fixpoint(facts, &rules, Engine::Ascent);
    let mut transfers = Augmentation::new(&interpreted).unwrap().transfers.kept;
    fastrand::Rng::with_seed(1).shuffle(&mut transfers);
    transfers.truncate(sample);

    let mut checker = Checker::new(interpreted.database(), &interpreted);
    let (mut explainer, mut other) = (Explainer::new(&interpreted), Explainer::new(&generated));
    // The command leaves out what the short view folds, and must print the same.
    let mut hasty = Explainer::new(&interpreted);
    hasty.oracle.proves_lemmas = false;
    let mut steps = 0;
    for transfer in &transfers {
        let answer = explainer
            .about_transfer(transfer.annotation, transfer.frame)
            .unwrap();
        let same = other
            .about_transfer(transfer.annotation, transfer.frame)
            .unwrap();
        assert!(answer.holds, "{name}: {}", answer.answer);
        assert_eq!(
            serde_json::to_string(&answer).unwrap(),
            serde_json::to_string(&same).unwrap()
        );
        let short = hasty
            .about_transfer(transfer.annotation, transfer.frame)
            .unwrap();
        assert_eq!(short.text(View::Short), answer.text(View::Short));
        let frame = interpreted
            .values
            .symbol(&facts.release()[transfer.frame].name);
        let mut conclusions = 0;
        for (relation, arity) in [(contract.transferred, 2), (contract.transferred_label, 5)] {
            let mut pattern = vec![Some(transfer.annotation.0), Some(frame)];
            pattern.resize(arity, None);
            for row in explainer.oracle.matching(relation, &pattern).unwrap() {
                let fact = Fact { relation, row };
                let proof = explainer.oracle.prove(&fact).unwrap().unwrap();
                assert_eq!(proof.steps[0].fact, fact);
                if let Err(fault) = checker.check(&proof) {
                    panic!("{name}: {fault}\n{}", answer.text(View::ALL));
                }
                steps += proof.steps.len();
                conclusions += 1;
            }
        }
        assert_eq!(answer.proof.unwrap().conclusions.len(), conclusions);
    }
    assert!(other.oracle.database.generated_strata() > 0);
    assert_eq!(explainer.oracle.database.generated_strata(), 0);
    println!("{name}: {} transfers, {steps} steps", transfers.len());
    transfers.len()
}

#[test]
fn a_dozen_transfers_of_the_demo_replay() {
    let sandbox = Sandbox::new();
    let facts = demo(&sandbox);
    for name in RULE_SETS {
        assert_eq!(replay(&facts, name, 12), 12, "{name}");
    }
}

fn replay_a_thousand(names: &[&str]) {
    let facts = Facts::load(&Options::default(), &Cache::for_user().unwrap()).unwrap();
    for name in names {
        assert_eq!(replay(&facts, name, 1000), 1000);
    }
}

#[test]
#[ignore = "needs the real release"]
fn a_thousand_transfers_replay_without_logical_forms() {
    replay_a_thousand(&RULE_SETS[..3]);
}

#[test]
#[ignore = "needs the real release"]
fn a_thousand_transfers_replay_with_logical_forms() {
    replay_a_thousand(&RULE_SETS[3..]);
}

#[test]
fn the_checker_refuses_every_forgery() {
    let sandbox = Sandbox::new();
    let (facts, rules) = (demo(&sandbox), RuleSet::load("syntactic").unwrap());
    let fixpoint = fixpoint(&facts, &rules, Engine::Interpreter);
    let names = ["Colonization", "Colonists", "Residence", "Resident"];
    let fact = Fact {
        relation: Contract::of(&rules).unwrap().equivalent,
        row: names.map(|name| fixpoint.values.symbol(name)).into(),
    };
    let proof = Oracle::new(fixpoint.database())
        .prove(&fact)
        .unwrap()
        .unwrap();
    let mut checker = Checker::new(fixpoint.database(), &fixpoint);
    assert!(checker.check(&proof).is_ok());
    let mut forged = |forge: &dyn Fn(&mut Proof)| {
        let mut forgery = proof.clone();
        forge(&mut forgery);
        checker.check(&forgery).unwrap_err()
    };
    for (place, step) in proof.steps.iter().enumerate() {
        forged(&|proof| proof.steps[place].fact.row[0] += 1);
        if step
            .inference
            .as_ref()
            .is_some_and(|step| !step.premises.is_empty())
        {
            assert!(forged(&|proof| proof.steps[place].inference = None).contains("no input"));
            forged(&|proof| {
                _ = proof.steps[place]
                    .inference
                    .as_mut()
                    .unwrap()
                    .premises
                    .pop()
            });
        }
    }
    // Only the aggregate can tell that this sum is wrong.
    let overlap = rules.program().relation_named("path_overlap").unwrap();
    let fault = forged(&|proof| {
        let place = proof
            .steps
            .iter()
            .position(|step| step.fact.relation == overlap)
            .unwrap();
        let mut step = proof.steps[place].clone();
        let inference = step.inference.as_mut().unwrap();
        let sum = rules.program().rules[inference.rule].head.terms[5]
            .variable()
            .unwrap();
        (inference.bindings[sum], step.fact.row[5]) = (Some(1), 1);
        proof.steps[0] = step;
    });
    assert!(fault.contains("a condition fails"), "{fault}");
}

#[test]
fn every_pair_of_the_demo_gets_the_verdict_of_augment() {
    let sandbox = Sandbox::new();
    let facts = demo(&sandbox);
    let release = facts.release();
    for name in ["default", "syntactic"] {
        let rules = RuleSet::load(name).unwrap();
        let fixpoint = fixpoint(&facts, &rules, Engine::Interpreter);
        let transfers = Augmentation::new(&fixpoint).unwrap().transfers;
        let mut explainer = Explainer::new(&fixpoint);
        for annotation in release.annotation_ids() {
            let own = release[annotation].frame;
            let related = release.relations.iter().filter_map(|link| match own {
                _ if link.parent == own => Some(link.child),
                _ => (link.child == own).then_some(link.parent),
            });
            for frame in related {
                let answer = explainer.about_transfer(annotation, frame).unwrap();
                assert_eq!(
                    answer.holds,
                    transfers.find(annotation, frame).is_some(),
                    "{}",
                    answer.answer
                );
                assert_eq!(answer.holds, answer.proof.is_some());
            }
        }
    }
}

#[test]
#[ignore = "needs the real release"]
fn repeats_name_the_line_that_augment_keeps() {
    let facts = Facts::load(&Options::default(), &Cache::for_user().unwrap()).unwrap();
    let rules = RuleSet::load("syntactic").unwrap();
    let fixpoint = fixpoint(&facts, &rules, Engine::Interpreter);
    let repeats = Augmentation::new(&fixpoint).unwrap().transfers.repeats;
    assert!(!repeats.is_empty());
    let mut explainer = Explainer::new(&fixpoint);
    for (transfer, winner) in repeats {
        let answer = explainer
            .about_transfer(transfer.annotation, transfer.frame)
            .unwrap();
        let expected = format!("it repeats {}", facts.release().id_of(winner));
        assert!(
            !answer.holds && answer.answer.contains(&expected),
            "{}",
            answer.answer
        );
    }
}
