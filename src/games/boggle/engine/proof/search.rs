//! The second step decides where a family's tiles lie.
//!
//! The board is turned so that its columns are its short side. First the tiles are shared out among
//! the columns, in `filling`, and then `ordering` puts each column in order. Every decision parts some
//! tiles for good, and the search turns back when the words that are left have too few points.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::bound::{Bits, Live};
use super::family::Family;
use super::lexicon::{Letter, MAX_TILES, TileSet};
use super::ordering::Orders;
use super::packing::{self, Forecast};
use super::page::Page;
use super::queue::Queue;
use super::ranking::Ranking;
use super::slices::Share;
use super::speller::Speller;
use super::symmetry::{Demands, Frame};
use super::table::{Spelling, Table};
use crate::games::boggle::engine::error::Result;
use crate::work::simd::Simd;

const FEWEST_PAGES_TO_PACK: usize = 12;

/// One family may take long, and meanwhile the bar must show and Ctrl-C must work.
const STAGES_BETWEEN_QUESTIONS: u32 = 256;

/// A visitor decides what becomes of the boards.
pub(super) trait Visitor {
    /// Gives the least score that is of interest now, which never falls. It fails to stop the work.
    fn least(&mut self) -> Result<u32>;

    /// Takes a board whose bound is high enough, column by column.
    fn visit(&mut self, letters: &[Letter]) -> Result<()>;
}

/// A searcher keeps what one thread needs from family to family.
pub(super) struct Searcher {
    frame: Frame,
    simd: Simd,
    speller: Speller,
    orders: Orders,
    /// The first columns depend only on which ranks are repeats.
    first_columns: FxHashMap<TileSet, Vec<(TileSet, usize)>>,
    queue: Queue,
    /// The first has all the spellings, and the others are packed from it.
    tables: [Table; 6],
    pages: Vec<Page>,
    forecasts: Vec<Forecast>,
}

impl Searcher {
    pub fn new(frame: Frame, most_ways: usize, simd: Simd) -> Self {
        let (speller, orders) = (Speller::new(most_ways, simd), Orders::new(frame.height));
        let forecasts = vec![Forecast::new(); 2 * MAX_TILES];
        Self {
            frame,
            simd,
            speller,
            orders,
            first_columns: FxHashMap::default(),
            queue: Queue::default(),
            tables: Default::default(),
            pages: Vec::new(),
            forecasts,
        }
    }

    /// Visits each board of the family that has enough points, in at least one of its symmetric
    /// forms, if its first column is in the share.
    pub fn search(
        &mut self,
        family: &Family,
        values: &[u64],
        share: &Share,
        visitor: &mut dyn Visitor,
    ) -> Result<()> {
        let [table, tables @ ..] = &mut self.tables;
        self.speller.write(family, &mut self.queue, table);
        // A column takes two sets of pages for each tile, and one for each of its steps.
        let size = table.pages() * (3 * family.cells() * self.frame.width + 2 * tables.len());
        self.pages.resize(self.pages.len().max(size), Page::default());
        let mut spare =
            Spare { pages: Cell::from_mut(&mut self.pages[..]).as_slice_of_cells(), tables };
        let live = Live::all(self.simd, table, spare.take(table.pages()));
        let ranking = Ranking::new(family, values);
        let first_columns = self
            .first_columns
            .entry(ranking.repeats)
            .or_insert_with(|| self.frame.first_columns(&ranking));
        let mut search = Search {
            frame: self.frame,
            simd: self.simd,
            orders: &self.orders,
            queue: &mut self.queue,
            spellings: &self.speller.spellings,
            forecasts: &mut self.forecasts,
            family,
            ranking,
            least: visitor.least()?,
            visitor,
            outcome: Ok(()),
            passes: 0,
            stages: 0,
            pivot_column: 0,
            demands: Demands::default(),
            columns: [0; _],
            cells: [[0; _]; _],
        };
        for (number, &(column, pivot_column)) in (0..).zip(&*first_columns) {
            if share.has(number) && live.bound >= search.least {
                (search.columns[0], search.pivot_column) = (column, pivot_column);
                search.begin_column(1, ((1 << family.cells()) - 1) ^ column, &live, spare.lend());
            }
        }
        search.outcome
    }
}

