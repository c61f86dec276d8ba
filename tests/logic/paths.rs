//! Paths in the logical form.

use crate::common::Sandbox;
use crate::conllu;

/// The walks from the first word, as `parse` prints them.
fn walks(tree: &str) -> Vec<(u32, u32)> {
    let sandbox = Sandbox::new();
    sandbox.write("in.conllu", conllu(tree));
    sandbox.write(
        "walks.dl",
        r#".include "semantic.dl"
        target_node(S, "logic", 0, 1) :- word(S, 1, _, _).
        .decl ends(sentence: Sentence, node: number, steps: number)
        .output ends
        ends(S, Node, Steps) :- walk(S, "logic", _, Node, _, Steps, _, _, _)."#,
    );
    let run = sandbox.run([
        "parse",
        "in.conllu",
        "--format",
        "logic",
        "--rules",
        "walks.dl",
    ]);
    let output = run.success();
    let end = |atom: &str| {
        let (node, steps) = atom.split(')').next().unwrap().split_once(", ").unwrap();
        (node.parse().unwrap(), steps.parse().unwrap())
    };
    output.split("ends(").skip(1).map(end).collect()
}

#[test]
fn a_cycle_is_walked_both_ways_but_never_closed() {
    let found = walks("Ants/ant/NOUN/2/nsubj try/try/VERB/0/root digging/dig/VERB/2/xcomp");
    assert_eq!(found, [(1, 0), (2, 1), (2, 2), (3, 1), (3, 2)]);
}

#[test]
fn negated_terms_carry_no_path() {
    let found = walks("Ants/ant/NOUN/3/nsubj never/never/ADV/3/advmod dig/dig/VERB/0/root");
    assert_eq!(found, [(1, 0)]);
}

#[test]
fn a_long_coordination_keeps_to_the_bound() {
    let subjects = "ants/ant/NOUN/1/conj ".repeat(24);
    let verbs = "dig/dig/VERB/26/conj ".repeat(24);
    let found = walks(&format!(
        "Ants/ant/NOUN/26/nsubj {subjects} dig/dig/VERB/0/root {verbs}"
    ));
    assert_eq!(found.iter().map(|&(_, steps)| steps).max(), Some(4));
}
