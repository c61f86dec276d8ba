//! Stops work from outside, for a host that must outlive it.
//!
//! A thread that [obeys](Cancellation::obey) a cancellation unwinds at its next [`checkpoint`].
//! Unwinding crosses thread pools and runs destructors, so no signature needs to know of it.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// How many live cancellations are raised. While none is, a checkpoint is one load.
static RAISED: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static OBEYED: RefCell<Option<Cancellation>> = const { RefCell::new(None) };
}

#[derive(Clone, Default)]
pub struct Cancellation(Arc<Flag>);

#[derive(Default)]
struct Flag(AtomicBool);

/// What a cancelled thread unwinds with. The panic hook does not see it.
pub struct Cancelled;

impl Cancellation {
    /// Binds the current thread. Call it from the start handler of the pool that does the work.
    pub fn obey(&self) {
        OBEYED.set(Some(self.clone()));
    }

    pub fn raise(&self) {
        if !self.0.0.swap(true, Relaxed) {
            RAISED.fetch_add(1, Relaxed);
        }
    }
}

impl Drop for Flag {
    fn drop(&mut self) {
        if *self.0.get_mut() {
            RAISED.fetch_sub(1, Relaxed);
        }
    }
}

/// Call it in any loop that may run long, but never while holding a lock.
#[inline(always)]
pub fn checkpoint() {
    if RAISED.load(Relaxed) != 0 {
        unwind_if_raised();
    }
}

#[cold]
fn unwind_if_raised() {
    if OBEYED.with_borrow(|obeyed| obeyed.as_ref().is_some_and(|it| it.0.0.load(Relaxed))) {
        std::panic::resume_unwind(Box::new(Cancelled));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_threads_that_obey_a_raised_cancellation_stop() {
        let (raised, calm) = (Cancellation::default(), Cancellation::default());
        raised.raise();
        let run = |cancellation: Option<Cancellation>| {
            let thread = std::thread::spawn(move || {
                cancellation.inspect(Cancellation::obey);
                checkpoint();
            });
            thread.join().map_err(|payload| payload.is::<Cancelled>())
        };
        assert_eq!(run(Some(raised.clone())), Err(true));
        assert_eq!(run(Some(calm)), Ok(()));
        assert_eq!(run(None), Ok(()));
    }
}
