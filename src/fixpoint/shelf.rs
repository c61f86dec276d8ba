//! The cache's derived relations. Each edit of a rule adds some, so the least used ones go.

use std::sync::Once;

use framelog_datalog::portable::Portable;

use crate::cache::{Cache, build_stamp};

const FOLDER: &str = "relations";
const MAX_BYTES: u64 = 1 << 30;
const MAX_ENTRIES: usize = 5_000;

pub(crate) struct Shelf<'a> {
    cache: &'a Cache,
    trimmed: Once,
}

impl<'a> Shelf<'a> {
    pub fn new(cache: &'a Cache) -> Self {
        Self {
            cache,
            trimmed: Once::new(),
        }
    }

    pub fn take(&self, key: u128) -> Option<Portable> {
        let portable = self.cache.load(&name(key))?;
        self.cache.touch(&name(key));
        Some(portable)
    }

    pub fn put(&self, key: u128, portable: impl FnOnce() -> Portable) {
        (self.trimmed).call_once(|| self.cache.trim(FOLDER, MAX_BYTES, MAX_ENTRIES));
        self.cache.store(&name(key), &portable());
    }
}

fn name(key: u128) -> String {
    format!("{FOLDER}/{:032x}", key ^ u128::from(build_stamp()))
}
