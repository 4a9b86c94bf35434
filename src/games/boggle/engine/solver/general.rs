//! This search takes any board. It goes depth first, and drops a branch once its words are found.

use super::spelled::SpelledBoard;
use super::trie::{self, Mask, NO_WORD, Node};
use crate::words::{WordList, letter_index};
use crate::work::cancel::{Cancel, Interrupted};

/// The solver's trie can be searched again and again.
pub(super) enum GeneralSolver {
    Narrow(Search<u32>),
    Wide(Search<u128>),
}

impl GeneralSolver {
    /// The `words` are some of `list`, in order and with their places.
    pub fn new<'a>(list: &WordList, words: impl Iterator<Item = (u32, &'a [u8])>) -> Self {
        match list.alphabet().letters().len() {
            ..=32 => Self::Narrow(Search::new(words)),
            _ => Self::Wide(Search::new(words)),
        }
    }

    /// Gives the places of the words, in order, or nothing if that takes more than `max_steps`.
    /// With `through`, it gives only those that have a path through that cell.
    pub fn search(
        &mut self,
        board: &SpelledBoard,
        through: Option<usize>,
        max_steps: u64,
        cancel: &Cancel,
    ) -> Result<Option<Vec<u32>>, Interrupted> {
        let found = match self {
            Self::Narrow(search) => search.run(board, through, max_steps, cancel),
            Self::Wide(search) => search.run(board, through, max_steps, cancel),
        };
        cancel.check().map(|()| found)
    }
}

/// Searches without an index, by making a trie of only the words that could be on this board.
pub(super) fn search_once(
    board: &SpelledBoard,
    through: Option<usize>,
    max_steps: u64,
    cancel: &Cancel,
) -> Result<Option<Vec<u32>>, Interrupted> {
    GeneralSolver::new(board.list, board.candidates()).search(board, through, max_steps, cancel)
}

pub(super) struct Search<M> {
    /// Each node comes with the letters whose branches still have words to find.
    nodes: Vec<(Node<M>, M)>,
}

impl<M: Mask> Search<M> {
    fn new<'a>(words: impl Iterator<Item = (u32, &'a [u8])>) -> Self {
        let nodes = trie::build(words, letter_index);
        Self { nodes: nodes.into_iter().map(|node| (node, node.letters)).collect() }
    }

    fn run(
        &mut self,
        board: &SpelledBoard,
        through: Option<usize>,
        max_steps: u64,
        cancel: &Cancel,
    ) -> Option<Vec<u32>> {
        // A frame of empty cells saves looking for the edge.
        let stride = board.columns + 1;
        let framed = |cell: usize| (cell / board.columns + 1) * stride + cell % board.columns + 1;
        let size = framed(board.cells() - 1) + stride + 2;
        let mut first_letters = vec![M::default(); size];
        let mut later_letters = vec![&[][..]; if board.has_long_tiles() { size } else { 0 }];
        for cell in 0..board.cells() {
            if let Some((&first, later)) = board.codes(cell).split_first() {
                first_letters[framed(cell)] = M::of(letter_index(first));
                later_letters.get_mut(framed(cell)).into_iter().for_each(|slot| *slot = later);
            }
        }
        let mut walk = Walk {
            nodes: &mut self.nodes,
            stride,
            first_letters,
            later_letters,
            through: through.map(framed),
            found: Vec::new(),
            pruned: Vec::new(),
            steps_left: max_steps,
            cancel,
        };
        if through.is_none_or(|cell| !board.codes(cell).is_empty()) {
            (0..board.cells()).for_each(|cell| walk.enter(0, framed(cell), through.is_none()));
        }

        let Walk { found, pruned, steps_left, .. } = walk;
        pruned.into_iter().for_each(|node| self.nodes[node].1 = self.nodes[node].0.letters);
        found.iter().for_each(|&(node, word)| self.nodes[node].0.word = word);
        let mut places: Vec<_> = found.into_iter().map(|(_, word)| word).collect();
        places.sort_unstable();
        (steps_left > 0).then_some(places)
    }
}

struct Walk<'a, M> {
    nodes: &'a mut [(Node<M>, M)],
    stride: usize,
    /// A cell that is blocked, or on the path, has no first letter.
    first_letters: Vec<M>,
    /// This list is empty if every tile is one letter.
    later_letters: Vec<&'a [u8]>,
    through: Option<usize>,
    /// These nodes have had these words taken out of them.
    found: Vec<(usize, u32)>,
    pruned: Vec<usize>,
    steps_left: u64,
    cancel: &'a Cancel,
}

impl<M: Mask> Walk<'_, M> {
    /// Goes from `node` onto `cell`, if its tile leads anywhere.
    #[inline(always)]
    fn enter(&mut self, node: usize, cell: usize, counts: bool) {
        let later = self.later_letters.get(cell).copied().unwrap_or_default();
        let letter = self.first_letters[cell];
        self.follow(node, letter, later, cell, counts || self.through == Some(cell));
    }

    #[inline(always)]
    fn follow(&mut self, parent: usize, letter: M, later: &[u8], cell: usize, counts: bool) {
        let (node, wanted) = self.nodes[parent];
        if (wanted & letter).is_empty() {
            return;
        }
        let child = (node.first_child + node.letters.rank(letter)) as usize;
        if later.is_empty() {
            self.visit(child, cell, counts)
        } else {
            self.follow_later(child, later, cell, counts)
        }
        let (node, wanted) = self.nodes[child];
        if wanted.is_empty() & (node.word == NO_WORD) {
            self.nodes[parent].1 = self.nodes[parent].1 & !letter;
            self.pruned.push(parent);
        }
    }

    #[inline(never)]
    fn follow_later(&mut self, node: usize, letters: &[u8], cell: usize, counts: bool) {
        self.follow(node, M::of(letter_index(letters[0])), &letters[1..], cell, counts);
    }

    fn visit(&mut self, node: usize, cell: usize, counts: bool) {
        let (Node { word, .. }, wanted) = self.nodes[node];
        if (word != NO_WORD) & counts {
            self.nodes[node].0.word = NO_WORD;
            self.found.push((node, word));
        }
        let (above, below) = (cell - self.stride, cell + self.stride);
        let neighbors =
            [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1];
        let around = &self.first_letters[..below + 2];
        let is_open = |direction: usize| {
            u8::from(!(around[neighbors[direction]] & wanted).is_empty()) << direction
        };
        let mut open = (0..8).fold(0, |open, direction| open | is_open(direction));
        if open == 0 || !self.may_go_on() {
            return;
        }
        let own_letter = std::mem::take(&mut self.first_letters[cell]);
        while open != 0 {
            self.enter(node, neighbors[open.trailing_zeros() as usize], counts);
            open &= open - 1;
        }
        self.first_letters[cell] = own_letter;
    }

    fn may_go_on(&mut self) -> bool {
        self.steps_left =
            if self.cancel.is_requested() { 0 } else { self.steps_left.saturating_sub(1) };
        self.steps_left > 0
    }
}
