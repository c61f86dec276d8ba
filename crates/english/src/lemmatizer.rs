//! Lemmas, from the model's word lists, exceptions and endings.

use foldhash::{HashMap, HashSet};
use serde::Deserialize;

use crate::features::is_letter;
use crate::strings::string_id;

/// Each table is divided by the ID of the lower-cased part of speech.
#[derive(Deserialize)]
pub struct Lemmatizer {
    #[serde(rename = "lemma_index")]
    lemmas: HashMap<u64, HashSet<String>>,
    #[serde(rename = "lemma_exc")]
    exceptions: HashMap<u64, HashMap<String, Vec<String>>>,
    #[serde(rename = "lemma_rules")]
    endings: HashMap<u64, Vec<(String, String)>>,
}

impl Lemmatizer {
    pub fn lemma(&self, form: &str, lower_case: String, pos: &str, features: &str) -> String {
        if is_uninflected(pos, features) {
            return lower_case;
        }
        let table = string_id(&pos.to_ascii_lowercase());
        let Some(endings) = self.endings.get(&table) else {
            return if pos == "PROPN" {
                form.to_owned()
            } else {
                lower_case
            };
        };
        let guesses: Vec<_> = (endings.iter())
            .filter_map(|(old, new)| Some([lower_case.strip_suffix(old)?, new].concat()))
            .filter(|guess| !guess.is_empty())
            .collect();
        let is_listed = |guess: &&String| {
            self.lemmas
                .get(&table)
                .is_some_and(|lemmas| lemmas.contains(*guess))
        };
        // No list has words with digits or signs, so their absence says nothing.
        let is_unlistable = |guess: &&String| !guess.chars().all(is_letter);
        let is_plausible =
            |lemma| guesses.contains(lemma) && (is_listed(&lemma) || is_unlistable(&lemma));
        let exceptions = self
            .exceptions
            .get(&table)
            .and_then(|table| table.get(&lower_case));
        (exceptions
            .into_iter()
            .flatten()
            .rfind(|&lemma| !is_plausible(lemma)))
        .or_else(|| guesses.iter().rfind(is_listed))
        .or_else(|| guesses.iter().find(is_unlistable))
        .or(guesses.first())
        .map_or(form, String::as_str)
        .to_owned()
    }
}

fn is_uninflected(pos: &str, features: &str) -> bool {
    let has = |feature| features.split('|').any(|listed| listed == feature);
    has("VerbForm=Inf")
        || has("Degree=Pos")
        || (pos == "NOUN" && has("Number=Sing"))
        || (pos == "VERB"
            && has("VerbForm=Fin")
            && has("Tense=Pres")
            && !features.contains("Number="))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exceptions_beat_listed_guesses_which_beat_the_rest() {
        let verb = string_id("verb");
        let lemmatizer: Lemmatizer = serde_json::from_str(&format!(
            r#"{{"lemma_index": {{"{verb}": ["walk"]}},
                "lemma_exc": {{"{verb}": {{"fled": ["flee"]}}}},
                "lemma_rules": {{"{verb}": [["ed", "e"], ["ed", ""]]}}}}"#
        ))
        .unwrap();
        for (form, pos, features, lemma) in [
            ("Fled", "VERB", "Tense=Past", "flee"),
            ("walked", "VERB", "Tense=Past", "walk"),
            ("glorbed", "VERB", "Tense=Past", "glorbe"),
            ("Need", "VERB", "VerbForm=Inf", "need"),
            ("Ahmed", "PROPN", "Number=Sing", "Ahmed"),
            ("The", "DET", "", "the"),
        ] {
            assert_eq!(
                lemmatizer.lemma(form, form.to_lowercase(), pos, features),
                lemma
            );
        }
    }
}
