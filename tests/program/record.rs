//! The record of games, and what may happen to its file.

use std::fs;
use std::path::PathBuf;

use rexpect::process::Signal;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::{finish, folder, home, program};
use crate::window::Window;

fn file(home: &TempDir) -> PathBuf {
    home.path().join("state/wordgames/games.sqlite")
}

/// What a script prints, with the record of this home.
#[track_caller]
fn printed(home: &TempDir, args: &[&str]) -> String {
    let mut command = program();
    command.current_dir(home).env("XDG_STATE_HOME", home.path().join("state")).args(args);
    finish(command, b"").success()
}

fn scores(home: &TempDir) -> String {
    printed(home, &["-c", "print [$game.score for game in (history).games]"]).trim().into()
}

fn with_a_game() -> TempDir {
    let home = home();
    Window::open(&home, &[], "play").enter("puzzle LYCENTX; guess cell", "+1").leave();
    home
}

#[test]
fn scripts_read_the_record_but_add_nothing_and_tests_see_none() {
    let home = with_a_game();
    printed(&home, &["-c", "puzzle RAEGINT; guess granite"]);
    assert_eq!(scores(&home), "[1]");
    assert_eq!(printed(&home, &["-c", "print (resume 1).found"]), "[\"cell\"]\n");
    fs::write(home.path().join("a.wg"), "expect (history).games == []").unwrap();
    printed(&home, &["test", "a.wg"]);
}

#[test]
fn a_kill_after_any_move_loses_none_while_another_window_plays() {
    let home = home();
    let mut other = Window::open(&home, &["-i", "-c", "players Bob"], "Bob");
    let words = ["cell", "cycle", "lent", "tell", "yell", "lynx"];
    for (moves, (word, name)) in (1..).zip(words.into_iter().zip("1s 2s 3s 4s 5s 6s".split(' '))) {
        let mut window = Window::open(&home, &[], "play");
        other.output_of(&format!("score {name} 0\r"), "");
        window.enter(&format!("puzzle LYCENTX; guess {word}"), &format!("{moves} word"));
        // This kill comes at no particular point of a move.
        window.output_of("shuffle\rshuffle\rshuffle\r", "[L]");
        window.kill(Signal::SIGKILL);
        other.press("", "total of 0").press("", "> ");
    }
    other.kill(Signal::SIGKILL);
    let script = "for game in (history).games { quiet resume $game.id }; print (bee show).count, (card).turn, len((history).games)";
    assert_eq!(printed(&home, &["-c", script]), "6 7 2\n");
}

#[test]
fn two_windows_that_take_one_game_different_ways_keep_both() {
    let home = with_a_game();
    let [mut first, mut second] =
        [0, 1].map(|_| Window::open(&home, &["-i", "-c", "resume 1"], "cell"));
    first.enter("guess cycle", "+5");
    second.enter("guess excellently", "+18").leave();
    first.leave();
    assert_eq!(scores(&home), "[19, 6]");
}

#[test]
fn going_over_to_the_other_way_of_a_game_keeps_the_first() {
    let home = with_a_game();
    let [mut first, mut second] =
        [0, 1].map(|_| Window::open(&home, &["-i", "-c", "resume 1"], "cell"));
    first.enter("guess cycle", "+5").leave();
    second.enter("guess excellently", "+18").enter("resume 1", "cycle");
    second.enter("guess yell", "+1").leave();
    assert_eq!(scores(&home), "[19, 7]");
}

#[test]
fn resuming_a_game_whose_list_is_away_leaves_its_score() {
    let home = folder(&[("mine.txt", "lyxent\n")]);
    let opened = || Window::open(&home, &[], "play");
    opened().enter("load dictionary mine.txt; puzzle LYCENTX; guess lyxent", "+6").leave();
    fs::remove_file(home.path().join("mine.txt")).unwrap();
    opened().enter("resume 1", "is gone").leave();
    assert_eq!(scores(&home), "[6]");
}

