//! From a syntax tree to a checked [`Program`].
//!
//! Components are expanded and the declarations make a schema. Each clause is then multiplied out
//! into alternatives, and each of those is flattened, checked for bindings and types, and emitted.

mod alternatives;
mod bindings;
mod classes;
mod components;
mod emit;
mod fact;
mod flat;
mod flatten;
mod generated;
mod infer;
mod inline;
mod load;
mod query;
mod schema;
mod strata;
mod subtypes;
mod symbols;
mod types;
mod variables;

pub use self::fact::{Ground, parse_fact};
pub use self::load::{Loaded, load, load_query, load_with};
pub use self::symbols::SymbolUse;

use self::alternatives::{Alternatives, alternatives};
use self::flat::Flat;
use self::flatten::flatten;
use self::generated::Generated;
use self::inline::Inlined;
use self::schema::Schema;
use self::strata::Dependencies;
use self::subtypes::Narrowed;
use self::variables::{Setting, Uses};
use crate::diagnostic::{Diagnostic, Report};
use crate::limits;
use crate::program::{Notes, Program, RecordType, Rule, Type};
use crate::source::{Sources, Span};
use crate::syntax::ast::{Clause, Formula, Items};

struct Checker<'a, 'r> {
    sources: &'a Sources,
    report: &'r mut Report,
    schema: Schema<'a>,
    inlined: Inlined<'a>,
    rules: Vec<Rule>,
    generated: Generated,
    anonymous_records: Vec<RecordType>,
    dependencies: Dependencies,
    symbols: Vec<SymbolUse>,
    /// The terms made so far beyond one for each byte of text.
    expansion: usize,
}

impl<'a, 'r> Checker<'a, 'r> {
    fn new(items: &'a Items<'a>, sources: &'a Sources, report: &'r mut Report) -> Self {
        let schema = Schema::new(items, report);
        Self {
            sources,
            report,
            inlined: Inlined::new(&items.clauses, &schema),
            schema,
            rules: Vec::new(),
            generated: Generated::default(),
            anonymous_records: Vec::new(),
            dependencies: Dependencies::default(),
            symbols: Vec::new(),
            expansion: 0,
        }
    }

    fn alternatives(&mut self, clause: &'a Clause<'a>) -> Alternatives<'a> {
        alternatives(&clause.body, clause.span, &self.schema, &self.inlined).unwrap_or_else(
            |error| {
                self.report.add(error);
                Vec::new()
            },
        )
    }

    fn clause(&mut self, clause: &'a Clause<'a>) {
        if self.report.is_full() || self.expansion > limits::EXPANSION {
            return;
        }
        let uses = Uses::new(clause);
        uses.warn_of_singles(self.report);
        let bodies = self.alternatives(clause);
        let mut allowance = clause.span.end - clause.span.start;
        for (head, notes) in &clause.heads {
            let relation = self.schema.relation_of(head, self.report);
            if self.inlined.relation(head, &self.schema).is_some() {
                continue;
            }
            let phrase = notes
                .annotations
                .get("name")
                .map(|name| format!(" in rule `{name}`"));
            let setting = Setting {
                phrase: phrase.as_deref().unwrap_or_default(),
                has_alternatives: bodies.len() > 1,
                is_fact: matches!(&clause.body, Formula::All(parts) if parts.is_empty()),
            };
            for goals in &bodies {
                let Some(mut flat) = flatten(
                    &head.terms,
                    goals,
                    clause.span,
                    &self.schema,
                    &self.inlined,
                    self.report,
                ) else {
                    return;
                };
                flat.head.relation = relation;
                let size = flat.slots.len() + flat.body.len() + 1;
                self.expansion += size.saturating_sub(allowance);
                allowance = allowance.saturating_sub(size);
                if self.expansion > limits::EXPANSION {
                    let message = format!(
                        "disjunctions and inlining add more than {} terms to the program",
                        limits::EXPANSION
                    );
                    return self.report.add(
                        Diagnostic::error(message).label(clause.span, "the limit is passed here"),
                    );
                }
                if let Some((kinds, _)) = self.check(&flat, &uses, &setting) {
                    self.emit(&flat, &kinds, clause.span, notes);
                }
            }
        }
    }

    /// The types of the slots, if the alternative has no mistake.
    fn check(
        &mut self,
        flat: &Flat<'a>,
        uses: &Uses,
        setting: &Setting,
    ) -> Option<(Vec<Type>, Narrowed)> {
        if self.report.is_full() {
            return None;
        }
        if let Some(head) = flat.head.relation {
            self.dependencies.add(head, &flat.body);
        }
        let unbound = bindings::unbound(flat);
        for &slot in unbound.iter().take(limits::DIAGNOSTICS) {
            self.report.add(uses.unbound(flat, slot, setting));
        }
        let failures = self.report.failures();
        let kinds = infer::infer(
            flat,
            &self.schema,
            self.sources,
            &mut self.anonymous_records,
            self.report,
        );
        if self.report.failures() > failures {
            return None;
        }
        let narrowed = subtypes::check(flat, &kinds, &self.schema, self.sources, self.report);
        (unbound.is_empty() && self.report.failures() == failures).then_some((kinds, narrowed))
    }

    fn emit(&mut self, flat: &Flat<'a>, kinds: &[Type], span: Span, notes: &Notes) {
        symbols::collect(flat, &self.schema, &mut self.symbols);
        let rule = emit::emit(
            flat,
            kinds,
            (span, notes),
            &self.schema,
            &mut self.generated,
            self.report,
        );
        self.rules.extend(rule);
    }

    /// The program, still without its sources, unless anything was wrong.
    fn finish(mut self) -> Option<(Program, Vec<SymbolUse>)> {
        self.dependencies.check(&self.schema.relations, self.report);
        if self.report.failures() > 0 {
            return None;
        }
        for (id, declaration) in self.schema.declarations.iter().enumerate() {
            if declaration.eqrel {
                self.generated.equivalence(id, &self.schema.relations[id]);
            }
        }
        let mut program = Program {
            relations: self.schema.relations,
            rules: self.rules,
            records: self.schema.types.records,
            sums: self.schema.types.sums,
            ..Program::default()
        };
        program.relations.extend(self.generated.relations);
        program.rules.extend(self.generated.rules);
        program.records.extend(self.anonymous_records);
        program.strata = strata::strata(program.relations.len(), &program.rules);
        self.symbols.sort();
        self.symbols.dedup();
        Some((program, self.symbols))
    }
}
