//! What the prompt keeps by itself.

use std::fs;

use rexpect::process::Signal;

use crate::support::{folder, home, run_in};
use crate::window::Window;

#[test]
fn two_windows_and_a_kill_lose_nothing() {
    let home = home();
    let (mut first, mut second) =
        (Window::open(&home, &[], "play"), Window::open(&home, &[], "play"));
    first.enter("puzzle LYCENTX; guess cell", "+1");
    second.enter("puzzle RAEGINT; guess granite", "+14").enter("restore", "no autosave");
    first.kill(Signal::SIGKILL);

    let mut third = Window::open(&home, &[], "where you left off: Spelling Bee");
    third.enter("shake", "\n").enter("restore", "LYCENTX, 1 word").leave();
    second.leave();
    let mut fourth = Window::open(&home, &[], "where you left off");
    fourth.enter("puzzle RAEGINT; show", "Found: granite").leave();
    let history = fs::read_to_string(home.path().join("state/wordgames/history")).unwrap();
    assert!(history.contains("guess cell") && history.contains("guess granite"), "{history}");
}

#[test]
fn starting_other_games_leaves_an_unfinished_one_on_offer() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.enter("players Ann; score sixes 24", "total of 24").kill(Signal::SIGHUP);
    for _ in 0..23 {
        Window::open(&home, &[], "Yahtzee.").enter("shake", "\n").leave();
    }
    let mut window = Window::open(&home, &[], "left off: Boggle, Yahtzee.");
    window.enter("restore", "Ann 24").enter("players Bob", "Bob").leave();
    let mut window = Window::open(&home, &[], "back=21`");
    window.enter("restore back=22", "only 21 windows").enter("restore back=21", "Ann 24");
    window.enter("restore", "Bob 0").leave();
}

#[test]
fn words_from_two_windows_come_back_together_and_replay() {
    let home = home();
    let set_up = "bee daily 2027-01-01; let hive = (solve).words; boggle daily 2027-01-01";
    let mut windows = [0, 1].map(|_| Window::open(&home, &["-i", "-c", set_up], "To find"));
    for (n, window) in windows.iter_mut().enumerate() {
        window.enter(&format!("guess (solve).words[{n}]; bee guess $hive[{n}]; 6 * 7"), "42");
    }
    windows.iter_mut().for_each(Window::leave);
    let mut window = Window::open(&home, &["-i", "-c", set_up], "found are back");
    window.enter("print 111 * (bee show).count, 111 * (boggle show).count", "222 222");
    window.enter("export replay.wg", "Wrote").leave();
    run_in(&home, &["test", "replay.wg"], b"").success();
}

#[test]
fn where_nothing_can_be_kept_the_prompt_says_so_once_and_goes_on() {
    let home = folder(&[("state", "a file where a folder should be")]);
    let mut window = Window::open(&home, &[], "play");
    window.enter("shake", "autosave failed").enter("shake; 6 * 7", "42");
    assert_eq!(window.screen().matches("autosave failed").count(), 1);
    window.leave();
}

#[test]
fn a_game_comes_with_its_house_words_and_a_damaged_autosave_is_told_of() {
    let home = home();
    Window::open(&home, &[], "play")
        .enter("puzzle LYCENTX; allow lyxent; guess lyxent", "+6")
        .leave();
    Window::open(&home, &[], "left off").enter("roll", "Next").leave();
    Window::open(&home, &[], "Spelling Bee, Yahtzee.").enter("restore", "1 word; 6 points").leave();
    fs::write(home.path().join("state/wordgames/autosave/last.json"), "{").unwrap();
    let mut window = Window::open(&home, &[], "cannot be opened");
    window.enter("restore", "not a whole").enter("restore back=1", "6 points").leave();
}
