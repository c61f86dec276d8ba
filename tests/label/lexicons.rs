//! VerbNet and WordNet as facts.

use crate::common::{Sandbox, snapshot};
use crate::fixture::{run, with_lexicons};

/// In the manner of 3.4, with what the tiny VerbNet lacks.
const CLASS: &str = r#"<!DOCTYPE VNCLASS SYSTEM "vn_class-3.dtd">
<VNCLASS ID="drop-1"><THEMROLES><THEMROLE type="Theme"/></THEMROLES>
<FRAMES><FRAME><SYNTAX>
  <LEX value="there"/><NP value="Theme"/><VERB/>
  <PREP value="?off out_of"/><NP value="?Source"/><PREP value="like | as if"/><NP value="Manner"/>
</SYNTAX></FRAME></FRAMES>
<SUBCLASSES><VNSUBCLASS ID="drop-1-1"><MEMBERS>
  <MEMBER name="fall_off" wn="?fall%2:38:00" fn_mapping="Motion Death"/><MEMBER name="sink" fn_mapping="None"/>
</MEMBERS></VNSUBCLASS></SUBCLASSES></VNCLASS>"#;

fn query(sandbox: &Sandbox, question: &str) -> crate::common::Outcome {
    run(
        sandbox,
        &["query", question, "--format", "tsv", "--rules", "none"],
    )
}

#[test]
fn classes_slots_and_senses_become_facts() {
    let sandbox = with_lexicons();
    sandbox.write("verbnet/drop-1.xml", CLASS);
    let answers = [
        "verbnet_slot(\"drop-1/1\", Position, Category, Role)",
        "verbnet_preposition(\"drop-1/1\", Position, Word)",
        "verbnet_frame(Class, Verb, Frame)",
        "verbnet_sense(\"drop-1-1\", Verb, Key)",
        "class_role(\"drop-1-1\", Role)",
        "wordnet_noun(Lemma, Rank, Synset, Tagged)",
        "wordnet_verb(Lemma, Rank, Synset, Tagged, Key), wordnet_field(Synset, Field)",
        "wordnet_hypernym(Synset, Hypernym)",
    ];
    let answers = answers.map(|it| format!("{it}\n{}\n", query(&sandbox, it).success()));
    snapshot("label_lexicon_facts", &answers.concat());
}

#[test]
fn an_edited_class_is_not_answered_from_the_cache() {
    let sandbox = with_lexicons();
    let question = "class_role(\"drop-1-1\", Role)";
    assert_eq!(query(&sandbox, question).success(), "");
    sandbox.write("verbnet/drop-1.xml", CLASS);
    assert_eq!(query(&sandbox, question).success(), "Theme\n");
}

#[test]
fn a_damaged_file_is_named_but_only_if_a_rule_reads_it() {
    let sandbox = with_lexicons();
    sandbox.write("verbnet/drop-1.xml", CLASS.replace("name=\"sink\"", ""));
    sandbox.write(
        "wordnet/index.sense",
        "lamp%1:06:00:: 30 1 2\nlamp%1:06:01:: 31",
    );
    assert!(query(&sandbox, "frame(Frame)").success().contains("Giving"));
    let errors = ["verbnet_class(Class)", "wordnet_hypernym(Synset, Hypernym)"];
    let errors = errors.map(|it| query(&sandbox, it).failure().replace('\\', "/"));
    snapshot("label_lexicon_errors", &errors.concat());
}

#[test]
fn facts_writes_the_lexicons_only_for_rules_that_declare_them() {
    let sandbox = with_lexicons();
    run(&sandbox, &["facts", "-D", "plain"]).success();
    run(&sandbox, &["facts", "-D", "full", "--rules", "takefive"]).success();
    assert!(!sandbox.path("plain/verbnet_member.facts").exists());
    assert!(
        sandbox
            .read("full/verbnet_member.facts")
            .contains("get-13.5.1\tpick up\n")
    );
}
