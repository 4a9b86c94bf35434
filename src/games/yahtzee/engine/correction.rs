//! A correction mends a slip of the pencil, and leaves the turns after it as they were.

use super::error::{Result, YahtzeeError};
use super::{Category, Entry, Event, YahtzeeGame};

impl YahtzeeGame {
    /// Gives the game as if the turn that filled `wrong` had put `points` in `right`. That turn's
    /// dice are forgotten, since they may not give those points.
    pub fn corrected(
        &self,
        seat: usize,
        wrong: Category,
        right: Category,
        points: u64,
        earns_bonus: Option<bool>,
    ) -> Result<(Self, Entry)> {
        let log = self.log();
        let is_slip = |event: &Event| {
            event.seat() == seat && event.entry().is_some_and(|entry| entry.category == wrong)
        };
        let at = log.iter().position(is_slip).ok_or_else(|| YahtzeeError::NoTurnFilled {
            player: self.players()[seat].name.clone(),
            category: wrong,
        })?;
        let last_scored = log[..at].iter().rposition(|event| event.entry().is_some());
        let turn_start = last_scored.map_or(0, |end| end + 1);
        let (standings, roll) = self.opening();
        let mut game =
            Self::from_opening(self.players().to_vec(), standings, roll.filter(|_| turn_start > 0));
        log[..turn_start].iter().try_for_each(|&event| game.repeat(event))?;
        let had_bonus = matches!(log[at], Event::Scored { entry, .. } if entry.earns_bonus);
        let entry = match earns_bonus {
            Some(_) => game.score_points(right, points, earns_bonus)?,
            None => game.rewrite(right, points, had_bonus)?,
        };
        let later = log[at + 1..].iter().try_for_each(|&event| match event {
            Event::Scored { entry, .. } => {
                game.rewrite(entry.category, entry.points.into(), entry.earns_bonus).map(drop)
            }
            roll => game.repeat(roll),
        });
        later.map_err(|error| YahtzeeError::IllegalLaterTurn(Box::new(error)))?;
        self.pending_keep().map_or(Ok(()), |kept| game.keep(kept))?;
        game.tag = self.tag.clone();
        // To rewrite a turn that had dice is to take it back.
        game.tag.aids.extend((turn_start < at).then_some(crate::game_basics::tag::Aid::Undo));
        Ok((game, entry))
    }

    /// Whether five alike earn a bonus depends on the Yahtzee box, which may have changed.
    fn rewrite(&mut self, category: Category, points: u64, had_bonus: bool) -> Result<Entry> {
        self.score_points(category, points, Some(had_bonus))
            .or_else(|_| self.score_points(category, points, None))
    }
}
