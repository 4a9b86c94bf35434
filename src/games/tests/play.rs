//! Plays the games through `play`, with no terminal, no files and no clock.

use std::time::Duration;

use super::{registry, run};
use crate::calendar::Day;
use crate::chance::Generator;
use crate::environment::Environment;
use crate::lang::OnError;
use crate::play::{Frame, Input, Play, Room, Waiting};
use crate::render::paint_screen;
use crate::shell::recorder::Recorder;
use crate::shell::{Interpreter, Session};

const ROOM: Room = Room { width: 100, height: 24 };

struct Game {
    shell: Interpreter,
    play: Play,
    frame: Frame,

    now: Duration,
}

fn requested(shell: &mut Interpreter) -> Play {
    let request = shell.prompt_state().play_request.take().unwrap();
    let mut play = Play::new(shell, crate::games::GAMES, request, OnError::Stop);
    play.reply_room = Some(ROOM);
    play
}

impl Game {
    /// The script ends with `play`.
    fn after(script: &str) -> Self {
        let environment = Environment::new(|| Day(jiff::civil::date(2026, 1, 1)), || 0);
        let session = Session::new(registry().games, Generator::new(1));
        let mut shell = Interpreter::new(registry(), session, environment, Recorder::default());
        shell.prompt_state();
        run(&mut shell, script).unwrap();
        let mut play = requested(&mut shell);
        let now = Duration::ZERO;
        let frame = play.step(&mut shell, Input::Tick, now).unwrap();
        Self { shell, play, frame, now }
    }

    /// Gives the label, the reply and the view as they come to rest.
    fn send(&mut self, input: Input) -> String {
        self.frame = self.play.step(&mut self.shell, input, self.now).unwrap();
        let reply = self.frame.reply.take().map(|reply| paint_screen(&reply, false));
        while matches!(self.frame.waiting, Waiting::Pause(_)) {
            self.send(Input::Tick);
        }
        let scene = self.frame.view.as_ref().map(|view| view.scene(ROOM));
        let view = scene.map(|scene| scene.standing + &paint_screen(&scene.side, false));
        [self.frame.label(), reply.unwrap_or_default(), view.unwrap_or_default()].join("\n")
    }

    #[track_caller]
    fn enter(&mut self, line: &str, awaited: &str) -> &mut Self {
        let shown = self.send(Input::Line(line.into()));
        assert!(awaited.split(" & ").all(|part| shown.contains(part)), "{line} gave {shown}");
        self
    }

    fn is_over(&self) -> bool {
        matches!(self.frame.waiting, Waiting::Over)
    }
}

#[test]
fn each_game_is_played_to_its_end() {
    let mut bee =
        Game::after("puzzle LYCENTX; ban ((solve).words - ['cell', 'excellently']); play");
    bee.enter("cell solve", "1 point").enter("/hint", "Left to find").enter("?", "/undo takes");
    assert!(!bee.is_over() && bee.enter("excellently", "Queen Bee, 19 points").is_over());

    let mut boggle = Game::after("board qie/ltx/zbk; rules time=60; play");
    boggle.now = Duration::from_secs(45);
    boggle.enter("quilt", "+2").enter("/clock", "15 seconds left").send(Input::Suspend);
    boggle.now = Duration::from_secs(1000);
    boggle.send(Input::Tick);
    assert_eq!(
        boggle.frame.countdown().map(|countdown| countdown.deadline),
        Some(Duration::from_secs(1015))
    );
    boggle.now = Duration::from_secs(1015);
    assert!(!boggle.enter("blitz", "Time is up! & blitz  time is up & 2 points").is_over());
    assert!(boggle.enter("review", "blitz quiet quite").is_over());

    let mut yahtzee = Game::after("play yahtzee tutor=true");
    assert!(matches!(yahtzee.frame.waiting, Waiting::Answer(_)) && yahtzee.frame.view.is_none());
    yahtzee
        .enter("Ann", "Turn 1 of 13 & Ann: 2 rolls left")
        .enter("yahtzee", "Are you sure? & Best is `keep 3 3` & it takes a zero");
    yahtzee.enter("33", "1 roll left").enter("/stop", "");
    run(&mut yahtzee.shell, "play yahtzee").unwrap();
    yahtzee.play = requested(&mut yahtzee.shell);
    yahtzee.send(Input::Tick);
    yahtzee.enter("none", "0 rolls left");
    let boxes = "ones twos threes fours fives sixes 3k 4k fh ss ls yahtzee".split(' ');
    for (turn, name) in (2..).zip(boxes) {
        yahtzee.enter(name, &format!("Turn {turn} of 13 & cpu rolls"));
        yahtzee.enter("none", "1 roll left").enter("none", "0 rolls left");
    }
    assert!(yahtzee.enter("chance", "The winner is cpu").enter("/share", "With hints").is_over());
}

