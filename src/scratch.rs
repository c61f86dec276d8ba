//! Folders for unfinished work. They go on failure, on Ctrl-C, or, after a crash, on the next run.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

const PREFIX: &str = ".framelog-unfinished-";
/// Locked while its process lives, which tells an abandoned folder from a busy one.
const OWNER: &str = ".owner";

static LIVE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A hidden folder that is removed when dropped.
#[derive(Debug)]
pub(crate) struct Scratch {
    path: PathBuf,
    _owner: File,
}

impl Scratch {
    /// Work is staged beside its destination, because a rename cannot cross file systems.
    pub fn inside(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        let mut live = postpone_signals();
        // Not `tempdir_in`, whose errors quote a random name that means nothing to the user.
        let (_, path) = tempfile::Builder::new()
            .prefix(PREFIX)
            .disable_cleanup(true)
            .make_in(parent, |path| fs::create_dir(path))?
            .keep()?;
        let owner = claim(&path).inspect_err(|_| drop(fs::remove_dir_all(&path)))?;
        live.push(path.clone());
        Ok(Self {
            path,
            _owner: owner,
        })
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path.join(name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut live = postpone_signals();
        remove(&self.path);
        live.retain(|path| *path != self.path);
    }
}

fn claim(folder: &Path) -> io::Result<File> {
    let mut owner = File::create(folder.join(OWNER))?;
    // An empty file means "not locked yet", or that this file system has no locks.
    if owner.lock().is_ok() {
        writeln!(owner, "{}", std::process::id())?;
    }
    Ok(owner)
}

/// The owner's file goes last, so that a removal which is killed is taken up again.
fn remove(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name() != OWNER) {
        let _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
    }
    let _ = fs::remove_dir_all(folder);
}

fn remove_abandoned(parent: &Path) {
    let is_abandoned = |folder: &Path| {
        File::open(folder.join(OWNER)).is_ok_and(|owner| {
            owner.metadata().is_ok_and(|owner| owner.len() > 0) && owner.try_lock_shared().is_ok()
        })
    };
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && is_abandoned(&entry.path()) {
            remove(&entry.path());
        }
    }
}

/// Runs `step` to its end even if a signal arrives. It must not make or drop a [`Scratch`].
pub(crate) fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _postponed = postpone_signals();
    step()
}

fn postpone_signals() -> MutexGuard<'static, Vec<PathBuf>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes SIGINT, SIGTERM and SIGHUP remove unfinished work before they end the process.
///
/// `main` calls this once. A program that embeds the library keeps its own handlers.
pub fn remove_on_signals() -> io::Result<()> {
    #[cfg(unix)]
    {
        let wanted = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
        let mut signals =
            signal_hook::iterator::Signals::new(wanted.into_iter().filter(|s| !is_ignored(*s)))?;
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // Held until the process ends, so that nothing new is staged or published.
                let live = postpone_signals();
                for path in live.iter() {
                    remove(path);
                }
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
    Ok(())
}

/// `nohup` works by ignoring a signal, which a handler would undo.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and a null new action only reads the current one.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}
