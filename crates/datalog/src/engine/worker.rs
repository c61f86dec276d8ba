//! Takes a stage's strata to their fixpoint, semi-naively, for one batch after another.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use smallvec::SmallVec;

use super::calculator::Calculator;
use super::choice::Chooser;
use super::collector::Collector;
use super::crew::{Crew, Share};
use super::limits::{Cause, Limits, Stopped};
use super::machine::Sink;
use super::rule::{Interruption, RuleRunner, Setting};
use super::stage::{Member, Source, Stage};
use crate::compiled::Linked;
use crate::plan::estimate::Rows;
use crate::program::{Program, Rule, RuleId, Term};
use crate::table::Table;
use crate::values::{Value, Values};
use crate::walk::Strata;

/// What all workers share.
pub(crate) struct Context<'a> {
    pub program: &'a Program,
    pub strata: &'a Strata,
    pub values: &'a Values,
    pub limits: Limits,
    /// The bytes of the derived tables that are kept.
    pub held: &'a AtomicUsize,
}

impl Context<'_> {
    pub fn exceeds(&self, bytes: usize) -> bool {
        // Generated code comes here too.
        crate::cancel::checkpoint();
        bytes + self.held.load(Relaxed) + self.values.bytes() > self.limits.bytes
    }

    pub fn stopped(&self, rule: &Rule, rows: usize, interruption: Interruption) -> Stopped {
        let cause = match interruption {
            Interruption::Fault(fault) => Cause::Fault(fault),
            Interruption::OutOfMemory { unmerged_rows } => Cause::Memory {
                relation: self.head_name(rule),
                rows: rows + unmerged_rows,
                limit: self.limits.bytes,
            },
        };
        Stopped::new(self.program, rule, cause)
    }

    fn head_name(&self, rule: &Rule) -> String {
        self.program.relations[rule.head.relation].name.clone()
    }
}

pub(crate) struct Worker<'a> {
    context: &'a Context<'a>,
    stage: &'a Stage,
    /// For each member, its generated code, if that is to be used.
    linked: &'a [Option<Linked>],
    setting: Setting,
    calculator: Calculator<'a>,
    pub slices: Vec<Table>,
    pub derived: Vec<Table>,
    collectors: Vec<Collector>,
    choosers: Vec<Option<Chooser<'a>>>,
    /// For each derived table, how many rows it had before the last round.
    old_rows: Vec<usize>,
    runners: Vec<Vec<Option<RuleRunner<'a>>>>,
    share: Share<'a>,
    /// The bytes of each derived table when a rule last added to it, and their sum.
    sizes: Vec<usize>,
    bytes: usize,
}

impl<'a> Worker<'a> {
    pub fn new(
        context: &'a Context<'a>,
        stage: &'a Stage,
        linked: &'a [Option<Linked>],
        crew: &'a Crew,
    ) -> Self {
        let relation = |entry: &(usize, _)| &context.program.relations[entry.0];
        let arities = stage
            .derived
            .iter()
            .map(|entry| relation(entry).columns.len());
        let runner = |&(rule, _): &(RuleId, _)| {
            let rule = &context.program.rules[rule];
            (!rule.body.is_empty())
                .then(|| RuleRunner::new(rule, Vec::new(), rule.head.terms.clone()))
        };
        Self {
            context,
            stage,
            linked,
            setting: if stage.slices.is_empty() {
                Setting::Alone
            } else {
                Setting::Repeated
            },
            calculator: Calculator::new(context.values),
            slices: (stage.slices.iter())
                .map(|slice| Table::new(context.program.relations[slice.0].columns.len()))
                .collect(),
            derived: arities.clone().map(Table::new).collect(),
            collectors: arities.map(Collector::new).collect(),
            choosers: stage
                .derived
                .iter()
                .map(|entry| Chooser::new(relation(entry)))
                .collect(),
            old_rows: vec![0; stage.derived.len()],
            share: crew.join(),
            sizes: vec![0; stage.derived.len()],
            bytes: 0,
            runners: (stage.members.iter())
                .map(|member| member.rules.iter().map(runner).collect())
                .collect(),
        }
    }

