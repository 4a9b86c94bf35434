//! Scores board after board with one list, by the fastest search that each board allows.

use std::hint::select_unpredictable;
use std::sync::Arc;

use super::general::{GeneralSolver, search_once};
use super::index::{Index, Link, Pairs};
use super::kernel::{Grid, Kernel, MAX_CELLS, UNUSABLE};
use super::line;
use super::spelled::SpelledBoard;
use crate::games::boggle::engine::{Board, BoggleError, Rules, Tally, Tile};
use crate::words::{Accents, Dictionary, WordList};
use crate::work::cancel::{Cancel, Interrupted};
use crate::work::simd::Simd;

/// Each length has its points, and 1 at [`WORD_BIT`] if it counts, so that one sum does for both.
type WorthByLength = [u64; 256];

const WORD_BIT: u32 = 36;

/// Each path has its word's length, and tells whether it is the first to that word.
fn add_up(worths: &WorthByLength, paths: impl Iterator<Item = (u8, bool)>) -> Tally {
    let (sum, longest) = paths.fold((0, 0), |(sum, longest), (length, is_first)| {
        let worth = select_unpredictable(is_first, worths[usize::from(length)], 0);
        (sum + worth, u32::from(length).max(longest))
    });
    Tally {
        words: sum >> WORD_BIT,
        score: sum % (1 << WORD_BIT),
        longest: if sum > 0 { longest.into() } else { 0 },
    }
}

/// Each thread needs a scorer of its own.
pub(crate) struct Scorer {
    list: Arc<WordList>,
    accents: Accents,
    rules: Rules,
    cancel: Cancel,
    shortest: u8,
    worths: WorthByLength,
    kernel: Box<Kernel>,
    /// There is one for [`Pairs::OnlyQu`], and one for [`Pairs::SuperBig`] once a board needs it.
    vocabularies: Vec<Vocabulary>,
    general: Option<GeneralSolver>,
}

/// A vocabulary is an index, with what a scorer keeps beside it.
struct Vocabulary {
    index: Arc<Option<Index>>,
    /// The tiles A to Z have these symbols.
    plain_tiles: [Option<u8>; 26],
    /// Each link's target has the stamp of the last board on which its word was counted.
    stamps: Vec<u16>,
    stamp: u16,
}

impl Scorer {
    pub fn new(dictionary: &Dictionary, rules: &Rules, cancel: &Cancel) -> Self {
        Self::with_simd(dictionary, rules, cancel, Simd::chosen())
    }

    pub(super) fn with_simd(
        dictionary: &Dictionary,
        rules: &Rules,
        cancel: &Cancel,
        simd: Simd,
    ) -> Self {
        let mut scorer = Self {
            list: dictionary.list(),
            accents: dictionary.accents(),
            rules: *rules,
            cancel: cancel.clone(),
            shortest: rules.shortest.try_into().unwrap_or(u8::MAX),
            worths: std::array::from_fn(|letters| {
                u64::from(rules.points(letters) > 0) << WORD_BIT | u64::from(rules.points(letters))
            }),
            kernel: Kernel::new(simd),
            vocabularies: Vec::new(),
            general: None,
        };
        scorer.add_vocabulary(Pairs::OnlyQu);
        scorer
    }

    fn add_vocabulary(&mut self, pairs: Pairs) {
        let index = Index::of(&self.list, pairs);
        let plain_tiles = std::array::from_fn(|at| {
            self.symbol_in(index.as_ref().as_ref()?, Tile::One((b'a' + at as u8).into()))
        });
        let vocabulary = Vocabulary { index, plain_tiles, stamps: Vec::new(), stamp: u16::MAX };
        self.vocabularies.push(vocabulary);
    }

    fn symbol_in(&self, index: &Index, tile: Tile) -> Option<u8> {
        match self.list.alphabet().encode(&self.rules.spell(tile, self.accents)) {
            Some(codes) if !codes.is_empty() => index.symbol(&codes),
            _ => Some(UNUSABLE),
        }
    }

    fn symbol_with(&self, pairs: Pairs, tile: Tile) -> Option<u8> {
        let vocabulary = &self.vocabularies[pairs as usize];
        match tile {
            Tile::One(letter @ 'a'..='z') => vocabulary.plain_tiles[letter as usize - 'a' as usize],
            _ => self.symbol_in(vocabulary.index.as_ref().as_ref()?, tile),
        }
    }

    /// Gives the tile's symbol for [`Self::tally_grid`], if it has one.
    pub(in crate::games::boggle::engine) fn symbol(&self, tile: Tile) -> Option<u8> {
        self.symbol_with(Pairs::OnlyQu, tile).filter(|&symbol| symbol != UNUSABLE)
    }

