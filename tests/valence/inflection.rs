use std::collections::BTreeMap;

use framelog::cache::Cache;
use framelog::corpus::ReleaseChoice;
use framelog::valence::{Form, Verb, inflect};

#[test]
fn verbs_take_their_forms() {
    let paradigms = [
        "walk walks walking walked walked",
        "copy copies copying copied copied",
        "play plays playing played played",
        "push pushes pushing pushed pushed",
        "echo echoes echoing echoed echoed",
        "move moves moving moved moved",
        "die dies dying died died",
        "dye dyes dyeing dyed dyed",
        "agree agrees agreeing agreed agreed",
        "stop stops stopping stopped stopped",
        "squat squats squatting squatted squatted",
        "yap yaps yapping yapped yapped",
        "refer refers referring referred referred",
        "offer offers offering offered offered",
        "vomit vomits vomiting vomited vomited",
        "travel travels travelling travelled travelled",
        "mimic mimics mimicking mimicked mimicked",
        "co-star co-stars co-starring co-starred co-starred",
        "have has having had had",
        "swim swims swimming swam swum",
        "overtake overtakes overtaking overtook overtaken",
        "upset upsets upsetting upset upset",
        "sight-see sight-sees sight-seeing sight-saw sight-seen",
        "behave behaves behaving behaved behaved",
        "relay relays relaying relayed relayed",
    ];
    for paradigm in paradigms {
        let verb = paradigm.split(' ').next().unwrap();
        assert_eq!(Form::ALL.map(|it| inflect(verb, it)).join(" "), paradigm);
    }
}

#[test]
fn words_are_recognised_in_either_spelling() {
    let forms = |word, verb| Vec::from_iter(Form::of_word(word, verb));
    assert_eq!(forms("Traveling", "travel"), [Form::Gerund]);
    assert_eq!(forms("colonises", "colonize"), [Form::ThirdPerson]);
    assert_eq!(forms("burnt", "burn"), [Form::Past, Form::Participle]);
    assert_eq!(forms("come", "come"), [Form::Plain, Form::Participle]);
    assert_eq!(forms("walker", "walk"), []);
}

#[test]
fn names_of_units_give_their_words() {
    let lemma = |unit| Verb::of_unit(unit).map(Verb::lemma);
    for unit in ["hand over.v", "hand_over.v", "hand over_((to)).v"] {
        assert_eq!(lemma(unit).as_deref(), Some("hand over"));
    }
    assert_eq!(lemma("(can't) stand.v").as_deref(), Some("stand"));
    assert_eq!([lemma("sale.n"), lemma(".v")], [None, None]);
}

/// Each distinct target counts once, with FrameNet's tag as it stands, right or wrong.
#[test]
#[ignore = "needs the real release"]
fn the_forms_are_those_that_framenet_attests() {
    for choice in [ReleaseChoice::V1_5, ReleaseChoice::V1_7] {
        let release = choice.load(&Cache::for_user().unwrap()).unwrap();
        let mut targets = BTreeMap::new();
        for id in release.annotation_ids() {
            let (annotation, start) = (&release[id], release.target(id)[0].start);
            let token = (release.tokens(annotation.sentence)).find(|it| it.span.start == start);
            if let Some(token) = token
                && let Some(verb) = Verb::of_unit(&release[annotation.unit_name])
                && let Some(form) = Form::of_tag(&release[token.tag])
            {
                let word = token.span.of(&release[annotation.text]).to_lowercase();
                targets.insert((annotation.text, start), (verb.head, form, word));
            }
        }
        let (mut misses, mut variants) = (BTreeMap::<_, usize>::new(), 0);
        for (verb, form, word) in targets.values() {
            if inflect(verb, *form) != *word {
                *misses.entry(format!("{verb} {form:?} {word}")).or_default() += 1;
                variants += usize::from(Form::of_word(word, verb).any(|it| it == *form));
            }
        }
        let share = |count: usize| 100.0 * count as f64 / targets.len() as f64;
        let exact = targets.len() - misses.values().sum::<usize>();
        let mut misses = Vec::from_iter(misses);
        misses.sort_by_key(|miss| std::cmp::Reverse(miss.1));
        println!(
            "{choice}: {} targets, {:.2}% exact, {:.2}% with other spellings\n{:?}",
            targets.len(),
            share(exact),
            share(exact + variants),
            &misses[..20]
        );
        assert!(share(exact) >= 98.8 && share(exact + variants) >= 99.0);
    }
}
