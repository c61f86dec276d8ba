//! A tiny VerbNet and WordNet of our own, and trees written in a line.

use std::fmt::Write;
use std::process::Command;

use serde_json::Value;

use crate::common::{Outcome, Sandbox};

/// A class's name, members, roles and constructions. `Agent+animate` has a restriction, and
/// `to:Recipient` a preposition.
const CLASSES: [(&str, &str, &str, &[&str]); 6] = [
    (
        "give-13.1",
        "give sell",
        "Agent+animate Theme Recipient+animate",
        &[
            "Agent V Theme to:Recipient",
            "Agent V Recipient Theme",
            "Agent V Theme",
        ],
    ),
    (
        "get-13.5.1",
        "buy pick_up",
        "Agent+animate Theme Asset+currency Beneficiary+animate",
        &[
            "Agent V Theme",
            "Agent V Theme for:Beneficiary",
            "Agent V Theme for:Asset",
            "Asset V Theme",
        ],
    ),
    (
        "subjugate-42.3",
        "colonize",
        "Agent Patient",
        &["Agent V Patient"],
    ),
    (
        "run-51.3.2",
        "run",
        "Theme Trajectory",
        &["Theme V", "Theme V along:Trajectory"],
    ),
    ("conduct-111.1", "run", "Agent Theme", &["Agent V Theme"]),
    (
        "try-61.1",
        "try",
        "Agent Theme",
        &["Agent V Theme+sc_to_inf"],
    ),
];

pub fn with_lexicons() -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, members, roles, constructions) in CLASSES {
        let class = class(name, members, roles, constructions);
        sandbox.write(&format!("verbnet/{name}.xml"), class);
    }
    for (name, text) in [
        (
            "lexnames",
            "00 noun.person 1\n01 noun.artifact 1\n02 verb.motion 2\n",
        ),
        (
            "data.noun",
            "  1 The licence.\n10 00 n 01 person 0 000 | a human\n\
             20 00 n 02 farmer 0 granger 0 001 @ 10 n 0000 | one who farms\n\
             30 01 n 01 lamp 0 000 | a light\n",
        ),
        ("data.verb", "10 02 v 01 run 0 000 01 + 02 00 | go fast\n"),
        (
            "index.sense",
            "farmer%1:18:00:: 20 1 9\ngranger%1:18:00:: 20 1 0\nlamp%1:06:00:: 30 1 2\n\
             person%1:03:00:: 10 1 5\nred%3:00:00:: 10 1 1\nrun%2:38:00:: 10 1 7\n",
        ),
        ("verb.exc", "given give\nran run\n"),
    ] {
        sandbox.write(&format!("wordnet/{name}"), text);
    }
    sandbox
}

fn class(name: &str, members: &str, roles: &str, constructions: &[&str]) -> String {
    let restricted = |item: &str, tag: &str| match item.split_once('+') {
        Some((role, kind)) => (
            role.to_owned(),
            format!(r#"<{tag}S><{tag} Value="+" type="{kind}"/></{tag}S>"#),
        ),
        None => (item.to_owned(), String::new()),
    };
    let mut xml = format!("<VNCLASS ID=\"{name}\">\n<MEMBERS>");
    for member in members.split(' ') {
        let sense = if name == "run-51.3.2" {
            "run%2:38:00"
        } else {
            ""
        };
        _ = writeln!(xml, r#"<MEMBER name="{member}" wn="{sense}"/>"#);
    }
    xml += "</MEMBERS><THEMROLES>";
    for (role, restriction) in roles.split(' ').map(|role| restricted(role, "SELRESTR")) {
        _ = writeln!(xml, r#"<THEMROLE type="{role}">{restriction}</THEMROLE>"#);
    }
    xml += "</THEMROLES><FRAMES>";
    for construction in constructions {
        _ = write!(
            xml,
            r#"<FRAME><DESCRIPTION primary="{construction}"/><SYNTAX>"#
        );
        for slot in construction.split(' ') {
            let (preposition, slot) = slot.split_once(':').unwrap_or(("", slot));
            if !preposition.is_empty() {
                _ = write!(xml, r#"<PREP value="{preposition}"/>"#);
            }
            match restricted(slot, "SYNRESTR") {
                (verb, _) if verb == "V" => xml += "<VERB/>",
                (role, restriction) => _ = write!(xml, r#"<NP value="{role}">{restriction}</NP>"#),
            }
        }
        xml += "</SYNTAX></FRAME>\n";
    }
    xml + "</FRAMES></VNCLASS>\n"
}

/// CoNLL-U for tokens such as `gave/give/VBD/ROOT/0`. The lemma may be left empty.
pub fn tree(tokens: &str) -> String {
    let mut conllu = String::new();
    for (token, number) in tokens.split_whitespace().zip(1..) {
        let [form, lemma, tag, label, head] = Vec::from_iter(token.split('/'))[..] else {
            panic!("{token} needs five fields");
        };
        let lemma = if lemma.is_empty() { form } else { lemma };
        let pos = match tag {
            _ if label.starts_with("aux") => "AUX",
            "NNP" => "PROPN",
            "IN" => "ADP",
            "DT" => "DET",
            "$" => "SYM",
            "." | "," => "PUNCT",
            _ if tag.starts_with('V') => "VERB",
            _ if tag.starts_with('N') => "NOUN",
            _ => "X",
        };
        _ = writeln!(
            conllu,
            "{number}\t{form}\t{lemma}\t{pos}\t{tag}\t_\t{head}\t{label}\t_\t_"
        );
    }
    conllu + "\n"
}

pub const SALE: &str = "Ann//NNP/nsubj/2 sold/sell/VBD/ROOT/0 a//DT/det/4 lamp//NN/dobj/2 to//IN/prep/2 Bob//NNP/pobj/5 .//./punct/2";

/// The binary with the tiny lexicons and the demo, and no way to download.
pub fn command(sandbox: &Sandbox, arguments: &[&str]) -> Command {
    let mut command = sandbox.command();
    command
        .args(arguments)
        .args(["--framenet", "demo"])
        .env("FRAMELOG_OFFLINE", "1")
        .env("FRAMELOG_VERBNET", "verbnet")
        .env("FRAMELOG_WORDNET", "wordnet");
    command
}

pub fn run(sandbox: &Sandbox, arguments: &[&str]) -> Outcome {
    Outcome::of(&mut command(sandbox, arguments))
}

pub fn json_lines(text: &str) -> Vec<Value> {
    let lines = text.lines().map(serde_json::from_str);
    lines.collect::<Result<_, _>>().expect("JSON on each line")
}

/// Each event as `class: Role=words, …`.
pub fn summaries(jsonl: &str) -> Vec<String> {
    let summary = |event: &Value| {
        let args = event["args"].as_array().unwrap().iter().map(|argument| {
            let [start, end] = ["start", "end"].map(|it| argument[it].as_u64().unwrap() as usize);
            let words = &event["tokens"].as_array().unwrap()[start..end];
            let words = Vec::from_iter(words.iter().map(|word| word.as_str().unwrap()));
            format!("{}={}", argument["role"].as_str().unwrap(), words.join(" "))
        });
        let class = event["class"].as_str().unwrap_or("none");
        format!("{class}: {}", Vec::from_iter(args).join(", "))
    };
    json_lines(jsonl).iter().map(summary).collect()
}
