//! `play`, through a pseudo-terminal.

use crate::support::home;
use crate::window::Window;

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
        .press("rules time=1; play\r", "0:01 boggle")
        .press("", "Time is up!")
        .press("", "Press Enter.");
    window.enter("/guess blitz", "time is up").enter("print (show).found", "[\"quilt\"]");
    window.enter("rules time=1; play", "0 words").press("\x04", "pts)> ").leave();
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
fn the_last_word_ends_a_spelling_bee() {
    let home = home();
    let mut window = Window::open(&home, &["--dictionary", "my words.txt"], "play");
    window.enter("puzzle LYCENTX; play", "Type words").enter("?", "/undo takes");
    window.enter("cell lent", "every word").enter("print 6 * 7", "42").leave();
}

#[test]
fn the_clock_moves_by_itself_on_one_line_and_stops_with_play() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.enter("board qie/ltx/zbk; rules time=600; play", "Type words").press("qui", "9:5");
    window.press("", "qui").enter("lt", "2 points");
    assert_eq!(window.screen().matches("word> ").count(), 2, "{}", window.screen());
    window.enter("/stop", "\n").press("play\r", "Type words").press("", "9:");
    window.press("\x04", "pts)> ").leave();
}

#[test]
fn undo_in_yahtzee_takes_back_what_one_line_did() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.press("play yahtzee\r", "name? ").enter("/stop", "").enter("card", "no Yahtzee game");
    window.press("play yahtzee\r", "name? ").enter("", "2 rolls left").enter("foo", "still open");
    window.enter("33", "1 roll left").enter("chance", "turn 2 of 13: 2 rolls left");
    window.enter("/undo", "turn 1 of 13: 1 roll left").enter("undo", "turn 1 of 13: 2 rolls left");
    window.enter("redo", "turn 1 of 13: 1 roll left").enter("redo", "turn 2 of 13: 2 rolls left");
    window.enter("stop", "\n").leave();
}
