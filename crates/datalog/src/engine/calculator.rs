//! Functors, tests and folds, with Soufflé's meaning. Both engines and the prover call these.

use std::cell::{Cell, OnceCell, RefCell};

use foldhash::HashMap;
use regex::Regex;

use crate::program::{Fold, Functor, Test, Type};
use crate::text::{parse_float, parse_number, parse_unsigned};
use crate::values::{NIL, Value, Values, hash};

const RECENT_BITS: u32 = 15;
const RECENT_FIELDS: usize = 4;

/// A record's fields and one more than their number, then the record.
type Recent = ([Value; RECENT_FIELDS + 1], Value);

/// One thread's access to the values. A failed call gives `None` and leaves its cause here.
pub struct Calculator<'a> {
    pub values: &'a Values,
    /// Spares most records the shared store's lock.
    recent_records: OnceCell<Vec<Cell<Recent>>>,
    patterns: RefCell<HashMap<Value, Regex>>,
    fault: RefCell<Option<String>>,
}

impl<'a> Calculator<'a> {
    pub fn new(values: &'a Values) -> Self {
        Self {
            values,
            recent_records: OnceCell::new(),
            patterns: RefCell::default(),
            fault: RefCell::default(),
        }
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.fault.borrow().is_some()
    }

    pub(crate) fn take_fault(&self) -> Option<String> {
        self.fault.take()
    }

    #[cold]
    fn fail<T>(&self, cause: String) -> Option<T> {
        self.fault.borrow_mut().get_or_insert(cause);
        None
    }

    #[inline(always)]
    pub fn pack(&self, fields: &[Value]) -> Value {
        if fields.len() > RECENT_FIELDS {
            return self.values.record(fields);
        }
        let mut key = [0; RECENT_FIELDS + 1];
        key[..fields.len()].copy_from_slice(fields);
        key[RECENT_FIELDS] = fields.len() as Value + 1;
        let recent = (self.recent_records).get_or_init(|| vec![Cell::default(); 1 << RECENT_BITS]);
        let recent = &recent[(hash(fields.iter().copied()) >> (64 - RECENT_BITS)) as usize];
        if recent.get().0 != key {
            recent.set((key, self.values.record(fields)));
        }
        recent.get().1
    }

