//! The speller writes a family's table, with each way in which a word can take its tiles.
//!
//! With two `e`s, the `e` of `set` may be either. A word is on a board if one of its spellings is.

use super::family::{Entry, Family};
use super::lexicon::{MAX_TILES, TileSet, Tiles};
use super::queue::{Pen, Queue};
use super::table::{POINTS_BIT, SLOTS, Spelling, Table, row_of};
use super::ways::{NO_TILE, Ways};
use crate::work::simd::Simd;

/// Each two tiles that follow one another add this to a spelling.
static JOINS: [[Spelling; 32]; 32] = {
    let (mut joins, mut at) = ([[0; 32]; 32], 0);
    while at < MAX_TILES * MAX_TILES {
        let (a, b) = (at / MAX_TILES, at % MAX_TILES);
        if a != b {
            joins[a][b] = 1 << row_of(a, b);
        }
        at += 1;
    }
    joins
};

/// Each set of eight tiles is listed here, a byte to a tile.
static MEMBERS: [u64; 256] = {
    let (mut members, mut set) = ([0; 256], 1_usize);
    while set < 256 {
        members[set] = members[set & (set - 1)] << 8 | set.trailing_zeros() as u64;
        set += 1;
    }
    members
};

/// Most words of a family have no more tiles than this.
const SHORT: usize = 8;

pub(super) struct Speller {
    simd: Simd,
    ways: Ways,
    /// Only the first `used` belong to this family. The list never shrinks, so that a number that
    /// is left over in an empty slot of a table still leads to a spelling.
    pub spellings: Vec<Spelling>,
    used: usize,
    /// The plain words are those of these tiles. The next family mostly begins with the same.
    known: Tiles,
    plain: Piles,
    wild: Piles,
}

#[derive(Clone, Copy)]
struct SpelledWord {
    tiles: TileSet,
    first: u32,
    count: u32,
}

impl Speller {
    /// A word gets at most `most_ways` spellings, which must fit in a lane.
    pub fn new(most_ways: usize, simd: Simd) -> Self {
        let (ways, known) = (Ways::new(most_ways), Tiles::new());
        Self {
            simd,
            ways,
            spellings: vec![0],
            used: 0,
            known,
            plain: Piles::new(),
            wild: Piles::new(),
        }
    }

    pub fn write(&mut self, family: &Family, queue: &mut Queue, table: &mut Table) {
        let cells = family.cells();
        self.ways.set_repeats(family.repeats());
        // A word keeps its spellings while each of its letters has the same tiles.
        let runs = family.known.chunk_by(u8::eq).zip(self.known.chunk_by(u8::eq));
        let kept: usize = runs.take_while(|(new, old)| new == old).map(|(run, _)| run.len()).sum();
        self.used = self.plain.keep_tiles(kept);
        self.known.clone_from(&family.known);
        for &entry in
            &family.plain[family.plain.partition_point(|entry| entry.tiles >> kept == 0)..]
        {
            let spelled = self.spell(entry, NO_TILE);
            self.plain.add(entry.word.points, spelled);
        }
        let wild_words: usize =
            family.cases.iter().flat_map(|case| &family.wild[case.clone()]).map(Vec::len).sum();
        let mut pen = queue.pen(self.used + family.wild_tiles * wild_words * SLOTS);
        self.plain.write(&mut pen);
        for tile in family.known.len()..cells {
            for case in &family.cases {
                self.wild.keep_tiles(0);
                for letter in case.clone() {
                    for &entry in &family.wild[letter] {
                        let spelled = self.spell(entry, tile as u8);
                        self.wild.add(entry.word.points, spelled);
                    }
                }
                self.wild.write(&mut pen);
            }
        }
        table.write(self.simd, queue, family.cases.len(), cells * (cells - 1) / 2, &self.spellings);
    }

    #[inline(always)]
    fn spell(&mut self, Entry { word, tiles }: Entry, wild_tile: u8) -> SpelledWord {
        let [low, high, ..] = tiles.to_le_bytes();
        let later = u128::from(MEMBERS[usize::from(high)] | 0x0808_0808_0808_0808)
            << (8 * low.count_ones());
        let sorted = (u128::from(MEMBERS[usize::from(low)]) | later).to_le_bytes();
        let tile_at = |at: usize| usize::from(sorted[(word.order >> (4 * at)) as usize % 16] % 16);
        let (first, ways) = (self.used, self.ways.of(tiles, wild_tile));
        self.used += ways.len();
        if self.spellings.len() < self.used {
            self.spellings.resize(self.used, 0);
        }
        for (spelling, way) in self.spellings[first..].iter_mut().zip(ways) {
            let join = |at: usize| {
                JOINS[usize::from(way[tile_at(at - 1)] % 32)][usize::from(way[tile_at(at)] % 32)]
            };
            // A fixed length is quicker than a loop whose end cannot be foreseen.
            let mut joins = Spelling::from(word.points) << POINTS_BIT;
            for at in 1..SHORT {
                joins |= join(at);
            }
            for at in SHORT..word.length.into() {
                joins |= join(at);
            }
            *spelling = joins;
        }
        SpelledWord { tiles, first: first as u32, count: ways.len() as u32 }
    }
}

/// Words are piled by their points, in the order of their last tiles.
struct Piles {
    piles: Vec<Vec<SpelledWord>>,
    /// This has a bit for each pile that may have words.
    used: u128,
}

impl Piles {
    fn new() -> Self {
        Self { piles: vec![Vec::new(); 128], used: 0 }
    }

    #[inline(always)]
    fn add(&mut self, points: u8, word: SpelledWord) {
        self.piles[usize::from(points)].push(word);
        self.used |= 1 << points;
    }

    /// Gives the points of the piles, from the greatest.
    fn points(&self) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.used;
        std::iter::from_fn(move || {
            left.checked_ilog2().inspect(|points| left ^= 1 << points).map(|points| points as usize)
        })
    }

    /// Gives up the words that need a later tile, and tells where the spellings of the others end.
    fn keep_tiles(&mut self, count: usize) -> usize {
        let ends = self.points().filter_map(|points| {
            let pile = &mut self.piles[points];
            pile.truncate(if count == 0 {
                0
            } else {
                pile.partition_point(|word| word.tiles >> count == 0)
            });
            pile.last().map(|word| (word.first + word.count) as usize)
        });
        ends.fold(0, usize::max)
    }

    /// Adds the words to the queue as one group.
    #[inline(always)]
    fn write(&self, pen: &mut Pen) {
        for points in self.points() {
            for &SpelledWord { first, count, .. } in &self.piles[points] {
                let bursts = pen.take(count as usize, 1).as_chunks_mut::<8>().0;
                for (burst, numbers) in bursts[..count.div_ceil(8) as usize].iter_mut().enumerate()
                {
                    *numbers = std::array::from_fn(|nth| first + (8 * burst + nth) as u32);
                }
            }
        }
        pen.end_group();
    }
}
