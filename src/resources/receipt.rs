//! The list of a cached resource's files, by which a later run notices damage.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::fingerprint::Fingerprint;

const NAME: &str = "receipt.json";

#[derive(Serialize, Deserialize)]
struct Item {
    name: PathBuf,
    modified: SystemTime,
    fingerprint: Fingerprint,
}

/// Records the files `names` of `folder` as sound.
pub fn issue(folder: &Path, names: Vec<PathBuf>) -> io::Result<()> {
    let item = |name: PathBuf| {
        let path = folder.join(&name);
        let file = File::options().write(true).open(&path)?;
        // Otherwise a power cut could leave a sound receipt for lost contents.
        file.sync_all()?;
        Ok(Item {
            name,
            modified: file.metadata()?.modified()?,
            fingerprint: Fingerprint::of(&path)?,
        })
    };
    let items: io::Result<Vec<_>> = names.into_iter().map(item).collect();
    write(folder, &items?)
}

/// Whether `folder` is as its receipt says. Reads only the files whose time has changed.
pub fn holds(folder: &Path) -> bool {
    let bytes = fs::read(folder.join(NAME)).unwrap_or_default();
    let mut items: Vec<Item> = serde_json::from_slice(&bytes).unwrap_or_default();
    let mut touched = false;
    for item in &mut items {
        let path = folder.join(&item.name);
        let found = fs::metadata(&path).and_then(|file| Ok((file.len(), file.modified()?)));
        match found {
            Ok(found) if found == (item.fingerprint.bytes, item.modified) => {}
            // A copied or restored cache has new times and good contents.
            Ok((_, modified)) if item.fingerprint.matches(&path) => {
                item.modified = modified;
                touched = true;
            }
            _ => return false,
        }
    }
    if touched {
        // A read-only cache is still good, only slower to check.
        let _ = write(folder, &items);
    }
    !items.is_empty()
}

fn write(folder: &Path, items: &[Item]) -> io::Result<()> {
    // `File::create` follows the umask, so that a shared cache stays readable.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    fs::write(draft.path(), serde_json::to_vec(items)?)?;
    draft.persist(folder.join(NAME))?;
    Ok(())
}
