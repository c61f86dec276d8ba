//! What a program may not exceed. `docs/language.md` lists the same figures.

/// All the text of a program, counting a file each time it is included.
pub const SOURCE_BYTES: usize = 32 << 20;
pub const INCLUDES: usize = 10_000;
pub const INCLUDE_DEPTH: usize = 64;
/// Of terms, conditions and type definitions. Each operator of a chain is a level.
pub const NESTING: usize = 128;
pub const UNION_MEMBERS: usize = 1024;
pub const COMPONENT_DEPTH: usize = 32;
pub const INLINE_DEPTH: usize = 16;
/// The rules that one rule's disjunctions multiply out to.
pub const ALTERNATIVES: usize = 4096;
/// Variables, constants and nested terms in one alternative of a rule.
pub const RULE_TERMS: usize = 4096;
pub const RULE_AGGREGATES: usize = 64;
/// The terms that disjunctions, several heads and inlining may add to a program, and the bytes of
/// text that components may add.
pub const EXPANSION: usize = 4_000_000;
/// Errors shown at once, and warnings likewise.
pub const DIAGNOSTICS: usize = 100;
