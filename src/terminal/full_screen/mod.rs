//! Draws `play` with the whole terminal. It shows what a frame holds, and knows no rules.

mod held_keys;
mod keys;
mod layout;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, Event, KeyCode};
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use self::held_keys::HeldKeys;
use self::layout::{Picture, most_reply_rows, room_in};
use super::label::seconds_until;
use crate::error::{Error, Result};
use crate::play::{Frame, Input, Play, Room, Waiting};
use crate::render::Screen;
use crate::shell::Interpreter;
use crate::system::tty::TakenTerminal;

/// A wait for keys lasts so long before the clock, the window's size and Ctrl-C are looked at.
const GLANCE: Duration = Duration::from_millis(50);

/// A running clock is saved so often while no key is pressed.
const CLOCK_INTERVAL: Duration = Duration::from_secs(5);

/// No real window is larger, though a terminal may claim any size.
const LARGEST: Room = Room { width: 500, height: 200 };

pub(super) struct FullScreen<'a> {
    play: &'a mut Play,
    shell: &'a mut Interpreter,
    pasted: &'a mut VecDeque<String>,
    terminal: TakenTerminal,
    has_color: bool,
    start: Instant,
    /// The terminal has these rows now, so only the others need to be written.
    rows: Vec<String>,
    /// This line is being typed.
    line: String,
    last_line: String,
    /// This word was the last that was entered as a move.
    last_word: String,
    /// The last line has brought this. A long reply is a page, in the place of the scene's side.
    reply: Option<Screen>,
    /// The scene that was drawn last leaves so many rows to a reply that is no page.
    reply_rows: usize,
    /// The page or the side has been scrolled by so many lines.
    scrolled: usize,
    /// This key has ended a pause, and has yet to be acted on.
    early_event: Option<Event>,
    held_keys: HeldKeys,
}

fn failure(error: io::Error) -> Error {
    Error::io(&error).within("cannot use the terminal")
}

fn window() -> Room {
    let size = terminal_size::terminal_size_of(io::stdout());
    let (width, height) = size.map_or((0, 0), |(width, height)| (width.0, height.0));
    Room { width: LARGEST.width.min(width.into()), height: LARGEST.height.min(height.into()) }
}

impl<'a> FullScreen<'a> {
    /// Plays until the player leaves, and then writes what is to stay in the scrollback. Whole lines
    /// that were typed ahead go to `pasted`.
    pub fn run(
        play: &'a mut Play,
        shell: &'a mut Interpreter,
        pasted: &'a mut VecDeque<String>,
        has_color: bool,
    ) -> Result<()> {
        play.reply_room = Some(room_in(window()));
        let mut screen = Self {
            terminal: TakenTerminal::take().map_err(failure)?,
            play,
            shell,
            pasted,
            has_color,
            start: Instant::now(),
            rows: Vec::new(),
            line: String::new(),
            last_line: String::new(),
            last_word: String::new(),
            reply: None,
            reply_rows: most_reply_rows(None),
            scrolled: 0,
            early_event: None,
            held_keys: HeldKeys::default(),
        };
        let watch = screen.shell.environment_mut().watch.take();
        let mut scrollback = Vec::new();
        let outcome = screen.play_to_end(&mut scrollback);
        screen.keep_typed_ahead();
        drop(screen.terminal);
        screen.shell.environment_mut().watch = watch;
        screen.shell.notify(|out| scrollback.iter().for_each(|part| out.append(part)))?;
        outcome
    }

    fn play_to_end(&mut self, scrollback: &mut Vec<Screen>) -> Result<()> {
        let mut input = Input::Tick;
        loop {
            let is_suspended = matches!(input, Input::Suspend);
            let mut frame = self.step(input)?;
            if frame.recap.is_some() {
                (self.reply, self.scrolled) = (None, 0);
                self.line.clear();
            }
            scrollback.extend(frame.recap.take());
            if let Waiting::Ended(_) = frame.waiting {
                scrollback.extend(frame.reply);
                return Ok(());
            }
            if frame.reply.is_some() {
                (self.reply, self.scrolled) = (frame.reply.take(), 0);
            }
            input = match is_suspended {
                true => self.terminal.suspend().map(|()| Input::Tick).map_err(failure)?,
                false => self.wait(frame)?,
            };
        }
    }

    fn step(&mut self, input: Input) -> Result<Frame> {
        self.play.step(self.shell, input, self.start.elapsed())
    }

