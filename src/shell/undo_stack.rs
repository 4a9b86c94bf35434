//! `undo` and `redo` go back and forth between these sessions.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Session;
use crate::error::{Error, Result};

const MAX_STEPS: usize = 1000;

/// Only so many of the steps may hold much memory.
const MAX_HEAVY_STEPS: usize = 10;

struct Step {
    command: String,
    before: Session,
    after: Session,
    is_heavy: bool,
}

#[derive(Clone, Default)]
pub(crate) struct UndoStack {
    done: VecDeque<Rc<Step>>,
    undone: Vec<Rc<Step>>,
    /// So many steps have been dropped for their age.
    forgotten: usize,
    /// The first so many steps only fetched the game in `play`, and are no moves of the player's.
    floor: Option<usize>,
    is_closed: bool,
}

impl UndoStack {
    /// Makes a stack that takes no steps.
    pub(super) fn closed() -> Self {
        Self { is_closed: true, ..Self::default() }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.is_closed
    }
    pub(super) fn record(&mut self, command: String, before: Session, after: Session) {
        let is_heavy = after.is_heavier_than(&before);
        self.undone.clear();
        self.done.push_back(Rc::new(Step { command, before, after, is_heavy }));
        if self.done.len() > MAX_STEPS {
            self.done.pop_front();
            self.forgotten += 1;
        }
        if is_heavy {
            let heavy = self.done.iter().enumerate().filter(|(_, step)| step.is_heavy);
            if let Some((too_old, _)) = heavy.rev().nth(MAX_HEAVY_STEPS) {
                self.forgotten += self.done.drain(..=too_old).len();
            }
        }
    }

    /// While there is a floor, nothing that was done before it can be undone.
    pub fn set_floor(&mut self, has_floor: bool) {
        self.floor = has_floor.then_some(self.forgotten + self.done.len());
    }

    /// Returns the command that was taken back.
    pub fn undo(&mut self, session: &mut Session) -> Result<String> {
        if self.floor >= Some(self.forgotten + self.done.len()) {
            return Err(Error::rule("there is no move to undo since this game was opened"));
        }
        let step = self.done.pop_back().ok_or_else(|| Error::rule("there is nothing to undo"))?;
        session.travel_to(&step.before);
        self.undone.push(step.clone());
        Ok(step.command.clone())
    }

    /// Returns the command that was done again.
    pub fn redo(&mut self, session: &mut Session) -> Result<String> {
        let step = self.undone.pop().ok_or_else(|| Error::rule("there is nothing to redo"))?;
        session.travel_to(&step.after);
        self.done.push_back(step.clone());
        Ok(step.command.clone())
    }
}
