//! What the model sees of a word.

use foldhash::HashMap;
use serde::Deserialize;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::strings::string_id;
use crate::tokenizer::Word;

pub const FEATURES: usize = 6;

/// Standard spellings, such as "favorite" for "favourite", by the ID of the variant.
#[derive(Deserialize)]
pub struct Norms {
    lexeme_norm: HashMap<u64, String>,
}

impl Norms {
    /// The standard spelling, the first character, the last three, the shape, whether a space
    /// follows, and whether the word is itself whitespace, which ours never are.
    pub fn features(&self, word: Word) -> [u64; FEATURES] {
        let form = word.form;
        let norm = (word.norm)
            .or_else(|| self.lexeme_norm.get(&string_id(form)).map(String::as_str))
            .or_else(|| standard_punctuation(form));
        [
            norm.map_or_else(|| string_id(&form.to_lowercase()), string_id),
            string_id(&form[..form.ceil_char_boundary(1)]),
            string_id(last_characters(form, 3)),
            string_id(&shape(form)),
            word.space_after.into(),
            0,
        ]
    }
}

pub fn last_characters(text: &str, count: usize) -> &str {
    let start = text.char_indices().rev().take(count).last();
    &text[start.map_or(text.len(), |(start, _)| start)..]
}

/// spaCy keeps this table in its code, so the model's files lack it.
fn standard_punctuation(form: &str) -> Option<&'static str> {
    Some(match form {
        "'S" | "’s" | "’S" => "'s",
        "’" | "‘" | "´" | "`" => "'",
        "”" | "“" | "''" | "``" | "´´" | "„" | "»" | "«" | "‘‘" | "’’" => "\"",
        "？" => "?",
        "！" => "!",
        "，" => ",",
        "；" => ";",
        "：" => ":",
        "。" | "।" => ".",
        "…" => "...",
        "—" | "–" | "--" | "---" | "——" => "-",
        "€" | "£" | "¥" | "฿" | "₺" | "₹" | "৳" | "₩" | "₣" => "$",
        "US$" | "C$" | "A$" | "Mex$" | "E£" => "$",
        _ => return None,
    })
}

/// "Xxxxx-dd" for "Apollo-11": no class is repeated more than four times.
fn shape(form: &str) -> String {
    if form.chars().count() >= 100 {
        return "LONG".into();
    }
    let classes: Vec<_> = (form.chars())
        .map(|character| match character {
            _ if is_letter(character) && character.is_uppercase() => 'X',
            _ if is_letter(character) => 'x',
            _ if is_digit(character) => 'd',
            _ => character,
        })
        .collect();
    classes
        .chunk_by(char::eq)
        .flat_map(|run| run.iter().take(4))
        .collect()
}

/// Python's `isalpha`. Rust's `is_alphabetic` also takes vowel signs and Roman numerals.
pub fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || character.general_category_group() == GeneralCategoryGroup::Letter
}

/// Python's `isdigit`, short of a few rare scripts and enclosed forms.
fn is_digit(character: char) -> bool {
    character.general_category() == GeneralCategory::DecimalNumber
        || matches!(character, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '₀'..='₉' | '①'..='⑨')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_follow_pythons_character_classes() {
        assert_eq!(shape("Apollo-11"), "Xxxxx-dd");
        assert_eq!(shape("Ém²½Ⅳ......"), "Xxd½Ⅳ....");
        assert_eq!(shape(&"é".repeat(99)), "xxxx");
        assert_eq!(shape(&"é".repeat(100)), "LONG");
    }

    #[test]
    fn endings_count_characters() {
        assert_eq!(last_characters("cafés", 3), "fés");
        assert_eq!(last_characters("é", 3), "é");
    }
}
