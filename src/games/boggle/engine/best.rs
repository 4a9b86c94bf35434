//! Searches for the highest-scoring board of a shape, with any letters or from dice.
//!
//! Many short runs of simulated annealing each climb into some good region. The rest of the
//! budget then goes to the neighbors of the best boards seen, best first.

use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};
use strum::{VariantArray, VariantNames};

use super::dice::Die;
use super::error::{BoggleError, Result};
use super::solver::{Grid, MAX_CELLS};
use super::{Board, DiceSet, Rules, Scorer, Shape, Tally, Tile};
use crate::chance::{Draw, Stream};
use crate::words::Dictionary;
use crate::work::parallel::Workers;
use crate::work::progress::Progress;

/// This percentage of the budget goes to annealing.
const ANNEALING_PERCENT: u64 = 85;

/// A run scores so many boards, times the square of the number of cells. About one run in five
/// finds the best 4x4.
const RUN_LENGTH: u64 = 40;

/// On 16 cells, a step down by this share of the score is taken one time in e: at the start of a
/// run, and at its end.
const TEMPERATURES: (f64, f64) = (0.03, 0.012);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Merit {
    #[default]
    Score,
    Words,
}

impl Merit {
    pub fn of(self, tally: Tally) -> u64 {
        match self {
            Self::Score => tally.score,
            Self::Words => tally.words,
        }
    }

    pub fn unit(self) -> &'static str {
        match self {
            Self::Score => "point",
            Self::Words => "word",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Goal<'a> {
    pub shape: Shape,
    pub merit: Merit,
    /// The search tries only the boards that these dice can show.
    pub dice: Option<&'a DiceSet>,
    /// The search scores about so many boards.
    pub budget: u64,
    /// The search gives so many of the best boards, if it sees so many.
    pub top: usize,
}

impl Goal<'_> {
    /// Sets a budget that finds the best of a small board. Larger ones get about the same time.
    pub fn best_of(shape: Shape) -> Self {
        const FOR_4X4: u64 = 750_000;
        let budget = match (shape.cells() as u64).pow(2) {
            squared @ ..=256 => FOR_4X4 * squared / 256,
            squared => FOR_4X4 * 256 / squared,
        };
        Self { shape, merit: Merit::Score, dice: None, budget, top: 1 }
    }
}

struct Search<'a> {
    shape: Shape,
    merit: Merit,
    dice: Option<&'a DiceSet>,
    /// Each letter has a symbol and a tile. The commonest comes first.
    letters: Vec<(u8, Tile)>,
    /// Symbols are drawn from this bag, which holds the common ones many times.
    bag: Vec<u8>,
    progress: &'a Progress,
}

/// Gives at least one board. The best comes first, and no two are alike.
pub(crate) fn best(
    goal: Goal,
    dictionary: &Dictionary,
    rules: &Rules,
    draw: Draw,
    progress: &Progress,
) -> Result<Vec<Board>> {
    let Goal { shape, budget, top, .. } = goal;
    progress.set_total(budget);
    let workers = Workers::new(|| Scorer::new(dictionary, rules, &progress.cancel));
    let search = workers.with(|scorer| Search::new(goal, dictionary, scorer, progress))?;

    let for_annealing = (budget * ANNEALING_PERCENT).div_ceil(100);
    let run_length = RUN_LENGTH * (shape.cells() as u64).pow(2);
    let runs = (for_annealing / run_length).clamp(2, 10_000).min(for_annealing);
    let climbed = workers.map(&Vec::from_iter(0..runs), |scorer, &run| {
        search.anneal(scorer, for_annealing / runs, &mut draw.stream(run))
    });
    let peaks: Vec<_> = climbed.into_iter().flatten().collect();
    let grids = search.explore(peaks, budget - for_annealing, top, &workers);
    let boards: Vec<_> =
        grids.iter().map(|grid| Board::new(shape.columns, search.tiles(grid))).collect();
    if progress.cancel.is_requested() {
        let tally = grids.first().and_then(|grid| workers.with(|scorer| scorer.tally_grid(grid)));
        let so_far =
            |tally| BoggleError::InterruptedAt { best: boards[0].notation(rules.q), tally };
        return Err(tally.map_or(BoggleError::Interrupted, so_far));
    }
    Ok(boards)
}