#[test]
fn a_board_is_finished_in_overtime_and_shows_the_time_that_it_took() {
    let mut game = Game::after("board qie/ltx/zbk; rules time=60; play");
    game.enter("quilt lit", "1 of 6 & Left     2  3").now = Duration::from_secs(60);
    let choice = game.send(Input::Tick);
    assert!(choice.starts_with("review or overtime> ") && !choice.contains("blitz"), "{choice}");
    game.now = Duration::from_secs(500);
    game.enter("overtime", "3 points; overtime").enter("quilt", "already found");
    game.now = Duration::from_secs(565);
    assert!(!game.enter("blitz quiet quite exit", "+0  exit & 5 of 6, 4 in overtime").is_over());
    assert!(game.enter("quit", "every word of the goal, in 2:05! & 3 points").is_over());
    game.enter("/share", "2 words; 3 points & Goal ■■■■■■■■■■ 6 of 6 in 2:05, 5 in overtime");

    let mut game = Game::after("board qie/ltx/zbk; rules time=0; play");
    game.now = Duration::from_secs(71);
    assert!(!game.enter("quilt blitz quiet quite exit quit", "in 1:11!").is_over());
}

#[test]
fn undo_in_yahtzee_takes_back_what_one_line_did() {
    let mut game = Game::after("play yahtzee");
    assert!(matches!(game.enter("/stop", "").frame.waiting, Waiting::Ended(_)));
    assert!(run(&mut game.shell, "card").is_err());
    let mut game = Game::after("play yahtzee");
    game.enter("", "You: 2 rolls left").enter("foo", "still open").enter("33", "1 roll left");
    game.enter("chance", "Turn 2 & 2 rolls left").enter("/undo", "Turn 1 & 1 roll left");
    game.enter("undo", "Turn 1 & 2 rolls left").enter("redo", "Turn 1 & 1 roll left");
    game.enter("redo", "Turn 2 & 2 rolls left");
}

#[test]
fn words_that_were_meant_as_commands_are_pointed_to_them() {
    let mut game = Game::after("puzzle LYCENTX; play");
    game.enter("hint", "type `/hint`")
        .enter("help", "type `/help`")
        .enter("quit", "`/stop` leaves");
    game.enter("/clue", "(4 letters)").enter("/reveal", "tell").enter("tell", "+1");
    game.enter("/found", "Found: tell")
        .enter("/share", "1 word revealed")
        .enter("/pause", "Paused");
}

#[test]
fn the_boggle_pad_stays_open_on_another_board() {
    let mut game = Game::after("play boggle table=true");
    game.enter("Ann Bob", "on the board?").enter("qie ltx zbk", "Ann, words>").enter("", "Bob,");
    game.enter("/board pers/latg/sine/ters", "Ann, words>").enter("plate", "+2").enter("", "Bob,");
}

#[test]
fn the_yahtzee_pad_understands_or_tells_what_to_type() {
    let mut game = Game::after("players Dad 'Aunt Jo'; play table=true");
    game.enter("5 5 5 2 1", "not the dice & chance 18").enter("Dad fives 15", "Aunt Jo, box>");
    game.enter("Dad ones 2", "turn of Aunt Jo").enter("aunt jo: 3k 22", "Dad, box>");
    game.enter("/correct 4k 22 was=3k as=Aunt Jo", "write `as=\"Aunt Jo\"`");
}
