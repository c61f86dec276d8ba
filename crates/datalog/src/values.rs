//! Values at run time. Each is 32 bits; symbols and records are numbers into shared stores.

use std::cmp::Ordering;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use lasso::{Key, Spur, ThreadedRodeo};
use smallvec::SmallVec;

use crate::program::{Column, Constant, Program, Type};

/// Means nothing without its [`Type`].
pub type Value = u32;

pub const NIL: Value = 0;

const SHARDS: usize = 64;
/// Roughly what a store spends on an entry beside its contents.
const ENTRY_BYTES: usize = 40;

pub struct Values {
    symbols: ThreadedRodeo<Spur, RandomState>,
    records: boxcar::Vec<SmallVec<[Value; 4]>>,
    record_ids: [Mutex<HashTable<Value>>; SHARDS],
    symbol_bytes: AtomicUsize,
}

impl Default for Values {
    fn default() -> Self {
        Self {
            symbols: ThreadedRodeo::with_hasher(RandomState::default()),
            records: boxcar::vec![SmallVec::new()],
            record_ids: std::array::from_fn(|_| Mutex::default()),
            symbol_bytes: AtomicUsize::new(0),
        }
    }
}

/// The high bits are the well-mixed ones.
#[inline(always)]
pub(crate) fn hash(values: impl IntoIterator<Item = Value>) -> u64 {
    values.into_iter().fold(0, |hash: u64, value| {
        (hash.rotate_left(29) ^ u64::from(value)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

impl Values {
    pub fn symbol(&self, text: &str) -> Value {
        let key = self.symbols.get(text).unwrap_or_else(|| {
            self.symbol_bytes
                .fetch_add(text.len() + ENTRY_BYTES, Relaxed);
            self.symbols.get_or_intern(text)
        });
        key.into_usize() as Value
    }

    pub fn text(&self, symbol: Value) -> &str {
        let key = Spur::try_from_usize(symbol as usize).expect("a symbol is a key");
        self.symbols.resolve(&key)
    }

    pub fn record(&self, fields: &[Value]) -> Value {
        let spread = |fields: &[Value]| {
            let hash = hash(fields.iter().copied());
            hash ^ (hash >> 32)
        };
        let hash = spread(fields);
        let shard = &self.record_ids[(hash >> 40) as usize % SHARDS];
        let mut ids = shard.lock().expect("interning does not panic");
        let entry = ids.entry(
            hash,
            |&id| self.fields(id) == fields,
            |&id| spread(self.fields(id)),
        );
        *entry
            .or_insert_with(|| self.records.push(fields.into()) as Value)
            .get()
    }

    /// Empty for `nil`.
    #[inline]
    pub fn fields(&self, record: Value) -> &[Value] {
        &self.records[record as usize]
    }

    pub fn constant(&self, constant: &Constant) -> Value {
        match *constant {
            Constant::Symbol(ref text) => self.symbol(text),
            Constant::Number(number) => number as Value,
            Constant::Unsigned(number) => number,
            Constant::Float(number) => number.to_bits(),
            Constant::Nil => NIL,
        }
    }

    /// Roughly what the symbols and records take.
    pub fn bytes(&self) -> usize {
        self.symbol_bytes.load(Relaxed) + self.records.count() * ENTRY_BYTES
    }

    /// A record's or sum's fields with their declarations, and a sum's branch.
    pub fn parts<'a>(
        &'a self,
        program: &'a Program,
        kind: Type,
        value: Value,
    ) -> (Option<&'a str>, &'a [Column], &'a [Value]) {
        match kind {
            Type::Record(_) if value == NIL => (None, &[], &[]),
            Type::Record(record) => (None, &program.records[record].fields, self.fields(value)),
            Type::Sum(sum) => {
                let fields = self.fields(value);
                let branch = &program.sums[sum].branches[fields[0] as usize];
                (Some(&branch.name), &branch.fields, &fields[1..])
            }
            _ => (None, &[], &[]),
        }
    }

    /// Orders by content, so that the order does not depend on what was interned first.
    pub fn compare(&self, program: &Program, kind: Type, left: Value, right: Value) -> Ordering {
        // A loop, since lists nest as deep as they are long.
        let mut pending: SmallVec<[_; 8]> = smallvec::smallvec![(kind, left, right)];
        while let Some((kind, left, right)) = pending.pop() {
            let order = match kind {
                _ if left == right => continue,
                Type::Symbol => self.text(left).cmp(self.text(right)),
                Type::Number => (left as i32).cmp(&(right as i32)),
                Type::Unsigned => left.cmp(&right),
                Type::Float => f32::from_bits(left).total_cmp(&f32::from_bits(right)),
                Type::Record(_) if left == NIL || right == NIL => left.cmp(&right),
                Type::Record(_) | Type::Sum(_) => {
                    let (branch, columns, left) = self.parts(program, kind, left);
                    let (other_branch, _, right) = self.parts(program, kind, right);
                    let fields = columns.iter().zip(left).zip(right).rev();
                    pending.extend(fields.map(|((column, &a), &b)| (column.kind, a, b)));
                    branch.cmp(&other_branch)
                }
            };
            if order.is_ne() {
                return order;
            }
        }
        Ordering::Equal
    }

    pub fn compare_rows(
        &self,
        program: &Program,
        kinds: impl IntoIterator<Item = Type>,
        left: &[Value],
        right: &[Value],
    ) -> Ordering {
        let cells = kinds.into_iter().zip(left).zip(right);
        cells
            .map(|((kind, &left), &right)| self.compare(program, kind, left, right))
            .find(|order| order.is_ne())
            .unwrap_or(Ordering::Equal)
    }
}