impl<'a> Search<'a> {
    fn new(
        Goal { shape, merit, dice, .. }: Goal<'a>,
        dictionary: &Dictionary,
        scorer: &Scorer,
        progress: &'a Progress,
    ) -> Result<Self> {
        let list = dictionary.list();
        let uses = list.letter_uses();
        let mut letters: Vec<_> = Tile::for_alphabet(&list, dictionary.accents())
            .into_iter()
            .zip(uses.iter())
            .filter_map(|(tile, &uses)| Some((uses, scorer.symbol(tile)?, tile)))
            .filter(|&(uses, ..)| uses > 0 || dice.is_some())
            .collect();
        letters.sort_by_key(|&(uses, ..)| std::cmp::Reverse(uses));
        let most = letters.first().ok_or(BoggleError::NoLetters)?.0.max(1);
        let bag = letters
            .iter()
            .flat_map(|&(uses, symbol, _)| vec![symbol; (60 * uses / most).max(1) as usize])
            .collect();
        let letters = letters.into_iter().map(|(_, symbol, tile)| (symbol, tile)).collect();
        let search = Self { shape, merit, dice, letters, bag, progress };
        if let Some(set) = dice {
            set.check_enough_for(shape)?;
            if search.usable_dice(set).len() < shape.cells() {
                return Err(BoggleError::NoLetters);
            }
        }
        Ok(search)
    }

    fn tiles(&self, grid: &Grid) -> Vec<Tile> {
        let tile = |symbol: &u8| {
            let letter = self.letters.iter().find(|(own, _)| own == symbol);
            letter.map_or(Tile::Blocked, |&(_, tile)| tile)
        };
        grid.symbols[..self.shape.cells()].iter().map(tile).collect()
    }

    fn is_allowed(&self, grid: &Grid) -> bool {
        self.dice.is_none_or(|dice| dice.can_show(&self.tiles(grid)))
    }

    /// Gives the symbols of each die that has any.
    fn usable_dice(&self, set: &DiceSet) -> Vec<Vec<u8>> {
        let symbols = |die: &Die| {
            self.letters
                .iter()
                .filter(|(_, tile)| die.contains(tile))
                .map(|&(symbol, _)| symbol)
                .collect()
        };
        set.dice().iter().map(symbols).filter(|symbols: &Vec<u8>| !symbols.is_empty()).collect()
    }

    fn random_grid(&self, chance: &mut Stream) -> Grid {
        let cells = self.shape.cells();
        let mut grid =
            Grid { columns: self.shape.columns as u8, cells: cells as u8, symbols: [0; MAX_CELLS] };
        let mut dice = self.dice.map_or(Vec::new(), |set| self.usable_dice(set));
        chance.shuffle(&mut dice);
        for (cell, symbol) in grid.symbols[..cells].iter_mut().enumerate() {
            *symbol = *chance.pick(dice.get(cell).unwrap_or(&self.bag));
        }
        grid
    }

    /// A board that is too much for the fast scorer is passed over.
    fn score(&self, scorer: &mut Scorer, grid: &Grid) -> u64 {
        self.merit.of(scorer.tally_grid(grid).unwrap_or_default())
    }

