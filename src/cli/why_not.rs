//! `why-not`: what stops an annotation or a fact.

use anyhow::Result;

use crate::progress;

pub use super::why::Arguments;

pub fn run(arguments: Arguments) -> Result<()> {
    let frame = arguments.frame.as_deref();
    arguments.answer(|explainer| match (&arguments.question, &arguments.text) {
        (Some(question), _) => {
            let answer = explainer.why_not(question, frame)?;
            let is_original = frame.is_none() && !question.contains([':', '(']);
            if answer.holds {
                let hint = if is_original {
                    " To ask about a transfer, add --frame."
                } else {
                    ""
                };
                progress::note(format_args!("Nothing stops {}.{hint}", answer.question));
            }
            Ok(vec![answer])
        }
        (None, words) => explainer.why_not_words(words.as_deref().unwrap_or_default(), frame),
    })
}
