//! Flat containers, so that a release loads from the cache in a few large copies.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rkyv::{Archive, Deserialize, Serialize};

/// Consecutive items of a flat vector.
#[derive(Archive, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Run {
    start: u32,
    end: u32,
}

impl Run {
    pub fn append<T>(store: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Self {
        let start = store.len();
        store.extend(items);
        Self::since(start, store)
    }

    /// What was pushed since `store` had the length `start`.
    pub fn since<T>(start: usize, store: &[T]) -> Self {
        Self {
            start: narrow(start),
            end: narrow(store.len()),
        }
    }

    pub fn of<T>(self, store: &[T]) -> &[T] {
        &store[self.start as usize..self.end as usize]
    }
}

/// Many strings in one allocation.
#[derive(Archive, Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub(super) struct Strings {
    pub joined: String,
    pub ends: Vec<u32>,
}

impl Strings {
    pub fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.joined[start as usize..self.ends[index] as usize]
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }
}

/// Numbers distinct strings in order of first use.
#[derive(Default)]
pub(super) struct Interner {
    strings: Strings,
    /// Each string's number and half of its hash, so that growing the table reads no string.
    numbers: HashTable<(u32, u32)>,
    hasher: RandomState,
}

impl Interner {
    pub fn index(&mut self, string: &str) -> u32 {
        let (strings, half) = (&mut self.strings, self.hasher.hash_one(string) as u32);
        let is_same =
            |other: &(u32, u32)| other.1 == half && strings.get(other.0 as usize) == string;
        match self
            .numbers
            .entry(doubled(half), is_same, |other| doubled(other.1))
        {
            Entry::Occupied(known) => known.get().0,
            Entry::Vacant(place) => {
                let number = narrow(strings.len());
                strings.joined.push_str(string);
                strings.ends.push(narrow(strings.joined.len()));
                place.insert((number, half));
                number
            }
        }
    }

    pub fn into_strings(self) -> Strings {
        self.strings
    }
}

impl From<Strings> for Interner {
    fn from(strings: Strings) -> Self {
        let (mut numbers, hasher) = (
            HashTable::with_capacity(strings.len()),
            RandomState::default(),
        );
        for number in 0..strings.len() {
            let half = hasher.hash_one(strings.get(number)) as u32;
            numbers.insert_unique(doubled(half), (narrow(number), half), |other| {
                doubled(other.1)
            });
        }
        Self {
            strings,
            numbers,
            hasher,
        }
    }
}

/// The table reads both ends of a hash.
fn doubled(half: u32) -> u64 {
    u64::from(half) << 32 | u64::from(half)
}

/// Appends `number` in LEB128, which takes one byte below 128.
pub(super) fn push_varint(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub(super) fn take_varint(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for shift in (0..32).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            break;
        }
    }
    Some(number)
}

pub(super) fn narrow(index: usize) -> u32 {
    u32::try_from(index).expect("a release holds under 2^32 items of a kind")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn varints_survive_at_every_width() {
        let numbers = [0, 127, 128, 16_383, 16_384, 1 << 21, 1 << 28, u32::MAX];
        let mut bytes = Vec::new();
        for number in numbers {
            push_varint(&mut bytes, number);
        }
        let mut rest = bytes.as_slice();
        let read: Vec<_> = std::iter::from_fn(|| take_varint(&mut rest)).collect();
        assert_eq!(read, numbers);
    }
}