    /// Starts a relation from the rows of its `.input`, which must be a set.
    pub fn give(&mut self, slot: usize, rows: Table) {
        match &mut self.choosers[slot] {
            Some(chooser) => chooser.offer(&rows, self.context.program, self.context.values),
            None => {
                self.derived[slot] = rows;
                self.collectors[slot].catch_up(&self.derived[slot]);
            }
        }
    }

    /// Forgets all of a batch but its sinks.
    pub fn clear_batch(&mut self) {
        self.slices.iter_mut().for_each(Table::clear);
        for (slot, _) in (self.stage.derived.iter().enumerate()).filter(|entry| entry.1.1.is_some())
        {
            self.derived[slot].clear();
            self.collectors[slot].clear();
            self.old_rows[slot] = 0;
            self.bytes -= std::mem::take(&mut self.sizes[slot]);
        }
        let runners = self.runners.iter_mut().flatten().flatten();
        runners.for_each(RuleRunner::forget_aggregates);
    }

    pub fn run(&mut self) -> Result<(), Stopped> {
        for (index, member) in self.stage.members.iter().enumerate() {
            let count = self.context.strata.all[member.stratum].relations.len();
            let slots = member.first..member.first + count;
            match &self.linked[index] {
                Some(linked) if self.run_generated(member, linked) => self.settle(slots),
                _ => self.fixpoint(index, slots)?,
            }
        }
        Ok(())
    }

    fn run_generated(&mut self, member: &Member, linked: &Linked) -> bool {
        let table = |rule: usize, atom: usize| match &member.rules[rule].1[atom] {
            Source::Whole(table) => table,
            Source::Slice(slot) => &self.slices[*slot],
            Source::Derived(slot) => &self.derived[*slot],
        };
        let mut emit = |relation: usize, row: &[Value]| {
            let slot = member.first + relation;
            match self.stage.derived[slot].1 {
                None if self.setting == Setting::Repeated => {
                    self.collectors[slot].insert(&self.derived[slot], row);
                }
                _ => self.collectors[slot].fresh.push(row.iter().copied()),
            }
        };
        let exceeds = |bytes| self.context.exceeds(self.share.load(bytes, self.bytes));
        linked.run(table, &self.calculator, &exceeds, &mut emit)
    }

    fn fixpoint(&mut self, member: usize, slots: Range<usize>) -> Result<(), Stopped> {
        let rules = &self.stage.members[member].rules;
        // A rule, one of its atoms that reads this stratum, and that atom's table.
        let mut recursions = SmallVec::<[(usize, usize, usize); 8]>::new();
        for (rule, (_, sources)) in rules.iter().enumerate() {
            let known = recursions.len();
            for (atom, source) in sources.iter().enumerate() {
                if let Source::Derived(slot) = source
                    && slots.contains(slot)
                {
                    recursions.push((rule, atom, *slot));
                }
            }
            if recursions.len() == known {
                self.run_rule(member, rule, None, &slots)?;
            }
        }
        self.settle(slots.clone());
        let (mut round, mut last_to_add) = (0, None);
        while (recursions.iter()).any(|&(.., slot)| self.old_rows[slot] < self.derived[slot].len())
        {
            round += 1;
            if let Some(rule) = last_to_add.filter(|_| round > self.context.limits.rounds) {
                let (relation, limit) = (self.context.head_name(rule), self.context.limits.rounds);
                return Err(Stopped::new(
                    self.context.program,
                    rule,
                    Cause::Rounds { relation, limit },
                ));
            }
            for &(rule, atom, slot) in &recursions {
                if self.old_rows[slot] < self.derived[slot].len()
                    && self.run_rule(member, rule, Some(atom), &slots)?
                {
                    last_to_add = Some(&self.context.program.rules[rules[rule].0]);
                }
            }
            slots
                .clone()
                .for_each(|slot| self.old_rows[slot] = self.derived[slot].len());
            self.settle(slots.clone());
        }
        Ok(())
    }

