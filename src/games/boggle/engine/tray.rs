//! A tray holds dice, some of which may be placed to spell words.

use super::dice::Die;
use super::planting::Planting;
use super::trace::{Trace, trace};
use super::{Board, DiceSet, Rules, Tile, solve};
use crate::chance::Stream;
use crate::words::Dictionary;
use crate::work::cancel::{Cancel, Interrupted};

#[derive(Clone)]
pub(super) struct Tray<'a> {
    /// Each cell has a die, and a face that is up.
    cells: Vec<(&'a Die, Tile)>,
    /// These cells are not part of a planted word.
    loose: Vec<usize>,
}

impl<'a> Tray<'a> {
    pub fn shaken(set: &'a DiceSet, planted: &Planting, chance: &mut Stream) -> Self {
        let dice = set.dice();
        let loose: Vec<_> =
            (0..dice.len()).filter(|&cell| planted.0.iter().all(|tile| tile.0 != cell)).collect();
        let mut spare: Vec<_> = (0..dice.len())
            .filter(|&die| planted.0.iter().all(|tile| tile.2 != Some(die)))
            .collect();
        chance.shuffle(&mut spare);
        let mut cells = vec![(&dice[0], Tile::Blocked); dice.len()];
        for (&cell, die) in loose.iter().zip(spare) {
            cells[cell] = (&dice[die], *chance.pick(&dice[die]));
        }
        planted.0.iter().for_each(|&(cell, face, _)| cells[cell].1 = face);
        Self { cells, loose }
    }

    /// Gives the tray with one loose die rolled again, or two of them swapped.
    pub fn nudged(&self, chance: &mut Stream) -> Self {
        let mut tray = self.clone();
        if !self.loose.is_empty() {
            let cell = *chance.pick(&self.loose);
            match chance.below(2) {
                0 => tray.cells[cell].1 = *chance.pick(self.cells[cell].0),
                _ => tray.cells.swap(cell, *chance.pick(&self.loose)),
            }
        }
        tray
    }

    /// Rolls loose dice again until the tray spells no word of `barred`. Tells whether that worked.
    pub fn rid_of(
        &mut self,
        barred: &Dictionary,
        rules: &Rules,
        chance: &mut Stream,
        cancel: &Cancel,
    ) -> Result<bool, Interrupted> {
        /// A large board has a word in many places, but a huge one must be refused in good time.
        const MOST_CELLS_SOLVED: usize = 5_000_000;
        for _ in 0..self.cells.len().min(MOST_CELLS_SOLVED / self.cells.len()) {
            let board = self.board();
            let words = solve(&board, rules, barred, None, cancel)?;
            if words.is_empty() {
                return Ok(true);
            }
            for word in words {
                let Trace::Path(mut path) = trace(&board, rules, barred.accents(), &word, cancel)?
                else {
                    return Ok(false);
                };
                path.retain(|cell| self.loose.binary_search(cell).is_ok());
                if path.is_empty() {
                    return Ok(false);
                }
                let (die, face) = &mut self.cells[*chance.pick(&path)];
                *face = *chance.pick(*die);
            }
        }
        Ok(false)
    }

    pub fn board(&self) -> Board {
        Board::new(self.cells.len().isqrt(), self.cells.iter().map(|&(_, face)| face).collect())
    }
}
