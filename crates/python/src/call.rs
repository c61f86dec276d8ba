//! Runs a call to the library without the GIL, and stops it on Ctrl-C.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use framelog_datalog::cancel::Cancellation;
use pyo3::prelude::*;

use crate::error;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);
/// Work that is blocked, as on the network, tidies up after the exception rather than delay it.
const TIME_TO_TIDY: Duration = Duration::from_secs(1);

/// Zero leaves the choice to rayon.
static THREADS: AtomicUsize = AtomicUsize::new(0);

#[pyfunction]
pub fn set_threads(count: Option<NonZeroUsize>) {
    THREADS.store(count.map_or(0, NonZeroUsize::get), Relaxed);
}

/// What a call has to warn of. Python hears it when the call ends.
#[derive(Clone, Default)]
pub struct Warnings(Arc<Mutex<Vec<String>>>);

impl Warnings {
    pub fn add(&self, message: String) {
        (self.0.lock().unwrap_or_else(PoisonError::into_inner)).push(message);
    }

    fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Each call has a pool of its own. So Ctrl-C spares the calls of other Python threads, and a
/// forked child, which inherits no threads, does not wait for a global pool for ever.
pub fn call<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&Warnings) -> anyhow::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (cancellation, warnings) = (Cancellation::default(), Warnings::default());
    let (obeyed, heard) = (cancellation.clone(), warnings.clone());
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(THREADS.load(Relaxed))
        .start_handler(move |_| obeyed.obey())
        .build()
        .map_err(|cause| error::exception(cause.into()))?;
    let (sender, receiver) = mpsc::channel();
    pool.spawn(move || _ = sender.send(catch_unwind(AssertUnwindSafe(|| work(&heard)))));
    let outcome = py.detach(move || {
        loop {
            if let Ok(outcome) = receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS) {
                return Ok(outcome);
            }
            // At the interpreter's exit, a daemon thread gets no answer.
            if let Some(Err(interrupt)) = Python::try_attach(|py| py.check_signals()) {
                cancellation.raise();
                _ = receiver.recv_timeout(TIME_TO_TIDY);
                return Err(interrupt);
            }
        }
    })?;
    (warnings.take().iter()).try_for_each(|message| error::warn(py, message))?;
    (outcome.unwrap_or_else(|panic| resume_unwind(panic))).map_err(error::exception)
}
