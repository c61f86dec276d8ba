//! The one fact that we need from `rattler_conda_types`. As a build dependency, its hundred crates
//! are compiled without optimisation and stay out of the binary.

/// The address under which conda looks for a channel that is given by name.
pub const DEFAULT: &str = env!("DEFAULT_ALIAS");
