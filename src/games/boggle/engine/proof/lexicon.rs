//! The proof reads words by the tiles that they need, and by the order in which they take those.

use std::ops::Range;

use arrayvec::ArrayVec;

pub(super) const MAX_TILES: usize = 16;

/// A letter is a kind of tile. Those in the most points' worth of words have the lowest numbers.
pub(super) type Letter = u8;

pub(super) type Tiles = ArrayVec<Letter, MAX_TILES>;

/// A set has a bit for each tile of a hand.
pub(super) type TileSet = u32;

#[derive(Clone, Copy)]
pub(super) struct Word {
    /// Four bits for each tile tell its place among the word's sorted tiles. `pots` has 1, 0, 3, 2,
    /// and the last of them again and again.
    pub order: u64,
    pub length: u8,
    pub points: u8,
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
    words: Vec<Word>,
}

impl Lexicon {
    /// Each word comes with its points, and has from one to `cells` tiles.
    pub fn new(words: &[(Tiles, u8)], letters: usize, cells: usize) -> Self {
        // A key has a byte for each sorted letter, from the top, and zeros after them.
        let entry = |(tiles, points): &(Tiles, u8)| {
            let (mut key, mut order) = ([0; MAX_TILES], 0);
            for (at, &letter) in tiles.iter().enumerate() {
                let before = tiles[..at].iter().filter(|&&other| other <= letter).count();
                let place = before + tiles[at..].iter().filter(|&&other| other < letter).count();
                key[place] = letter + 1;
                order =
                    order & !(!0 << (4 * at)) | (place as u64 * 0x1111_1111_1111_1111) << (4 * at);
            }
            (key, Word { order, length: tiles.len() as u8, points: *points })
        };
        let mut entries: Vec<_> = words.iter().map(entry).collect();
        entries.sort_unstable_by_key(|&(key, _)| u128::from_be_bytes(key));

        let mut lexicon = Self {
            letters,
            nodes: Vec::new(),
            last_letters: vec![0],
            within: Vec::new(),
            words: Vec::new(),
        };
        // Each node has the entries at or below it, and a depth.
        let mut subtrees = vec![(entries.as_slice(), 0)];
        while let Some(&(entries, depth)) = subtrees.get(lexicon.nodes.len()) {
            let is_own = |(_, word): &&(_, Word)| usize::from(word.length) == depth;
            let (own, below) = entries.split_at(entries.iter().take_while(is_own).count());
            let (first_word, first_child) = (lexicon.words.len() as u32, subtrees.len() as u32);
            lexicon.words.extend(own.iter().map(|&(_, word)| word));
            for entries in below.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
                lexicon.last_letters.push(entries[0].0[depth] - 1);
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
}

pub(super) fn members(mut set: TileSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let tile = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        tile
    })
}

pub(super) fn indices(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
