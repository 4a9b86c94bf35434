//! The textbook scorer uses a 26-way trie, recursion, and a bitmask of used cells.
//!
//! It is the oracle of the tests and the baseline of the benchmark, which both include this file.
//! It is no part of the program, and shares no code with it.

pub struct Textbook {
    nodes: Vec<Node>,
    board_number: u32,
}

#[derive(Clone, Default)]
struct Node {
    children: [u32; 26],
    is_word: bool,
    last_found_on: u32,
}

/// Gives the cells that touch each cell of a board of at most 64.
pub fn neighbors(rows: usize, columns: usize) -> Vec<Vec<usize>> {
    let touch = |a: usize, b: usize| {
        a != b
            && (a / columns).abs_diff(b / columns) <= 1
            && (a % columns).abs_diff(b % columns) <= 1
    };
    (0..rows * columns)
        .map(|cell| (0..rows * columns).filter(|&other| touch(cell, other)).collect())
        .collect()
}

/// A tile is one letter from 0 to 25 and perhaps another, or None if it is blocked.
pub type Tile = Option<(u8, Option<u8>)>;

pub fn tile(letters: &str) -> Tile {
    let mut letters = letters
        .bytes()
        .filter(u8::is_ascii_alphabetic)
        .map(|letter| letter.to_ascii_lowercase() - b'a');
    Some((letters.next()?, letters.next()))
}

impl Textbook {
    /// Takes words of `a` to `z`.
    pub fn new<'a>(words: impl Iterator<Item = &'a str>, shortest: usize) -> Self {
        let mut nodes = vec![Node::default()];
        for word in words.filter(|word| word.len() >= shortest) {
            let mut node = 0;
            for letter in word.bytes().map(|letter| usize::from(letter - b'a')) {
                if nodes[node].children[letter] == 0 {
                    nodes[node].children[letter] = nodes.len() as u32;
                    nodes.push(Node::default());
                }
                node = nodes[node].children[letter] as usize;
            }
            nodes[node].is_word = true;
        }
        Self { nodes, board_number: 0 }
    }

    /// Gives the number of words, and their points.
    pub fn score(&mut self, tiles: &[Tile], neighbors: &[Vec<usize>]) -> (u64, u64) {
        self.board_number += 1;
        let mut search = Search { textbook: self, tiles, neighbors, words: 0, points: 0 };
        (0..tiles.len()).for_each(|cell| search.enter(cell, 0, 0, 0));
        (search.words, search.points)
    }
}

struct Search<'a> {
    textbook: &'a mut Textbook,
    tiles: &'a [Tile],
    neighbors: &'a [Vec<usize>],
    words: u64,
    points: u64,
}

impl Search<'_> {
    #[inline(always)]
    fn enter(&mut self, cell: usize, node: u32, length: usize, used: u64) {
        let Some((first, second)) = self.tiles[cell] else { return };
        let child = |node: u32, letter: u8| {
            self.textbook.nodes[node as usize].children[usize::from(letter)]
        };
        match (child(node, first), second) {
            (0, _) => {}
            (next, None) => self.visit(cell, next, length + 1, used | 1 << cell),
            (next, Some(second)) if child(next, second) != 0 => {
                self.visit(cell, child(next, second), length + 2, used | 1 << cell)
            }
            _ => {}
        }
    }

    fn visit(&mut self, cell: usize, node: u32, length: usize, used: u64) {
        let here = &mut self.textbook.nodes[node as usize];
        if here.is_word && here.last_found_on != self.textbook.board_number {
            here.last_found_on = self.textbook.board_number;
            self.words += 1;
            self.points += [1, 1, 1, 1, 1, 2, 3, 5, 11][length.min(8)];
        }
        for &next in &self.neighbors[cell] {
            if used >> next & 1 == 0 {
                self.enter(next, node, length, used);
            }
        }
    }
}
