//! A release that takes long enough to write for a kill to come in the middle.

use std::fs;
use std::path::{Path, PathBuf};

use regex::{Captures, Regex};

use crate::common::Sandbox;
use crate::job::paths_under;

const COPIES: usize = 40;

/// The demo, with each document many times over. Each copy has its own IDs and wording.
pub fn generate(sandbox: &Sandbox) -> PathBuf {
    let demo = Path::new(env!("CARGO_MANIFEST_DIR")).join("demo/release");
    let id = Regex::new(r#"(<(?:sentence|annotationSet|document) ID=")(\d+)"#).unwrap();
    for path in paths_under(&demo) {
        let name = path.strip_prefix(&demo).unwrap().to_str().unwrap();
        let xml = fs::read_to_string(&path).unwrap();
        sandbox.write(&format!("release/{name}"), &xml);
        let Some(document) = name.strip_prefix("fulltext/") else {
            continue;
        };
        for copy in 1..COPIES {
            let renumbered = id.replace_all(&xml, |it: &Captures| {
                format!("{}{copy}{:0>5}", &it[1], &it[2])
            });
            sandbox.write(
                &format!("release/fulltext/{copy}{document}"),
                renumbered.replace("</text>", &format!(" {copy}</text>")),
            );
        }
    }
    sandbox.path("release")
}
