//! Colour and layout for reports. They are written with colour, and `anstream` strips it from
//! pipes and under NO_COLOR.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
use indicatif::HumanCount;

pub const HEADING: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const CHANGED: Style = AnsiColor::Yellow.on_default();
pub const NAME: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The text without its colour.
pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// "1,234".
pub fn grouped(count: usize) -> String {
    HumanCount(count as u64).to_string()
}

/// "1 answer", "1,234 answers".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// The end of an error's message, or nothing.
pub fn did_you_mean(near: Option<&str>) -> String {
    near.map_or(String::new(), |near| format!("; did you mean `{near}`?"))
}

/// The line that ends a list of `count` items which was cut at `limit`, or nothing.
pub fn more(count: usize, limit: usize) -> String {
    match count.saturating_sub(limit) {
        0 => String::new(),
        more => paint(FAINT, format_args!("  … and {} more", grouped(more))) + "\n",
    }
}

/// Rows whose cells line up. Cells may have colour.
pub struct Columns {
    indent: usize,
    /// The columns that are set to the right, as numbers are.
    right: &'static [usize],
    rows: Vec<Vec<String>>,
}

impl Columns {
    pub fn new(indent: usize, right: &'static [usize]) -> Self {
        Self {
            indent,
            right,
            rows: Vec::new(),
        }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<String>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    pub fn header(&mut self, cells: impl IntoIterator<Item = impl Display>) {
        self.row(cells.into_iter().map(|cell| paint(HEADING, cell)));
    }
}

impl Display for Columns {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let width_of = |cell: &str| plain(cell).chars().count();
        let mut widths = vec![0; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = width_of(cell).max(*width);
            }
        }
        for row in &self.rows {
            let mut line = " ".repeat(self.indent);
            for (column, cell) in row.iter().enumerate() {
                let padding = " ".repeat(widths[column] - width_of(cell));
                match self.right.contains(&column) {
                    true => line.extend([&padding, cell, "  "]),
                    false => line.extend([cell, &padding, "  "]),
                }
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
