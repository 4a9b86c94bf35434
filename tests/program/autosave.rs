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
    let mut window = Window::open(&home, &[], "left off");
    window.enter("restore back=25", "only 24 windows").enter("restore back=24", "Ann 24");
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
fn a_game_comes_with_its_house_words() {
    let home = home();
    Window::open(&home, &[], "play")
        .enter("puzzle LYCENTX; allow lyxent; guess lyxent", "+6")
        .leave();
    Window::open(&home, &[], "left off").enter("roll", "Next").leave();
    let mut window = Window::open(&home, &[], "Spelling Bee, Yahtzee.");
    window.press("restore\r", "1 word; 6 points").press("", "Seed").press("", "> ").leave();
}

#[test]
fn restore_takes_the_window_that_was_left_last_and_not_the_one_that_moved_last() {
    for ending in [None, Some(Signal::SIGHUP), Some(Signal::SIGKILL)] {
        let home = home();
        let [mut first, mut second] = [0, 1].map(|_| Window::open(&home, &[], "play"));
        first.enter("puzzle LYCENTX; guess cell", "+1");
        second.enter("puzzle RAEGINT; guess granite", "+14").leave();
        match ending {
            Some(signal) => first.kill(signal),
            None => first.leave(),
        }
        let mut window = Window::open(&home, &[], "left off");
        window
            .enter("restore", "LYCENTX, 1 word")
            .enter("restore back=1", "RAEGINT, 1 word")
            .leave();
    }
}

#[test]
fn restore_keeps_what_a_newer_init_has_set() {
    let home = folder(&[("config/wordgames/init.wg", "let level = 1")]);
    Window::open(&home, &[], "play").enter("puzzle LYCENTX; guess cell", "+1").leave();
    let newer = "let level = 777; allow lyxent; boggle rules time=555; rival hard";
    fs::write(home.path().join("config/wordgames/init.wg"), newer).unwrap();
    let mut window = Window::open(&home, &[], "left off");
    window.enter("restore", "1 word").enter("guess lyxent", "+6");
    window.enter("print $level, (boggle rules).time, (rival).level", "777 555 hard").leave();
}

#[test]
fn autosaves_of_format_1_are_imported_once_and_left_where_they_are() {
    let (path, old) = ("state/wordgames/autosave/1.json", include_str!("saves/format-1.json"));
    let home = folder(&[(path, old)]);
    let status = run_in(
        folder(&[("a.json", old)]),
        &["-c", "quiet restore a.json; print json((status))"],
        b"",
    )
    .success();
    let mut counts = Vec::new();
    for back in ["", "back=1"] {
        let mut window = Window::open(&home, &[], "left off");
        let listed = window.output_of("print 'games', len((history).games), 6 * 7\r", " 42");
        counts.push(listed.rsplit("games ").next().unwrap().parse::<usize>().unwrap());
        window.enter(&format!("quiet restore {back}; print json((status))"), status.trim()).leave();
    }
    assert!(counts[0] >= 3 && counts[0] == counts[1], "{counts:?}");
    assert_eq!(fs::read_to_string(home.path().join(path)).unwrap(), old);
}

#[test]
fn an_old_autosave_that_is_damaged_is_told_of() {
    let home = folder(&[("state/wordgames/autosave/1.json", "{")]);
    Window::open(&home, &[], "cannot be opened").enter("restore", "not a whole").leave();
}
