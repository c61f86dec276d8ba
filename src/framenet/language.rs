//! The language that data declares.

use anyhow::{Result, ensure};

/// A BCP 47 tag in lower case, such as `de` or `pt-br`.
pub fn language_tag(written: &str) -> Result<String> {
    let tag = written.trim().to_ascii_lowercase().replace('_', "-");
    let is_subtag =
        |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric());
    ensure!(
        tag.split('-').all(is_subtag) && (2..=3).contains(&primary(&tag).len()),
        "`{written}` is not a language tag such as en, de or pt-BR"
    );
    Ok(tag)
}

pub fn is_english(tag: &str) -> bool {
    matches!(primary(tag), "en" | "eng")
}

/// Takes `written` as the language, which must agree with one that is already `known`.
pub fn declare_language(known: &mut Option<String>, written: &str) -> Result<()> {
    let tag = language_tag(written)?;
    let known = known.get_or_insert_with(|| tag.clone());
    ensure!(
        primary(known) == primary(&tag) || is_english(known) && is_english(&tag),
        "the language is `{tag}` here but `{known}` in other data; one run takes one language"
    );
    Ok(())
}

fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}
