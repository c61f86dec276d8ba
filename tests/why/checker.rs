//! Replays a proof with none of the prover's, planner's or calculator's code.
//!
//! It trusts the parsed rules and the input rows. For what a negation or aggregate ranges over,
//! it trusts the complete tables of a separate evaluation.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use framelog_datalog::engine::{Database, Supply};
use framelog_datalog::program::{
    Atom, Condition, Fold, Functor, Literal, RelationId, RuleId, Term, Test, Type,
};
use framelog_datalog::proof::{Bindings, Proof, ProofStep};
use framelog_datalog::values::{NIL, Value};

type Index = HashMap<Vec<Value>, Rc<Vec<Vec<Value>>>>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Origin {
    Input,
    Fixpoint,
}

pub struct Checker<'a> {
    whole: Database<'a>,
    supply: &'a dyn Supply,
    indexes: HashMap<(Origin, RelationId, Vec<usize>), Index>,
    /// The instances whose conditions are known to hold. Some count every annotation.
    passed: HashSet<(RuleId, Bindings)>,
}

impl<'a> Checker<'a> {
    pub fn new(whole: Database<'a>, supply: &'a dyn Supply) -> Self {
        Self {
            whole,
            supply,
            indexes: HashMap::new(),
            passed: HashSet::new(),
        }
    }

    /// The proof's height, or what is wrong with it.
    pub fn check(&mut self, proof: &Proof) -> Result<usize, String> {
        for (place, step) in proof.steps.iter().enumerate() {
            let name = &self.whole.program.relations[step.fact.relation].name;
            (self.check_step(step, proof))
                .map_err(|fault| format!("step {place}, {name}: {fault}"))?;
        }
        let mut heights = vec![None; proof.steps.len()];
        for _ in 0..proof.steps.len() {
            for (place, step) in proof.steps.iter().enumerate().rev() {
                let mut premises = step.inference.iter().flat_map(|step| &step.premises);
                heights[place] =
                    premises.try_fold(1, |most, &premise| Some(most.max(heights[premise]? + 1)));
            }
            if let Some(height) = heights[0] {
                return Ok(height);
            }
        }
        Err("it is circular".to_owned())
    }

