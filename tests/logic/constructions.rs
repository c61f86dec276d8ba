//! Many ways to say one thing give the same two roles, through the real parser.

use framelog::cache::Cache;
use framelog::resources::english_model;

use crate::common::{Outcome, Sandbox, snapshot};

fn logic(sentences: &[String]) -> Vec<String> {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", sentences.join("\n"));
    let mut command = sandbox.command();
    command.env(
        "FRAMELOG_MODEL",
        english_model(&Cache::for_user().unwrap()).unwrap(),
    );
    command.args(["parse", "in.txt", "--lines", "--format", "logic"]);
    let output = Outcome::of(&mut command).success();
    assert_eq!(output.lines().count(), sentences.len());
    output.lines().map(str::to_owned).collect()
}

fn has_role(line: &str, role: &str, head: &str, filler: &str) -> bool {
    let bare: String = line.chars().filter(|next| !next.is_ascii_digit()).collect();
    bare.contains(&format!("{role}({head}_, {filler}_)"))
}

const WAYS: [(&str, &str); 16] = [
    ("active", "The ACTOR PAST the THEME."),
    ("passive", "The THEME was PARTICIPLE by the ACTOR."),
    ("subject_control", "The ACTOR refused to BASE the THEME."),
    ("object_control", "We urged the ACTOR to BASE the THEME."),
    ("raising", "The ACTOR appears to have PARTICIPLE the THEME."),
    (
        "raised_passive",
        "The THEME seems to have been PARTICIPLE by the ACTOR.",
    ),
    ("subject_relative", "I met the ACTOR who PAST the THEME."),
    ("object_relative", "I saw the THEME which the ACTOR PAST."),
    ("bare_relative", "I saw the THEME the ACTOR PAST."),
    (
        "reduced_passive",
        "The THEME PARTICIPLE by the ACTOR was old.",
    ),
    ("participle", "The ACTOR GERUND the THEME looked tired."),
    (
        "verb_coordination",
        "The ACTOR sat down and PAST the THEME.",
    ),
    (
        "noun_coordination",
        "The mayor and the ACTOR PAST the THEME.",
    ),
    ("gerund", "The ACTOR left after GERUND the THEME."),
    ("gerund_complement", "The ACTOR enjoyed GERUND the THEME."),
    ("purpose", "The ACTOR came early to BASE the THEME."),
];

const SLOTS: [&str; 6] = ["ACTOR", "BASE", "PAST", "PARTICIPLE", "GERUND", "THEME"];
const FILLERS: [&str; 5] = [
    "surgeon examine examined examined examining patient",
    "sailor repair repaired repaired repairing engine",
    "widow write wrote written writing letter",
    "thief steal stole stolen stealing necklace",
    "teacher translate translated translated translating poem",
];

/// The parser takes "stole" for a noun, and "the engine" for a subject.
const MISPARSED: [&str; 3] = [
    "I saw the necklace which the thief stole.",
    "I saw the engine the sailor repaired.",
    "I saw the necklace the thief stole.",
];

#[test]
fn paraphrases_have_the_same_actor_and_theme() {
    let fill = |template: &str, words: &str| {
        let pairs = SLOTS.into_iter().zip(words.split(' '));
        pairs.fold(template.to_owned(), |text, (slot, word)| {
            text.replace(slot, word)
        })
    };
    let sentences: Vec<_> = (WAYS.iter())
        .flat_map(|(_, template)| FILLERS.map(|words| fill(template, words)))
        .collect();
    let lines = logic(&sentences);
    let mut wrong = Vec::new();
    for (index, (sentence, line)) in sentences.iter().zip(&lines).enumerate() {
        let words: Vec<_> = FILLERS[index % FILLERS.len()].split(' ').collect();
        if !(has_role(line, "actor", words[1], words[0])
            && has_role(line, "theme", words[1], words[5]))
        {
            wrong.push(sentence.as_str());
        }
    }
    assert_eq!(wrong, MISPARSED);
    let firsts = sentences.iter().zip(&lines).step_by(FILLERS.len());
    let shown = (WAYS.iter().zip(firsts))
        .map(|((name, _), (sentence, line))| format!("{name}: {sentence}\n  {line}\n"));
    snapshot("logic_paraphrases", &shown.collect::<String>());
}

#[test]
fn each_construction_gives_its_role() {
    let cases = [
        ("dative", "She gave the boy a coin.", "recipient give boy"),
        (
            "prepositional dative",
            "She gave a coin to the boy.",
            "recipient give boy",
        ),
        (
            "passive dative",
            "The boy was given a coin.",
            "recipient give boy",
        ),
        (
            "preposition",
            "They slept under the bridge.",
            "under sleep bridge",
        ),
        (
            "two prepositions",
            "She ran out of the house.",
            "out run house",
        ),
        (
            "stranded preposition",
            "I like the house she lives in.",
            "in live house",
        ),
        (
            "fronted preposition",
            "I like the house in which she lives.",
            "in live house",
        ),
        (
            "promise",
            "Ann promised her father to sell the farm.",
            "actor sell Ann",
        ),
        (
            "tough adjective",
            "The book is easy to read.",
            "theme read book",
        ),
        ("copula", "The moon is red.", "theme red moon"),
        ("predicate noun", "Ann is a doctor.", "theme doctor Ann"),
        (
            "copula with a preposition",
            "The cat is in the garden.",
            "in be garden",
        ),
        ("modifier", "A red moon rose.", "theme red moon"),
        ("possessive", "Ann's dog barked.", "of dog Ann"),
        (
            "compound",
            "The kitchen door creaked.",
            "compound door kitchen",
        ),
        (
            "nominalisation",
            "The army's destruction of the city shocked us.",
            "actor destruction army",
        ),
        (
            "support verb",
            "The board made a decision.",
            "actor decision board",
        ),
        (
            "passive support verb",
            "The patient underwent an examination.",
            "theme examination patient",
        ),
        (
            "shared object",
            "They bought and sold horses.",
            "theme buy horse",
        ),
        (
            "shared voice",
            "The thief was arrested and charged.",
            "theme charge thief",
        ),
        ("negation", "Ann did not buy the farm.", "actor buy Ann"),
        (
            "negative determiner",
            "No dog barked 1,000 times.",
            "actor bark dog",
        ),
    ];
    let lines = logic(&cases.map(|(_, sentence, _)| sentence.to_owned()));
    let mut shown = String::new();
    for ((name, sentence, expected), line) in cases.iter().zip(&lines) {
        let parts: Vec<_> = expected.split(' ').collect();
        assert!(
            has_role(line, parts[0], parts[1], parts[2]),
            "{name}: {line}"
        );
        shown += &format!("{name}: {sentence}\n  {line}\n");
    }
    snapshot("logic_constructions", &shown);
}
