//! The 64-bit numbers by which the model knows strings.

use std::sync::LazyLock;

use foldhash::HashMap;

/// spaCy numbers its built-in symbols in place of hashing them. These are the ones that a
/// feature can spell: the lower-case ones, and those of three characters or fewer.
#[rustfmt::skip]
const SYMBOLS: &[(&str, u64)] = &[
    ("ADJ", 84), ("ADP", 85), ("ADV", 86), ("AUX", 87), ("DEP", 76), ("DET", 90), ("EOL", 102),
    ("GPE", 384), ("ID", 64), ("IDX", 455), ("LAW", 390), ("LOC", 385), ("NUM", 93),
    ("ORG", 383), ("POS", 74), ("SYM", 99), ("TAG", 75), ("X", 101), ("_", 456), ("acl", 451),
    ("acomp", 398), ("advcl", 399), ("advmod", 400), ("agent", 401), ("amod", 402),
    ("appos", 403), ("attr", 404), ("aux", 405), ("auxpass", 406), ("cc", 407), ("ccomp", 408),
    ("complm", 409), ("conj", 410), ("cop", 411), ("csubj", 412), ("csubjpass", 413),
    ("dep", 414), ("det", 415), ("dobj", 416), ("expl", 417), ("hmod", 418), ("hyph", 419),
    ("infmod", 420), ("intj", 421), ("iobj", 422), ("mark", 423), ("meta", 424), ("neg", 425),
    ("nmod", 426), ("nn", 427), ("npadvmod", 428), ("nsubj", 429), ("nsubjpass", 430),
    ("num", 431), ("number", 432), ("obj", 434), ("obl", 435), ("oprd", 433), ("parataxis", 436),
    ("partmod", 437), ("pcomp", 438), ("pobj", 439), ("poss", 440), ("possessive", 441),
    ("preconj", 442), ("prep", 443), ("prt", 444), ("punct", 445), ("quantmod", 446),
    ("rcmod", 448), ("relcl", 447), ("root", 449), ("xcomp", 450),
];

pub fn string_id(string: &str) -> u64 {
    static NUMBERS: LazyLock<HashMap<&str, u64>> =
        LazyLock::new(|| SYMBOLS.iter().copied().collect());
    NUMBERS
        .get(string)
        .copied()
        .unwrap_or_else(|| murmur2::murmur64a(string.as_bytes(), 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_are_numbered_and_other_strings_hashed() {
        assert_eq!(string_id("punct"), 445);
        assert_eq!(string_id("noun"), 16833663260455505849);
    }
}
