//! Seeded, stratified programs over small numbers, and their text in two dialects.

use fastrand::Rng;

pub const DOMAIN: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Term {
    Variable(usize),
    Number(i32),
    Any,
}

#[derive(Clone)]
pub struct Atom {
    pub relation: usize,
    pub terms: Vec<Term>,
}

pub enum Literal {
    Holds(Atom),
    Absent(Atom),
    Compare(usize, &'static str, Term),
    /// The first variable is the sum of the rest, within the domain.
    Sum(usize, usize, Term),
    /// The first variable folds the second over the atom.
    Aggregate(usize, &'static str, usize, Atom),
}

/// The body is in an order that gives each variable a value before its use.
pub struct Rule {
    pub head: Atom,
    pub body: Vec<Literal>,
}

pub struct RandomProgram {
    pub arities: Vec<usize>,
    /// Facts first, then each stratum's rules.
    pub strata: Vec<Vec<Rule>>,
    seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Souffle,
    Clingo,
}

impl RandomProgram {
    pub fn new(seed: u64) -> Self {
        let random = &mut Rng::with_seed(seed);
        let mut arities: Vec<_> = (0..3).map(|_| random.usize(1..=3)).collect();
        let mut facts = Vec::new();
        for (relation, &arity) in arities.iter().enumerate() {
            for _ in 0..random.usize(..8 * arity) {
                let terms = (0..arity)
                    .map(|_| Term::Number(random.i32(..).rem_euclid(DOMAIN)))
                    .collect();
                facts.push(Rule {
                    head: Atom { relation, terms },
                    body: Vec::new(),
                });
            }
        }
        let mut strata = vec![facts];
        // Most programs keep a key in their first column, as rules about sentences do.
        let keyed_share = *random.choice(&[0.0, 0.9, 0.97, 1.0]).unwrap();
        for _ in 0..random.usize(2..6) {
            let lower = arities.len();
            arities.extend(
                (0..random.usize(1..=2)).map(|_| *random.choice(&[0, 1, 2, 2, 3, 3]).unwrap()),
            );
            let mut rules = Vec::new();
            for head in lower..arities.len() {
                for index in 0..random.usize(1..=3) {
                    let readable = if index == 0 { lower } else { arities.len() };
                    let maker = RuleMaker {
                        random,
                        arities: &arities,
                        keyed_share,
                        bound: Vec::new(),
                        next: 1,
                    };
                    rules.push(maker.rule(head, lower, readable));
                }
            }
            strata.push(rules);
        }
        Self {
            arities,
            strata,
            seed,
        }
    }

    pub fn names(&self) -> Vec<String> {
        (0..self.arities.len())
            .map(|relation| format!("r{relation}"))
            .collect()
    }

    /// Bodies are shuffled, so that the planner must find an order.
    pub fn text(&self, dialect: Dialect) -> String {
        let (mut random, mut text) = (Rng::with_seed(self.seed), String::new());
        for (relation, &arity) in self
            .arities
            .iter()
            .enumerate()
            .filter(|_| dialect == Dialect::Souffle)
        {
            let columns: Vec<_> = (0..arity)
                .map(|column| format!("c{column}: number"))
                .collect();
            text += &format!(".decl r{relation}({})\n", columns.join(", "));
        }
        for rule in self.strata.iter().flatten() {
            let mut body: Vec<_> = rule
                .body
                .iter()
                .map(|literal| literal.text(dialect))
                .collect();
            random.shuffle(&mut body);
            let neck = if body.is_empty() { "" } else { " :- " };
            text += &format!("{}{neck}{}.\n", rule.head.text(), body.join(", "));
        }
        text
    }
}

struct RuleMaker<'a> {
    random: &'a mut Rng,
    arities: &'a [usize],
    keyed_share: f64,
    bound: Vec<usize>,
    next: usize,
}

impl RuleMaker<'_> {
    fn rule(mut self, head: usize, lower: usize, readable: usize) -> Rule {
        let mut body = Vec::new();
        for _ in 0..self.random.usize(1..=3) {
            let relation = self.random.usize(..readable);
            let atom = self.atom(relation, true, |maker| match maker.random.usize(..10) {
                0 => Term::Any,
                1..5 => maker.known(),
                _ => Term::Variable(maker.fresh()),
            });
            self.bound
                .extend(atom.terms.iter().filter_map(|term| match term {
                    Term::Variable(variable) => Some(variable),
                    _ => None,
                }));
            body.push(Literal::Holds(atom));
        }
        for _ in 0..self.random.usize(..3) {
            let Some(&variable) = self.random.choice(&self.bound) else {
                break;
            };
            let (relation, result) = (self.random.usize(..lower), self.fresh());
            body.push(match self.random.usize(..4) {
                0 => Literal::Absent(self.atom(relation, false, |maker| maker.known_or(Term::Any))),
                1 => Literal::Compare(
                    variable,
                    self.random.choice(["<", "<=", "!=", "=", ">"]).unwrap(),
                    self.known(),
                ),
                2 => Literal::Sum(result, variable, self.known()),
                _ => {
                    let (relation, value) = (self.random.usize(..3), self.fresh());
                    let mut atom = self.atom(relation, false, |maker| {
                        let own = Term::Variable(maker.fresh());
                        maker.known_or(own)
                    });
                    *atom.terms.last_mut().unwrap() = Term::Variable(value);
                    Literal::Aggregate(
                        result,
                        self.random.choice(["count", "sum", "min", "max"]).unwrap(),
                        value,
                        atom,
                    )
                }
            });
            if let Some(Literal::Sum(..) | Literal::Aggregate(..)) = body.last() {
                self.bound.push(result);
            }
        }
        Rule {
            head: self.atom(head, false, Self::known),
            body,
        }
    }

