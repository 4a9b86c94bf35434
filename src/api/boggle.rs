//! Boggle.

use std::fmt;
use std::str::FromStr;

use super::{Answer, WordList};
use crate::boggle::{self, QFace, Rules, Scorer};
use crate::cancel::Cancel;
use crate::error::Error;

const NEVER_CANCELLED: &str = "a search fails only if it is cancelled";

/// A rectangle of Boggle tiles, written as the `board` command takes it.
///
/// ```
/// use wordgames::Board;
///
/// let board: Board = "qie/l_x".parse()?;
/// assert_eq!(board.to_string(), "Qu I E/L _ X");
/// assert_eq!(board.to_string().parse::<Board>()?, board);
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(boggle::Board);

impl FromStr for Board {
    type Err = Error;

    fn from_str(rows: &str) -> Result<Self, Error> {
        boggle::Board::parse(rows, QFace::Qu).map(Self)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.notation(QFace::Qu))
    }
}

/// Solves board after board with one list. Give each thread its own.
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
    /// Made when first needed, since one board is solved sooner without its index.
    scorer: Option<Scorer>,
}

impl BoardSolver {
    /// Words have three letters or more.
    pub fn new(list: &WordList) -> Self {
        Self { list: list.clone(), rules: Rules::default(), scorer: None }
    }

    /// Counts only words of so many letters or more, as the larger editions do with 4.
    #[must_use]
    pub fn with_shortest_word(self, letters: usize) -> Self {
        Self { rules: Rules { shortest: letters.max(1), ..self.rules }, scorer: None, ..self }
    }

    /// Every word on the board, in alphabetical order.
    pub fn solve(&self, board: &Board) -> Vec<Answer> {
        let words = boggle::solve(&board.0, &self.rules, &self.list.0, None, &Cancel::default());
        let answer =
            |word: String| Answer { points: self.rules.points(word.chars().count()), word };
        words.expect(NEVER_CANCELLED).into_iter().map(answer).collect()
    }

    /// The points of all those words. For many boards this is much the faster.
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