    /// Ends a round: its rows become visible.
    fn settle(&mut self, slots: Range<usize>) {
        for slot in slots {
            let fresh = match &mut self.choosers[slot] {
                Some(chooser) => &mut chooser.chosen,
                None => &mut self.collectors[slot].fresh,
            };
            self.derived[slot].append(fresh);
        }
    }

    /// With `new_atom`, finds only the solutions whose first new row is that atom's. Says
    /// whether the rule added a row.
    fn run_rule(
        &mut self,
        member: usize,
        index: usize,
        new_atom: Option<usize>,
        slots: &Range<usize>,
    ) -> Result<bool, Stopped> {
        let context = self.context;
        let rules = &self.stage.members[member].rules;
        let (id, sources) = &rules[index];
        let head = &context.program.rules[*id].head;
        let is_head = |&slot: &usize| self.stage.derived[slot].0 == head.relation;
        let slot = slots
            .clone()
            .find(is_head)
            .expect("the head is the stratum's");
        let nothing = Table::new(head.terms.len());
        // A chooser turns away old rows itself.
        let settled = if self.choosers[slot].is_some() {
            &nothing
        } else {
            &self.derived[slot]
        };
        let collector = &mut self.collectors[slot];
        let fresh_before = collector.fresh.len();
        let other = self.bytes - self.sizes[slot];
        let exceeds = |bytes| context.exceeds(self.share.load(bytes, other));
        let mut result = Ok(());
        if let Some(runner) = &mut self.runners[member][index] {
            let once = new_atom.is_none() && self.setting == Setting::Alone;
            let rows = |(atom, source): (usize, &'a Source)| {
                let (table, index_share) = match source {
                    Source::Whole(table) => (&**table, if once { 1.0 } else { 0.01 }),
                    Source::Slice(slot) => (&self.slices[*slot], 0.2),
                    Source::Derived(slot) => (&self.derived[*slot], 0.2),
                };
                let range = match (source, new_atom) {
                    (Source::Derived(slot), Some(new)) if atom == new => {
                        self.old_rows[*slot]..table.len()
                    }
                    (Source::Derived(slot), Some(new)) if atom < new && slots.contains(slot) => {
                        0..self.old_rows[*slot]
                    }
                    _ => 0..table.len(),
                };
                Rows {
                    table,
                    range,
                    index_share,
                }
            };
            let rows: SmallVec<[_; 8]> = sources.iter().enumerate().map(rows).collect();
            let is_sink = self.setting == Setting::Repeated && self.stage.derived[slot].1.is_none();
            let sink = Sink {
                check_repeats: is_sink
                    || rules.len() > 1
                    || new_atom.is_some()
                    || !settled.is_empty(),
                collector,
                settled,
                elsewhere: None,
                exceeds: &exceeds,
            };
            result = runner.run(&rows, &[], self.setting, &self.calculator, sink);
        } else {
            let value = |term: &Term| match term {
                Term::Constant(constant) => context.values.constant(constant),
                Term::Variable(_) => unreachable!("a fact is ground"),
            };
            collector.insert(settled, &head.terms.iter().map(value).collect::<Vec<_>>());
        }
        self.sizes[slot] = collector.bytes(settled);
        self.bytes = other + self.sizes[slot];
        if result.is_ok() && exceeds(self.sizes[slot]) {
            result = Err(Interruption::OUT_OF_MEMORY);
        }
        let rows = settled.len() + collector.fresh.len();
        result.map_err(|interruption| {
            context.stopped(&context.program.rules[*id], rows, interruption)
        })?;
        let added = collector.fresh.len() > fresh_before;
        if let Some(chooser) = &mut self.choosers[slot] {
            chooser.offer(&collector.fresh, context.program, context.values);
            collector.clear();
        }
        Ok(added)
    }
}
