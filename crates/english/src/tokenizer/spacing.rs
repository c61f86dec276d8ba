//! Shows the model tokenized text ("I 've won .") as the ordinary text it was trained on.

use super::{Exceptions, Word};

/// Tokens that the affix rules would cut when they stand alone.
pub fn stays_whole(chunk: &str) -> bool {
    chunk == "``" || is_clitic(chunk)
}

fn is_clitic(form: &str) -> bool {
    let ending = form.strip_prefix(['\'', '’']).unwrap_or_default();
    ["s", "d", "m", "re", "ve", "ll"]
        .iter()
        .any(|clitic| ending.eq_ignore_ascii_case(clitic))
        || matches!(form, "n't" | "n’t" | "N'T")
}

// A straight quotation mark could be either, so it keeps its spaces.
fn opens(form: &str) -> bool {
    matches!(form, "(" | "[" | "`" | "``" | "“" | "‘" | "$" | "£")
}

fn closes(form: &str) -> bool {
    matches!(
        form,
        ")" | "]" | "''" | "”" | "," | "." | ";" | ":" | "?" | "!" | "%"
    )
}

/// Hides the spaces that ordinary text would lack. Forms and offsets stay as they are.
pub fn close_up<'a>(words: &mut [Word<'a>], exceptions: &'a Exceptions) {
    for next in 1..words.len() {
        let (left, right) = (words[next - 1].form, words[next].form);
        let is_ending = is_clitic(right) || matches!((left, right), ("gon", "na") | ("got", "ta"));
        if is_ending || opens(left) || closes(right) {
            words[next - 1].space_after = false;
        }
        // "wo" is known to mean "will" only as a part of "won't".
        if is_ending
            && let Some([first, second]) =
                exceptions.get(&[left, right].concat()).map(Vec::as_slice)
            && first.length == left.len()
        {
            words[next - 1].norm = first.norm.as_deref();
            words[next].norm = second.norm.as_deref();
        }
    }
}
