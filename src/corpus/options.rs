//! The choices that decide which annotations a run sees.

use std::convert::Infallible;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::cache::Cache;
use crate::framenet::{Release, Source, declare_language, demo};
use crate::resources::{self, Version};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub framenet: ReleaseChoice,
    pub sources: Vec<Source>,
    pub split: SplitChoice,
    /// The share of training sentences to keep: above 0 and at most 1.
    pub train_share: f64,
    pub seed: u64,
    /// Files and folders with the user's own annotations.
    pub annotations: Vec<PathBuf>,
    /// Whether they take the place of the release's.
    pub annotations_only: bool,
    /// A BCP 47 tag, for data that declares none.
    pub language: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            framenet: ReleaseChoice::V1_7,
            sources: Source::ALL.to_vec(),
            split: SplitChoice::Standard,
            train_share: 1.0,
            seed: 0,
            annotations: Vec::new(),
            annotations_only: false,
            language: None,
        }
    }
}

impl Options {
    /// The release with the user's annotations added, for a caller that makes several corpora.
    pub fn load_release(&self, cache: &Cache) -> Result<Arc<Release>> {
        let (paths, is_alone) = (&self.annotations, self.annotations_only);
        ensure!(
            !(is_alone && paths.is_empty()),
            "--annotations-only needs --annotations"
        );
        if paths.is_empty() {
            return self.framenet.load(cache);
        }
        let base = || self.framenet.load(cache).map(Arc::unwrap_or_clone);
        let base_stamp = || self.framenet.stamp(cache);
        Release::with_own(base, base_stamp, paths, is_alone, cache).map(Arc::new)
    }

    /// The language that the release or `--language` declares. The two must agree.
    pub(super) fn language_of(&self, release: &Release) -> Result<Option<String>> {
        let mut language = release.language.clone();
        if let Some(given) = &self.language {
            declare_language(&mut language, given).context("--language")?;
        }
        Ok(language)
    }

    pub fn is_share(number: f64) -> bool {
        number > 0.0 && number <= 1.0
    }
}

impl ReleaseChoice {
    /// Reads the release, and fetches it first if need be.
    pub fn load(&self, cache: &Cache) -> Result<Arc<Release>> {
        match self.path(cache)? {
            Some(path) => Release::load(&path, cache).map(Arc::new),
            None => Ok(Arc::new(demo::release())),
        }
    }

    /// Changes whenever the release's files do, and is much quicker than reading them.
    pub fn stamp(&self, cache: &Cache) -> Result<u128> {
        self.path(cache)?
            .map_or(Ok(0), |path| Release::stamp(&path))
    }

    fn path(&self, cache: &Cache) -> Result<Option<PathBuf>> {
        Ok(Some(match self {
            Self::Demo => return Ok(None),
            Self::V1_7 => resources::framenet(Version::V1_7, cache)?,
            Self::V1_5 => resources::framenet(Version::V1_5, cache)?,
            Self::Path(path) => path.clone(),
        }))
    }
}

/// Defines a choice among a few words or a path, written as one string everywhere.
macro_rules! word_or_path {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal,)* _ => $path:ident }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(from = "String", into = "String")]
        pub enum $name {
            $($variant,)*
            $path(PathBuf),
        }

        impl From<String> for $name {
            fn from(text: String) -> Self {
                match text.to_ascii_lowercase().as_str() {
                    $($word => Self::$variant,)*
                    _ => Self::$path(text.into()),
                }
            }
        }

        impl FromStr for $name {
            type Err = Infallible;

            fn from_str(text: &str) -> Result<Self, Infallible> {
                Ok(text.to_owned().into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Self::$variant => formatter.write_str($word),)*
                    Self::$path(path) => path.display().fmt(formatter),
                }
            }
        }

        impl From<$name> for String {
            fn from(choice: $name) -> Self {
                choice.to_string()
            }
        }
    };
}

word_or_path! {
    /// A release by name, the built-in demo, or a folder or zip.
    ReleaseChoice { V1_7 = "1.7", V1_5 = "1.5", Demo = "demo", _ => Path }
}

word_or_path! {
    /// Which documents are dev and test.
    SplitChoice { Standard = "standard", None = "none", _ => File }
}