    fn atom(&mut self, relation: usize, binds: bool, term: impl Fn(&mut Self) -> Term) -> Atom {
        let mut terms: Vec<_> = (0..self.arities[relation]).map(|_| term(self)).collect();
        if let Some(first) = terms.first_mut()
            && self.random.f64() < self.keyed_share
            && (binds || self.bound.contains(&0))
        {
            *first = Term::Variable(0);
        }
        Atom { relation, terms }
    }

    fn fresh(&mut self) -> usize {
        self.next += 1;
        self.next - 1
    }

    fn known(&mut self) -> Term {
        match self
            .random
            .choice(&self.bound)
            .filter(|_| self.random.usize(..8) > 0)
        {
            Some(&variable) => Term::Variable(variable),
            None => Term::Number(self.random.i32(0..DOMAIN)),
        }
    }

    fn known_or(&mut self, other: Term) -> Term {
        if self.random.bool() {
            self.known()
        } else {
            other
        }
    }
}

impl Term {
    fn text(self) -> String {
        match self {
            Term::Variable(variable) => format!("V{variable}"),
            Term::Number(number) => number.to_string(),
            Term::Any => "_".into(),
        }
    }
}

impl Atom {
    fn text(&self) -> String {
        let terms: Vec<_> = self.terms.iter().map(|term| term.text()).collect();
        format!("r{}({})", self.relation, terms.join(", "))
    }
}

impl Literal {
    fn text(&self, dialect: Dialect) -> String {
        let pick = |souffle, clingo| {
            if dialect == Dialect::Souffle {
                souffle
            } else {
                clingo
            }
        };
        match self {
            Literal::Holds(atom) => atom.text(),
            Literal::Absent(atom) => format!("{}{}", pick("!", "not "), atom.text()),
            Literal::Compare(left, test, right) => format!("V{left} {test} {}", right.text()),
            Literal::Sum(result, left, right) => {
                format!(
                    "V{result} = (V{left} + {}) {} {DOMAIN}",
                    right.text(),
                    pick("%", "\\")
                )
            }
            Literal::Aggregate(result, fold, value, atom) => {
                let atom = atom.text();
                match (dialect, *fold) {
                    (Dialect::Souffle, "count") => format!("V{result} = count : {{ {atom} }}"),
                    (Dialect::Souffle, _) => format!("V{result} = {fold} V{value} : {{ {atom} }}"),
                    // Clingo's extremes of nothing are #inf and #sup.
                    (Dialect::Clingo, _) => format!(
                        "V{result} = #{fold} {{ V{value}, {atom} : {atom} }}, V{result} != #inf, V{result} != #sup"
                    ),
                }
            }
        }
    }
}
