//! What to tell the author about a variable that has no value, or that appears only once.

use foldhash::HashMap;

use super::flat::{Action, Content, Flat, walk};
use crate::diagnostic::{Diagnostic, Report, closest};
use crate::source::Span;
use crate::syntax::ast::{Clause, Reach};

/// How often each variable of a clause appears, and where first.
pub struct Uses<'a>(HashMap<&'a str, (usize, Span)>);

/// The rule that a variable stands in.
pub struct Setting<'s> {
    /// " in rule `name`", or the like.
    pub phrase: &'s str,
    pub has_alternatives: bool,
    pub is_fact: bool,
}

impl<'a> Uses<'a> {
    pub fn new(clause: &Clause<'a>) -> Self {
        let mut uses = HashMap::default();
        let mut count = |name, span| uses.entry(name).or_insert((0, span)).0 += 1;
        for term in clause.heads.iter().flat_map(|(head, _)| &head.terms) {
            term.variables(Reach::Everywhere, &mut count);
        }
        clause.body.variables(Reach::Everywhere, &mut count);
        Self(uses)
    }

    pub fn warn_of_singles(&self, report: &mut Report) {
        let singles = self
            .0
            .iter()
            .filter(|(name, (count, _))| *count == 1 && !name.starts_with('_'));
        let mut singles: Vec<_> = singles.map(|(&name, &(_, span))| (span, name)).collect();
        singles.sort_unstable();
        for &(span, name) in singles.iter().take(crate::limits::DIAGNOSTICS) {
            let warning = Diagnostic::warning(format!("`{name}` appears only once")).at(span);
            report.add(warning.help(match self.lookalike(name) {
                Some(other) => format!("did you mean `{other}`?"),
                None => format!("if any value will do, write `_` or `_{name}`"),
            }));
        }
    }

    /// `Frame1` and `Frame2` differ on purpose, and so do `X` and `Y`.
    fn lookalike(&self, name: &str) -> Option<&'a str> {
        let stem = |name| str::trim_end_matches(name, |last: char| last.is_ascii_digit());
        let others = self.0.keys().copied();
        closest(
            name,
            others.filter(|&other| stem(other) != stem(name) && other.len().max(name.len()) > 2),
        )
    }

    pub fn unbound(&self, flat: &Flat, slot: usize, setting: &Setting) -> Diagnostic {
        let (span, phrase) = (flat.slots[slot].span, setting.phrase);
        let name = match flat.slots[slot].content {
            Content::Named(name) => name,
            Content::Wildcard => {
                return Diagnostic::error(format!("`_` has no value{phrase}"))
                    .label(span, "a value is needed here")
                    .help("`_` matches anything in a body's atoms and records, and can stand nowhere else");
            }
            _ => {
                return Diagnostic::error(format!("aggregates wait for each other{phrase}"))
                    .at(span);
            }
        };
        let error = Diagnostic::error(format!("nothing gives `{name}` a value{phrase}"))
            .label(span, "needed here");
        if setting.is_fact {
            return error.help(format!("a symbol needs quotes: `\"{name}\"`"));
        }
        match self.lookalike(name).map(|other| (other, self.0[other])) {
            Some((_, (1, typo))) => error.label(typo, "appears only once").help(format!("did you mean `{name}`?")),
            Some((other, _)) if self.0.get(name).is_some_and(|uses| uses.0 == 1) => {
                error.help(format!("did you mean `{other}`?"))
            }
            _ if is_negated(flat, slot) => {
                error.help("a negation only tests: bind it in a positive atom, or write `_` for any value")
            }
            _ if flat.slots[slot].depth > 0 => {
                error.help("bind it inside the aggregate; the variables of the folded value are the aggregate's own")
            }
            _ if setting.has_alternatives => error.help("every alternative of a `;` must give it one"),
            _ => error.help("bind it in a positive atom, or with `=`"),
        }
    }
}

fn is_negated(flat: &Flat, slot: usize) -> bool {
    let mut found = false;
    walk(&flat.body, &mut |step| {
        found |= matches!(&step.action, Action::Absent(scope) if scope.needs.contains(&slot));
    });
    found
}