    /// `None` for `nil`, and for a branch with another number of fields.
    #[inline]
    pub fn unpack(&self, record: Value, field_count: usize) -> Option<&'a [Value]> {
        let fields = self.values.fields(record);
        (record != NIL && fields.len() == field_count).then_some(fields)
    }

    #[inline(always)]
    pub fn test(&self, test: Test, kind: Type, left: Value, right: Value) -> Option<bool> {
        let order = || match kind {
            Type::Number => Some((left as i32).cmp(&(right as i32))),
            Type::Float => f32::from_bits(left).partial_cmp(&f32::from_bits(right)),
            Type::Symbol => Some(self.values.text(left).cmp(self.values.text(right))),
            _ => Some(left.cmp(&right)),
        };
        let equal = || match kind {
            Type::Float => f32::from_bits(left) == f32::from_bits(right),
            _ => left == right,
        };
        Some(match test {
            Test::Equal => equal(),
            Test::NotEqual => !equal(),
            Test::Less => order().is_some_and(|order| order.is_lt()),
            Test::LessOrEqual => order().is_some_and(|order| order.is_le()),
            Test::Greater => order().is_some_and(|order| order.is_gt()),
            Test::GreaterOrEqual => order().is_some_and(|order| order.is_ge()),
            Test::Matches => self.matches(left, right)?,
            Test::NotMatches => !self.matches(left, right)?,
            Test::Contains => self.contains(left, right),
            Test::NotContains => !self.contains(left, right),
        })
    }

    fn contains(&self, part: Value, text: Value) -> bool {
        self.values.text(text).contains(self.values.text(part))
    }

    fn matches(&self, pattern: Value, text: Value) -> Option<bool> {
        let mut patterns = self.patterns.borrow_mut();
        if let std::collections::hash_map::Entry::Vacant(entry) = patterns.entry(pattern) {
            let source = self.values.text(pattern);
            let whole = Regex::new(source).and_then(|_| Regex::new(&format!("^(?:{source})$")));
            match whole {
                Ok(regex) => entry.insert(regex),
                Err(error) => return self.fail(format!("cannot use its pattern: {error}")),
            };
        }
        Some(patterns[&pattern].is_match(self.values.text(text)))
    }

    /// Arguments that the functor does not take are ignored.
    #[inline(always)]
    pub fn apply(&self, functor: Functor, kind: Type, arguments: [Value; 3]) -> Option<Value> {
        let [left, right, _] = arguments;
        match (functor, kind) {
            (Functor::Add, Type::Number | Type::Unsigned) => Some(left.wrapping_add(right)),
            (Functor::Subtract, Type::Number | Type::Unsigned) => Some(left.wrapping_sub(right)),
            (Functor::Multiply, Type::Number | Type::Unsigned) => Some(left.wrapping_mul(right)),
            (_, Type::Symbol) => self.on_symbols(functor, arguments),
            (_, Type::Float) => self.on_floats(functor, left, right),
            _ => self.on_integers(functor, kind == Type::Number, left, right),
        }
    }

    fn on_integers(&self, functor: Functor, signed: bool, a: Value, b: Value) -> Option<Value> {
        let widen = |value: Value| match signed {
            true => i64::from(value as i32),
            false => i64::from(value),
        };
        let (left, right) = (widen(a), widen(b));
        Some(match functor {
            Functor::Divide | Functor::Remainder if right == 0 => {
                return self.fail(format!("divides {left} by zero"));
            }
            Functor::Divide => (left / right) as Value,
            Functor::Remainder => (left % right) as Value,
            Functor::Negate => a.wrapping_neg(),
            Functor::Power => truncate((left as f64).powf(right as f64), signed),
            Functor::Min => left.min(right) as Value,
            Functor::Max => left.max(right) as Value,
            Functor::BitNot => !a,
            Functor::BitAnd => a & b,
            Functor::BitOr => a | b,
            Functor::BitXor => a ^ b,
            Functor::ShiftLeft => a.wrapping_shl(b),
            Functor::ShiftRight => (left >> (b & 31)) as Value,
            Functor::ShiftRightUnsigned => a.wrapping_shr(b),
            Functor::LogicalNot => Value::from(a == 0),
            Functor::LogicalAnd => Value::from(a != 0 && b != 0),
            Functor::LogicalOr => Value::from(a != 0 || b != 0),
            Functor::LogicalXor => Value::from((a != 0) != (b != 0)),
            Functor::ToString => self.values.symbol(&left.to_string()),
            Functor::ToNumber | Functor::ToUnsigned => a,
            Functor::ToFloat => (left as f32).to_bits(),
            _ => return self.fail(format!("applies {functor:?} to an integer")),
        })
    }

    fn on_floats(&self, functor: Functor, left: Value, right: Value) -> Option<Value> {
        let (left, right) = (f32::from_bits(left), f32::from_bits(right));
        let result = match functor {
            Functor::Negate => -left,
            Functor::Add => left + right,
            Functor::Subtract => left - right,
            Functor::Multiply => left * right,
            Functor::Divide => left / right,
            Functor::Power => left.powf(right),
            Functor::Min => left.min(right),
            Functor::Max => left.max(right),
            Functor::ToFloat => left,
            Functor::ToString => return Some(self.values.symbol(&format!("{left:.6}"))),
            Functor::ToNumber => return Some(truncate(left.into(), true)),
            Functor::ToUnsigned => return Some(truncate(left.into(), false)),
            _ => return self.fail(format!("applies {functor:?} to a float")),
        };
        Some(result.to_bits())
    }

    fn on_symbols(&self, functor: Functor, [first, second, third]: [Value; 3]) -> Option<Value> {
        let values = self.values;
        let text = values.text(first);
        let number = |parsed: Option<Value>| {
            parsed.or_else(|| self.fail(format!("cannot read {text:?} as a number")))
        };
        match functor {
            Functor::Cat => Some(values.symbol(&[text, values.text(second)].concat())),
            Functor::StringLength => Some(text.len() as Value),
            Functor::Substring => {
                // A negative number is a huge one here, as in Soufflé.
                let start = (second as usize).min(text.len());
                let end = (start + third as usize).min(text.len());
                Some(values.symbol(&String::from_utf8_lossy(&text.as_bytes()[start..end])))
            }
            Functor::Min if text <= values.text(second) => Some(first),
            Functor::Max if text >= values.text(second) => Some(first),
            Functor::Min | Functor::Max => Some(second),
            Functor::ToString => Some(first),
            Functor::ToNumber => number(parse_number(text)),
            Functor::ToUnsigned => number(parse_unsigned(text)),
            Functor::ToFloat => number(parse_float(text)),
            _ => self.fail(format!("applies {functor:?} to a symbol")),
        }
    }

    /// From `from` up to but not including `to`. The default step is 1, towards `to`.
    pub fn range(
        &self,
        kind: Type,
        from: Value,
        to: Value,
        step: Option<Value>,
    ) -> impl Iterator<Item = Value> + use<> {
        let widen = move |value: Value| match kind {
            Type::Number => f64::from(value as i32),
            Type::Float => f64::from(f32::from_bits(value)),
            _ => f64::from(value),
        };
        let (from, to) = (widen(from), widen(to));
        let step = step.map_or(if from <= to { 1.0 } else { -1.0 }, widen);
        let next = move |&current: &f64| {
            let next = match kind {
                Type::Float => f64::from(current as f32 + step as f32),
                _ => current + step,
            };
            (next != current).then_some(next)
        };
        std::iter::successors(Some(from), next)
            .take_while(move |&value| match step {
                0.0 => value != to,
                _ if step > 0.0 => value < to,
                _ => value > to,
            })
            .map(move |value| match kind {
                Type::Float => (value as f32).to_bits(),
                _ => value as i64 as Value,
            })
    }
}

