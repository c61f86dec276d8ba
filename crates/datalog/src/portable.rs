//! A table with its own symbols and records, so that another run can read it.

use foldhash::HashMap;

use crate::program::{Program, Relation, Type};
use crate::table::Table;
use crate::values::{NIL, Value, Values};

/// A symbol is a place in `symbols`. A record is one in `records`, counted from 1, where it comes
/// after its fields.
#[derive(Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Portable {
    len: u64,
    cells: Vec<Value>,
    symbols: Vec<String>,
    records: Vec<Vec<(Store, Value)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
enum Store {
    None,
    Symbols,
    Records,
}

impl Store {
    fn of(kind: Type) -> Self {
        match kind {
            Type::Symbol => Self::Symbols,
            Type::Record(_) | Type::Sum(_) => Self::Records,
            _ => Self::None,
        }
    }
}

impl Portable {
    pub fn new(table: &Table, relation: &Relation, program: &Program, values: &Values) -> Self {
        let mut exporter = Exporter {
            program,
            values,
            symbols: HashMap::default(),
            records: HashMap::default(),
            portable: Self::default(),
        };
        let cells = table
            .cells()
            .iter()
            .zip(Vec::from_iter(relation.kinds()).into_iter().cycle());
        let cells = cells
            .map(|(&value, kind)| exporter.place(kind, value))
            .collect();
        Self {
            len: table.len() as u64,
            cells,
            ..exporter.portable
        }
    }

    /// `relation` must have the columns that this was made with.
    pub fn into_table(mut self, relation: &Relation, values: &Values) -> Table {
        let symbols: Vec<_> = self
            .symbols
            .iter()
            .map(|text| values.symbol(text))
            .collect();
        let mut records = vec![NIL];
        let resolve = |records: &[Value], store, place: Value| match store {
            Store::None => place,
            Store::Symbols => symbols[place as usize],
            Store::Records => records[place as usize],
        };
        for fields in &self.records {
            let fields: Vec<_> = fields
                .iter()
                .map(|&(store, place)| resolve(&records, store, place))
                .collect();
            records.push(values.record(&fields));
        }
        let stores: Vec<_> = relation.kinds().map(Store::of).collect();
        for (cell, &store) in self.cells.iter_mut().zip(stores.iter().cycle()) {
            *cell = resolve(&records, store, *cell);
        }
        Table::from_cells(stores.len(), self.len as usize, self.cells)
    }
}

struct Exporter<'a> {
    program: &'a Program,
    values: &'a Values,
    symbols: HashMap<Value, Value>,
    /// Records of different types may have the same number.
    records: HashMap<(Type, Value), Value>,
    portable: Portable,
}

impl Exporter<'_> {
    #[inline]
    fn place(&mut self, kind: Type, value: Value) -> Value {
        match Store::of(kind) {
            Store::Symbols => *self.symbols.entry(value).or_insert_with(|| {
                self.portable
                    .symbols
                    .push(self.values.text(value).to_owned());
                self.portable.symbols.len() as Value - 1
            }),
            Store::Records if value != NIL => (self.records.get(&(kind, value)).copied())
                .unwrap_or_else(|| self.add_record(kind, value)),
            _ => value,
        }
    }

    /// A loop, since lists nest as deep as they are long.
    fn add_record(&mut self, kind: Type, value: Value) -> Value {
        let mut pending = vec![(kind, value)];
        while let Some(&(kind, value)) = pending.last() {
            let (branch, columns, fields) = self.values.parts(self.program, kind, value);
            let mut fields = columns
                .iter()
                .map(|column| column.kind)
                .zip(fields.iter().copied());
            let is_new = |field: &(Type, Value)| {
                Store::of(field.0) == Store::Records
                    && field.1 != NIL
                    && !self.records.contains_key(field)
            };
            if let Some(field) = fields.clone().find(is_new) {
                pending.push(field);
                continue;
            }
            let mut record =
                Vec::from_iter(branch.map(|_| (Store::None, self.values.fields(value)[0])));
            record.extend(
                fields
                    .by_ref()
                    .map(|(kind, field)| (Store::of(kind), self.place(kind, field))),
            );
            self.portable.records.push(record);
            self.records
                .insert((kind, value), self.portable.records.len() as Value);
            pending.pop();
        }
        self.portable.records.len() as Value
    }
}
