//! The kernel reads the word list from an index, with eight bytes a node and one step a tile.

use std::sync::Arc;

use itertools::Itertools;

use super::trie::{self, Mask, NO_WORD};
use crate::words::{WordList, letter_index};

/// The kernel's alphabet, of single letters and two-letter tiles, fits a `u32`.
const MAX_SYMBOLS: usize = 32;

/// Some two-letter tiles are symbols. Each makes the index larger, so most boards do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pairs {
    OnlyQu,
    SuperBig,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(super) struct Node {
    /// These symbols have a child.
    pub symbols: u32,
    pub link: Link,
}

/// A link tells where a node's children start, and the length of the word that ends there, or 0.
///
/// No two prefixes share a link, not even leaves, so it also tells words apart. A two-letter tile
/// leads to a copy of the node that its letters lead to, with the same link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub(super) struct Link(pub u32);

impl Link {
    const LIMIT: usize = 1 << 24;

    pub fn target(self) -> usize {
        (self.0 >> 8) as usize
    }

    pub fn word_length(self) -> u8 {
        self.0 as u8
    }
}

pub(super) struct Index {
    /// The root is first. The last spells nothing and leads nowhere.
    pub nodes: Vec<Node>,
    /// A link's target leads here to where its word starts in the list.
    pub words: Vec<u32>,
    /// Each symbol spells these letter codes.
    spellings: Vec<Vec<u8>>,
}

impl Index {
    /// Gives nothing for a list so large that links cannot number it.
    pub fn of(list: &WordList, pairs: Pairs) -> Arc<Option<Self>> {
        match pairs {
            Pairs::OnlyQu => list.index("boggle", || Self::build(list, &["qu"])),
            Pairs::SuperBig => list.index("super big boggle", || {
                Self::build(list, &["qu", "an", "er", "he", "in", "th"])
            }),
        }
    }

    pub fn symbol(&self, codes: &[u8]) -> Option<u8> {
        self.spellings.iter().position(|spelling| spelling == codes).map(|symbol| symbol as u8)
    }

    fn build(list: &WordList, pairs: &[&str]) -> Option<Self> {
        let mut pairs: Vec<_> =
            pairs.iter().filter_map(|pair| list.alphabet().encode(pair)).collect();
        let letters = commonest_letters(list, MAX_SYMBOLS - pairs.len());
        pairs.retain(|pair| pair.iter().all(|code| letters.contains(code)));
        let mut symbols = [None; 256];
        for (symbol, &code) in letters.iter().enumerate() {
            symbols[usize::from(code)] = Some(symbol);
        }
        let symbol = |code: u8| symbols[usize::from(code)];

        let has_all = letters.len() == list.alphabet().letters().len();
        let words = list
            .placed_words()
            .filter(|(_, word)| has_all || word.iter().all(|&code| symbol(code).is_some()));
        let trie = trie::build::<u32>(words, |code| symbol(code).unwrap_or(0));
        let pair_bits: Vec<_> = pairs
            .iter()
            .map(|pair| [0, 1].map(|at| u32::of(symbol(pair[at]).unwrap_or(0))))
            .collect();
        let after_pair = |node: &trie::Node<u32>, [first, second]: [u32; 2]| {
            trie[node.child(first)?].child(second)
        };

        let symbols_of = |node: &trie::Node<u32>| {
            let pairs = pair_bits.iter().positions(|&bits| after_pair(node, bits).is_some());
            pairs.fold(node.letters, |symbols, pair| symbols | u32::of(letters.len() + pair))
        };
        let children: usize = trie.iter().map(|node| symbols_of(node).count_ones() as usize).sum();
        let mut packed = Vec::with_capacity(trie.len());
        let (mut next_child, mut next_leaf) = (1, 1 + children);
        let mut words = vec![NO_WORD; next_leaf];
        for node in &trie {
            let symbols = symbols_of(node);
            let (counter, size) = match symbols {
                0 => (&mut next_leaf, 1),
                _ => (&mut next_child, symbols.count_ones() as usize),
            };
            let target = std::mem::replace(counter, *counter + size);
            words.resize(words.len().max(target + 1), NO_WORD);
            words[target] = node.word;
            let length = if node.word == NO_WORD { 0 } else { list.word_at(node.word).len() };
            packed.push(Node { symbols, link: Link((target << 8 | length) as u32) });
        }

        let mut nodes = Vec::with_capacity(next_child + 1);
        nodes.push(packed[0]);
        for node in &trie {
            nodes
                .extend(&packed[node.first_child as usize..][..node.letters.count_ones() as usize]);
            nodes
                .extend(pair_bits.iter().filter_map(|&bits| Some(packed[after_pair(node, bits)?])));
        }
        nodes.push(Node::default());
        let spellings = letters.iter().map(|&code| vec![code]).chain(pairs).collect();
        (next_leaf <= Link::LIMIT).then_some(Self { nodes, words, spellings })
    }
}

/// Gives at most `room` letters' codes, in order. A board with any other takes the general solver.
fn commonest_letters(list: &WordList, room: usize) -> Vec<u8> {
    let mut codes: Vec<_> = list.alphabet().codes().collect();
    if codes.len() > room {
        let uses = list.letter_uses();
        codes.sort_by_key(|&code| std::cmp::Reverse(uses[letter_index(code)]));
        codes.truncate(room);
        codes.sort_unstable();
    }
    codes
}
