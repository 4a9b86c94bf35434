//! Mends a slip of the pencil, and leaves the turns after it as they were.

use super::{Category, Entry, Event, Game, Table};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::phrase::{quote, suggest_or_list};

impl Game {
    /// The seat of the person of this name, or with none, of the only person there is.
    pub fn seat_of(&self, name: Option<&str>) -> Result<usize> {
        let people = (0..).zip(self.players()).filter(|(_, player)| player.level.is_none());
        let (seats, known): (Vec<usize>, Vec<_>) =
            people.map(|(seat, player)| (seat, &player.name)).unzip();
        match (name, &seats[..]) {
            (None, &[only]) => Ok(only),
            (None, _) => Err(Error::usage("whose card is it?").with_help("add `as=NAME`")),
            (Some(name), _) => {
                let at = known.iter().position(|known| names::same(known, name));
                at.map(|at| seats[at]).ok_or_else(|| {
                    Error::rule(format!("no person at the table is called {}", quote(name)))
                        .or_help(suggest_or_list(name, &known, "there are"))
                })
            }
        }
    }

    /// The game as if the turn that filled `wrong` had put `points` in `right`. That turn's dice
    /// are forgotten, since they may not give those points.
    pub fn corrected(
        &self,
        seat: usize,
        wrong: Category,
        right: Category,
        points: u64,
        earns_bonus: Option<bool>,
    ) -> Result<(Self, Entry)> {
        let log = self.log();
        let is_slip = |event: &Event| matches!(event, Event::Scored { entry, .. } if entry.category == wrong && event.seat() == seat);
        let at = log.iter().position(is_slip).ok_or_else(|| {
            Error::rule(format!("no turn of {} has filled {wrong}", self.players()[seat].name))
                .with_help("`was=BOX` names the box that was filled by mistake")
        })?;
        let turn_start = log[..at]
            .iter()
            .rposition(|event| matches!(event, Event::Scored { .. }))
            .map_or(0, |end| end + 1);
        let (card, table) = self.opening();
        let mut game =
            Self::from_opening(self.players().to_vec(), card, table.filter(|_| turn_start > 0));
        log[..turn_start].iter().try_for_each(|event| game.repeat(event))?;
        let entry = game.score_points(right, points, earns_bonus)?;
        let later = log[at + 1..].iter().try_for_each(|event| game.repeat(event));
        later.map_err(|error| error.within("a later turn would not be legal"))?;
        self.pending_keep().map_or(Ok(()), |kept| game.keep(kept))?;
        Ok((game, entry))
    }

    fn repeat(&mut self, event: &Event) -> Result<()> {
        match *event {
            Event::Rolled { table: Table { dice, kept, rolls_left }, held, .. } => {
                self.replay_roll(kept, dice, rolls_left, held.is_some())
            }
            // Whether five alike earn a bonus depends on the Yahtzee box, which may have changed.
            Event::Scored { entry: Entry { category, points, earns_bonus }, .. } => self
                .score_points(category, points.into(), Some(earns_bonus))
                .or_else(|_| self.score_points(category, points.into(), None))
                .map(drop),
        }
    }
}
