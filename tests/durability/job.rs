//! One `augment` command, what it writes when nothing goes wrong, and what it has left behind.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use xxhash_rust::xxh3::xxh3_128;

use crate::common::{Outcome, Sandbox};

pub const SUMMARY: &str = "summary.json";

/// Each file's size and hash.
pub type Files = BTreeMap<String, (u64, u128)>;

/// Its output folders lie in `place`, which holds nothing else.
pub struct Job {
    pub sandbox: Sandbox,
    release: PathBuf,
    words: Vec<String>,
    model: Option<PathBuf>,
    pub expected: Files,
    /// The output of another run, which this one replaces.
    pub earlier: Files,
    pub cold_time: Duration,
    pub cache_bytes: u64,
    pub output_bytes: u64,
}

impl Job {
    pub fn new(release: impl FnOnce(&Sandbox) -> PathBuf, words: &[&str]) -> Self {
        Self::with_model(release, words, None)
    }

    pub fn with_model(
        release: impl FnOnce(&Sandbox) -> PathBuf,
        words: &[&str],
        model: Option<PathBuf>,
    ) -> Self {
        let sandbox = Sandbox::new();
        let mut job = Self {
            release: release(&sandbox),
            sandbox,
            words: words.iter().map(|&word| word.to_owned()).collect(),
            model,
            expected: Files::new(),
            earlier: Files::new(),
            cold_time: Duration::ZERO,
            cache_bytes: 0,
            output_bytes: 0,
        };
        job.reset_output(false);
        let start = Instant::now();
        Outcome::of(&mut job.command("out")).success();
        job.cold_time = start.elapsed();
        job.expected = job.files("out");
        job.cache_bytes = bytes_under(&job.sandbox.cache());
        job.output_bytes = bytes_under(&job.sandbox.path("place"));
        Outcome::of(job.command("../earlier").args(["--train-share", "0.3"])).success();
        job.earlier = job.files("../earlier");
        job
    }

    pub fn command(&self, output: &str) -> Command {
        let mut command = self.sandbox.command();
        command.args(["augment", "-o", &format!("place/{output}"), "--framenet"]);
        command.arg(&self.release).args(&self.words);
        command.envs(self.model.iter().map(|model| ("FRAMELOG_MODEL", model)));
        command.env("FRAMELOG_OFFLINE", "1");
        command
    }

    pub fn start(&self, output: &str) -> Child {
        let mut command = self.command(output);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().unwrap()
    }

    pub fn empty_the_cache(&self) {
        fs::remove_dir_all(self.sandbox.cache()).unwrap();
    }

    pub fn reset_output(&self, has_earlier: bool) {
        let (place, earlier) = (self.sandbox.path("place"), self.sandbox.path("earlier"));
        _ = fs::remove_dir_all(&place);
        fs::create_dir(&place).unwrap();
        for path in paths_under(&earlier).iter().filter(|_| has_earlier) {
            let copy = place.join("out").join(path.strip_prefix(&earlier).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(path, copy).unwrap();
        }
    }

    /// The files that a user sees.
    pub fn files(&self, output: &str) -> Files {
        let folder = self.sandbox.path("place").join(output);
        let paths = paths_under(&folder);
        let names = paths.iter().map(|it| it.strip_prefix(&folder).unwrap());
        let describe = |name: &Path| {
            let bytes = fs::read(folder.join(name)).unwrap();
            let name = name.display().to_string();
            (name, (bytes.len() as u64, xxh3_128(&bytes)))
        };
        names.filter(|it| !is_hidden(it)).map(describe).collect()
    }

    /// Whether a run has begun to exchange the earlier files for its own.
    pub fn earlier_output_is_going(&self) -> bool {
        let folder = self.sandbox.path("place/out");
        self.earlier.iter().any(|(name, (size, _))| {
            !fs::metadata(folder.join(name)).is_ok_and(|it| it.len() == *size)
        })
    }

    /// The bytes of unfinished work, in the cache and beside the output.
    pub fn litter(&self) -> u64 {
        let root = self.sandbox.path("");
        let paths = [self.sandbox.cache(), self.sandbox.path("place")].map(|it| paths_under(&it));
        let is_litter = |path: &&PathBuf| {
            let name = path.strip_prefix(&root).unwrap();
            is_hidden(name) && !name.ends_with(".framelog-manifest") && !name.ends_with(".owner")
        };
        paths.iter().flatten().filter(is_litter).map(size_of).sum()
    }

    /// Every entry is one whole piece, or a series of them.
    pub fn assert_the_cache_is_sound(&self) {
        let cache = self.sandbox.cache();
        for path in paths_under(&cache) {
            if !is_hidden(path.strip_prefix(&cache).unwrap()) && !path.ends_with("lock") {
                let bytes = fs::read(&path).unwrap();
                let is_whole = is_piece(&bytes) || is_series(&bytes);
                assert!(is_whole, "{} is damaged", path.display());
            }
        }
    }

    pub fn assert_the_next_run_succeeds(&self) {
        Outcome::of(&mut self.command("out")).success();
        assert!(self.files("out") == self.expected, "the output differs");
    }
}

/// A piece ends in the hash of the rest.
fn is_piece(bytes: &[u8]) -> bool {
    (bytes.split_last_chunk()).is_some_and(|(body, hash)| xxh3_128(body).to_le_bytes() == *hash)
}

/// Each piece follows its length, and is padded to 16 bytes.
fn is_series(bytes: &[u8]) -> bool {
    let Some((length, rest)) = bytes.split_first_chunk() else {
        return false;
    };
    let length = u128::from_le_bytes(*length).min(rest.len() as u128) as usize;
    let next = rest.get(length.next_multiple_of(16)..);
    is_piece(&rest[..length]) && next.is_some_and(|next| next.is_empty() || is_series(next))
}

fn is_hidden(name: &Path) -> bool {
    name.iter().any(|it| it.as_encoded_bytes()[0] == b'.')
}

/// A running process may move anything meanwhile.
pub fn paths_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => (entries.flatten().flat_map(|it| paths_under(&it.path()))).collect(),
        Err(_) => Vec::from_iter(path.is_file().then(|| path.to_owned())),
    }
}

pub fn bytes_under(path: &Path) -> u64 {
    paths_under(path).iter().map(size_of).sum()
}

fn size_of(path: &PathBuf) -> u64 {
    fs::metadata(path).map_or(0, |it| it.len())
}
