//! The proof reads words by the tiles that they need, and by which of those must touch.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

pub(super) const MAX_TILES: usize = 16;

/// A letter is a kind of tile. Those in the most points' worth of words have the lowest numbers.
pub(super) type Letter = u8;

pub(super) type Tiles = ArrayVec<Letter, MAX_TILES>;

/// A use is a letter, and how often a word has had it before.
pub(super) type LetterUse = (Letter, u8);

/// A join numbers two uses that follow one another in some word.
pub(super) type Join = u32;

pub(super) struct Word {
    pub points: u8,
    pub joins: Range<u32>,
}

/// The trie holds each word's letters in sorted order, so that `stop` and `pots` are both `opst`.
#[derive(Clone, Default)]
pub(super) struct Node {
    pub children: Range<u32>,
    /// These words have just the letters that lead to the node.
    pub words: Range<u32>,
}

pub(super) struct Lexicon {
    pub letters: usize,
    /// The root is first.
    pub nodes: Vec<Node>,
    /// Each node has one letter that leads to it.
    pub last_letters: Vec<Letter>,
    /// With so many more tiles, each node reaches these points among the words at or below it.
    pub within: Vec<Vec<u32>>,
    pub words: Vec<Word>,
    pub joins: Vec<Join>,
    /// The lower use is first.
    pub join_numbers: FxHashMap<[LetterUse; 2], Join>,
}

impl Lexicon {
    /// Each word comes with its points, and has from one to `cells` tiles.
    pub fn new(words: &[(Tiles, u8)], letters: usize, cells: usize) -> Self {
        let sorted = |(tiles, points): &(Tiles, u8)| {
            let mut key = tiles.clone();
            key.sort_unstable();
            (key, tiles.clone(), *points)
        };
        let mut entries: Vec<_> = words.iter().map(sorted).collect();
        entries.sort_unstable();

        let mut lexicon = Self {
            letters,
            nodes: Vec::new(),
            last_letters: vec![0],
            within: Vec::new(),
            words: Vec::new(),
            joins: Vec::new(),
            join_numbers: FxHashMap::default(),
        };
        // The entries at or below each node, and its depth.
        let mut subtrees = vec![(entries.as_slice(), 0)];
        while let Some(&(entries, depth)) = subtrees.get(lexicon.nodes.len()) {
            let (own, below) =
                entries.split_at(entries.partition_point(|(key, ..)| key.len() == depth));
            let (first_word, first_child) = (lexicon.words.len() as u32, subtrees.len() as u32);
            own.iter().for_each(|(_, tiles, points)| lexicon.add_word(tiles, *points));
            for entries in below.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
                lexicon.last_letters.push(entries[0].0[depth]);
                subtrees.push((entries, depth + 1));
            }
            lexicon.nodes.push(Node {
                children: first_child..subtrees.len() as u32,
                words: first_word..lexicon.words.len() as u32,
            });
        }
        lexicon.add_up(cells);
        lexicon
    }

    fn add_word(&mut self, tiles: &[Letter], points: u8) {
        let use_at = |at: usize| {
            (tiles[at], tiles[..at].iter().filter(|&&earlier| earlier == tiles[at]).count() as u8)
        };
        let first = self.joins.len() as u32;
        for at in 1..tiles.len() {
            let (a, b, next) = (use_at(at - 1), use_at(at), self.join_numbers.len() as Join);
            self.joins.push(*self.join_numbers.entry([a.min(b), a.max(b)]).or_insert(next));
        }
        self.words.push(Word { points, joins: first..self.joins.len() as u32 });
    }

    fn add_up(&mut self, cells: usize) {
        let points =
            |node: &Node| self.words_of(node).iter().map(|word| u32::from(word.points)).sum();
        let own: Vec<u32> = self.nodes.iter().map(points).collect();
        let with_one_more = |fewer: &Vec<u32>| {
            let below = |node: &Node| fewer[indices(&node.children)].iter().sum::<u32>();
            Some(self.nodes.iter().zip(&own).map(|(node, own)| own + below(node)).collect())
        };
        self.within = std::iter::successors(Some(own.clone()), with_one_more).take(cells).collect();
    }

    pub fn words_of(&self, node: &Node) -> &[Word] {
        &self.words[indices(&node.words)]
    }

    pub fn joins_of(&self, word: &Word) -> &[Join] {
        &self.joins[indices(&word.joins)]
    }
}

pub(super) fn indices(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