    fn check_step(&mut self, step: &ProofStep, proof: &Proof) -> Result<(), &'static str> {
        let require = |is_so: bool, fault| is_so.then_some(()).ok_or(fault);
        let program = self.whole.program;
        let Some(inference) = &step.inference else {
            require(
                program.relations[step.fact.relation].is_input(),
                "a leaf is no input",
            )?;
            let row: Vec<_> = step.fact.row.iter().copied().map(Some).collect();
            let rows = self.rows(Origin::Input, step.fact.relation, &row);
            return require(!rows.is_empty(), "a leaf is no fact");
        };
        let (rule, bindings) = (&program.rules[inference.rule], &inference.bindings);
        let is_instance = |atom: &Atom, step: &ProofStep| {
            let values = atom.terms.iter().map(|term| self.value(term, bindings));
            atom.relation == step.fact.relation
                && values.eq(step.fact.row.iter().copied().map(Some))
        };
        require(is_instance(&rule.head, step), "the head is not the fact")?;
        require(
            rule.positive_atoms().count() == inference.premises.len(),
            "a premise is missing",
        )?;
        for (atom, &premise) in rule.positive_atoms().zip(&inference.premises) {
            require(
                is_instance(atom, &proof.steps[premise]),
                "a premise is not its atom",
            )?;
        }
        let instance = (inference.rule, bindings.clone());
        if self.passed.contains(&instance) {
            return Ok(());
        }
        for literal in rule
            .body
            .iter()
            .filter(|literal| literal.positive_atom().is_none())
        {
            let solutions = self
                .extend(literal, bindings)
                .ok_or("a variable has no value")?;
            require(solutions.contains(bindings), "a condition fails")?;
        }
        self.passed.insert(instance);
        Ok(())
    }

    /// The solutions of one literal, or `None` if it lacks a value that it needs.
    pub fn extend(&mut self, literal: &Literal, bindings: &Bindings) -> Option<Vec<Bindings>> {
        let values = self.whole.values;
        let all = |this: &Self, terms: &[Term]| -> Option<Vec<Value>> {
            terms
                .iter()
                .map(|term| this.value(term, bindings))
                .collect()
        };
        let only_if = |is_so: bool| Vec::from_iter(is_so.then(|| bindings.clone()));
        let (terms, rows): (Vec<Term>, Vec<Vec<Value>>) = match &literal.condition {
            Condition::Holds(atom) => {
                let row: Vec<_> = atom
                    .terms
                    .iter()
                    .map(|term| self.value(term, bindings))
                    .collect();
                (
                    atom.terms.clone(),
                    self.rows(Origin::Fixpoint, atom.relation, &row).to_vec(),
                )
            }
            Condition::Absent(body) => return Some(only_if(self.solve(body, bindings).is_empty())),
            Condition::Compare {
                test: Test::Equal,
                left,
                right,
                ..
            } => {
                let value = self.value(left, bindings).or(self.value(right, bindings))?;
                (vec![left.clone(), right.clone()], vec![vec![value, value]])
            }
            Condition::Compare {
                test,
                kind,
                left,
                right,
            } => {
                let (left, right) = (self.value(left, bindings)?, self.value(right, bindings)?);
                return Some(only_if(self.compare(*test, *kind, left, right)));
            }
            Condition::Apply {
                functor,
                kind,
                arguments,
                result,
            } => {
                let results = self.apply(*functor, *kind, &all(self, arguments)?);
                (
                    vec![result.clone()],
                    results.into_iter().map(|value| vec![value]).collect(),
                )
            }
            Condition::Record { record, fields } => match self.value(record, bindings) {
                Some(NIL) => return Some(Vec::new()),
                Some(record) => (fields.clone(), vec![values.fields(record).to_vec()]),
                None => (
                    vec![record.clone()],
                    vec![vec![values.record(&all(self, fields)?)]],
                ),
            },
            Condition::Aggregate {
                fold,
                kind,
                value,
                body,
                result,
            } => {
                assert_eq!(*kind, Type::Number, "the checker folds only numbers");
                let solutions = self.solve(body, bindings);
                let numbers = solutions.iter().map(|solution| {
                    let value = value
                        .as_ref()
                        .map(|value| self.value(value, solution).unwrap());
                    value.map_or(1, |value| value as i32)
                });
                let folded = match fold {
                    Fold::Count | Fold::Sum => Some(numbers.sum()),
                    Fold::Min => numbers.min(),
                    Fold::Max => numbers.max(),
                    Fold::Mean => panic!("the checker knows no mean"),
                };
                (
                    vec![result.clone()],
                    Vec::from_iter(folded.map(|folded| vec![folded as Value])),
                )
            }
        };
        Some(
            rows.iter()
                .filter_map(|row| self.bind(&terms, row, bindings))
                .collect(),
        )
    }

    /// Negations and aggregates go last, when all that can have a value has one.
    fn solve(&mut self, body: &[Literal], bindings: &Bindings) -> Vec<Bindings> {
        if body.is_empty() {
            return vec![bindings.clone()];
        }
        let mut order: Vec<_> = (0..body.len()).collect();
        order.sort_by_key(|&place| !body[place].nested().is_empty());
        let (place, solutions) = (order.into_iter())
            .find_map(|place| Some((place, self.extend(&body[place], bindings)?)))
            .expect("some literal can go first");
        let rest = [&body[..place], &body[place + 1..]].concat();
        solutions
            .iter()
            .flat_map(|solution| self.solve(&rest, solution))
            .collect()
    }

    fn bind(&self, terms: &[Term], row: &[Value], bindings: &Bindings) -> Option<Bindings> {
        let mut bindings = bindings.clone();
        let fits = |(term, &value): (&Term, &Value)| match term {
            Term::Variable(variable) => *bindings[*variable].get_or_insert(value) == value,
            Term::Constant(constant) => self.whole.values.constant(constant) == value,
        };
        (terms.len() == row.len() && terms.iter().zip(row).all(fits)).then_some(bindings)
    }

    fn compare(&self, test: Test, kind: Type, left: Value, right: Value) -> bool {
        let text = |symbol| self.whole.values.text(symbol);
        let order = || match kind {
            Type::Number => (left as i32).cmp(&(right as i32)),
            Type::Symbol => text(left).cmp(text(right)),
            _ => panic!("the checker does not order {kind:?}"),
        };
        match test {
            Test::Equal => left == right,
            Test::NotEqual => left != right,
            Test::Less => order().is_lt(),
            Test::LessOrEqual => order().is_le(),
            Test::Greater => order().is_gt(),
            Test::GreaterOrEqual => order().is_ge(),
            Test::Contains => text(right).contains(text(left)),
            Test::NotContains => !text(right).contains(text(left)),
            Test::Matches | Test::NotMatches => {
                let whole = regex::Regex::new(&format!("^(?:{})$", text(left))).unwrap();
                whole.is_match(text(right)) == (test == Test::Matches)
            }
        }
    }

    fn apply(&self, functor: Functor, kind: Type, arguments: &[Value]) -> Vec<Value> {
        let values = self.whole.values;
        let numbers: Vec<_> = arguments.iter().map(|&value| value as i32).collect();
        let text = |place: usize| values.text(arguments[place]);
        let number = match (functor, kind, &numbers[..]) {
            (Functor::Cat, ..) => return vec![values.symbol(&format!("{}{}", text(0), text(1)))],
            (Functor::StringLength, ..) => text(0).len() as i32,
            (Functor::Substring, _, &[_, start, length]) => {
                let part: Vec<_> = text(0)
                    .bytes()
                    .skip(start as usize)
                    .take(length as usize)
                    .collect();
                return vec![values.symbol(&String::from_utf8_lossy(&part))];
            }
            (Functor::Range, Type::Number, &[from, to]) if from <= to => {
                return (from..to).map(|number| number as Value).collect();
            }
            (Functor::Negate, Type::Number, &[a]) => -a,
            (Functor::Add, Type::Number, &[a, b]) => a + b,
            (Functor::Subtract, Type::Number, &[a, b]) => a - b,
            (Functor::Multiply, Type::Number, &[a, b]) => a * b,
            (Functor::Divide, Type::Number, &[a, b]) => a / b,
            (Functor::Remainder, Type::Number, &[a, b]) => a % b,
            (Functor::BitAnd, Type::Number, &[a, b]) => a & b,
            (Functor::BitOr, Type::Number, &[a, b]) => a | b,
            (Functor::Min, Type::Number, &[a, b]) => a.min(b),
            (Functor::Max, Type::Number, &[a, b]) => a.max(b),
            _ => panic!("the checker knows no {functor:?} on {kind:?}"),
        };
        vec![number as Value]
    }

    fn value(&self, term: &Term, bindings: &Bindings) -> Option<Value> {
        match term {
            Term::Variable(variable) => bindings[*variable],
            Term::Constant(constant) => Some(self.whole.values.constant(constant)),
        }
    }

    fn rows(
        &mut self,
        origin: Origin,
        relation: RelationId,
        pattern: &[Option<Value>],
    ) -> Rc<Vec<Vec<Value>>> {
        let columns: Vec<_> = (0..pattern.len())
            .filter(|&at| pattern[at].is_some())
            .collect();
        let index =
            (self.indexes.entry((origin, relation, columns.clone()))).or_insert_with(|| {
                let table = match origin {
                    Origin::Input => self
                        .supply
                        .input(relation, self.whole.values)
                        .unwrap()
                        .into(),
                    Origin::Fixpoint => self.whole.table(relation).unwrap(),
                };
                let mut index = Index::new();
                for row in table.rows() {
                    let rows = index.entry(columns.iter().map(|&at| row[at]).collect());
                    Rc::get_mut(rows.or_default()).unwrap().push(row.to_vec());
                }
                index
            });
        let key: Vec<_> = pattern.iter().flatten().copied().collect();
        index.get(&key).cloned().unwrap_or_default()
    }
}
