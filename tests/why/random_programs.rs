//! Proofs and misses on seeded random graphs, with no FrameNet at hand.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use framelog::explain::{Answer, Derivation, Nowhere, View, Wording};
use framelog_datalog::engine::{Database, Settings, Supply, SupplyError};
use framelog_datalog::program::{Program, RelationId};
use framelog_datalog::proof::{Fact, Miss, Oracle, Pattern};
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};
use framelog_datalog::{Entry, load};

use crate::checker::Checker;

const NODES: Value = 6;
const RULES: &str = "
    .decl edge(from: number, to: number) .input edge
    .decl reach(from: number, to: number)
    reach(X, Y) :- edge(X, Y).
    reach(X, Z) :- reach(X, Y), edge(Y, Z).
    .decl one_way(from: number, to: number)
    one_way(X, Y) :- reach(X, Y), !reach(Y, X).
    .decl stray(from: number, to: number)
    stray(X, Z) :- edge(X, Y), edge(Z, _), !reach(Y, Z).
    .decl funnel(from: number, to: number)
    funnel(X, Z) :- edge(X, _), edge(Z, _), !stray(X, Z).
    .decl busier(one: number, other: number)
    busier(X, Y) :- edge(X, Y), A = count : { edge(X, _) }, B = count : { edge(Y, _) }, A > B + 1.
    .decl last(from: number, to: number)
    last(X, Y) :- edge(X, Y), Y = max Z : { edge(X, Z) }.
    .decl ratio(one: number, other: number)
    ratio(X, Y) :- edge(X, X), Y != 0, edge(Y, _), X / Y > 0.
    .decl climb(from: number, to: number)
    climb(X, Y) :- edge(X, Y), X = 5.
    climb(X, Y) :- X = range(0, 1000), climb(X + 1, Y).
    .decl pick(from: number, to: number) choice-domain from
    pick(X, Y) :- edge(X, Y).
";

struct Edges(Vec<[Value; 2]>);

impl Supply for Edges {
    fn input(&self, _: RelationId, _: &Values) -> Result<Table, SupplyError> {
        Ok(Table::from_cells(2, self.0.len(), self.0.concat()))
    }
}

impl Edges {
    fn distance(&self, from: Value, to: Value) -> Option<usize> {
        let mut reached = vec![from];
        (1..=NODES as usize).find(|_| {
            let leaving = self.0.iter().filter(|edge| reached.contains(&edge[0]));
            reached = leaving.map(|edge| edge[1]).collect();
            reached.contains(&to)
        })
    }
}

fn program(text: &str) -> Program {
    load(
        Entry::Text {
            name: "graph.dl",
            text,
        },
        &[],
    )
    .unwrap()
    .program
}

/// What is said to hold does, and what is said to fail does.
fn check_miss(miss: &Miss, program: &Program, checker: &mut Checker) {
    for attempt in miss.chain().flat_map(|miss| &miss.attempts) {
        let body = &program.rules[attempt.rule].body;
        let mut holds = |place: usize| {
            !checker
                .extend(&body[place], &attempt.bindings)
                .unwrap()
                .is_empty()
        };
        assert!(attempt.held.iter().all(|&place| holds(place)));
        assert!(
            attempt
                .failures
                .iter()
                .all(|failure| !holds(failure.literal))
        );
        let relation = &program.relations[program.rules[attempt.rule].head.relation];
        assert!(!attempt.failures.is_empty() || !relation.choice_domains.is_empty());
    }
}

