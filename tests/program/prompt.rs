//! The prompt, through a pseudo-terminal.

use rexpect::process::Signal;
use rexpect::reader::Options;
use rexpect::session::{PtySession, spawn_with_options};
use tempfile::TempDir;

use crate::support::{folder, program};

struct Window(PtySession);

fn home() -> TempDir {
    folder(&[("my words.txt", "cell\nlent\n")])
}

impl Window {
    /// Waits for `greeting`, and then for the prompt.
    fn open(home: &TempDir, args: &[&str], greeting: &str) -> Self {
        let mut command = program();
        command
            .current_dir(home)
            .args(["--seed", "1"])
            .args(args)
            .env("TERM", "xterm")
            .env("NO_COLOR", "1");
        command
            .env("XDG_STATE_HOME", home.path().join("state"))
            .env("XDG_CONFIG_HOME", home.path().join("config"));
        let mut window =
            Self(spawn_with_options(command, Options::new().timeout_ms(Some(60_000))).unwrap());
        window.press("", greeting).press("", "> ");
        window
    }

    /// Keys are sent only at a prompt, so each step ends by waiting for the next one.
    #[track_caller]
    fn press(&mut self, keys: &str, awaited: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self.0.exp_string(awaited).unwrap();
        self
    }

    #[track_caller]
    fn enter(&mut self, line: &str, reply: &str) -> &mut Self {
        self.press(&format!("{line}\r"), reply).press("", "> ")
    }

    fn leave(&mut self) {
        self.0.send_control('d').unwrap();
        self.0.exp_eof().unwrap();
    }
}

#[test]
fn tab_completes_commands_boxes_and_paths() {
    let home = home();
    let mut window = Window::open(&home, &[], "play boggle");
    window
        .enter("puz\tLYCENTX", "[L]")
        .enter("roll 23456", "Next:")
        .enter("score la\t", "40 in large-straight");
    window.enter("load dict\tmy\t", "There are 2 entries").leave();
}

#[test]
fn an_open_block_continues_and_a_paste_runs_whole() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.press("repeat 2 {\r", "  ").press("print 6 * 7\r", "\n").enter("}", "42\r\n42");
    window.enter("\x1b[200~let n = 5\rslove\rif true {\rprint $n * 111\r}\x1b[201~", "555").leave();
}

#[test]
fn ctrl_c_clears_the_line_or_stops_the_command() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.press("exit 9", "exit 9").press("\x03", "\n").press("", "> ");
    window
        .press("print 6 * 7; boggle simulate 999999999\r", "42")
        .press("\x03", "interrupted")
        .press("", "wordgames> ");
    window.leave();
}

#[test]
fn init_runs_first_unless_refused() {
    let home = folder(&[("config/wordgames/init.wg", "let greeting = 6 * 7")]);
    Window::open(&home, &[], "play").enter("$greeting", "42").leave();
    Window::open(&home, &["--no-rc"], "play").enter("$greeting", "no variable").leave();
}

#[test]
fn in_spelling_bee_every_line_is_guesses() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.enter("puzzle LYCENTX; play", "Type words").enter("cell solve excellently", "19 points");
    window.enter("/hint", "Left to find").press("\x04", "bee (Solid, 19)> ").leave();
}

#[test]
fn boggle_reviews_the_round_when_time_is_up() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window
        .enter("board qie/ltx/zbk; rules time=0; play", "Type words")
        .enter("quilt roll", "2 points")
        .enter("/stop", "\n");
    window
        .press("rules time=1; play\r", "0:01 word> ")
        .press("", "Time is up!")
        .press("", "Press Enter.");
    window.enter("blitz", "time is up").enter("print (show).found", "[\"quilt\"]").leave();
}

#[test]
fn yahtzee_can_be_played_to_the_end() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.press("play yahtzee tutor=true\r", "your name? ").enter("Ann", "Ann, turn 1");
    window
        .enter("yahtzee", "Are you sure?")
        .enter("33", "1 roll left")
        .enter("/stop", "\n")
        .enter("play", "Next:");
    for (turn, name) in
        (2..).zip("ones twos threes fours fives sixes 3k 4k fh ss ls yahtzee".split(' '))
    {
        window.enter(name, &format!("turn {turn} of 13"));
    }
    window.enter("chance", "The winner is cpu").leave();
}

#[test]
fn two_windows_and_a_kill_lose_nothing() {
    let home = home();
    let (mut first, mut second) =
        (Window::open(&home, &[], "play"), Window::open(&home, &[], "play"));
    first.enter("puzzle LYCENTX; guess cell", "+1");
    second.enter("puzzle RAEGINT; guess granite", "+14").enter("restore", "no autosave");
    first.0.process_mut().kill(Signal::SIGKILL).unwrap();

    let mut third = Window::open(&home, &[], "where you left off: Spelling Bee");
    third.enter("shake", "\n").enter("restore", "LYCENTX, 1 word").leave();
    second.leave();
    let mut fourth = Window::open(&home, &[], "where you left off");
    fourth.enter("puzzle RAEGINT; show", "Found: granite").leave();
    let history = std::fs::read_to_string(home.path().join("state/wordgames/history")).unwrap();
    assert!(history.contains("guess cell") && history.contains("guess granite"), "{history}");
}
