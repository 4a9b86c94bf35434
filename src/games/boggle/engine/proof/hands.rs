//! The first step chooses which tiles a board has, wherever they lie. Such a choice is a hand.
//!
//! Tiles are dealt in the order of their letters. The bound on a part of a hand is the points of
//! every word that the tiles still to come could complete.

use std::ops::Range;

use super::lexicon::{Letter, Lexicon, MAX_TILES, Tiles, indices};
use super::slices::WorkEstimate;
use super::word_bits::WordBits;
use crate::games::boggle::engine::error::Result;

/// A judge decides what becomes of the hands.
pub(super) trait Judge {
    /// Gives the least score that is of interest now, which never falls. It fails to stop the work.
    fn least(&mut self) -> Result<u32>;

    fn judge(&mut self, hand: &[Letter], word_bits: &WordBits) -> Result<()>;
}

pub(super) struct Dealer<'a> {
    lexicon: &'a Lexicon,
    estimate: &'a WorkEstimate,
    cells: usize,
    dealt: Tiles,
    /// Each letter's queue has the nodes of the trie that lack only one tile, of that letter.
    queues: Vec<Vec<u32>>,
    /// Each number of tiles dealt has a level, which tells what each queue holds.
    levels: Vec<Vec<QueuedNodes>>,
    /// Each tile completed this part of its letter's queue.
    completed: [Range<usize>; MAX_TILES],
    /// The bits have the words of the first few tiles. The others are added once a hand needs them.
    word_bits: WordBits,
}

#[derive(Clone, Default)]
struct QueuedNodes {
    nodes: Range<usize>,
    /// These nodes lead to these points, with their own tile and so many more.
    within: [u32; MAX_TILES],
}

impl<'a> Dealer<'a> {
    pub fn new(lexicon: &'a Lexicon, estimate: &'a WorkEstimate, cells: usize) -> Self {
        let mut dealer = Self {
            lexicon,
            estimate,
            cells,
            dealt: Tiles::new(),
            queues: vec![Vec::new(); lexicon.letters],
            levels: vec![vec![QueuedNodes::default(); lexicon.letters]; cells],
            completed: Default::default(),
            word_bits: WordBits::new(lexicon, cells),
        };
        dealer.queue_children(0);
        dealer
    }

    /// Gives `judge` each hand of the slice whose words together have enough points.
    pub fn deal(&mut self, slice: &Range<f64>, judge: &mut impl Judge) -> Result<()> {
        self.dealt.clear();
        self.deal_more(0, Some(0.0..1.0), slice, judge)
    }

    /// `points` are those of the words that are complete. `stretch` is where these hands lie on the
    /// line, or None if they all lie in the slice.
    fn deal_more(
        &mut self,
        points: u32,
        stretch: Option<Range<f64>>,
        slice: &Range<f64>,
        judge: &mut impl Judge,
    ) -> Result<()> {
        let (depth, left) = (self.dealt.len(), self.cells - self.dealt.len());
        let parts = stretch.map(|stretch| self.estimate.split(&stretch, &self.dealt, left));
        let first = self.dealt.last().map_or(0, |&letter| usize::from(letter));
        // What the nodes of the letters after this one can bring, once it has taken a tile.
        let after_one =
            |waiting: &QueuedNodes| left.checked_sub(2).map_or(0, |more| waiting.within[more]);
        let least = judge.least()?;
        let mut later: u32 = self.levels[depth][first..].iter().map(after_one).sum();
        for letter in first..self.lexicon.letters {
            let waiting = &self.levels[depth][letter];
            later -= after_one(waiting);
            if points + waiting.within[left - 1] + later < least {
                continue;
            }
            let part = match parts.as_ref().map(|parts| parts[letter].clone()) {
                Some(part) if part.start >= slice.end || part.end < slice.start => continue,
                Some(part) if left == 1 && part.start < slice.start => continue,
                Some(part) if part.start < slice.start || part.end >= slice.end => Some(part),
                _ => None,
            };
            let points = points + waiting.within[0];
            self.completed[depth] = waiting.nodes.clone();
            self.word_bits.keep_tiles(depth);
            self.dealt.push(letter as Letter);
            if left == 1 {
                self.fill_word_bits();
                judge.judge(&self.dealt, &self.word_bits)?;
            } else {
                self.begin_level(letter);
                self.deal_more(points, part, slice, judge)?;
            }
            self.dealt.pop();
        }
        Ok(())
    }

    /// Sets up the queues after a tile of `letter` has been dealt.
    fn begin_level(&mut self, letter: usize) {
        let depth = self.dealt.len();
        let (above, own) = self.levels.split_at_mut(depth);
        let (above, own) = (&above[depth - 1][letter..], &mut own[0][letter..]);
        own.clone_from_slice(above);
        for (queue, waiting) in self.queues[letter..].iter_mut().zip(above) {
            queue.truncate(waiting.nodes.end);
        }
        let completed = above[0].nodes.clone();
        own[0] = QueuedNodes { nodes: completed.end..completed.end, within: [0; _] };
        for at in completed {
            self.queue_children(self.queues[letter][at]);
        }
    }

    #[inline(always)]
    fn queue_children(&mut self, node: u32) {
        let (lexicon, depth) = (self.lexicon, self.dealt.len());
        let (level, within) = (&mut self.levels[depth], &lexicon.within[..self.cells - depth]);
        for child in indices(&lexicon.nodes[node as usize].children) {
            if within[within.len() - 1][child] > 0 {
                let letter = usize::from(lexicon.last_letters[child]);
                let waiting = &mut level[letter];
                self.queues[letter].push(child as u32);
                waiting.nodes.end += 1;
                for (sum, within) in waiting.within.iter_mut().zip(within) {
                    *sum += within[child];
                }
            }
        }
    }

    fn fill_word_bits(&mut self) {
        for tile in self.word_bits.tiles()..self.cells {
            let nodes = &self.queues[usize::from(self.dealt[tile])][self.completed[tile].clone()];
            self.word_bits.add_tile(self.lexicon, &self.dealt[..=tile], nodes);
        }
    }
}
