//! The native half of the Python package. It hands over the JSON that the commands print, and
//! `python/framelog` gives that its types.

mod augmentation;
mod call;
mod corpus;
mod error;
mod label;
mod lexicon;
mod lines;
mod options;
mod parse;
mod rules;
mod valence;

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;

/// Runs the `framelog` command, which is then all that the process may do.
#[pyfunction]
fn main(py: Python, words: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = framelog::cli::run(words);
        // Rust's own `main` would do this, and would ignore a failure too.
        _ = std::io::stdout().flush();
        status
    })
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    framelog::cache::identify_build(module.filename()?.extract()?);
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(main, module)?)?;
    module.add_function(wrap_pyfunction!(call::set_threads, module)?)?;
    module.add_class::<augmentation::Augmentation>()?;
    module.add_class::<corpus::Corpus>()?;
    module.add_class::<label::Labeller>()?;
    module.add_class::<lines::Lines>()?;
    module.add_class::<parse::Parsed>()?;
    module.add_class::<parse::Parser>()
}
