//! The front end for Universal Dependencies.

use crate::common::{Sandbox, snapshot};
use crate::{conllu, logic_of};

#[test]
fn both_label_sets_give_the_same_logic() {
    let spacy = "\
Mars/Mars/PROPN/3/nsubjpass was/be/AUX/3/auxpass settled/settle/VERB/0/ROOT by/by/ADP/3/agent ants/ant/NOUN/4/pobj
Ants/ant/NOUN/2/nsubj are/be/VERB/0/ROOT in/in/ADP/2/prep domes/dome/NOUN/3/pobj
Ants/ant/NOUN/2/nsubj are/be/AUX/0/ROOT not/not/PART/2/neg red/red/ADJ/2/acomp
Ants/ant/NOUN/2/nsubj try/try/VERB/0/ROOT to/to/PART/4/aux seem/seem/VERB/2/xcomp big/big/ADJ/4/oprd
Ants/ant/NOUN/2/nsubj live/live/VERB/0/ROOT in/in/ADP/2/prep huts/hut/NOUN/3/pobj and/and/CCONJ/4/cc domes/dome/NOUN/4/conj";
    let universal = "\
Mars/Mars/PROPN/3/nsubj:pass was/be/AUX/3/aux:pass settled/settle/VERB/0/root by/by/ADP/5/case ants/ant/NOUN/3/obl
Ants/ant/NOUN/4/nsubj are/be/VERB/4/cop in/in/ADP/4/case domes/dome/NOUN/0/root
Ants/ant/NOUN/4/nsubj are/be/AUX/4/cop not/not/PART/4/advmod red/red/ADJ/0/root
Ants/ant/NOUN/2/nsubj try/try/VERB/0/root to/to/PART/4/mark seem/seem/VERB/2/xcomp big/big/ADJ/4/xcomp
Ants/ant/NOUN/2/nsubj live/live/VERB/0/ROOT in/in/ADP/4/case huts/hut/NOUN/2/obl and/and/CCONJ/6/cc domes/dome/NOUN/4/conj";
    let logic = logic_of(universal);
    assert_eq!(logic, logic_of(spacy));
    snapshot("logic_label_sets", &logic);
}

#[test]
fn other_languages_need_no_word_list() {
    let logic = logic_of(
        "\
Der/der/DET/2/det Mond/Mond/NOUN/6/nsubj:pass wurde/werden/AUX/6/aux:pass von/von/ADP/5/case Menschen/Mensch/NOUN/6/obl:agent besiedelt/besiedeln/VERB/0/root
Menschen/Mensch/NOUN/0/root die/der/PRON/5/nsubj/PronType=Dem,Rel Monde/Mond/NOUN/5/obj nicht/nicht/PART/5/advmod/Polarity=Neg besiedeln/besiedeln/VERB/1/acl
Ana/_/PROPN/2/nsubj quiere/querer/VERB/0/root comprar/comprar/VERB/2/xcomp/VerbForm=Inf pan/_/NOUN/3/obj",
    );
    for atoms in [
        "theme(besiedeln_6, Mond_2), actor(besiedeln_6, Mensch_5)",
        "actor(besiedeln_5, Mensch_1), theme(besiedeln_5, Mond_3), negated(besiedeln_5)",
        "actor(comprar_3, ana_1), theme(comprar_3, pan_4)",
    ] {
        assert!(logic.contains(atoms), "{logic}");
    }
}

#[test]
fn own_rules_add_their_outputs() {
    let sandbox = Sandbox::new();
    sandbox.write("in", conllu("Ants/ant/NOUN/2/nsubj left/leave/VERB/0/root"));
    sandbox.write(
        "mine.dl",
        r#".include "lib/logic.dl"
        .decl doer(sentence: Sentence, who: Token, text: symbol)
        .output doer
        doer(S, Who, Text) :- role(S, _, "actor", Who), sentence(S, Text)."#,
    );
    let run = |rules| {
        sandbox.run([
            "parse", "in", "--input", "conllu", "--format", "logic", "--rules", rules,
        ])
    };
    assert_eq!(
        run("mine.dl").success(),
        "noun(ant_1), verb(leave_2), actor(leave_2, ant_1), doer(ant_1, \"Ants left\")\n"
    );
    assert!(
        run("lexical")
            .failure()
            .contains("says nothing about sentences")
    );
    assert_eq!(
        sandbox.run(["parse", "in", "--rules", "mine.dl"]).status,
        Some(2)
    );
}

#[test]
fn any_tree_gets_a_line_of_atoms() {
    let labels = [
        "nsubj obj iobj obl xcomp conj acl acl:relcl cop case mark advcl amod nsubj:outer expl aux",
        "nsubj dobj prep pobj pcomp xcomp conj relcl acl attr acomp advcl agent poss expl neg",
    ];
    let mut random = fastrand::Rng::with_seed(3);
    let mut sentences = String::new();
    for labels in labels.iter().cycle().take(400) {
        for number in 1..random.u32(2..14) {
            let mut pick =
                |list: &'static str| random.choice(list.split(' ').collect::<Vec<_>>()).unwrap();
            let word =
                pick("is/be/AUX in/in/ADP go/go/VERB who/who/PRON dog/dog/NOUN easy/easy/ADJ");
            let (label, features) = (
                pick(labels),
                pick("_ PronType=Rel VerbForm=Inf VerbForm=Part"),
            );
            sentences += &match number {
                1 => "go/go/VERB/0/root ".to_owned(),
                _ => format!("{word}/{}/{label}/{features} ", random.u32(1..number)),
            };
        }
        sentences.push('\n');
    }
    let logic = logic_of(&sentences);
    assert_eq!(logic.lines().filter(|line| !line.is_empty()).count(), 400);
}
