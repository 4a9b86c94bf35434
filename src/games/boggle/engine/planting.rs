//! Finds cells for the words that a board must hide, and dice for their tiles if there are any.

use itertools::Itertools;

use super::dice::Die;
use super::error::{BoggleError, Result};
use super::{Board, DiceSet, Rules, Tile};
use crate::chance::Stream;
use crate::words::{Accents, Dictionary};

/// A search that has taken so many steps does better to start afresh.
const STEPS_OF_A_TRY: usize = 5000;
const TRIES: usize = 200;
/// Faces of two letters can give a word very many spellings.
const MOST_SPELLINGS: usize = 1000;

/// Each tile of the words has a cell, and a die unless it is a free letter.
#[derive(Clone, Default)]
pub(super) struct Planting(pub Vec<(usize, Tile, Option<usize>)>);

pub(super) struct Planter<'a> {
    dice: &'a DiceSet,
    /// Each word has the rows of tiles that spell it. The longest word comes first.
    spellings: Vec<Vec<Vec<Tile>>>,
    pub is_from_dice: bool,
    /// This serves whenever a fresh try fails.
    known: Planting,
}

impl<'a> Planter<'a> {
    /// Uses the dice if they can hide all the words, and otherwise free letters.
    pub fn new(
        words: &[String],
        dice: &'a DiceSet,
        dictionary: &Dictionary,
        rules: &Rules,
        chance: &mut Stream,
    ) -> Result<Self> {
        let (accents, cells) = (dictionary.accents(), dice.dice().len());
        let faces = dice.dice().iter().flatten().copied().sorted_unstable().dedup().collect_vec();
        let letters = Tile::for_alphabet(&dictionary.list(), accents);
        let free = faces.iter().copied().chain(letters).sorted_unstable().dedup().collect_vec();
        let longest_first = words.iter().sorted_by_key(|word| std::cmp::Reverse(word.len()));
        for (is_from_dice, faces) in [(true, faces), (false, free)] {
            let mut spellings = Vec::new();
            for word in longest_first.clone() {
                let mut ways = spellings_of(word, &faces, rules, accents);
                let can_be_spelled = !ways.is_empty();
                ways.retain(|tiles| tiles.len() <= cells);
                match ways.is_empty() {
                    true if !is_from_dice && can_be_spelled => {
                        return Err(BoggleError::WordTooLong { word: word.clone(), cells });
                    }
                    true if !is_from_dice => return Err(BoggleError::NoTilesSpell(word.clone())),
                    _ => ways
                        .retain(|tiles| !is_from_dice || dice_for(tiles, dice.dice(), 0).is_some()),
                }
                spellings.push(ways);
            }
            let planter = Self { dice, spellings, is_from_dice, known: Planting::default() };
            let tries = if planter.spellings.iter().any(Vec::is_empty) { 0 } else { TRIES };
            if let Some(known) = (0..tries).find_map(|_| planter.try_once(chance)) {
                return Ok(Self { known, ..planter });
            }
        }
        Err(BoggleError::WordsDoNotFit { cells })
    }

    pub fn plant(&self, chance: &mut Stream) -> Planting {
        self.try_once(chance).unwrap_or_else(|| self.known.clone())
    }

    fn try_once(&self, chance: &mut Stream) -> Option<Planting> {
        if self.spellings.is_empty() {
            return Some(Planting::default());
        }
        let tray = Board::new(self.dice.side(), vec![Tile::Blocked; self.dice.dice().len()]);
        let mut search = Search { planter: self, tray, placed: Vec::new(), steps: 0, chance };
        search.place_from(0)
    }
}

