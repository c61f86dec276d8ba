//! Answers questions about the fixpoint, deriving only the keys, such as sentences, that they touch.

use foldhash::{HashMap, HashSet};

use super::narrow::Narrower;
use super::{Bindings, Fact, Pattern};
use crate::engine::calculator::Calculator;
use crate::engine::collector::Collector;
use crate::engine::machine::Sink;
use crate::engine::rule::{RuleRunner, Setting};
use crate::engine::{Batched, Database, Error};
use crate::plan::estimate::Rows;
use crate::program::{
    Atom, Condition, Literal, RelationId, Rule, RuleId, Term, Variable, VariableId,
};
use crate::table::Table;
use crate::values::Value;

pub struct Oracle<'a> {
    pub database: Database<'a>,
    /// Whether a proof goes on beneath the facts of `brief` relations. It starts out true.
    pub proves_lemmas: bool,
    narrower: Narrower,
    calculator: Calculator<'a>,
    focuses: Vec<Focus>,
    runners: HashMap<RuleId, RuleRunner<'a>>,
    /// The input rows of relations that have rules too.
    inputs: HashMap<RelationId, Table>,
}

/// A stage's tables, for the keys that have been asked about.
struct Focus {
    batched: Batched,
    covered: HashSet<Value>,
    tables: Vec<Table>,
}

impl<'a> Oracle<'a> {
    pub fn new(database: Database<'a>) -> Self {
        Self {
            calculator: Calculator::new(database.values),
            database,
            proves_lemmas: true,
            narrower: Narrower::default(),
            focuses: Vec::new(),
            runners: HashMap::default(),
            inputs: HashMap::default(),
        }
    }

    pub fn holds(&mut self, fact: &Fact) -> Result<bool, Error> {
        let pattern: Vec<_> = fact.row.iter().copied().map(Some).collect();
        Ok(!self.matching(fact.relation, &pattern)?.is_empty())
    }

    /// The rows that have the pattern's values, sorted by content.
    pub fn matching(
        &mut self,
        relation: RelationId,
        pattern: &[Option<Value>],
    ) -> Result<Vec<Vec<Value>>, Error> {
        let declaration = &self.database.program.relations[relation];
        let atom = Atom {
            relation,
            terms: (0..pattern.len()).map(Term::Variable).collect(),
        };
        let rule = Rule {
            body: vec![Literal {
                condition: Condition::Holds(atom.clone()),
                span: declaration.span,
            }],
            head: atom,
            variables: declaration
                .kinds()
                .map(|kind| Variable { name: None, kind })
                .collect(),
            span: declaration.span,
            notes: Default::default(),
        };
        let solutions = self.solve(&rule, pattern)?;
        Ok(solutions
            .into_iter()
            .map(|row| row.into_iter().flatten().collect())
            .collect())
    }

    /// Every solution of the body of any rule over the program's relations, sorted by content.
    /// With `given`, some order of the body must give every variable a value.
    pub fn solve(&mut self, rule: &Rule, given: &[Option<Value>]) -> Result<Vec<Bindings>, Error> {
        self.solve_with(&mut None, rule, given, &outer_variables(rule, given))
    }

    /// The values that `fact` gives the rule's variables, if it fits the rule's head.
    pub fn unify(&self, rule: &Rule, fact: &Fact) -> Option<Bindings> {
        self.unify_pattern(rule, &fact.into())
    }

    pub(super) fn unify_pattern(&self, rule: &Rule, pattern: &Pattern) -> Option<Bindings> {
        let mut bindings = vec![None; rule.variables.len()];
        let fits = (rule.head.terms.iter().zip(&pattern.row))
            .filter_map(|(term, &value)| Some((term, value?)))
            .all(|(term, value)| match term {
                Term::Variable(variable) => *bindings[*variable].get_or_insert(value) == value,
                Term::Constant(constant) => self.database.values.constant(constant) == value,
            });
        (fits && rule.head.relation == pattern.relation).then_some(bindings)
    }

    /// What `atom` asks for, under `bindings`.
    pub fn pattern(&self, atom: &Atom, bindings: &[Option<Value>]) -> Pattern {
        let row = atom.terms.iter().map(|term| self.value_of(term, bindings));
        Pattern {
            relation: atom.relation,
            row: row.collect(),
        }
    }

