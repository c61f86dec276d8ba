//! The learning curve, as SVG.

use std::fmt;

use quick_xml::escape::escape;

use super::Comparison;

const LEFT: f64 = 60.0;
const RIGHT: f64 = 520.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 340.0;
/// Okabe and Ito's, which the colour-blind can tell apart. The baseline is black.
const COLOURS: [&str; 7] = [
    "#000000", "#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
];

/// F1 against the number of originals, on a logarithmic axis. The comparisons have the same rows.
pub struct Curve<'a>(pub &'a [Comparison]);

impl Curve<'_> {
    /// The shares of the training data at which to compare.
    pub const SHARES: [f64; 5] = [0.05, 0.1, 0.25, 0.5, 1.0];
    /// How the file begins.
    pub const MARK: &'static str = "<!-- A learning curve drawn by framelog -->\n";
}

impl fmt::Display for Curve<'_> {
    fn fmt(&self, svg: &mut fmt::Formatter) -> fmt::Result {
        let Some(first) = self.0.first() else {
            return Ok(());
        };
        let size = |point: &Comparison| (point.rows[0].originals as f64).ln();
        let rows = self.0.iter().flat_map(|point| &point.rows);
        let (lowest, highest) = extent(rows.map(|row| row.overall.f1));
        let step = if highest - lowest > 16.0 { 5.0 } else { 2.0 };
        let (lowest, highest) = ((lowest / step).floor(), (highest / step).floor() + 1.0);
        let (smallest, largest) = extent(self.0.iter().map(size));
        let x = |point| {
            let share = (size(point) - smallest) / (largest - smallest).max(f64::EPSILON);
            LEFT + 15.0 + share * (RIGHT - LEFT - 30.0)
        };
        let y = |f1: f64| BOTTOM - (f1 / step - lowest) / (highest - lowest) * (BOTTOM - TOP);
        let text = |x: f64, y: f64, anchor: &str, colour: &str, words: &str| {
            let words = escape(words);
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#
            )
        };

        let longest_name = first.rows.iter().map(|row| row.rules.len()).max();
        let width = RIGHT + 40.0 + 8.0 * longest_name.unwrap_or(0) as f64;
        let height = (BOTTOM + 55.0).max(TOP + 20.0 * (first.rows.len() + 1) as f64);
        svg.write_str(Self::MARK)?;
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">"#
        )?;
        writeln!(svg, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        let title = format!("F1 on {}, in {}", first.part.name(), first.convention);
        writeln!(svg, "{}", text(LEFT, 22.0, "start", "black", &title))?;
        for line in lowest as i32..=highest as i32 {
            let (f1, at) = (f64::from(line) * step, y(f64::from(line) * step));
            writeln!(
                svg,
                r##"<path d="M{LEFT} {at:.1}H{RIGHT}" stroke="#ddd"/>"##
            )?;
            let label = text(LEFT - 8.0, at + 4.0, "end", "black", &f1.to_string());
            writeln!(svg, "{label}")?;
        }
        for point in self.0 {
            let originals = point.rows[0].originals.to_string();
            let label = text(x(point), BOTTOM + 20.0, "middle", "black", &originals);
            writeln!(svg, "{label}")?;
        }
        let (middle, axis) = ((LEFT + RIGHT) / 2.0, "Original training annotations");
        writeln!(
            svg,
            "{}",
            text(middle, BOTTOM + 42.0, "middle", "black", axis)
        )?;
        for (index, row) in first.rows.iter().enumerate() {
            let colour = COLOURS[index % COLOURS.len()];
            let mut points = Vec::new();
            for point in self.0 {
                let (x, y) = (x(point), y(point.rows[index].overall.f1));
                writeln!(
                    svg,
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{colour}"/>"#
                )?;
                points.push(format!("{x:.1},{y:.1}"));
            }
            let points = points.join(" ");
            writeln!(
                svg,
                r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>"#
            )?;
            let at = TOP + 20.0 * (index + 1) as f64;
            writeln!(
                svg,
                "{}",
                text(RIGHT + 15.0, at, "start", colour, &row.rules)
            )?;
        }
        writeln!(svg, "</svg>")
    }
}

fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, f64::MIN), |(low, high), value| {
        (low.min(value), high.max(value))
    })
}
