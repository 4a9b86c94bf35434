//! A move that may take long is made on a copy of the session, while the table goes on answering.

use serde_json::Value;

use super::{Receipt, Sender, SentMove, SlowMove, Stage, Table};
use crate::error::{Error, Result};

use crate::play::{PlayContext, Seat};
use crate::shell::{Interpreter, Session};

/// A job is to run in a script's thread. What it gives goes to [`Table::finish_slow_move`].
pub(crate) type SlowJob = Box<dyn FnOnce() -> SlowResult + Send>;

pub(crate) struct SlowResult {
    /// No page has sent a move that the game makes by itself.
    sent: Option<(Sender, SentMove)>,
    epoch: u32,
    outcome: Result<(Session, Value)>,
}

impl SlowResult {
    pub fn sender(&self) -> Option<Sender> {
        self.sent.as_ref().map(|&(sender, _)| sender)
    }
}

impl Table<'_> {
    /// Gives the job of a move that the game makes by itself, if one is due.
    pub fn own_move(&mut self) -> Option<SlowJob> {
        let is_free = self.state.stage == Stage::Playing && self.busy_in != Some(self.state.epoch);
        let work = is_free.then(|| self.hosted.own_move(self.shell.session()))??;
        Some(self.put_off(None, work))
    }

    pub(super) fn put_off(&mut self, sent: Option<(Sender, SentMove)>, work: SlowMove) -> SlowJob {
        let (registry, game, now, epoch) =
            (self.shell.registry(), self.game, self.state.now, self.state.epoch);
        let (session, environment) =
            (self.shell.session().clone(), self.shell.environment().clone());
        self.busy_in = Some(epoch);
        Box::new(move || {
            let shell = &mut Interpreter::unseen(registry, session, environment);
            let mut cx = PlayContext { shell, game, seat: &Seat::Keyboard, now, has_view: true };
            let reply = work(&mut cx);
            SlowResult { sent, epoch, outcome: reply.map(|reply| (shell.session().clone(), reply)) }
        })
    }

    /// Notes that the last job will never run.
    pub fn give_up_slow_move(&mut self) {
        self.busy_in = None;
    }

    pub fn finish_slow_move(
        &mut self,
        SlowResult { sent, epoch, outcome }: SlowResult,
    ) -> Option<Receipt> {
        let is_awaited = self.busy_in.take_if(|own| *own == epoch) == Some(self.state.epoch);
        let outcome = if is_awaited { outcome } else { Err(Error::rule("that round has ended")) };
        let reply = outcome.map(|(session, reply)| {
            self.shell.adopt(session);
            self.note_change();
            reply
        });
        sent.map(|(sender, sent)| self.answer(sender, &sent, reply))
    }
}
