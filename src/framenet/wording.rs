//! When two texts count as the same sentence.

use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

/// The lower-cased letters and digits of `text`. Copies of a sentence differ in all else.
pub fn normalise(text: &str) -> String {
    // An accent may be typed within its letter or after it.
    let composed = (!text.is_ascii()).then(|| String::from_iter(text.nfc()));
    let text = composed.as_deref().unwrap_or(text);
    let mut normalised = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_ascii_alphanumeric() {
            normalised.push(character.to_ascii_lowercase());
        } else if !character.is_ascii() {
            // Going through capitals makes "ß" meet "SS", and a final sigma meet "Σ".
            let lower = character.to_uppercase().flat_map(char::to_lowercase);
            normalised.extend(lower.filter(|letter| letter.is_alphanumeric()));
        }
    }
    normalised
}

/// A hash of the normalised text, the same on every machine.
pub fn wording(text: &str) -> u64 {
    xxh3_64(normalise(text).as_bytes())
}
