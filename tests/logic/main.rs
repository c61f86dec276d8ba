//! Logical forms, from the parser's trees, from UD trees and from Boxer's formulas.

mod analyses;
mod boxer;
#[path = "../common/mod.rs"]
mod common;
mod constructions;
mod paths;
mod skolem;
mod universal;

use common::Sandbox;

/// CoNLL-U from sentences on lines, whose words are `form/lemma/POS/head/label[/features]`.
fn conllu(sentences: &str) -> String {
    let mut file = String::new();
    for sentence in sentences.lines() {
        for (number, word) in (1..).zip(sentence.split_whitespace()) {
            let fields: Vec<_> = word.split('/').chain(["_"]).collect();
            let [form, lemma, pos, head, label, features, ..] = fields[..] else {
                panic!("{word} lacks a field");
            };
            file += &format!(
                "{number}\t{form}\t{lemma}\t{pos}\t_\t{features}\t{head}\t{label}\t_\t_\n"
            );
        }
        file.push('\n');
    }
    file
}

/// What `parse --format logic` prints for trees written as for [`conllu`].
fn logic_of(sentences: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("in.conllu", conllu(sentences));
    sandbox
        .run(["parse", "in.conllu", "--format", "logic"])
        .success()
}
