//! Turns a rule into steps.

use super::order::{Conjunction, Costs, has_value, inputs};
use super::{Aggregate, Join, Plan, Probe, Register, Step};
use crate::program::{Atom, Condition, Functor, Literal, Rule, Term, Test, Type, VariableId};

pub(crate) struct Request<'a> {
    pub rule: &'a Rule,
    /// The variables that have values before the first step.
    pub given: &'a [VariableId],
    pub output: &'a [Term],
}

pub(crate) fn plan(request: &Request, costs: &mut dyn Costs) -> Plan {
    let rule = request.rule;
    let mut uses = vec![0; rule.variables.len()];
    let mut bound = vec![false; rule.variables.len()];
    let outside = request.output.iter().filter_map(Term::variable);
    (rule.body.iter().flat_map(Literal::variables))
        .chain(outside.chain(request.given.iter().copied()))
        .for_each(|variable| uses[variable] += 1);
    request
        .given
        .iter()
        .for_each(|&variable| bound[variable] = true);
    let mut builder = Builder {
        atoms: rule.all_atoms(),
        uses,
        bound,
        costs,
        plan: Plan {
            steps: Vec::new(),
            output: Vec::new(),
            register_count: rule.variables.len(),
            constants: Vec::new(),
            probes: Vec::new(),
            aggregate_count: 0,
            never_repeats: false,
            cost: 0.0,
        },
    };
    let steps = builder.conjunction(&rule.body, Some(request.output));
    let output: Vec<_> = request
        .output
        .iter()
        .map(|term| builder.read(term))
        .collect();
    let never_repeats = steps.iter().all(|step| match step {
        Step::Join(join) => {
            let atom = builder.atoms[builder.plan.probes[join.probe].atom];
            join.key.len() + join.binds.len() == atom.terms.len()
                && join
                    .binds
                    .iter()
                    .all(|(_, register)| output.contains(register))
        }
        Step::Range { result, .. } => output.contains(result),
        _ => true,
    });
    Plan {
        steps,
        output,
        never_repeats,
        ..builder.plan
    }
}

struct Builder<'a> {
    atoms: Vec<&'a Atom>,
    uses: Vec<usize>,
    bound: Vec<bool>,
    costs: &'a mut dyn Costs,
    plan: Plan,
}