    /// Gives the best board of one run. After Ctrl-C it gives the best so far, if the run had begun.
    fn anneal(&self, scorer: &mut Scorer, budget: u64, chance: &mut Stream) -> Option<(u64, Grid)> {
        self.progress.cancel.check().ok()?;
        let (cells, (hot, cold)) = (self.shape.cells(), TEMPERATURES);
        let mut grid = self.random_grid(chance);
        let (mut score, mut best) = (0, (0, grid));
        // A cold run tries the same few neighbors again and again.
        let mut known = FxHashMap::default();
        for step in 0..8 * budget {
            let mut next = grid;
            match chance.below(10) {
                ..6 => next.symbols.swap(chance.below(cells), chance.below(cells)),
                _ => {
                    next.symbols[chance.below(cells)] = *chance.pick(&self.bag);
                    if !self.is_allowed(&next) {
                        continue;
                    }
                }
            }
            if !known.contains_key(&next) && self.progress.advance(1).is_err() {
                break;
            }
            let next_score = *known.entry(next).or_insert_with(|| self.score(scorer, &next));
            let elapsed = (known.len() as u64).max(step / 8) as f64 / budget as f64;
            let temperature = (hot + (cold - hot) * elapsed) * 16.0 / cells as f64;
            let loss = (score as f64 - next_score as f64) / score.max(1) as f64;
            if chance.tolerates(loss, temperature) {
                (score, grid) = (next_score, next);
                best = best.max((score, grid));
            }
            if elapsed >= 1.0 {
                break;
            }
        }
        Some((best.0, self.canonical(&best.1)))
    }

    /// Gives the same board, in the one orientation that stands for all of them.
    fn canonical(&self, grid: &Grid) -> Grid {
        let mut grid = *grid;
        self.shape.make_canonical(&mut grid.symbols[..self.shape.cells()]);
        grid
    }

    /// Gives the boards that one swap, or one other common letter, makes of `grid`.
    fn neighbors(&self, grid: &Grid) -> Vec<Grid> {
        const LETTERS_TRIED: usize = 16;
        let mut neighbors = Vec::new();
        for cell in 0..self.shape.cells() {
            for other in 0..cell {
                let mut swapped = *grid;
                swapped.symbols.swap(cell, other);
                neighbors.push(self.canonical(&swapped));
            }
            for &(symbol, _) in self.letters.iter().take(LETTERS_TRIED) {
                let mut changed = *grid;
                changed.symbols[cell] = symbol;
                neighbors.extend(self.is_allowed(&changed).then(|| self.canonical(&changed)));
            }
        }
        neighbors
    }

    fn explore(
        &self,
        mut peaks: Vec<(u64, Grid)>,
        budget: u64,
        top: usize,
        workers: &Workers<Scorer, impl Fn() -> Scorer + Sync>,
    ) -> Vec<Grid> {
        const BOARDS_AT_ONCE: usize = 8;
        /// Every board scored is remembered, so this bounds the memory.
        const MAX_BUDGET: u64 = 2_000_000;
        let mut seen = FxHashSet::default();
        peaks.retain(|&(_, grid)| seen.insert(grid));
        let (mut unexplored, mut explored) = (BinaryHeap::from(peaks), Vec::new());
        let mut left = budget.min(MAX_BUDGET) as usize;
        while left > 0 && !unexplored.is_empty() && !self.progress.cancel.is_requested() {
            let chosen: Vec<_> =
                std::iter::from_fn(|| unexplored.pop()).take(BOARDS_AT_ONCE).collect();
            let neighbors = workers.map(&chosen, |_, (_, grid)| self.neighbors(grid));
            let unseen = neighbors.into_iter().flatten().filter(|&grid| seen.insert(grid));
            let fresh: Vec<_> = unseen.take(left).collect();
            let scored = workers.map(&fresh, |scorer, grid| {
                self.progress.advance(1).map(|()| (self.score(scorer, grid), *grid))
            });
            unexplored.extend(scored.into_iter().flatten());
            explored.extend(chosen);
            left -= fresh.len();
        }
        unexplored.extend(explored);
        std::iter::from_fn(|| unexplored.pop()).take(top).map(|(_, grid)| grid).collect()
    }
}
