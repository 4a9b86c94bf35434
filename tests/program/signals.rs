//! Being suspended, resized and ended.

use std::fs;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::support::{PROGRAM, home};
use crate::window::Window;

/// Writes the program's process number to a file, and opens its prompt.
pub const START: &str = "sh -c 'echo $$ >pid; exec \"$WORDGAMES\" --color never'\r";

pub fn signal_prompt(home: &TempDir, signal: Signal) {
    let pid = fs::read_to_string(home.path().join("pid")).unwrap();
    kill_process(Pid::from_raw(pid.trim().parse().unwrap()).unwrap(), signal).unwrap();
}

#[test]
fn the_keys_work_again_after_ctrl_z_and_fg() {
    let home = home();
    let mut window = Window::shell(&home);
    window.press(START, "wordgames> ").enter("print 6 * 7", "42");
    for _ in 0..5 {
        window.press("\x1a", "Stopped").press("", "sh$ ").press("fg\r", "wordgames> ");
        // A cooked terminal would hand over nothing before Enter.
        window.press("\x1b[A", "print 6 * 7").enter("", "42");
    }
}

#[test]
fn a_line_that_wraps_is_drawn_again_when_the_window_is_resized() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    let comment = format!("#{} end", " word".repeat(20));
    window.press(&comment, " end").resize(40);
    window.press("", " end").enter("", "\n").leave();
}

#[test]
fn sigterm_puts_the_terminal_back() {
    let home = home();
    let mut window = Window::shell(&home);
    // bash mends the terminal after a job of its own, so another shell stands between.
    let start = "sh -c '\"$WORDGAMES\" </dev/tty & echo $! >pid; wait $!; echo code $?; stty -a; echo end$?'\r";
    window.press(start, "wordgames").press("", "> ");
    signal_prompt(&home, Signal::TERM);
    let after = window.output_of("", "end0");
    let settings: Vec<_> = after.split_whitespace().collect();
    assert!(after.contains("\x1b[?2004l") && after.contains("code 143"), "{after}");
    assert!(settings.contains(&"icanon") && settings.contains(&"isig"), "{after}");
}

#[test]
fn a_suspended_prompt_can_be_killed() {
    let home = home();
    let mut window = Window::shell(&home);
    window.press(START, "wordgames> ").press("\x1a", "Stopped").press("", "sh$ ");
    signal_prompt(&home, Signal::TERM);
    signal_prompt(&home, Signal::CONT);
    window.press("while kill -0 $(cat pid); do sleep 0.1; done; echo gone$?\r", "gone0");
}

/// A `batch out=` that has begun its file, and waits for more lines.
fn waiting_batch(home: &TempDir, before: &str) -> Child {
    let line = format!("{before} exec \"$0\" -c 'boggle batch - out=a.csv'");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line, PROGRAM]).current_dir(home);
    let child = shell.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    while file_names(home).len() < 2 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    child
}

fn file_names(home: &TempDir) -> Vec<std::ffi::OsString> {
    fs::read_dir(home).unwrap().map(|entry| entry.unwrap().file_name()).collect()
}

#[test]
fn a_batch_that_is_ended_leaves_no_file() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
        let home = home();
        let mut child = waiting_batch(&home, "");
        let _open_pipe = child.stdin.take();
        kill_process(Pid::from_child(&child), signal).unwrap();
        let status = child.wait().unwrap();
        match signal {
            Signal::INT => assert_eq!(status.code(), Some(130)),
            _ => assert_eq!(status.signal(), Some(signal.as_raw())),
        }
        assert_eq!(file_names(&home), ["my words.txt"]);
    }
}

#[test]
fn ctrl_c_stops_a_tournament_and_leaves_no_file() {
    let home = home();
    let mut window = Window::open(&home, &[], "");
    window.press("tournament cpu cpu:easy games=100000000 out=a.csv\r", "Playing");
    window.press("\x03", "nterrupted").enter("print 6 * 7", "42").leave();
    assert!(!file_names(&home).iter().any(|name| name.to_string_lossy().contains("csv")));
}

#[test]
fn a_signal_that_is_ignored_as_under_nohup_stays_so() {
    for (name, signal) in [("HUP", Signal::HUP), ("INT", Signal::INT)] {
        let home = home();
        let mut child = waiting_batch(&home, &format!("trap '' {name};"));
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.stdin.take().unwrap().write_all(b"qie/ltx/zbk\n").unwrap();
        assert!(child.wait().unwrap().success() && home.path().join("a.csv").exists());
    }
}
