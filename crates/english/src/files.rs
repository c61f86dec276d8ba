//! Reads the files of a spaCy model.

use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::{Cause, ModelError};

const MODEL: (&str, &str, &str) = ("en", "core_web_sm", "3.8.0");

#[derive(Clone, Copy)]
pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    /// Refuses other models: their layers, features and affixes may differ from those built in.
    pub fn open(path: &'a Path) -> Result<Self, ModelError> {
        #[derive(Deserialize)]
        struct Meta {
            lang: String,
            name: String,
            version: String,
        }
        let folder = Self(path);
        folder.json(
            "meta.json",
            |Meta {
                 lang,
                 name,
                 version,
             }| {
                if (lang.as_str(), name.as_str(), version.as_str()) == MODEL {
                    return Ok(folder);
                }
                let (l, n, v) = MODEL;
                Err(
                    format!("this is {lang}_{name} {version}, but the parser needs {l}_{n} {v}")
                        .into(),
                )
            },
        )
    }

    pub fn json<Stored: DeserializeOwned, Built>(
        self,
        name: &str,
        build: impl FnOnce(Stored) -> Result<Built, Cause>,
    ) -> Result<Built, ModelError> {
        self.read(name, |bytes| build(serde_json::from_slice(bytes)?))
    }

    pub fn msgpack<Stored: DeserializeOwned, Built>(
        self,
        name: &str,
        build: impl FnOnce(Stored) -> Result<Built, Cause>,
    ) -> Result<Built, ModelError> {
        self.read(name, |bytes| build(rmp_serde::from_slice(bytes)?))
    }

    fn read<Built>(
        self,
        name: &str,
        build: impl FnOnce(&[u8]) -> Result<Built, Cause>,
    ) -> Result<Built, ModelError> {
        let path = self.0.join(name);
        std::fs::read(&path)
            .map_err(Cause::from)
            .and_then(|bytes| build(&bytes))
            .map_err(|cause| ModelError {
                path,
                cause: cause.to_string(),
            })
    }
}
