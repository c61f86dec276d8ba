//! What the shipped rules make of each construction.

use crate::common::snapshot;
use crate::fixture::{SALE, json_lines, run, summaries, tree, with_lexicons};

#[track_caller]
fn check(rules: &str, cases: &[(&str, &[&str])]) {
    let sandbox = with_lexicons();
    sandbox.write(
        "in.conllu",
        String::from_iter(cases.iter().map(|it| tree(it.0))),
    );
    let out = run(
        &sandbox,
        &["label", "in.conllu", "--format", "jsonl", "--rules", rules],
    );
    let expected = Vec::from_iter(cases.iter().flat_map(|case| case.1).copied());
    assert_eq!(summaries(&out.success()), expected);
}

const CONTROL: &str =
    "Ann//NNP/nsubj/2 tried/try/VBD/ROOT/0 to//TO/aux/4 buy//VB/xcomp/2 it//PRP/dobj/4";

#[test]
fn alternations_keep_their_roles() {
    check(
        "default",
        &[
            (
                SALE,
                &["give-13.1: Agent=Ann, Theme=a lamp, Recipient=to Bob"],
            ),
            (
                "Ann//NNP/nsubj/2 gave/give/VBD/ROOT/0 Bob//NNP/dative/2 lamps/lamp/NNS/dobj/2",
                &["give-13.1: Agent=Ann, Recipient=Bob, Theme=lamps"],
            ),
            (
                "Bob//NNP/nsubjpass/3 was/be/VBD/auxpass/3 given/give/VBN/ROOT/0 lamps/lamp/NNS/dobj/3 by//IN/agent/3 Ann//NNP/pobj/5",
                &["give-13.1: Recipient=Bob, Theme=lamps, Agent=by Ann"],
            ),
            (
                "Ann//NNP/nsubj/2 picked/pick/VBD/ROOT/0 it//PRP/dobj/2 up//RP/prt/2",
                &["get-13.5.1: Agent=Ann, Theme=it"],
            ),
            (
                "Ann//NNP/nsubj/2 zorked/zork/VBD/ROOT/0 it//PRP/dobj/2",
                &["none: Agent=Ann, Theme=it"],
            ),
        ],
    );
}

#[test]
fn syntax_chooses_the_class_and_fillers_choose_the_role() {
    let bought_for = |filler| {
        format!(
            "Ann//NNP/nsubj/2 bought/buy/VBD/ROOT/0 it//PRP/dobj/2 for//IN/prep/2 {filler}/pobj/4"
        )
    };
    check(
        "default",
        &[
            (
                "Ann//NNP/nsubj/2 ran/run/VBD/ROOT/0",
                &["run-51.3.2: Theme=Ann"],
            ),
            (
                "Ann//NNP/nsubj/2 ran/run/VBD/ROOT/0 it//PRP/dobj/2",
                &["conduct-111.1: Agent=Ann, Theme=it"],
            ),
            (
                &bought_for("farmers/farmer/NNS"),
                &["get-13.5.1: Agent=Ann, Theme=it, Beneficiary=for farmers"],
            ),
            (
                &bought_for("cents/cent/NNS"),
                &["get-13.5.1: Agent=Ann, Theme=it, Asset=for cents"],
            ),
            (
                &bought_for("Monday//NNP"),
                &["get-13.5.1: Agent=Ann, Theme=it"],
            ),
        ],
    );
}

#[test]
fn understood_arguments_are_found_and_phrases_leave_out_their_verb() {
    check(
        "default",
        &[
            (
                CONTROL,
                &[
                    "try-61.1: Agent=Ann, Theme=to buy it",
                    "get-13.5.1: Agent=Ann, Theme=it",
                ],
            ),
            (
                "the//DT/det/2 lamp//NN/ROOT/0 that//WDT/dobj/7 Ann//NNP/nsubj/7 and//CC/cc/4 Bob//NNP/conj/4 sold/sell/VBD/relcl/2",
                &["give-13.1: Theme=the lamp, Agent=Ann and Bob"],
            ),
        ],
    );
}

#[test]
fn universal_dependencies_give_the_same_roles() {
    check(
        "default",
        &[(
            "Ann//NNP/nsubj/2 sold/sell/VBD/root/0 a//DT/det/4 lamp//NN/obj/2 to//IN/case/6 Bob//NNP/obl/2",
            &["give-13.1: Agent=Ann, Theme=a lamp, Recipient=to Bob"],
        )],
    );
}

