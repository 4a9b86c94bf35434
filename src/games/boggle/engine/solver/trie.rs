//! In this trie each node's children are adjacent, and shallow nodes come first.

use std::ops::{BitAnd, BitOr, Not};

/// A mask is a set of letters. It is a `u32` where it can be, since cache misses bound the search.
pub(super) trait Mask:
    Copy + Default + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    fn of(letter: usize) -> Self;

    /// Tells how many letters of the set come before the one letter of `bit`.
    fn rank(self, bit: Self) -> u32;

    fn is_empty(self) -> bool {
        self == Self::default()
    }
}

macro_rules! mask {
    ($($integer:ty),+) => {$(
        impl Mask for $integer {
            fn of(letter: usize) -> Self {
                1 << letter
            }

            fn rank(self, bit: Self) -> u32 {
                (self & (bit - 1)).count_ones()
            }
        }
    )+};
}
mask!(u32, u128);

pub(super) const NO_WORD: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node<M> {
    /// These letters have a child.
    pub letters: M,
    pub first_child: u32,
    /// The word that ends here starts at this place in its list. Without one this is [`NO_WORD`].
    pub word: u32,
}

impl<M: Mask> Node<M> {
    pub fn child(&self, bit: M) -> Option<usize> {
        (!(self.letters & bit).is_empty())
            .then(|| (self.first_child + self.letters.rank(bit)) as usize)
    }
}

/// The root is node 0. The `words` are sorted, and `letter` keeps the order of their codes.
pub(super) fn build<'a, M: Mask>(
    words: impl Iterator<Item = (u32, &'a [u8])>,
    letter: impl Fn(u8) -> usize,
) -> Vec<Node<M>> {
    let leaf = Node { letters: M::default(), first_child: 0, word: NO_WORD };
    // In sorted order a new node's parent is always the last one of the level above.
    let mut levels = vec![vec![leaf]];
    let mut previous: &[u8] = &[];
    for (place, word) in words {
        levels.resize(levels.len().max(word.len() + 2), Vec::new());
        let shared = word.iter().zip(previous).take_while(|(a, b)| a == b).count();
        for (depth, &code) in word.iter().enumerate().skip(shared) {
            if let Some(parent) = levels[depth].last_mut() {
                parent.letters = parent.letters | M::of(letter(code));
            }
            let first_child = levels[depth + 2].len() as u32;
            let word = if depth + 1 == word.len() { place } else { NO_WORD };
            levels[depth + 1].push(Node { first_child, word, ..leaf });
        }
        previous = word;
    }
    let mut nodes = Vec::with_capacity(levels.iter().map(Vec::len).sum());
    for level in levels {
        let next_level = (nodes.len() + level.len()) as u32;
        let placed = |node: Node<M>| Node { first_child: next_level + node.first_child, ..node };
        nodes.extend(level.into_iter().map(placed));
    }
    nodes
}
