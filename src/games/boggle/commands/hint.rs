//! `hint` helps a player who is stuck.

use strum::{VariantArray, VariantNames};

use super::answers::{CELL, named_cell};
use crate::game_basics::tag::Aid;
use crate::games::boggle::engine::{Phase, TileUse, is_goal_word};
use crate::games::boggle::view::BoardPicture;
use crate::games::boggle::{game_mut, position};
use crate::games::word_game::answers::tally_of;
use crate::games::word_game::hints::{Hint, HintRequest, START, WordHint};
use crate::shell::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Tiles,
    Clue,
    More,
    Reveal,
}

impl Choice for Kind {}

pub(crate) const KIND: Arg<Option<Kind>> = Arg::new("tiles|clue|more|reveal").called("a hint");

pub(crate) const HINT: Command = Command::new("hint", &hint)
    .arguments(&[KIND.spec, START.spec])
    .options(&[CELL.spec])
    .role(Role::Shared)
    .summary("Counts the words left by length.")
    .details("`tiles` shows where the goal's words start and pass. `clue` defines the next word, `more` goes a step further with it, and `reveal` gives it away. START picks words by their first letters, as in `ex`, or by letters and length, as in `g7`.")
    .examples(&["board pers/latg/sine/ters; hint; hint tiles; hint clue; hint more; hint reveal"]);

results! {
    struct WordsLeft {
        remaining: usize,
        /// The record maps each length to its number of words.
        lengths: Record,
    }

    /// Each has a row of numbers for each row of the board.
    struct Tiles {
        starts: Vec<Vec<usize>>,
        uses: Vec<Vec<usize>>,
    }
}

fn hint(cx: &mut Context, args: &Args) -> Result<Either<Either<WordsLeft, WordHint>, Tiles>> {
    cx.session.note_aid(Aid::Hints);
    let position = position(cx.session, cx.cancel())?;
    let through = named_cell(args, &position.round.board)?;
    let unfound = || -> Result<_> {
        let (all, is_overtime) = (position.unfound(through)?, position.phase()? == Phase::Overtime);
        Ok(if is_overtime { all.only(is_goal_word(&cx.session.dictionary)) } else { all })
    };
    let hint = match args.get(&KIND)? {
        Some(Kind::Tiles) => return tiles(cx, args, through).map(Either::Second),
        Some(Kind::Clue) => Hint::Clue,
        Some(Kind::More) => Hint::More,
        Some(Kind::Reveal) => Hint::Reveal,
        None => {
            let unfound = unfound()?;
            let lengths = unfound.by_length();
            cx.view.draw(|out| {
                let row = |(letters, words): (&usize, &usize)| {
                    vec![
                        (Style::Faint, count(letters, "letter")),
                        (Style::Plain, words.to_string()),
                    ]
                };
                out.table(&[Align::Right], &lengths.iter().map(row).collect::<Vec<_>>());
                out.say(Style::Strong, format!("Left to find: {}", tally_of(&unfound)));
            });
            let lengths = lengths.into_iter().map(|(letters, words)| (letters.to_string(), words));
            let left = WordsLeft { remaining: unfound.count(), lengths: lengths.collect() };
            return Ok(Either::First(Either::First(left)));
        }
    };
    let (unfound, request) = (unfound()?, HintRequest::new(cx, args, hint)?);
    let round = game_mut(cx.session).round_mut()?;
    let hint = request.give(&mut cx.view, &mut round.hints, &mut round.tag.shown, &unfound);
    Ok(Either::First(Either::Second(hint)))
}

fn tiles(cx: &mut Context, args: &Args, through: Option<usize>) -> Result<Tiles> {
    if through.is_some() || args.get(&START)?.is_some() {
        return Err(Error::usage("`hint tiles` is about the whole board, and takes nothing more"));
    }
    let position = position(cx.session, cx.cancel())?;

    let (board, counts) = (&position.round.board, position.tile_use()?);
    let picture =
        BoardPicture { tile_use: Some(&counts), ..BoardPicture::of(board, position.rules.q) };
    // The full screen has the counts on its own board, where that has room for them.
    let is_in_view = cx.page_rows().is_some_and(|rows| picture.height() <= rows);
    cx.view.draw(|out| {
        if !is_in_view {
            picture.draw(out);
        }
        let legend = "Under each tile: how many goal words can start there / how many can use it.";
        let has_words = counts.iter().any(|cell| cell.uses > 0);
        out.say(Style::Faint, if has_words { legend } else { "No word of the goal is left." });
    });
    let rows = |count: fn(&TileUse) -> usize| {
        counts.chunks(board.columns()).map(|row| row.iter().map(count).collect()).collect()
    };
    let tiles = Tiles { starts: rows(|cell| cell.starts), uses: rows(|cell| cell.uses) };
    game_mut(cx.session).round_mut()?.shows_tiles = true;
    Ok(tiles)
}