/// What C++ does on x86-64, where a float is out of range.
fn truncate(number: f64, signed: bool) -> Value {
    let whole = number as i64;
    match signed {
        true => i32::try_from(whole).unwrap_or(i32::MIN) as Value,
        false => whole as Value,
    }
}

/// An aggregate under way.
pub struct Accumulator {
    fold: Fold,
    kind: Type,
    count: u32,
    result: Option<Value>,
    /// Summed in sorted order at the end, so that rounding does not depend on threads.
    floats: Vec<f32>,
}

impl Accumulator {
    pub fn new(fold: Fold, kind: Type) -> Self {
        Self {
            fold,
            kind,
            count: 0,
            result: None,
            floats: Vec::new(),
        }
    }

    #[inline]
    pub fn add(&mut self, calculator: &Calculator, value: Value) {
        self.count = self.count.wrapping_add(1);
        let functor = match (self.fold, self.kind) {
            (Fold::Count, _) => return,
            (Fold::Sum | Fold::Mean, Type::Float) => {
                return self.floats.push(f32::from_bits(value));
            }
            (Fold::Mean, Type::Number) => return self.floats.push(value as i32 as f32),
            (Fold::Mean, _) => return self.floats.push(value as f32),
            (Fold::Sum, _) => Functor::Add,
            (Fold::Min, _) => Functor::Min,
            (Fold::Max, _) => Functor::Max,
        };
        self.result = match self.result {
            Some(result) => calculator.apply(functor, self.kind, [result, value, 0]),
            None => Some(value),
        };
    }

    pub fn finish(mut self) -> Option<Value> {
        self.floats.sort_unstable_by(f32::total_cmp);
        let total = self.floats.iter().fold(0.0, |total, value| total + value);
        match (self.fold, self.kind) {
            (Fold::Count, Type::Float) => Some((self.count as f32).to_bits()),
            (Fold::Count, _) => Some(self.count),
            (Fold::Sum, Type::Float) => Some(total.to_bits()),
            (Fold::Sum, _) => self.result.or(Some(0)),
            (Fold::Mean, _) => (self.count > 0).then(|| (total / self.count as f32).to_bits()),
            (Fold::Min | Fold::Max, _) => self.result,
        }
    }
}
