//! The command line's errors and warnings, as Python's.

use framelog_datalog::Diagnostics;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(framelog._errors, Error);
import_exception!(framelog._errors, RuleError);
import_exception!(framelog._errors, UsageError);

pub fn exception(error: anyhow::Error) -> PyErr {
    if let Some(diagnostics) = error.downcast_ref::<Diagnostics>() {
        return RuleError::new_err(diagnostics.render(false));
    }
    match error.downcast_ref::<clap::Error>() {
        Some(usage) => UsageError::new_err(usage.to_string().trim().replacen("error: ", "", 1)),
        None => Error::new_err(format!("{error:#}")),
    }
}

/// A wrong argument that the command line's parser does not see.
pub fn usage(message: &str) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).into()
}

pub fn warn(py: Python, message: &str) -> PyResult<()> {
    (py.import("framelog._errors")?).call_method1("warn", (message,))?;
    Ok(())
}