impl Builder<'_> {
    /// With `wanted`, solutions that agree on those terms need not all be found.
    fn conjunction(&mut self, body: &[Literal], wanted: Option<&[Term]>) -> Vec<Step> {
        let (order, cost) = Conjunction::new(body, &self.uses).best_order(&self.bound, self.costs);
        self.plan.cost += cost;
        let mut steps = Vec::new();
        let mut settled_at = None;
        for index in order {
            let is_settled = |terms: &[Term]| terms.iter().all(|term| has_value(term, &self.bound));
            if wanted.is_some_and(is_settled) && body[index].positive_atom().is_some() {
                settled_at.get_or_insert(steps.len());
            }
            self.literal(&body[index], wanted.is_some(), &mut steps);
        }
        if let Some(start) = settled_at {
            let rest = steps.split_off(start);
            steps.push(exists(rest, true));
        }
        steps
    }

    fn literal(&mut self, literal: &Literal, skip_repeats: bool, steps: &mut Vec<Step>) {
        let mut checks = Vec::new();
        let step = match &literal.condition {
            Condition::Holds(atom) => {
                let join = self.join(atom, &mut checks);
                if skip_repeats && join.binds.is_empty() {
                    exists(vec![Step::Join(join)], true)
                } else {
                    Step::Join(join)
                }
            }
            Condition::Absent(body) => exists(self.nested(body, Some(&[]), None).0, false),
            Condition::Compare {
                test,
                kind,
                left,
                right,
            } => match (has_value(left, &self.bound), has_value(right, &self.bound)) {
                (true, true) => Step::Test {
                    test: *test,
                    kind: *kind,
                    left: self.read(left),
                    right: self.read(right),
                },
                (left_known, _) => {
                    let (from, to) = if left_known {
                        (left, right)
                    } else {
                        (right, left)
                    };
                    Step::Copy {
                        from: self.read(from),
                        to: self.write(to, &mut checks),
                    }
                }
            },
            Condition::Apply {
                functor,
                kind,
                arguments,
                result,
            } => {
                let arguments: Vec<_> = arguments.iter().map(|term| self.read(term)).collect();
                let (kind, result) = (*kind, self.write(result, &mut checks));
                match *functor {
                    Functor::Range => Step::Range {
                        kind,
                        from: arguments[0],
                        to: arguments[1],
                        step: arguments.get(2).copied(),
                        result,
                    },
                    functor => Step::Apply {
                        functor,
                        kind,
                        arguments: [0, 1, 2].map(|at| *arguments.get(at).unwrap_or(&arguments[0])),
                        result,
                    },
                }
            }
            Condition::Record { record, fields } if has_value(record, &self.bound) => {
                Step::Unpack {
                    record: self.read(record),
                    fields: fields
                        .iter()
                        .map(|term| self.write(term, &mut checks))
                        .collect(),
                }
            }
            Condition::Record { record, fields } => Step::Pack {
                fields: fields.iter().map(|term| self.read(term)).collect(),
                record: self.write(record, &mut checks),
            },
            Condition::Aggregate {
                fold,
                kind,
                value,
                body,
                result,
            } => {
                let (steps, value) = self.nested(body, None, value.as_ref());
                self.plan.aggregate_count += 1;
                Step::Aggregate(Box::new(Aggregate {
                    id: self.plan.aggregate_count - 1,
                    fold: *fold,
                    kind: *kind,
                    inputs: inputs(literal, &self.uses),
                    steps,
                    value,
                    result: self.write(result, &mut checks),
                }))
            }
        };
        match (&step, steps.last_mut()) {
            (
                &Step::Test {
                    test: Test::NotEqual,
                    kind,
                    left,
                    right,
                },
                Some(Step::Join(join)),
            ) if kind != Type::Float => join.differ.push((left, right)),
            _ => steps.push(step),
        }
        steps.append(&mut checks);
    }

    fn nested(
        &mut self,
        body: &[Literal],
        wanted: Option<&[Term]>,
        value: Option<&Term>,
    ) -> (Vec<Step>, Option<Register>) {
        let outer = self.bound.clone();
        let steps = self.conjunction(body, wanted);
        self.bound = outer;
        (steps, value.map(|term| self.read(term)))
    }

    fn join(&mut self, atom: &Atom, checks: &mut Vec<Step>) -> Join {
        let (known, free): (Vec<_>, Vec<_>) =
            (0..atom.terms.len()).partition(|&column| has_value(&atom.terms[column], &self.bound));
        let key = known
            .iter()
            .map(|&column| (column, self.read(&atom.terms[column])));
        let key = key.collect();
        let mut binds = Vec::new();
        for column in free {
            let term = &atom.terms[column];
            if term
                .variable()
                .is_some_and(|variable| self.uses[variable] > 1)
            {
                binds.push((column, self.write(term, checks)));
            }
        }
        let position = self
            .atoms
            .iter()
            .position(|other| std::ptr::eq(*other, atom));
        self.plan.probes.push(Probe {
            atom: position.expect("the atom is the rule's"),
            columns: known,
        });
        Join {
            probe: self.plan.probes.len() - 1,
            key,
            binds,
            differ: Vec::new(),
        }
    }

    fn spare_register(&mut self) -> Register {
        self.plan.register_count += 1;
        self.plan.register_count - 1
    }

    fn read(&mut self, term: &Term) -> Register {
        match term {
            Term::Variable(variable) => *variable,
            Term::Constant(constant) => {
                let register = self.spare_register();
                self.plan.constants.push((register, constant.clone()));
                register
            }
        }
    }

    /// Where a step puts the value of `term`. If the term has one already, a check follows.
    fn write(&mut self, term: &Term, checks: &mut Vec<Step>) -> Register {
        if let Some(variable) = term.variable().filter(|&variable| !self.bound[variable]) {
            self.bound[variable] = true;
            return variable;
        }
        let register = self.spare_register();
        checks.push(Step::Test {
            test: Test::Equal,
            kind: Type::Unsigned,
            left: register,
            right: self.read(term),
        });
        register
    }
}

fn exists(mut steps: Vec<Step>, expected: bool) -> Step {
    if let [
        Step::Exists {
            steps,
            expected: true,
        },
    ] = &mut steps[..]
    {
        return exists(std::mem::take(steps), expected);
    }
    Step::Exists { steps, expected }
}
