//! `play` with the whole terminal.

use std::io::{BufRead, BufReader};

use insta::assert_snapshot;
use rexpect::process::Signal;
use tempfile::TempDir;

use crate::signals::{START, signal_prompt};
use crate::support::{PROGRAM, folder, home, run_in};
use crate::window::Window;

const ESC: &str = "\x1b";
const F2: &str = "\x1bOQ";
const F3: &str = "\x1bOR";
const F4: &str = "\x1bOS";
const F5: &str = "\x1b[15~";
const F6: &str = "\x1b[17~";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const DOWN: &str = "\x1b[B";
const PAGE_DOWN: &str = "\x1b[6~";

fn playing(home: &TempDir, line: &str, awaited: &str) -> Window {
    let mut window = Window::sized(home, &[], "play");
    window.see(&format!("{line}\r"), awaited);
    assert!(window.terminal.screen().alternate_screen());
    window
}

#[test]
fn spelling_bee() {
    let home = home();
    let mut window = playing(&home, "puzzle LYCENTX; play", "word>");
    window.see("cell\r", "+1").see("excellently\r", "Pangram!").see("tex", "word> tex");
    assert_snapshot!(window.screen());
    window
        .see(F3, "(4 letters)")
        .see("\x15", "word>")
        .see(F4, "extremely well")
        .see(F5, "Took back `hint more`")
        .see(F5, "Took back `guess")
        .see(F2, "Left to find: 15");
    window.see(F6, "word> /giveup").see("\r", "Missed");
    assert_snapshot!(window.screen());
    window.press("\x04", "Found: cell").enter("export replay.wg", "Wrote");
    assert!(!window.terminal.screen().alternate_screen() && window.screen().contains("[L]"));
    window.leave();
    run_in(&home, &["test", "replay.wg"], b"").success();
}

#[test]
fn boggle() {
    let home = home();
    let mut window =
        playing(&home, "board pers/latg/sine/ters; rival easy; rules time=0; play", "word>");
    window.see("rating\r", "+3").see("plate", "word> plate");
    assert_snapshot!(window.screen());
    window.see("\r/giveup\r", "Missed goal words");
    assert_snapshot!(window.screen());
    assert!(!window.screen().contains("PgDn"));
    window
        .see("/solve\r", "PgDn shows")
        .see(&PAGE_DOWN.repeat(30), "PgUp goes back")
        .see("lap\r", "time is up")
        .see("\t", "0 words");
}

#[test]
fn the_clock_ticks_and_ends_the_round() {
    let home = home();
    let mut window = playing(&home, "board qie/ltx/zbk; rules time=3600; play", "word>");
    window.see("", "59:5").see("/clock 1\r", "Time is up!").see("quilt\r", "time is up");
}

#[test]
fn yahtzee() {
    let home = home();
    let mut window = playing(&home, "play yahtzee", "your name?");
    window.see("Ann\r", "2 rolls left").see(&format!("{RIGHT} {LEFT} "), "move> ");
    window.see(&format!("{LEFT} {RIGHT} "), "move> ").see(F2, "Best is");
    assert_snapshot!(window.screen());
    window
        .see("\r", "1 roll left")
        .see(DOWN, "move> ones")
        .see("\x15chance\r", "cpu: 2 rolls left");
    window
        .see("", "Ann: 2 rolls left")
        .see(F5, "Ann: 1 roll left")
        .see("/while not (auto).over { }\r", "Any key");
    window.see("x", "That is the end").see("\x15/quiet card\r", "The winner is");
    assert_snapshot!(window.screen());
}

#[test]
fn score_pads() {
    let home = home();
    let mut window = playing(&home, "play yahtzee table=true", "Who is playing?");
    window
        .see("Ann Bob Cy Di Eve Flo Gus and Hermione\r", "Ann, box>")
        .see("large straight\r", "Bob, box>");
    assert_snapshot!(window.screen());
    window
        .see("/play boggle table=true\r", "Who is playing?")
        .see("Ann and Bob\r", "on the board?");
    window.see("qie ltx zbk\r", "Ann, words>").see("quilt lit\r\rlit tie\r", "+1  tie");
    assert_snapshot!(window.screen());
    window.see("\r", "The round goes to Ann").see("\t", "on the board?").see("\r", "Ann, words>");
}

#[test]
fn it_follows_a_resize_and_says_when_the_window_is_too_small() {
    let home = home();
    let mut window = playing(&home, "puzzle LYCENTX; play", "word>");
    window.set_size(50, 10).press("", "small:").set_size(120, 40).see("cell\r", "+1");
    assert!(window.screen().lines().nth(39).unwrap().starts_with("F1 help"));
}

#[test]
fn tab_goes_through_the_day_s_puzzles() {
    let home = home();
    let mut window = playing(&home, "play daily", "Spelling Bee for");
    window.see("\t", "starts the clock").see("\r", "Boggle for").see("\t", "Yahtzee for");
    window.press(ESC, "streak is 1 day").press("", "> ").leave();
}

#[test]
fn ctrl_c_stops_a_command_and_then_leaves_play() {
    let home = home();
    let mut window = playing(&home, "puzzle LYCENTX; play", "word>");
    window.see("/write begun.txt 1; while true { }", "{ }").output_of("\r", "");
    while !home.path().join("begun.txt").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    window.see("\x03", "interrupted").press("\x03", "bee (Beginner, 0)> ").leave();
}

