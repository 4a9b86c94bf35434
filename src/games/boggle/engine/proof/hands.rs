//! The first step chooses which tiles a board has, wherever they lie. Such a choice is a hand.
//!
//! Tiles are dealt in the order of their letters. The bound on a part of a hand is the points of
//! every word that the tiles still to come could complete. Hands that differ only in their last few
//! rare letters are given out together, as one family.

use std::ops::Range;

use super::family::{Entry, Family, points};
use super::lexicon::{Letter, Lexicon, MAX_TILES, TileSet, indices};
use super::page::LANES;
use super::slices::{Share, WorkEstimate};
use super::wild::{Rarity, cases};
use crate::games::boggle::engine::error::Result;

/// A judge decides what becomes of the families.
pub(super) trait Judge {
    /// Gives the least score that is of interest now, which never falls. It fails to stop the work.
    fn least(&mut self) -> Result<u32>;

    fn judge(&mut self, family: &Family, share: &Share) -> Result<()>;
}

pub(super) struct Dealer<'a> {
    lexicon: &'a Lexicon,
    rarity: Rarity,
    estimate: &'a WorkEstimate,
    cells: usize,
    family: Family,
    /// Each letter's queue has the nodes of the trie that lack only one tile, of that letter.
    /// Each comes with the tiles that it has.
    queues: Vec<Vec<(u32, TileSet)>>,
    /// Each number of tiles dealt has a level, which tells what each queue holds.
    levels: Vec<Vec<QueuedNodes>>,
    /// Each tile completed this part of its letter's queue.
    completed: [Range<usize>; MAX_TILES],
    /// The family has so many plain words before each tile. Those of later tiles are not listed yet.
    listed: Vec<usize>,
}

#[derive(Clone, Default)]
struct QueuedNodes {
    nodes: Range<usize>,
    /// These nodes lead to these points, with their own tile and so many more.
    within: [u32; MAX_TILES],
}

impl<'a> Dealer<'a> {
    pub fn new(
        lexicon: &'a Lexicon,
        rarity: Rarity,
        estimate: &'a WorkEstimate,
        cells: usize,
    ) -> Self {
        let mut dealer = Self {
            lexicon,
            rarity,
            estimate,
            cells,
            family: Family { wild: vec![Vec::new(); lexicon.letters], ..Family::default() },
            queues: vec![Vec::new(); lexicon.letters],
            levels: vec![vec![QueuedNodes::default(); lexicon.letters]; cells],
            completed: Default::default(),
            listed: vec![0],
        };
        dealer.queue_children(0, 0);
        dealer
    }

    /// Gives `judge` each family that reaches into the slice, if its words have enough points.
    pub fn deal(&mut self, slice: &Range<f64>, judge: &mut impl Judge) -> Result<()> {
        self.family.known.clear();
        self.deal_more(0, Share::of(slice), judge)
    }

