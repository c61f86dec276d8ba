//! The bytes of an entry. A piece is one value and its checksum. An entry is a single piece, or a
//! series of them, each after its length.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};

use anyhow::Result;
use memmap2::MmapOptions;
use rkyv::api::high::{HighDeserializer, HighSerializer, HighValidator};
use rkyv::bytecheck::CheckBytes;
use rkyv::rancor::Error;
use rkyv::ser::allocator::ArenaHandle;
use rkyv::util::AlignedVec;
use xxhash_rust::xxh3::xxh3_128;

/// The size of a length and of a checksum, and the alignment that rkyv needs.
const WORD: usize = size_of::<u128>();
/// Small enough to stay in the processor's cache from the checksum to the copy.
const PIECE_BYTES: usize = 1 << 19;

/// What rkyv can write, and can read back with validation.
pub trait Storable: Sized {
    fn to_bytes(&self) -> Result<AlignedVec, Error>;
    fn from_bytes(bytes: &[u8]) -> Option<Self>;
}

impl<T> Storable for T
where
    T: for<'a> rkyv::Serialize<HighSerializer<AlignedVec, ArenaHandle<'a>, Error>>,
    T::Archived: for<'a> CheckBytes<HighValidator<'a, Error>>
        + rkyv::Deserialize<T, HighDeserializer<Error>>,
{
    fn to_bytes(&self) -> Result<AlignedVec, Error> {
        rkyv::to_bytes(self)
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        rkyv::from_bytes::<T, Error>(bytes).ok()
    }
}

pub(super) fn write(file: &mut File, body: &[u8]) -> Result<()> {
    file.write_all(body)?;
    Ok(file.write_all(&xxh3_128(body).to_le_bytes())?)
}

/// The piece in these bytes of the file, which must have them.
pub(super) fn read<T: Storable>(file: &File, start: u64, length: u64) -> Option<T> {
    let mut options = MmapOptions::new();
    options
        .offset(start)
        .len(length.try_into().ok()?)
        .populate();
    // SAFETY: entries are replaced by renaming, never written in place.
    let bytes = unsafe { options.map(file) }.ok()?;
    let (body, checksum) = bytes.split_last_chunk()?;
    (xxh3_128(body).to_le_bytes() == *checksum).then(|| T::from_bytes(body))?
}

pub struct PieceWriter<'a>(&'a mut File);

impl<'a> PieceWriter<'a> {
    pub(super) fn new(file: &'a mut File) -> Self {
        Self(file)
    }

    pub fn put(&mut self, value: &impl Storable) -> Result<()> {
        let body = value.to_bytes()?;
        self.0
            .write_all(&((body.len() + WORD) as u128).to_le_bytes())?;
        write(self.0, &body)?;
        let padding = body.len().next_multiple_of(WORD) - body.len();
        Ok(self.0.write_all(&[0; WORD][..padding])?)
    }

    /// A long list, as many pieces.
    pub fn put_list<T: Clone>(&mut self, items: &[T]) -> Result<()>
    where
        Vec<T>: Storable,
    {
        self.put(&(items.len() as u64))?;
        (items.chunks(PIECE_BYTES / size_of::<T>())).try_for_each(|chunk| self.put(&chunk.to_vec()))
    }

    /// A long text, as many pieces.
    pub fn put_text(&mut self, mut text: &str) -> Result<()> {
        self.put(&(text.len() as u64))?;
        while !text.is_empty() {
            let (chunk, rest) = text.split_at(text.floor_char_boundary(PIECE_BYTES));
            self.put(&chunk.to_owned())?;
            text = rest;
        }
        Ok(())
    }
}

/// Takes values in the order in which they were put. `None` means that the entry is damaged.
pub struct PieceReader {
    file: File,
    file_length: u64,
    next: u64,
}

impl PieceReader {
    pub(super) fn new(file: File) -> Option<Self> {
        let file_length = file.metadata().ok()?.len();
        Some(Self {
            file,
            file_length,
            next: 0,
        })
    }

    pub fn take<T: Storable>(&mut self) -> Option<T> {
        let mut length = [0; WORD];
        self.file.seek(SeekFrom::Start(self.next)).ok()?;
        self.file.read_exact(&mut length).ok()?;
        let start = self.next + WORD as u64;
        let length = u64::try_from(u128::from_le_bytes(length)).ok();
        let length = length.filter(|&length| length <= self.file_length.saturating_sub(start))?;
        self.next = (start + length).next_multiple_of(WORD as u64);
        read(&self.file, start, length)
    }

    pub fn take_list<T>(&mut self) -> Option<Vec<T>>
    where
        Vec<T>: Storable,
    {
        let count = self.take_count()?;
        let mut items = Vec::with_capacity(count);
        while items.len() < count {
            items.append(&mut self.take()?);
        }
        Some(items)
    }

    pub fn take_text(&mut self) -> Option<String> {
        let count = self.take_count()?;
        let mut text = String::with_capacity(count);
        while text.len() < count {
            text.push_str(&self.take::<String>()?);
        }
        Some(text)
    }

    fn take_count(&mut self) -> Option<usize> {
        self.take::<u64>()?.try_into().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cache::Cache;

    #[test]
    fn a_damaged_series_is_absent_or_else_unchanged() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, path) = (Cache::at(folder.path()), folder.path().join("entry"));
        let stored = ("月".repeat(PIECE_BYTES / 2), Vec::from_iter(0..40_000_u128));
        cache.store_pieces("entry", |out| {
            out.put_text(&stored.0)?;
            out.put_list(&stored.1)
        });
        let load = || {
            let mut pieces = cache.load_pieces("entry")?;
            Some((pieces.take_text()?, pieces.take_list::<u128>()?))
        };
        assert!(load().as_ref() == Some(&stored));

        let (whole, mut random) = (std::fs::read(&path).unwrap(), fastrand::Rng::with_seed(1));
        let places = (0..64)
            .step_by(5)
            .chain((0..8).map(|_| random.usize(..whole.len() - WORD)));
        for place in places {
            let mut flipped = whole.clone();
            flipped[place] ^= 0x40;
            std::fs::write(&path, flipped).unwrap();
            // Padding is never read.
            assert!(load().is_none_or(|loaded| loaded == stored), "{place}");
            std::fs::write(&path, &whole[..place]).unwrap();
            assert!(load().is_none(), "{place}");
        }
    }
}
