//! Driving the program, timing, and the report.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_wordgames");

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An edition of ENABLE from the folder `WORDGAMES_LISTS`, or else our own large list.
pub fn word_list(name: &str) -> (PathBuf, bool) {
    let folder = std::env::var_os("WORDGAMES_LISTS")
        .map_or_else(|| in_project("../shared/data"), PathBuf::from);
    if folder.join(name).exists() {
        return (folder.join(name), true);
    }
    println!("  {name} is not in WORDGAMES_LISTS, so this uses the list `large`");
    (in_project("data/large.txt"), false)
}

/// The program, kept running so that a command can be timed without its start.
pub struct Session(Child, BufReader<std::process::ChildStdout>);

impl Session {
    /// `simd` is a value of `WORDGAMES_SIMD`, or empty for the widest.
    pub fn start(threads: usize, simd: &str) -> Self {
        Self::with_flags(&["--json", "--seed", "1", "--threads", &threads.to_string()], simd)
    }

    pub fn with_flags(flags: &[&str], simd: &str) -> Self {
        let mut command = Command::new(PROGRAM);
        command.args(flags).env("WORDGAMES_SIMD", simd);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        Self(child, replies)
    }

    pub fn with_list(threads: usize, simd: &str, list: &Path) -> Self {
        Self::start(threads, simd).using(list)
    }

    pub fn using(mut self, list: &Path) -> Self {
        self.ask(&format!("load dictionary '{}'", list.display()));
        self
    }

    /// `statements` must print exactly once.
    pub fn ask(&mut self, statements: &str) -> Value {
        writeln!(self.0.stdin.as_mut().unwrap(), "{statements}").unwrap();
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        let reply: Value = serde_json::from_str(&line).unwrap();
        assert!(reply.get("error").is_none(), "{reply}");
        reply
    }

    /// The most memory that it has held, in MB, where the system tells.
    pub fn peak_megabytes(&self) -> f64 {
        megabytes(&self.0, "VmHWM:")
    }
}

/// One of the process's figures of memory, where the system tells.
pub fn megabytes(process: &Child, figure: &str) -> f64 {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix(figure)?.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

impl Drop for Session {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        self.0.wait().unwrap();
    }
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// The least time of each contender. They take turns, so that a busy spell hits all alike.
pub fn race<const N: usize>(rounds: usize, mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut least = [f64::INFINITY; N];
    for _ in 0..rounds {
        least
            .iter_mut()
            .zip(&mut contenders)
            .for_each(|(least, contender)| *least = least.min(seconds(contender)));
    }
    least
}

/// Runs a whole process, and gives what it printed.
pub fn output(program: &str, args: &[&str]) -> String {
    let output = Command::new(program).args(args).env("LC_ALL", "C").output().unwrap();
    assert!(
        output.status.success(),
        "{program} {args:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The baseline for whole processes.
pub fn grep(list: &Path) {
    assert!(
        output("grep", &["-E", "^[lycentx]{4,}\r?$", list.to_str().unwrap()])
            .contains("excellently")
    );
}

pub fn scratch_file(contents: impl AsRef<[u8]>) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(contents.as_ref()).unwrap();
    file
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.2} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn report(work: &str, ours: f64, baseline: &str, theirs: f64) {
    let ratio = match ours < theirs {
        true => format!("{:.2}× as fast as", theirs / ours),
        false => format!("{:.2}× the time of", ours / theirs),
    };
    println!("  {work:<44}{:>10}  {ratio} {baseline} ({})", duration(ours), duration(theirs));
}
