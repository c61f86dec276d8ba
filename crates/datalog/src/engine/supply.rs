//! Where a database gets the rows that it does not derive.

use crate::program::RelationId;
use crate::table::Table;
use crate::values::{Value, Values};

pub type SupplyError = Box<dyn std::error::Error + Send + Sync>;

pub trait Supply: Sync {
    /// Called once before several threads ask for these inputs, to do the work that they share.
    fn prepare(&self, _inputs: &[RelationId]) -> Result<(), SupplyError> {
        Ok(())
    }

    /// The rows of an `.input` relation, in any order and with any repeats.
    fn input(&self, relation: RelationId, values: &Values) -> Result<Table, SupplyError>;

    /// Whether [`Self::input_of`] is much cheaper for a few keys than [`Self::input`] is.
    fn is_keyed(&self, _relation: RelationId) -> bool {
        false
    }

    /// The rows of a keyed input that have one of `keys`, which are sorted, in their first column.
    fn input_of(
        &self,
        _relation: RelationId,
        _keys: &[Value],
        _values: &Values,
    ) -> Result<Table, SupplyError> {
        unreachable!("no input is keyed")
    }

    /// What [`Self::remember`] was given for the same rules and inputs, perhaps in an earlier run.
    fn recall(&self, _relation: RelationId, _values: &Values) -> Option<Table> {
        None
    }

    fn remember(&self, _relation: RelationId, _table: &Table, _values: &Values) {}
}
