//! The kernel is the fast search, for boards of up to 64 cells.
//!
//! A depth-first search spends its time on branches that cannot be predicted. This one goes a
//! level at a time and has no branch that depends on the board. One pass takes a batch of steps
//! down the trie. A second finds, for each, the directions in which it can go on. A third notes the
//! words, and a fourth turns the directions into the next level's steps by table. Batches are
//! bounded, and so is the memory.

use std::hint::black_box;

use super::index::{Index, Link, Node};
use crate::work::simd::Simd;

pub(in crate::games::boggle::engine) const MAX_CELLS: usize = 64;

/// This stands in place of a symbol, for a cell that no word can use.
pub(super) const UNUSABLE: u8 = u8::MAX;

/// A step is a parent's number in its batch, and a cell, in 16 bits.
const BATCH: usize = (1 << 16) / MAX_CELLS;

/// After the first pass, so many prefixes are taken at once. Arrays have room for one more group.
pub(super) const GROUP: usize = 8;

/// Real boards take a small fraction of these steps. One letter throughout would take years.
const MAX_STEPS: usize = 2_000_000;

/// The directions are in reading order, as rows and columns moved.
pub(super) const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A grid is a board as the symbols of an [`Index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::games::boggle::engine) struct Grid {
    pub columns: u8,
    pub cells: u8,
    pub symbols: [u8; MAX_CELLS],
}

/// A prefix on the board takes sixteen bytes, so that one shuffle can pick any bits of it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Prefix {
    pub node: Node,
    pub free_cells: u64,
}

/// A cell tells how to find out where a prefix that ends on it can go on.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Cell {
    /// These name, for each direction, the byte of a [`Prefix`] that has the neighbor's symbol, and
    /// then for each the byte that has the neighbor itself.
    pub bytes: [u64; 2],
    /// These pick one bit in each of those bytes.
    pub bits: [u64; 2],
}

/// A direction off the board has this byte. A shuffle makes zero of it.
const OFF_BOARD: u8 = 0x80;

type Prefixes = [Prefix; BATCH + GROUP];

struct Level {
    prefixes: Prefixes,
    /// One prefix may go on in all directions, and the last write may overhang.
    steps: [u16; 8 * BATCH + GROUP],
}

pub(super) struct Kernel {
    simd: Simd,
    #[cfg(target_arch = "x86_64")]
    queue: Option<Box<super::avx512::Queue>>,
    shape: (u8, u8),
    cells: [Cell; MAX_CELLS],
    /// Each cell has the set of symbols that come before its own.
    earlier_symbols: [u32; MAX_CELLS],
    /// Each set of directions has what they add to a cell's number, packed to the front.
    offsets: [[u16; 8]; 256],
    /// The levels are boxed so that the search can take one out and leave the others.
    levels: Vec<Option<Box<Level>>>,
    /// Each prefix of the batch has a bit for each direction in which it can go on.
    openings: [u8; BATCH + GROUP],
    words: Vec<Link>,
    word_count: usize,
    steps_left: usize,
}

impl Kernel {
    pub fn new(simd: Simd) -> Box<Self> {
        Box::new(Self {
            simd,
            #[cfg(target_arch = "x86_64")]
            queue: super::avx512::Queue::new(simd),
            shape: (0, 0),
            cells: [Cell::default(); MAX_CELLS],
            offsets: [[0; 8]; 256],
            levels: std::iter::repeat_with(|| None).take(MAX_CELLS + 1).collect(),
            openings: [0; _],
            earlier_symbols: [0; _],
            words: Vec::new(),
            word_count: 0,
            steps_left: 0,
        })
    }

    /// Gives a link for each path that spells a word, or nothing if there are too many paths.
    /// Words of fewer than `shortest` letters may be left out.
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn search(&mut self, index: &Index, grid: &Grid, shortest: u8) -> Option<&[Link]> {
        #[cfg(target_arch = "x86_64")]
        if let Some(queue) = &mut self.queue
            && let Some(count) = queue.search(index, grid, shortest, &mut self.words)
        {
            return Some(&self.words[..count]);
        }
        if self.shape != (grid.columns, grid.cells) {
            self.set_shape(grid);
        }
        self.set_symbols(grid);
        let root = index.nodes[0];
        let (mut first_steps, mut count, mut free_cells) = ([0; MAX_CELLS + GROUP], 0, 0);
        let symbols = grid.symbols[..grid.cells.into()].iter().enumerate();
        for (cell, &symbol) in symbols.filter(|&(_, &symbol)| symbol != UNUSABLE) {
            free_cells |= 1 << cell;
            first_steps[count] = cell as u16;
            count += (root.symbols >> symbol & 1) as usize;
        }
        (self.word_count, self.steps_left) = (0, MAX_STEPS);
        let mut start = self.take_level(0);
        start.prefixes[0] = Prefix { node: root, free_cells };
        let is_done = self.descend(&index.nodes, &start.prefixes, &first_steps, count, 1);
        self.levels[0] = Some(start);
        is_done.then(|| &self.words[..self.word_count])
    }

    fn take_level(&mut self, depth: usize) -> Box<Level> {
        #[cold]
        fn empty() -> Box<Level> {
            Box::new(Level { prefixes: [Prefix::default(); _], steps: [0; _] })
        }
        self.levels[depth].take().unwrap_or_else(empty)
    }

    /// Takes the first `count` of the `steps`, and all that follow from them.
    fn descend(
        &mut self,
        nodes: &[Node],
        parents: &Prefixes,
        steps: &[u16],
        count: usize,
        depth: usize,
    ) -> bool {
        let Some(steps_left) = self.steps_left.checked_sub(count) else { return false };
        self.steps_left = steps_left;
        let mut level = self.take_level(depth);
        let is_done = (0..count).step_by(BATCH).all(|first| {
            let (steps, count) = (&steps[first..], count - first);
            if self.words.len() < self.word_count + BATCH {
                self.words.resize(2 * (self.word_count + BATCH), Link::default());
            }
            let simd = self.simd;
            let batch = Batch { kernel: self, nodes, parents, steps, count, level: &mut level };
            let next = super::vector::advance(simd, batch);
            next == 0 || self.descend(nodes, &level.prefixes, &level.steps, next, depth + 1)
        });
        self.levels[depth] = Some(level);
        is_done
    }

    fn set_shape(&mut self, grid: &Grid) {
        self.shape = (grid.columns, grid.cells);
        let (columns, rows) = (isize::from(grid.columns), isize::from(grid.cells / grid.columns));
        for (open, offsets) in self.offsets.iter_mut().enumerate() {
            let taken =
                DIRECTIONS.iter().enumerate().filter(|(direction, _)| open >> direction & 1 == 1);
            for (offset, (_, (down, right))) in offsets.iter_mut().zip(taken) {
                *offset = (down * columns + right) as u16;
            }
        }
        for (number, cell) in (0..).zip(&mut self.cells[..grid.cells.into()]) {
            let neighbors = DIRECTIONS.map(|(down, right)| {
                let (row, column) = (number / columns + down, number % columns + right);
                ((0..rows).contains(&row) && (0..columns).contains(&column))
                    .then_some((row * columns + column) as u8)
            });
            let bytes = neighbors.map(|cell| cell.map_or(OFF_BOARD, |cell| 8 + cell / 8));
            cell.bytes[1] = u64::from_le_bytes(bytes);
            cell.bits[1] = u64::from_le_bytes(neighbors.map(|cell| 1 << (cell.unwrap_or(0) % 8)));
        }
    }

    /// Off the board the symbols are arbitrary, since the cells there are never free.
    fn set_symbols(&mut self, grid: &Grid) {
        const MARGIN: usize = MAX_CELLS + 8;
        let (columns, symbols) = (usize::from(grid.columns), &grid.symbols[..grid.cells.into()]);
        let (mut bytes, mut bits) = ([0; 3 * MARGIN], [1; 3 * MARGIN]);
        for (cell, symbol) in symbols.iter().enumerate() {
            (bytes[MARGIN + cell], bits[MARGIN + cell]) = (symbol % 32 / 8, 1 << (symbol % 8));
        }
        for (number, (cell, symbol)) in self.cells.iter_mut().zip(symbols).enumerate() {
            let around = |values: &[u8; 3 * MARGIN]| {
                let row = |middle: usize| {
                    let four = values[middle - 1..middle + 3].try_into().unwrap_or_default();
                    u64::from(u32::from_le_bytes(four))
                };
                let at = MARGIN + number;
                let (above, beside, below) = (row(at - columns), row(at), row(at + columns));
                above & 0xff_ffff | (beside & 0xff) << 24 | (beside & 0xff_0000) << 16 | below << 40
            };
            (cell.bytes[0], cell.bits[0]) = (around(&bytes), around(&bits));
            self.earlier_symbols[number] = (1 << (symbol % 32)) - 1;
        }
    }
}

/// A batch is up to [`BATCH`] steps from one level to the next.
pub(super) struct Batch<'a> {
    kernel: &'a mut Kernel,
    nodes: &'a [Node],
    parents: &'a Prefixes,
    steps: &'a [u16],
    /// So many of the steps are still to be taken.
    count: usize,
    level: &'a mut Level,
}

impl Batch<'_> {
    /// Takes the steps, notes the words, and returns how many steps the next level has.
    ///
    /// It is always inlined, so that it is compiled with the instructions that its caller may use.
    /// The two operations are those of `vector.rs`.
    #[inline(always)]
    pub fn advance(
        self,
        open_directions: impl Fn(&[Prefix; GROUP], [&Cell; GROUP]) -> u64,
        pack_words: impl Fn(&[Prefix; GROUP], &mut [Link; GROUP]) -> usize,
    ) -> usize {
        let Self { kernel, nodes, parents, steps, count, level } = self;
        let Kernel { cells, earlier_symbols, offsets, openings, words, word_count, .. } = kernel;
        let count = count.min(BATCH);
        for (number, &step) in steps[..count].iter().enumerate() {
            let (parent, cell) =
                (&parents[usize::from(step) / MAX_CELLS], usize::from(step) % MAX_CELLS);
            let child = parent.node.link.target()
                + (parent.node.symbols & earlier_symbols[cell]).count_ones() as usize;
            level.prefixes[number] =
                Prefix { node: nodes[child], free_cells: parent.free_cells & !(1 << cell) };
        }

        // Passes of their own, so that nothing waits in the one above while nodes come from memory.
        // The last group is filled up with prefixes that spell nothing and lead nowhere.
        level.prefixes[count..][..GROUP].fill(Prefix::default());
        let groups = count.div_ceil(GROUP);
        let (prefixes, steps) =
            (&level.prefixes.as_chunks().0[..groups], &steps.as_chunks::<GROUP>().0[..groups]);
        for ((prefixes, steps), open) in prefixes.iter().zip(steps).zip(openings.as_chunks_mut().0)
        {
            let mut own_cells = [&cells[0]; GROUP];
            (0..GROUP).for_each(|nth| own_cells[nth] = &cells[usize::from(steps[nth]) % MAX_CELLS]);
            *open = open_directions(prefixes, own_cells).to_le_bytes();
        }
        openings[count..][..GROUP].fill(0);

        // From here on everything is written, and only what is wanted is counted.
        let mut found = *word_count;
        for prefixes in prefixes {
            found += pack_words(prefixes, words[found..].first_chunk_mut().expect("there is room"));
        }
        *word_count = found;
        let mut next = 0;
        for (group, (steps, &open)) in steps.iter().zip(openings.as_chunks().0).enumerate() {
            let mut own_steps = [0; GROUP];
            for nth in 0..GROUP {
                own_steps[nth] =
                    ((group * GROUP + nth) * MAX_CELLS) as u16 | (steps[nth] % MAX_CELLS as u16);
            }
            // Left to itself, the compiler would take the group apart and do each of these alone.
            let (own_steps, open) = (black_box(&own_steps), black_box(u64::from_le_bytes(open)));
            let (room, mut used) = (&mut level.steps[next..][..8 * GROUP + 8], 0);
            for (nth, own_step) in own_steps.iter().enumerate() {
                let open = (open >> (8 * nth)) as u8;
                let mut steps = offsets[usize::from(open)];
                steps.iter_mut().for_each(|step| *step = own_step.wrapping_add(*step));
                room[used..][..8].copy_from_slice(&steps);
                used += u32::from(open).count_ones() as usize;
            }
            next += used;
        }
        next
    }
}