#[test]
fn takefive_has_one_class_for_a_verb_and_no_control() {
    check(
        "takefive",
        &[
            (
                SALE,
                &["give-13.1: Agent=Ann, Theme=a lamp, Recipient=to Bob"],
            ),
            (
                "Ann//NNP/nsubj/2 ran/run/VBD/ROOT/0 it//PRP/dobj/2",
                &["run-51.3.2: Theme=Ann"],
            ),
            (
                CONTROL,
                &[
                    "try-61.1: Agent=Ann, Theme=to buy it",
                    "get-13.5.1: Theme=it",
                ],
            ),
        ],
    );
}

#[test]
fn a_label_has_a_proof_and_a_missing_one_has_a_cause() {
    let sandbox = with_lexicons();
    sandbox.write("in.conllu", tree(SALE));
    let why = |question: &str| {
        run(
            &sandbox,
            &["label", "in.conllu", &format!("--why={question}")],
        )
    };
    let proof = why("Recipient").success();
    assert!(
        proof.contains("\"Bob\" is the Recipient of \"sold\"\n"),
        "{proof}"
    );
    assert!(proof.contains("[VerbNet]"), "{proof}");
    assert!(why("Bob").success().contains("is the element Buyer of"));
    assert!(why("Carl").failure().contains("no label has `Carl`"));
    let miss = why("event_role(0, 2, \"Asset\", _)").success();
    assert!(miss.contains("missing"), "{miss}");
}

#[test]
fn a_rule_file_can_add_labels_but_must_declare_them() {
    let sandbox = with_lexicons();
    sandbox.write("in.conllu", tree(SALE));
    sandbox.write(
        "mine.dl",
        ".include \"lib/label-verbs.dl\"\n\
         event_role(S, V, \"Doer\", X) :- event(S, V, _), subject(S, V, X, _).\n\
         event_role(S, V, \"Nobody\", 99) :- event(S, V, _).\n",
    );
    let label = |rules| {
        run(
            &sandbox,
            &["label", "in.conllu", "--format", "jsonl", "--rules", rules],
        )
    };
    assert_eq!(summaries(&label("mine.dl").success()), ["none: Doer=Ann"]);
    snapshot("label_contract", &label("lexical").failure());
}

#[test]
fn roles_are_a_notion_of_equivalence() {
    let sandbox = with_lexicons();
    let question = "equivalent(\"Commerce_sell\", Element, \"Giving\", Other), Element != Other";
    let query = |rules| {
        run(
            &sandbox,
            &["query", question, "--format", "tsv", "--rules", rules],
        )
    };
    assert_eq!(query("lexical").success(), "");
    assert_eq!(
        query("roles").success(),
        "Buyer\tRecipient\nGoods\tTheme\nSeller\tDonor\n"
    );
}

#[test]
fn labels_enter_augment_as_automatic_annotations() {
    let sandbox = with_lexicons();
    sandbox.write(
        "in.conllu",
        tree(SALE) + &tree("Ann//NNP/nsubj/2 zorked/zork/VBD/ROOT/0"),
    );
    let labels = run(&sandbox, &["label", "in.conllu", "--format", "jsonl"]).success();
    sandbox.write("labels.jsonl", labels);
    let arguments = [
        "augment",
        "--annotations",
        "labels.jsonl",
        "--annotations-only",
        "-o",
        "out",
    ];
    run(&sandbox, &arguments).success();
    let lines = json_lines(&sandbox.read("out/train.jsonl"));
    assert_eq!(
        (&lines[0]["frame"], &lines[0]["status"]),
        (&"Commerce_sell".into(), &"AUTOMATIC".into())
    );
    let giving = lines.iter().find(|line| line["frame"] == "Giving").unwrap();
    assert_eq!(giving["elements"][0]["name"], "Donor");
}

#[test]
fn a_preposition_belongs_only_to_its_own_verb() {
    check(
        "default",
        &[(
            "Ann//NNP/nsubj/2 sold/sell/VBD/ROOT/0 it//PRP/dobj/2 to//IN/prep/2 Bob//NNP/pobj/4 who//WP/nsubj/7 ran/run/VBD/relcl/5",
            &[
                "give-13.1: Agent=Ann, Theme=it, Recipient=to Bob who ran",
                "run-51.3.2: Theme=Bob",
            ],
        )],
    );
}
