//! A nearest miss, in words.

use framelog_datalog::program::Condition;
use framelog_datalog::proof::{Attempt, Failure, Miss, Proof, ProofStep, Reason};

use super::answer::Answer;
use super::conditions::{CheckKind, Instance};
use super::derivation::{Brevity, Derivation, RuleUse, restates, source_of};
use super::folding::View;
use super::outline::{Node, Status};
use super::wording::{Statement, Wording};

const MAX_OTHER_RULES: usize = 3;

impl Answer {
    /// Why no fact fits a pattern.
    pub fn of_miss(miss: &Miss, wording: &Wording, view: View) -> Self {
        let teller = Teller { wording, view };
        let mut tree = teller.missing(miss, 0);
        if view == View::Short {
            drop_repeats(&mut tree, &mut Vec::new());
        }
        Self {
            question: wording.datalog(&miss.pattern),
            answer: teller.headline(miss),
            miss: Some(tree),
            remarks: teller.other_rules(miss),
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy)]
struct Teller<'a> {
    wording: &'a Wording<'a>,
    view: View,
}

impl<'a> Teller<'a> {
    /// What is not so, the first thing on the way that the rules have words for, and the cause.
    fn headline(self, miss: &Miss) -> String {
        let mut denial = self.wording.denial(&miss.pattern).text;
        // A template may start with a name, whose case matters.
        if self.wording.by_template(&miss.pattern, "denies").is_none() {
            denial[..1].make_ascii_uppercase();
        }
        let Some(attempt) = miss.attempts.first() else {
            let relation = &self.wording.program.relations[miss.pattern.relation];
            return match relation.is_input() {
                true => format!("{denial}  [{}]", source_of(relation, self.wording)),
                false => format!("{denial}: no rule leads to it."),
            };
        };
        let cause = self.cause(attempt);
        let absences = miss.chain().filter_map(|miss| {
            match &miss.attempts.first()?.failures.first()?.reason {
                Reason::Blocked { absence, .. } => absence.as_deref(),
                _ => None,
            }
        });
        // The absence beneath "not every element maps" says which element it is.
        let landmark = (absences.chain(miss.chain().skip(1)))
            .find_map(|miss| self.wording.by_template(&miss.pattern, "denies"));
        match landmark.filter(|landmark| landmark.text != cause) {
            Some(landmark) => format!("{denial}: {}, since {cause}.", landmark.text),
            None => format!("{denial}: {cause}."),
        }
    }

    fn cause(self, attempt: &Attempt) -> String {
        let attempt = last_attempt(attempt);
        if let Some(end) = attempt.next() {
            return self.wording.denial(&end.pattern).text;
        }
        let instance = self.instance(attempt);
        let Some(failure) = attempt.failures.first() else {
            return "a choice-domain keeps another row with the same key".to_owned();
        };
        let own = (self.wording).of_rule(instance.rule, "fails", &attempt.bindings);
        let literal = &instance.rule.body[failure.literal];
        match (&failure.reason, own) {
            (Reason::Test | Reason::Aggregate { .. }, Some(own)) => own.text,
            (Reason::Test, None) => match &instance.origins(literal, &attempt.held)[..] {
                [] => format!("the rule needs {}", instance.statement(literal).text),
                origins => format!(
                    "{}, but the rule needs `{}`",
                    origins.join(" and "),
                    instance.source(literal)
                ),
            },
            (
                Reason::Blocked {
                    proof: Some(proof), ..
                },
                _,
            ) => self.blocker(proof),
            _ => self.failure_statement(attempt, failure).text,
        }
    }

    /// A fact that is in the way, with the derived facts that it rests on.
    fn blocker(self, proof: &Proof) -> String {
        let relation = |step: &ProofStep| &self.wording.program.relations[step.fact.relation];
        let conclusion = &proof.steps[0];
        let mut grounds: Vec<_> = (conclusion.inference.iter())
            .filter(|_| !relation(conclusion).notes.annotations.contains_key("stop"))
            .flat_map(|inference| &inference.premises)
            .map(|&premise| &proof.steps[premise])
            .filter(|step| {
                step.inference.is_some() && Brevity::of(relation(step)) == Brevity::Whole
            })
            .map(|step| self.wording.fact(&step.fact).text)
            .collect();
        if let Some(inference) = &conclusion.inference {
            let rule = &self.wording.program.rules[inference.rule];
            let because = self.wording.of_rule(rule, "because", &inference.bindings);
            grounds.extend(because.map(|because| because.text));
        }
        let statement = self.wording.fact(&conclusion.fact).text;
        match grounds.is_empty() {
            true => statement,
            false => format!("{statement}, as {}", grounds.join(" and ")),
        }
    }

