//! When every tile has its cell, the wild ones are given their letters.

use arrayvec::ArrayVec;

use super::bound::Live;
use super::lexicon::{Letter, Tiles};
use super::page::LANES;
use super::search::Search;
use super::wild::MAX_WILD_TILES;

/// A wild tile lies in a cell, and each case brings it so many points less than the best.
struct WildCell {
    cell: usize,
    losses: [u32; LANES],
}

impl Search<'_> {
    pub fn finish(&mut self, live: &Live) {
        let ranks =
            self.cells[..self.frame.width].iter().flat_map(|column| &column[..self.frame.height]);
        let kinds: Tiles = ranks.clone().map(|&rank| self.ranking.kind(rank)).collect();
        if !self.frame.has_best_first_column(&kinds, self.ranking.has_pivot()) {
            return;
        }
        let tiles: Tiles = ranks.map(|&rank| self.ranking.tiles[usize::from(rank)]).collect();
        let known = &self.family.known;
        let mut letters: Tiles =
            tiles.iter().map(|&tile| *known.get(usize::from(tile)).unwrap_or(&0)).collect();
        let wild_cell = |(cell, &tile): (usize, &u8)| {
            let lanes =
                live.cases(&live.table.sections[1 + usize::from(tile).checked_sub(known.len())?]);
            let best = lanes.into_iter().fold(0, u32::max);
            Some(WildCell { cell, losses: lanes.map(|points| best - points) })
        };
        let wild_cells: ArrayVec<_, MAX_WILD_TILES> =
            tiles.iter().enumerate().filter_map(wild_cell).collect();
        self.choose_letters(&wild_cells, live.bound, &mut letters);
    }

    fn choose_letters(&mut self, wild_cells: &[WildCell], bound: u32, letters: &mut [Letter]) {
        let [WildCell { cell, losses }, others @ ..] = wild_cells else {
            return self.visit(letters);
        };
        for (case, loss) in self.family.cases.iter().zip(losses) {
            for letter in case.clone() {
                if bound - loss >= self.least {
                    letters[*cell] = letter as Letter;
                    self.choose_letters(others, bound - loss, letters);
                }
            }
        }
    }
}
