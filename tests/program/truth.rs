//! A stored game never changes by accident, and a result tells the truth.

use std::fs;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::{folder, home, printed_at, printed_with};
use crate::window::Window;

const NO_FILES: &[(&str, &str)] = &[];
const SCORES: &str = "print [$game.score for game in (history).games]";

/// Runs one line in a window of its own.
fn typed(home: &TempDir, line: &str) {
    let mut window = Window::open(home, &[], "play");
    window.enter(&format!("{line}; print 6 * 1111"), "6666").leave();
}

#[test]
fn a_game_keeps_its_list_while_that_is_away() {
    let home = folder(&[("mine.txt", "lyxent\ncell\ncycle\n")]);
    let (here, away) = (home.path().join("mine.txt"), home.path().join("away.txt"));
    typed(&home, "load dictionary mine.txt; puzzle LYCENTX; guess lyxent; save a.json");
    fs::rename(&here, &away).unwrap();
    typed(&home, "resume 1; guess cell; expect error 'missing' { share }");
    printed_at(&home, "restore a.json; save a.json");
    assert_eq!(printed_at(&home, SCORES), "[6]");
    fs::rename(&away, &here).unwrap();
    typed(&home, "resume 1");
    assert_eq!(printed_at(&home, SCORES), "[7]");
    assert_eq!(printed_at(&home, "print (restore a.json).warning, (solve).score"), "null 12");
}

#[test]
fn another_list_judges_a_recorded_game_only_after_a_move() {
    let home = home();
    typed(&home, "puzzle LYCENTX; guess cell cycle");
    typed(&home, "resume 1; load dictionary 'my words.txt'; shuffle");
    assert_eq!(printed_at(&home, SCORES), "[6]");
}

#[test]
fn the_daily_board_has_one_score_which_no_guest_or_rival_changes() {
    let home = home();
    let words = printed_at(&home, "quiet boggle daily; print join((solve).words[..39], ' ')");
    typed(&home, &format!("rival hard; boggle daily; guess {words}; clock 0"));
    let own = printed_at(&home, &format!("quiet boggle daily; print (guess {words}).score"));
    let scores = "print (today).games.boggle.score, (stats).boggle.best, (history).games[0].score";
    assert_eq!(printed_at(&home, scores), format!("{own} {own} {own}"));
    typed(&home, "resume 1; guess (solve).words[20..] as=Sis");
    assert_eq!(printed_at(&home, scores), format!("{own} {own} {own}"));
    let shared = printed_at(&home, "share today");
    assert!(
        shared.contains(&format!("40 words; {own} points"))
            && shared.contains(&format!("rival, {own} to")),
        "{shared}"
    );
}

#[test]
fn other_people_s_daily_board_is_not_mine() {
    let home = home();
    typed(&home, "boggle daily; guess (solve).words[0] as=Sis");
    assert_eq!(printed_at(&home, "print (today).games.boggle.state, (today).streak"), "new 0");
}

#[test]
fn a_board_that_is_typed_again_counts_once_and_loses_nothing() {
    let script = "quiet board air/xxx; quiet guess air as=Ann; quiet board air/xxx
        print (totals).players[0].total
        quiet shake; quiet board xa/xi/xr; quiet guess air as=Ann; print (totals).players[0].total";
    assert_eq!(printed_with(NO_FILES, script), "1\n1\n");
}

#[test]
fn other_dice_and_another_limit_leave_a_round_as_it_was() {
    let script = "quiet board air/xxx; quiet guess air; quiet clock 0; quiet load dice big
        quiet rules time=60; quiet save a.json; quiet restore a.json
        print (score).score, (clock).seconds; quiet shake; print (totals).players[0].total, (rules).min";
    assert_eq!(printed_with(NO_FILES, script), "1 0\n1 4\n");
}

#[test]
fn answers_that_were_shown_are_remembered_in_the_next_window() {
    let home = home();
    let words = printed_at(&home, "quiet bee daily; print join((solve).words, ' ')");
    typed(&home, "bee daily; review");
    typed(&home, &format!("bee daily; guess {words}; export replay.wg"));
    let shared = printed_at(&home, "share today");
    assert!(shared.contains("Queen Bee") && shared.contains("words revealed"), "{shared}");
    assert_eq!(printed_at(&home, "print (stats).bee.played, (stats).bee.counted"), "1 0");
    printed_at(&home, "source replay.wg");
}