    /// Gives the board as the kernel takes it, if it does.
    fn grid(&mut self, board: &Board) -> Option<(Pairs, Grid)> {
        let cells = Some(board.tiles().len()).filter(|&cells| cells <= MAX_CELLS)? as u8;
        let has_pairs =
            board.tiles().iter().any(|&tile| matches!(tile, Tile::Two(..)) && tile != Tile::QU);
        let pairs = if has_pairs { Pairs::SuperBig } else { Pairs::OnlyQu };
        if pairs as usize == self.vocabularies.len() {
            self.add_vocabulary(pairs);
        }
        let mut grid =
            Grid { columns: board.columns() as u8, cells, symbols: [UNUSABLE; MAX_CELLS] };
        for (symbol, &tile) in grid.symbols.iter_mut().zip(board.tiles()) {
            *symbol = self.symbol_with(pairs, tile)?;
        }
        Some((pairs, grid))
    }

    pub fn tally(&mut self, board: &Board) -> Result<Tally, Interrupted> {
        let by_kernel = self.grid(board).and_then(|(pairs, grid)| self.tally_with(pairs, &grid));
        if let Some(tally) = by_kernel {
            return Ok(tally);
        }
        let places = self.search_generally(board)?;
        let lengths = places.into_iter().map(|place| (self.list.word_at(place).len() as u8, true));
        Ok(add_up(&self.worths, lengths))
    }

    /// `line` is a board as [`Board::parse`] takes it.
    pub fn tally_line(&mut self, line: &str) -> Result<Tally, BoggleError> {
        let plain_tiles = &self.vocabularies[Pairs::OnlyQu as usize].plain_tiles;
        let grid =
            line::parse(line, self.rules.q, |letter| plain_tiles[usize::from(letter - b'a')]);
        match grid.and_then(|grid| self.tally_grid(&grid)) {
            Some(tally) => Ok(tally),
            None => Ok(self.tally(&Board::parse(line, self.rules.q)?)?),
        }
    }

    /// Gives nothing if the board is one that only [`Self::tally`] can finish.
    pub(in crate::games::boggle::engine) fn tally_grid(&mut self, grid: &Grid) -> Option<Tally> {
        self.tally_with(Pairs::OnlyQu, grid)
    }

    fn tally_with(&mut self, pairs: Pairs, grid: &Grid) -> Option<Tally> {
        let Vocabulary { index, stamps, stamp, .. } = &mut self.vocabularies[pairs as usize];
        let index = index.as_ref().as_ref()?;
        let links = self.kernel.search(index, grid, self.shortest)?;
        *stamp = stamp.checked_add(1).unwrap_or_else(|| {
            *stamps = vec![0; index.words.len()];
            1
        });
        let (stamp, stamps) = (*stamp, stamps.as_mut_slice());
        let mut is_first =
            |link: &Link| std::mem::replace(&mut stamps[link.target()], stamp) != stamp;
        Some(add_up(&self.worths, links.iter().map(|link| (link.word_length(), is_first(link)))))
    }

    /// Tells where in the list the board's words are, in order. Short ones may be among them.
    pub fn places(&mut self, board: &Board) -> Result<Vec<u32>, Interrupted> {
        let by_kernel = self.grid(board).and_then(|(pairs, grid)| {
            let index = self.vocabularies[pairs as usize].index.as_ref().as_ref()?;
            let place = |link: &Link| index.words[link.target()];
            Some(
                self.kernel
                    .search(index, &grid, self.shortest)?
                    .iter()
                    .map(place)
                    .collect::<Vec<_>>(),
            )
        });
        let Some(mut places) = by_kernel else { return self.search_generally(board) };
        places.sort_unstable();
        places.dedup();
        Ok(places)
    }

    /// Searches with the whole list at first, since that trie serves for the next board too.
    fn search_generally(&mut self, board: &Board) -> Result<Vec<u32>, Interrupted> {
        const MAX_STEPS_A_CELL: u64 = 3000;
        let list = &*self.list;
        let general =
            self.general.get_or_insert_with(|| GeneralSolver::new(list, list.placed_words()));
        let spelled = SpelledBoard::new(board, &self.rules, list, self.accents);
        let max_steps = MAX_STEPS_A_CELL * spelled.cells().min(10_000) as u64;
        match general.search(&spelled, None, max_steps, &self.cancel)? {
            Some(places) => Ok(places),
            None => Ok(search_once(&spelled, None, u64::MAX, &self.cancel)?.unwrap_or_default()),
        }
    }
}
