//! `play` with the whole terminal. It draws what a game's scene holds, and knows no rules.

mod keys;
mod layout;
mod terminal;

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, KeyCode};

use self::layout::{Picture, REPLY_ROWS, room_in};
use self::terminal::TakenTerminal;
pub(crate) use self::terminal::{escapes_to_leave, set_aside};
use super::label::seconds_until;
use crate::error::{Error, Result};
use crate::lang::Scope;
use crate::render::{Screen, Style};
use crate::shell::{GameId, Moves, Scene, Session};
use crate::work::cancel::Cancel;

/// How long a wait for keys lasts before the clock, the window's size and Ctrl-C are looked at.
const GLANCE: Duration = Duration::from_millis(50);

pub(super) struct FullScreen {
    terminal: TakenTerminal,
    has_color: bool,
    /// The line that is being typed, and the one that was entered last.
    line: String,
    last_line: String,
    /// The last word that was entered as a move.
    last_word: String,
    /// What the last line has brought. A long one is a page, in the place of the scene's side.
    reply: Option<Screen>,
    reply_width: usize,
    /// The lines that the page or the side has been scrolled by.
    scrolled: usize,
    recaps: Screen,
}

/// What is being waited for.
#[derive(Clone, Copy)]
pub(super) enum Stage<'a> {
    /// With the end of the round's time.
    Move(Option<Instant>),
    Pause,
    Over,
    /// With what helps to answer it. There is no scene yet.
    Question(&'a str),
}

pub(super) struct Wait<'a> {
    pub game: GameId,
    pub is_daily: bool,
    pub stage: Stage<'a>,
    pub label: &'a str,
    pub until: Option<Instant>,
    pub is_saved: bool,
    pub session: &'a Session,
    pub scope: &'a Scope,
    pub cancel: &'a Cancel,
}

/// What a wait has brought.
pub(super) enum Typed {
    Line(String),
    Nothing,
    /// Tab: on to the next puzzle or game.
    Next,
    Leave,
    Suspend,
}

fn failure(error: io::Error) -> Error {
    Error::io(&error).within("cannot use the terminal")
}

impl Wait<'_> {
    /// What Tab leads to, if anything.
    fn next(&self) -> Option<&'static str> {
        if self.is_daily {
            Some("next")
        } else {
            matches!(self.stage, Stage::Over).then_some("again")
        }
    }

    fn seconds_left(&self) -> Option<usize> {
        if let Stage::Move(deadline @ Some(_)) = self.stage {
            Some(seconds_until(deadline))
        } else {
            None
        }
    }
}

impl FullScreen {
    pub fn open(width: usize, has_color: bool) -> Result<Self> {
        Ok(Self {
            terminal: TakenTerminal::take().map_err(failure)?,
            has_color,
            line: String::new(),
            last_line: String::new(),
            last_word: String::new(),
            reply: None,
            reply_width: width,
            scrolled: 0,
            recaps: Screen::new(width),
        })
    }

    /// Gives what is to stay in the scrollback. Whole lines that were typed ahead go to `pasted`.
    pub fn close(mut self, pasted: &mut VecDeque<String>) -> Screen {
        self.line.clear();
        while let Ok(true) = event::poll(Duration::ZERO) {
            match event::read().map(|event| event.as_key_press_event().map(|key| key.code)) {
                Ok(Some(KeyCode::Char(c))) => self.line.push(c),
                Ok(Some(KeyCode::Enter)) => pasted.push_back(std::mem::take(&mut self.line)),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        self.recaps
    }

    /// Ends the game that is in view, and gives the place for what is to stay of it.
    pub fn recap(&mut self, title: &str) -> &mut Screen {
        (self.reply, self.scrolled) = (None, 0);
        self.line.clear();
        self.recaps.line(Style::Strong, title);
        &mut self.recaps
    }

    pub fn suspend(&mut self) -> Result<()> {
        self.terminal.suspend().map_err(failure)
    }

    /// The columns that the next reply may take.
    pub fn reply_width(&self) -> usize {
        self.reply_width
    }

    pub fn page_rows(&self) -> Option<usize> {
        self.terminal.0.size().ok().map(|size| room_in(size).height)
    }

    pub fn show_reply(&mut self, reply: Screen) {
        if !reply.is_empty() {
            (self.reply, self.scrolled) = (Some(reply), 0);
        }
    }

    fn has_page(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.lines().len() > REPLY_ROWS)
    }

    /// Draws the screen, and keeps it up to date until there is something to act on.
    pub fn wait(
        &mut self,
        wait: &Wait,
        mut moves: Option<&mut dyn Moves>,
        pasted: &mut VecDeque<String>,
    ) -> Result<Typed> {
        // That Ctrl-C was meant for the command before.
        if wait.cancel.is_requested() {
            pasted.clear();
            wait.cancel.clear();
        }
        let mut drawn = None;
        loop {
            let now = Some((self.terminal.0.size().map_err(failure)?, wait.seconds_left()));
            if wait.cancel.is_requested() {
                wait.cancel.clear();
                if let Some(typed) = self.back_out() {
                    return Ok(typed);
                }
                drawn = None;
            }
            if std::mem::replace(&mut drawn, now) != now {
                self.draw(wait, moves.as_deref())?;
            }
            let is_pause = matches!(wait.stage, Stage::Pause);
            let left =
                wait.until.map_or(GLANCE, |until| until.saturating_duration_since(Instant::now()));
            if left.is_zero() {
                return Ok(Typed::Nothing);
            }
            let has_input = !pasted.is_empty() || event::poll(left.min(GLANCE)).map_err(failure)?;
            let typed = match has_input {
                false => continue,
                // The key ends the pause, and is read after it.
                true if is_pause => Some(Typed::Next),
                true if !pasted.is_empty() => pasted.pop_front().map(|line| self.enter(line)),
                true => match event::read().map_err(failure)? {
                    Event::Key(key) if key.is_press() => {
                        self.press(key, wait, moves.as_deref_mut().map(|moves| moves as _))
                    }
                    Event::Paste(text) => {
                        self.paste(text, pasted);
                        None
                    }
                    _ => None,
                },
            };
            match typed {
                Some(typed) => return Ok(typed),
                None => drawn = None,
            }
        }
    }

    fn draw(&mut self, wait: &Wait, moves: Option<&dyn Moves>) -> Result<()> {
        let room = room_in(self.terminal.0.size().map_err(failure)?);
        // A Ctrl-C is for the line, and must not take the scene away.
        let scene = moves
            .map(|moves| moves.scene(wait.session, &Cancel::default(), &self.line, room))
            .transpose()?;
        let is_beside = |scene: &&Scene| !scene.has_wide_pages;
        self.reply_width =
            scene.as_ref().filter(is_beside).map_or(room.width, |scene| scene.side.width());
        let picture = Picture {
            wait,
            guide: moves.map(Moves::guide),
            scene: scene.as_ref(),
            reply: self.reply.as_ref(),
            line: &self.line,
            has_color: self.has_color,
        };
        let scrolled = &mut self.scrolled;
        self.terminal.draw(|frame| picture.draw(frame, scrolled)).map_err(failure)
    }
}
