//! A checked rule file: one that we ship, or the user's.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use framelog_datalog::diagnostic::closest;
use framelog_datalog::files::{Layout, Place};
use framelog_datalog::program::{DirectiveKind, Program, RelationId};
use framelog_datalog::{Entry, Loaded, load, load_query, load_with};
use framelog_rules::LIBRARY;

use crate::facts::{SUPPLIED, VOCABULARY};
use crate::fixpoint::signature;
use crate::style::did_you_mean;

pub struct RuleSet {
    /// As the user gave it.
    pub name: String,
    pub loaded: Loaded,
    /// Where the files of its own `.input` relations lie.
    pub folder: PathBuf,
}

/// The names of the shipped rule sets. Those of the examples start with `examples/`.
pub fn shipped_names() -> impl Iterator<Item = &'static str> + Clone {
    let files = LIBRARY
        .iter()
        .filter_map(|(name, _)| name.strip_suffix(".dl"));
    files.filter(|name| !name.starts_with("lib/"))
}

/// The shipped rule set that `name` means, if it means one and not a file.
pub fn shipped_name(name: &str) -> Option<&'static str> {
    // `bauer-rambow` is short for `valence/bauer-rambow`, and `valence` for `valence/default`.
    let spellings = [
        name,
        &format!("valence/{name}"),
        &format!("label/{name}"),
        &format!("{name}/default"),
    ];
    let find = |name| shipped_names().find(|shipped| shipped.eq_ignore_ascii_case(name));
    spellings.into_iter().find_map(find)
}

/// A rule set's name or path, in a form that means the same from any folder.
pub fn recordable(rules: &str) -> Result<String> {
    Ok(match shipped_name(rules) {
        Some(name) => name.to_owned(),
        None => std::path::absolute(rules)?.display().to_string(),
    })
}

impl RuleSet {
    /// `name` is a shipped rule set's, or the path of a file.
    pub fn load(name: &str) -> Result<Self> {
        let (rule_set, ()) = Self::open(name, |entry| Ok((load(entry, LIBRARY)?, ())))?;
        Ok(rule_set)
    }

    /// With a further relation, whose rows are the answers to `query`. The query may read the
    /// vocabulary, unless the rules declare something that clashes with it.
    pub fn load_with_query(name: &str, query: &str) -> Result<(Self, RelationId)> {
        Self::open(name, |entry| with_query(entry, query))
    }

    /// Rules that are in no file. They can include the shipped files.
    pub fn of_text(name: &str, text: &str) -> Result<Self> {
        let loaded = load(Entry::Text { name, text }, LIBRARY)?;
        Ok(Self::checked(name, loaded))
    }

    /// As [`Self::load_with_query`], for rules that are in no file.
    pub fn of_text_with_query(name: &str, text: &str, query: &str) -> Result<(Self, RelationId)> {
        let (loaded, answers) = with_query(Entry::Text { name, text }, query)?;
        Ok((Self::checked(name, loaded), answers))
    }

    /// A file of the library, such as `lib/vocabulary.dl`.
    pub fn library_file(file: &str) -> Self {
        Self {
            name: file.to_owned(),
            loaded: load(Entry::Shipped(file), LIBRARY).expect("the library is valid"),
            folder: PathBuf::new(),
        }
    }

    pub fn program(&self) -> &Program {
        &self.loaded.program
    }

    /// The relations of these names, if they have the columns that the library's `file` gives
    /// them. If not, the error says what the rule set `fails` to do, and what to do `otherwise`.
    pub fn require<const N: usize>(
        &self,
        names: [&str; N],
        file: &str,
        fails: &str,
        otherwise: &str,
    ) -> Result<[RelationId; N]> {
        let library = Self::library_file(file);
        let (program, library) = (self.program(), library.program());
        let mut found = [0; N];
        for (name, found) in names.into_iter().zip(&mut found) {
            let expected =
                &library.relations[library.relation_named(name).expect("the library has it")];
            match program.relation_named(name) {
                Some(id) if program.relations[id].kinds().eq(expected.kinds()) => *found = id,
                _ => bail!(
                    "{} {fails}, since it does not declare\n  {}\nAdd the line `.include \"{file}\"`, or {otherwise}.",
                    self.name,
                    signature(expected)
                ),
            }
        }
        Ok(found)
    }

    /// The files that its `.input` relations read from `folder`.
    pub fn input_files(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        self.program().relations.iter().flat_map(move |relation| {
            let inputs = relation.directives_of(DirectiveKind::Input);
            inputs.filter_map(
                move |input| match Layout::new(relation, input).ok()?.place {
                    Place::File(name) => Some(folder.join(name)),
                    Place::Terminal => None,
                },
            )
        })
    }

    fn open<T>(name: &str, read: impl FnOnce(Entry) -> Result<(Loaded, T)>) -> Result<(Self, T)> {
        let path = Path::new(name);
        let (loaded, extra) = match shipped_name(name) {
            Some(shipped) => read(Entry::Shipped(&format!("{shipped}.dl")))?,
            None if path.exists() => read(Entry::File(path))?,
            None => {
                let with_extension = format!("{name}.dl");
                let near = Some(with_extension.as_str()).filter(|file| Path::new(file).is_file());
                let stem = path
                    .file_stem()
                    .and_then(|stem| stem.to_str())
                    .unwrap_or(name);
                let near = near
                    .or(shipped_name(stem))
                    .or_else(|| closest(stem, shipped_names()));
                bail!(
                    "there is no rule file or shipped rule set `{name}`{}\nThe shipped rule sets are {}.",
                    did_you_mean(near),
                    shipped_names().collect::<Vec<_>>().join(", ")
                );
            }
        };
        Ok((Self::checked(name, loaded), extra))
    }

    fn checked(name: &str, mut loaded: Loaded) -> Self {
        for warning in crate::explain::check_templates(&loaded.program) {
            loaded.warnings.push(&loaded.program.sources, warning);
        }
        Self {
            name: name.to_owned(),
            loaded,
            folder: (Path::new(name).parent().map(Path::to_owned)).unwrap_or_default(),
        }
    }
}

fn with_query(entry: Entry, query: &str) -> Result<(Loaded, RelationId)> {
    let includes = [SUPPLIED, VOCABULARY].map(|file| format!(".include \"{file}\""));
    let extra = (includes.iter())
        .map(|include| ("vocabulary", include.as_str()))
        .find(|&extra| load_with(entry, LIBRARY, &[extra]).is_ok());
    Ok(load_query(entry, LIBRARY, extra.as_slice(), query)?)
}
