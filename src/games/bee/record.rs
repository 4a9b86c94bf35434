//! A round is summed up here for the record of games, and for a chat.

use super::engine::{BeeGame, Rank, Round};
use super::{position, result_code};
use crate::games::word_game::engine::Remembered;
use crate::games::word_game::guesses::tally_found;
use crate::games::word_game::record::{admission, everyday_words, is_earned, with_ending};
use crate::shell::RecordSpec;
use crate::shell::prelude::*;
use crate::store::record::GameSummary;

pub(super) const RECORD: RecordSpec =
    RecordSpec { summary, share, remembered: Round::KEPT as u32, code: Some(result_code::CODE) };

fn summary(session: &Session, _: &Cancel) -> Result<GameSummary> {
    let (round, position) = (session.state::<BeeGame>().round()?, position(session)?);
    let (unfound, is_at_table) = (position.unfound(), round.is_at_table());
    let missed = position.answers.clone().only(|word| !is_at_table && !position.standing.has(word));
    let of_others = round
        .others
        .iter()
        .flat_map(|(name, found)| found.words().map(move |word| format!("{name}: {word}")));
    let summary = GameSummary {
        puzzle: position.hive.written(session.dictionary.accents()),
        score: if is_at_table { position.together().score } else { position.standing.score },
        is_at_table,
        out_of: Some(position.answers.score()),
        is_over: if is_at_table { &unfound } else { &missed }
            .words()
            .all(|word| round.tag.shown.has(word)),
        is_rated: is_earned(&position.standing),
        moves: round.found.words().cloned().chain(of_others).collect(),
        missed: everyday_words(&missed, &session.dictionary),
        ..GameSummary::default()
    };
    Ok(with_ending(summary, &round.tag))
}

fn share(session: &Session, _: &Cancel) -> Result<String> {
    let position = position(session)?;
    let (round, standing) = (session.state::<BeeGame>().round()?, &position.standing);
    let score = if round.is_at_table() { position.together().score } else { standing.score };
    let rank = Rank::of(score, position.answers.score());
    let dots: String = Rank::all().map(|step| if step <= rank { '●' } else { '○' }).collect();
    if round.is_at_table() {
        let scores = position.players().map(|(name, own)| format!("{name} {}", own.score));
        let revealed = position.players().map(|(_, own)| own.revealed.len()).sum();
        return Ok(format!(
            "{dots} {} together\n{}{}",
            rank.title(),
            join(scores, ", "),
            admission(revealed)
        ));
    }
    let pangrams = standing.words.iter().filter(|word| position.hive.is_pangram(word));
    let pangrams = match pangrams.count() {
        0 => String::new(),
        found => format!("; {}", count(found, "pangram")),
    };
    let (found, admission) = (tally_found(standing.total()), admission(standing.revealed.len()));
    let has_other_answers = round.tag.daily.is_some() && round.own_answers.is_some();
    let source = if has_other_answers { "\nBy the answers of a file" } else { "" };
    Ok(format!("{dots} {}\n{found}{pangrams}{admission}{source}", rank.title()))
}
