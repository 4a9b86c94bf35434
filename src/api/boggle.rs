//! A Boggle board can be built, parsed and solved here.

use std::fmt;
use std::str::FromStr;

use super::{Answer, WordList};
use crate::error::Error;
use crate::games::boggle::engine::{self, QFace, Rules, Scorer};
use crate::work::cancel::Cancel;

const NEVER_CANCELLED: &str = "a search fails only if it is cancelled";

/// A board is a rectangle of Boggle tiles, written as the `board` command takes it.
///
/// ```
/// use wordgames::Board;
///
/// let board: Board = "qie/l_x".parse()?;
/// assert_eq!(board.to_string(), "Qu I E/L _ X");
/// assert_eq!(board.to_string().parse::<Board>()?, board);
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(engine::Board);

/// A tile is one cell of a [`Board`]. It has one or two letters or is blocked, and is written as
/// `A`, `Th` or `_`.
///
/// As on the dice, `Q` is the tile `Qu`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(engine::Tile);

impl Tile {
    /// No word may use this cell.
    pub const BLOCKED: Self = Self(engine::Tile::Blocked);

    /// Makes the tile with this letter, in either case.
    ///
    /// # Errors
    ///
    /// The character is neither a letter nor `_`.
    pub fn new(letter: char) -> Result<Self, Error> {
        letter.to_string().parse()
    }

    /// Gives the letters that the tile adds to a word, in lower case. A blocked tile has none.
    pub fn letters(self) -> impl Iterator<Item = char> {
        self.0.letters()
    }

    fn as_read(tile: engine::Tile) -> Self {
        Self(QFace::Qu.read(tile))
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        Ok(Self::as_read(engine::Tile::parse(letters)?))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Board {
    /// Makes a board with these rows of tiles.
    ///
    /// ```
    /// use wordgames::{Board, Tile};
    ///
    /// let top = [Tile::new('q')?, Tile::new('I')?];
    /// let board = Board::new([top, ["th".parse()?, Tile::BLOCKED]])?;
    /// assert_eq!(board, "Qu I/Th _".parse()?);
    /// assert_eq!((board.rows(), board.columns()), (2, 2));
    /// assert_eq!((board.tile(0, 0), board.tile(0, 2)), (Some("Qu".parse()?), None));
    /// assert_eq!(board.tiles().flat_map(Tile::letters).collect::<String>(), "quith");
    /// assert!(Board::new([vec![Tile::BLOCKED], vec![]]).is_err());
    /// # Ok::<(), wordgames::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There are no tiles, the rows differ in length, or there are more than 4,000,000 cells.
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Tile>>,
    ) -> Result<Self, Error> {
        let rows = rows.into_iter().map(|row| row.into_iter().map(|tile| tile.0).collect());
        Ok(Self(engine::Board::from_tiles(rows.collect())?))
    }

    /// Counts the rows.
    pub fn rows(&self) -> usize {
        self.0.rows().len()
    }

    /// Counts the columns.
    pub fn columns(&self) -> usize {
        self.0.columns()
    }

    /// Gives a cell's tile, or nothing if the cell is off the board. Rows and columns count from 0.
    pub fn tile(&self, row: usize, column: usize) -> Option<Tile> {
        self.0.rows().nth(row)?.get(column).copied().map(Tile::as_read)
    }

    /// Gives every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.0.tiles().iter().copied().map(Tile::as_read)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(rows: &str) -> Result<Self, Error> {
        Ok(Self(engine::Board::parse(rows, QFace::Qu)?))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.notation(QFace::Qu))
    }
}

/// A solver takes board after board with one list. Give each thread its own.
///
/// ```
/// use wordgames::{BoardSolver, WordList};
///
/// let board = "qie/ltx/zbk".parse()?;
/// let mut solver = BoardSolver::new(&WordList::standard());
/// assert_eq!((solver.solve(&board).len(), solver.score(&board)), (11, 15));
///
/// let mut solver = solver.with_shortest_word(5);
/// assert_eq!((solver.solve(&board)[0].word.as_str(), solver.score(&board)), ("blitz", 8));
/// # Ok::<(), wordgames::Error>(())
/// ```
pub struct BoardSolver {
    list: WordList,
    rules: Rules,
    /// The scorer is made when first needed, since one board is solved sooner without its index.
    scorer: Option<Scorer>,
}

impl BoardSolver {
    /// Makes a solver that counts words of three letters or more.
    pub fn new(list: &WordList) -> Self {
        Self { list: list.clone(), rules: Rules::default(), scorer: None }
    }

    /// Counts only words of so many letters or more, as the larger editions do with 4.
    #[must_use]
    pub fn with_shortest_word(self, letters: usize) -> Self {
        Self { rules: Rules { shortest: letters.max(1), ..self.rules }, scorer: None, ..self }
    }

    /// Lists every word on the board, in alphabetical order.
    pub fn solve(&self, board: &Board) -> Vec<Answer> {
        let words = engine::solve(&board.0, &self.rules, &self.list.0, None, &Cancel::default());
        let answer =
            |word: String| Answer { points: self.rules.points(word.chars().count()), word };
        words.expect(NEVER_CANCELLED).into_iter().map(answer).collect()
    }

    /// Adds up the points of a board's words, much faster than solving if there are many boards.
    pub fn score(&mut self, board: &Board) -> u64 {
        let scorer = || Scorer::new(&self.list.0, &self.rules, &Cancel::default());
        self.scorer.get_or_insert_with(scorer).tally(&board.0).expect(NEVER_CANCELLED).score
    }
}

impl fmt::Debug for BoardSolver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("BoardSolver").field("list", &self.list).finish_non_exhaustive()
    }
}
