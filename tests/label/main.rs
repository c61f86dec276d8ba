//! `label`, and the VerbNet and WordNet readers beneath it.

#[path = "../common/mod.rs"]
mod common;
mod fixture;
mod input;
mod lexicons;
mod output;
mod real;
mod roles;
mod score;