#[test]
fn each_fact_has_a_shortest_proof_or_a_true_miss() {
    let program = program(RULES);
    let (mut proofs, mut misses) = (0, 0);
    for seed in 0..8 {
        let mut random = fastrand::Rng::with_seed(seed);
        let edges = Edges(
            (0..3 + seed)
                .map(|_| [random.u32(..NODES), random.u32(..NODES)])
                .collect(),
        );
        let values = Values::default();
        let database = || Database::new(&program, &values, &edges, Settings::default());
        let (mut oracle, mut checker) = (Oracle::new(database()), Checker::new(database(), &edges));
        let wording = Wording::new(&program, &values, &Nowhere);
        for (relation, declaration) in program.relations.iter().enumerate() {
            for _ in 0..12 {
                let (from, to) = (random.u32(..NODES), random.u32(..NODES));
                let fact = Fact {
                    relation,
                    row: vec![from, to],
                };
                match (
                    oracle.prove(&fact).unwrap(),
                    oracle.nearest_miss(&Pattern::from(&fact)).unwrap(),
                ) {
                    (Some(proof), None) => {
                        let height = checker.check(&proof).unwrap();
                        if declaration.name == "reach" {
                            assert_eq!(Some(height - 1), edges.distance(from, to));
                        }
                        let text = Derivation::new(&proof, &wording).text(View::Short);
                        assert!(text.starts_with(&format!("{}({from}, {to})", declaration.name)));
                        proofs += 1;
                    }
                    (None, Some(miss)) => {
                        check_miss(&miss, &program, &mut checker);
                        let answer = Answer::of_miss(&miss, &wording, View::ALL).answer;
                        assert!(answer.starts_with(&format!("There is no {}(", declaration.name)));
                        misses += 1;
                    }
                    _ => panic!("{fact:?} has both a proof and a miss, or neither"),
                }
            }
        }
    }
    assert!(
        proofs > 100 && misses > 100,
        "{proofs} proofs, {misses} misses"
    );
}

/// The same edges, which can also be had for a few nodes. It counts the loads of them all.
struct KeyedEdges<'a>(&'a Edges, AtomicUsize);

impl Supply for KeyedEdges<'_> {
    fn input(&self, relation: RelationId, values: &Values) -> Result<Table, SupplyError> {
        self.1.fetch_add(1, Relaxed);
        self.0.input(relation, values)
    }

    fn is_keyed(&self, _: RelationId) -> bool {
        true
    }

    fn input_of(
        &self,
        relation: RelationId,
        keys: &[Value],
        values: &Values,
    ) -> Result<Table, SupplyError> {
        let leaving = self.0.0.iter().filter(|edge| keys.contains(&edge[0]));
        Edges(leaving.copied().collect()).input(relation, values)
    }
}

#[test]
fn loading_an_input_by_key_changes_no_answer() {
    let (program, values) = (program(RULES), Values::default());
    let wording = Wording::new(&program, &values, &Nowhere);
    for seed in 0..8 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut pair = || [random.u32(..NODES), random.u32(..NODES)];
        let edges = Edges((0..6 + seed).map(|_| pair()).collect());
        for (relation, declaration) in program.relations.iter().enumerate() {
            let facts = [pair(), pair(), edges.0[0], edges.0[1]].map(|row| Fact {
                relation,
                row: row.to_vec(),
            });
            let answers = |supply: &dyn Supply| {
                let mut oracle = Oracle::new(Database::new(
                    &program,
                    &values,
                    supply,
                    Settings::default(),
                ));
                facts
                    .each_ref()
                    .map(|fact| match oracle.prove(fact).unwrap() {
                        Some(proof) => Derivation::new(&proof, &wording).text(View::ALL),
                        None => {
                            let miss = oracle.nearest_miss(&fact.into()).unwrap().unwrap();
                            Answer::of_miss(&miss, &wording, View::ALL).text(View::ALL)
                        }
                    })
            };
            let keyed = KeyedEdges(&edges, AtomicUsize::new(0));
            assert_eq!(answers(&keyed), answers(&edges), "seed {seed}");
            // These two read only the edges that leave their first column.
            if ["edge", "last"].contains(&declaration.name.as_str()) {
                assert_eq!(keyed.1.into_inner(), 0, "{}", declaration.name);
            }
        }
    }
}

#[test]
fn a_long_proof_is_cut_short_or_continued_below() {
    let (program, values) = (program(RULES), Values::default());
    let edges = Edges((0..300).map(|node| [node, node + 1]).collect());
    let mut oracle = Oracle::new(Database::new(
        &program,
        &values,
        &edges,
        Settings::default(),
    ));
    let relation = program.relation_named("reach").unwrap();
    let proof = oracle
        .prove(&Fact {
            relation,
            row: vec![0, 300],
        })
        .unwrap()
        .unwrap();
    let derivation = Derivation::new(&proof, &Wording::new(&program, &values, &Nowhere));
    assert!(derivation.text(View::Short).lines().count() < 50);
    let whole = derivation.text(View::ALL);
    assert_eq!(whole.matches("[input edge]").count(), 300);
    assert!(whole.lines().all(|line| line.chars().count() < 100));
}
