//! `why` and `why-not`.

mod checker;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod random_programs;
mod replay;
