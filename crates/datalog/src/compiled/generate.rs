//! Prints a stratum as an Ascent program.
//!
//! The stratum's own relations are Ascent's, and Ascent takes them to their fixpoint. Lower
//! relations stay in the engine's tables, which rules read through `for` clauses, so that no
//! batch copies or indexes them twice.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_128;

use crate::plan::estimate::AsWritten;
use crate::plan::{Aggregate, Join, Plan, Probe, Register, Request, Step, plan};
use crate::program::{Atom, Constant, Program, RelationId, Type};
use crate::walk::{Strata, Stratum};

/// Rust source that defines `CATALOGUE`, for every stratum of these programs.
pub fn module(programs: &[Program]) -> String {
    let mut bodies = BTreeMap::new();
    for program in programs {
        let strata = Strata::new(program).all;
        let generated = strata
            .iter()
            .filter_map(|stratum| Generated::new(program, stratum));
        bodies.extend(generated.map(|generated| (generated.key(), generated.body)));
    }
    let mut source = "use framelog_datalog::compiled::runtime::*;\n\n".to_owned();
    let mut entries = String::new();
    for (key, body) in bodies {
        source += &format!("fn stratum_{key:x}(inputs: &Inputs, emit: Emit) {{\n{body}}}\n\n");
        entries += &format!("    ({key:#x}, stratum_{key:x}),\n");
    }
    source + &format!("pub static CATALOGUE: Catalogue = &[\n{entries}];\n")
}

#[derive(Default)]
pub(super) struct Generated {
    body: String,
    /// What `views` must hold, each with the place of its rule.
    pub probes: Vec<(usize, Probe)>,
    pub constants: Vec<Constant>,
}

impl Generated {
    /// `None` for a list of facts, and for what Ascent cannot start from or decide.
    pub fn new(program: &Program, stratum: &Stratum) -> Option<Self> {
        let relations = stratum.relations.iter().map(|&id| &program.relations[id]);
        let rules = stratum.rules.iter().map(|&id| &program.rules[id]);
        if relations
            .clone()
            .any(|relation| relation.is_input() || !relation.choice_domains.is_empty())
            || (stratum.reads.is_empty() && !stratum.is_recursive)
        {
            return None;
        }
        let mut generated = Self::default();
        let (mut ascent, mut results) = (String::new(), String::new());
        for (index, relation) in relations.enumerate() {
            let columns = 0..relation.columns.len();
            let cells = list(columns.clone().map(|column| format!("row.{column}")));
            ascent += &format!(
                "        relation r{index}({});\n",
                list(columns.map(|_| "u32".into()))
            );
            results +=
                &format!("    for row in &result.r{index} {{ emit({index}, &[{cells}]); }}\n");
        }
        for (index, rule) in rules.enumerate() {
            let own = &stratum.relations;
            let request = Request {
                rule,
                given: &[],
                output: &rule.head.terms,
            };
            let plan = plan(&request, &mut AsWritten { own });
            let mut printer = Printer {
                rule: index,
                atoms: rule.all_atoms(),
                plan: &plan,
                own,
                generated: &mut generated,
            };
            let mut clauses = printer.clauses(&plan.steps);
            clauses.push("if inputs.admits()".into());
            let clauses = clauses.join(",\n            ");
            let head = printer
                .own_place(rule.head.relation)
                .expect("the head is the stratum's");
            let terms = printer.registers(&plan.output);
            ascent += &format!("        r{head}({terms}) <--\n            {clauses};\n");
            generated
                .constants
                .extend(plan.constants.into_iter().map(|entry| entry.1));
        }
        generated.body = format!(
            "    let Inputs {{ views, constants, calculator, .. }} = *inputs;\n    \
             let result = ascent::ascent_run! {{\n{ascent}    }};\n{results}"
        );
        Some(generated)
    }

