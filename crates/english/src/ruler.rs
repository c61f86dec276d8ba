//! The model's rules for parts of speech, morphology and irregular lemmas.

use fancy_regex::Regex;
use serde::Deserialize;

use crate::error::Cause;

/// What the rules can see of a word.
pub struct Evidence<'a> {
    /// A place in the tagger's list.
    pub tag: usize,
    pub label: &'a str,
    pub lower_case: String,
}

/// What the rules say about a word.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Verdict<'a> {
    pub pos: &'a str,
    pub features: &'a str,
    pub lemma: Option<&'a str>,
}

#[derive(Deserialize)]
pub struct Rule {
    /// Alternatives, each with a condition for each of some consecutive words.
    patterns: Vec<Vec<Condition>>,
    attrs: Effects,
    /// The word of the pattern that is affected.
    index: usize,
}

/// A few rules also set the tag and label, but only of whitespace.
#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Effects {
    pos: Option<String>,
    morph: Option<String>,
    lemma: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE", deny_unknown_fields)]
struct Condition {
    tag: Option<Test>,
    dep: Option<Test>,
    lower: Option<Test>,
    #[serde(default)]
    is_space: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Test {
    In(Vec<String>),
    NotIn(Vec<String>),
    Regex(Pattern),
    #[serde(untagged)]
    Equal(String),
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = fancy_regex::Error;

    fn try_from(source: String) -> Result<Self, Self::Error> {
        Regex::new(&source).map(Self)
    }
}

fn passes(test: &Option<Test>, value: &str) -> bool {
    match test {
        None => true,
        Some(Test::Equal(expected)) => expected == value,
        Some(Test::In(list)) => list.iter().any(|listed| listed == value),
        Some(Test::NotIn(list)) => list.iter().all(|listed| listed != value),
        Some(Test::Regex(Pattern(regex))) => regex.is_match(value).unwrap_or(false),
    }
}

pub struct Ruler {
    rules: Vec<Rule>,
    tags: Vec<String>,
    /// For each tag, the rules that can affect a word that has it.
    rules_by_tag: Vec<Vec<usize>>,
}

impl Ruler {
    pub fn load(mut rules: Vec<Rule>, tags: &[String]) -> Result<Self, Cause> {
        for rule in &mut rules {
            if rule
                .patterns
                .iter()
                .any(|pattern| pattern.len() <= rule.index)
            {
                return Err("a rule affects a word outside its pattern".into());
            }
            if let Some(features) = &mut rule.attrs.morph {
                let mut sorted: Vec<_> = features
                    .split('|')
                    .filter(|&feature| feature != "_")
                    .collect();
                sorted.sort_unstable();
                *features = sorted.join("|");
            }
        }
        let rules_by_tag = (tags.iter())
            .map(|tag| {
                let admits = |rule: &Rule| {
                    rule.patterns
                        .iter()
                        .any(|pattern| passes(&pattern[rule.index].tag, tag))
                };
                (0..rules.len())
                    .filter(|&rule| admits(&rules[rule]))
                    .collect()
            })
            .collect();
        Ok(Self {
            rules,
            tags: tags.to_vec(),
            rules_by_tag,
        })
    }

    /// Later rules override earlier ones.
    pub fn judge(&self, words: &[Evidence], place: usize) -> Verdict<'_> {
        let mut verdict = Verdict::default();
        for &rule in &self.rules_by_tag[words[place].tag] {
            let Rule {
                patterns,
                attrs,
                index,
            } = &self.rules[rule];
            let Some(start) = place.checked_sub(*index) else {
                continue;
            };
            if patterns
                .iter()
                .any(|pattern| self.begins(pattern, &words[start..]))
            {
                verdict.pos = attrs.pos.as_deref().unwrap_or(verdict.pos);
                verdict.features = attrs.morph.as_deref().unwrap_or(verdict.features);
                verdict.lemma = attrs.lemma.as_deref().or(verdict.lemma);
            }
        }
        verdict
    }

    fn begins(&self, pattern: &[Condition], words: &[Evidence]) -> bool {
        pattern.len() <= words.len()
            && pattern.iter().zip(words).all(|(condition, word)| {
                !condition.is_space
                    && passes(&condition.lower, &word.lower_case)
                    && passes(&condition.dep, word.label)
                    && passes(&condition.tag, &self.tags[word.tag])
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_rules_override_only_what_they_set() {
        let rules = r#"[
            {"patterns": [[{"TAG": "VB"}]], "attrs": {"POS": "VERB", "MORPH": "B=2|A=1"}, "index": 0},
            {"patterns": [[{"TAG": {"NOT_IN": ["VB"]}}]], "attrs": {"POS": "X", "MORPH": "_"}, "index": 0},
            {"patterns": [[{"LOWER": {"REGEX": "^wh"}}, {"DEP": {"IN": ["aux"]}}]],
             "attrs": {"POS": "AUX", "LEMMA": "do"}, "index": 1},
            {"patterns": [[{"IS_SPACE": true}]], "attrs": {"POS": "SPACE"}, "index": 0}
        ]"#;
        let ruler = Ruler::load(
            serde_json::from_str(rules).unwrap(),
            &["VB".into(), "WP".into()],
        )
        .unwrap();
        let words = [(0, "did"), (1, "who"), (0, "did")].map(|(tag, form)| Evidence {
            tag,
            label: "aux",
            lower_case: form.into(),
        });
        let verdict = |pos, features, lemma| Verdict {
            pos,
            features,
            lemma,
        };
        assert_eq!(
            [0, 1, 2].map(|place| ruler.judge(&words, place)),
            [
                verdict("VERB", "A=1|B=2", None),
                verdict("X", "", None),
                verdict("AUX", "A=1|B=2", Some("do"))
            ]
        );
    }
}
