//! Takes the slices of a proof through both steps and then through the scorer, on all cores.

use std::hash::Hasher;
use std::sync::atomic::{AtomicU64, Ordering};

use fnv::FnvHasher;
use itertools::Itertools;
use rayon::prelude::*;

use super::Shard;
use super::family::Family;
use super::findings::Findings;
use super::hands::{Dealer, Judge};
use super::lexicon::{Letter, Lexicon};
use super::search::{Searcher, Visitor};
use super::slices::{Share, WorkEstimate};
use super::symmetry::Frame;
use super::table::SLOTS;
use super::tiling::Tiling;
use super::wild::Rarity;
use crate::games::boggle::engine::error::Result;
use crate::games::boggle::engine::{Board, DiceSet, Rules, Scorer, Shape, Tile};
use crate::words::Dictionary;
use crate::work::progress::Progress;
use crate::work::simd::Simd;

/// This must rise with any change to which boards a shard holds, so that old shards do not merge.
const DEALING: u8 = 2;

/// No method changes the boards that a whole proof finds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Method {
    pub rarity: Rarity,
    pub most_ways: usize,
    pub simd: Simd,
}

impl Method {
    pub fn quickest(tiling: &Tiling, shape: Shape) -> Self {
        Self {
            rarity: Rarity::of(&tiling.values, shape.cells()),
            most_ways: SLOTS,
            simd: Simd::chosen(),
        }
    }
}

/// A problem holds all that the threads read.
pub(super) struct Problem<'a> {
    shape: Shape,
    pub tiling: Tiling,
    dice: Option<&'a DiceSet>,
    pub method: Method,
    lexicon: Lexicon,
    pub estimate: WorkEstimate,
}

impl<'a> Problem<'a> {
    pub fn new(shape: Shape, tiling: Tiling, dice: Option<&'a DiceSet>, method: Method) -> Self {
        let lexicon = Lexicon::new(&tiling.words, tiling.tiles.len(), shape.cells());
        let estimate = WorkEstimate::new(&tiling.words, &method.rarity, shape.cells());
        Self { shape, tiling, dice, method, lexicon, estimate }
    }

    pub fn dealer(&self) -> Dealer<'_> {
        Dealer::new(&self.lexicon, self.method.rarity, &self.estimate, self.shape.cells())
    }

    pub fn searcher(&self) -> Searcher {
        let height = self.shape.short_side();
        Searcher::new(
            Frame { height, width: self.shape.cells() / height },
            self.method.most_ways,
            self.method.simd,
        )
    }

    /// Asks for enough slices for an even bar and busy threads, but for few beside the work, since
    /// each has a cost.
    fn wanted_slices(&self) -> u64 {
        let for_size = 1 << (self.shape.cells().pow(2) / 12).min(22);
        ((self.tiling.words.len() as u64).pow(2) / 512).min(for_size)
    }

    pub fn fingerprint(&self) -> String {
        let mut hasher = FnvHasher::default();
        let dice = self.dice.iter().flat_map(|set| set.dice().as_flattened());
        let (tiles, dice) = (self.tiling.tiles.iter().join(""), dice.format(" "));
        let (slices, work) = (self.wanted_slices(), self.estimate.whole_work());
        hasher.write(format!("{DEALING} {tiles} {dice} {slices} {work}").as_bytes());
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
        let wanted = self.wanted_slices();
        let (slices, next) = (shard.slices(wanted), AtomicU64::new(0));
        progress.set_total_with_time_left(slices);
        let work = |_| {
            let checker = Checker {
                problem: self,
                findings,
                dictionary,
                rules,
                scorer: None,
                progress,
                questions: 0,
                slice: 0,
                least: 0,
            };
            let (mut dealer, mut prover) =
                (self.dealer(), Prover { checker, searcher: self.searcher() });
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

    fn may_have(&self, letters: &[Letter]) -> bool {
        let tiles = || letters.iter().map(|&letter| self.tiling.tiles[usize::from(letter)]);
        self.dice.is_none_or(|dice| dice.can_show(&tiles().collect_vec()))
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

/// Each thread has a prover, which searches through the layouts of its families.
struct Prover<'a> {
    checker: Checker<'a>,
    searcher: Searcher,
}

impl Judge for Prover<'_> {
    fn least(&mut self) -> Result<u32> {
        self.checker.least()
    }

    fn judge(&mut self, family: &Family, share: &Share) -> Result<()> {
        let problem = self.checker.problem;
        if !problem.may_have(&family.known) {
            return Ok(());
        }
        self.searcher.search(family, &problem.tiling.values, share, &mut self.checker)
    }
}

/// Gives the boards that no bound rules out to the ordinary scorer, which has the last word.
struct Checker<'a> {
    problem: &'a Problem<'a>,
    findings: &'a Findings,
    dictionary: &'a Dictionary,
    rules: &'a Rules,
    /// Most shards have no board to score, and start sooner without a scorer.
    scorer: Option<Scorer>,
    progress: &'a Progress,
    /// The search has asked for `least` so many times.
    questions: u64,
    slice: u64,
    /// `findings` last gave this score. Another thread may have raised it, which only costs time.
    least: u32,
}

impl Visitor for Checker<'_> {
    fn least(&mut self) -> Result<u32> {
        self.progress.cancel.check()?;
        self.questions += 1;
        if self.questions.is_multiple_of(256) {
            self.progress.advance(0)?;
        }
        Ok(self.least)
    }

    fn visit(&mut self, letters: &[Letter]) -> Result<()> {
        if self.problem.may_have(letters) {
            let board = self.problem.board(letters);
            let scorer = self.scorer.get_or_insert_with(|| {
                Scorer::new(self.dictionary, self.rules, &self.progress.cancel)
            });
            let tally = scorer.tally(&board)?;
            self.findings.add(board, tally, self.slice)?;
            self.least = self.findings.least(self.slice);
        }
        Ok(())
    }
}