    /// `points` are those of the words that are complete.
    fn deal_more(&mut self, points: u32, share: Share, judge: &mut impl Judge) -> Result<()> {
        let known = &self.family.known;
        let (depth, left) = (known.len(), self.cells - known.len());
        let first = known.last().map_or(0, |&letter| usize::from(letter));
        let wild_letters = self.rarity.wild_letters(known.last().copied(), left);
        let shares =
            share.split(|stretch| self.estimate.split(stretch, known, left, wild_letters.start));
        // This is what the nodes of a later letter can bring, once one more tile has been dealt.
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
            if letter >= wild_letters.start {
                let Some(share) = shares.get(wild_letters.start) else { break };
                return self.give_out(points, wild_letters, &share, judge);
            }
            let Some(share) = shares.get(letter) else { continue };
            let points = points + waiting.within[0];
            self.completed[depth] = waiting.nodes.clone();
            self.listed.truncate(depth + 1);
            self.family.known.push(letter as Letter);
            if left == 1 {
                self.give_out(points, 0..0, &share, judge)?;
            } else {
                self.begin_level(letter);
                self.deal_more(points, share, judge)?;
            }
            self.family.known.pop();
        }
        Ok(())
    }

    /// Sets up the queues after a tile of `letter` has been dealt.
    fn begin_level(&mut self, letter: usize) {
        let depth = self.family.known.len();
        let (above, own) = self.levels.split_at_mut(depth);
        let (above, own) = (&above[depth - 1][letter..], &mut own[0][letter..]);
        own.clone_from_slice(above);
        for (queue, waiting) in self.queues[letter..].iter_mut().zip(above) {
            queue.truncate(waiting.nodes.end);
        }
        let completed = above[0].nodes.clone();
        own[0] = QueuedNodes { nodes: completed.end..completed.end, within: [0; _] };
        for at in completed {
            let (node, tiles) = self.queues[letter][at];
            self.queue_children(node, tiles | 1 << (depth - 1));
        }
    }

    #[inline(always)]
    fn queue_children(&mut self, node: u32, tiles: TileSet) {
        let (lexicon, depth) = (self.lexicon, self.family.known.len());
        let (level, within) = (&mut self.levels[depth], &lexicon.within[..self.cells - depth]);
        for child in indices(&lexicon.nodes[node as usize].children) {
            if within[within.len() - 1][child] > 0 {
                let letter = usize::from(lexicon.last_letters[child]);
                let waiting = &mut level[letter];
                self.queues[letter].push((child as u32, tiles));
                waiting.nodes.end += 1;
                for (sum, within) in waiting.within.iter_mut().zip(within) {
                    *sum += within[child];
                }
            }
        }
    }

    /// Makes the rest of the tiles wild, and lists the family's words for the judge.
    fn give_out(
        &mut self,
        plain: u32,
        wild_letters: Range<usize>,
        share: &Share,
        judge: &mut impl Judge,
    ) -> Result<()> {
        let (lexicon, depth, family) = (self.lexicon, self.family.known.len(), &mut self.family);
        let (wild_tiles, least) = (self.cells - depth, judge.least()?);
        family.wild_tiles = wild_tiles;
        family.wild[wild_letters.clone()].iter_mut().for_each(Vec::clear);
        for letter in wild_letters.clone() {
            let waiting = &self.levels[depth][letter];
            // With one wild tile, the queue tells at once whether the letter is of any use.
            if wild_tiles > 1 || plain + waiting.within[0] >= least {
                for &(node, tiles) in &self.queues[letter][waiting.nodes.clone()] {
                    list_wild_words(lexicon, node as usize, tiles, depth, family);
                }
            }
        }
        family.cases = cases(wild_letters).collect();
        let worth =
            |case: &Range<usize>| family.wild[case.clone()].iter().map(|words| points(words)).sum();
        let worths: arrayvec::ArrayVec<u32, LANES> = family.cases.iter().map(worth).collect();
        let others =
            plain + wild_tiles.saturating_sub(1) as u32 * worths.iter().fold(0, |a, &b| a.max(b));
        let mut worths = worths.into_iter();
        family.cases.retain(|_| worths.next().is_some_and(|worth| others + worth >= least));
        if wild_tiles > 0 && family.cases.is_empty() {
            return Ok(());
        }
        self.listed.truncate(depth + 1);
        family.plain.truncate(self.listed[self.listed.len() - 1]);
        for tile in self.listed.len() - 1..depth {
            let queue = &self.queues[usize::from(family.known[tile])];
            for &(node, tiles) in &queue[self.completed[tile].clone()] {
                let words = lexicon.words_of(&lexicon.nodes[node as usize]);
                family
                    .plain
                    .extend(words.iter().map(|&word| Entry { word, tiles: tiles | 1 << tile }));
            }
            self.listed.push(family.plain.len());
        }
        judge.judge(family, share)
    }
}

/// Lists the words of a node that takes the wild tile `tile`, and those that take later ones too.
fn list_wild_words(
    lexicon: &Lexicon,
    node: usize,
    tiles: TileSet,
    tile: usize,
    family: &mut Family,
) {
    let (own, tiles) = (&lexicon.nodes[node], tiles | 1 << tile);
    family.wild[usize::from(lexicon.last_letters[node])]
        .extend(lexicon.words_of(own).iter().map(|&word| Entry { word, tiles }));
    if tile + 1 < family.cells() {
        for child in indices(&own.children) {
            list_wild_words(lexicon, child, tiles, tile + 1, family);
        }
    }
}
