//! Runs the program and gathers what it says.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_wordgames");

/// This variable moves the folder of the record of games.
pub const STATE_HOME: &str = if cfg!(windows) { "APPDATA" } else { "XDG_STATE_HOME" };

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The output of a run that must have succeeded in silence.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(
            self.code == 0 && self.stderr.is_empty(),
            "exit {}\n{}{}",
            self.code,
            self.stdout,
            self.stderr
        );
        self.stdout
    }

    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The program, without the settings of whoever runs the tests.
pub fn program() -> Command {
    let mut command = Command::new(PROGRAM);
    for setting in ["COLUMNS", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(setting);
    }
    // Nor their autosaves.
    command.env(STATE_HOME, env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn finish(command: Command, stdin: &[u8]) -> Run {
    // The time-out only keeps a hang from stopping all the tests.
    let output = assert_cmd::Command::from_std(command)
        .timeout(Duration::from_secs(300))
        .write_stdin(stdin)
        .output()
        .unwrap();
    Run {
        code: output.status.code().expect("the program was killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run_in(folder: impl AsRef<Path>, args: &[&str], stdin: &[u8]) -> Run {
    let mut command = program();
    command.current_dir(folder.as_ref()).args(args);
    finish(command, stdin)
}

pub fn run(args: &[&str]) -> Run {
    run_in(ROOT, args, b"")
}

pub fn pipe(args: &[&str], stdin: &str) -> Run {
    run_in(ROOT, args, stdin.as_bytes())
}

/// A scratch folder with these files in it.
pub fn folder(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    // Brackets, so that nothing may take the path for a pattern.
    let folder = TempDir::with_prefix("word [games] ").unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    folder
}

/// A home folder with a list of two words in it.
#[cfg(unix)]
pub fn home() -> TempDir {
    folder(&[("my words.txt", "cell\nlent\n")])
}

/// What `script` prints in a folder that has these files.
#[track_caller]
pub fn printed_with(files: &[(&str, impl AsRef<[u8]>)], script: &str) -> String {
    let mut command = program();
    let files = folder(files);
    command.current_dir(files.path()).env("COLUMNS", "200").args(["--seed", "1", "-c", script]);
    finish(command, b"").success()
}

/// What a script prints, with the record of games of this home.
#[cfg(unix)]
#[track_caller]
pub fn printed_at(home: &TempDir, script: &str) -> String {
    let mut command = program();
    command.current_dir(home).env(STATE_HOME, home.path().join("state"));
    command.env("COLUMNS", "400").args(["-c", script]);
    finish(command, b"").success().trim().into()
}

/// The program, with no more than 2 GB of memory to address.
#[cfg(target_os = "linux")]
pub fn capped(args: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -v 2097152; exec \"$0\" \"$@\"", PROGRAM]).args(args);
    command
}

/// The `result` of each of these calls of `run`, by a server that `command` starts.
pub fn served(command: Command, all_params: &[serde_json::Value]) -> Vec<serde_json::Value> {
    let request =
        |params| serde_json::json!({"jsonrpc": "2.0", "id": 1, "method": "run", "params": params});
    let lines: String = all_params.iter().map(|params| format!("{}\n", request(params))).collect();
    let run = finish(command, lines.as_bytes());
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.json().into_iter().map(|reply| reply["result"].clone()).collect()
}
