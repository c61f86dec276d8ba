//! A release as an entry of the cache. Its long lists go in pieces, so that it is never held twice.

use std::mem::take;

use anyhow::Result;

use super::Release;
use crate::cache::{Cache, PieceReader, PieceWriter};

/// The named fields are stored one by one, after all the rest.
macro_rules! long_lists {
    ($($($field:ident).+),*) => {
        fn put(release: &mut Release, out: &mut PieceWriter) -> Result<()> {
            let mut long = Release::default();
            long.texts.joined = take(&mut release.texts.joined);
            $(long$(.$field)+ = take(&mut release$(.$field)+);)*
            let rest = out.put(release);
            release.texts.joined = long.texts.joined;
            $(release$(.$field)+ = long$(.$field)+;)*
            rest?;
            $(out.put_list(&release$(.$field)+)?;)*
            out.put_text(&release.texts.joined)
        }

        fn get(pieces: &mut PieceReader) -> Option<Release> {
            let mut release: Release = pieces.take()?;
            $(release$(.$field)+ = pieces.take_list()?;)*
            release.texts.joined = pieces.take_text()?;
            Some(release)
        }
    };
}

long_lists!(
    sentences,
    annotations,
    texts.ends,
    wordings,
    tokens,
    targets,
    labels,
    nulls,
    marks,
    by_set_id
);

impl Release {
    /// `stamp` stands for all that the release was made from. The release ends as it began.
    pub(super) fn store(&mut self, stamp: u128, name: &str, cache: &Cache) {
        cache.store_pieces(name, |out| {
            out.put(&stamp)?;
            put(self, out)
        });
    }

    /// The entry `name`, if it is whole and was stored with this stamp.
    pub(super) fn recall(stamp: u128, name: &str, cache: &Cache) -> Option<Self> {
        let mut pieces = cache.load_pieces(name)?;
        (pieces.take::<u128>()? == stamp).then(|| get(&mut pieces))?
    }
}
