//! The fast search, for boards of up to 64 cells.
//!
//! A depth-first search spends its time on branches that cannot be predicted. This one goes a
//! level at a time and has no branch that depends on the board. One pass takes a batch of steps
//! down the trie. A second finds, for each, the directions in which it can go on. A third turns
//! those into the next level's steps by table. Batches are bounded, and so is the memory.

use super::index::{Index, Link, Node};
use crate::simd::Simd;

pub(in crate::games::boggle::engine) const MAX_CELLS: usize = 64;

/// In place of a symbol, for a cell that no word can use.
pub(super) const UNUSABLE: u8 = u8::MAX;

/// A step is a parent's number in its batch, and a cell, in 16 bits.
const BATCH: usize = (1 << 16) / MAX_CELLS;

/// Real boards take a small fraction of this. One letter throughout would take years.
const MAX_STEPS: usize = 2_000_000;

/// In reading order, as rows and columns moved.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// A board as the symbols of an [`Index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in crate::games::boggle::engine) struct Grid {
    pub columns: u8,
    pub cells: u8,
    pub symbols: [u8; MAX_CELLS],
}

/// A prefix that is on the board. Sixteen bytes, so that one shuffle can pick any bits of it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Prefix {
    pub node: Node,
    pub free_cells: u64,
}

/// What a step onto one cell needs to know.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Cell {
    /// For each direction, the byte of a [`Prefix`] that has the neighbor's symbol, and then for
    /// each the byte that has the neighbor itself.
    pub bytes: [u64; 2],
    /// The bit in each of those bytes.
    pub bits: [u64; 2],
    other_cells: u64,
    earlier_symbols: u32,
}

/// The byte that a direction off the board has. A shuffle makes zero of it.
const OFF_BOARD: u8 = 0x80;

struct Level {
    prefixes: [Prefix; BATCH],
    /// One prefix may go on in all directions, and the last write may overhang.
    steps: [u16; 8 * BATCH + 8],
}

pub(super) struct Kernel {
    simd: Simd,
    shape: (u8, u8),
    cells: [Cell; MAX_CELLS],
    /// For each set of directions, what they add to a cell's number, packed to the front.
    offsets: [[u16; 8]; 256],
    /// Boxed so that the search can take one out and leave the others.
    levels: Vec<Option<Box<Level>>>,
    /// For each prefix of the batch: its open directions, and the step to its own cell.
    openings: [(u16, u16); BATCH],
    words: Vec<Link>,
    word_count: usize,
    steps_left: usize,
}

impl Kernel {
    pub fn new(simd: Simd) -> Box<Self> {
        Box::new(Self {
            simd,
            shape: (0, 0),
            cells: [Cell::default(); MAX_CELLS],
            offsets: [[0; 8]; 256],
            levels: std::iter::repeat_with(|| None).take(MAX_CELLS + 1).collect(),
            openings: [(0, 0); BATCH],
            words: Vec::new(),
            word_count: 0,
            steps_left: 0,
        })
    }

    /// A link for each path that spells a word, or None if there are too many paths to follow.
    pub fn search(&mut self, index: &Index, grid: &Grid) -> Option<&mut [Link]> {
        if self.shape != (grid.columns, grid.cells) {
            self.set_shape(grid);
        }
        self.set_symbols(grid);
        let root = index.nodes[0];
        let (mut first_steps, mut count, mut free_cells) = ([0; MAX_CELLS], 0, 0);
        for (cell, &symbol) in grid.symbols[..grid.cells.into()]
            .iter()
            .enumerate()
            .filter(|&(_, &symbol)| symbol != UNUSABLE)
        {
            free_cells |= 1 << cell;
            first_steps[count] = cell as u16;
            count += (root.symbols >> symbol & 1) as usize;
        }
        (self.word_count, self.steps_left) = (0, MAX_STEPS);
        let mut start = self.take_level(0);
        start.prefixes[0] = Prefix { node: root, free_cells };
        let is_done = self.descend(&index.nodes, &start.prefixes, &first_steps[..count], 1);
        self.levels[0] = Some(start);
        is_done.then(|| &mut self.words[..self.word_count])
    }

    fn take_level(&mut self, depth: usize) -> Box<Level> {
        #[cold]
        fn empty() -> Box<Level> {
            Box::new(Level { prefixes: [Prefix::default(); BATCH], steps: [0; 8 * BATCH + 8] })
        }
        self.levels[depth].take().unwrap_or_else(empty)
    }

