//! Draws `play` line by line, as a plain terminal or a screen reader needs it.

use std::time::Instant;

use super::Prompt;
use super::countdown::Countdown;
use super::input::{Mode, Reading};
use crate::error::Result;
use crate::play::{Input, Play, Waiting};

impl Prompt<'_> {
    pub(super) fn play_by_lines(&mut self, play: &mut Play) -> Result<()> {
        let (start, mut input) = (Instant::now(), Input::Tick);
        loop {
            let frame = play.step(self.interpreter, input, start.elapsed())?;
            let is_question = match frame.waiting {
                Waiting::Ended(_) => return Ok(()),
                ref waiting => matches!(waiting, Waiting::Answer(_)),
            };
            let label = match is_question || frame.asked.is_some() {
                true => frame.label(),
                false => format!("{} {}", self.label(), frame.label()),
            };
            let deadline = frame.countdown().map(|countdown| start + countdown.deadline);
            // A plain terminal cannot be written to while a line is typed, and gets no countdown.
            let countdown = frame.countdown().and_then(|countdown| {
                let alarm = format!("{}\n", countdown.alarm);
                Countdown::start(self.input.printer()?, start + countdown.deadline, alarm)
            });
            input = match self.read(&label, Mode::Moves { deadline })? {
                Reading::Line(line) => Input::Line(line),
                Reading::Cancelled if !is_question => Input::Tick,
                Reading::Cancelled | Reading::Ended => Input::Leave,
            };
            play.has_shown_alarm = countdown.is_some_and(Countdown::stop);
        }
    }
}