    /// The causes that stop the rules that came less near.
    fn other_rules(self, miss: &Miss) -> Vec<String> {
        let Some(nearest) = miss.attempts.first() else {
            return Vec::new();
        };
        let program = self.wording.program;
        let is_notable =
            |miss: &&Miss| Brevity::of(&program.relations[miss.pattern.relation]) != Brevity::Line;
        let others = miss
            .chain()
            .filter(is_notable)
            .flat_map(|miss| miss.attempts.iter().skip(1));
        let mut rules = vec![self.instance(last_attempt(nearest)).rule.span];
        let (mut causes, mut lines) = (vec![self.cause(nearest)], Vec::new());
        for attempt in others.map(last_attempt) {
            let (instance, cause) = (self.instance(attempt), self.cause(attempt));
            let is_new = !rules.contains(&instance.rule.span) && !causes.contains(&cause);
            // Two defeats are most often one rivalry, seen twice.
            let is_rerun = is_defeat(attempt) && is_defeat(last_attempt(nearest));
            if is_new && !is_rerun && !self.is_idle(attempt) && lines.len() < MAX_OTHER_RULES {
                lines.push(format!(
                    "Also tried {}: {cause}.",
                    RuleUse::new(instance).citation()
                ));
                rules.push(instance.rule.span);
                causes.push(cause);
            }
        }
        lines
    }

    /// Whether the rule waits for a relation that no rule of this set could supply.
    fn is_idle(self, attempt: &Attempt) -> bool {
        attempt.next().is_some_and(|end| {
            let relation = &self.wording.program.relations[end.pattern.relation];
            let stop = relation.notes.annotations.get("stop");
            !relation.is_input() && stop.is_none_or(|stop| stop != "absent")
        })
    }

    fn missing(self, miss: &Miss, depth: usize) -> Node {
        let relation = &self.wording.program.relations[miss.pattern.relation];
        let mut node = Node {
            status: Some(Status::Missing),
            fact: Some(self.wording.datalog(&miss.pattern)),
            note: relation
                .is_input()
                .then(|| source_of(relation, self.wording)),
            ..self.wording.pattern(&miss.pattern).into()
        };
        let is_too_deep = matches!(self.view, View::Depth(limit) if depth >= limit);
        let Some(mut attempt) = miss.attempts.first().filter(|_| !is_too_deep) else {
            return node;
        };
        while let Some(next) = self.passed_through(attempt) {
            attempt = next;
        }
        let instance = self.instance(attempt);
        node.rule = Some(RuleUse::new(instance));
        node.children = (attempt.held.iter())
            .filter_map(|&place| self.held(instance, place))
            .collect();
        // The failure that is followed comes last, so that its tree has the margin to itself.
        for (place, failure) in attempt.failures.iter().enumerate().rev() {
            let is_followed = place == 0 || self.view != View::Short;
            node.children
                .push(self.failure(attempt, failure, is_followed.then_some(depth + 1)));
        }
        if let Some(last) = node.children.last_mut().filter(|_| attempt.other_cases > 0) {
            let others = format!("one of {} such cases", attempt.other_cases + 1);
            last.note =
                Some((last.note.take()).map_or(others.clone(), |note| format!("{note}; {others}")));
        }
        node
    }

    /// In the short view, a rule that only hands the question on gives way to the next.
    fn passed_through(self, attempt: &Attempt) -> Option<&Attempt> {
        let Reason::Missing(next) = &attempt.failures.first()?.reason else {
            return None;
        };
        let program = self.wording.program;
        let rule = &program.rules[attempt.rule];
        let is_skipped =
            |relation: usize| Brevity::of(&program.relations[relation]) == Brevity::Skip;
        let hands_on =
            restates(rule, program) || attempt.held.is_empty() || is_skipped(rule.head.relation);
        (next.attempts.first())
            .filter(|_| hands_on && attempt.failures.len() == 1 && self.view == View::Short)
    }

