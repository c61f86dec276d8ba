//! Progress and notes, on standard error.

use std::fmt::Display;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Tells the user something that is not a result.
pub fn note(message: impl Display) {
    eprintln!("{message}");
}

/// A bar that counts things, and vanishes when dropped.
pub fn bar(task: impl Display, total: u64) -> ProgressBar {
    styled(
        task,
        total,
        "{msg} {wide_bar} {human_pos}/{human_len} {eta}",
    )
}

/// A bar that counts bytes, and vanishes when dropped.
pub fn byte_bar(task: impl Display, total: u64) -> ProgressBar {
    styled(task, total, "{msg} {wide_bar} {bytes}/{total_bytes} {eta}")
}

fn styled(task: impl Display, total: u64, template: &str) -> ProgressBar {
    let bar = ProgressBar::new(total)
        .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
        .with_message(task.to_string())
        .with_finish(ProgressFinish::AndClear);
    if bar.is_hidden() {
        // A log gets one line in place of the animation.
        note(format_args!("{task}…"));
    }
    bar
}
