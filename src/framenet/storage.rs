//! Flat containers, so that a release loads from the cache in a few large copies.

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
    joined: String,
    ends: Vec<u32>,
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

impl<'a> FromIterator<&'a str> for Strings {
    fn from_iter<I: IntoIterator<Item = &'a str>>(strings: I) -> Self {
        let mut all = Self::default();
        for string in strings {
            all.joined.push_str(string);
            all.ends.push(narrow(all.joined.len()));
        }
        all
    }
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
