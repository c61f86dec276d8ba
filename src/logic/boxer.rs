//! Reads the output of `boxer --semantics fol`.

use anyhow::{Error, Result, anyhow};

use super::formula::{Argument, Formula};

/// Boxer nests about three levels for each word.
const DEEPEST: usize = 600;

/// One formula of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    /// The comments since the formula before. Boxer writes the sentence there.
    pub comments: Vec<String>,
    pub formula: Formula,
}

/// Reads `fol(N, F).` clauses, bare formulas and lists of atoms. Errors call the file `name`.
pub fn read(text: &str, name: &str) -> Result<Vec<Entry>> {
    let mut reader = Reader {
        rest: text,
        name,
        line: 1,
        comments: Vec::new(),
    };
    let mut entries = Vec::new();
    while reader.peek().is_some() {
        entries.extend(reader.clause()?);
    }
    Ok(entries)
}

struct Reader<'a> {
    rest: &'a str,
    name: &'a str,
    line: usize,
    comments: Vec<String>,
}

impl<'a> Reader<'a> {
    fn clause(&mut self) -> Result<Option<Entry>> {
        let line = self.line;
        if self.rest.starts_with(":-") {
            return self.skip_directive().map(|()| None);
        }
        let formula = match self.symbol("a formula")? {
            "id" => {
                self.expect('(')?;
                self.arguments()?;
                None
            }
            "fol" => {
                self.expect('(')?;
                self.symbol("the formula's number")?;
                self.expect(',')?;
                let formula = self.formula(0)?;
                self.expect(')')?;
                Some(formula)
            }
            symbol => {
                let mut parts = vec![self.formula_after(symbol, 0)?];
                while self.take(',') {
                    parts.push(self.formula(0)?);
                }
                Some(Formula::And(parts))
            }
        };
        self.expect('.')?;
        Ok(formula.map(|formula| Entry {
            line,
            comments: std::mem::take(&mut self.comments),
            formula,
        }))
    }

    /// Boxer's header declares its predicates `multifile` and `dynamic`.
    fn skip_directive(&mut self) -> Result<()> {
        let (directive, rest) =
            (self.rest.split_once('.')).ok_or_else(|| self.error("a `:-` has no final `.`"))?;
        self.line += directive.matches('\n').count();
        self.rest = rest;
        Ok(())
    }

    fn formula(&mut self, depth: usize) -> Result<Formula> {
        let symbol = self.symbol("a formula")?;
        self.formula_after(symbol, depth)
    }

    fn formula_after(&mut self, symbol: &str, depth: usize) -> Result<Formula> {
        if depth >= DEEPEST {
            return Err(self.error(&format!("the formula nests more than {DEEPEST} deep")));
        }
        self.expect('(')?;
        let variable = match symbol {
            "some" | "all" => self.quantified()?,
            "not" | "and" | "or" | "imp" => String::new(),
            _ => return self.atom(symbol),
        };
        let first = self.formula(depth + 1)?;
        let formula = match symbol {
            "some" => Formula::Some(variable, Box::new(first)),
            "all" => Formula::All(variable, Box::new(first)),
            "not" => Formula::Not(Box::new(first)),
            _ => {
                self.expect(',')?;
                connect(symbol, first, self.formula(depth + 1)?)
            }
        };
        self.expect(')')?;
        Ok(formula)
    }

    fn quantified(&mut self) -> Result<String> {
        match argument(self.symbol("a variable")?) {
            Argument::Variable(variable) => self.expect(',').map(|()| variable),
            Argument::Constant(name) => Err(self.error(&format!(
                "a quantifier binds `{name}`, but a variable starts with a capital"
            ))),
        }
    }

    fn atom(&mut self, symbol: &str) -> Result<Formula> {
        let arguments = self.arguments()?;
        if arguments.len() > 2 {
            return Err(self.error(&format!(
                "`{symbol}` has {} arguments, and an atom may have 2; run Boxer without --modal",
                arguments.len()
            )));
        }
        Ok(Formula::Atom(symbol.to_owned(), arguments))
    }

    /// Up to and including the closing parenthesis.
    fn arguments(&mut self) -> Result<Vec<Argument>> {
        let mut arguments = Vec::new();
        while arguments.is_empty() || self.take(',') {
            arguments.push(argument(self.symbol("a variable or constant")?));
        }
        if self.peek() == Some('(') {
            return Err(self.error(
                "an argument cannot have arguments; run Boxer with --semantics fol, \
                 whose connectives are some, all, and, or, imp and not",
            ));
        }
        self.expect(')')?;
        Ok(arguments)
    }