    fn held(self, instance: Instance, place: usize) -> Option<Node> {
        let literal = &instance.rule.body[place];
        let is_minor = (instance.check(literal)).is_some_and(|check| {
            matches!(
                check.kind,
                CheckKind::Calculation | CheckKind::Negation | CheckKind::NoException
            )
        });
        let atom = literal.positive_atom();
        if atom.is_none() {
            instance.check(literal)?;
        }
        let relation = atom.map(|atom| &self.wording.program.relations[atom.relation]);
        let input = relation.filter(|relation| relation.is_input());
        (!is_minor || self.view != View::Short).then(|| Node {
            status: Some(Status::Holds),
            fact: atom.map(|atom| self.wording.datalog(&instance.pattern(atom))),
            note: input.map(|relation| source_of(relation, self.wording)),
            ..instance.statement(literal).into()
        })
    }

    /// `depth` is `None` for a failure that gets one line.
    fn failure(self, attempt: &Attempt, failure: &Failure, depth: Option<usize>) -> Node {
        let line = |status| Node {
            status: Some(status),
            ..self.failure_statement(attempt, failure).into()
        };
        match (&failure.reason, depth) {
            (Reason::Missing(miss), Some(depth)) => self.missing(miss, depth),
            (Reason::Missing(_), None) => line(Status::Missing),
            (
                Reason::Blocked {
                    proof: Some(proof),
                    absence,
                    ..
                },
                Some(depth),
            ) => {
                let view = match self.view {
                    View::Depth(limit) => View::Depth(limit.saturating_sub(depth)),
                    View::Short => View::Short,
                };
                let mut node = Derivation::new(proof, self.wording)
                    .outline(view)
                    .swap_remove(0);
                if let Some(absence) = absence.as_ref().filter(|_| node.rule.is_some()) {
                    let denial = self.wording.denial(&absence.pattern);
                    node.children.retain(|child| child.statement != denial);
                    node.children.push(self.missing(absence, depth + 1));
                }
                Node {
                    status: Some(Status::Blocks),
                    ..node
                }
            }
            (Reason::Blocked { .. }, _) => line(Status::Blocks),
            (Reason::Aggregate { .. } | Reason::Test, _) => line(Status::Fails),
        }
    }

    fn failure_statement(self, attempt: &Attempt, failure: &Failure) -> Statement {
        let instance = self.instance(attempt);
        let literal = &instance.rule.body[failure.literal];
        match (&failure.reason, &literal.condition) {
            (Reason::Blocked { bindings, .. }, _) => Instance {
                bindings,
                ..instance
            }
            .all_of(literal.nested())
            .into(),
            (Reason::Aggregate { actual, winner }, Condition::Aggregate { result, kind, .. }) => {
                let needed = instance
                    .value(result)
                    .map(|value| self.wording.literal(*kind, value));
                let found = instance.aggregate(literal, *actual);
                Statement::from(match (winner, needed) {
                    (Some(bindings), Some(needed)) => {
                        let winner = Instance {
                            bindings,
                            ..instance
                        }
                        .all_of(literal.nested());
                        format!("{winner}, which wins over {needed}")
                    }
                    (None, Some(needed)) => format!("{found}, but the rule needs {needed}"),
                    (_, None) => found,
                })
            }
            _ => instance.statement(literal),
        }
    }

    fn instance<'i>(self, attempt: &'i Attempt) -> Instance<'i>
    where
        'a: 'i,
    {
        Instance {
            wording: self.wording,
            rule: &self.wording.program.rules[attempt.rule],
            bindings: &attempt.bindings,
        }
    }
}

/// The last rule on the way from this one to its cause.
fn last_attempt(mut attempt: &Attempt) -> &Attempt {
    while let Some(next) = attempt.next().and_then(|miss| miss.attempts.first()) {
        attempt = next;
    }
    attempt
}

/// Whether the rule had all its facts, and lost to a rival.
fn is_defeat(attempt: &Attempt) -> bool {
    attempt.failures.first().is_some_and(|failure| {
        matches!(
            failure.reason,
            Reason::Blocked { absence: None, .. }
                | Reason::Aggregate {
                    winner: Some(_),
                    ..
                }
        )
    })
}

/// On the way to the cause, a fact that holds is said once.
fn drop_repeats(node: &mut Node, said: &mut Vec<String>) {
    let leads_on = |child: &Node| !matches!(child.status, None | Some(Status::Holds));
    if !node.children.iter().any(leads_on) {
        return;
    }
    node.children.retain(|child| {
        let is_new = leads_on(child) || !said.contains(&child.statement.text);
        said.push(child.statement.text.clone());
        is_new
    });
    if let Some(last) = node.children.last_mut() {
        drop_repeats(last, said);
    }
}