/// This is the memory that the search may use from some point on.
pub(super) struct Spare<'a, 'b> {
    pages: &'a Bits,
    tables: &'b mut [Table],
}

impl<'a> Spare<'a, '_> {
    #[inline(always)]
    pub fn lend(&mut self) -> Spare<'a, '_> {
        Spare { pages: self.pages, tables: self.tables }
    }

    #[inline(always)]
    pub fn take(&mut self, pages: usize) -> &'a Bits {
        let taken;
        (taken, self.pages) = self.pages.split_at(pages);
        taken
    }
}

/// Here tiles are numbered by their rank.
pub(super) struct Search<'a> {
    pub frame: Frame,
    pub simd: Simd,
    pub orders: &'a Orders,
    queue: &'a mut Queue,
    spellings: &'a [Spelling],
    forecasts: &'a mut [Forecast],
    pub family: &'a Family,
    pub ranking: Ranking,
    /// No bound reaches this score once the `outcome` is an error, so that the search soon ends.
    pub least: u32,
    visitor: &'a mut dyn Visitor,
    outcome: Result<()>,
    /// This counts the work so far, in rows that have been passed over.
    pub passes: u64,
    stages: u32,
    /// The pivot is in this column or a later one.
    pub pivot_column: usize,
    pub demands: Demands,
    pub columns: [TileSet; MAX_TILES],
    pub cells: [[u8; 4]; MAX_TILES],
}

impl Search<'_> {
    pub fn visit(&mut self, letters: &[Letter]) {
        if self.outcome.is_ok() {
            self.outcome = self.visitor.visit(letters);
        }
        self.ask_for_least();
    }

    fn ask_for_least(&mut self) {
        if self.outcome.is_ok() {
            self.outcome = self.visitor.least().map(|least| self.least = least);
        }
        if self.outcome.is_err() {
            self.least = u32::MAX;
        }
    }

    /// Runs a stage of the search, on a packed table if so much work is likely to follow.
    #[inline(always)]
    pub fn stage(
        &mut self,
        stage: usize,
        live: &Live,
        spare: Spare,
        work: impl FnOnce(&mut Self, &Live, Spare),
    ) {
        self.stages = self.stages.wrapping_add(1);
        if self.stages.is_multiple_of(STAGES_BETWEEN_QUESTIONS) {
            self.ask_for_least();
        }
        if live.table.pages() < FEWEST_PAGES_TO_PACK {
            return work(self, live, spare);
        }
        let (Spare { pages, tables }, before) = (spare, self.passes);
        let (bound, least) = (live.bound, self.least);
        let usual = *self.forecasts[stage].work(bound, least);
        let packs = !tables.is_empty() && packing::pays(self.simd, live, usual);
        let (table, tables) = tables.split_at_mut(packs.into());
        let (mut spare, packed);
        spare = Spare { pages, tables };
        let live = match table {
            [table] => {
                packing::pack(self.simd, live, self.spellings, self.queue, table);
                packed = Live::all(self.simd, table, spare.take(table.pages()));
                &packed
            }
            _ => live,
        };
        work(self, live, spare);
        *self.forecasts[stage].work(bound, least) += ((self.passes - before) as f32 - usual) / 32.0;
        // An earlier stage would have saved only on what was done with its own table.
        if packs {
            self.passes = before + packing::READING;
        }
    }
}

/// Lists the first four tiles of the set. Any places that are left over hold no tile.
#[inline(always)]
pub(super) fn listed(mut set: TileSet) -> [u8; 4] {
    std::array::from_fn(|_| {
        let tile = set.trailing_zeros() as u8;
        set &= set.wrapping_sub(1);
        tile
    })
}