    fn symbol(&mut self, wanted: &str) -> Result<&'a str> {
        let length = match self.peek() {
            Some('\'') => (self.rest[1..].find(['\'', '\n']))
                .filter(|&end| self.rest[1 + end..].starts_with('\''))
                .map_or(0, |end| end + 2),
            _ => {
                let in_symbol = |next: char| next.is_alphanumeric() || next == '_' || next == '-';
                self.rest.len() - self.rest.trim_start_matches(in_symbol).len()
            }
        };
        if length == 0 {
            return Err(self.unexpected(wanted));
        }
        let (symbol, rest) = self.rest.split_at(length);
        self.rest = rest;
        Ok(symbol.trim_matches('\''))
    }

    fn expect(&mut self, wanted: char) -> Result<()> {
        match self.take(wanted) {
            true => Ok(()),
            false => Err(self.unexpected(&format!("`{wanted}`"))),
        }
    }

    fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.rest = &self.rest[wanted.len_utf8()..];
        }
        found
    }

    /// The next character that is neither space nor in a comment.
    fn peek(&mut self) -> Option<char> {
        let mut line = self.line;
        loop {
            // Files that were joined together have a byte order mark at each seam.
            let rest =
                (self.rest).trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            line += self.rest[..self.rest.len() - rest.len()]
                .matches('\n')
                .count();
            self.rest = rest;
            if !rest.starts_with('%') {
                // At the end of the file, an error belongs to the last line that had something.
                let next = rest.chars().next()?;
                self.line = line;
                return Some(next);
            }
            let (comment, rest) = rest.split_at(rest.find(['\n', '\r']).unwrap_or(rest.len()));
            (self.comments).push(comment.trim_start_matches('%').trim().to_owned());
            self.rest = rest;
        }
    }

    fn unexpected(&self, wanted: &str) -> Error {
        let found: String = (self.rest.chars())
            .take_while(|next| !next.is_whitespace())
            .take(20)
            .collect();
        match found.is_empty() {
            true => self.error(&format!("expected {wanted}, but the file ends")),
            false => self.error(&format!("expected {wanted}, found {found:?}")),
        }
    }

    fn error(&self, cause: &str) -> Error {
        anyhow!("{}:{}: {cause}", self.name, self.line)
    }
}

fn connect(connective: &str, left: Formula, right: Formula) -> Formula {
    match connective {
        "and" => Formula::And(vec![left, right]),
        "or" => Formula::Or(vec![left, right]),
        _ => Formula::Implies(Box::new(left), Box::new(right)),
    }
}

fn argument(name: &str) -> Argument {
    match name.starts_with(|first: char| first.is_uppercase() || first == '_') {
        true => Argument::Variable(name.to_owned()),
        false => Argument::Constant(name.to_owned()),
    }
}

/// A predicate symbol's parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Predicate {
    /// `n`, `v`, `a`, `r`, `name`, `number` or `time`; empty for `eq`, `card` and foreign symbols.
    pub kind: &'static str,
    /// In lower case, with `C33` and its like decoded.
    pub lemma: String,
    /// Boxer cuts symbols short, so the lemma may only begin a word.
    pub cut: bool,
}

impl Predicate {
    pub fn new(symbol: &str) -> Self {
        const LONGEST: usize = 31;
        let with_sense = |kind| {
            let lemma = symbol.strip_prefix(kind)?;
            Some((
                kind,
                lemma.strip_prefix(|sense: char| sense.is_ascii_digit())?,
            ))
        };
        let number = || symbol.strip_prefix('c')?.strip_suffix("number");
        let (kind, lemma) = (["n", "v", "a", "r"].into_iter().find_map(with_sense))
            .or_else(|| (symbol.get(3..6) == Some("nam")).then(|| ("name", &symbol[6..])))
            .or_else(|| Some(("number", number()?)))
            .or_else(|| Some(("time", symbol.strip_prefix("t_")?)))
            .filter(|(_, lemma)| !lemma.is_empty())
            .unwrap_or(("", symbol));
        Self {
            kind,
            lemma: decode(lemma).to_lowercase(),
            cut: symbol.len() >= LONGEST,
        }
    }
}

/// `C45` is a hyphen. Digits may follow a code, so it takes three only if they start with 1 or 2.
fn decode(lemma: &str) -> String {
    let mut pieces = lemma.split('C');
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let width = if piece.starts_with(['1', '2']) { 3 } else { 2 };
        match piece.get(..width).and_then(|code| code.parse::<u8>().ok()) {
            Some(code) if code > b' ' => {
                decoded.extend([char::from(code)].into_iter().chain(piece[width..].chars()))
            }
            _ => decoded.extend(["C", piece]),
        }
    }
    decoded
}
