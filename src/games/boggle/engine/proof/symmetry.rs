//! Of a board's turns and mirror images, only those are searched whose bounds fall soonest.
//!
//! The rules speak of the pivot, which is the family's most valuable tile that has no equal. It has
//! the rank 0. A family without one has only the rule against boards that are upside down.

use itertools::{Itertools, iproduct};

use super::lexicon::{TileSet, Tiles};
use super::ranking::Ranking;

/// The columns have `height` tiles, and there are no fewer of them than that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub height: usize,
    pub width: usize,
}

/// The rules ask this of the rows, once each column has its tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct Demands {
    /// The pivot is in the second row of the middle column.
    pub is_pivot_central: bool,
    /// These tiles are not in the bottom row. If there are any, the board may not be turned over.
    pub raised: TileSet,
}

impl Frame {
    /// Of two middle columns, this is the right one.
    pub fn middle(self) -> usize {
        self.width / 2
    }

    /// Gives the tiles of each first column that is tried, and the first column that may then have
    /// the pivot.
    pub fn first_columns(self, ranking: &Ranking) -> Vec<(TileSet, usize)> {
        // Each set leads to the next greater one of as many tiles.
        let next = |&set: &TileSet| {
            let carried = set + (1 << set.trailing_zeros());
            Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
                .filter(|next| next >> (self.height * self.width) == 0)
        };
        let sets = std::iter::successors(Some((1 << self.height) - 1), next)
            .filter(|&set| ranking.is_in_order(set, !set));
        sets.filter_map(|set| Some((set, self.pivot_column(set, ranking.has_pivot())?))).collect()
    }

    fn pivot_column(self, first_column: TileSet, has_pivot: bool) -> Option<usize> {
        match (self.height, self.width) {
            // All tiles of these boards touch, so one layout stands for all.
            (_, ..=2) => (first_column >> self.height == 0).then_some(0),
            _ if !has_pivot => Some(0),
            _ if first_column & 1 == 1 => None,
            (3, 3) if first_column & 0b10 == 0 => Some(2),
            _ => Some(self.middle()),
        }
    }

    /// Gives nothing if no order of the columns can obey the rules.
    #[inline(always)]
    pub fn demands(self, columns: &[TileSet], has_pivot: bool) -> Option<Demands> {
        let is_pivot_central =
            has_pivot && self.height == self.width && columns[self.middle()] & 1 == 1;
        let raised =
            if is_pivot_central && self.height == 4 { !columns[0] & (columns[0] - 1) } else { 0 };
        let have_bottoms = columns[..self.width].iter().all(|column| column & !raised != 0);
        have_bottoms.then_some(Demands { is_pivot_central, raised })
    }

    /// Tells whether a board obeys the rules, perhaps once it is turned upside down. `kinds` has the
    /// best rank of each tile's equals, column by column.
    pub fn is_obeyed_by(self, kinds: &[u8], has_pivot: bool) -> bool {
        let Some(pivot) = kinds.iter().position(|&kind| kind == 0).filter(|_| has_pivot) else {
            return true;
        };
        let (column, row) = (pivot / self.height, pivot % self.height);
        let (is_central, lead) =
            ((column, row) == (self.middle(), 1), kinds[..self.height].iter().min());
        match (self.height, self.width) {
            (_, ..=2) => true,
            (3, 3) => column == 2 || is_central && lead == Some(&1),
            (4, 4) => column == 3 || is_central && lead <= kinds.iter().skip(3).step_by(4).min(),
            _ => column >= self.middle(),
        }
    }

    /// Several forms of a board may obey the rules. It counts only for the one with the best first
    /// column, so that no two shards find it.
    pub fn has_best_first_column(self, kinds: &[u8], has_pivot: bool) -> bool {
        let first_column = |kinds: &[u8]| {
            kinds[..self.height].iter().copied().sorted_unstable().collect::<Tiles>()
        };
        let rivals = self.images(kinds).filter(|image| self.is_obeyed_by(image, has_pivot));
        rivals.map(|image| first_column(&image)).all(|rival| first_column(kinds) <= rival)
    }

    /// Gives the board's turns and mirror images that have this frame.
    pub fn images(self, board: &[u8]) -> impl Iterator<Item = Tiles> {
        let Self { height, width } = self;
        (0..if height == width { 8 } else { 4 }).map(move |way| {
            let tile = |(column, row): (usize, usize)| {
                let column = if way & 1 == 0 { column } else { width - 1 - column };
                let row = if way & 2 == 0 { row } else { height - 1 - row };
                board[if way & 4 == 0 { column * height + row } else { row * height + column }]
            };
            iproduct!(0..width, 0..height).map(tile).collect()
        })
    }
}
