//! A tray holds dice, some of which may be placed to spell a word.

use itertools::Itertools;

use super::dice::Die;
use super::error::{BoggleError, Result};
use super::{Board, DiceSet, Rules, Tile};
use crate::chance::Stream;
use crate::words::Accents;

/// Each tile of the word has a cell, a die and a face.
#[derive(Default)]
pub(super) struct PlantedWord(Vec<(usize, usize, Tile)>);

impl PlantedWord {
    pub fn new(
        word: &str,
        dice: &DiceSet,
        rules: &Rules,
        accents: Accents,
        chance: &mut Stream,
    ) -> Result<Self> {
        let faces = dice.dice().iter().flatten().copied().sorted_unstable().dedup().collect_vec();
        let mut order = Vec::from_iter(0..dice.dice().len());
        chance.shuffle(&mut order);
        let spell_with = |faces: &[Tile]| {
            let (mut tiles, mut rest) = (Vec::new(), word);
            while !rest.is_empty() {
                let mut fitting = faces.iter().filter_map(|&face| {
                    Some((face, rest.strip_prefix(&rules.spell(face, accents))?))
                });
                let face;
                (face, rest) = fitting.find(|(_, after)| after.len() < rest.len())?;
                tiles.push(face);
            }
            let tile_of = vec![None; order.len()];
            let mut matching = Matching { dice: dice.dice(), tiles, order: &order, tile_of };
            (0..matching.tiles.len())
                .all(|tile| matching.assign(tile, &mut vec![false; order.len()]))
                .then_some((matching.tiles, matching.tile_of))
        };
        // Single letters sort first, and are on more dice than pairs. If they fail, pairs go first.
        let (tiles, tile_of) = spell_with(&faces)
            .or_else(|| spell_with(&Vec::from_iter(faces.iter().rev().copied())))
            .ok_or_else(|| BoggleError::DiceCannotSpell(word.into()))?;
        let path = random_path(dice.side(), tiles.len(), chance);
        let place = |(die, tile): (usize, Option<usize>)| Some((path[tile?], die, tiles[tile?]));
        Ok(Self(tile_of.into_iter().enumerate().filter_map(place).collect()))
    }
}

/// Gives each tile a die of its own, by augmenting paths.
struct Matching<'a> {
    dice: &'a [Die],
    tiles: Vec<Tile>,
    order: &'a [usize],
    tile_of: Vec<Option<usize>>,
}

impl Matching<'_> {
    fn assign(&mut self, tile: usize, is_tried: &mut [bool]) -> bool {
        for &die in self.order {
            if self.dice[die].contains(&self.tiles[tile])
                && !std::mem::replace(&mut is_tried[die], true)
                && self.tile_of[die].is_none_or(|holder| self.assign(holder, is_tried))
            {
                self.tile_of[die] = Some(tile);
                return true;
            }
        }
        false
    }
}

/// Takes a random walk that does not cross itself, or if many get stuck, snakes along the rows.
fn random_path(side: usize, length: usize, chance: &mut Stream) -> Vec<usize> {
    let tray = Board::new(side, vec![Tile::Blocked; side * side]);
    let mut walk = || {
        let mut path = vec![chance.below(side * side)];
        while path.len() < length {
            let free: Vec<_> =
                tray.neighbors(path[path.len() - 1]).filter(|cell| !path.contains(cell)).collect();
            path.push(*(!free.is_empty()).then(|| chance.pick(&free))?);
        }
        Some(path)
    };
    let snake = |step: usize| match step / side % 2 {
        0 => step,
        _ => step / side * side + side - 1 - step % side,
    };
    (0..50).find_map(|_| walk()).unwrap_or_else(|| (0..length).map(snake).collect())
}

#[derive(Clone)]
pub(super) struct Tray<'a> {
    /// Each cell has a die, and a face that is up.
    cells: Vec<(&'a Die, Tile)>,
    /// These cells are not part of the planted word.
    loose: Vec<usize>,
}

impl<'a> Tray<'a> {
    pub fn shaken(set: &'a DiceSet, planted: &PlantedWord, chance: &mut Stream) -> Self {
        let dice = set.dice();
        let loose: Vec<_> =
            (0..dice.len()).filter(|&cell| planted.0.iter().all(|tile| tile.0 != cell)).collect();
        let mut spare: Vec<_> =
            (0..dice.len()).filter(|&die| planted.0.iter().all(|tile| tile.1 != die)).collect();
        chance.shuffle(&mut spare);
        let mut cells = vec![(&dice[0], Tile::Blocked); dice.len()];
        for (&cell, die) in loose.iter().zip(spare) {
            cells[cell] = (&dice[die], *chance.pick(&dice[die]));
        }
        planted.0.iter().for_each(|&(cell, die, face)| cells[cell] = (&dice[die], face));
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

    pub fn board(&self) -> Board {
        Board::new(self.cells.len().isqrt(), self.cells.iter().map(|&(_, face)| face).collect())
    }
}
