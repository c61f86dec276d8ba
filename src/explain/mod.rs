//! Proofs and nearest misses, in words.
//!
//! [`Wording`] says a fact, and [`Derivation`] is a whole proof as data; both need only a program
//! and a [`Scene`]. [`Explainer`] answers in FrameNet's terms.

mod answer;
mod conditions;
mod derivation;
mod dot;
mod explainer;
mod folding;
mod new_sentence;
mod obstacle;
mod outline;
mod question;
mod scene;
mod template;
mod transfer;
mod wording;

pub use answer::Answer;
pub use conditions::{Check, CheckKind};
pub use derivation::{Derivation, RuleUse, Step};
pub use explainer::Explainer;
pub use folding::View;
pub use outline::{Node, Status};
pub use question::parse_pattern;
pub use scene::{Excerpt, Mark, Nowhere, Parsed, Scene, Subject};
pub use template::check_templates;
pub use wording::{Quote, Statement, Wording};