#[test]
fn a_game_in_a_test_is_not_kept() {
    let home = with_a_game();
    let test =
        "test t { puzzle RAEGINT; guess granite; expect (history).games != [] }; print 6 * 7";
    Window::open(&home, &[], "play").enter(test, "42").leave();
    assert_eq!(scores(&home), "[1]");
}

#[test]
fn a_round_that_review_ends_keeps_the_words_that_a_rival_has_too() {
    let home = home();
    let round = "rival hard; board qie/ltx/zbk; quiet guess tie lie tile quit quite; print 'got', (review).players[0].score";
    let mut window = Window::open(&home, &[], "play");
    window.enter(round, "got ").leave();
    let reviewed = printed(&home, &["-c", "quiet resume 1; print (review).players[0].score"]);
    let unstruck = printed(&home, &["-c", "print (resume 1).score"]);
    assert_ne!(reviewed, unstruck);
    assert_eq!(scores(&home), format!("[{}]", unstruck.trim()));
}

#[test]
fn the_day_s_board_stays_so_in_a_new_match_but_not_as_another_board() {
    let (kept, corrected) = (home(), home());
    let guess = "quiet guess (solve).words[0]; print 6 * 7";
    for (home, change, streak) in [
        (kept, "totals fresh=true", "1\n"),
        (corrected, "board pers/latg/sine/ters correct=true", "0\n"),
    ] {
        let line = format!("quiet boggle daily; quiet {change}; {guess}");
        Window::open(&home, &[], "play").enter(&line, "42").leave();
        assert_eq!(printed(&home, &["-c", "print (today).streak"]), streak);
    }
}

#[test]
fn undo_works_in_a_resumed_game_after_a_thousand_steps() {
    let home = with_a_game();
    let mut window = Window::open_as("dumb", &home, &[], "play");
    window.enter("for i in 1..1001 { quiet shake }; print 6 * 7", "42");
    window.enter("play bee", "you began").enter("cycle", "+5").enter("/undo", "cycle");
    window.press("/stop\r", "bee (Beginner, 1)> ").leave();
    assert_eq!(scores(&home), "[1]");
}

#[test]
fn while_saving_fails_the_prompt_says_so_and_later_it_catches_up() {
    let home = folder(&[("state", "a file where a folder should be")]);
    let mut window = Window::open(&home, &[], "play");
    window
        .enter("puzzle LYCENTX; guess cell", "autosave failed")
        .enter("puzzle RAEGINT; guess granite", "[not saved] ");
    assert_eq!(window.screen().matches("autosave failed").count(), 1);
    fs::remove_file(home.path().join("state")).unwrap();
    window.enter("", "Saving works again").kill(Signal::SIGKILL);
    assert_eq!(scores(&home), "[14, 1]");
}

#[test]
fn a_full_disk_is_told_of_again_on_leaving_and_costs_no_earlier_move() {
    let home = with_a_game();
    let mut window = Window::shell(&home);
    window.press("(trap '' XFSZ; ulimit -f 1; exec \"$WORDGAMES\" --color never)\r", "wordgames> ");
    window
        .enter("resume 1; guess cycle", "[not saved] ")
        .press("\x04", "were not saved")
        .press("", "sh$ ");
    assert_eq!(scores(&home), "[1]");
}

#[test]
fn a_folder_that_is_deleted_gets_the_window_s_games_again() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.enter("puzzle LYCENTX; guess cell", "+1").enter("puzzle RAEGINT; guess granite", "+14");
    fs::remove_dir_all(home.path().join("state")).unwrap();
    window.enter("guess grain", "had been deleted").kill(Signal::SIGKILL);
    assert_eq!(scores(&home), "[19, 1]");
}

#[test]
fn a_damaged_file_is_set_aside_whole() {
    let home = with_a_game();
    for (number, kept) in [(1, 0), (2, 4096)] {
        let mut damaged = fs::read(file(&home)).unwrap();
        damaged[kept..].fill(b'x');
        fs::write(file(&home), &damaged).unwrap();
        Window::open(&home, &[], "set aside").enter("puzzle RAEGINT; guess granite", "+14").leave();
        assert!(
            fs::read(file(&home).with_file_name(format!("games-damaged-{number}.sqlite"))).unwrap()
                == damaged
        );
        assert_eq!(scores(&home), "[14]");
    }
}

