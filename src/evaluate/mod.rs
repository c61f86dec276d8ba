//! What a rule set is worth: a scorer, a quick labeller, and the experiment that joins them.

mod bootstrap;
mod comparison;
mod curve;
mod example;
mod experiment;
mod held_out;
mod inventory;
mod learner;
mod report;
mod score;

pub use bootstrap::{Gain, Verdict};
pub use comparison::{Comparison, Measure, Row};
pub use curve::Curve;
pub use example::Example;
pub use experiment::{Contender, Experiment, Protocol};
pub use held_out::Part;
pub use inventory::{Inventory, Role};
pub use learner::{Labeller, Sites, Training};
pub use score::{Convention, Frequencies, RARE_BELOW, Score, Tally, Unpaired};