    /// The ways in which one of the program's rules concludes `fact`.
    pub fn instances(&mut self, id: RuleId, fact: &Fact) -> Result<Vec<Bindings>, Error> {
        let rule = &self.database.program.rules[id];
        let Some(given) = self.unify(rule, fact) else {
            return Ok(Vec::new());
        };
        let mut runner = self.runners.remove(&id);
        let solutions = self.solve_with(&mut runner, rule, &given, &outer_variables(rule, &given));
        self.runners.extend(runner.map(|runner| (id, runner)));
        solutions
    }

    /// The fact that `atom` is, under `bindings`, if all its variables have values.
    pub fn ground(&self, atom: &Atom, bindings: &[Option<Value>]) -> Option<Fact> {
        let row = atom.terms.iter().map(|term| self.value_of(term, bindings));
        Some(Fact {
            relation: atom.relation,
            row: row.collect::<Option<_>>()?,
        })
    }

    pub fn value_of(&self, term: &Term, bindings: &[Option<Value>]) -> Option<Value> {
        match term {
            Term::Variable(variable) => bindings[*variable],
            Term::Constant(constant) => Some(self.database.values.constant(constant)),
        }
    }

    /// Whether a fact that holds is a row of an `.input`.
    pub(super) fn is_input(&mut self, fact: &Fact) -> Result<bool, Error> {
        let is_input = self.database.program.relations[fact.relation].is_input();
        if !is_input || self.database.strata.of(fact.relation).rules.is_empty() {
            return Ok(is_input);
        }
        if !self.inputs.contains_key(&fact.relation) {
            self.inputs
                .insert(fact.relation, self.database.input_rows(fact.relation)?);
        }
        let columns: Vec<_> = (0..fact.row.len()).collect();
        Ok(self.inputs[&fact.relation]
            .matching(&columns, &fact.row)
            .next()
            .is_some())
    }

