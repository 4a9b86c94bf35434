//! Each key of the full screen gets its meaning here.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::FullScreen;
use crate::play::{Frame, Input, Key, Shortcut, ShortcutAction};
use crate::terminal::complete;
use crate::text::with_plain_newlines;

/// This is far more than a move needs. The scene is drawn for the line at every key.
const LONGEST_LINE: usize = 100_000;

impl FullScreen<'_> {
    pub(super) fn press(&mut self, key: KeyEvent, frame: &Frame) -> Option<Input> {
        // AltGr comes as Ctrl and Alt together, and types a letter.
        if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL {
            return self.press_with_ctrl(key.code, frame);
        }
        let own_key = match key.code {
            KeyCode::Up | KeyCode::Down if self.has_page() => None,
            KeyCode::Left => Some(Key::Left),
            KeyCode::Right => Some(Key::Right),
            KeyCode::Up => Some(Key::Up),
            KeyCode::Down => Some(Key::Down),
            KeyCode::Char(' ') => Some(Key::Space),
            _ => None,
        };
        if own_key.is_some_and(|key| self.play.press(self.shell, key, &mut self.line)) {
            return None;
        }
        let page = self.play.reply_room.map_or(1, |room| room.height.saturating_sub(2).max(1));
        match key.code {
            KeyCode::Enter => return self.enter_line(frame),
            KeyCode::Esc => return self.back_out(self.reply.is_some()),
            KeyCode::Tab if self.line.starts_with('/') => self.complete(),
            KeyCode::Tab => return frame.next().map(|_| Input::Next),
            KeyCode::F(1) => return Some(self.enter("/help".into())),
            KeyCode::F(number) => {
                let mut shortcuts = frame.guide?.shortcuts.iter();
                return self.take_shortcut(shortcuts.find(|shortcut| shortcut.number == number)?);
            }
            KeyCode::Char(c) if !c.is_control() && self.line.len() < LONGEST_LINE => {
                self.line.push(c)
            }
            KeyCode::Backspace => drop(self.line.pop()),
            KeyCode::Up if self.scrolled == 0 && !self.has_page() => {
                self.line.clone_from(&self.last_line)
            }
            KeyCode::Up => self.scrolled = self.scrolled.saturating_sub(1),
            KeyCode::Down => self.scrolled += 1,
            KeyCode::PageUp => self.scrolled = self.scrolled.saturating_sub(page),
            KeyCode::PageDown => self.scrolled += page,
            _ => {}
        }
        None
    }

    fn press_with_ctrl(&mut self, code: KeyCode, frame: &Frame) -> Option<Input> {
        match code.as_char()? {
            'j' => return self.enter_line(frame),
            'c' => return self.back_out(self.has_page()),
            'd' => return Some(Input::Leave),
            'z' => return Some(Input::Suspend),
            'h' => drop(self.line.pop()),
            'u' => self.line.clear(),
            'w' => self.line.truncate(self.line.trim_end().rfind(' ').map_or(0, |space| space + 1)),
            _ => {}
        }
        None
    }

    /// Clears the line, or else the reply if that is to go first, or else leaves.
    pub(super) fn back_out(&mut self, clears_reply: bool) -> Option<Input> {
        match (self.line.is_empty(), clears_reply) {
            (false, _) => self.line.clear(),
            (true, true) => (self.reply, self.scrolled) = (None, 0),
            (true, false) => return Some(Input::Leave),
        }
        None
    }

    fn enter_line(&mut self, frame: &Frame) -> Option<Input> {
        let line = std::mem::take(&mut self.line);
        // A stray Enter must not take the review away, but where people take turns it ends one.
        if line.is_empty() && self.has_page() && frame.asked.is_none() {
            return None;
        }
        if !line.is_empty() {
            self.last_line.clone_from(&line);
        }
        Some(self.enter(line))
    }

    pub(super) fn enter(&mut self, line: String) -> Input {
        if let Some(word) = last_word(&line) {
            self.last_word = word.into();
        }
        if self.has_page() {
            self.scrolled = 0;
        }
        self.reply = None;
        Input::Line(line)
    }

    /// Its whole lines are entered one by one, and the rest stays to be typed on.
    pub(super) fn paste(&mut self, text: String) {
        let text = std::mem::take(&mut self.line) + &with_plain_newlines(text).replace('\t', " ");
        self.pasted.extend(text.split('\n').map(String::from));
        let rest = self.pasted.pop_back().unwrap_or_default();
        self.line = rest.chars().filter(|c| !c.is_control()).take(LONGEST_LINE).collect();
    }

    fn take_shortcut(&mut self, shortcut: &Shortcut) -> Option<Input> {
        let word = last_word(&self.line).unwrap_or(&self.last_word);
        match shortcut.action {
            ShortcutAction::Enter => return Some(self.enter(shortcut.line.into())),
            ShortcutAction::EnterWithWord if !word.is_empty() => {
                return Some(self.enter(format!("{} {word}", shortcut.line)));
            }
            ShortcutAction::EnterWithWord => self.line = format!("{} ", shortcut.line),
            ShortcutAction::EnterWithLine => {
                let draft = if self.line.starts_with('/') { "" } else { &self.line };
                return Some(self.enter(format!("{} {draft}", shortcut.line)));
            }
            ShortcutAction::Offer => self.line = shortcut.line.into(),
        }
        None
    }

    /// There is no room to list choices, so only a sure one is taken.
    fn complete(&mut self) {
        let (shell, statement) = (&self.shell, &self.line[1..]);
        let (start, candidates) =
            complete::candidates(statement, shell.registry(), shell.session(), shell.scope());
        if let [only] = &candidates[..] {
            self.line.replace_range(1 + start.., &only.replacement);
        }
    }
}

/// Gives the last word of a line that is no command.
fn last_word(line: &str) -> Option<&str> {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.rfind(|word| !word.is_empty()).filter(|_| !line.starts_with('/'))
}
