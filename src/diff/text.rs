//! A diff for reading.

use std::fmt::{self, Write};

use anstyle::Style;

use super::{Change, Diff, Tally, Totals};
use crate::augment::Standing;
use crate::style::{BAD, CHANGED, Columns, FAINT, GOOD, HEADING, counted, grouped, more, paint};

impl Change {
    fn mark(self) -> (Style, char) {
        match self {
            Self::Gained => (GOOD, '+'),
            Self::Lost => (BAD, '-'),
            Self::Relabelled => (CHANGED, '~'),
        }
    }

    fn paint(self, text: impl fmt::Display) -> String {
        let (style, sign) = self.mark();
        paint(style, format_args!("{sign}{text}"))
    }
}

impl fmt::Display for Tally {
    /// Such as `+12 -3`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counts = [
            (Change::Gained, self.gained),
            (Change::Lost, self.lost),
            (Change::Relabelled, self.relabelled),
        ];
        let shown: Vec<_> = (counts.into_iter().filter(|&(_, count)| count > 0))
            .map(|(change, count)| change.paint(grouped(count)))
            .collect();
        out.write_str(&shown.join(" "))
    }
}

impl Diff {
    /// With colour, and with at most `limit` rows in each list.
    pub fn text(&self, limit: usize) -> String {
        let mut text = String::new();
        self.write(&mut text, limit)
            .expect("a string takes anything");
        if let Some(sentences) = &self.new_sentences {
            text += &format!("\n{}", sentences.text(limit));
        }
        text
    }

    fn write(&self, out: &mut String, limit: usize) -> fmt::Result {
        let (before, after) = (&self.before.rules, &self.after.rules);
        if self.is_empty() {
            return writeln!(
                out,
                "No change: {before} and {after} give the same {} and the same {}.",
                counted(self.after.equivalences.total(), "equivalence"),
                counted(self.after.transfers, "transfer"),
            );
        }
        let mut pairs = Tally::default();
        (self.equivalences.iter()).for_each(|pair| pairs.add(pair.change));
        let Tally {
            gained,
            lost,
            relabelled,
        } = self.annotations;
        writeln!(
            out,
            "From {before} to {after}: {} gained and {} lost; {} gained, {} lost and {} relabelled\n",
            counted(pairs.gained, "equivalence"),
            grouped(pairs.lost),
            counted(gained, "annotation"),
            grouped(lost),
            grouped(relabelled),
        )?;
        write!(out, "{}", self.totals())?;

        let mut rules = Columns::new(0, &[1, 2]);
        rules.header(["By rule", "equivalences", "annotations"]);
        for rule in &self.by_rule {
            let [pairs, lines] = [rule.equivalences, rule.annotations].map(|n| n.to_string());
            rules.row([format!("  {}", rule.rule), pairs, lines]);
        }
        write!(out, "\n{rules}")?;

        if !self.by_frame.is_empty() {
            let mut frames = Columns::new(0, &[1]);
            frames.header(["By frame", "annotations"]);
            for frame in self.by_frame.iter().take(limit) {
                frames.row([format!("  {}", frame.frame), frame.annotations.to_string()]);
            }
            write!(out, "\n{frames}{}", more(self.by_frame.len(), limit))?;
        }
        for kind in self.equivalences.chunk_by(|a, b| a.change == b.change) {
            let title = match kind[0].change {
                Change::Gained => "Equivalences gained",
                _ => "Equivalences lost",
            };
            let mut table = Columns::new(0, &[1]);
            table.header([title, "annotations", "rule", "FrameNet"]);
            for pair in kind.iter().take(limit) {
                table.row([
                    format!(
                        "  {} {}.{} = {}.{}",
                        pair.change.paint(""),
                        pair.frame,
                        pair.element,
                        pair.other_frame,
                        pair.other
                    ),
                    grouped(pair.annotations),
                    pair.rule.clone(),
                    match pair.framenet {
                        Standing::Agree => "links them".to_owned(),
                        Standing::Contradict => paint(CHANGED, "links otherwise"),
                        Standing::Undeclared => "is silent".to_owned(),
                    },
                ]);
            }
            write!(out, "\n{table}{}", more(kind.len(), limit))?;
        }
        if !self.examples.is_empty() {
            writeln!(out, "\n{}", paint(HEADING, "Examples"))?;
        }
        for example in &self.examples {
            let (sign, id) = (example.change.paint(""), &example.id);
            let source = paint(FAINT, format_args!("from {}", example.source_frame));
            writeln!(out, "  {sign} {id}  {source}")?;
            match (&example.before, &example.after) {
                (Some(was), Some(now)) => writeln!(out, "    was  {was}\n    now  {now}")?,
                (Some(only), _) | (_, Some(only)) => writeln!(out, "    {only}")?,
                (None, None) => {}
            }
        }
        Ok(())
    }

    fn totals(&self) -> Columns {
        type Figure = fn(&Totals) -> usize;
        let figures: [(&str, Figure); 7] = [
            ("equivalences", |side| side.equivalences.total()),
            ("  that FrameNet links", |side| side.equivalences.agree),
            ("  that it links otherwise", |side| {
                side.equivalences.contradict
            }),
            ("transfers", |side| side.transfers),
            ("  with a real target", |side| side.with_real_target),
            ("frames with an annotation", |side| {
                side.coverage.frames_with_an_annotation
            }),
            ("  with ten or more", |side| {
                side.coverage.frames_with_ten_or_more
            }),
        ];
        let mut table = Columns::new(0, &[1, 2, 3]);
        table.header(["Totals", &self.before.rules, &self.after.rules]);
        for (name, figure) in figures {
            let (before, after) = (figure(&self.before), figure(&self.after));
            let change = Tally {
                gained: after.saturating_sub(before),
                lost: before.saturating_sub(after),
                relabelled: 0,
            };
            let name = format!("  {name}");
            table.row([name, grouped(before), grouped(after), change.to_string()]);
        }
        table
    }
}
