//! A round is summed up here for the record of games, and for a chat.

use super::engine::{BeeGame, Rank, Round};
use super::position;
use crate::games::word_game::engine::Remembered;
use crate::games::word_game::guesses::tally_found;
use crate::games::word_game::record::{admission, everyday_words, is_earned, with_ending};
use crate::shell::RecordSpec;
use crate::shell::prelude::*;
use crate::store::record::GameSummary;

pub(super) const RECORD: RecordSpec = RecordSpec { summary, share, remembered: Round::KEPT as u32 };

fn summary(session: &Session, _: &Cancel) -> Result<GameSummary> {
    let (round, position) = (session.state::<BeeGame>().round()?, position(session)?);
    let missed = position.unfound();
    let summary = GameSummary {
        puzzle: position.hive.written(session.dictionary.accents()),
        score: position.standing.score,
        out_of: Some(position.answers.score()),
        is_over: missed.words().all(|word| round.tag.shown.has(word)),
        is_rated: is_earned(&position.standing),
        moves: round.found.words().cloned().collect(),
        missed: everyday_words(&missed, &session.dictionary),
        ..GameSummary::default()
    };
    Ok(with_ending(summary, &round.tag))
}

fn share(session: &Session, _: &Cancel) -> Result<String> {
    let position = position(session)?;
    let (rank, standing) = (position.rank(), &position.standing);
    let dots: String = Rank::all().map(|step| if step <= rank { '●' } else { '○' }).collect();
    let pangrams = standing.words.iter().filter(|word| position.hive.is_pangram(word));
    let pangrams = match pangrams.count() {
        0 => String::new(),
        found => format!("; {}", count(found, "pangram")),
    };
    let (found, admission) = (tally_found(standing.total()), admission(standing.revealed.len()));
    let round = session.state::<BeeGame>().round()?;
    let has_other_answers = round.tag.daily.is_some() && round.own_answers.is_some();
    let source = if has_other_answers { "\nBy the answers of a file" } else { "" };
    Ok(format!("{dots} {}\n{found}{pangrams}{admission}{source}", rank.title()))
}
