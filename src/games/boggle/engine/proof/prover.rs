//! Takes the slices of a proof through both steps and then through the scorer, on all cores.

use std::hash::Hasher;
use std::sync::atomic::{AtomicU64, Ordering};

use fnv::FnvHasher;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Shard;
use super::bound::Bound;
use super::findings::Findings;
use super::hands::{Dealer, Judge};
use super::layers::Layers;
use super::layouts::{self, Visitor};
use super::lexicon::{Letter, Lexicon};
use super::slices::WorkEstimate;
use super::tiling::Tiling;
use super::word_bits::{WordBits, WordMask};
use crate::games::boggle::engine::error::Result;
use crate::games::boggle::engine::{Board, Rules, Scorer, Shape, Tile};
use crate::words::Dictionary;
use crate::work::progress::Progress;
use crate::work::simd::Simd;

/// A problem holds all that the threads read.
pub(super) struct Problem {
    shape: Shape,
    tiling: Tiling,
    pub lexicon: Lexicon,
    pub estimate: WorkEstimate,
    most_layers: usize,
    simd: Simd,
}

impl Problem {
    pub fn new(shape: Shape, tiling: Tiling, most_layers: usize, simd: Simd) -> Self {
        let (words, letters, cells) = (&tiling.words, tiling.tiles.len(), shape.cells());
        let (lexicon, estimate) =
            (Lexicon::new(words, letters, cells), WorkEstimate::new(words, letters, cells));
        Self { shape, tiling, lexicon, estimate, most_layers, simd }
    }

    /// Asks for enough slices for an even bar and busy threads, but for few beside the work, since
    /// each has a cost.
    fn wanted_slices(&self) -> u64 {
        let for_size = 1 << (self.shape.cells().pow(2) / 10).min(20);
        ((self.tiling.words.len() as u64).pow(2) / 512).min(for_size)
    }

    pub fn fingerprint(&self) -> String {
        let mut hasher = FnvHasher::default();
        let tiles: String = self.tiling.tiles.iter().map(Tile::to_string).collect();
        let slices = self.wanted_slices();
        hasher.write(format!("{tiles} {slices} {}", self.estimate.whole_work()).as_bytes());
        for (word, points) in &self.tiling.words {
            hasher.write(&[word.len() as u8, *points]);
            hasher.write(word);
        }
        format!("{:016x}", hasher.finish())
    }

    pub fn solve(
        &self,
        shard: Shard,
        findings: &Findings,
        dictionary: &Dictionary,
        rules: &Rules,
        progress: &Progress,
    ) -> Result<()> {
        let (cells, wanted) = (self.shape.cells(), self.wanted_slices());
        let (slices, next) = (shard.slices(wanted), AtomicU64::new(0));
        progress.set_total_with_time_left(slices);
        let work = |_| {
            let mut dealer = Dealer::new(&self.lexicon, &self.estimate, cells);
            let checker = Checker {
                problem: self,
                findings,
                scorer: Scorer::new(dictionary, rules, &progress.cancel),
                progress,
                questions: 0,
                slice: 0,
                least: 0,
            };
            let mut prover = Prover { checker, layers: FxHashMap::default(), scratch: Vec::new() };
            let mut own = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&slice| slice < slices);
            let done = own.try_for_each(|slice| {
                (prover.checker.slice, prover.checker.least) = (slice, findings.least(slice));
                dealer.deal(&shard.slice(slice, wanted), &mut prover)?;
                Ok(progress.advance(1)?)
            });
            done.inspect_err(|_| next.store(slices, Ordering::Relaxed))
        };
        (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).try_for_each(work)
    }

    /// `letters` come as the search gives them, a short side at a time.
    pub fn board(&self, letters: &[Letter]) -> Board {
        let (shape, mut tiles) = (self.shape, vec![Tile::Blocked; letters.len()]);
        for (at, &letter) in letters.iter().enumerate() {
            tiles[shape.cell(at / shape.short_side(), at % shape.short_side())] =
                self.tiling.tiles[usize::from(letter)];
        }
        shape.make_canonical(&mut tiles);
        Board::new(shape.columns, tiles)
    }
}

/// Each thread has a prover, which searches through the layouts of its hands.
struct Prover<'a> {
    checker: Checker<'a>,
    /// The key tells which tiles of a hand are repeats.
    layers: FxHashMap<u32, Layers>,
    scratch: Vec<WordMask>,
}

impl Judge for Prover<'_> {
    fn least(&mut self) -> Result<u32> {
        self.checker.least()
    }

    fn judge(&mut self, hand: &[Letter], word_bits: &WordBits) -> Result<()> {
        /// The layers of one hand may take 180 kB.
        const MAX_REMEMBERED: usize = 512;
        if self.layers.len() == MAX_REMEMBERED {
            self.layers.clear();
        }
        let Problem { shape, most_layers, simd, .. } = *self.checker.problem;
        let repeats = layouts::repeats_in(hand);
        let layers = self.layers.entry(repeats).or_insert_with(|| Layers::of(hand, most_layers));
        let bound = Bound::new(word_bits.pages(), layers, &mut self.scratch);
        layouts::search(hand, shape.short_side(), bound, simd, &mut self.checker)
    }
}

/// Gives the boards that no bound rules out to the ordinary scorer, which has the last word.
struct Checker<'a> {
    problem: &'a Problem,
    findings: &'a Findings,
    scorer: Scorer,
    progress: &'a Progress,
    /// The search has asked for `least` so many times.
    questions: u64,
    slice: u64,
    /// `findings` last gave this score. Another thread may have raised it, which only costs time.
    least: u32,
}

impl Visitor for Checker<'_> {
    fn least(&mut self) -> Result<u32> {
        // One hand may take long, and meanwhile the bar must show and Ctrl-C must work.
        self.questions += 1;
        if self.questions.is_multiple_of(256) {
            self.progress.advance(0)?;
        }
        Ok(self.least)
    }

    fn visit(&mut self, letters: &[Letter]) -> Result<()> {
        let board = self.problem.board(letters);
        let tally = self.scorer.tally(&board)?;
        self.findings.add(board, tally, self.slice)?;
        self.least = self.findings.least(self.slice);
        Ok(())
    }
}
