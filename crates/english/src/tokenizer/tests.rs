use super::*;

fn tokenizer(spacing: Spacing) -> Tokenizer {
    let exceptions = [
        vec![("ca", Some("can")), ("n't", Some("not"))],
        vec![("Dr.", None)],
        vec![(":-)", None)],
    ];
    let exceptions = exceptions.map(|parts| {
        let stored = parts.iter().map(|&(form, norm)| {
            let norm = norm.map(|norm: &str| (NORM, norm.to_owned()));
            [(ORTH, form.to_owned())].into_iter().chain(norm).collect()
        });
        (parts.iter().map(|part| part.0).collect(), stored.collect())
    });
    Tokenizer::load(
        Stored {
            patterns: Patterns {
                prefix_search: r"^\(|^“|^:|^'".into(),
                suffix_search: r"\)$|”$|!$|\.\.+$|(?<=[a-z])\.$|(?<=[0-9])km$".into(),
                infix_finditer: r"(?<=[a-z])[-:/](?=[a-z-])".into(),
                url_match: r"^\w+\.org/\S*$".into(),
            },
            exceptions: exceptions.into_iter().collect(),
        },
        spacing,
    )
    .unwrap()
}

fn forms(text: &str) -> String {
    let tokenizer = tokenizer(Spacing::Ordinary);
    let words = tokenizer.words(text, &mut Chunks::default());
    words
        .iter()
        .map(|word| word.form)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn affixes_come_off_until_an_exception_is_left() {
    assert_eq!(
        forms("(“Dr.” can't!) run 5km........"),
        "( “ Dr. ” ca n't ! ) run 5 km ........"
    );
}

#[test]
fn infixes_cut_words_but_not_addresses() {
    assert_eq!(
        forms("and/or moon.org/far-side."),
        "and / or moon.org/far-side ."
    );
}

#[test]
fn an_exception_inside_a_chunk_is_mended() {
    assert_eq!(forms("fine:-) but : - )"), "fine :-) but : - )");
}

#[test]
fn tokenized_text_looks_ordinary_to_the_model() {
    let tokenizer = tokenizer(Spacing::Tokenized);
    let [ordinary, tokenized] = ["we (can't) go!", "we ( ca n't ) go !"].map(|text| {
        let words = tokenizer.words(text, &mut Chunks::default());
        words
            .into_iter()
            .map(|word| Word { start: 0, ..word })
            .collect::<Vec<_>>()
    });
    assert_eq!(tokenized, ordinary);
    assert_eq!(
        tokenizer.words("'ve 'very", &mut Chunks::default()).len(),
        3
    );
}

#[test]
fn an_overlong_chunk_is_one_word() {
    assert_eq!(
        forms(&"!".repeat(MAX_WORD_BYTES)).len(),
        2 * MAX_WORD_BYTES - 1
    );
    assert!(!forms(&"!".repeat(MAX_WORD_BYTES + 1)).contains(' '));
}

#[test]
fn words_cover_everything_but_whitespace() {
    let pieces = [
        "a", "é", "(", ")", "“", ":", "-", ".", "Dr", "can't", "5", "km", " ", "\n", "\u{a0}", "\0",
    ];
    let tokenizer = tokenizer(Spacing::Ordinary);
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..3000 {
        let text: String = (0..random.usize(..20))
            .map(|_| random.choice(pieces).unwrap())
            .collect();
        let words = tokenizer.words(&text, &mut Chunks::default());
        let mut rebuilt = String::new();
        for word in &words {
            assert!(
                !word.form.is_empty() && text[word.start..].starts_with(word.form),
                "{text:?}"
            );
            rebuilt.extend([word.form, if word.space_after { " " } else { "" }]);
        }
        assert_eq!(
            rebuilt,
            text.split_whitespace().collect::<Vec<_>>().join(" ")
        );
    }
}