/// The spellings with single letters come first, since those are on more dice than pairs.
fn spellings_of(word: &str, faces: &[Tile], rules: &Rules, accents: Accents) -> Vec<Vec<Tile>> {
    let mut from_end = vec![Vec::new(); word.len() + 1];
    from_end[word.len()].push(Vec::new());
    let spelled = faces.iter().map(|&face| (face, rules.spell(face, accents))).collect_vec();
    for (at, _) in word.char_indices().rev() {
        let fitting =
            spelled.iter().filter(|(_, text)| !text.is_empty() && word[at..].starts_with(text));
        let ways = fitting.flat_map(|(face, text)| {
            from_end[at + text.len()].iter().map(|rest: &Vec<Tile>| [&[*face], &rest[..]].concat())
        });
        from_end[at] = ways.take(MOST_SPELLINGS).collect();
    }
    from_end.swap_remove(0)
}

struct Search<'a> {
    planter: &'a Planter<'a>,
    /// This tells only which cells touch.
    tray: Board,
    placed: Vec<(usize, Tile)>,
    steps: usize,
    chance: &'a mut Stream,
}

impl Search<'_> {
    /// Places this word and those after it.
    fn place_from(&mut self, word: usize) -> Option<Planting> {
        let Planter { dice, spellings, is_from_dice, .. } = self.planter;
        let tiles = self.placed.iter().map(|&(_, tile)| tile).collect_vec();
        let first_die = self.chance.below(dice.dice().len());
        let own_dice =
            if *is_from_dice { Some(dice_for(&tiles, dice.dice(), first_die)?) } else { None };
        let Some(ways) = spellings.get(word) else {
            let die = |at: usize| own_dice.as_ref().map(|dice| dice[at]);
            let planted =
                self.placed.iter().enumerate().map(|(at, &(cell, tile))| (cell, tile, die(at)));
            return Some(Planting(planted.collect()));
        };
        ways.iter().find_map(|tiles| self.extend(word, tiles, &mut Vec::new()))
    }

    fn extend(&mut self, word: usize, tiles: &[Tile], path: &mut Vec<usize>) -> Option<Planting> {
        let Some(&tile) = tiles.get(path.len()) else { return self.place_from(word + 1) };
        let mut cells = match path.last() {
            Some(&last) => self.tray.neighbors(last).collect_vec(),
            None => Vec::from_iter(0..self.tray.tiles().len()),
        };
        self.chance.shuffle(&mut cells);
        let tile_at = |placed: &[(usize, Tile)], cell| {
            placed.iter().find(|own| own.0 == cell).map(|own| own.1)
        };
        // A cell that has the tile already costs neither room nor a die.
        cells.sort_by_key(|&cell| tile_at(&self.placed, cell).is_none());
        for cell in cells {
            let there = tile_at(&self.placed, cell);
            if path.contains(&cell) || there.is_some_and(|there| there != tile) {
                continue;
            }
            self.steps += 1;
            if self.steps > STEPS_OF_A_TRY {
                return None;
            }
            let before = self.placed.len();
            self.placed.extend(there.is_none().then_some((cell, tile)));
            path.push(cell);
            if let planting @ Some(_) = self.extend(word, tiles, path) {
                return planting;
            }
            path.pop();
            self.placed.truncate(before);
        }
        None
    }
}

/// Gives each tile a die of its own, by augmenting paths. The dice are tried from `first` on.
pub(super) fn dice_for(tiles: &[Tile], dice: &[Die], first: usize) -> Option<Vec<usize>> {
    fn assign(
        tile: usize,
        all: (&[Tile], &[Die], usize),
        held: &mut Vec<usize>,
        tried: &mut Vec<usize>,
    ) -> bool {
        let (tiles, dice, first) = all;
        for die in (first..dice.len()).chain(0..first) {
            if dice[die].contains(&tiles[tile]) && !tried.contains(&die) {
                tried.push(die);
                let holder = held.iter().position(|&own| own == die);
                if holder.is_none_or(|holder| assign(holder, all, held, tried)) {
                    held[tile] = die;
                    return true;
                }
            }
        }
        false
    }
    let mut held = vec![usize::MAX; tiles.len()];
    let all_have_dice =
        (0..tiles.len()).all(|tile| assign(tile, (tiles, dice, first), &mut held, &mut Vec::new()));
    all_have_dice.then_some(held)
}