    fn keep_typed_ahead(&mut self) {
        self.line.clear();
        // With no time at all, crossterm does not look.
        while let Ok(true) = event::poll(Duration::from_millis(1)) {
            match event::read().map(|event| event.as_key_press_event().map(|key| key.code)) {
                Ok(Some(KeyCode::Char(c))) => self.line.push(c),
                Ok(Some(KeyCode::Enter)) => self.pasted.push_back(std::mem::take(&mut self.line)),
                Ok(_) => {}
                Err(_) => break,
            }
        }
    }

    fn has_page(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.lines().len() > self.reply_rows)
    }

    /// Draws the frame, and keeps it up to date until there is something to act on.
    fn wait(&mut self, mut frame: Frame) -> Result<Input> {
        let cancel = self.shell.environment().cancel.clone();
        // That Ctrl-C was meant for the command before.
        if cancel.is_requested() {
            self.pasted.clear();
            cancel.clear();
        }
        let deadline = frame.countdown().map(|countdown| self.start + countdown.deadline);
        let (is_pause, tick) = match frame.waiting {
            Waiting::Pause(time) => (true, Some(Instant::now() + time)),
            _ => (false, deadline.map(|deadline| deadline.min(Instant::now() + CLOCK_INTERVAL))),
        };
        let (mut drawn, mut is_view_stale) = (None, !self.line.is_empty());
        loop {
            if !io::stdin().is_terminal() {
                return Err(failure(io::Error::other("it has been closed")));
            }
            if cancel.is_requested() {
                cancel.clear();
                if let Some(input) = self.back_out(self.has_page()) {
                    // Like any key, Ctrl-C only skips a computer's turn.
                    return Ok(if is_pause { Input::Skip } else { input });
                }
                is_view_stale = true;
            }
            if std::mem::take(&mut is_view_stale) {
                (frame, drawn) = (self.step(Input::Draft(self.line.clone()))?, None);
            }
            let (window, seconds) = (window(), deadline.map(seconds_until));
            let is_resized = drawn.is_some_and(|(old, _)| old != window);
            if self.terminal.regain().map_err(failure)? || is_resized {
                self.rows.clear();
            }
            if drawn.replace((window, seconds)) != Some((window, seconds)) || self.rows.is_empty() {
                self.draw(&frame, window, seconds).map_err(failure)?;
            }
            let left = tick.map_or(GLANCE, |tick| tick.saturating_duration_since(Instant::now()));
            if left.is_zero() {
                return Ok(Input::Tick);
            }
            if let Some(line) = self.pasted.pop_front() {
                return Ok(self.enter(line));
            }
            let event = match self.early_event.take() {
                None if event::poll(left.min(GLANCE)).map_err(failure)? => {
                    self.held_keys.filter(event::read().map_err(failure)?)
                }
                early => early,
            };
            let Some(event) = event else { continue };
            match event {
                Event::Key(_) | Event::Paste(_) if is_pause => {
                    self.early_event = Some(event);
                    return Ok(Input::Skip);
                }
                Event::Key(key) => {
                    if let Some(input) = self.press(key, &frame) {
                        return Ok(input);
                    }
                }
                Event::Paste(text) => self.paste(text),
                Event::Resize(..) => self.rows.clear(),
                _ => {}
            }
            is_view_stale = true;
        }
    }

    fn draw(&mut self, frame: &Frame, window: Room, seconds: Option<usize>) -> io::Result<()> {
        let room = room_in(window);
        let scene = frame.view.as_ref().map(|view| view.scene(room));
        let beside = scene.as_ref().filter(|scene| !scene.has_wide_pages);
        let width = beside.map_or(room.width, |scene| scene.side.width());
        self.play.reply_room = Some(Room { width, ..room });
        self.reply_rows = most_reply_rows(scene.as_ref());
        let picture = Picture {
            frame,
            window,
            seconds,
            scene: scene.as_ref(),
            reply: self.reply.as_ref(),
            line: &self.line,
            has_color: self.has_color,
        };
        let (rows, cursor) = picture.rows(&mut self.scrolled);
        let mut out = Vec::new();
        queue!(out, Hide)?;
        let changed = rows.iter().enumerate().filter(|&(at, row)| self.rows.get(at) != Some(row));
        for (at, row) in changed {
            queue!(out, MoveTo(0, at as u16), Clear(ClearType::CurrentLine), Print(row))?;
        }
        if let Some((column, row)) = cursor {
            queue!(out, Show, MoveTo(column as u16, row as u16))?;
        }
        self.rows = rows;
        io::stdout().write_all(&out).and_then(|()| io::stdout().flush())
    }
}