#[test]
fn answers_that_another_open_window_shows_count_as_shown() {
    let home = home();
    let word = printed_at(&home, "quiet bee daily; print (solve).words[0]");
    let mut window = Window::open(&home, &[], "play");
    window.enter("bee daily", "To find");
    typed(&home, "bee daily; solve");
    window.enter(&format!("guess {word}; share; export replay.wg"), "1 word revealed").leave();
    printed_at(&home, "source replay.wg");
}

#[test]
fn restarted_dice_are_admitted_and_not_rated() {
    let (restarted, clean) = (home(), home());
    let whole = "yahtzee daily; while not (auto level=easy).over { }";
    typed(&restarted, "yahtzee daily; roll");
    typed(&restarted, whole);
    assert!(printed_at(&restarted, "share today").contains("a restart"));
    assert_eq!(printed_at(&restarted, "print (stats).yahtzee.counted"), "0");
    // A second try takes nothing from a first that was finished.
    typed(&clean, whole);
    typed(&clean, &format!("{whole}; resume 1"));
    assert!(!printed_at(&clean, "share today").contains("a restart"));
    assert_eq!(printed_at(&clean, "print (stats).yahtzee.counted"), "1");
}

#[test]
fn share_says_what_was_not_the_day_s() {
    let (hive, board) = ("bee daily 2027-01-01", "boggle daily 2027-01-01");
    let word = printed_with(NO_FILES, &format!("quiet {board}; print (solve length=5).words[0]"));
    for (script, admitted) in [
        (
            format!("{hive}; let c = (puzzle).center; allow ($c + $c + $c + $c)"),
            Some("With house words"),
        ),
        (format!("allow zzzzq; {hive}"), None),
        (format!("load dictionary large; {hive}"), Some("With the word list `large`")),
        (format!("{board}; rules time=0; guess {word}"), Some("With no clock")),
        (format!("{board}; rules min=4"), Some("By other rules")),
        ("yahtzee daily; save a.json; roll; restore a.json; roll".into(), Some("With a restart")),
        ("yahtzee daily; roll; undo; roll".into(), Some("With undo")),
        ("yahtzee daily; roll; yahtzee daily; undo; roll".into(), None),
    ] {
        let shared = printed_with(NO_FILES, &format!("{script}\nprint '=='; print (share).text"));
        let admission = shared
            .rsplit("==")
            .next()
            .unwrap()
            .lines()
            .find(|line| line.starts_with("With") || line.starts_with("By"));
        assert_eq!(admission, admitted, "{script}");
    }
}

#[test]
fn the_day_s_board_against_the_usual_clock_has_nothing_to_admit() {
    let word = printed_with(NO_FILES, "quiet boggle daily; print (solve length=5).words[0]");
    for (time, is_usual) in [(180, true), (600, false)] {
        let home = home();
        let mut window = Window::open_as("dumb", &home, &[], "play");
        window.enter(&format!("boggle daily; rules time={time}; play"), "Type words");
        window.enter(word.trim(), "+2").enter("/giveup", "Missed").leave();
        let shared = printed_at(&home, "share today");
        assert_eq!(
            (shared.contains("With"), shared.contains("another time limit")),
            (!is_usual, !is_usual)
        );
    }
}

#[test]
fn after_the_clock_has_gone_back_the_last_window_and_game_are_still_the_last() {
    let home = home();
    typed(&home, "puzzle LYCENTX; guess cell");
    // To the next window it is the same as a clock that was an hour ahead.
    let an_hour_on = "UPDATE windows SET seen = seen + 3600000000000; UPDATE games SET moved = moved + 3600000000000";
    let record = Connection::open(home.path().join("state/wordgames/games.sqlite")).unwrap();
    record.execute_batch(an_hour_on).unwrap();
    typed(&home, "puzzle RAEGINT; guess granite");
    assert_eq!(
        printed_at(&home, "quiet restore; print (puzzle).letters, (stats).bee.scores"),
        "RAEGINT [1, 14]"
    );
}
