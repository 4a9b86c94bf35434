//! These parts of `play` need a terminal, or a second window. The rest is tested without either.

use crate::support::home;
use crate::window::Window;

#[test]
fn boggle_waits_for_a_choice_when_time_is_up() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window
        .enter("board qie/ltx/zbk; rules time=0; play", "Type words")
        .enter("quilt roll", "2 points")
        .enter("/stop", "\n");
    window
        .press("rules time=1; play\r", "0:01 boggle")
        .press("", "Time is up!")
        .press("", "`overtime` to go on");
    window.enter("/guess blitz", "time is up").enter("solve", "time is up");
    assert!(
        window.screen().ends_with("review or overtime> ") && !window.screen().contains("quiet")
    );
    window.enter("review", "blitz quiet quite").enter("print (show).found", "[\"quilt\"]");
    window.enter("rules time=1; play", "0 words").press("\x04", "pts)> ").leave();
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
fn a_hive_that_was_left_unfinished_is_taken_up_after_a_restart() {
    let home = home();
    Window::open(&home, &[], "play").enter("puzzle LYCENTX; guess cell", "+1").leave();
    let mut window = Window::open(&home, &[], "play");
    window.enter("play bee", "Found: cell").enter("/giveup", "excellently*").leave();
    Window::open(&home, &[], "play").enter("play bee", "0 words").enter("/stop", "").leave();
}

#[test]
fn a_choice_that_is_typed_as_soon_as_the_time_is_up_is_taken() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window
        .press("board qie/ltx/zbk; rules time=1; play\r", "Time is up!")
        .enter("overtime", "The score stands")
        .enter("quilt", "5 goal words left")
        .enter("/stop", "\n")
        .leave();
    Window::open(&home, &[], "play")
        .enter("play boggle", "Overtime: quilt")
        .enter("/stop", "\n")
        .leave();
}

#[test]
fn the_time_that_is_left_outlasts_the_window() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window
        .enter("board qie/ltx/zbk; rules time=3600; clock 1259; play", "Type words")
        .enter("quilt", "+2");
    window.kill(rexpect::process::Signal::SIGKILL);
    Window::open(&home, &[], "play").press("play boggle\r", "Found: quilt").press("", "20:");
}

#[test]
fn yahtzee_asks_before_a_slip_and_takes_no_help_for_a_name() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window
        .press("play yahtzee\r", "name? ")
        .press("help\r", "score card")
        .enter("Ann", "Ann, turn 1");
    window
        .enter("yatzee", "Are you sure?")
        .enter("totals", "Upper section")
        .enter("scratch yahtzee", "0 in yahtzee");
    window.enter("/totals fresh=true", "no option").enter("/shake", "`play yahtzee` goes back");
    window.enter("yahtzee; totals", "now the current game").leave();
}

#[test]
fn the_score_pads_work_line_by_line() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.press("play yahtzee table=true\r", "playing? ").press("Ann, Bob and Cy\r", "Ann, box> ");
    window.press("large straight\r", "Bob, box> ").enter("fours", "needs its points");
    window.enter("12 in fours", "Standings: Ann 40, Bob 12, Cy 0").enter("stop", "");
    window.press("play boggle table=true\r", "playing? ").press("Ann Bob\r", "board? ");
    window
        .press("qie ltx zbk\r", "Ann, words> ")
        .enter("quilt lit", "3 points")
        .press("\r", "Bob, words> ");
    window.enter("lit", "1 point").enter("", "The round goes to Ann").leave();
}

#[test]
fn the_day_s_puzzles_go_on_from_where_they_were_left() {
    let home = home();
    let mut window = Window::open(&home, &[], "`play daily`: Spelling Bee, Boggle and Yahtzee.");
    window.enter("play daily", "Spelling Bee for").press("/giveup\r", "starts the clock: ");
    window
        .enter("/next", "turn 1 of 13")
        .enter("chance", "turn 2 of 13")
        .enter("stop", "streak is 1 day")
        .leave();
    let mut window = Window::open(&home, &[], "`play daily`: Boggle and Yahtzee (begun).");
    window
        .press("play daily\r", "starts the clock: ")
        .enter("", "Type words")
        .enter("/giveup", "turn 2 of 13");
    window
        .enter("/while not (auto).over { }", "perfect play")
        .enter("play daily", "For a chat")
        .leave();
    Window::open(&home, &[], "You have finished today's puzzles.").leave();
}

#[test]
fn undo_does_not_take_back_a_game_that_play_has_fetched() {
    let home = home();
    Window::open(&home, &[], "play").enter("roll; score chance", "turn 2").leave();
    let mut window = Window::open(&home, &[], "play");
    window
        .enter("play yahtzee", "2 rolls left")
        .enter("undo", "turn 2 of 13")
        .enter("undo", "turn 2 of 13");
    window.enter("card", "Upper section").enter("stop", "").leave();
    Window::open(&home, &[], "play").enter("puzzle LYCENTX; guess cell", "+1").leave();
    Window::open(&home, &[], "play").enter("play bee", "cell").enter("/undo", "no move to undo");
}

#[test]
fn a_score_pad_comes_back_after_another_game_and_rolls_no_dice() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.enter("players Ann Bob; score fours 12; yahtzee daily; roll", "2 rolls left");
    window.press("play table=true\r", "Bob, box> ").enter("stop", "").press("play\r", "Bob, box> ");
}

#[test]
fn a_round_that_is_over_has_one_score() {
    let home = home();
    let mut window = Window::open(&home, &[], "play");
    window.enter("board qie/ltx/zbk; guess quilt lit as=Ann; guess lit as=Bob; clock 0; print 111 * (history).games[0].score", "222");
}