#[test]
fn a_newer_file_is_refused_and_left_alone() {
    let home = with_a_game();
    Connection::open(file(&home)).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(file(&home)).unwrap();
    let mut window = Window::open(&home, &[], "version 99");
    window
        .enter("puzzle RAEGINT; guess granite", "[not saved] ")
        .enter("history", "version 99")
        .leave();
    assert!(fs::read(file(&home)).unwrap() == before);
}

#[test]
fn a_streak_grows_on_the_next_date() {
    let home = home();
    let mut window = Window::shell(&home);
    // These two zones are always a day apart.
    for (zone, greeting, streak) in
        [("WEST12", "Waiting today", "111"), ("EAST-12", "streak is 1 day", "222")]
    {
        window
            .press(&format!("TZ={zone} \"$WORDGAMES\" --color never\r"), greeting)
            .press("", "> ");
        window.enter("quiet yahtzee daily; quiet auto; print 111 * (today).streak", streak);
        window
            .enter("print (today).games.yahtzee.state + (today).games.bee.state", "begunnew")
            .press("\x04", "sh$ ");
    }
}

#[test]
fn stats_tell_what_to_learn() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.enter("for w in ['cell', 'excellently', 'cycle'] { quiet puzzle LYCENTX fresh=true; quiet guess $w }; quiet review; 6 * 7", "42");
    let game = "quiet yahtzee daily 2026-01-01; while not (auto level=easy).over { }";
    window.enter(&format!("{game}; print 6 * 7"), "42").leave();
    let shown = printed(&home, &["-c", "stats; quiet resume 4; share"]);
    insta::assert_snapshot!(shown);
}

/// The file stays as it was written, and is never edited.
#[test]
fn version_1_opens_whole_and_takes_more_games() {
    let home = folder(&[("state/wordgames/games.sqlite", include_bytes!("saves/record-1.sqlite"))]);
    let checks = r#"let games = (history).games
        expect [[$game.game, $game.score, $game.over, $game.daily] for game in $games] == [
          ["yahtzee", 12, false, false], ["yahtzee", 131, true, true], ["boggle", 2, false, false], ["bee", 7, true, true]]
        expect (stats).longest_streak == 1 and (stats).yahtzee.best == 131
        expect len((stats).yahtzee.mistakes) > 0 and len((stats).bee.missed) > 0
        expect (resume 1).letters == "UCEIPRT" and (resume 2).found == ["quilt"] and (clock).seconds == 45
        quiet restore
        expect $wins == 3 and (show).player == "Bob""#;
    printed(&home, &["-c", checks]);
    let mut window = Window::open(&home, &[], "left off");
    window
        .enter("play yahtzee table=true", "Bob, box")
        .enter("large straight", "Bob 40")
        .enter("stop", "")
        .leave();
    assert_eq!(scores(&home), "[40, 131, 2, 7]");
    let script = "resume 2; clock 0; overtime; guess blitz quiet quite exit quit";
    Window::open(&home, &[], "left off").enter(script, "every word").leave();
    printed(&home, &["-c", "expect (stats).boggle.goal == {mean: 1, finished: 1, fastest: 180}"]);
}

#[test]
fn a_name_stays_text_in_the_record_and_on_the_screen() {
    const SLY: &str = r#""'); DROP TABLE games; --\u{1b}[2J\u{202e}שם""#;
    let home = home();
    let mut window = Window::sized(&home, &[], "play");
    window
        .see(&format!("players {SLY} Bob; play table=true\r"), "box>")
        .see("fours 12\r", r"--\u{1b}[2J");
    window.press("\x04", "> ").enter("history", "unfinished").leave();
    let checks = format!(
        "expect (history).games[0].puzzle == {SLY} + ', Bob'; quiet resume 1; expect (players).players[0] == {SLY}"
    );
    printed(&home, &["-c", &checks]);
    assert!(
        !printed(&home, &["-c", "history; resume 1; share; stats"]).contains(['\x1b', '\u{202e}'])
    );
}