    fn solve_with<'r>(
        &mut self,
        runner: &mut Option<RuleRunner<'r>>,
        rule: &'r Rule,
        given: &[Option<Value>],
        wanted: &[VariableId],
    ) -> Result<Vec<Bindings>, Error> {
        let runner = runner.get_or_insert_with(|| {
            let given = (0..given.len()).filter(|&variable| given[variable].is_some());
            RuleRunner::new(
                rule,
                given.collect(),
                wanted.iter().copied().map(Term::Variable).collect(),
            )
        });
        let focus = self.bring_into_focus(rule, &runner.atoms, given)?;
        let narrowed: Vec<_> = (runner.atoms.iter())
            .map(|atom| self.narrowed(atom, given))
            .collect();
        let rows = |(place, atom): (usize, &&Atom)| {
            let table = (narrowed[place].as_ref())
                .or_else(|| self.database.known(atom.relation).map(|table| &**table))
                .or_else(|| {
                    let focus = &self.focuses[focus?];
                    Some(&focus.tables[focus.batched.stage.slot_of(atom.relation)?])
                });
            let table = table.expect("each relation is known or in focus");
            Rows {
                table,
                range: 0..table.len(),
                index_share: 0.001,
            }
        };
        let rows: Vec<_> = runner.atoms.iter().enumerate().map(rows).collect();
        let (mut collector, context) = (Collector::new(wanted.len()), self.database.context());
        let sink = Sink {
            collector: &mut collector,
            settled: &Table::new(wanted.len()),
            elsewhere: None,
            check_repeats: false,
            exceeds: &|bytes| context.exceeds(bytes * 8),
        };
        let values: Vec<_> = given.iter().flatten().copied().collect();
        (runner.run(&rows, &values, Setting::Repeated, &self.calculator, sink))
            .map_err(|interruption| context.stopped(rule, collector.fresh.len(), interruption))?;
        let kinds = || wanted.iter().map(|&variable| rule.variables[variable].kind);
        let mut solutions: Vec<_> = collector.fresh.rows().collect();
        solutions.sort_unstable_by(|left, right| {
            context
                .values
                .compare_rows(context.program, kinds(), left, right)
        });
        let bindings = |row: &[Value]| {
            let mut bindings = vec![None; rule.variables.len()];
            wanted
                .iter()
                .zip(row)
                .for_each(|(&variable, &value)| bindings[variable] = Some(value));
            bindings
        };
        Ok(solutions.into_iter().map(bindings).collect())
    }

    fn narrowed(&mut self, atom: &Atom, given: &[Option<Value>]) -> Option<Table> {
        let (id, database) = (atom.relation, &self.database);
        // Inputs are sorted as they are loaded.
        let is_sorted = database.strata.of(id).rules.is_empty()
            && database.program.relations[id].choice_domains.is_empty();
        let pattern = self.pattern(atom, given);
        (self.narrower).narrow(id, database.known(id)?, is_sorted, &pattern.row)
    }

    /// Sees to it that the database or the returned focus has every row that the rule may read.
    fn bring_into_focus(
        &mut self,
        rule: &Rule,
        atoms: &[&Atom],
        given: &[Option<Value>],
    ) -> Result<Option<usize>, Error> {
        let relations: Vec<_> = atoms.iter().map(|atom| atom.relation).collect();
        if relations
            .iter()
            .all(|&relation| self.database.known(relation).is_some())
        {
            return Ok(None);
        }
        let serves = |focus: &Focus| {
            (relations.iter()).all(|&id| {
                self.database.known(id).is_some() || focus.batched.stage.key_of(id).is_some()
            })
        };
        let index = match self.focuses.iter().position(serves) {
            Some(index) => index,
            None => {
                let Some(batched) = self.database.approach(&relations)? else {
                    return Ok(None);
                };
                let arity = |entry: &(RelationId, _)| {
                    self.database.program.relations[entry.0].columns.len()
                };
                self.focuses.push(Focus {
                    tables: batched
                        .stage
                        .derived
                        .iter()
                        .map(arity)
                        .map(Table::new)
                        .collect(),
                    covered: HashSet::default(),
                    batched,
                });
                self.focuses.len() - 1
            }
        };
        let stage = &self.focuses[index].batched.stage;
        let unknown = atoms
            .iter()
            .filter(|atom| self.database.known(atom.relation).is_none());
        let mut key_terms: Vec<_> = unknown
            .filter_map(|atom| Some(&atom.terms[stage.key_of(atom.relation)?]))
            .collect();
        key_terms.dedup();
        let mut keys = Vec::new();
        for term in key_terms {
            match self.possible_values(rule, term, given)? {
                Some(values) => keys.extend(values),
                None => return self.database.derive(&relations).map(|()| None),
            }
        }
        let focus = &mut self.focuses[index];
        keys.retain(|key| !focus.covered.contains(key));
        keys.sort_unstable();
        keys.dedup();
        if !keys.is_empty() {
            let tables = self.database.run_keys(&focus.batched, &keys)?;
            focus
                .tables
                .iter_mut()
                .zip(tables)
                .for_each(|(table, mut more)| table.append(&mut more));
            focus.covered.extend(keys);
        }
        Ok(Some(index))
    }

    /// What `term` can be, judging by the rule's atoms over known tables. `None` if they do not say.
    fn possible_values(
        &mut self,
        rule: &Rule,
        term: &Term,
        given: &[Option<Value>],
    ) -> Result<Option<Vec<Value>>, Error> {
        let Some(variable) = term
            .variable()
            .filter(|&variable| given[variable].is_none())
        else {
            return Ok(self.value_of(term, given).map(|value| vec![value]));
        };
        let mut known = rule.clone();
        (known.body).retain(|literal| {
            literal
                .positive_atom()
                .is_some_and(|atom| self.database.known(atom.relation).is_some())
        });
        if known
            .positive_atoms()
            .all(|atom| atom.column_of(variable).is_none())
        {
            return Ok(None);
        }
        let solutions = self.solve_with(&mut None, &known, given, &[variable])?;
        Ok(Some(
            solutions
                .into_iter()
                .filter_map(|bindings| bindings[variable])
                .collect(),
        ))
    }
}

/// The variables that are given, or that stand outside every negation and aggregate.
fn outer_variables(rule: &Rule, given: &[Option<Value>]) -> Vec<VariableId> {
    let outer = rule
        .body
        .iter()
        .flat_map(|literal| match &literal.condition {
            Condition::Absent(_) => Vec::new(),
            Condition::Aggregate { result, .. } => result.variable().into_iter().collect(),
            _ => literal.variables(),
        });
    let mut variables: Vec<_> = outer
        .chain((0..given.len()).filter(|&variable| given[variable].is_some()))
        .collect();
    variables.sort_unstable();
    variables.dedup();
    variables
}
