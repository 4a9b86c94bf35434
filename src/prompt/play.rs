//! The frame of `play`, which is alike in all games. Each game's [`Moves`] fill it in.

use std::time::Instant;

use super::Prompt;
use super::clock::Clock;
use super::input::{Input, Mode};
use crate::error::{Error, Result};
use crate::game_progress::GameProgress;
use crate::general::{REDO, UNDO};
use crate::render::{Style, paint_screen};
use crate::shell::prelude::Args;
use crate::shell::{
    Countdown, GameId, Invocation, Moves, Next, Output, PlayHost, PlayRequest, Session,
};

/// What a player typed.
enum Turn {
    Move(String),
    /// A `/command` has run.
    Aside,
    /// That command was `undo`, and took something back.
    Undo,
    Redo,
    Stop,
}

/// The prompt while one game is being played.
struct Frame<'a, 'p, O> {
    prompt: &'a mut Prompt<'p, O>,
    game: GameId,
}

impl<O: Output> Prompt<'_, O> {
    pub(super) fn play(&mut self, PlayRequest { game, args }: PlayRequest) -> Result<()> {
        let mut moves = match self.moves.iter().position(|(played, _)| *played == game) {
            Some(at) => self.moves.swap_remove(at).1,
            None => (game.play.moves)(),
        };
        self.interpreter.prompt_state().is_playing = true;
        let outcome = Frame { prompt: self, game }.play(&mut *moves, &args);
        self.interpreter.prompt_state().is_playing = false;
        moves.end();
        self.moves.push((game, moves));
        outcome
    }
}

impl<O: Output> Frame<'_, '_, O> {
    fn play(&mut self, moves: &mut dyn Moves, args: &Args) -> Result<()> {
        if !moves.begin(self, args)? {
            return Ok(());
        }
        self.prompt.say(Style::Faint, self.game.play.guide.help)?;
        while self.is_playing() {
            let countdown = match moves.next(self)? {
                Next::Move => None,
                Next::TimedMove(countdown) => Some(countdown),
                Next::GameOver(farewell) => return self.say(Style::Faint, farewell),
                Next::Leave => break,
            };
            let clock = countdown.as_ref().and_then(|countdown| self.start_clock(countdown));
            let line = self.read_move(countdown.as_ref().map(|countdown| countdown.deadline))?;
            let was_reviewed = clock.is_some_and(Clock::stop);
            if let Some(countdown) =
                countdown.filter(|countdown| Instant::now() >= countdown.deadline)
            {
                return self.end_on_time(moves, &countdown, line, was_reviewed);
            }
            match self.take_turn(line)? {
                Turn::Stop => break,
                Turn::Move(typed) => moves.make(self, &typed)?,
                Turn::Undo if self.is_playing() => moves.after_undo(self)?,
                Turn::Redo if self.is_playing() => moves.after_redo(self)?,
                Turn::Aside | Turn::Undo | Turn::Redo => {}
            }
        }
        Ok(())
    }

    fn read_move(&mut self, deadline: Option<Instant>) -> Result<Input> {
        let label = format!("{} {}> ", self.prompt.label(), self.game.play.guide.noun);
        self.prompt.read(&label, Mode::Moves { deadline })
    }

    /// A plain terminal cannot be written to during the wait, and gets no clock.
    fn start_clock(&mut self, countdown: &Countdown) -> Option<Clock> {
        let printer = self.prompt.input.printer()?;
        let review =
            self.prompt.interpreter.preview(Some(self.game), Invocation::of(countdown.review))?;
        let review = paint_screen(&review, self.prompt.settings.has_color);
        Clock::start(printer, countdown.deadline, format!("Time is up!\n{review}Press Enter.\n"))
    }

    fn end_on_time(
        &mut self,
        moves: &mut dyn Moves,
        countdown: &Countdown,
        last: Input,
        was_reviewed: bool,
    ) -> Result<()> {
        self.prompt.interpreter.prompt_state().is_time_up = true;
        let outcome = self.take_turn(last).and_then(|turn| match turn {
            Turn::Move(late) => moves.make_late(self, &late),
            _ => Ok(()),
        });
        self.prompt.interpreter.prompt_state().is_time_up = false;
        outcome?;
        if !was_reviewed && self.is_playing() {
            self.say(Style::Strong, "Time is up!")?;
            self.run(Invocation::of(countdown.review))?;
        }
        self.say(Style::Faint, countdown.farewell)
    }

    /// Does what the line asks, unless it is a move.
    fn take_turn(&mut self, line: Input) -> Result<Turn> {
        let typed = match &line {
            Input::Line(typed) => typed.trim(),
            Input::Cancelled => return Ok(Turn::Aside),
            Input::Ended => return Ok(Turn::Stop),
        };
        let game = self.game;
        let guide = &game.play.guide;
        let is_bare_command =
            typed == "?" || guide.bare_commands.contains(&typed.to_lowercase().as_str());
        let Some(statement) = typed.strip_prefix('/').or(is_bare_command.then_some(typed)) else {
            return Ok(Turn::Move(typed.into()));
        };
        match statement.to_lowercase().as_str() {
            "stop" => return Ok(Turn::Stop),
            "undo" if self.run(Invocation::of(&UNDO))? => return Ok(Turn::Undo),
            "redo" if self.run(Invocation::of(&REDO))? => return Ok(Turn::Redo),
            "undo" | "redo" => {}
            "" | "?" | "help" => {
                let more = "/undo takes a move back, and any other command runs after a `/` too.";
                self.say(Style::Plain, &format!("{} {more}", guide.help))?;
            }
            _ => self.run_aside(statement)?,
        }
        let wants_another_game = self.prompt.interpreter.prompt_state().play_request.is_some();
        Ok(if self.prompt.exit_code.is_some() || wants_another_game {
            Turn::Stop
        } else {
            Turn::Aside
        })
    }

    fn run_aside(&mut self, statement: &str) -> Result<()> {
        self.prompt.run_line(statement)?;
        match self.prompt.statements.finish() {
            Some(Err(unclosed)) => self.report(unclosed),
            _ => Ok(()),
        }
    }
}

impl<O: Output> PlayHost for Frame<'_, '_, O> {
    fn session(&self) -> &Session {
        self.prompt.interpreter.session()
    }

    fn is_playing(&self) -> bool {
        let session = self.session();
        session.current == Some(self.game) && session.progress(self.game) > GameProgress::NotBegun
    }

    fn attempt(&mut self, invocation: Invocation) -> Result<()> {
        self.prompt.interpreter.invoke(Some(self.game), invocation)
    }

    fn report(&mut self, error: Error) -> Result<()> {
        self.prompt.report(error)
    }

    fn say(&mut self, style: Style, sentence: &str) -> Result<()> {
        self.prompt.say(style, sentence)
    }

    fn ask(&mut self, question: &str) -> Result<Option<String>> {
        Ok(match self.prompt.read(question, Mode::Moves { deadline: None })? {
            Input::Line(answer) if !answer.trim().starts_with('/') => Some(answer.trim().into()),
            _ => None,
        })
    }
}
