//! A board is screened for the words that it can spell, when it is chosen and by `proofread`.

use itertools::Itertools;

use crate::games::boggle::engine::Referee;
use crate::games::boggle::{game, game_mut};
use crate::games::word_game::proofread::{self, Proofreading};
use crate::shell::prelude::*;
use crate::words::Dictionary;
use crate::words::screening::{slurs, unfit_for_family};

pub(super) const PROOFREAD: Command = Command::new("proofread", &run_proofread)
    .role(Role::Shared)
    .summary(proofread::SUMMARY)
    .examples(&["shake; proofread"]);

fn run_proofread(cx: &mut Context, _: &Args) -> Result<Proofreading> {
    let (game, dictionary) = (game(cx.session), &cx.session.dictionary);
    let board = game.round()?.board.clone();
    let referee = Referee::new(board, game.round_rules(), dictionary.accents(), cx.cancel());
    let found = Proofreading::of(&referee, &referee.answers(dictionary, None)?, dictionary)?;
    game_mut(cx.session).round_mut()?.tag.shown.add(found.words());
    cx.view.draw(|out| found.draw(out));
    Ok(found)
}

/// Gives the words that a chosen board must not spell. One that lies inside an `ordered` word cannot
/// be kept out, and the maker is told of it.
pub(super) fn barred(
    cx: &mut Context,
    is_for_family: bool,
    mut words: Vec<String>,
    ordered: &[String],
) -> Result<Dictionary> {
    words.extend(slurs().map(String::from));
    if is_for_family {
        words.extend(unfit_for_family(&cx.session.dictionary.list()));
    }
    let shortest = game(cx.session).rules.shortest;
    let mut kept = Vec::new();
    for word in words.into_iter().unique().filter(|word| word.chars().count() >= shortest) {
        let backward: String = word.chars().rev().collect();
        match ordered.iter().find(|own| own.contains(&word) || own.contains(&backward)) {
            Some(own) => {
                cx.view.warn(format!("Any board with {} also spells {}.", quote(own), quote(word)))
            }
            None => kept.push(word),
        }
    }
    // A dictionary needs a word, and the solver passes over those that are too short.
    if kept.is_empty() {
        Ok(cx.session.dictionary.of_slurs())
    } else {
        cx.session.dictionary.of_only(&kept)
    }
}
