//! A game is summed up for the record of games, and for a chat.

use itertools::Itertools;

use super::engine::{Decision, Event, Mark, Player, Rules, YahtzeeGame, decisions_of};
use super::view::{mistake_name, totals};
use super::{game, result_code};
use crate::shell::RecordSpec;
use crate::shell::prelude::*;
use crate::store::record::{CostlyMove, GameSummary};

pub(super) const RECORD: RecordSpec =
    RecordSpec { summary, share, remembered: 0, code: Some(result_code::CODE) };

/// Gives the one person's seat, if they have played a whole game with our dice, by the usual rules.
fn judged_seat(game: &YahtzeeGame) -> Option<usize> {
    let seat = game.players().iter().positions(Player::is_person).exactly_one().ok()?;
    let is_whole = game.is_over() && game.opening().0.card().filled() == 0 && !is_at_table(game);
    (is_whole && game.card().rules() == Rules::default()).then_some(seat)
}

/// Tells whether people only write down what real dice gave.
pub(super) fn is_at_table(game: &YahtzeeGame) -> bool {
    let has_dice = game.current_roll().is_some()
        || game.log().iter().any(|event| matches!(event, Event::Rolled { .. }));
    !has_dice && game.tag.daily.is_none() && game.players().iter().all(Player::is_person)
}

fn summary(session: &Session, _: &Cancel) -> Result<GameSummary> {
    let game = game(session)?;
    let step = |(number, event): (usize, &Event)| match event {
        Event::Rolled { roll, .. } => format!("{number}: rolled {}", roll.dice),
        Event::Scored { entry, .. } => format!("{number}: scored {entry}"),
    };
    let steps = (1..).zip(game.log()).filter(|(_, event)| game.players()[event.seat()].is_person());
    let costly = |decision: Decision| {
        let Decision { roll, played, best, loss, .. } = decision;
        let (dice, left) = (roll.dice, count(roll.rolls_left, "roll"));
        let example =
            format!("With {dice} and {left} left, `{played}` cost {loss:.1}; best was `{best}`");
        Some(CostlyMove { kind: mistake_name(decision.mistake()?), loss, example })
    };
    let judged = judged_seat(game);
    let decisions = judged.into_iter().flat_map(|seat| decisions_of(game, seat));
    let people = game.seats().filter(|(player, _)| player.is_person());
    Ok(GameSummary {
        puzzle: game.names().join(", "),
        score: people.map(|(_, card)| card.total().into()).max().unwrap_or(0),
        is_over: game.is_over(),
        is_rated: judged.is_some(),
        is_at_table: is_at_table(game),
        moves: steps.map(step).collect(),
        mistakes: decisions.filter_map(costly).collect(),
        ..GameSummary::default()
    })
}

fn share(session: &Session, cancel: &Cancel) -> Result<String> {
    let game = game(session)?;
    let mut text = match game.cards() {
        [alone] => count(alone.total(), "point"),
        _ => totals(game.seats()),
    };
    if !game.is_over() {
        text += &format!(", in turn {} of {}", game.turn(), game.turns());
    }
    if let Some(total) = game.perfect_total(cancel)? {
        text += &format!("; perfect play {total}");
    }
    let decisions = judged_seat(game).map(|seat| decisions_of(game, seat)).unwrap_or_default();
    let mark_of_turn =
        |turn: &[Decision]| match Mark::of(turn.iter().map(|decision| decision.loss).sum()) {
            None => '●',
            Some(Mark::Doubtful) => '◐',
            Some(Mark::Blunder) => '○',
        };
    let marks: String = decisions.chunk_by(|a, b| a.turn() == b.turn()).map(mark_of_turn).collect();
    if !marks.is_empty() {
        text += &format!("\n{marks} {} played well", count(marks.matches('●').count(), "turn"));
    }
    Ok(text)
}
