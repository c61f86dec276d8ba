//! The forms of English verbs. Spelling is British, as in FrameNet's exemplars.

use std::sync::LazyLock;

use foldhash::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    ThirdPerson,
    Gerund,
    Past,
    Participle,
}

/// A verb's past tenses and past participles, each separated by commas.
static IRREGULAR: LazyLock<HashMap<&str, [&str; 2]>> = LazyLock::new(|| {
    let lines = include_str!("irregular.txt").lines();
    let verbs = lines.filter(|line| !line.starts_with('#')).map(|line| {
        let [verb, past, participle] = Vec::from_iter(line.split(' '))[..] else {
            panic!("a line of irregular.txt has three words");
        };
        (verb, [past, participle])
    });
    verbs.collect()
});

const PREFIXES: [&str; 16] = [
    "baby", "be", "for", "fore", "in", "inter", "mis", "off", "out", "over", "re", "un", "under",
    "up", "way", "with",
];

/// The endings of longer verbs that double their last letter, most because they stress it.
const DOUBLING: &str = "abet abhor abut acquit admit allot aver begin catnap commit concur confer \
    debar debug defer demur deter disinter drop emit embed entrap equip forbid forget format frog \
    handicap hobnob incur infer kidnap lip manumit occur omit outfit outwit permit plan plug \
    program rebut recap recur refer refit regret ship shitcan step submit transfer transmit trip underpin \
    unpin wrap zag zip";
const NOT_DOUBLING: [&str; 6] = ["parallel", "vomit", "waver", "quaver", "slaver", "beaver"];

impl Form {
    pub const ALL: [Self; 5] = [
        Self::Plain,
        Self::ThirdPerson,
        Self::Gerund,
        Self::Past,
        Self::Participle,
    ];

    /// From a verb's tag in the Penn Treebank's set, TreeTagger's or the BNC's.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Some(match tag.to_ascii_uppercase().as_str() {
            "VB" | "VBP" | "VV" | "VVB" | "VVI" | "VVP" => Self::Plain,
            "VBZ" | "VVZ" => Self::ThirdPerson,
            "VBG" | "VVG" => Self::Gerund,
            "VBD" | "VVD" => Self::Past,
            "VBN" | "VVN" => Self::Participle,
            _ => return None,
        })
    }

    /// The forms of `verb` that `word` may be, in either country's spelling and in any case.
    pub fn of_word(word: &str, verb: &str) -> impl Iterator<Item = Self> {
        let (word, verb) = (normalised(word), verb.to_lowercase());
        let spells = move |form: &Self| {
            let is_word = |spelling: &String| normalised(spelling) == word;
            spellings(&verb, *form).iter().any(is_word)
        };
        Self::ALL.into_iter().filter(spells)
    }
}

fn normalised(word: &str) -> String {
    word.to_lowercase().replace('z', "s").replace("our", "or")
}

/// `verb` is one word. "Be", whose forms depend on the person, gets those of the third singular.
pub fn inflect(verb: &str, form: Form) -> String {
    spellings(verb, form).swap_remove(0)
}

/// The usual one first.
fn spellings(verb: &str, form: Form) -> Vec<String> {
    let column = match (verb, form) {
        (_, Form::Plain) => return vec![verb.to_owned()],
        (_, Form::ThirdPerson) => return vec![third_person(verb)],
        ("be", Form::Gerund) => return vec!["being".to_owned()],
        ("be", Form::Past) => return vec!["was".to_owned(), "were".to_owned()],
        ("be", Form::Participle) => return vec!["been".to_owned()],
        (_, Form::Gerund) => return suffixed(verb, "ing"),
        (_, Form::Past) => 0,
        (_, Form::Participle) => 1,
    };
    match irregular(verb) {
        Some((prefix, forms)) => {
            Vec::from_iter(forms[column].split(',').map(|it| format!("{prefix}{it}")))
        }
        None => suffixed(verb, "ed"),
    }
}

/// What comes before the irregular part of the verb, and that part's forms.
fn irregular(verb: &str) -> Option<(&str, [&'static str; 2])> {
    let prefixes = PREFIXES.into_iter().filter(|it| verb.starts_with(it));
    let cuts = ([0].into_iter())
        .chain(verb.rfind('-').map(|hyphen| hyphen + 1))
        .chain(prefixes.map(str::len));
    (cuts.into_iter()).find_map(|cut| Some((&verb[..cut], *IRREGULAR.get(&verb[cut..])?)))
}

fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

/// The verb without `ending`, if a consonant comes before that.
fn after_consonant(verb: &str, ending: char) -> Option<&str> {
    (verb.strip_suffix(ending)).filter(|stem| stem.ends_with(|it| !is_vowel(it)))
}

fn third_person(verb: &str) -> String {
    let hisses = ["s", "x", "z", "sh", "ch"]
        .iter()
        .any(|it| verb.ends_with(it));
    match (verb, after_consonant(verb, 'y')) {
        ("be", _) => "is".to_owned(),
        ("have", _) => "has".to_owned(),
        ("quiz" | "whiz", _) => format!("{verb}zes"),
        ("stomach", _) => format!("{verb}s"),
        (_, Some(stem)) => format!("{stem}ies"),
        _ if hisses || after_consonant(verb, 'o').is_some() => format!("{verb}es"),
        _ => format!("{verb}s"),
    }
}

/// `suffix` is "ed" or "ing".
fn suffixed(verb: &str, suffix: &str) -> Vec<String> {
    let is_gerund = suffix == "ing";
    let join = |stem: &str, link: &str| format!("{stem}{link}{suffix}");
    if let Some(stem) = verb.strip_suffix("ie").filter(|_| is_gerund) {
        return vec![join(stem, "y")];
    }
    if let Some(stem) = verb.strip_suffix('e') {
        let keeps_e = stem.ends_with(['e', 'o', 'y']) || ["singe", "whinge", "age"].contains(&verb);
        return match is_gerund && keeps_e {
            true => vec![join(verb, ""), join(stem, "")],
            false => vec![join(stem, "")],
        };
    }
    if let Some(stem) = after_consonant(verb, 'y').filter(|_| !is_gerund) {
        return vec![join(stem, "i")];
    }
    if verb.ends_with("ic") || verb.ends_with("ac") {
        return vec![join(verb, "k")];
    }
    let last = verb.chars().last().map(String::from).unwrap_or_default();
    match doubles(verb.rsplit('-').next().unwrap_or(verb)) {
        Some(true) => vec![join(verb, &last), join(verb, "")],
        Some(false) => vec![join(verb, ""), join(verb, &last)],
        None => vec![join(verb, "")],
    }
}

/// `None` unless the word ends in one vowel and one consonant that could be doubled.
fn doubles(word: &str) -> Option<bool> {
    let letters: Vec<_> = word.replace("qu", "qw").chars().collect();
    let [.., before, vowel, last] = letters[..] else {
        return None;
    };
    if ["fuel", "duel", "dial", "equal", "initial"]
        .iter()
        .any(|it| word.ends_with(it))
    {
        return Some(true);
    }
    if is_vowel(before) || !is_vowel(vowel) || "aeiouhwxy".contains(last) {
        return None;
    }
    let is_syllable = |&letter: &char| is_vowel(letter) || letter == 'y';
    let is_short = !letters[usize::from(letters[0] == 'y')..letters.len() - 2]
        .iter()
        .any(is_syllable);
    let is_listed = DOUBLING.split_whitespace().any(|it| word.ends_with(it));
    let is_stressed = is_short || is_listed || irregular(word).is_some();
    Some((is_stressed || last == 'l') && !NOT_DOUBLING.contains(&word))
}