#[test]
fn a_paste_runs_as_if_typed_into_the_screen_and_out_of_it() {
    let home = home();
    let lines = "puzzle LYCENTX; play\rcell\rcycle\r/stop\rprint 111 * (show).count\r";
    Window::sized(&home, &[], "play").enter(&format!("\x1b[200~{lines}\x1b[201~"), "222").leave();
}

#[test]
fn the_terminal_is_put_back_for_ctrl_z_and_for_a_signal() {
    let home = home();
    let mut window = Window::shell(&home);
    window.set_size(80, 24).press("\"$WORDGAMES\" --color never\r", "wordgames> ");
    window
        .see("puzzle LYCENTX; play\r", "word>")
        .see("ce", "word> ce")
        .press("\x1a", "Stopped")
        .press("", "sh$ ");
    assert!(!window.terminal.screen().alternate_screen());
    window.see("fg\r", "word> ce").see("ll\r", "+1");

    let mut window = playing(&home, "puzzle LYCENTX; play", "word>");
    window.kill(Signal::SIGTERM);
    window.press("", "\x1b[?2004l");
    assert!(
        !window.terminal.screen().alternate_screen() && !window.terminal.screen().hide_cursor()
    );
}

#[test]
fn a_failure_to_save_stays_in_view() {
    let home = folder(&[("state", "a file where a folder should be")]);
    playing(&home, "puzzle LYCENTX; play", "NOT SAVED")
        .see("\x15cell\r", "1 word")
        .see("x", "NOT SAVED");
}

#[test]
fn lines_are_kept_for_those_who_need_them() {
    let home = home();
    let mut window = Window::shell(&home);
    window.set_size(80, 24);
    for (setting, option) in [("", "screen=false"), ("ACCESSIBLE=1", ""), ("TERM=dumb", "")] {
        window.press(&format!("{setting} \"$WORDGAMES\" --color never\r"), "wordgames> ");
        window.enter(&format!("puzzle LYCENTX; play {option}"), "Type words");
        assert!(!window.terminal.screen().alternate_screen(), "{setting}{option}");
        window.press("/quit\r", "sh$ ");
    }
}

#[test]
fn a_long_paste_without_brackets_runs_to_its_end() {
    let home = home();
    let lines = "lycentxlycentx\r".repeat(200) + "cell\r";
    playing(&home, "puzzle LYCENTX; play", "word>").see(&lines, "+1");
}

#[test]
fn half_an_escape_sequence_does_not_stop_the_clock() {
    let home = home();
    playing(&home, "board qie/ltx/zbk; rules time=2; play", "word>").see("\x1b[", "Time is up!");
}

#[test]
fn the_screen_comes_back_after_a_stop_from_outside() {
    let home = home();
    let mut window = Window::shell(&home);
    window.set_size(80, 24).press(START, "wordgames> ").see("puzzle LYCENTX; play\r", "word>");
    signal_prompt(&home, rustix::process::Signal::TSTP);
    window.press("", "sh$ ").see("fg\r", "word>").see("ce", "word> ce");
}

#[test]
fn the_program_ends_with_its_terminal_even_if_hangups_are_ignored() {
    let home = home();
    // A `Window` would keep the terminal open for as long as the program runs.
    let script = "trap '' HUP; stty rows 24 cols 80; \
        (\"$0\" -i -c 'puzzle LYCENTX; play'; touch ended); :";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, PROGRAM]).current_dir(&home).env("TERM", "xterm");
    shell.env("XDG_STATE_HOME", home.path()).env("XDG_CONFIG_HOME", home.path());
    let terminal = rexpect::process::PtyProcess::new(shell).unwrap();
    let shown = BufReader::new(terminal.get_file_handle().unwrap());
    assert!(shown.split(b'>').any(|part| part.unwrap().ends_with(b"word")));
    drop(terminal);
    assert!((0..1000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        home.path().join("ended").exists()
    }));
}

#[test]
fn a_huge_window_and_a_narrow_one_are_played_in() {
    let home = home();
    let mut window = playing(&home, "puzzle LYCENTX; play", "word>");
    window.tell_size(u16::MAX, u16::MAX);
    window.press("cell\r", "+1").set_size(40, 24).see("lent\r", "2 words");
    assert_snapshot!(window.screen());
}

#[test]
fn esc_clears_a_short_answer_first_and_the_prompt_tells_the_way_back() {
    let home = home();
    let mut window = playing(&home, "puzzle LYCENTX; play", "word>");
    window.see("cell\r", "+1").see(ESC, "Enter alone shuffles").press(ESC, "bee (Beginner, 1)> ");
    window.enter("/hint", "`play` goes back").leave();
}

#[test]
fn enter_passes_the_boggle_pad_on_even_from_a_page() {
    let home = home();
    let mut window = playing(&home, "play boggle table=true", "Who is playing?");
    window.see("Ann Bob\rqie ltx zbk\r", "Ann, words>");
    window.see("quilt lit tie quit\r", "Esc closes this page").see("\r", "Bob, words>");
}
