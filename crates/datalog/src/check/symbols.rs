//! Lists the symbols written in atoms, so that a caller who knows the data can spot misspellings.

use super::flat::{Action, Content, Flat, Tuple, walk};
use super::schema::Schema;
use crate::source::Span;
use crate::syntax::ast::Value;

/// A symbol constant in a column of an atom.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SymbolUse {
    pub span: Span,
    pub text: String,
    /// The column's type as declared, such as `Frame`.
    pub type_name: String,
}

pub fn collect(flat: &Flat, schema: &Schema, symbols: &mut Vec<SymbolUse>) {
    let mut add = |tuple: &Tuple| {
        let Some(relation) = tuple.relation else {
            return;
        };
        for (operand, column) in tuple
            .operands
            .iter()
            .zip(&schema.relations[relation].columns)
        {
            let slot = &flat.slots[operand.slot];
            if let Content::Constant(Value::Symbol(text)) = slot.content {
                symbols.push(SymbolUse {
                    span: slot.span,
                    text: text.clone(),
                    type_name: column.type_name.clone(),
                });
            }
        }
    };
    add(&flat.head);
    walk(&flat.body, &mut |step| {
        if let Action::Holds(tuple) | Action::Typed(tuple) = &step.action {
            add(tuple);
        }
    });
}
