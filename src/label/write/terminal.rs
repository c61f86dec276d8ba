//! A sentence, then a small table for each of its events.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::one_line;
use crate::label::{Argument, Labelled};
use crate::style::{Columns, FAINT, GOOD, HEADING, NAME, paint};

pub fn sentence(out: &mut impl Write, labelled: &Labelled) -> io::Result<()> {
    let Labelled { sentence, events } = labelled;
    let words = sentence.words();
    writeln!(out, "{}", one_line(&sentence.text))?;
    for event in events {
        let verb = [event.verb].into_iter().chain(event.particle);
        let verb = one_line(&Vec::from_iter(verb.map(|token| words[token])).join(" "));
        let class = match &event.class {
            Some(class) => paint(NAME, class),
            None => paint(FAINT, "not in VerbNet"),
        };
        write!(out, "  {}  {class}", paint(HEADING, verb))?;
        match &event.frame {
            Some(frame) => writeln!(out, "  {}", paint(GOOD, &frame.name))?,
            None => writeln!(out)?,
        }
        let mut rows: BTreeMap<_, [String; 2]> = BTreeMap::new();
        let mut add = |column: usize, filler: &Argument, name: String| {
            let cell = &mut rows.entry((filler.start, filler.end)).or_default()[column];
            cell.extend([if cell.is_empty() { "" } else { ", " }, &name]);
        };
        (event.args.iter()).for_each(|it| add(0, it, paint(NAME, &it.role)));
        (event.others.iter()).for_each(|it| add(0, it, paint(FAINT, format!("({})", it.role))));
        let elements = event.frame.iter().flat_map(|frame| &frame.elements);
        elements.for_each(|it| add(1, it, paint(GOOD, &it.role)));
        let mut table = Columns::new(4, &[]);
        for ((start, end), [role, element]) in rows {
            let phrase = one_line(sentence.span(start, end).of(&sentence.text));
            let element = event.frame.is_some().then_some(element);
            table.row([role].into_iter().chain(element).chain([phrase]));
        }
        write!(out, "{table}")?;
    }
    writeln!(out)
}
