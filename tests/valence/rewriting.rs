use framelog::framenet::Span;
use framelog::valence::{Form, Rewrite, Site, Verb, inflect};

/// The text, the pieces in braces, and the offset of `|`.
fn unmarked(marked: &str) -> (String, Vec<Span>, Option<u32>) {
    let (mut text, mut target, mut place) = (String::new(), Vec::<Span>::new(), None);
    for letter in marked.chars() {
        let at = text.chars().count() as u32;
        match letter {
            '{' => target.push(Span { start: at, end: at }),
            '}' => target.last_mut().unwrap().end = at,
            '|' => place = Some(at),
            _ => text.push(letter),
        }
    }
    (text, target, place)
}

fn rewrite(marked: &str, old: &str, form: Option<Form>, new: &str) -> Option<Rewrite> {
    let (text, target, particle_place) = unmarked(marked);
    let site = Site {
        text: &text,
        target: &target,
        verb: Verb::of_unit(old)?,
        form,
        particle_place,
    };
    Rewrite::new(site, Verb::of_unit(new)?)
}

#[test]
fn the_new_verb_agrees() {
    let (past, participle) = (Some(Form::Past), Some(Form::Participle));
    let cases = [
        ("Zoë {walked} .", "walk.v", past, "run.v", "Zoë {ran} ."),
        (
            "She has {walked}",
            "walk.v",
            participle,
            "run.v",
            "She has {run}",
        ),
        (
            "She {took} it",
            "take.v",
            participle,
            "steal.v",
            "She {stole} it",
        ),
        ("She {put} it", "put.v", past, "lay.v", "She {laid} it"),
        ("{Put} it down", "put.v", None, "lay.v", "{Lay} it down"),
        (
            "{GIVES} ALL",
            "give.v",
            None,
            "hand over.v",
            "{HANDS OVER} ALL",
        ),
        (
            "He {gave} it| to me",
            "give.v",
            past,
            "hand over.v",
            "He {handed} it {over} to me",
        ),
        (
            "He {handed} keys {over} .",
            "hand over.v",
            past,
            "give.v",
            "He {gave} keys .",
        ),
        (
            "He {handed over} keys",
            "hand_over.v",
            past,
            "give.v",
            "He {gave} keys",
        ),
        (
            "He {handed} it| {over}",
            "hand over.v",
            past,
            "give out.v",
            "He {gave} it {out}",
        ),
        (
            "A {painted} wall",
            "paint.v",
            participle,
            "adorn.v",
            "An {adorned} wall",
        ),
        (
            "an {adorned} wall",
            "adorn.v",
            participle,
            "use.v",
            "a {used} wall",
        ),
    ];
    for (marked, old, form, new, expected) in cases {
        let (rewrite, (text, target, _)) =
            (rewrite(marked, old, form, new).unwrap(), unmarked(expected));
        assert_eq!((rewrite.text, rewrite.target), (text, target), "{marked}");
    }
}

#[test]
fn a_target_that_is_not_its_verb_is_refused() {
    assert_eq!(rewrite("a {walker}", "walk.v", None, "run.v"), None);
    assert_eq!(
        rewrite("{handed} it over", "hand over.v", None, "give.v"),
        None
    );
    assert_eq!(rewrite("{walked} {on}", "walk.v", None, "run.v"), None);
    assert_eq!(rewrite("{ }", "walk.v", None, "run.v"), None);
}

#[test]
fn every_other_word_keeps_its_span() {
    let mut random = fastrand::Rng::with_seed(8);
    let units = [
        "go.v",
        "hand over.v",
        "acquire.v",
        "put back.v",
        "étouffe.v",
    ];
    for _ in 0..2000 {
        let [old, new] = [(); 2].map(|()| random.choice(units).unwrap());
        let (verb, form) = (
            Verb::of_unit(old).unwrap(),
            random.choice(Form::ALL).unwrap(),
        );
        let mut words = Vec::from_iter((0..6).map(|_| {
            random
                .choice(["Zoë", "it", "日本", ","])
                .unwrap()
                .to_owned()
        }));
        let (head, place) = (random.usize(..4), random.usize(..6));
        words[head] = format!("{{{}}}", inflect(verb.head, form));
        if let Some(particle) = verb.particle() {
            words[random.usize(head + 1..6)] = format!("{{{particle}}}");
        }
        words[place].push('|');
        let marked = words.join(" ");
        let rewrite = rewrite(&marked, old, Some(form), new).expect(&marked);

        let mut start = 0;
        for word in &words {
            let plain = unmarked(word).0;
            let end = start + plain.chars().count() as u32;
            if !word.starts_with('{') {
                let moved = rewrite.moved(Span { start, end }).expect(&marked);
                assert_eq!(moved.of(&rewrite.text), plain, "{marked} with {new}");
            }
            start = end + 1;
        }
        let verb = Verb::of_unit(new).unwrap();
        let expected = Vec::from_iter(
            [inflect(verb.head, form)]
                .into_iter()
                .chain(verb.particle()),
        );
        let target = Vec::from_iter(rewrite.target.iter().map(|it| it.of(&rewrite.text)));
        assert_eq!(target.join(" "), expected.join(" "), "{marked}");
    }
}
