//! Decompresses bzip2 on all cores: conda-forge's NLTK package is too slow to unpack on one.
//!
//! Blocks are independent, and each starts with a 48-bit mark at any bit offset. Each is cut out and
//! given to the `bzip2` crate as a stream of its own. A mark that occurs by chance fails its block's
//! checksum; the archives are pinned and have none.

use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use indicatif::ProgressBar;

const BLOCK_MARK: u64 = 0x3141_5926_5359;
const END_MARK: u64 = 0x1772_4538_5090;
const MARK_BITS: usize = 48;
const CHECKSUM_BITS: usize = 32;
const BLOCKS_AHEAD: usize = 4;

/// Hands `consume` the decompressed bytes. `bar` follows the position in `compressed`.
pub fn decompress<T>(
    compressed: &[u8],
    bar: &ProgressBar,
    consume: impl FnOnce(&mut dyn Read) -> T,
) -> T {
    let blocks = &find_blocks(compressed);
    let workers = rayon::current_num_threads();
    // Plain threads, as these block on their queues, which would starve a shared pool.
    thread::scope(|scope| {
        let start_worker = |first| {
            let (sender, receiver) = sync_channel(BLOCKS_AHEAD);
            scope.spawn(move || {
                for block in blocks.iter().skip(first).step_by(workers) {
                    bar.inc(block.len() as u64 / 8);
                    if sender.send(decode(compressed, block)).is_err() {
                        break;
                    }
                }
            });
            receiver
        };
        consume(&mut InOrder {
            queues: (0..workers).map(start_worker).collect(),
            unread: 0..blocks.len(),
            current: Cursor::default(),
        })
    })
}

struct InOrder {
    queues: Vec<Receiver<io::Result<Vec<u8>>>>,
    unread: Range<usize>,
    current: Cursor<Vec<u8>>,
}

impl Read for InOrder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64
            && let Some(block) = self.unread.next()
        {
            let queue = &self.queues[block % self.queues.len()];
            self.current = Cursor::new(queue.recv().map_err(io::Error::other)??);
        }
        self.current.read(buffer)
    }
}

/// The bits of each block, from its mark to the next mark of either kind.
fn find_blocks(compressed: &[u8]) -> Vec<Range<usize>> {
    let mut marks = Vec::new();
    for mark in [BLOCK_MARK, END_MARK] {
        for shift in 0..8 {
            // At any shift, five whole bytes follow the one in which the mark starts.
            let shifted = (mark << (16 - shift)).to_be_bytes();
            let starts = memchr::memmem::find_iter(compressed, &shifted[1..6])
                .filter_map(|byte| Some(byte.checked_sub(1)? * 8 + shift))
                .filter(|&start| bits(compressed, start, MARK_BITS) == mark);
            marks.extend(starts.map(|start| (start, mark)));
        }
    }
    marks.sort_unstable();
    // A last block that was cut short then fails, where it would otherwise go missing.
    marks.push((compressed.len() * 8, END_MARK));
    let pairs = marks.windows(2).filter(|pair| pair[0].1 == BLOCK_MARK);
    pairs.map(|pair| pair[0].0..pair[1].0).collect()
}

fn decode(compressed: &[u8], block: &Range<usize>) -> io::Result<Vec<u8>> {
    let spare = block.len() % 8;
    let whole_bytes = (block.start..block.end - spare).step_by(8);
    let mut stream = b"BZh9".to_vec();
    stream.extend(whole_bytes.map(|start| bits(compressed, start, 8) as u8));
    // A stream of one block has that block's checksum.
    let checksum = bits(compressed, block.start + MARK_BITS, CHECKSUM_BITS);
    let mut ending = u128::from(bits(compressed, block.end - spare, spare));
    ending = ending << MARK_BITS | u128::from(END_MARK);
    ending = ending << CHECKSUM_BITS | u128::from(checksum);
    stream.extend((ending << (128 - spare - MARK_BITS - CHECKSUM_BITS)).to_be_bytes());

    let mut bytes = Vec::with_capacity(1 << 20);
    bzip2::bufread::BzDecoder::new(&stream[..]).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Up to 56 bits from bit `start` on, with zeros past the end.
fn bits(bytes: &[u8], start: usize, count: usize) -> u64 {
    let rest = bytes.get(start / 8..).unwrap_or_default();
    let word = rest
        .first_chunk()
        .copied()
        .unwrap_or_else(|| std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0)));
    (u64::from_be_bytes(word) << (start % 8)).unbounded_shr(64 - count as u32)
}

#[cfg(test)]
mod tests {
    use bzip2::{Compression, read::BzEncoder};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn compress(bytes: &[u8]) -> Vec<u8> {
        let mut compressed = Vec::new();
        let mut encoder = BzEncoder::new(bytes, Compression::fast());
        encoder.read_to_end(&mut compressed).unwrap();
        compressed
    }

    fn restore(compressed: &[u8]) -> io::Result<Vec<u8>> {
        decompress(compressed, &ProgressBar::hidden(), |plain| {
            let mut bytes = Vec::new();
            plain.read_to_end(&mut bytes).map(|_| bytes)
        })
    }

    #[test]
    fn blocks_come_back_in_order_and_damage_is_an_error() {
        let text: String = (0..70_000).map(|number| format!("{number} ")).collect();
        let mut compressed = compress(text.as_bytes());
        assert_eq!(find_blocks(&compressed).len(), 5);
        assert_eq!(restore(&compressed).unwrap(), text.as_bytes());
        assert!(restore(&compressed[..compressed.len() / 2]).is_err());
        compressed[5_000] ^= 1;
        assert!(restore(&compressed).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 32,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_series_of_streams_comes_back(
            parts in prop::collection::vec(prop::collection::vec(any::<u8>(), 0..300), 1..5)
        ) {
            let compressed: Vec<u8> = parts.iter().flat_map(|part| compress(part)).collect();
            prop_assert_eq!(restore(&compressed).unwrap(), parts.concat());
        }
    }
}