    pub fn key(&self) -> u128 {
        xxh3_128(self.body.as_bytes())
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

struct Printer<'a> {
    rule: usize,
    atoms: Vec<&'a Atom>,
    plan: &'a Plan,
    own: &'a [RelationId],
    generated: &'a mut Generated,
}

impl Printer<'_> {
    /// Each but an atom of the stratum's own is both an Ascent clause and the start of a Rust
    /// statement.
    fn clauses(&mut self, steps: &[Step]) -> Vec<String> {
        let mut clauses = Vec::new();
        for step in steps {
            let clause = match *step {
                Step::Join(ref join) => {
                    clauses.extend(self.join(join));
                    let test = |&(left, right): &_| {
                        format!("if {} != {}", self.register(left), self.register(right))
                    };
                    clauses.extend(join.differ.iter().map(test));
                    continue;
                }
                Step::Exists { ref steps, .. } if self.reads_own(steps) => {
                    clauses.extend(self.clauses(steps));
                    continue;
                }
                Step::Exists {
                    ref steps,
                    expected,
                } => {
                    let search = self.statements(steps, "return true;");
                    format!("if {expected} == (|| {{ {search} false }})()")
                }
                Step::Test {
                    test,
                    kind,
                    left,
                    right,
                } => format!(
                    "if calculator.test(Test::{test:?}, {}, {}) == Some(true)",
                    type_path(kind),
                    self.registers(&[left, right])
                ),
                Step::Copy { from, to } => format!("let v{to} = {}", self.register(from)),
                Step::Apply {
                    functor,
                    kind,
                    arguments,
                    result,
                } => format!(
                    "if let Some(v{result}) = calculator.apply(Functor::{functor:?}, {}, [{}])",
                    type_path(kind),
                    self.registers(&arguments)
                ),
                Step::Range {
                    kind,
                    from,
                    to,
                    step,
                    result,
                } => format!(
                    "for v{result} in calculator.range({}, {}, {})",
                    type_path(kind),
                    self.registers(&[from, to]),
                    step.map_or("None".into(), |step| format!(
                        "Some({})",
                        self.register(step)
                    ))
                ),
                Step::Pack { ref fields, record } => {
                    format!(
                        "let v{record} = calculator.pack(&[{}])",
                        self.registers(fields)
                    )
                }
                Step::Unpack { record, ref fields } => format!(
                    "if let Some(&[{}]) = calculator.unpack({}, {})",
                    self.registers(fields),
                    self.register(record),
                    fields.len()
                ),
                Step::Aggregate(ref aggregate) => self.aggregate(aggregate),
            };
            clauses.push(clause);
        }
        clauses
    }

    fn statements(&mut self, steps: &[Step], innermost: &str) -> String {
        let wrap = |inner, clause: String| match clause.starts_with("let ") {
            true => format!("{clause}; {inner}"),
            false => format!("{clause} {{ {inner} }}"),
        };
        self.clauses(steps)
            .into_iter()
            .rfold(innermost.to_owned(), wrap)
    }

    fn aggregate(&mut self, aggregate: &Aggregate) -> String {
        let Aggregate {
            id, fold, result, ..
        } = aggregate;
        let value = aggregate
            .value
            .map_or("0".into(), |value| self.register(value));
        let add = format!("fold{id}.add(calculator, {value});");
        format!(
            "if let Some(v{result}) = (|| {{ let mut fold{id} = Accumulator::new(Fold::{fold:?}, {}); \
             {} fold{id}.finish() }})()",
            type_path(aggregate.kind),
            self.statements(&aggregate.steps, &add)
        )
    }

    fn join(&mut self, join: &Join) -> Vec<String> {
        let probe = &self.plan.probes[join.probe];
        let atom = self.atoms[probe.atom];
        if let Some(relation) = self.own_place(atom.relation) {
            let mut terms = vec!["_".to_owned(); atom.terms.len()];
            join.key
                .iter()
                .for_each(|&(column, register)| terms[column] = self.register(register));
            join.binds
                .iter()
                .for_each(|&(column, register)| terms[column] = format!("cell{register}"));
            let copies = join
                .binds
                .iter()
                .map(|(_, register)| format!("let v{register} = *cell{register}"));
            return [format!("r{relation}({})", terms.join(", "))]
                .into_iter()
                .chain(copies)
                .collect();
        }
        let view = self.generated.probes.len();
        self.generated.probes.push((self.rule, probe.clone()));
        let key = join
            .key
            .iter()
            .map(|&(column, register)| format!("({column}, {})", self.register(register)));
        let rows = match join.key[..] {
            [] => format!("for row{view} in views[{view}].scan()"),
            _ => format!("for row{view} in views[{view}].find([{}])", list(key)),
        };
        let copies = (join.binds.iter())
            .map(|(column, register)| format!("let v{register} = row{view}[{column}]"));
        [rows].into_iter().chain(copies).collect()
    }

    fn reads_own(&self, steps: &[Step]) -> bool {
        steps.iter().any(|step| match step {
            Step::Join(join) => self
                .own
                .contains(&self.atoms[self.plan.probes[join.probe].atom].relation),
            Step::Exists { steps, .. } => self.reads_own(steps),
            _ => false,
        })
    }

    fn own_place(&self, relation: RelationId) -> Option<usize> {
        self.own.iter().position(|&own| own == relation)
    }

    fn register(&self, register: Register) -> String {
        match self
            .plan
            .constants
            .iter()
            .position(|entry| entry.0 == register)
        {
            Some(index) => format!("constants[{}]", self.generated.constants.len() + index),
            None => format!("v{register}"),
        }
    }

    fn registers(&self, registers: &[Register]) -> String {
        list(registers.iter().map(|&register| self.register(register)))
    }
}

/// Records are only ever compared for equality, which needs no type.
fn type_path(kind: Type) -> String {
    match kind {
        Type::Record(_) | Type::Sum(_) => "Type::Unsigned".into(),
        _ => format!("Type::{kind:?}"),
    }
}
