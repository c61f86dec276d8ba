use fastrand::Rng;

use super::*;
use crate::trees::{Token, Trees, TreesBuilder};

/// Rows are written `ID FORM HEAD [MISC]`; comments and blank lines pass through.
fn file(lines: &[&str]) -> String {
    let lines = lines
        .iter()
        .map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
            [id, form, head, ref misc @ ..] if id != "#" => {
                format!(
                    "{id}\t{form}\t_\t_\t_\t_\t{head}\tdep\t_\t{}\n",
                    misc.first().unwrap_or(&"_")
                )
            }
            _ => format!("{line}\n"),
        });
    lines.collect()
}

fn spans(trees: &Trees) -> Vec<Vec<(u32, u32)>> {
    trees
        .iter()
        .map(|tree| {
            tree.tokens()
                .map(|token| (token.start, token.end))
                .collect()
        })
        .collect()
}

#[test]
fn multiword_tokens_and_empty_nodes_are_aligned() {
    let file = file(&[
        "# text = Zoë  can't",
        "1 Zoë 2",
        "2-3 can't _",
        "2 ca 0",
        "3 n't 2",
        "3.1 go _",
        "",
        "1-2 del _",
        "1 de 3",
        "2 el 3",
        "3 mar 0 SpaceAfter=No",
        "4 . 3",
    ]);
    for file in [
        file.clone(),
        format!("\u{feff}{}\r\n\r\n", file.replace('\n', "\r\n")),
    ] {
        let treebank = read(file.as_bytes(), "in").unwrap();
        assert_eq!(treebank.texts, ["Zoë  can't", "del mar."]);
        assert_eq!(
            spans(&treebank.trees),
            [
                vec![(0, 3), (5, 7), (7, 10)],
                vec![(0, 3), (0, 3), (4, 7), (7, 8)]
            ]
        );
    }
}

#[test]
fn a_malformed_tree_gives_file_and_line() {
    let cases: &[(&[&str], &str)] = &[
        (
            &["1 a 0", "2\tb"],
            "in:2: expected 10 columns separated by tabs, found 2",
        ),
        (&["x a 0"], "in:1: `x` is not an ID such as 3, 3-4 or 3.1"),
        (
            &["1 a 0", "1 b 0"],
            "in:2: expected word 2, found 1; a blank line must end each sentence",
        ),
        (&["1 a _"], "in:1: the head `_` is not a word's number or 0"),
        (
            &["1 a 0", "2 b 3"],
            "in:2: the head is 3, but the sentence has 2 words",
        ),
        (
            &["1 a 0", "", "1 a 0", "2 b 0"],
            "in:4: a second root: word 1 has head 0 too",
        ),
        (
            &["1 a 0", "2 b 3", "3 c 2"],
            "in:2: the heads form a cycle through word 2",
        ),
        (&["1 a 1"], "in:1: the heads form a cycle through word 1"),
        (
            &["1-3 ab _", "1 a 0", "2 b 1"],
            "in:1: the range runs past the sentence's 2 words",
        ),
        (
            &["1-1 a _"],
            "in:1: the range 1-1 must span two or more words that no other range has",
        ),
        (
            &["# text = a c", "1 a 0", "2 b 1"],
            "in:3: the form is \"b\", but `# text` goes on with \"c\"",
        ),
        (
            &["# text = a b", "1 a 0"],
            "in:2: the words end here, but `# text` goes on with \"b\"",
        ),
        (
            &["# text = a"],
            "in:1: the file ends before the words of its last `# text`",
        ),
    ];
    for (lines, message) in cases {
        assert_eq!(
            read(file(lines).as_bytes(), "in").unwrap_err().to_string(),
            *message
        );
    }
}

#[test]
fn given_texts_find_their_trees_in_any_order() {
    let file = file(&["1 Go 0 SpaceAfter=No", "2 ! 1", "", "1 Stop 0"]);
    let trees = from_conllu(file.as_bytes(), "in", &["Stop", " ", " Go ! "]).unwrap();
    assert_eq!(spans(&trees), [vec![(0, 4)], vec![], vec![(1, 3), (4, 5)]]);
    let error = from_conllu(file.as_bytes(), "in", &["Wait"]).unwrap_err();
    assert_eq!(error.to_string(), "in has no tree for \"Wait\"");
}

/// A text with awkward words and spaces, its tree, and that tree as CoNLL-U.
fn random_sentence(random: &mut Rng) -> (String, Trees, Vec<u8>) {
    let count = random.u32(1..9);
    let mut order: Vec<_> = (0..count).collect();
    random.shuffle(&mut order);
    let mut text = String::new();
    let tokens: Vec<_> = (0..count)
        .map(|word| {
            text += random
                .choice(["", " ", "  ", "\t", "\n", "\u{a0}"])
                .unwrap();
            let start = text.chars().count() as u32;
            let form = random
                .choice(["a", "é月", "#", "_", "=", "1-2", "🌙", "\u{feff}", "|"])
                .unwrap();
            text += form;
            let earlier = order.iter().copied().take_while(|&other| other != word);
            Token {
                start,
                end: text.chars().count() as u32,
                form,
                lemma: form,
                pos: "X",
                tag: "",
                features: random.choice(["", "A=1|B=2"]).unwrap(),
                label: "dep",
                head: random.choice(earlier.collect::<Vec<_>>()),
            }
        })
        .collect();
    let mut written = Vec::new();
    write(&mut written, &text, tokens.iter().copied()).unwrap();
    let mut trees = TreesBuilder::default();
    trees.push(tokens);
    (text, trees.finish(), written)
}

#[test]
fn written_trees_come_back_with_their_offsets() {
    let mut random = Rng::with_seed(6);
    for _ in 0..1000 {
        let (text, trees, written) = random_sentence(&mut random);
        assert_eq!(
            from_conllu(&written[..], "in", &[&text]).unwrap(),
            trees,
            "{text:?}"
        );
    }
}

#[test]
fn damaged_files_give_a_sound_tree_or_a_line() {
    let mut random = Rng::with_seed(7);
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..4000 {
        let (_, _, mut bytes) = random_sentence(&mut random);
        for _ in 0..random.usize(1..3) {
            let place = random.usize(..bytes.len());
            let replacement = random
                .choice(*b"\t\n #-._0129\xff")
                .filter(|_| random.bool());
            bytes.splice(place..place + random.usize(..2), replacement);
        }
        match read(&bytes[..], "in") {
            Ok(Treebank { texts, trees }) => {
                accepted += 1;
                for (text, tree) in texts.iter().zip(trees.iter()) {
                    assert_eq!(
                        tree.tokens().filter(|token| token.head.is_none()).count(),
                        1
                    );
                    let length = text.chars().count() as u32;
                    assert!(
                        tree.tokens()
                            .all(|token| token.start < token.end && token.end <= length)
                    );
                }
                let texts: Vec<_> = texts.iter().map(String::as_str).collect();
                assert_eq!(
                    from_conllu(&bytes[..], "in", &texts).unwrap().len(),
                    texts.len()
                );
            }
            Err(error) => {
                refused += 1;
                let line: usize = error
                    .to_string()
                    .split(':')
                    .nth(1)
                    .unwrap()
                    .parse()
                    .unwrap();
                assert!(
                    (1..=bytes.split(|&byte| byte == b'\n').count()).contains(&line),
                    "{error}"
                );
            }
        }
    }
    assert!(accepted > 500 && refused > 500, "{accepted} and {refused}");
}
