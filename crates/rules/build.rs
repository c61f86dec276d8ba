//! Embeds `rules/`, and generates Ascent code for the rule sets at its top level.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use framelog_datalog::{Entry, compiled, load};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../rules");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut files = Vec::new();
    for entry in WalkDir::new(&root).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "dl") {
            let name = path
                .strip_prefix(&root)?
                .to_string_lossy()
                .replace('\\', "/");
            files.push((name, fs::read_to_string(&path)?));
        }
    }
    let library: Vec<_> = files
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_str()))
        .collect();
    let mut programs = Vec::new();
    for (name, _) in library.iter().filter(|(name, _)| !name.contains('/')) {
        match load(Entry::Shipped(name), &library) {
            Ok(loaded) => programs.push(loaded.program),
            Err(errors) => errors
                .to_string()
                .lines()
                .for_each(|line| println!("cargo::error={line}")),
        }
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("library.rs"), format!("&{library:?}"))?;
    fs::write(
        Path::new(&out).join("generated.rs"),
        compiled::module(&programs),
    )?;
    Ok(())
}
