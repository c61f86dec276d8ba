//! The relations that a labelling rule set must define, and the events that their rows make.

use std::collections::BTreeMap;

use anyhow::Result;
use foldhash::HashMap;
use framelog_datalog::engine::Database;
use framelog_datalog::program::RelationId;
use framelog_datalog::values::Value;

use super::phrase::Phrases;
use super::{Argument, Batch, Event, Evoked};

use crate::rule_set::RuleSet;

const DEFINITIONS: &str = "lib/label-events.dl";

/// Each starts with a sentence and a token.
const NAMES: [&str; 8] = [
    "event",
    "event_class",
    "event_role",
    "event_frame",
    "event_element",
    "event_other",
    "event_particle",
    "phrase_includes",
];

#[derive(Clone, Copy)]
pub(super) struct Contract {
    pub relations: [RelationId; NAMES.len()],
}

impl Contract {
    pub fn of(rules: &RuleSet) -> Result<Self> {
        let otherwise = "include \"label/default.dl\"";
        let relations = rules.require(NAMES, DEFINITIONS, "cannot label", otherwise)?;
        Ok(Self { relations })
    }

    /// Those whose rows are labels: classes, roles, frames and elements.
    pub fn labels(&self) -> &[RelationId] {
        &self.relations[1..5]
    }

    /// The events of each sentence, in order. A row about a token that does not exist is ignored,
    /// and of several classes or frames the first by name is taken.
    pub fn events(self, database: &mut Database, batch: &Batch) -> Result<Vec<Vec<Event>>> {
        database.derive(&self.relations)?;
        let mut tables = Vec::new();
        for relation in self.relations {
            tables.push(database.table(relation)?);
        }
        let [
            events,
            classes,
            roles,
            frames,
            elements,
            others,
            particles,
            includes,
        ] = &tables[..]
        else {
            unreachable!("there is a table for each name")
        };
        let text = |symbol: Value| database.values.text(symbol).to_owned();
        let mut included: HashMap<_, Vec<_>> = HashMap::default();
        for row in includes.rows() {
            included
                .entry([row[0], row[1], row[2]])
                .or_default()
                .push(row[3]);
        }
        let phrases: Vec<_> = (batch.sentences.iter().zip(batch.trees.iter()))
            .map(|(sentence, tree)| Phrases::new(sentence, tree, &batch.trees))
            .collect();
        let place = |sentence: Value, token: Value| phrases.get(sentence as usize)?.place(token);
        let mut found = BTreeMap::new();
        for row in events.rows() {
            if let Some(verb) = place(row[0], row[1]) {
                let event = Event {
                    verb,
                    lemma: text(row[2]),
                    ..Event::default()
                };
                keep_least(found.entry([row[0], row[1]]).or_insert(None), event, |it| {
                    &it.lemma
                });
            }
        }
        let mut update = |table: &framelog_datalog::table::Table,
                          change: &dyn Fn(&mut Event, &[Value])| {
            for row in table.rows() {
                if let Some(Some(event)) = found.get_mut(&[row[0], row[1]]) {
                    change(event, row);
                }
            }
        };
        let argument = |row: &[Value]| {
            let words = included
                .get(&[row[0], row[1], row[3]])
                .map_or(&[][..], |it| it);
            let (head, tokens) = phrases[row[0] as usize].phrase(row[3], words, row[1])?;
            Some(Argument {
                role: text(row[2]),
                start: tokens.start,
                end: tokens.end,
                head,
            })
        };
        update(classes, &|event, row| {
            keep_least(&mut event.class, text(row[2]), |it| it);
        });
        update(particles, &|event, row| {
            event.particle = event.particle.max(place(row[0], row[2]));
        });
        update(frames, &|event, row| {
            let frame = Evoked {
                name: text(row[2]),
                unit: text(row[3]),
                elements: Vec::new(),
            };
            keep_least(&mut event.frame, frame, |it| &it.name);
        });
        update(roles, &|event, row| event.args.extend(argument(row)));
        update(others, &|event, row| event.others.extend(argument(row)));
        update(elements, &|event, row| {
            if let Some(frame) = &mut event.frame {
                frame.elements.extend(argument(row));
            }
        });
        let mut by_sentence = vec![Vec::new(); batch.sentences.len()];
        for ([sentence, _], event) in found {
            let sentence = sentence as usize;
            add(
                event,
                &mut by_sentence[sentence],
                &batch.sentences[sentence].verbs,
            );
        }
        Ok(by_sentence)
    }
}

fn keep_least<T>(kept: &mut Option<T>, new: T, name: fn(&T) -> &String) {
    if kept.as_ref().is_none_or(|old| name(&new) < name(old)) {
        *kept = Some(new);
    }
}

/// One of the user's tokens, such as `buy-and-hold`, may hold two verbs. It keeps the last.
fn add(event: Option<Event>, events: &mut Vec<Event>, asked: &[usize]) {
    let Some(mut event) = event.filter(|it| asked.is_empty() || asked.contains(&it.verb)) else {
        return;
    };
    let elements = event.frame.as_mut().map(|frame| &mut frame.elements);
    for list in [&mut event.args, &mut event.others]
        .into_iter()
        .chain(elements)
    {
        list.sort_by(|a, b| (a.start, a.head, &a.role).cmp(&(b.start, b.head, &b.role)));
        list.dedup();
    }
    event.particle = event.particle.filter(|&particle| particle != event.verb);
    events.pop_if(|last| last.verb == event.verb);
    events.push(event);
}
