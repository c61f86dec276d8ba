//! Formulas in Boxer's notation. They were written for these tests, not by Boxer.

use framelog::logic::Formulas;
use framelog::logic::boxer::{self, Predicate};

use crate::common::{Sandbox, snapshot};
use crate::conllu;

const FORMULAS: &str = "\
:- multifile fol/2, id/2.
%%% Every ant digs a hole
id(1,1).
fol(1,not(some(A,and(n1ant(A),not(some(B,some(C,and(r1patient(B,C),and(r1agent(B,A),and(v1dig(B),n1hole(C))))))))))).

%%% Ann Lee never sings
id('two',2).
fol(2,some(A,and(and(pernamann(A),pernamlee(A)),
    not(some(B,and(r1Actor(B,A),v1sing(B))))))).

%%% dogs bark and dogs sleep
some(A,some(B,some(C,some(D,and(n1dog(A),and(v1sleep(B),and(r1Actor(B,A),and(n1dog(C),and(v1bark(D),and(r1Actor(D,C),r1Theme(D,Unbound))))))))))).

%%% Ann and Bo co-star
pernamann(a), pernambo(b), r1subset_of(a,s), r1subset_of(b,s), v1coC45star(e), r1Actor(e,s).

%%% She left
fol(5,some(A,some(B,and(n1female(A),and(v1leave(B),r1Actor(B,A)))))).
";

const TREES: &str = "\
Every/every/DET/2/det ant/ant/NOUN/3/nsubj digs/dig/VERB/0/root a/a/DET/5/det hole/hole/NOUN/3/obj
Ann/Ann/PROPN/4/nsubj Lee/Lee/PROPN/1/flat never/never/ADV/4/advmod sings/sing/VERB/0/root
dogs/dog/NOUN/2/nsubj bark/bark/VERB/0/root and/and/CCONJ/5/cc dogs/dog/NOUN/5/nsubj sleep/sleep/VERB/2/conj
Ann/Ann/PROPN/4/nsubj and/and/CCONJ/3/cc Bo/Bo/PROPN/1/conj co-star/co-star/VERB/0/root
She/she/PRON/2/nsubj left/leave/VERB/0/root
Nobody/nobody/PRON/2/nsubj came/come/VERB/0/root";

#[test]
fn formulas_become_atoms_on_tokens() {
    let sandbox = Sandbox::new();
    sandbox.write("in.conllu", conllu(TREES));
    sandbox.write(
        "in.fol",
        format!("\u{feff}{}", FORMULAS.replace('\n', "\r\n")),
    );
    let outcome = sandbox.run([
        "parse",
        "in.conllu",
        "--format",
        "logic",
        "--formulas",
        "in.fol",
    ]);
    assert_eq!(outcome.stderr, "warning: no formula for \"Nobody came\"\n");
    let logic = outcome.success();
    assert!(
        logic.contains("actor(bark_2, dog_1), actor(sleep_5, dog_4)\n"),
        "{logic}"
    );
    snapshot("logic_boxer", &logic);
}

#[test]
fn symbols_come_apart() {
    for (symbol, kind, lemma) in [
        ("n125", "n", "25"),
        ("r1Actor", "r", "actor"),
        ("geonamrome", "name", "rome"),
        ("c25number", "number", "25"),
        ("t_2040XXXX", "time", "2040xxxx"),
        ("n13C465", "n", "3.5"),
        ("n1cafC233", "n", "café"),
        ("r1Cause", "r", "cause"),
        ("eq", "", "eq"),
    ] {
        let predicate = Predicate::new(symbol);
        assert_eq!((predicate.kind, predicate.lemma.as_str()), (kind, lemma));
    }
}

#[test]
fn malformed_formulas_give_their_line() {
    let deep = "not(".repeat(100_000);
    let files = [
        "% a\nfol(1,some(A,\n n1dog(A)).\n",
        "% a\n\nfol(1,some(a,n1dog(a))).",
        "% a\nfol(1,and(n1dog(a))).",
        "% a\nfol(1,some(A,n1dog(A)))\n\n",
        "% a\nr1Actor(W,A,B).",
        "% a\nfol(1,iff(p(a),q(a))).",
        "% a\np(a).\nq(a).",
        &deep,
    ];
    let error = |file| format!("{}\n", Formulas::read(file, "in.fol").err().unwrap());
    snapshot("logic_boxer_errors", &files.map(error).concat());
}

#[test]
fn damaged_files_are_read_or_give_a_line() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut outcomes = [0, 0];
    for _ in 0..2000 {
        let mut text: Vec<_> = FORMULAS.chars().collect();
        let at = random.usize(..text.len());
        match random.u8(..3) {
            0 => text.truncate(at),
            1 => drop(text.remove(at)),
            _ => {
                text[at] = random
                    .choice(['(', ')', ',', '.', '%', '\'', '\n', 'é', 'C'])
                    .unwrap()
            }
        }
        let text: String = text.into_iter().collect();
        let result = boxer::read(&text, "in");
        outcomes[result.is_ok() as usize] += 1;
        if let Err(error) = result {
            let line: usize = error
                .to_string()
                .split(':')
                .nth(1)
                .unwrap()
                .parse()
                .unwrap();
            assert!((1..=text.lines().count()).contains(&line), "{error}");
        }
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
}
