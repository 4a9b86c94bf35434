//! The engine's refusals are worded here, with advice. Replays expect the causes word for word.

use super::engine::{BoggleError, RIVAL_NAME, Tally};
use crate::error::Error;
use crate::games::word_game::save::unplayable;
use crate::phrase::{count, grouped, quote};
use crate::text::TableFile;
use crate::work::cancel::Interrupted;

/// Blames a file for what was read from it.
pub(super) fn in_file(error: BoggleError, file: &TableFile) -> Error {
    match error {
        BoggleError::OnLine(line, error) => file.blame(Error::from(*error), line),
        error => file.blame(error.into(), None),
    }
}

const MORE_DICE: &str = "`load dice big` and `load dice super-big` have more dice";

impl From<BoggleError> for Error {
    fn from(error: BoggleError) -> Self {
        use BoggleError::*;
        match error {
            NotATile(text) => Self::rule(format!("{} is not a tile", quote(text)))
                .with_help("a tile is one or two letters, or `_` for a blocked cell"),
            NotALetter(c) => {
                Self::rule(format!("`{c}` is not a letter")).with_help("a blocked cell is `_`")
            }
            NoTiles => Self::rule("a board needs at least one tile"),
            NotSquare { tiles } => {
                Self::rule(format!("{} do not make a square", count(tiles, "tile")))
                    .with_help("part the rows with `/`, and end a single row with one")
            }
            RaggedRow { row, tiles, expected } => {
                let tiles = count(tiles, "tile");
                Self::rule(format!("row {row} has {tiles}, but row 1 has {expected}"))
                    .with_help("a board is a rectangle; `_` is a blocked cell")
            }
            StatedShapeIsEmpty { rows, columns } => {
                Self::file(format!("a board of {rows} by {columns} has no cells"))
            }
            StatedShapeDiffers { stated: (rows, columns), found } => {
                let found = format!("{} by {}", found.0, found.1);
                Self::file(format!("this says {rows} by {columns}, but the board is {found}"))
            }
            TooManyCells { most } => {
                Self::limit(format!("the board has more than the limit of {most} cells"))
            }
            TextTooLong { most_bytes } => {
                let megabytes = most_bytes >> 20;
                Self::limit(format!(
                    "it is longer than the limit of {megabytes} MB for a board or dice"
                ))
            }
            DiceNotSquare { dice } => {
                let dice = count(dice, "die");
                Self::file(format!("it has {dice}, which do not fill a square board"))
                    .with_help("4x4 takes 16, and 5x5 takes 25")
            }
            NotSixFaces { faces } => {
                Self::file(format!("a die has six faces, but there are {faces} here"))
            }
            OnLine(line, error) => Self::from(*error).within(format_args!("line {line}")),

            NoBoard => Self::rule("there is no Boggle board yet")
                .with_help("`shake` rolls one, and `board ROWS` sets one"),
            RulesOutOfRange => Self::file("its `min` or its `time` is more than `rules` takes"),
            TooManyPlayers { most } => {
                Self::limit(format!("there are more players than the limit of {most}"))
            }
            PersonHasRivalName => {
                Self::rule(format!("a person and the rival cannot both be called `{RIVAL_NAME}`"))
                    .with_help(
                        "`rival off` frees the name, and `totals fresh=true` forgets the players",
                    )
            }
            NoList { player } => Self::rule(format!("{} has no list in this round", quote(player)))
                .with_help("`as=NAME` says whose list"),
            NotOnList { word, player } => {
                Self::rule(format!("{} is not on the list of {player}", quote(word)))
            }
            TooHardForTiles => {
                Self::limit("the board is too large or too repetitive for counting its tiles")
                    .with_help("`hint cell=ROW,COL` counts the words through one tile")
            }
            UnplayableWord(word) => unplayable(&word),

            NotASize(text) => Self::usage(format!("{} is not a size", quote(text)))
                .with_help("write rows and columns, as in `3x4`"),
            SearchTooLarge { most_cells } => {
                Self::limit(format!("the search takes boards of at most {most_cells} cells"))
            }
            NoLetters => Self::rule("the list has no letters to search with"),
            ProofTooLarge { most_cells } => {
                Self::limit(format!("a proof takes boards of at most {most_cells} cells"))
                    .with_help("`best` searches larger ones, but proves nothing")
            }
            WordsTooRepetitive { example } => {
                Self::limit("the words of this list repeat their letters too often for a proof")
                    .with_note(format!("most of its points are in words like {}", quote(example)))
                    .with_help("`best` can still search for a good board")
            }
            TooFewDice { dice, cells } => Self::rule(format!(
                "a board of {cells} cells needs more dice than the {dice} that are loaded"
            ))
            .with_help(MORE_DICE),
            FaceNotTried(face) => Self::rule(format!(
                "the dice have the face {}, which a proof does not try",
                quote(face)
            ))
            .with_note("it tries the single letters of the list's alphabet, and Qu"),
            InterruptedAt { best, tally: Tally { words, score, .. } } => {
                let (words, points) = (count(words, "word"), count(score, "point"));
                Self::from(self::Interrupted).with_note(format!(
                    "the best so far, which is unproven, is {}, with {words} and {points}",
                    quote(best)
                ))
            }
            TooManyBoards { least, merit, most } => {
                let (most, points) = (grouped(most as u64), count(least, merit.unit()));
                Self::limit(format!("more than the limit of {most} boards have {points} or more"))
                    .with_help("raise `min=`, or split the work with `shard=`")
            }
            NotAShard { text, most } => Self::usage(format!("{} is not a shard", quote(text)))
                .with_help(format!(
                    "write `3/8` for the third of eight; there may be up to {}",
                    grouped(most)
                )),
            WordTooShort { word, shortest } => {
                Self::rule(format!("{} is shorter than {shortest} letters", quote(word)))
            }
            WordNotInList { word, list } => {
                Self::rule(format!("{} is not in the list {}", quote(&word), quote(list)))
                    .with_help("`allow` makes it a house word")
            }
            WordTooLong { word, cells } => {
                Self::rule(format!("{} needs more tiles than the board's {cells}", quote(word)))
                    .with_help(MORE_DICE)
            }
            NoTilesSpell(word) => {
                Self::rule(format!("no tiles spell {}, since Q is read as Qu", quote(word)))
                    .with_help("`rules q=plain` reads it as Q")
            }
            WordsDoNotFit { cells } => {
                Self::rule(format!("no way was found to fit all these words into {cells} cells"))
                    .with_help(MORE_DICE)
            }
            AlwaysUnfit => Self::rule("every board that was tried spells a word that it must not")
                .with_note(
                    "slurs are always kept out, and so are the words of `family=` and `never=`",
                )
                .with_help("`shake` takes the dice as they fall"),
            AlwaysAvoided => Self::rule("every board that was found is among those of `avoid=`"),
            UnmetOrder { closest, tally: Tally { words, score, longest }, failed } => {
                let (board, words, points) =
                    (quote(closest), count(words, "word"), count(score, "point"));
                let failed = crate::phrase::series(failed, "and");
                Self::rule(format!("no board was found that meets the order's {failed}")).with_note(format!(
                    "the closest was {board}, with {words}, {points} and a longest word of {longest}"
                ))
            }

            BoggleError::Interrupted => self::Interrupted.into(),
        }
    }
}