    fn descend(
        &mut self,
        nodes: &[Node],
        parents: &[Prefix; BATCH],
        steps: &[u16],
        depth: usize,
    ) -> bool {
        let Some(steps_left) = self.steps_left.checked_sub(steps.len()) else { return false };
        self.steps_left = steps_left;
        let mut level = self.take_level(depth);
        let is_done = steps.chunks(BATCH).all(|steps| {
            if self.words.len() < self.word_count + BATCH {
                self.words.resize(2 * (self.word_count + BATCH), Link::default());
            }
            let next = super::vector::advance(
                self.simd,
                Batch { kernel: self, nodes, parents, steps, level: &mut level },
            );
            next == 0 || self.descend(nodes, &level.prefixes, &level.steps[..next], depth + 1)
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
            offsets
                .iter_mut()
                .zip(taken)
                .for_each(|(offset, (_, (down, right)))| *offset = (down * columns + right) as u16);
        }
        for (number, cell) in (0..).zip(&mut self.cells[..grid.cells.into()]) {
            let neighbors = DIRECTIONS.map(|(down, right)| {
                let (row, column) = (number / columns + down, number % columns + right);
                ((0..rows).contains(&row) && (0..columns).contains(&column))
                    .then_some((row * columns + column) as u8)
            });
            cell.bytes[1] = u64::from_le_bytes(
                neighbors.map(|cell| cell.map_or(OFF_BOARD, |cell| 8 + cell / 8)),
            );
            cell.bits[1] = u64::from_le_bytes(neighbors.map(|cell| 1 << (cell.unwrap_or(0) % 8)));
            cell.other_cells = !(1 << number);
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
                    u64::from(u32::from_le_bytes(
                        values[middle - 1..middle + 3].try_into().unwrap_or_default(),
                    ))
                };
                let (above, beside, below) = (
                    row(MARGIN + number - columns),
                    row(MARGIN + number),
                    row(MARGIN + number + columns),
                );
                above & 0xff_ffff | (beside & 0xff) << 24 | (beside & 0xff_0000) << 16 | below << 40
            };
            (cell.bytes[0], cell.bits[0]) = (around(&bytes), around(&bits));
            cell.earlier_symbols = (1 << (symbol % 32)) - 1;
        }
    }
}

/// Up to [`BATCH`] steps from one level to the next.
pub(super) struct Batch<'a> {
    kernel: &'a mut Kernel,
    nodes: &'a [Node],
    parents: &'a [Prefix; BATCH],
    steps: &'a [u16],
    level: &'a mut Level,
}

impl Batch<'_> {
    /// Takes the steps, notes the words, and returns how many steps the next level has.
    ///
    /// Always inlined, so that it is compiled with the instructions that its caller may use.
    #[inline(always)]
    pub fn advance(self, open_directions: impl Fn(&Prefix, &Cell) -> u8) -> usize {
        let Self { kernel, nodes, parents, steps, level } = self;
        let Kernel { cells, offsets, openings, words, word_count, .. } = kernel;
        let count = steps.len().min(BATCH);
        for (number, &step) in steps[..count].iter().enumerate() {
            let step = usize::from(step);
            let (parent, cell) = (&parents[step / MAX_CELLS], &cells[step % MAX_CELLS]);
            let child = parent.node.link.target()
                + (parent.node.symbols & cell.earlier_symbols).count_ones() as usize;
            level.prefixes[number] =
                Prefix { node: nodes[child], free_cells: parent.free_cells & cell.other_cells };
        }
        // A pass of its own, so that nothing waits in the one above while nodes come from memory.
        for (number, &step) in steps[..count].iter().enumerate() {
            let cell = usize::from(step) % MAX_CELLS;
            let open = open_directions(&level.prefixes[number], &cells[cell]);
            openings[number] = (open.into(), (number * MAX_CELLS + cell) as u16);
        }

        // Everything is written, and only what is wanted is counted. Taking the counts modulo
        // sizes that they never reach spares the checks of bounds.
        let words = &mut words[*word_count..][..BATCH];
        let (mut next, mut found) = (0, 0);
        for (&(open, own_step), prefix) in openings[..count].iter().zip(&level.prefixes) {
            let (steps, link) = (
                offsets[usize::from(open as u8)].map(|offset| own_step.wrapping_add(offset)),
                prefix.node.link,
            );
            level.steps[next % (8 * BATCH)..][..8].copy_from_slice(&steps);
            next += u32::from(open).count_ones() as usize;
            words[found % BATCH] = link;
            found += usize::from(link.word_length() != 0);
        }
        *word_count += found;
        next
    }
}
