//! One annotation a line, as JSON.

use std::fs::File;
use std::io;

use serde::Serialize;

use super::Job;

pub fn write(job: &Job, numbers: &[u32], file: &mut File) -> io::Result<()> {
    job.stream(file, numbers.len(), |index, out| {
        put_line(out, &job.dataset.line(numbers[index]));
        1
    })
}

pub fn put_line(out: &mut Vec<u8>, line: &impl Serialize) {
    let start = out.len();
    serde_json::to_writer(&mut *out, line).expect("a line is plain data");
    // JSON allows these raw, but Python's `splitlines` ends a line at each.
    if !out[start..].is_ascii() {
        let mut json = String::from_utf8(out.split_off(start)).expect("JSON is UTF-8");
        for (raw, escaped) in [
            ('\u{85}', "\\u0085"),
            ('\u{2028}', "\\u2028"),
            ('\u{2029}', "\\u2029"),
        ] {
            json = json.replace(raw, escaped);
        }
        out.extend_from_slice(json.as_bytes());
    }
    out.push(b'\n');
}
